"""The cards of a side that is placed model by model: craft, vehicles with seats, and units with no craft."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from beachhead.army import Finding, Kind, Model, Unit
from beachhead.army.wording import inches, model_name, number
from beachhead.gui.board import marks
from beachhead.gui.board.cards import MENU_BUTTON, Card, Look, Row, Shape
from beachhead.gui.deployment.holds import MOST_EMPTY_ROWS, MOST_LINES, empty_rows, is_for_troops, room_in
from beachhead.gui.deployment.unit_cards import REMOVE_BUTTON, owner_note
from beachhead.gui.theme import Tone
from beachhead.setup.combat_squads import Squad, squads_of
from beachhead.setup.course import armour_of, speed_of
from beachhead.setup.naming import a_craft, crosses_water
from beachhead.setup.seating import Seating, craft_type_for, seat_all
from beachhead.setup.values import Craft, Setup

PIN = "pin"


class CraftCards:
    """Makes cards for one army, with its combat squads, under one scenario and one set of options."""

    def __init__(self, setup: Setup, hues: dict[str, int], owners: Mapping[str, str]) -> None:
        attacker, self._owners = setup.attacker, owners
        self.army, self._setup, self._hues = attacker.army, setup, hues
        self.squads = {unit.id: squads_of(attacker, unit) for unit in self.army.units}
        self._squad_of = {
            m.id: squad for each in self.squads.values() for squad in each for m in squad.models
        }
        self.worth = {each: float(points) for unit in self.army.units for each, points in unit.worth.items()}

    def is_for(self, setup: Setup, owners: Mapping[str, str]) -> bool:
        was, now = (
            (each.attacker.combat_squads, each.options, each.scenario) for each in (self._setup, setup)
        )
        return self.army is setup.attacker.army and was == now and owners == self._owners

    def craft(self, craft: Craft, label: str, finding: Finding | None, troubled: Sequence[Finding]) -> Card:
        """`troubled` are findings about the units aboard."""
        models = [self.army.model_by_id[each] for each in dict.fromkeys(craft.models)]
        seating = seat_all(self._setup.type_of(craft), models, self._setup.options)
        has_places, hull = is_for_troops(seating, seating.main), self._hull(craft)
        tip = f"{label}: {room_in(seating)}.{hull and f' {hull}.'}"
        title = Row(
            label,
            Look.TITLE,
            (craft.id,),
            note=f"{seating.wanted}/{seating.main.hold.places}" if has_places else "",
            tip=f"{tip}\nDrag it to another wave. Double-click for its name and vehicle cards.",
            tone=marks.alarm_of(finding),
        )
        pin = Row(
            "Pinned: click to unpin" if craft.pinned else "Pin: Load everything then leaves it as it is",
            Look.ICON,
            icon="pin" if craft.pinned else "pin-off-outline",
            tone=Tone.ACCENT if craft.pinned else Tone.MUTED,
            action=PIN,
        )
        footer = [*self._captions(models, troubled), *_vehicle_cards(craft)]
        footer += owner_note(self._owners, [self.army.unit_of[model.id] for model in models])
        if craft.armour or craft.speed:
            footer.append(Row(hull, Look.NOTE, icon="shield-outline"))
        footer += marks.alarm_note(finding) if models else [REMOVE_BUTTON]
        shape = Shape.BOW if has_places else Shape.RAMP
        return Card(
            craft.id,
            title,
            (self._seats(seating),),
            tuple(footer),
            (pin, MENU_BUTTON),
            shape if crosses_water(self._setup) else Shape.PLAIN,
            Tone.ATTACKER,
            marks.alarm_of(finding),
        )

    def vehicle(
        self, vehicle: Model, riders: Sequence[Model], finding: Finding | None, where: str, is_placed: bool
    ) -> Card:
        """`where` names its craft, if it has one."""
        capacity = vehicle.capacity or 0
        free = capacity - len(riders)
        seats = [self._model(rider) for rider in riders[:capacity]]
        seats += [Row("Empty seat", Look.EMPTY, icon="account-outline")] * (
            free if free <= MOST_EMPTY_ROWS else 0
        )
        seats += [Row(f"{free} empty seats", Look.EMPTY)] * (free > MOST_EMPTY_ROWS)
        seats += [self._model(rider)._replace(look=Look.OVER, note="no seat") for rider in riders[capacity:]]
        title = self._model(vehicle)._replace(look=Look.TITLE, note=f"{len(riders)}/{capacity}", hue=None)
        needed = None if is_placed else craft_type_for(self._setup.scenario, vehicle)
        remark = f"Aboard {where}" if where else f"Needs {a_craft(needed) if needed else 'no craft'}"
        if not (needed or is_placed or vehicle.kind is Kind.SKIMMER):
            remark = "No craft takes it"
        footer = (*self._captions(riders, ()), Row(remark, Look.NOTE), *marks.alarm_note(finding))
        alarm = marks.alarm_of(finding)
        return Card(
            vehicle.id, title, (tuple(seats),), footer, (MENU_BUTTON,), tone=Tone.ATTACKER, alarm=alarm
        )

    def unit(self, unit: Unit, models: Sequence[Model], finding: Finding | None, remark: str) -> Card:
        """Some or all of a unit, waiting or coming on with no craft."""
        is_whole, name = len(models) == len(unit.models), self.army.label[unit.id]
        note = f"{number(unit.points)} pts" if is_whole else f"{len(models)} of {len(unit.models)}"
        tip = marks.model_tip(self.army, models[0]) if len(unit.models) == 1 else f"{name}, {note}"
        title = Row(name, Look.TITLE, marks.ids_of(models), marks.unit_icon(unit), note, tip)
        rows: list[Row] = []
        here = set(title.ids)
        for squad in self.squads[unit.id] if len(unit.models) > 1 else ():
            members = [model for model in squad.models if model.id in here]
            if squad.half and members:
                rows.append(
                    self._caption(squad)._replace(
                        text=f"Half {squad.half}", note="", ids=marks.ids_of(members)
                    )
                )
            rows += self._grouped(members)
        notes = [Row(remark, Look.NOTE)] if remark else []
        footer = (*notes, *owner_note(self._owners, [unit]), *marks.alarm_note(finding))
        tone = Tone.ATTACKER if remark else Tone.MUTED
        return Card(
            unit.id, title, (tuple(rows),) if rows else (), footer, tone=tone, alarm=marks.alarm_of(finding)
        )

    def _hull(self, craft: Craft) -> str:
        armour, speed = armour_of(self._setup, craft), speed_of(self._setup, craft)
        parts = (f"armour {armour}" if armour else "", f"speed {inches(speed)}" if speed else "")
        return ", ".join(filter(None, parts)).capitalize()

    def _seats(self, seating: Seating) -> tuple[Row, ...]:
        rows: list[Row] = []
        for seats in seating.holds:
            rows += (self._model(m)._replace(lines=min(seats.places_of(m), MOST_LINES)) for m in seats.models)
            rows += empty_rows(seating, seats)
        for models, why in ((seating.overflow, "no room"), (seating.wrong, "wrong craft")):
            rows += (self._model(model)._replace(look=Look.OVER, note=why) for model in models)
        return tuple(rows)

    def _model(self, model: Model) -> Row:
        unit = self.army.unit_of[model.id]
        name = self.army.label[unit.id] if len(unit.models) == 1 else model_name(model)
        tip = marks.model_tip(self.army, model)
        return Row(name, Look.FILLED, (model.id,), marks.model_icon(model), tip=tip, hue=self._hues[unit.id])

    def _grouped(self, models: Iterable[Model]) -> list[Row]:
        """Identical models share a row, with a token for each."""
        groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in map(self._model, models):
            groups[row.text, row.icon].append(row)
        return [
            rows[0]._replace(
                text=f"{len(rows)}× {rows[0].text}",
                ids=tuple(row.ids[0] for row in rows),
                tokens=tuple(row._replace(look=Look.TOKEN) for row in rows),
                tip=f"{len(rows)}× {rows[0].text}. Take the name for all of them, or a figure for one.",
            )
            if len(rows) > 1
            else rows[0]
            for rows in groups.values()
        ]

    def _captions(self, models: Iterable[Model], troubled: Sequence[Finding]) -> list[Row]:
        squads = {
            (s.unit.id, s.half): s for model in models if len((s := self._squad_of[model.id]).unit.models) > 1
        }
        findings = {finding.subjects[0]: finding for finding in troubled}
        rows = []
        for squad in squads.values():
            row = self._caption(squad)
            if finding := findings.get(squad.unit.id):
                row = row._replace(
                    icon=marks.alarm_icon(finding), tone=marks.alarm_of(finding), tip=finding.message
                )
            rows.append(row)
        return rows

    def _caption(self, squad: Squad) -> Row:
        return Row(
            self.army.label[squad.unit.id],
            Look.CAPTION,
            marks.ids_of(squad.models),
            "drag",
            f"half {squad.half}" if squad.half else "",
            f"{squad.name}. Drag this to move all {len(squad.models)}.",
            self._hues[squad.unit.id],
        )


def _vehicle_cards(craft: Craft) -> list[Row]:
    return [
        Row(f"{card.name or 'Vehicle card'}, {number(card.points)} pts", Look.NOTE, icon="cards-outline")
        for card in craft.cards
    ]
