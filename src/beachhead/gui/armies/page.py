"""The page of one army: the ways to start it, and then the builder or the model editor."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from beachhead.army import Army, Finding
from beachhead.army.unit_edits import clear_army
from beachhead.files.formats import ARMY_SUFFIX, write_export
from beachhead.gui import dialogs
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.armies.importer import Importer
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.widgets.empty import EmptyState
from beachhead.gui.widgets.task import Task
from beachhead.importing.typed.export import csv_bytes, tsv_text

if TYPE_CHECKING:
    from beachhead.gui.armies.roster_pages import RosterPages


class ArmyPage(QStackedWidget):
    """Each way of working on an army is a page of this stack, and `refresh` chooses among them."""

    print_wanted = Signal()
    help_wanted = Signal(str)

    def __init__(
        self,
        handle: ArmyHandle,
        installed: InstalledData,
        parent: QWidget | None = None,
        *,
        player: str = "",
        example: Callable[[], Army] = Army,
    ) -> None:
        """`player` says whose army it is, such as "the attacker".

        A new force starts with the game and the points limit of the army that `example` gives.
        """
        super().__init__(parent)
        self._handle, self._installed, self._example = handle, installed, example
        self._is_stale = True
        self._task = Task(self)
        self.importer = Importer(self, handle, player)
        self._roster_pages: RosterPages | None = None
        self.army_menu = QMenu(self)
        for text, slot in (
            ("Replace with a newer list…", self.importer.choose),
            ("Save for another battle…", self._save),
            ("Export as a typed list…", self._export),
            ("Copy as rows for a spreadsheet", self._copy),
            ("Print alone…", self.print_wanted.emit),
            ("Build another force instead…", self._build),
            ("Remove the army", self._clear),
        ):
            self.army_menu.addAction(text, slot)
        self.editor = ArmyEditor(handle, self.army_menu)
        self.empty = EmptyState(
            "account-group",
            f"{player.capitalize()} has no army yet" if player else "This army has no units yet",
            "Build a force from game data, or import a BattleScribe or New Recruit roster, a spreadsheet "
            "or a saved army.\nYou can also drop the file on this window.",
        )
        self.empty.add_button("Build a force…", self._build)
        self.empty.add_button("Import a list…", self.importer.choose)
        self.empty.add_button("Type it in", self.editor.add_unit, main=False)
        self.empty.add_button("Paste rows", self.editor.paste, main=False)
        self.addWidget(self.empty)
        self.addWidget(self.editor)
        self.editor.help_wanted.connect(self.help_wanted)
        handle.changed.connect(self._army_changed)

    @property
    def roster_pages(self) -> "RosterPages":
        if self._roster_pages is None:
            from beachhead.gui.armies.roster_pages import RosterPages

            self._roster_pages = RosterPages(self, self._handle, self._installed, self.editor, self.army_menu)
            self._roster_pages.changed.connect(self.refresh)
        return self._roster_pages

    def refresh(self) -> None:
        army, self._is_stale = self._handle.army, False
        if (army.roster or self._roster_pages) and (builder := self.roster_pages.refresh()):
            self.setCurrentWidget(builder)
        else:
            self.editor.refresh()
            self.setCurrentWidget(self.editor if army.units or army.roster else self.empty)

    def look_for_data(self) -> None:
        """Link the list to its data without drawing it, so that its findings are current and offer fixes."""
        if self._handle.army.roster:
            self.roster_pages.link_bar.refresh()

    def reveal(self, finding: Finding) -> None:
        """Show one of the army's `list_findings` in the builder, and any other in the model editor."""
        if self._handle.army.roster:
            if finding in self._handle.army.list_findings and self.roster_pages.reveal(finding):
                return
            self.roster_pages.show_models()
        if finding.subjects:
            self.editor.reveal(finding.subjects[0])

    def heightForWidth(self, width: int) -> int:
        """The minimum height of the page in view. Qt would give the preferred height of the tallest page."""
        page = self.currentWidget()
        layout = page.layout() if page else None
        return layout.totalMinimumHeightForWidth(width) if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.refresh()
        super().showEvent(event)

    def _army_changed(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self.refresh()

    def _build(self) -> None:
        self.roster_pages.start_force(self._example())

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
        army = self._handle.army
        if path := dialogs.save_file(self, title, f"{army.name or 'Army'}{suffix}", f"{kind} (*{suffix})"):
            self._task.run(
                f"Writing {path.name}…",
                lambda: write(army, path),
                lambda _: self._handle.notice.emit(f"Saved {path.name}."),
            )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(tsv_text(self._handle.army))
        self._handle.notice.emit("The army is on the clipboard, ready to paste into a spreadsheet.")

    def _clear(self) -> None:
        self._handle.apply("Remove the army", clear_army)
