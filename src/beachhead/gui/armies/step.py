"""The Armies step: both sides at a glance, and one of them in full."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from beachhead.army import Army, Finding, Role
from beachhead.battle.edits import armies as edits
from beachhead.checks.lists import own_finding
from beachhead.gui import dialogs, theme
from beachhead.gui.armies.import_preview import Source, summary_of
from beachhead.gui.armies.importer import read_dropped
from beachhead.gui.armies.page import ArmyPage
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

_MARKS = {Role.ATTACKER: ("sword", Tone.ATTACKER), Role.DEFENDER: ("shield-half-full", Tone.DEFENDER)}


class ArmiesStep(Step):
    share_wanted = Signal(object)
    """The page whose army is to be printed or exported."""
    library_list_wanted = Signal(object)
    """The side that is to take a list from the library or from another battle."""
    saving_wanted = Signal(object)
    """The side whose army is to be saved in the library."""

    def __init__(
        self, document: BattleDocument, installed: InstalledData, parent: QWidget | None = None
    ) -> None:
        super().__init__(document, parent)
        self.ui = ui = Ui_Armies()
        ui.setupUi(self)
        self.role = Role.ATTACKER
        self._installed = installed
        self.cards: dict[Role, CardButton] = {}
        self._pages: dict[Role, ArmyPage] = {}
        self._import_buttons = {Role.ATTACKER: ui.import_attacker, Role.DEFENDER: ui.import_defender}
        self._task = Task(self)
        for role, button in self._import_buttons.items():
            icon, tone = _MARKS[role]
            card = self.cards[role] = CardButton(icon, "", "", wrap=False, tone=tone)
            card.make_slim()
            card.setCheckable(True)
            card.clicked.connect(lambda _=False, role=role: self.show_side(role))
            card.hold(button)
            button.clicked.connect(lambda _=False, role=role: self._page_of(role).importer.choose())
        ui.sides.insertWidget(0, self.cards[Role.ATTACKER], 1)
        ui.sides.addWidget(self.cards[Role.DEFENDER], 1)
        ui.swap_button.setIcon(theme.icon("swap-horizontal"))
        ui.swap_button.clicked.connect(self.swap_sides)

    @property
    def page(self) -> ArmyPage:
        """The page of the side in view."""
        return self._page_of(self.role)

    def _page_of(self, role: Role) -> ArmyPage:
        if role not in self._pages:
            page = self._pages[role] = ArmyPage(
                SideHandle(self.document, role),
                self._installed,
                self.ui.pages,
                player=f"the {role}",
                example=partial(self._example_for, role),
            )
            page.importer.imported.connect(partial(self.show_side, role))
            page.share_wanted.connect(partial(self.share_wanted.emit, page))
            page.help_wanted.connect(self.help_wanted)
            choose = partial(self.library_list_wanted.emit, role)
            page.empty.add_button("From my library…", choose, first=True)
            page.army_menu.addSeparator()
            page.army_menu.addAction("Take another from my library…", choose)
            page.army_menu.addAction("Save in my library", partial(self.saving_wanted.emit, role))
            self.ui.pages.addWidget(page)
        return self._pages[role]

    def _example_for(self, role: Role) -> Army:
        """A new force has the other side's game, and the scenario's points limit or else the other side's."""
        battle = self.document.battle
        other = battle.side(role.other).army if self.document.shows(role.other) else Army()
        return replace(other, points_limit=points_limit_of(battle.scenario, role) or other.points_limit)

    def refresh(self) -> None:
        self.role = self.document.viewer or self.role
        battle = self.document.battle
        self.cards[Role.ATTACKER].set_icon("ferry" if crosses_water(battle) else "sword", Tone.ATTACKER)
        for role, card in self.cards.items():
            is_named = battle.scenario.side(role).name.strip()
            name = capital(f"{side_name(battle.scenario, role)} ({role})" if is_named else role)
            army, shown = self.document.battle.side(role).army, self.document.shows(role)
            card.setEnabled(shown)
            card.setChecked(role is self.role)
            if shown and (army.units or army.kept_roster):
                card.set_text(f"{name}: {army.name or 'Unnamed army'}", summary_of(army))
            else:
                card.set_text(name, "No army yet" if shown else "Hidden")
            self._import_buttons[role].setText("Replace…" if shown and army.units else "Import…")
        self.ui.swap_button.setEnabled(self.document.viewer is None)
        self.ui.pages.setCurrentWidget(self.page)
        other = self.role.other
        has_findings = self.document.battle.side(other).army.list_findings
        if self.document.shows(other) and (other in self._pages or has_findings):
            self._page_of(other).look_for_data()

    def reveal(self, finding: Finding) -> None:
        self.show_side(finding.side or self.role)
        self.page.reveal(own_finding(finding) or finding)

    def show_side(self, role: Role) -> None:
        self.role = role
        self.refresh()

    def take_lists(self, paths: Sequence[Path]) -> None:
        """Import dropped lists one after another, each into a side that has no army if there is one."""
        if not paths:
            return
        path = paths[0]

        def deliver(source: Source) -> None:
            if role := self._side_for(path):
                self._page_of(role).importer.offer(path, source, lambda: self.take_lists(paths[1:]))

        self._task.run(f"Reading {path.name}…", lambda: read_dropped(path, self._installed.games), deliver)

    def _side_for(self, path: Path) -> Role | None:
        shown = [role for role in Role if self.document.shows(role)]
        if free := [role for role in shown if not self.document.battle.side(role).army.units]:
            return free[0]
        choices = {f"The {role}'s": role for role in shown}
        answer = dialogs.ask(self, "Import a list", f"Whose army should {path.name} replace?", *choices)
        return choices.get(answer or "")

    def swap_sides(self) -> None:
        if self.document.viewer:
            self.document.notice.emit("Show both sides first: swapping would reveal the other army.")
        elif self.document.apply("Swap sides", edits.swap_sides):
            self.document.notice.emit("The sides are swapped, and the return match is ready to plan.")
