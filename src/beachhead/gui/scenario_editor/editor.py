"""The editor: the map and the faults on the left, and the tabs of sentences on the right."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtGui import QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from beachhead.gui import theme
from beachhead.gui.page import Services
from beachhead.gui.scenario_editor.editing import Editing
from beachhead.gui.scenario_editor.handle import ScenarioHandle
from beachhead.gui.scenario_editor.map_pane import MapPane
from beachhead.gui.scenario_editor.panels import craft, limits, rules, story, table, victory, waves
from beachhead.gui.scenario_editor.problem_list import ProblemList
from beachhead.gui.scenario_editor.sentences.binding import At
from beachhead.gui.scenario_editor.sentences.cards import CardColumn
from beachhead.gui.scenario_editor.sentences.parts import Card
from beachhead.gui.scenario_editor.thing_list import ThingList
from beachhead.gui.scenario_editor.trial import Trying
from beachhead.gui.widgets.action_link import ActionLink
from beachhead.gui.widgets.styles import styled
from beachhead.gui.widgets.tab_order import focus_into
from beachhead.scenario.editing.paths import Path
from beachhead.scenario.editing.shaping import things_of

_PANEL_IN_LETTERS = 72


class Tab(NamedTuple):
    title: str
    icon: str
    cards: Callable[[At], Iterable[Card]]
    holds: tuple[str, ...] = ()
    """The fields of a scenario that are edited there."""


class ScenarioEditor(QWidget):
    def __init__(self, handle: ScenarioHandle, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.editing = editing = Editing(handle, self)
        self.trying = Trying(self, services.library, handle.armies)
        self._tabs = (
            Tab("Map", "map-outline", table.cards),
            Tab("Story", "book-open-page-variant-outline", story.cards, ("title", "attacker", "defender")),
            Tab("Limits", "gauge", limits.cards, ("limits",)),
            Tab("Waves", "run-fast", waves.cards, ("waves",)),
            Tab("Craft", "ferry", craft.cards, ("craft", "fewest", "hits", "sinking")),
            Tab("Victory", "trophy-outline", victory.cards, ("scores", "missions", "turns")),
            Tab("Rules", "script-text-outline", rules.cards, ("rules", "steps", "bombardment", "cards")),
            Tab("Try it", "play-circle-outline", self.trying.cards),
        )
        self.map, self.problems, self.things = MapPane(editing), ProblemList(editing), ThingList(editing)
        self._columns = QStackedWidget()
        self.tabs = QTabBar(expanding=False)
        self.tabs.setObjectName("steps")
        self.tabs.setAccessibleName("Parts of the scenario")
        for tab in self._tabs:
            self.tabs.addTab(tab.title)
            self._columns.addWidget(CardColumn())
        self._lay_out(services)
        self.tabs.currentChanged.connect(self._tab_changed)
        editing.changed.connect(self._refresh)
        editing.reveal_wanted.connect(self.reveal)
        self.trying.changed.connect(self._refresh)

    def _lay_out(self, services: Services) -> None:
        self._bar = QFrame()
        self._bar.setObjectName("top_bar")
        self._commands = QHBoxLayout(self._bar)
        self._commands.setContentsMargins(6, 0, 10, 0)
        self._commands.setSpacing(4)
        self._commands.addWidget(self.tabs, 1)
        for action in (services.undo, services.redo):
            self._commands.addWidget(button := QToolButton())
            ActionLink(button, action)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        for top, bottom in ((self.map, self.problems), (self.things, self._columns)):
            side = QVBoxLayout(holder := QWidget())
            side.setContentsMargins(0, 0, 0, 0)
            side.addWidget(top, top is self.map)
            side.addWidget(bottom, bottom is self._columns)
            splitter.addWidget(holder)
        panel = _PANEL_IN_LETTERS * self.fontMetrics().averageCharWidth()
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([panel, panel])
        splitter.setContentsMargins(10, 6, 8, 10)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._bar)
        column.addWidget(splitter, 1)

    def add_command(
        self, text: str, icon: str, slot: Callable[[], object], *, main: bool = False
    ) -> QPushButton:
        """A button at the end of the top bar."""
        button = styled(QPushButton(text), "primary" if main else "")
        if icon:
            button.setIcon(theme.icon(icon))
        button.clicked.connect(lambda: slot())
        self._commands.addWidget(button)
        return button

    @property
    def column(self) -> CardColumn:
        column = self._columns.currentWidget()
        assert isinstance(column, CardColumn)
        return column

    @property
    def _is_trying(self) -> bool:
        return self.tabs.currentIndex() == len(self._tabs) - 1

    def enter(self, index: int) -> None:
        """Go to a tab, and move the keyboard focus into it."""
        self.tabs.setCurrentIndex(index)
        focus_into(self.column if index else self.map, None if index else self.map.canvas)

    def reveal(self, path: Path) -> None:
        """Go to the tab that holds a path, and select the thing or go to the field."""
        index = next((at for at, tab in enumerate(self._tabs) if path and path[0] in tab.holds), 0)
        self.tabs.setCurrentIndex(index)
        if index:
            self.column.reveal(path)
        else:
            things = (thing for thing in things_of(self.editing.scenario) if path[: len(thing)] == thing)
            self.editing.select(max(things, key=len, default=()))

    def _tab_changed(self, index: int) -> None:
        """The map's selection and tool belong to the Map tab."""
        self._columns.setCurrentIndex(index)
        if index:
            self.editing.select(())
        else:
            self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self.editing.tool and self.tabs.currentIndex():
            self.tabs.setCurrentIndex(0)
            return
        if self._is_trying:
            self.trying.follow(self.editing.scenario)
        result = self.trying.result if self._is_trying else None
        self.map.canvas.trial = result and result.battle
        self.map.refresh()
        self.problems.refresh()
        self.things.setVisible(not self.tabs.currentIndex())
        self.things.refresh()
        self.column.show_cards(list(self._tabs[self.tabs.currentIndex()].cards(At(self.editing))))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large fonts or a narrow window, the icons give way to the tabs' names."""
        for index, tab in enumerate(self._tabs):
            self.tabs.setTabIcon(index, theme.icon(tab.icon))
        self.tabs.updateGeometry()
        if self._bar.sizeHint().width() > self.width():
            for index in range(len(self._tabs)):
                self.tabs.setTabIcon(index, QIcon())
        super().resizeEvent(event)
