"""The defender's plan as sections of cards: who is not deployed, and each zone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from beachhead.army import Finding, Model, Role, Unit
from beachhead.army.wording import number, plural
from beachhead.battle.values import Battle
from beachhead.checks.places import every_unit_is_deployed
from beachhead.gui.board import marks
from beachhead.gui.board.cards import MENU_BUTTON, RULE_BUTTON, Card, Look, Row, Section, Shape
from beachhead.gui.board.hues import Hues
from beachhead.gui.theme import Tone
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.deployment import placements, zone_of
from beachhead.setup.landing_only import ZONE_TITLES, would_still_fit
from beachhead.setup.values import Fortification
from beachhead.setup.version_1 import Zone

WAITING, ADD, REMOVE = "waiting", "add", "remove"
ZONE_ICONS: dict[str, str] = {Zone.BEACH: "beach", Zone.FORWARD: "incognito", Zone.OBJECTIVE: "flag"}
_HUES: dict[str, int] = {Zone.BEACH: marks.SAND, Zone.FORWARD: marks.GRASS, Zone.OBJECTIVE: marks.BRICK}
_STRETCH: dict[str, int] = {Zone.BEACH: 1, Zone.FORWARD: 0, Zone.OBJECTIVE: 2}
_ADVICE: dict[str, str] = {
    Zone.BEACH: "Up to 15% of the force, in fortifications. Click Fill the beach, or drag a unit here "
    "and it is given one.",
    Zone.FORWARD: "On land, outside the objective zone. For infiltrators, or for anyone if the defender "
    "holds an Ambush, Flank March or Forced March card. They count with the 85%.",
    Zone.OBJECTIVE: "At least 85% of the force starts here or forward. Drag units here.",
}
_ADD_BUTTON = Row(
    "Fortification", Look.BUTTON, icon="plus", action=ADD, tip="Add a fortification to the beach"
)

Group = tuple[Unit, tuple[Model, ...]]


class Sections:
    def __init__(self, battle: Battle, findings: Iterable[Finding], hues: Hues) -> None:
        self._battle, self._defender, self._army = battle, battle.defender, battle.defender.army
        self._hues = hues.of(self._army)
        self._fitting = {unit.id for unit in would_still_fit(battle)}
        about = marks.about_places(findings, unplaced=every_unit_is_deployed)
        self._about = marks.by_subject(about, Role.DEFENDER)
        self._placed: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._garrisons: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._deployed: set[str] = set()
        for placement in placements(self._defender):
            line, ids = placement.deployment, marks.ids_of(placement.models)
            place = self._garrisons[line.fortification] if line.fortification else self._placed[line.zone]
            place[line.unit].update(ids)
            self._deployed.update(ids)

    def waiting(self) -> Section:
        left = {unit.id: {*marks.ids_of(unit.models)} - self._deployed for unit in self._army.units}
        cards = tuple(self._unit(group, Tone.MUTED) for group in self._groups(left))
        if cards:
            return Section(WAITING, Row("Not deployed", Look.TITLE, note=plural(len(cards), "unit")), cards)
        title = Row("All deployed", Look.TITLE, icon="check-circle", tone=Tone.GOOD)
        return Section(WAITING, title, advice="Drag a unit here to take it off the table.")

    def zones(self) -> list[Section]:
        return [self._zone(zone) for zone in ZONE_TITLES]

    def _zone(self, zone: str) -> Section:
        forts = [
            fort
            for fort in self._defender.fortifications
            if zone_of(self._battle, Role.DEFENDER, fort) == zone
        ]
        garrisons = [self._groups(self._garrisons[fort.id]) for fort in forts]
        in_the_open = self._groups(self._placed[zone])
        cards = (
            *map(self._fortification, forts, garrisons),
            *(self._unit(group, Tone.DEFENDER) for group in in_the_open),
        )
        groups = [*in_the_open, *(group for garrison in garrisons for group in garrison)]
        note = _size(groups) if groups else ""
        title = Row(ZONE_TITLES[zone], Look.TITLE, icon=ZONE_ICONS[zone], note=note)
        buttons = (_ADD_BUTTON, RULE_BUTTON) if zone == Zone.BEACH else (RULE_BUTTON,)
        return Section(
            zone, title, cards, buttons, "" if cards else _ADVICE[zone], _HUES[zone], _STRETCH[zone]
        )

    def _groups(self, ids: dict[str, set[str]]) -> list[Group]:
        """In the order of the army list."""
        units = (unit for unit in self._army.units if ids.get(unit.id)) if ids else ()
        return [(unit, tuple(model for model in unit.models if model.id in ids[unit.id])) for unit in units]

    def _unit(self, group: Group, tone: Tone) -> Card:
        unit, models = group
        name, finding = self._army.label[unit.id], self._about.get(unit.id)
        title = Row(
            name, Look.TITLE, marks.ids_of(models), marks.unit_icon(unit), tip=f"{name}: {_size([group])}"
        )
        footer = [Row(_size([group]), Look.NOTE), *marks.alarm_note(finding)]
        if unit.id in self._fitting:
            footer.append(Row("Would fit on the beach", Look.NOTE, icon="check", tone=Tone.GOOD))
        halves = self._halves(group)
        columns = tuple((half,) for half in halves)
        return Card(unit.id, title, columns, tuple(footer), tone=tone, alarm=marks.alarm_of(finding))

    def _halves(self, group: Group) -> list[Row]:
        unit, models = group
        return [
            Row(f"Half {half.half}", ids=marks.ids_of(half.models), tip=half.name, hue=self._hues[unit.id])
            for half in halves_of(self._defender, unit)
            if half.models[0] in models
        ]

    def _fortification(self, fort: Fortification, garrison: Sequence[Group]) -> Card:
        rows: list[Row] = []
        held = 0
        findings = [self._about.get(each) for each in (fort.id, *(unit.id for unit, _ in garrison))]
        for unit, models in garrison:
            held += len(models)
            look = Look.OVER if fort.capacity is not None and held > fort.capacity else Look.FILLED
            name, size = self._army.label[unit.id], _size([(unit, models)])
            icon, hue = marks.unit_icon(unit), self._hues[unit.id]
            rows.append(Row(name, look, marks.ids_of(models), icon, tip=f"{name}: {size}", hue=hue))
            rows += (half._replace(look=Look.CAPTION, icon="drag") for half in self._halves((unit, models)))
            rows.append(Row(size, Look.NOTE))
        if fort.capacity is None:
            rows.append(Row("Room for any number", Look.EMPTY))
        elif held < fort.capacity:
            rows.append(Row(f"Room for {plural(fort.capacity - held, 'model')}", Look.EMPTY))
        label, finding = self._defender.label[fort.id], next(filter(None, findings), None)
        note = "" if fort.capacity is None else f"{held}/{fort.capacity}"
        tip = f"{label}. Double-click for its name and capacity."
        remove = Row("Remove", Look.BUTTON, icon="close", action=REMOVE)
        return Card(
            fort.id,
            Row(label, Look.TITLE, (fort.id,), note=note, tip=tip),
            (tuple(rows),),
            marks.alarm_note(finding) if garrison else (remove,),
            (MENU_BUTTON,),
            Shape.FORT,
            Tone.DEFENDER,
            marks.alarm_of(finding),
        )


def _size(groups: Sequence[Group]) -> str:
    points = sum(
        float(unit.points if len(models) == len(unit.models) else sum(unit.worth[m.id] for m in models))
        for unit, models in groups
    )
    return f"{plural(sum(len(models) for _, models in groups), 'model')}, {number(points)} pts"
