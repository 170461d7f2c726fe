"""What the players take away from a game: the battle report and the survivors."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from beachhead.army import Role
from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.files.writing import refuse_to_overwrite
from beachhead.gui import dialogs
from beachhead.gui.library.other_windows import one_window_at_a_time
from beachhead.gui.play.card import Action, Card
from beachhead.gui.play.referee import Referee
from beachhead.gui.table.export import Picture
from beachhead.gui.widgets.task import Task
from beachhead.library.folder import library_folder
from beachhead.library.lists import add_list
from beachhead.play import report
from beachhead.play.score_questions import Result
from beachhead.play.survivors import survivors_of
from beachhead.play.words import side_titles
from beachhead.setup.naming import whose
from beachhead.sheets.options import PackOptions
from beachhead.sheets.report_text import report_text, report_title


class Aftermath(QObject):
    def __init__(self, referee: Referee, owner: QWidget, print_options: Callable[[], PackOptions]) -> None:
        super().__init__(owner)
        self._referee, self._owner, self._document = referee, owner, referee.document
        self._task, self._print_options = Task(owner), print_options

    def card(self, result: Result) -> Card:
        now = self._referee.now
        others: dict[str, Action] = {
            "Copy the report as text": self._copy_text,
            "Save the map": self._save_map,
        }
        lines = []
        for role, name in side_titles(now.setup).items():
            mission = report.mission_of(now, role)
            lines.append(
                f"{name}: {report.losses_in_all(now, role)}." + f" Mission: {mission}." * bool(mission)
            )
            players = self._document.battle.players(role)
            for player in (each for each in players if survivors_of(now, role, each.number).units):
                owner = f"{player.label}'s" if players[1:] else whose(now.setup.scenario, role)
                owner = owner if f"Carry {owner} survivors forward" not in others else f"the {role}'s"
                others[f"Carry {owner} survivors forward"] = partial(self._carry_forward, role, player.number)
        return Card(
            result.text, "\n".join(lines), "scoring", ("Save the battle report", self._save_pdf), None, others
        )

    def _save_pdf(self) -> None:
        battle, options = self._document.battle, self._print_options()

        def render() -> bytes:
            from beachhead.sheets.report import render_report

            return render_report(battle, options).pdf

        self._save("battle report.pdf", "PDF (*.pdf)", partial(self._task.run, "Setting the pages…", render))

    def _save_map(self) -> None:
        self._save(
            "map.png", "PNG picture (*.png)", lambda write: write(Picture(self._document.battle).png())
        )

    def _save(self, ending: str, kinds: str, make: Callable[[Callable[[bytes], object]], object]) -> None:
        name = f"{report_title(self._document.battle)} {ending}"
        if not (path := dialogs.save_file(self._owner, "Save as", name, kinds)):
            return

        def write(data: bytes) -> None:
            try:
                refuse_to_overwrite(path, filter(None, [self._document.path]))
                write_export(path, data)
            except InputError as error:
                dialogs.refuse(self._owner, error)
            else:
                self._document.notice.emit(f"Saved {path.name}.")

        make(write)

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(report_text(self._document.battle))
        self._document.notice.emit("The report is copied, ready to paste. Save the map to post beside it.")

    def _carry_forward(self, role: Role, player: int) -> None:
        army = survivors_of(self._referee.now, role, player)
        try:
            with one_window_at_a_time():
                path = add_list(library_folder(), army)
        except InputError as error:
            dialogs.tell(self._owner, "Not saved", dialogs.explained(error))
        else:
            self._document.notice.emit(f"“{path.stem}” is in your library.")
