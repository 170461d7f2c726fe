"""The fewest craft for the units of one wave."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import ceil

from beachhead.army import Kind, Model, Unit
from beachhead.planning.boats import Party, loads_of, party_load, seat
from beachhead.planning.sharing import Loads, counted_loads, fewest_boats, lower_bound
from beachhead.setup.boatloads import Group, Load, cut, fits_a_boat, groups_of
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.landing_only import DECK_KINDS, DECK_PLACES, places_taken
from beachhead.setup.seating import crews_among
from beachhead.setup.values import Attacker
from beachhead.setup.version_1 import CraftType

Cargo = tuple[CraftType, tuple[Model, ...]]

_MOST_ATTACHMENT_TRIALS = 64


@dataclass(frozen=True, eq=False)
class Contingent:
    """The models of one unit that still need craft."""

    unit: Unit
    groups: tuple[Group, ...]
    deck: tuple[Model, ...]

    @cached_property
    def load(self) -> Load:
        return party_load(self.groups)

    @property
    def may_go_on_foot(self) -> bool:
        return len(self.unit.models) == 1 and self.load == Load(troopers=1) and not self.deck


def contingents_of(attacker: Attacker, models: Sequence[Model]) -> list[Contingent]:
    """Sort the models by unit. A crewman goes with his weapon's unit, even if it is not his own."""
    army = attacker.army
    weapon_of = {man.id: weapon for weapon, crew in crews_among(models).items() for man in crew}
    by_unit: dict[str, list[Model]] = {}
    for model in models:
        by_unit.setdefault(army.unit_of[weapon_of.get(model.id, model.id)].id, []).append(model)
    made = []
    for unit_id, its_models in by_unit.items():
        unit = army.unit_by_id[unit_id]
        present = {model.id for model in its_models}
        halves = [tuple(m for m in half.models if m.id in present) for half in halves_of(attacker, unit)]
        # Ten troopers who also serve a weapon cannot keep both their halves and the weapon's crew whole.
        if any(model.id in weapon_of for half in halves for model in half):
            halves = []
        halved = {model.id for half in halves for model in half}
        groups = (
            *filter(None, halves),
            *groups_of([model for model in its_models if model.id not in halved]),
        )
        made.append(
            Contingent(unit, groups, tuple(model for model in its_models if model.kind in DECK_KINDS))
        )
    return made


def craft_needed(
    contingents: Sequence[Contingent], one_character: bool, *, bound_only: bool = False
) -> tuple[int, int]:
    """The numbers of transports and boats. With `bound_only` the boats are a quick lower bound."""
    loads = _loads(contingents, _foot_passengers(contingents))
    boats = lower_bound(loads, one_character) if bound_only else _boats(loads, one_character)
    return _transports(contingents), boats


def pack(contingents: Sequence[Contingent], one_character: bool) -> list[Cargo]:
    foot_passengers = _foot_passengers(contingents)
    boats = _boats(_loads(contingents, foot_passengers), one_character)
    # Keep only the foot places that save a boat.
    foot_passengers = next(
        foot_passengers[:amount]
        for amount in range(len(foot_passengers) + 1)
        if lower_bound(loads := _loads(contingents, foot_passengers[:amount]), one_character) <= boats
        and _boats(loads, one_character) <= boats
    )
    decks = _decks(contingents)
    for deck, passenger in zip(decks, foot_passengers, strict=False):
        deck += passenger.groups[0]
    parties = _with_attached(
        [each for each in contingents if each.groups and each not in foot_passengers], boats, one_character
    )
    return [
        *(
            (CraftType.BOAT, tuple(m for group in boat for m in group))
            for boat in seat(parties, one_character)
        ),
        *((CraftType.TRANSPORT, tuple(deck)) for deck in decks),
    ]


def _boats(loads: Loads, one_character: bool) -> int:
    return int(fewest_boats(loads, one_character).cost.boats)


def _transports(contingents: Iterable[Contingent]) -> int:
    return ceil(sum(places_taken(model) for each in contingents for model in each.deck) / DECK_PLACES)


def _foot_passengers(contingents: Sequence[Contingent]) -> list[Contingent]:
    """As many lone troopers as there are foot places, preferring those in no attachment."""
    attached = [each.unit for each in contingents if each.unit.attached_to]
    in_company = {unit_id for unit in attached for unit_id in (unit.id, unit.attached_to)}
    lone = [each for each in contingents if each.may_go_on_foot]
    return sorted(lone, key=lambda each: each.unit.id in in_company)[: _transports(contingents)]


def _loads(contingents: Iterable[Contingent], foot_passengers: Sequence[Contingent]) -> Loads:
    on_foot = set(foot_passengers)
    return counted_loads(each.load for each in contingents if each.groups and each not in on_foot)


def _decks(contingents: Sequence[Contingent]) -> list[list[Model]]:
    """Each transport's deck load, those that already hold two units first."""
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


def _with_attached(contingents: Sequence[Contingent], boats: int, one_character: bool) -> list[Party]:
    """The parties to seat, with as many attached characters joined to their squads as cost no boat."""
    squads = {each.unit.id for each in contingents if not each.unit.attached_to}
    attached = [
        each
        for each in contingents
        if each.unit.attached_to in squads and fits_a_boat(*each.load.size, one_character)
    ]

    def parties(joining: Iterable[Contingent]) -> list[Party] | None:
        joined = {each.unit.id: list(each.groups) for each in contingents}
        for character in joining:
            squad = joined[character.unit.attached_to or ""]
            before = len(cut(party_load(squad), one_character))
            squad.append(tuple(model for group in joined.pop(character.unit.id) for model in group))
            if len(cut(party_load(squad), one_character)) > before:
                return None
        made: list[Party] = list(joined.values())
        return made if _boats(loads_of(made), one_character) <= boats else None

    if 2 ** len(attached) <= _MOST_ATTACHMENT_TRIALS:
        trials = (some for size in range(len(attached), 0, -1) for some in combinations(attached, size))
        return next(filter(None, map(parties, trials)), [each.groups for each in contingents])
    joining = attached if parties(attached) else []
    for character in attached if not joining else ():
        if parties([*joining, character]):
            joining.append(character)
    return parties(joining) or [each.groups for each in contingents]
