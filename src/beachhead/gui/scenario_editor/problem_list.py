"""The scenario's problems, under the map. A click goes to the place, and a button makes the obvious fix."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.scenario_editor.editing import Editing
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.styles import styled
from beachhead.scenario.editing.problems import Problem, problems_of

_LINES = 4.6
NONE_FOUND = "No faults found. Try it with two armies, or print the handout."


class ProblemList(QTreeWidget):
    def __init__(self, editing: Editing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._editing = editing
        self.problems: tuple[Problem, ...] = ()
        self.setAccessibleName("Faults in the scenario")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setFixedHeight(round(self.fontMetrics().height() * _LINES) + 10)
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)

    def _go(self, item: QTreeWidgetItem) -> None:
        if self.problems:
            self._editing.reveal_wanted.emit(self.problems[self.indexOfTopLevelItem(item)].path)

    def _fix(self, index: int, *_: object) -> None:
        if fix := self.problems[index].fix:
            self._editing.apply(*fix)

    def refresh(self) -> None:
        before, self.problems = self.problems, problems_of(self._editing.scenario)
        if self.topLevelItemCount() and [each.text for each in before] == [
            each.text for each in self.problems
        ]:
            return
        self.clear()
        widest = 0
        for index, problem in enumerate(self.problems):
            item = self._add(problem.text, Tone.ERROR if problem.is_error else Tone.WARNING)
            if problem.fix:
                button = styled(QPushButton(plain.caption(problem.fix[0])), "link")
                button.clicked.connect(partial(self._fix, index), Qt.ConnectionType.QueuedConnection)
                self.setItemWidget(item, 1, button)
                widest = max(widest, button.sizeHint().width())
        self.setColumnWidth(1, widest)
        if not self.problems:
            self._add(NONE_FOUND, Tone.GOOD)

    def _add(self, text: str, tone: Tone) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [text])
        item.setIcon(0, theme.icon(theme.SIGNS[tone], tone))
        item.setToolTip(0, plain.tooltip(text))
        return item
