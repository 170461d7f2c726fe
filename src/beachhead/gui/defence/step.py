"""The Defence step: the gauge and the units still to deploy on the left, the zones on the right."""

from functools import partial, reduce

from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.army.wording import listed, percent, plural
from beachhead.battle.document import Battle
from beachhead.battle.edits import defence
from beachhead.gui import theme
from beachhead.gui.defence.fortification_dialog import FortificationDialog
from beachhead.gui.defence.sections import ADD, WAITING, ZONE_ICONS, ZONE_TITLES, Sections
from beachhead.gui.document import Document
from beachhead.gui.forms.defence_step_form import Ui_DefenceStep
from beachhead.gui.widgets.beach_gauge import BeachGauge, figures
from beachhead.gui.widgets.board.cards import RULE_BUTTON, Target
from beachhead.gui.widgets.board.curtain import Curtain
from beachhead.gui.widgets.board.jumps import Jumps
from beachhead.gui.widgets.board.marks import ids_of, name_of
from beachhead.gui.widgets.board.menus import Destination, add_command, add_destinations, add_submenu
from beachhead.gui.widgets.board.mover import Ids, Move
from beachhead.gui.widgets.board.step import BoardsStep, flow
from beachhead.scenario.checks.reporting import some_of
from beachhead.scenario.setup import Zone
from beachhead.scenario.shares import postings, shares

_WHERE = {Zone.BEACH: "on the beach", Zone.FORWARD: "forward", Zone.OBJECTIVE: "in the objective zone"}


def _beach_holds(after: Battle) -> str:
    limits = (f"{figures(share)} ({percent(share.fraction)})" for share in shares(after) if share.counts)
    return f"Fits. The beach then holds {listed(limits)}."


def _beach_overflows(before: Battle, after: Battle) -> str | None:
    """Unless the move only shifts those who are on the beach already."""
    over = [
        now
        for was, now in zip(shares(before), shares(after), strict=True)
        if now.counts and now.is_over and now != was
    ]
    limits = (f"{figures(share)} ({percent(share.fraction)})" for share in over)
    return f"The beach would hold {listed(limits)}, and 15% is the most." if over else None


class DefenceStep(BoardsStep):
    role = Role.DEFENDER
    usual_hint = "Drag a unit to a zone or a fortification. Ctrl+click takes several; right-click for a menu."

    def __init__(self, document: Document, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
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
        tools = (ui.fill_button, ui.objective_button, ui.withdraw_button)
        flow(ui.tools, *tools)
        jumps = [self.jumps.offer(zone, title, ZONE_ICONS[zone]) for zone, title in ZONE_TITLES.items()]
        self.finish(ui.splitter, ui.hint, (*tools, ui.rules_button), jumps)
        ui.objective_button.setIcon(theme.icon("flag"))
        ui.withdraw_button.setIcon(theme.icon("tray-arrow-up"))
        ui.fill_button.clicked.connect(lambda: self.plan("Fill the beach", defence.fill_the_beach))
        ui.objective_button.clicked.connect(self._rest_to_objective)
        ui.withdraw_button.clicked.connect(self._withdraw_all)
        ui.rules_button.clicked.connect(lambda: self.help_wanted.emit("defence"))

    def refresh(self) -> None:
        if not self._curtain.draw():
            return
        battle = self.document.battle
        sections = Sections(battle, self.document.findings)
        self.waiting.show_sections([sections.waiting()])
        self.field.show_sections(sections.zones())
        self.gauge.show_setup(battle)
        self.ui.objective_button.setEnabled(bool(self.waiting.sections[0].cards))
        self.ui.withdraw_button.setEnabled(bool(battle.defender.deployment))
        self.explain()

    def move_for(self, held: Ids, target: Target) -> Move | None:
        defender = self.document.battle.defender
        if not held or any(each not in defender.army.model_by_id for each in held):
            return None
        who, fort = name_of(defender, held), defender.fortification_by_id.get(target.card)
        if fort:
            name, target = f"Move {who} to {defender.label[fort.id]}", target._replace(ids=())
            edit = partial(defence.to_fortification, ids=held, fort_id=fort.id)
        elif target.section == WAITING:
            name, target = f"Take {who} off the table", Target(WAITING)
            edit = partial(defence.withdraw, ids=held)
        else:
            zone = Zone(target.section)
            name, target = f"Deploy {who} {_WHERE[zone]}", Target(zone)
            edit = partial(defence.to_zone, ids=held, zone=zone)
        if target.section == Zone.BEACH:
            return Move(name, edit, target, _beach_holds, partial(_beach_overflows, self.document.battle))
        return Move(name, edit, target, lambda _: f"{name}.")

    def has_room(self, held: Ids, target: Target) -> bool | None:
        """Only a lack of room is marked: whether the beach can take more is the gauge's to say."""
        defender = self.document.battle.defender
        fort = defender.fortification_by_id.get(target.card)
        if not fort or fort.capacity is None:
            return None
        inside = {
            m.id
            for each in postings(defender)
            if each.deployment.fortification == fort.id
            for m in each.models
        }
        return False if len(inside.union(held)) > max(fort.capacity, len(inside)) else None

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
                menu, "Name and capacity…", "pencil", partial(self.open, target._replace(ids=())), "F2"
            )
            add_command(
                menu,
                f"Remove {defender.label[target.card]}",
                "close",
                partial(self.delete, (target.card,)),
                "Del",
            )
        else:
            add_command(menu, "Add a fortification", "plus", partial(self.act, ADD, target))
        menu.addSeparator()
        add_command(menu, "Rules", "book-open-variant", partial(self.act, RULE_BUTTON.action, target))

    def act(self, action: str, target: Target) -> None:
        if action == ADD:
            self.document.apply("Add a fortification", defence.add_fortification)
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
            self.document.apply(name, lambda battle: reduce(defence.remove_fortification, forts, battle))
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
        self.document.apply("Deploy the rest", partial(defence.to_zone, ids=rest, zone=Zone.OBJECTIVE))

    def _withdraw_all(self) -> None:
        everyone = tuple(self.document.battle.defender.army.model_by_id)
        self.document.apply("Withdraw all", partial(defence.withdraw, ids=everyone))
