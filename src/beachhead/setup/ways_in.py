"""How each attacking model comes on, worked out once for the checks, the window and the pack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from beachhead.army import Kind, Model, Unit, UnitTrait
from beachhead.setup.combat_squads import Squad, squads_of
from beachhead.setup.seating import RIDER_KINDS, VEHICLE_KINDS, takes
from beachhead.setup.values import Arrival, Attacker, Craft
from beachhead.setup.version_1 import Wave

Way = Craft | Model | Arrival
"""A craft, the vehicle in which a model rides, or its unit's arrival."""


def may_infiltrate(unit: Unit) -> bool:
    return UnitTrait.INFILTRATOR in unit.traits


def may_be_reserve(unit: Unit) -> bool:
    return UnitTrait.IMPERIAL_GUARD in unit.traits


def is_skimmers(unit: Unit) -> bool:
    return unit.is_made_of(Kind.SKIMMER)


@dataclass(frozen=True)
class WaysIn:
    attacker: Attacker

    @cached_property
    def riders(self) -> Mapping[str, list[Model]]:
        """Who is in each vehicle id that has passengers."""
        riders: dict[str, list[Model]] = defaultdict(list)
        for riding in self.attacker.riding:
            for model_id in riding.models:
                riders[riding.vehicle].append(self.attacker.army.model_by_id[model_id])
        return dict(riders)

    @cached_property
    def of(self) -> Mapping[str, list[Way]]:
        """Every way in that the plan gives each model id: one in a legal plan, or none for an escort."""
        army = self.attacker.army
        ways: dict[str, list[Way]] = {model_id: [] for model_id in army.model_by_id}
        for craft in self.attacker.craft:
            for model_id in craft.models:
                ways[model_id].append(craft)
        for vehicle_id, riders in self.riders.items():
            for rider in riders:
                ways[rider.id].append(army.model_by_id[vehicle_id])
        for arrival in self.attacker.arrivals:
            unit = army.unit_by_id[arrival.unit]
            for model in unit.models:
                if _brings_on(arrival, unit, model, is_seated=bool(ways[model.id])):
                    ways[model.id].append(arrival)
        return ways

    def aboard(self, craft: Craft) -> list[Model]:
        return [self.attacker.army.model_by_id[model_id] for model_id in dict.fromkeys(craft.models)]

    def is_escort(self, model: Model) -> bool:
        """A skimmer in a unit of other models, which comes on in their wave."""
        return model.kind is Kind.SKIMMER and not is_skimmers(self.attacker.army.unit_of[model.id])

    def left_behind(self, unit: Unit) -> list[Model]:
        return [model for model in unit.models if not self.of[model.id] and not self.is_escort(model)]

    def sound_way(self, model: Model) -> Way | None:
        """The model's way in, or None unless it has exactly one and that one takes its kind."""
        match self.of[model.id]:
            case [Craft() as craft]:
                return craft if takes(craft.type, model) else None
            case [Model() as vehicle]:
                return vehicle if vehicle.kind in VEHICLE_KINDS and model.kind in RIDER_KINDS else None
            case [Arrival() as arrival]:
                return arrival
        return None

    def craft_of(self, models: Iterable[Model]) -> list[Craft]:
        ways = map(self.sound_way, models)
        return list({way.id: way for way in ways if isinstance(way, Craft)}.values())

    def wave_of(self, model: Model) -> str | None:
        """None for a model that has no sound way in."""
        way = self.sound_way(model)
        if isinstance(way, Model):
            return self.wave_of(way)
        if way is not None:
            return way.wave
        if self.of[model.id] or not self.is_escort(model):
            return None
        return self._escorted_wave(self.attacker.army.unit_of[model.id])

    def _escorted_wave(self, unit: Unit) -> str | None:
        ways = [way for way in map(self.sound_way, unit.models) if way is not None]
        carriers = [self.sound_way(way) if isinstance(way, Model) else way for way in ways]
        waves = (way.wave for way in carriers if isinstance(way, Craft | Arrival))
        # A unit that rides wholly in its own skimmer has no wave in the plan, so it comes on with the first.
        return next(waves, Wave.FIRST if ways else None)


def squadrons_of(ways: WaysIn, unit: Unit) -> Iterator[tuple[Squad, list[Craft]]]:
    """Each squad of the unit that is divided among several craft, with those craft."""
    with_halves: set[str] = set()
    for squad in squads_of(ways.attacker, unit):
        craft = ways.craft_of(squad.models)
        if squad.half:
            with_halves.update(each.id for each in craft)
        else:
            # A character in a combat squad's berth goes with that squad.
            craft = [each for each in craft if each.id not in with_halves]
        if len(craft) > 1:
            yield squad, craft


def _brings_on(arrival: Arrival, unit: Unit, model: Model, *, is_seated: bool) -> bool:
    if arrival.wave == Wave.INFILTRATE:
        # A seated unit that may not infiltrate is reported for infiltrating, not for having two ways in.
        return may_infiltrate(unit) or not is_seated
    # An arrival brings on only skimmers. For seated troops it counts as a second way in, which is an error.
    return model.kind is Kind.SKIMMER or (is_seated and not unit.of_kind(Kind.SKIMMER))
