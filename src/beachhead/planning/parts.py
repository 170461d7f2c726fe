"""The ways in which a load can be divided without needing another boat."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from beachhead.setup.boatloads import Load, Size, cut, fits_a_boat
from beachhead.setup.landing_only import BOAT_PLACES

# A load of more boats than this has the others fixed before the search, which keeps the search small.
_MOST_FLEXIBLE_BOATS = 6


class Division(NamedTuple):
    part: Load
    """What goes in one boat."""
    rest: tuple[Load, ...]
    """The remainder, in one boat fewer."""
    unevenness: int
    """How much further from even parts this choice leaves the load."""


def minus(load: Load, part: Load) -> Load:
    teams = sorted((Counter(load.teams) - Counter(part.teams)).elements(), reverse=True)
    return Load(load.troopers - part.troopers, load.characters - part.characters, tuple(teams))


@lru_cache(maxsize=4096)
def independent_loads(load: Load, one_character: bool, flexible: bool) -> tuple[Load, ...]:
    """Split a load into the boats that are full in any plan, and one load that can still be divided.

    Three spare places can be shared out among three boats at most, so any further boats are full.
    """
    boats = cut(load, one_character)
    spare = sum(BOAT_PLACES - boat.size.places - max(boat.size.characters - 1, 0) for boat in boats)
    if not flexible or (not spare and load.size.characters <= 1):
        return boats
    whole = [boat for boat in boats if boat.teams == (Size(BOAT_PLACES, 0),)]
    plain = [boat for boat in boats if boat.troopers == BOAT_PLACES]
    kept = [boat for boat in boats if boat not in whole and boat not in plain]
    kept = [*plain[::-1][: max(min(spare, BOAT_PLACES - 1) - 1, 0)], *kept][-_MOST_FLEXIBLE_BOATS:]
    if len(kept) < 2:
        return boats
    teams = tuple(sorted((team for boat in kept for team in boat.teams), reverse=True))
    choice = Load(sum(boat.troopers for boat in kept), sum(boat.characters for boat in kept), teams)
    return (*(Counter(boats) - Counter(kept)).elements(), choice)


def shape(load: Load, one_character: bool) -> Load:
    """The same value for all one-boat loads of one size, which the search need not tell apart."""
    return Load(*load.size) if len(cut(load, one_character)) == 1 else load


@lru_cache(maxsize=4096)
def divisions(load: Load, one_character: bool) -> tuple[Division, ...]:
    """Every way to take one boat's part from the load without needing more boats, smallest part first."""
    boats = len(cut(load, one_character))
    if boats == 1:
        return (Division(load, (), 0),)
    found = []
    for part in _boatfuls(load, one_character):
        rest = minus(load, part)
        if len(cut(rest, one_character)) == boats - 1:
            unevenness = _squares(part.size, 1) + _squares(rest.size, boats - 1) - _squares(load.size, boats)
            shapes = tuple(
                shape(each, one_character) for each in independent_loads(rest, one_character, True)
            )
            found.append(Division(part, shapes, unevenness))
    return tuple(sorted(found, key=lambda division: (sum(division.part.size), division.part)))


def _boatfuls(load: Load, one_character: bool) -> Iterator[Load]:
    team_sets = {(), *((team,) for team in load.teams)}
    team_sets.update((one, other) for at, one in enumerate(load.teams) for other in load.teams[at + 1 :])
    troopers = range(min(load.troopers, BOAT_PLACES) + 1)
    characters = range(min(load.characters, BOAT_PLACES + 1) + 1)
    for numbers in product(troopers, characters, sorted(team_sets)):
        part = Load(*numbers)
        if any(part.size) and fits_a_boat(*part.size, one_character):
            yield part


def _squares(size: Size, boats: int) -> int:
    """The sum of the squares of the most even parts, which any less even division exceeds."""
    total = 0
    for amount in size:
        each, extra = divmod(amount, boats)
        total += extra * (each + 1) ** 2 + (boats - extra) * each**2
    return total
