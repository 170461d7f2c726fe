"""The players of a side that has allies: a button for each, and the commands that concern them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QWidget

from beachhead.army import Role
from beachhead.army.wording import number
from beachhead.battle.edits import allies
from beachhead.gui import dialogs
from beachhead.gui.armies.import_preview import summary_of
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.card_button import CardButton
from beachhead.setup.deployment import has_craft


class PlayersBar(QWidget):
    player_wanted = Signal(object, int)
    """The side and the player whose list is to be shown."""

    def __init__(self, document: BattleDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._role, self._player = document, Role.ATTACKER, 0
        self.buttons: list[CardButton] = []
        self.share_craft = QCheckBox("Share craft")
        self.share_craft.setToolTip("Let allies' units be in one craft, which may save some")
        self.rename_button, self.remove_button = QPushButton("Rename…"), QPushButton("Remove")
        self.rename_button.setToolTip("Name the selected player")
        self.remove_button.setToolTip("Take the selected player and their units out of the battle")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.rename_button, self.remove_button, self.share_craft):
            self._row.addWidget(widget)
        self.rename_button.clicked.connect(self._rename)
        self.remove_button.clicked.connect(self._remove)
        self.share_craft.clicked.connect(self._share_craft)
        self.hide()

    def show_side(self, role: Role, selected: int) -> None:
        battle = self._document.battle
        self._role, self._player = role, selected
        self.setVisible(bool(battle.side(role).allies))
        if not battle.side(role).allies:
            return
        players = battle.players(role)
        while len(self.buttons) < len(players):
            self._add_button()
        for place, button in enumerate(self.buttons):
            button.setVisible(place < len(players))
        for player, button in zip(players, self.buttons, strict=False):
            button.set_icon("account", Tone.ATTACKER if role is Role.ATTACKER else Tone.DEFENDER)
            about = f"{player.label}: {summary_of(player.army)}"
            button.set_text(f"{player.label} · {number(player.points)} pts", about)
            button.setChecked(player.number == selected)
        self.share_craft.setVisible(has_craft(battle, role))
        self.share_craft.setChecked(battle.attacker.share_craft)

    def add_ally(self, role: Role) -> None:
        """Ask for a name, and show the new player's empty list, which offers the ways to start it."""
        player = len(self._document.battle.side(role).armies)
        name = dialogs.ask_text(
            self, f"Add an ally to the {role}", "The ally's name:", f"Player {player + 1}"
        )
        if name and self._document.apply("Add an ally", partial(allies.add_ally, role=role, name=name)):
            self.player_wanted.emit(role, player)

    def _add_button(self) -> None:
        player, button = len(self.buttons), CardButton("account", "", "", wrap=False)
        button.make_slim()
        button.setCheckable(True)
        button.clicked.connect(lambda: self.player_wanted.emit(self._role, player))
        self._row.insertWidget(player, button, 1)
        self.buttons.append(button)

    def _rename(self) -> None:
        role, player = self._role, self._document.battle.players(self._role)[self._player]
        if name := dialogs.ask_text(self, "Rename the player", "The player's name:", player.name):
            rename = partial(allies.rename_player, role=role, player=player.number, name=name)
            self._document.apply("Rename the player", rename)

    def _remove(self) -> None:
        role, player = self._role, self._document.battle.players(self._role)[self._player]
        remove = partial(allies.remove_player, role=role, player=player.number)
        if self._document.apply("Remove the player", remove):
            self._document.notice.emit(f"{player.label} has left the battle. Undo brings them back.")

    def _share_craft(self, shared: bool) -> None:
        text = "Share craft" if shared else "Stop sharing craft"
        self._document.apply(text, partial(allies.share_craft, shared=shared))
