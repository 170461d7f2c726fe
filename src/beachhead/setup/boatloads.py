"""A squad reduced to the room that it takes, and the fewest craft that it needs on its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from beachhead.army import Kind, Model
from beachhead.setup.landing_only import BOAT_KINDS, BOAT_PLACES, DECK_KINDS, DECK_PLACES, places_taken
from beachhead.setup.seating import CREW_WITH_THEIR_WEAPON, crews_among
from beachhead.setup.values import Options

Group = tuple[Model, ...]
"""Models that must share a boat: a weapon and its crew, a combat squad, or one model alone."""


class Size(NamedTuple):
    places: int
    characters: int


ONE_TROOPER, ONE_CHARACTER = Size(1, 0), Size(0, 1)


class Load(NamedTuple):
    """Loose troopers and characters, and the sizes of the groups of several, largest first."""

    troopers: int = 0
    characters: int = 0
    teams: tuple[Size, ...] = ()

    @property
    def size(self) -> Size:
        return Size(
            self.troopers + sum(team.places for team in self.teams),
            self.characters + sum(team.characters for team in self.teams),
        )


def fits_a_boat(places: int, characters: int, one_character: bool) -> bool:
    if characters <= 1:
        return places <= BOAT_PLACES
    return not one_character and places + characters - 1 <= BOAT_PLACES


def groups_of(models: Sequence[Model]) -> list[Group]:
    """Those of the models who go by boat, each weapon tied to the crew who must be with it."""
    teams = {gun: crew[:CREW_WITH_THEIR_WEAPON] for gun, crew in crews_among(models).items()}
    tied = {model.id for crew in teams.values() for model in crew}
    return [
        (model, *teams.get(model.id, ()))
        for model in models
        if model.kind in BOAT_KINDS and model.id not in tied
    ]


def size_of(group: Group) -> Size:
    berth = any(model.kind is Kind.CHARACTER for model in group)
    return Size(sum(map(places_taken, group)) - berth, int(berth))


def load_of(sizes: Iterable[Size]) -> Load:
    sizes = list(sizes)
    teams = sorted((size for size in sizes if size not in (ONE_TROOPER, ONE_CHARACTER)), reverse=True)
    return Load(sizes.count(ONE_TROOPER), sizes.count(ONE_CHARACTER), tuple(teams))


@lru_cache(maxsize=4096)
def cut(load: Load, one_character: bool) -> tuple[Load, ...]:
    """The load in the fewest boats, fullest first, so that the spare room is gathered in the last."""
    led_teams = sum(team.characters for team in load.teams)
    # Two weapons crewed by characters can share a boat, but then a berth elsewhere goes unused.
    ways = [_fill(load, one_character, leaders_apart=True)]
    if led_teams > 1 and not one_character:
        ways.append(_fill(load, one_character, leaders_apart=False))
    return min(ways, key=len)


@dataclass
class _Boat:
    places: int = 0
    aboard_characters: int = 0
    sizes: list[Size] = field(default_factory=list)

    @property
    def room(self) -> int:
        return BOAT_PLACES - self.places - max(self.aboard_characters - 1, 0)

    def add(self, size: Size) -> None:
        self.places += size.places
        self.aboard_characters += size.characters
        self.sizes.append(size)

    def takes(self, size: Size, one_character: bool) -> bool:
        return fits_a_boat(self.places + size.places, self.aboard_characters + size.characters, one_character)


def _fill(load: Load, one_character: bool, *, leaders_apart: bool) -> tuple[Load, ...]:
    boats: list[_Boat] = []
    roomy: list[_Boat] = []
    for team in load.teams:
        boat = next((boat for boat in roomy if boat.takes(team, leaders_apart)), None)
        if boat is None:
            boats.append(boat := _Boat())
            roomy.append(boat)
        boat.add(team)
        if boat.room < 2:
            roomy = [other for other in roomy if other is not boat]
    room, berths = sum(boat.room for boat in boats), sum(not boat.aboard_characters for boat in boats)
    while True:
        unberthed = max(load.characters - berths, 0)
        if load.troopers + unberthed <= room and not (one_character and unberthed):
            break
        boats.append(_Boat())
        room, berths = room + BOAT_PLACES, berths + 1
    boats.sort(key=lambda boat: boat.room)
    characters = load.characters
    for boat in boats:
        if characters and not boat.aboard_characters:
            boat.add(ONE_CHARACTER)
            characters -= 1
    loose = [ONE_TROOPER] * load.troopers + [ONE_CHARACTER] * characters
    for boat in boats:
        while loose and boat.room:
            boat.add(loose.pop())
    return tuple(load_of(boat.sizes) for boat in boats)


def fewest_transports(models: Iterable[Model]) -> int:
    return ceil(sum(places_taken(model) for model in models if model.kind in DECK_KINDS) / DECK_PLACES)


def fewest_craft(models: Sequence[Model], options: Options) -> int:
    """What these models need on their own, using berths but no foot places."""
    load = load_of(map(size_of, groups_of(models)))
    return len(cut(load, options.one_character_per_boat)) + fewest_transports(models)
