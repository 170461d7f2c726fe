"""The fewest craft for the units of one wave."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from beachhead.army import Kind, Model, Unit
from beachhead.planning.contingents import Cargo, Contingent
from beachhead.planning.search.loads import PLACES_TAKEN, Capacity, Load, cut, fits
from beachhead.planning.search.seats import Party, loads_of, party_load, seat
from beachhead.planning.search.sharing import Loads, counted_loads, fewest_hulls, lower_bound
from beachhead.setup.fleet import Fleet, Group

_MOST_ATTACHMENT_TRIALS = 64
_PLACES_SEARCHED = (5, 6)
"""With fewer places a weapon's crew may not fit, and with more `cut` may use a craft too many."""
_DECK_PLACES = 2
_DECK_TAKEN = {Kind.BIKE: 1, Kind.DREADNOUGHT: 2, Kind.TANK: 2, Kind.MONSTER: 2}


class SimpleFleet(NamedTuple):
    """One type for those on foot, and one with a deck for the rest and a spare place for a trooper."""

    capacity: Capacity
    foot_type: str
    deck_type: str


@lru_cache(maxsize=16)
def simple_fleet(fleet: Fleet) -> SimpleFleet | None:
    """None for a fleet that the search cannot load."""
    shapes = [
        [
            (hold.places, hold.spare, {k: n for k in Kind if (n := fleet.places_in(hold, k))})
            for hold in sorted(craft_type.holds, key=lambda hold: -hold.places)
        ]
        for craft_type in fleet.types
    ]
    deck = [(_DECK_PLACES, False, _DECK_TAKEN), (1, True, {Kind.TROOPER: 1})]
    if len(shapes) != 2 or deck not in shapes:
        return None
    on_deck = shapes.index(deck)
    for capacity in (Capacity(places, single) for places in _PLACES_SEARCHED for single in (False, True)):
        taken = {k: n for k, n in PLACES_TAKEN.items() if not (capacity.single and k is Kind.CHARACTER)}
        on_foot = [(capacity.places, False, taken), (1, False, {Kind.CHARACTER: 1})]
        if shapes[1 - on_deck] == on_foot and fleet.ranks[on_deck] <= fleet.ranks[1 - on_deck]:
            return SimpleFleet(capacity, fleet.types[1 - on_deck].id, fleet.types[on_deck].id)
    return None


@dataclass(frozen=True, eq=False)
class Passengers:
    """A contingent, sorted into those on foot and those who go on deck."""

    unit: Unit
    groups: tuple[Group, ...]
    deck: tuple[Model, ...]

    @cached_property
    def load(self) -> Load:
        return party_load(self.groups)

    @cached_property
    def may_go_on_foot(self) -> bool:
        return len(self.unit.models) == 1 and self.load == Load(troopers=1) and not self.deck


def passengers_of(contingent: Contingent) -> Passengers:
    on_foot = tuple(group for group in contingent.groups if group[0].kind in PLACES_TAKEN)
    deck = tuple(group[0] for group in contingent.groups if group[0].kind in _DECK_TAKEN)
    return Passengers(contingent.unit, on_foot, deck)


def craft_needed(
    contingents: Sequence[Passengers], capacity: Capacity, *, bound_only: bool = False
) -> tuple[int, int]:
    """The numbers of craft with a deck and without. With `bound_only` the second is a quick lower bound."""
    loads = _loads(contingents, _foot_passengers(contingents))
    hulls = lower_bound(loads, capacity) if bound_only else _hulls(loads, capacity)
    return _deck_craft(contingents), hulls


def pack(units: Sequence[Contingent], fleet: SimpleFleet, *, roughly: bool = False) -> list[Cargo]:
    contingents, capacity = [passengers_of(each) for each in units], fleet.capacity
    foot_passengers = _foot_passengers(contingents)
    hulls = _hulls(_loads(contingents, foot_passengers), capacity)
    # Keep only the foot places that save a craft.
    foot_passengers = next(
        foot_passengers[:amount]
        for amount in range(len(foot_passengers) + 1)
        if lower_bound(loads := _loads(contingents, foot_passengers[:amount]), capacity) <= hulls
        and _hulls(loads, capacity) <= hulls
    )
    decks = _decks(contingents)
    for deck, passenger in zip(decks, foot_passengers, strict=False):
        deck += passenger.groups[0]
    on_foot = set(foot_passengers)
    parties = _with_attached(
        [each for each in contingents if each.groups and each not in on_foot], hulls, capacity
    )
    return [
        *(
            (fleet.foot_type, tuple(m for group in hull for m in group))
            for hull in seat(parties, capacity, roughly=roughly)
        ),
        *((fleet.deck_type, tuple(deck)) for deck in decks),
    ]


def _hulls(loads: Loads, capacity: Capacity) -> int:
    return int(fewest_hulls(loads, capacity).cost.hulls)


def _deck_craft(contingents: Iterable[Passengers]) -> int:
    return ceil(sum(_DECK_TAKEN[model.kind] for each in contingents for model in each.deck) / _DECK_PLACES)


def _foot_passengers(contingents: Sequence[Passengers]) -> list[Passengers]:
    """As many lone troopers as there are foot places, preferring those in no attachment."""
    attached = [each.unit for each in contingents if each.unit.attached_to]
    in_company = {unit_id for unit in attached for unit_id in (unit.id, unit.attached_to)}
    lone = [each for each in contingents if each.may_go_on_foot]
    return sorted(lone, key=lambda each: each.unit.id in in_company)[: _deck_craft(contingents)]


def _loads(contingents: Iterable[Passengers], foot_passengers: Sequence[Passengers]) -> Loads:
    on_foot = set(foot_passengers)
    return counted_loads(each.load for each in contingents if each.groups and each not in on_foot)


def _decks(contingents: Sequence[Passengers]) -> list[list[Model]]:
    """The load of each deck, those that already hold two units first."""
    decks: list[list[Model]] = []
    odd_bikes: dict[str, Model] = {}
    for contingent in contingents:
        bikes = [model for model in contingent.deck if model.kind is Kind.BIKE]
        decks += [[model] for model in contingent.deck if model.kind is not Kind.BIKE]
        if len(bikes) % 2:
            odd_bikes[contingent.unit.id] = bikes.pop()
        decks += _pairs(bikes)
    shared = []
    for unit in (each.unit for each in contingents):
        if unit.id in odd_bikes and unit.attached_to in odd_bikes and unit.attached_to != unit.id:
            shared.append([odd_bikes.pop(unit.attached_to), odd_bikes.pop(unit.id)])
    return sorted(shared + _pairs(list(odd_bikes.values())), key=len, reverse=True) + decks


def _pairs(bikes: list[Model]) -> list[list[Model]]:
    return [bikes[at : at + 2] for at in range(0, len(bikes), 2)]


def _with_attached(contingents: Sequence[Passengers], hulls: int, capacity: Capacity) -> list[Party]:
    """The parties to seat, with as many attached characters joined to their squads as cost no craft."""
    squads = {each.unit.id for each in contingents if not each.unit.attached_to}
    attached = [
        each for each in contingents if each.unit.attached_to in squads and fits(*each.load.size, capacity)
    ]

    def parties(joining: Iterable[Passengers]) -> list[Party] | None:
        joined = {each.unit.id: list(each.groups) for each in contingents}
        for character in joining:
            squad = joined[character.unit.attached_to or ""]
            before = len(cut(party_load(squad), capacity))
            squad.append(tuple(model for group in joined.pop(character.unit.id) for model in group))
            if len(cut(party_load(squad), capacity)) > before:
                return None
        made: list[Party] = list(joined.values())
        return made if _hulls(loads_of(made), capacity) <= hulls else None

    if 2 ** len(attached) <= _MOST_ATTACHMENT_TRIALS:
        trials = (some for size in range(len(attached), 0, -1) for some in combinations(attached, size))
        return next(filter(None, map(parties, trials)), [each.groups for each in contingents])
    joining = attached if parties(attached) else []
    for character in attached if not joining else ():
        if parties([*joining, character]):
            joining.append(character)
    return parties(joining) or [each.groups for each in contingents]
