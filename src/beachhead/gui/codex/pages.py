"""The two places of the codex: beside a list, and in a window of its own."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.army.wording import plural
from beachhead.catalogue.game import GameData
from beachhead.catalogue.installed import is_starter
from beachhead.codex.articles import Subject, Use
from beachhead.gui.background import Worker
from beachhead.gui.builder.building import Building
from beachhead.gui.codex.panel import CodexPanel
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.settings import read_setting, write_setting
from beachhead.gui.widgets.styles import primary
from beachhead.roster.views.equipped_offers import add_equipped

_LAST_GAME = "codex/last_game"


class AnyGameCodex(CodexPanel):
    """With a box that chooses among the installed games."""

    def __init__(self, parent: QWidget, installed: InstalledData, orientation: Qt.Orientation) -> None:
        super().__init__(parent, orientation)
        self._installed, self._worker = installed, Worker(self)
        self._games: tuple[GameData, ...] = ()
        self.game = QComboBox(self)
        self.game.setAccessibleName("Game")
        self.game.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.game.setMinimumContentsLength(14)
        self.game.activated.connect(self._choose)
        self.column.removeWidget(self.search)
        top = QHBoxLayout()
        top.addWidget(self.search, 3)
        top.addWidget(self.game, 2)
        self.column.insertLayout(0, top)
        self.setTabOrder(self.search, self.game)
        installed.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._worker.run(self._installed.games, self._list_games)

    def usual_game(self) -> str:
        """The name of the game to start on, if it is installed."""
        return ""

    def _list_games(self, games: tuple[GameData, ...]) -> None:
        if games == self._games and self.loader.game in games:
            return
        usual, last = self.usual_game(), read_setting(_LAST_GAME, "")
        best = max(games, key=lambda game: (game.name == usual, game.id == last, not is_starter(game)))
        self._games = games
        self.game.clear()
        self.game.addItems([game.name for game in games])
        self.game.setCurrentIndex(games.index(best))
        self.show_game(best)

    def _choose(self, place: int) -> None:
        write_setting(_LAST_GAME, self._games[place].id)
        self.show_game(self._games[place])


class ListCodex(AnyGameCodex):
    """The codex of the open list's game. Only a list without game data has the choice of game."""

    def __init__(self, building: Building, parent: QWidget) -> None:
        self._building = building
        super().__init__(parent, building.installed, Qt.Orientation.Vertical)
        self.add = primary(QPushButton(self))
        self.add.hide()
        self.add.clicked.connect(self._add)
        self.title_row.addWidget(self.add)
        self.view.moved.connect(self._show_add)
        building.handle.changed.connect(self.refresh)

    def refresh(self) -> None:
        building = self._building
        if not self.isVisible():
            return
        self.game.setVisible(not building.is_linked)
        if building.is_linked:
            self._worker.abandon()
            self.show_game(building.roster.data, building.selected_node().force.option.book.id)
        else:
            super().refresh()
        self._show_add()

    def usual_game(self) -> str:
        return self._building.army.game_system

    def _place(self) -> tuple[str, Use] | None:
        """The force that can take the unit in view, which is the selected one if it can."""
        article, building = self.view.article, self._building
        if not (article and article.subject is Subject.UNIT and building.is_linked):
            return None
        selected = building.selected_node().force.id
        for force in sorted(building.roster.every_force(), key=lambda one: one.id != selected):
            for use in (use for uses in article.uses.values() for use in uses):
                if use.faction.id == force.option.book.id and use.unit_key in force.option.menu.by_key:
                    return force.id, use
        return None

    def _show_add(self) -> None:
        place = self._place()
        self.add.setVisible(place is not None)
        if place:
            points = place[1].points
            self.add.setText(f"Add for {plural(points, 'point')}" if points else "Add to the list")

    def _add(self) -> None:
        if place := self._place():
            force_id, use = place
            self._building.change(
                f"Add {use.unit}", lambda roster: add_equipped(roster, force_id, use.unit_key, ())
            )


class CodexWindow(QDialog):
    """It stays open beside the main window, whatever that shows."""

    def __init__(self, parent: QWidget, installed: InstalledData) -> None:
        super().__init__(parent)
        self.setWindowTitle("Codex")
        self.panel = AnyGameCodex(self, installed, Qt.Orientation.Horizontal)
        QVBoxLayout(self).addWidget(self.panel)
        line = self.fontMetrics().height()
        self.resize(parent.size().boundedTo(QSize(60 * line, 36 * line)))

    def bring_up(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
