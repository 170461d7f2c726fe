"""Every way to send a list out. The army carries its roster, so none of them needs game data."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Army
from beachhead.files.errors import InputError
from beachhead.files.formats import ARMY_SUFFIX, write_export
from beachhead.gui import dialogs
from beachhead.gui.builder.building import Building
from beachhead.gui.widgets.task import Task
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.overrides import hand_changes
from beachhead.importing.saved_army import save_army
from beachhead.importing.typed.export import csv_bytes, tsv_text
from beachhead.roster.formats.exporting import markdown, plain_text
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text, rosz_bytes
from beachhead.roster.saved import SavedRoster
from beachhead.roster.saving import to_saved

Render = Callable[[SavedRoster], str | bytes]


class ShareMenu(QMenu):
    def __init__(self, owner: QWidget, building: Building, print_list: Callable[[], object]) -> None:
        super().__init__("Share", owner)
        self._owner, self._building = owner, building
        self._task = Task(owner)
        self.addAction("Print alone…", print_list)
        self.addAction("Save for another battle…", self._save_army)
        self.addAction("Export as a typed list…", self._export_rows)
        self.addAction("Copy as rows for a spreadsheet", self._copy_rows)
        self.addSeparator()
        for_any_army = len(self.actions())
        self.addAction("Copy as plain text", lambda: self._copy(plain_text))
        self.addAction("Copy as Markdown", lambda: self._copy(markdown))
        self.addSeparator()
        self._add_file("Roster for BattleScribe or New Recruit", ".rosz", rosz_bytes)
        self._add_file("Roster, not zipped", ".ros", ros_text)
        self._add_file("Plain text", ".txt", plain_text)
        self._add_file("Markdown", ".md", markdown)
        self._for_rosters = self.actions()[for_any_army:]
        self.aboutToShow.connect(self._offer)

    def _offer(self) -> None:
        for action in self._for_rosters:
            action.setVisible(bool(self._building.army.roster))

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

    def _save_army(self) -> None:
        self._write("Save the army", "Armies", ARMY_SUFFIX, save_army)

    def _export_rows(self) -> None:
        self._write(
            "Export the army",
            "Typed lists",
            ".csv",
            lambda army, path: write_export(path, csv_bytes(army)),
        )

    def _write(self, title: str, kind: str, suffix: str, write: Callable[[Army, Path], object]) -> None:
        army = self._building.handle.army
        if path := dialogs.save_file(
            self._owner, title, f"{army.name or 'Army'}{suffix}", f"{kind} (*{suffix})"
        ):
            self._task.run(
                f"Writing {path.name}…",
                lambda: write(army, path),
                lambda _: self._building.handle.notice.emit(f"Saved {path.name}."),
            )

    def _copy_rows(self) -> None:
        QGuiApplication.clipboard().setText(tsv_text(self._building.handle.army))
        self._building.handle.notice.emit("The army is on the clipboard, ready to paste into a spreadsheet.")
