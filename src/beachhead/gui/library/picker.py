"""Choosing an army: a list in the library, a side of another battle, or any file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QPushButton, QTabWidget, QVBoxLayout, QWidget

from beachhead.army import Army, Role
from beachhead.battle.storage.battle_file import is_battle_file, open_battle
from beachhead.files.formats import BATTLE_SUFFIX
from beachhead.gui import dialogs, recent_files
from beachhead.gui.library.entry_list import EntryList
from beachhead.gui.library.library import Library
from beachhead.gui.widgets.styles import hint, primary
from beachhead.gui.widgets.task import Task
from beachhead.importing.reading import read_army
from beachhead.library.folder import Section, file_in
from beachhead.library.sources import copy_of_list


class ArmyPicker(QDialog):
    def __init__(
        self,
        parent: QWidget,
        library: Library,
        title: str,
        chosen: Callable[[Army], object],
        *,
        besides: Path | None = None,
    ) -> None:
        """The list in the file `besides` is not offered."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.resize(780, 500)
        self._library, self._chosen, self._besides = library, chosen, file_in(library.root, besides)
        self._task = Task(self)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._list)
        self.lists = {section: EntryList(library, section) for section in (Section.ARMIES, Section.BATTLES)}
        self.tabs = QTabWidget()
        for view, text in zip(self.lists.values(), ("My armies", "From another battle"), strict=True):
            self.tabs.addTab(view, text)
            view.setViewportMargins(0, 6, 0, 0)
            view.opened.connect(self._choose)
        self.tabs.currentChanged.connect(self._list)
        self._status = hint()
        self.file_button, cancel = QPushButton("Another file…", autoDefault=False), QPushButton("Cancel")
        self.choose_button = primary(QPushButton("Choose", default=True))
        self.file_button.clicked.connect(self._choose_file)
        cancel.clicked.connect(self.reject)
        self.choose_button.clicked.connect(self._choose)
        buttons = QHBoxLayout()
        for widget in (self.file_button, self._status, cancel, self.choose_button):
            buttons.addWidget(widget, widget is self._status)
        column = QVBoxLayout(self)
        column.addWidget(self.search)
        column.addWidget(self.tabs)
        column.addLayout(buttons)
        library.refresh()
        library.changed.connect(self._list)
        library.keep_current_for(self)
        self._list()

    @property
    def _view(self) -> EntryList:
        return list(self.lists.values())[self.tabs.currentIndex()]

    def _list(self) -> None:
        query = self.search.text()
        for section, view in self.lists.items():
            usable = (each for each in self._library.entries(section) if each.is_usable)
            view.show_entries([each for each in usable if each.file != self._besides and each.matches(query)])
        self.choose_button.setEnabled(bool(self._view.entries))
        why = "Nothing matches." if query.strip() else "Your library has none to offer yet."
        self._status.setText("" if self._view.entries else why)

    def _choose(self) -> None:
        if selected := self._view.selected:
            self._read(self._library.path_of(selected[0]))

    def _choose_file(self) -> None:
        kinds = f"{dialogs.ARMY_LISTS};;Battles (*{BATTLE_SUFFIX})"
        if path := dialogs.open_file(self, self.windowTitle(), kinds):
            self._read(path)

    def _read(self, path: Path) -> None:
        root, view = self._library.root, recent_files.view_of(path)

        def read() -> tuple[dict[str, Army], tuple[str, ...]]:
            if is_battle_file(path):
                battle = open_battle(path).battle
                # A side that was hidden when the battle was last open stays hidden.
                armies = {
                    f"{player.label}'s ({role})" if battle.side(role).allies else f"The {role}'s": player.army
                    for role in Role
                    if view in ("", role)
                    for player in battle.players(role)
                }
                return {whose: army for whose, army in armies.items() if army.units}, ()
            if file_in(root, path):
                return {"": copy_of_list(root, path)}, ()
            imported = read_army(path, installed=True)
            return {"": imported.army}, imported.warnings

        self._task.run(f"Reading {path.name}…", read, lambda found: self._deliver(path, *found))

    def _deliver(self, path: Path, armies: dict[str, Army], warnings: tuple[str, ...]) -> None:
        if not armies:
            dialogs.tell(self, "No army", f"{path.name} has no army that can be shown. Choose another.")
            return
        key: str | None = next(iter(armies))
        if len(armies) > 1:
            names = "\n".join(f"{whose}: {army.name or 'an unnamed army'}" for whose, army in armies.items())
            key = dialogs.ask(self, "Which army?", names, *armies)
        if key is not None:
            if warnings:
                dialogs.tell(self, path.name, warnings[0], "\n".join(warnings[1:]))
            self.accept()
            self._chosen(armies[key])
