"""Sending a list out as a roster or as text. The army carries its roster, so no game data is needed."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.gui import dialogs
from beachhead.gui.builder.building import Building
from beachhead.gui.widgets.task import Task
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.overrides import hand_changes
from beachhead.roster.formats.exporting import markdown, plain_text
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text, rosz_bytes
from beachhead.roster.saved import SavedRoster
from beachhead.roster.saving import to_saved

Render = Callable[[SavedRoster], str | bytes]


class ExportMenu(QMenu):
    def __init__(self, owner: QWidget, building: Building) -> None:
        super().__init__("Export the list", owner)
        self._owner, self._building = owner, building
        self._task = Task(owner)
        self.addAction("Copy as plain text", lambda: self._copy(plain_text))
        self.addAction("Copy as Markdown", lambda: self._copy(markdown))
        self.addSeparator()
        self._add_file("Roster for BattleScribe or New Recruit", ".rosz", rosz_bytes)
        self._add_file("Roster, not zipped", ".ros", ros_text)
        self._add_file("Plain text", ".txt", plain_text)
        self._add_file("Markdown", ".md", markdown)

    def _add_file(self, kind: str, suffix: str, render: Render) -> None:
        self.addAction(f"{kind} ({suffix})…", lambda: self._save(kind, suffix, render))

    def _roster(self) -> tuple[SavedRoster, str] | None:
        """The roster to export, and a warning if the army has changes that it lacks."""
        building = self._building
        try:
            if building.is_linked:
                saved = to_saved(building.roster)
            else:
                saved = read_roster(building.army.roster.encode(errors="replace"), "The army's roster")
                saved = replace(saved, name=building.army.name)
            by_hand = any(hand_changes(army_from_roster(saved)[0], building.army))
        except InputError as error:
            dialogs.tell(self._owner, "The list cannot be exported", str(error))
            return None
        return saved, " What you changed by hand among the models is not in it." if by_hand else ""

    def _copy(self, render: Callable[[SavedRoster], str]) -> None:
        if found := self._roster():
            QGuiApplication.clipboard().setText(render(found[0]))
            self._building.handle.notice.emit(f"The list is on the clipboard.{found[1]}")

    def _save(self, kind: str, suffix: str, render: Render) -> None:
        found, name = self._roster(), self._building.army.name or "Army"
        if found and (
            path := dialogs.save_file(self._owner, "Export the list", name + suffix, f"{kind} (*{suffix})")
        ):
            saved, warning = found

            def write() -> None:
                content = render(saved)
                write_export(path, content.encode(errors="replace") if isinstance(content, str) else content)

            notice = self._building.handle.notice
            self._task.run(
                f"Writing {path.name}…", write, lambda _: notice.emit(f"Saved {path.name}.{warning}")
            )
