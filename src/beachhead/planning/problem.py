"""One side's choices and limits, in whole numbers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, lcm

from beachhead.army import Kind, Role, Unit
from beachhead.planning.contingents import Contingent, contingents_of
from beachhead.scenario.parts import Limit, Wave, Zone
from beachhead.scenario.values import Place
from beachhead.scenario.who import admits
from beachhead.setup.connected import connected
from beachhead.setup.fleet import Fleet, Stock, fleet_of, groups_of
from beachhead.setup.gauges import Gauge, Reading, gauges
from beachhead.setup.seating import why_not_riding
from beachhead.setup.values import Craft, Measure, Riding, Setup
from beachhead.setup.ways_in import WaysIn

GARRISON_KINDS = (Kind.TROOPER, Kind.SUPPORT_WEAPON)
"""The planner fills a fortified zone only with units that are made of these."""


@dataclass(frozen=True, eq=False)
class Block:
    """Units that start in one place whatever else is decided."""

    units: tuple[Unit, ...]
    contingents: tuple[Contingent, ...]
    """Those of them who need craft, if the place is a wave that has craft."""
    points: int
    places: tuple[str, ...]
    """Where it may start, the best first."""
    usual: tuple[str, ...]
    """The places that are used unless the set-up would then be illegal."""


Places = dict[Block, str]


@dataclass(frozen=True, eq=False)
class Rule:
    """A limit in one measure."""

    limit: Limit
    reading: Reading
    """Its bounds and the army's total, in the measure itself."""
    sizes: Mapping[Block, int]
    points: Mapping[Block, int]
    """The points of the units that the limit counts."""
    least: int | None
    most: int | None

    def amount(self, places: Places) -> int:
        return sum(size for block, size in self.sizes.items() if places[block] in self.limit.places)


class Problem:
    def __init__(self, setup: Setup, role: Role, *, waves: int = 1, infiltrate: bool = False) -> None:
        self.setup, self.role, self.side, self.scenario = setup, role, setup.side(role), setup.scenario
        self.infiltrate = infiltrate
        self.fleet: Fleet = fleet_of(setup.scenario, setup.options)
        self.units = [unit for unit in self.side.army.units if unit.models]
        self.scale = lcm(*(unit.points.as_integer_ratio()[1] for unit in self.units))
        its_waves = self.scenario.waves_of(role)
        self.craft_waves = tuple(wave.id for wave in its_waves if wave.by_craft)
        self.on_table = tuple(wave.id for wave in its_waves if wave.on_table)
        self.untimed = tuple(wave.id for wave in its_waves if not wave.turn and not wave.on_table)
        timed = [wave.id for wave in its_waves if wave.turn and not wave.on_table]
        self.pool = tuple(timed[:waves]) if role == Role.ATTACKER else ()
        """The waves that count as one place."""
        self.held_back = tuple(timed[waves:]) if role == Role.ATTACKER else ()
        self.open = [p for p in self.scenario.places_of(role) if infiltrate or p.id not in self.on_table]
        first = next((place.id for place in self.open if place.id not in self.on_table), None)
        self.first = self.pool if first in self.pool else (first,) if first else ()
        """The side's first place."""

    @cached_property
    def pinned(self) -> list[Craft]:
        return [craft for craft in self.setup.attacker.craft if craft.pinned] if self.craft_waves else []

    @cached_property
    def stock(self) -> Stock:
        """How many craft of each type are left to load."""
        types = [craft.type for craft in self.pinned]
        return tuple(
            None if each.most is None else max(each.most - types.count(each.id), 0)
            for each in self.fleet.types
        )

    @cached_property
    def pinned_wave(self) -> Mapping[str, str]:
        """The wave of each unit id that has a model in a pinned craft."""
        unit_of = self.side.army.unit_of
        return {unit_of[model_id].id: craft.wave for craft in self.pinned for model_id in craft.models}

    @cached_property
    def riding(self) -> tuple[Riding, ...]:
        """The player's legal riders, except where a unit is to be set up on the table."""
        if not self.craft_waves or not self.setup.attacker.riding:
            return ()
        army, ways = self.side.army, WaysIn(self.setup)
        seated = {model_id for craft in self.pinned for model_id in craft.models}
        on_table = {
            unit.id
            for unit in self.units
            if unit.id not in self.pinned_wave
            and any(place.id in self.on_table and self.admits(place, unit) for place in self.open)
        }
        kept = []
        for vehicle_id, aboard in ways.riders.items():
            riders = [
                rider
                for rider in aboard
                if rider.id not in seated
                and len(ways.of[rider.id]) == 1
                and on_table.isdisjoint((army.unit_of[rider.id].id, army.unit_of[vehicle_id].id))
                and not rider.crews
            ]
            if riders and why_not_riding(army.model_by_id[vehicle_id], riders, self.setup.options) is None:
                kept.append(Riding(vehicle_id, tuple(rider.id for rider in riders)))
        return tuple(kept)

    @cached_property
    def seated(self) -> set[str]:
        """The ids of the models that keep the seats that the player gave them."""
        carriers: list[Craft | Riding] = [*self.pinned, *self.riding]
        return {model_id for carrier in carriers for model_id in carrier.models}

    def admits(self, place: Place, unit: Unit) -> bool:
        return admits(place.who, unit, self.side.cards)

    def can_cross(self, unit: Unit) -> bool:
        """Whether the scenario's craft can carry all of the unit that needs them."""
        waiting = [model for model in unit.models if model.id not in self.seated]
        return all(map(self.fleet.carries, groups_of(waiting)))

    @cached_property
    def blocks(self) -> list[Block]:
        """In list order. Units that have no place at all are left out."""
        army = self.side.army
        waiting = [m for unit in self.units for m in unit.models if m.id not in self.seated]
        waiting = waiting if self.craft_waves else []
        contingent_of = {each.unit.id: each for each in contingents_of(self.side, waiting, self.fleet)}
        together = [(each.vehicle, *each.models) for each in self.riding]
        together += [(model.id, model.crews) for model in waiting if model.crews]
        ties = ([army.unit_of[model_id].id for model_id in tie] for tie in together)
        blocks = []
        for group in connected((unit.id for unit in self.units), ties):
            units = tuple(army.unit_by_id[unit_id] for unit_id in group)
            if places := self._places(units):
                contingents = tuple(contingent_of[unit_id] for unit_id in group if unit_id in contingent_of)
                usual = self._usual(units, places)
                blocks.append(Block(units, contingents, self.size(Measure.POINTS, units), places, usual))
        return blocks

    def _places(self, units: Sequence[Unit]) -> tuple[str, ...]:
        if pinned := [self.pinned_wave[unit.id] for unit in units if unit.id in self.pinned_wave]:
            return (pinned[0],)
        places = [place.id for place in self.open if all(self.admits(place, unit) for unit in units)]
        places.sort(key=lambda place: (place not in self.first, place in self.untimed))
        if self.craft_waves and not all(map(self.can_cross, units)):
            # With nowhere else to go, as much of the unit is loaded as can be.
            places = [place for place in places if place not in self.craft_waves] or places
        return tuple(places)

    def _usual(self, units: Sequence[Unit], places: tuple[str, ...]) -> tuple[str, ...]:
        for unit in units:
            squads_wave = self.pinned_wave.get(unit.attached_to or "")
            if squads_wave in self.held_back and squads_wave in places:
                return (squads_wave,)
            if (chosen := self._chosen_zones.get(unit.id)) in places:
                return (chosen,)
        is_garrison = all(unit.is_made_of(*GARRISON_KINDS) for unit in units)
        usual = tuple(
            place
            for place in places
            if place not in self.held_back
            and (is_garrison or not is_fortified(self.scenario.place_by_id[place]))
        )
        return usual or places

    @cached_property
    def _chosen_zones(self) -> Mapping[str, str]:
        """The zone of each unit id that the player has put where only some may go, and no limit binds."""
        limits = self.scenario.limits_of(self.role)
        bound = {place for limit in limits if limit.fill or not limit.advice for place in limit.places}
        zones = {zone.id for zone in self.scenario.zones if zone.who} - bound - set(self.first)
        return {
            line.unit: line.zone
            for line in self.side.deployment
            if line.zone in zones and line.half is None and not line.fortification
        }

    def size(self, measure: Measure, units: Iterable[Unit]) -> int:
        if measure == Measure.POINTS:
            return int(sum(unit.points for unit in units) * self.scale)
        return sum(len(unit.models) if measure == Measure.MODELS else 1 for unit in units)

    @cached_property
    def rules(self) -> list[Rule]:
        """A limit on the whole army is not among them, because no choice of places changes it."""
        empty = gauges(self.setup, self.role, placed=())
        return [rule for gauge in empty if gauge.limit.places for rule in self._rules(gauge)]

    def _rules(self, gauge: Gauge) -> Iterable[Rule]:
        limit = gauge.limit
        counted = {b: [u for u in b.units if admits(limit.who, u, self.side.cards)] for b in self.blocks}
        points = {block: self.size(Measure.POINTS, units) for block, units in counted.items()}
        for reading in gauge.counted:
            scale = self.scale if reading.measure is Measure.POINTS else 1
            yield Rule(
                limit,
                reading,
                {
                    block: size
                    for block, units in counted.items()
                    if (size := self.size(reading.measure, units))
                },
                points,
                None if reading.least is None else ceil(reading.least * scale),
                None if reading.most is None else floor(reading.most * scale),
            )

    @cached_property
    def fills(self) -> list[Rule]:
        """The rule by which each `fill` limit is filled: the first measure of its upper bound."""
        first: dict[str, Rule] = {}
        for rule in self.rules:
            known = first.get(rule.limit.id)
            if rule.limit.fill and (not known or (known.most is None and rule.most is not None)):
                first[rule.limit.id] = rule
        return list(first.values())

    @cached_property
    def attachments(self) -> list[tuple[Block, Block]]:
        """Each attached character's block, with that of his squad."""
        block_of = {unit.id: block for block in self.blocks for unit in block.units}
        return [
            (block, squad)
            for block in self.blocks
            for unit in block.units
            if (squad := block_of.get(unit.attached_to or "")) and squad is not block
        ]


def is_fortified(place: Zone | Wave) -> bool:
    return isinstance(place, Zone) and place.fortified
