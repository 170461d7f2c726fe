"""The Armies step: both sides at a glance, and one of them in full."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from beachhead.army import Army, Finding, Role
from beachhead.battle.edits import armies as edits
from beachhead.checks.lists import own_finding, player_behind
from beachhead.gui import dialogs, theme
from beachhead.gui.armies.import_preview import Source, summary_of
from beachhead.gui.armies.importer import read_dropped
from beachhead.gui.armies.page import ArmyPage
from beachhead.gui.armies.players_bar import PlayersBar
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.documents.side_handle import SideHandle
from beachhead.gui.forms.armies_form import Ui_Armies
from beachhead.gui.step import Step
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.card_button import CardButton
from beachhead.gui.widgets.task import Task
from beachhead.scenario.army_size import points_limit_of
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.naming import crosses_water
from beachhead.setup.players import points_limit
from beachhead.setup.values import Side

_MARKS = {Role.ATTACKER: ("sword", Tone.ATTACKER), Role.DEFENDER: ("shield-half-full", Tone.DEFENDER)}


class ArmiesStep(Step):
    share_wanted = Signal(object)
    """The page whose army is to be printed or exported."""
    library_list_wanted = Signal(object, int)
    """The side and the player who is to take a list from the library or from another battle."""
    saving_wanted = Signal(object, int)
    """The side and the player whose army is to be saved in the library."""

    def __init__(
        self, document: BattleDocument, installed: InstalledData, parent: QWidget | None = None
    ) -> None:
        super().__init__(document, parent)
        self.ui = ui = Ui_Armies()
        ui.setupUi(self)
        self.role, self.player = Role.ATTACKER, 0
        self._installed = installed
        self.cards: dict[Role, CardButton] = {}
        self._pages: dict[tuple[Role, int], ArmyPage] = {}
        self.ally_buttons: dict[Role, QPushButton] = {}
        self.players = PlayersBar(document, self)
        self.players.player_wanted.connect(self.show_side)
        ui.column.insertWidget(1, self.players)
        self._import_buttons = {Role.ATTACKER: ui.import_attacker, Role.DEFENDER: ui.import_defender}
        self._task = Task(self)
        for role, button in self._import_buttons.items():
            icon, tone = _MARKS[role]
            card = self.cards[role] = CardButton(icon, "", "", wrap=False, tone=tone)
            card.make_slim()
            card.setCheckable(True)
            card.clicked.connect(lambda _=False, role=role: self.show_side(role))
            card.hold(button)
            button.clicked.connect(lambda _=False, role=role: self._in_view(role).importer.choose())
            ally = self.ally_buttons[role] = QPushButton(theme.icon("account-plus"), "")
            ally.setAccessibleName(f"Add an ally to the {role}")
            ally.setToolTip("Add an ally: another player's list on this side")
            ally.clicked.connect(lambda _=False, role=role: self.players.add_ally(role))
            card.hold(ally)
        ui.sides.insertWidget(0, self.cards[Role.ATTACKER], 1)
        ui.sides.addWidget(self.cards[Role.DEFENDER], 1)
        ui.swap_button.setIcon(theme.icon("swap-horizontal"))
        ui.swap_button.clicked.connect(self.swap_sides)

    @property
    def page(self) -> ArmyPage:
        """The page of the list in view."""
        return self._in_view(self.role)

    def _in_view(self, role: Role) -> ArmyPage:
        """The page of the selected player, or of the other side's first."""
        return self._page_of(role, self.player if role is self.role else 0)

    def _page_of(self, role: Role, player: int) -> ArmyPage:
        if (role, player) not in self._pages:
            page = self._pages[role, player] = ArmyPage(
                SideHandle(self.document, role, player),
                self._installed,
                self.ui.pages,
                player="the ally" if player else f"the {role}",
                example=partial(self._example_for, role, player),
            )
            page.importer.imported.connect(partial(self.show_side, role, player))
            page.share_wanted.connect(partial(self.share_wanted.emit, page))
            page.help_wanted.connect(self.help_wanted)
            choose = partial(self.library_list_wanted.emit, role, player)
            page.empty.add_button("From my library…", choose, first=True)
            page.army_menu.addSeparator()
            page.army_menu.addAction("Take another from my library…", choose)
            page.army_menu.addAction("Save in my library", partial(self.saving_wanted.emit, role, player))
            page.army_menu.addAction("Add an ally…", partial(self.players.add_ally, role))
            self.ui.pages.addWidget(page)
        return self._pages[role, player]

    def _example_for(self, role: Role, player: int) -> Army:
        """A new force has the other side's game, and the scenario's points limit or else the other side's.

        Among allies it has their game, and the points that they have left.
        """
        battle = self.document.battle
        other = battle.side(role.other) if self.document.shows(role.other) else Side()
        limit = points_limit_of(battle.scenario, role) or points_limit(other)
        allies = [each for number, each in enumerate(battle.side(role).armies) if number != player]
        if not allies:
            return replace(other.army, points_limit=limit)
        left = (limit or 0) - sum(each.points for each in allies)
        return replace(allies[0], points_limit=Decimal(left) if left > 0 else allies[0].points_limit)

    def refresh(self) -> None:
        battle = self.document.battle
        if self.document.viewer is self.role.other:
            self.role, self.player = self.role.other, 0
        self.player = min(self.player, len(battle.side(self.role).allies))
        self.cards[Role.ATTACKER].set_icon("ferry" if crosses_water(battle) else "sword", Tone.ATTACKER)
        for role, card in self.cards.items():
            is_named = battle.scenario.side(role).name.strip()
            name = capital(f"{side_name(battle.scenario, role)} ({role})" if is_named else role)
            army, shown = self.document.battle.side(role).army, self.document.shows(role)
            card.setEnabled(shown)
            card.setChecked(role is self.role)
            self.ally_buttons[role].setVisible(shown and bool(army.units))
            if shown and battle.side(role).allies:
                card.set_text(f"{name}: {battle.played_by(role)}", summary_of(army))
            elif shown and (army.units or army.kept_roster):
                card.set_text(f"{name}: {army.name or 'Unnamed army'}", summary_of(army))
            else:
                card.set_text(name, "No army yet" if shown else "Hidden")
            own = battle.side(role).armies[self.player if role is self.role else 0]
            self._import_buttons[role].setText("Replace…" if shown and own.units else "Import…")
        self.ui.swap_button.setEnabled(self.document.viewer is None)
        self.ui.pages.setCurrentWidget(self.page)
        self.players.show_side(self.role, self.player)
        for role in filter(self.document.shows, Role):
            for player, army in enumerate(battle.side(role).armies):
                is_in_view = (role, player) == (self.role, self.player)
                if not is_in_view and ((role, player) in self._pages or army.list_findings):
                    self._page_of(role, player).look_for_data()

    def reveal(self, finding: Finding) -> None:
        role = finding.side or self.role
        self.show_side(role, player_behind(self.document.battle.side(role), finding))
        self.page.reveal(own_finding(finding) or finding)

    def show_side(self, role: Role, player: int = 0) -> None:
        self.role, self.player = role, player
        self.refresh()

    def take_lists(self, paths: Sequence[Path]) -> None:
        """Import dropped lists one after another, each for a player who has no army if there is one."""
        if not paths:
            return
        path = paths[0]

        def deliver(source: Source) -> None:
            if taker := self._player_for(path):
                self._page_of(*taker).importer.offer(path, source, lambda: self.take_lists(paths[1:]))

        self._task.run(f"Reading {path.name}…", lambda: read_dropped(path, self._installed.games), deliver)

    def _player_for(self, path: Path) -> tuple[Role, int] | None:
        if self.player and not self.page.building.army.units:
            return self.role, self.player
        battle, choices = self.document.battle, {}
        for role in filter(self.document.shows, Role):
            for player in battle.players(role):
                if not player.army.units:
                    return role, player.number
                whose = f"{player.label}'s ({role})" if battle.side(role).allies else f"The {role}'s"
                choices[whose] = role, player.number
        answer = dialogs.ask(self, "Import a list", f"Whose army should {path.name} replace?", *choices)
        return choices.get(answer or "")

    def swap_sides(self) -> None:
        if self.document.viewer:
            self.document.notice.emit("Show both sides first: swapping would reveal the other army.")
        elif self.document.apply("Swap sides", edits.swap_sides):
            self.document.notice.emit("The sides are swapped, and the return match is ready to plan.")
