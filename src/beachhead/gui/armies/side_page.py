"""One side of the Armies step: what to do while it has no army, and then the builder or the editor."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from beachhead.army import Army, Finding
from beachhead.battle.edits.armies import clear_army
from beachhead.files.formats import ARMY_SUFFIX, write_export
from beachhead.gui import dialogs
from beachhead.gui.armies.editing import Editing
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.widgets.empty import EmptyState
from beachhead.gui.widgets.task import Task
from beachhead.importing.typed.export import csv_bytes, tsv_text

if TYPE_CHECKING:
    from beachhead.gui.builder.side import RosterSide


class SidePage(QStackedWidget):
    """Each way of working on an army is a page of this stack, and `refresh` chooses among them."""

    import_wanted = Signal()
    print_wanted = Signal()

    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent)
        self._editing = editing
        self._task = Task(self)
        self._roster_side: RosterSide | None = None
        self.army_menu = QMenu(self)
        for text, slot in (
            ("Replace with a newer list…", self.import_wanted.emit),
            ("Save for another battle…", self._save),
            ("Export as a typed list…", self._export),
            ("Copy as rows for a spreadsheet", self._copy),
            ("Print alone…", self.print_wanted.emit),
            ("Build another force instead…", self._build),
            ("Remove the army", self._clear),
        ):
            self.army_menu.addAction(text, slot)
        self.editor = ArmyEditor(editing, self.army_menu)
        self.empty = EmptyState(
            "account-group",
            f"The {editing.role} has no army yet",
            "Build a force from game data, or import a BattleScribe or New Recruit roster, a spreadsheet "
            "or a saved army.\nYou can also drop the file on this window.",
        )
        self.empty.add_button("Build a force…", self._build)
        self.empty.add_button("Import a list…", self.import_wanted.emit)
        self.empty.add_button("Type it in", self.editor.add_unit, main=False)
        self.empty.add_button("Paste rows", self.editor.paste, main=False)
        self.addWidget(self.empty)
        self.addWidget(self.editor)

    @property
    def roster_side(self) -> "RosterSide":
        if self._roster_side is None:
            from beachhead.gui.builder.side import RosterSide

            self._roster_side = RosterSide(self, self._editing, self.editor, self.army_menu)
            self._roster_side.changed.connect(self.refresh)
        return self._roster_side

    def refresh(self) -> None:
        army = self._editing.army
        if (army.roster or self._roster_side) and (builder := self.roster_side.refresh()):
            self.setCurrentWidget(builder)
        else:
            self.editor.refresh()
            self.setCurrentWidget(self.editor if army.units or army.roster else self.empty)

    def look_for_data(self) -> None:
        """Out of view, a list is only linked, so that its findings are up to date and can be fixed."""
        if self._editing.army.roster:
            self.roster_side.link_bar.refresh()

    def reveal(self, finding: Finding) -> None:
        """The list's own errors are fixed in the builder, and the rest among the models."""
        if self._editing.army.roster:
            if finding.code.startswith("list-") and self.roster_side.reveal(finding):
                return
            self.roster_side.show_models()
        if finding.subjects:
            self.editor.reveal(finding.subjects[0])

    def heightForWidth(self, width: int) -> int:
        """The least that the page in view can do with. Qt would give what the tallest page prefers."""
        page = self.currentWidget()
        layout = page.layout() if page else None
        return layout.totalMinimumHeightForWidth(width) if layout else -1

    def _build(self) -> None:
        self.roster_side.start_force()

    def _save(self) -> None:
        from beachhead.importing.saved_army import save_army

        self._write("Save the army", "Armies", ARMY_SUFFIX, save_army)

    def _export(self) -> None:
        self._write(
            "Export the army",
            "Typed lists",
            ".csv",
            lambda army, path: write_export(path, csv_bytes(army)),
        )

    def _write(self, title: str, kind: str, suffix: str, write: Callable[[Army, Path], object]) -> None:
        army = self._editing.army
        if path := dialogs.save_file(self, title, f"{army.name or 'Army'}{suffix}", f"{kind} (*{suffix})"):
            self._task.run(
                f"Writing {path.name}…",
                lambda: write(army, path),
                lambda _: self._editing.document.notice.emit(f"Saved {path.name}."),
            )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(tsv_text(self._editing.army))
        self._editing.document.notice.emit("The army is on the clipboard, ready to paste into a spreadsheet.")

    def _clear(self) -> None:
        self._editing.apply("Remove the army", clear_army)
