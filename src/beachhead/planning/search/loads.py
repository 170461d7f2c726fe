"""A squad reduced to the room that it takes, and the fewest craft that it needs on its own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from beachhead.army import Kind
from beachhead.setup.fleet import Group

PLACES_TAKEN = {Kind.TROOPER: 1, Kind.CHARACTER: 1, Kind.SUPPORT_WEAPON: 2}


class Capacity(NamedTuple):
    """A craft's places, besides its one berth."""

    places: int
    single: bool
    """Whether it takes only one character."""


class Size(NamedTuple):
    places: int
    characters: int


ONE_TROOPER, ONE_CHARACTER = Size(1, 0), Size(0, 1)
_ALONE = {Kind.TROOPER: ONE_TROOPER, Kind.CHARACTER: ONE_CHARACTER}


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


def fits(places: int, characters: int, capacity: Capacity) -> bool:
    if characters <= 1:
        return places <= capacity.places
    return not capacity.single and places + characters - 1 <= capacity.places


def size_of(group: Group) -> Size:
    if len(group) == 1 and group[0].kind in _ALONE:
        return _ALONE[group[0].kind]
    berth = any(model.kind is Kind.CHARACTER for model in group)
    return Size(sum(PLACES_TAKEN[model.kind] for model in group) - berth, int(berth))


def load_of(sizes: Iterable[Size]) -> Load:
    sizes = list(sizes)
    teams = sorted((size for size in sizes if size not in (ONE_TROOPER, ONE_CHARACTER)), reverse=True)
    return Load(sizes.count(ONE_TROOPER), sizes.count(ONE_CHARACTER), tuple(teams))


@lru_cache(maxsize=4096)
def cut(load: Load, capacity: Capacity) -> tuple[Load, ...]:
    """The load in the fewest craft, fullest first, so that the spare room is gathered in the last."""
    led_teams = sum(team.characters for team in load.teams)
    # Two weapons crewed by characters can share a craft, but then a berth elsewhere goes unused.
    ways = [_fill(load, capacity, leaders_apart=True)]
    if led_teams > 1 and not capacity.single:
        ways.append(_fill(load, capacity, leaders_apart=False))
    return min(ways, key=len)


@dataclass
class _Hull:
    capacity: Capacity
    places: int = 0
    aboard_characters: int = 0
    sizes: list[Size] = field(default_factory=list)

    @property
    def room(self) -> int:
        return self.capacity.places - self.places - max(self.aboard_characters - 1, 0)

    def add(self, size: Size) -> None:
        self.places += size.places
        self.aboard_characters += size.characters
        self.sizes.append(size)

    def takes(self, size: Size, capacity: Capacity) -> bool:
        return fits(self.places + size.places, self.aboard_characters + size.characters, capacity)


def _fill(load: Load, capacity: Capacity, *, leaders_apart: bool) -> tuple[Load, ...]:
    hulls: list[_Hull] = []
    roomy: list[_Hull] = []
    for team in load.teams:
        hull = next(
            (hull for hull in roomy if hull.takes(team, Capacity(capacity.places, leaders_apart))), None
        )
        if hull is None:
            hulls.append(hull := _Hull(capacity))
            roomy.append(hull)
        hull.add(team)
        if hull.room < 2:
            roomy = [other for other in roomy if other is not hull]
    room, berths = sum(hull.room for hull in hulls), sum(not hull.aboard_characters for hull in hulls)
    while True:
        unberthed = max(load.characters - berths, 0)
        if load.troopers + unberthed <= room and not (capacity.single and unberthed):
            break
        hulls.append(_Hull(capacity))
        room, berths = room + capacity.places, berths + 1
    hulls.sort(key=lambda hull: hull.room)
    characters = load.characters
    for hull in hulls:
        if characters and not hull.aboard_characters:
            hull.add(ONE_CHARACTER)
            characters -= 1
    loose = [ONE_TROOPER] * load.troopers + [ONE_CHARACTER] * characters
    for hull in hulls:
        while loose and hull.room:
            hull.add(loose.pop())
    return tuple(load_of(hull.sizes) for hull in hulls)
