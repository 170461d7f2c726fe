"""Putting a battle's armies into another scenario."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.losses import lost_with_scenario
from beachhead.files.formats import SCENARIO_SUFFIX
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.library.entry_list import EntryList
from beachhead.gui.library.library import Library
from beachhead.gui.widgets.styles import hint, primary
from beachhead.gui.widgets.task import Task
from beachhead.library.folder import Section
from beachhead.library.sources import copy_of_scenario
from beachhead.scenario.values import Scenario


class ScenarioSwitch(QDialog):
    def __init__(self, parent: QWidget, document: BattleDocument, library: Library) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Use another scenario")
        self.resize(900, 560)
        self._document, self._library, self._task = document, library, Task(self)
        self.scenarios = EntryList(library, Section.SCENARIOS)
        self.scenarios.opened.connect(self._use_selected)
        from_file, cancel = QPushButton("Another file…", autoDefault=False), QPushButton("Cancel")
        self._use = primary(QPushButton("Use it", default=True))
        from_file.clicked.connect(self._use_file)
        cancel.clicked.connect(self.reject)
        self._use.clicked.connect(self._use_selected)
        buttons = QHBoxLayout()
        buttons.addWidget(from_file)
        buttons.addWidget(hint("The armies stay, with as much of the plan as still applies."), 1)
        buttons.addWidget(cancel)
        buttons.addWidget(self._use)
        column = QVBoxLayout(self)
        column.addWidget(self.scenarios, 1)
        column.addLayout(buttons)
        library.refresh()
        library.changed.connect(self._list)
        self._list()
        self.scenarios.setFocus()

    def _list(self) -> None:
        entries = self._library.entries(Section.SCENARIOS)
        self.scenarios.show_entries([each for each in entries if each.is_usable and not each.summary.reason])

    def _use_selected(self) -> None:
        if selected := self.scenarios.selected:
            self._read(self._library.path_of(selected[0]))

    def _use_file(self) -> None:
        if path := dialogs.open_file(self, self.windowTitle(), f"Scenarios (*{SCENARIO_SUFFIX})"):
            self._read(path)

    def _read(self, path: Path) -> None:
        root = self._library.root
        self._task.run(f"Reading {path.name}…", lambda: copy_of_scenario(root, path), self._switch)

    def _switch(self, scenario: Scenario) -> None:
        document, before = self._document, self._document.battle
        self.accept()
        if document.apply(f"Use {scenario.label}", lambda battle: change_scenario(battle, scenario)):
            lost = lost_with_scenario(before, document.battle, document.viewer)
            document.notice.emit("\n".join((f"The scenario is now “{scenario.label}”.", *lost)))
