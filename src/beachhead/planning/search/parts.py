"""The ways in which a load can be divided without needing another craft."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from beachhead.planning.search.loads import Capacity, Load, Size, cut, fits

# A load of more craft than this has the others fixed before the search, which keeps the search small.
_MOST_FLEXIBLE_HULLS = 6


class Division(NamedTuple):
    part: Load
    """What goes in one craft."""
    rest: tuple[Load, ...]
    """The remainder, in one craft fewer."""
    unevenness: int
    """How much further from even parts this choice leaves the load."""


def minus(load: Load, part: Load) -> Load:
    teams = sorted((Counter(load.teams) - Counter(part.teams)).elements(), reverse=True)
    return Load(load.troopers - part.troopers, load.characters - part.characters, tuple(teams))


@lru_cache(maxsize=4096)
def independent_loads(load: Load, capacity: Capacity, flexible: bool) -> tuple[Load, ...]:
    """Split a load into the craft that are full in any plan, and one load that can still be divided.

    Three spare places can be shared out among three craft at most, so any further craft are full.
    """
    hulls = cut(load, capacity)
    spare = sum(capacity.places - hull.size.places - max(hull.size.characters - 1, 0) for hull in hulls)
    if not flexible or (not spare and load.size.characters <= 1):
        return hulls
    whole = [hull for hull in hulls if hull.teams == (Size(capacity.places, 0),)]
    plain = [hull for hull in hulls if hull.troopers == capacity.places]
    kept = [hull for hull in hulls if hull not in whole and hull not in plain]
    kept = [*plain[::-1][: max(min(spare, capacity.places - 1) - 1, 0)], *kept][-_MOST_FLEXIBLE_HULLS:]
    if len(kept) < 2:
        return hulls
    teams = tuple(sorted((team for hull in kept for team in hull.teams), reverse=True))
    choice = Load(sum(hull.troopers for hull in kept), sum(hull.characters for hull in kept), teams)
    return (*(Counter(hulls) - Counter(kept)).elements(), choice)


def shape(load: Load, capacity: Capacity) -> Load:
    """The same value for all one-craft loads of one size, which the search need not tell apart."""
    return Load(*load.size) if len(cut(load, capacity)) == 1 else load


@lru_cache(maxsize=4096)
def divisions(load: Load, capacity: Capacity) -> tuple[Division, ...]:
    """Every way to take one craft's part from the load without needing more craft, smallest part first."""
    hulls = len(cut(load, capacity))
    if hulls == 1:
        return (Division(load, (), 0),)
    found = []
    for part in _possible_parts(load, capacity):
        rest = minus(load, part)
        if len(cut(rest, capacity)) == hulls - 1:
            unevenness = _squares(part.size, 1) + _squares(rest.size, hulls - 1) - _squares(load.size, hulls)
            shapes = tuple(shape(each, capacity) for each in independent_loads(rest, capacity, True))
            found.append(Division(part, shapes, unevenness))
    return tuple(sorted(found, key=lambda division: (sum(division.part.size), division.part)))


def _possible_parts(load: Load, capacity: Capacity) -> Iterator[Load]:
    team_sets = {some for size in range(capacity.places // 2 + 1) for some in combinations(load.teams, size)}
    troopers = range(min(load.troopers, capacity.places) + 1)
    characters = range(min(load.characters, capacity.places + 1) + 1)
    for numbers in product(troopers, characters, sorted(team_sets)):
        part = Load(*numbers)
        if any(part.size) and fits(*part.size, capacity):
            yield part


def _squares(size: Size, hulls: int) -> int:
    """The sum of the squares of the most even parts, which any less even division exceeds."""
    total = 0
    for amount in size:
        each, extra = divmod(amount, hulls)
        total += extra * (each + 1) ** 2 + (hulls - extra) * each**2
    return total
