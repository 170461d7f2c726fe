"""The cards of the landing: craft, vehicles with seats, and units with no craft."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from beachhead.army import Finding, Kind, Model, Unit
from beachhead.army.wording import listed, model_name, number, plural
from beachhead.gui.board import marks
from beachhead.gui.board.cards import MENU_BUTTON, Card, Look, Row, Shape
from beachhead.gui.theme import Tone
from beachhead.setup.combat_squads import Squad, squads_of
from beachhead.setup.landing_only import DECK_PLACES, Seating, armour_of, places_taken, seat_all, speed_of
from beachhead.setup.values import Attacker, Craft, Options
from beachhead.setup.version_1 import CraftType

PIN, REMOVE = "pin", "remove"

_MOST_EMPTY_SEATS = 12


def room_in(craft_type: str, seating: Seating) -> str:
    """Such as "2 places and the berth free"."""
    free = seating.capacity - seating.used
    if craft_type == CraftType.BOAT:
        parts = [plural(free, "place")] * bool(free) + ["the berth"] * (seating.berth is None)
    else:
        deck = "the deck" if free == DECK_PLACES else "half the deck"
        parts = [deck] * bool(free) + ["the foot place"] * (seating.berth is None)
    return f"{listed(parts)} free" if parts else "full"


class Cards:
    """Makes cards for one army, with its combat squads, under one set of options."""

    def __init__(self, attacker: Attacker, options: Options, hues: dict[str, int]) -> None:
        self.army, self._splits, self._options = attacker.army, attacker.combat_squads, options
        self._hues = hues
        self.squads = {unit.id: squads_of(attacker, unit) for unit in self.army.units}
        self._squad_of = {
            m.id: squad for each in self.squads.values() for squad in each for m in squad.models
        }
        self.worth = {each: float(points) for unit in self.army.units for each, points in unit.worth.items()}

    def is_for(self, attacker: Attacker, options: Options) -> bool:
        return self.army is attacker.army and (self._splits, self._options) == (
            attacker.combat_squads,
            options,
        )

    def craft(self, craft: Craft, label: str, finding: Finding | None, troubled: Sequence[Finding]) -> Card:
        """`troubled` are findings about the units aboard."""
        models = [self.army.model_by_id[each] for each in dict.fromkeys(craft.models)]
        seating, is_boat = seat_all(craft.type, models, self._options), craft.type == CraftType.BOAT
        tip = f"{label}: {room_in(craft.type, seating)}. Armour {armour_of(craft)}, speed {speed_of(craft)}″."
        title = Row(
            label,
            Look.TITLE,
            (craft.id,),
            note=f"{seating.wanted}/{seating.capacity}" if is_boat else "",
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
        footer = [*self._captions(models, troubled), *_fittings(craft)]
        footer += (
            marks.alarm_note(finding) if models else [Row("Remove", Look.BUTTON, icon="close", action=REMOVE)]
        )
        return Card(
            craft.id,
            title,
            (self._seats(seating, is_boat),),
            tuple(footer),
            (pin, MENU_BUTTON),
            Shape.BOAT if is_boat else Shape.TRANSPORT,
            Tone.ATTACKER,
            marks.alarm_of(finding),
        )

    def vehicle(self, vehicle: Model, riders: Sequence[Model], finding: Finding | None, where: str) -> Card:
        """`where` names its transport, if it has one."""
        capacity = vehicle.capacity or 0
        free = capacity - len(riders)
        seats = [self._model(rider) for rider in riders[:capacity]]
        seats += [Row("Empty seat", Look.EMPTY, icon="account-outline")] * (
            free if free <= _MOST_EMPTY_SEATS else 0
        )
        seats += [Row(f"{free} empty seats", Look.EMPTY)] * (free > _MOST_EMPTY_SEATS)
        seats += [self._model(rider)._replace(look=Look.OVER, note="no seat") for rider in riders[capacity:]]
        title = self._model(vehicle)._replace(look=Look.TITLE, note=f"{len(riders)}/{capacity}", hue=None)
        footer = (
            *self._captions(riders, ()),
            Row(
                f"Aboard {where}"
                if where
                else "Needs no craft"
                if vehicle.kind is Kind.SKIMMER
                else "Needs a transport",
                Look.NOTE,
            ),
            *marks.alarm_note(finding),
        )
        alarm = marks.alarm_of(finding)
        return Card(
            vehicle.id, title, (tuple(seats),), footer, (MENU_BUTTON,), tone=Tone.ATTACKER, alarm=alarm
        )

    def unit(self, unit: Unit, models: Sequence[Model], finding: Finding | None, remark: str) -> Card:
        """Some or all of a unit, ashore or coming on with no craft."""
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
        footer = (*([Row(remark, Look.NOTE)] if remark else ()), *marks.alarm_note(finding))
        tone = Tone.ATTACKER if remark else Tone.MUTED
        return Card(
            unit.id, title, (tuple(rows),) if rows else (), footer, tone=tone, alarm=marks.alarm_of(finding)
        )

    def _seats(self, seating: Seating, is_boat: bool) -> tuple[Row, ...]:
        rows = [self._model(model)._replace(lines=places_taken(model)) for model in seating.places]
        free = seating.capacity - seating.used
        if is_boat:
            rows += [Row("Empty place", Look.EMPTY, icon="account-outline")] * free
            berth = Row("Character berth", Look.EMPTY, icon="crown-outline")
        else:
            deck = Row("Deck", Look.EMPTY, lines=2, tip="For a dreadnought, tank or monster, or two bikes")
            rows += [deck] if free == DECK_PLACES else [Row("Room for a bike", Look.EMPTY)] * free
            berth = Row("Foot place", Look.EMPTY, icon="account-outline", tip="For one trooper")
        rows.append(self._model(seating.berth) if seating.berth else berth)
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


def _fittings(craft: Craft) -> list[Row]:
    rows = [
        Row(f"{card.name or 'Vehicle card'}, {number(card.points)} pts", Look.NOTE, icon="cards-outline")
        for card in craft.cards
    ]
    if craft.armour or craft.speed:
        rows.append(
            Row(f"Armour {armour_of(craft)}, speed {speed_of(craft)}″", Look.NOTE, icon="shield-outline")
        )
    return rows
