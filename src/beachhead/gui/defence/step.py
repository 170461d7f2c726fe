"""The Defence step: the gauge and the units still to deploy on the left, the zones on the right."""

from functools import partial, reduce

from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.army.wording import plural
from beachhead.battle.edits import fortifications, lines, options, places
from beachhead.battle.values import Battle
from beachhead.checks.reporting import some_of
from beachhead.gui import theme
from beachhead.gui.board.cards import RULE_BUTTON, Target
from beachhead.gui.board.curtain import Curtain
from beachhead.gui.board.destinations import Destination, add_destinations
from beachhead.gui.board.hues import Hues
from beachhead.gui.board.jumps import Jumps
from beachhead.gui.board.marks import ids_of, name_of
from beachhead.gui.board.mover import Ids, Move
from beachhead.gui.board.step import BoardsStep
from beachhead.gui.defence import moves
from beachhead.gui.defence.fortification_dialog import FortificationDialog
from beachhead.gui.defence.sections import ADD, WAITING, ZONE_ICONS, Sections
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.defence_step_form import Ui_DefenceStep
from beachhead.gui.widgets.beach_gauge import BeachGauge
from beachhead.gui.widgets.flow import flow
from beachhead.gui.widgets.menus import add_command, add_submenu
from beachhead.setup.landing_only import ZONE_TITLES
from beachhead.setup.version_1 import Zone


class DefenceStep(BoardsStep):
    role = Role.DEFENDER
    usual_hint = "Drag a unit to a zone or a fortification. Ctrl+click takes several; right-click for a menu."

    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self._hues = Hues()
        page = QWidget()
        ui = self.ui = Ui_DefenceStep()
        ui.setupUi(page)
        self._curtain = Curtain(self, self.role, page, "shield-half-full", "deploy it here")
        self._curtain.fill(self)
        self.gauge = BeachGauge()
        ui.gauge_slot.addWidget(self.gauge)
        self.waiting = self.add_board(ui.waiting_slot, "Units not deployed", 14)
        self.field = self.add_board(ui.field_slot, "Zones and fortifications", 13)
        self.jumps = Jumps(self.field, ui.jumps)
        flow(ui.tools, ui.fill_button, ui.objective_button, ui.withdraw_button)
        for zone, title in ZONE_TITLES.items():
            self.jumps.offer(zone, title, ZONE_ICONS[zone])
        self.finish(ui.splitter, ui.hint)
        ui.objective_button.setIcon(theme.icon("flag"))
        ui.withdraw_button.setIcon(theme.icon("tray-arrow-up"))
        ui.fill_button.clicked.connect(
            lambda: self.plan("Fill the beach", partial(options.plan_side, role=Role.DEFENDER))
        )
        ui.objective_button.clicked.connect(self._rest_to_objective)
        ui.withdraw_button.clicked.connect(self._withdraw_all)
        ui.rules_button.clicked.connect(lambda: self.help_wanted.emit("defence"))

    def refresh(self) -> None:
        if not self._curtain.draw():
            return
        battle = self.document.battle
        sections = Sections(battle, self.document.findings, self._hues)
        self.waiting.show_sections([sections.waiting()])
        self.field.show_sections(sections.zones())
        self.gauge.show_setup(battle)
        self.ui.objective_button.setEnabled(bool(self.waiting.sections[0].cards))
        self.ui.withdraw_button.setEnabled(bool(battle.defender.deployment))
        self.explain()

    def move_for(self, held: Ids, target: Target) -> Move | None:
        return moves.move_for(self.document.battle, held, target)

    def has_room(self, held: Ids, target: Target) -> bool | None:
        return moves.has_room(self.document.battle, held, target)

    def fill_menu(self, menu: QMenu, target: Target, ids: Ids) -> None:
        defender = self.document.battle.defender
        models = tuple(each for each in ids if each in defender.army.model_by_id)
        if models:
            self._add_destinations(models, menu)
            whole = ids_of(defender.army.unit_of[models[0]].models)
            if set(models) < set(whole):
                title = f"Move all of {name_of(defender, whole)}"
                add_submenu(menu, title, "account-group", partial(self._add_destinations, whole))
        elif target.card in defender.fortification_by_id:
            add_command(
                menu, "Name and capacity…", partial(self.open, target._replace(ids=())), "pencil", "F2"
            )
            add_command(
                menu,
                f"Remove {defender.label[target.card]}",
                partial(self.delete, (target.card,)),
                "close",
                "Del",
            )
        else:
            add_command(menu, "Add a fortification", partial(self.act, ADD, target), "plus")
        menu.addSeparator()
        add_command(menu, "Rules", partial(self.act, RULE_BUTTON.action, target), "book-open-variant")

    def act(self, action: str, target: Target) -> None:
        if action == ADD:
            self.document.apply("Add a fortification", partial(fortifications.add, role=Role.DEFENDER))
            self.show_ids((self.document.battle.defender.fortifications[-1].id,))
        elif action == RULE_BUTTON.action:
            self.help_wanted.emit("forward" if target.section == Zone.FORWARD else "defence")
        else:
            self.delete((target.card,))

    def open(self, target: Target) -> None:
        defender = self.document.battle.defender
        if fort := defender.fortification_by_id.get(target.card):
            label = defender.label[fort.id]
            dialog = FortificationDialog(fort, label, self)
            dialog.accepted.connect(lambda: self.document.apply(f"Change {label}", dialog.edit))
            dialog.open()

    def delete(self, ids: Ids) -> None:
        defender = self.document.battle.defender
        forts = [each for each in ids if each in defender.fortification_by_id]
        if forts:
            name = f"Remove {some_of(defender.label[each] for each in forts)}"
            self.document.apply(name, lambda battle: reduce(_remove, forts, battle))
        else:
            self.put(ids, Target(WAITING))

    def _add_destinations(self, ids: Ids, menu: QMenu) -> None:
        defender, go = self.document.battle.defender, partial(self.put, ids)
        zones = [
            Destination(text, Target(zone), ZONE_ICONS[zone])
            for zone, text in (
                (Zone.BEACH, "To the beach"),
                (Zone.FORWARD, "Forward"),
                (Zone.OBJECTIVE, "To the objective zone"),
            )
        ]
        add_destinations(menu, [*zones, Destination("Withdraw", Target(WAITING), "tray-arrow-up", "Del")], go)
        menu.addSeparator()
        forts = [
            Destination(
                f"To {defender.label[fort.id]}",
                Target(Zone.BEACH, fort.id),
                "chess-rook",
                "" if fort.capacity is None else f"holds {plural(fort.capacity, 'model')}",
            )
            for fort in defender.fortifications
        ]
        add_destinations(menu, forts, go)

    def _rest_to_objective(self) -> None:
        rest = [each for card in self.waiting.sections[0].cards for each in card.title.ids]
        self.document.apply(
            "Deploy the rest", partial(places.to_place, role=Role.DEFENDER, ids=rest, place=Zone.OBJECTIVE)
        )

    def _withdraw_all(self) -> None:
        everyone = tuple(self.document.battle.defender.army.model_by_id)
        self.document.apply("Withdraw all", partial(lines.withdraw, role=Role.DEFENDER, ids=everyone))


def _remove(battle: Battle, fort_id: str) -> Battle:
    return places.remove_fortification(battle, Role.DEFENDER, fort_id)
