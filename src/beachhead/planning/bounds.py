"""Lower bounds on the boats that some loads need, and on how many of those boats they must share."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from beachhead.planning.parts import divisions
from beachhead.setup.boatloads import Load, cut
from beachhead.setup.landing_only import BOAT_PLACES


class Tally(NamedTuple):
    """What the bounds need to know. The tally of several loads is the sum of theirs."""

    own_boats: int = 0
    """Boats needed with no sharing."""
    seats: int = 0
    characters: int = 0
    berths: int = 0
    """Berths that can be filled."""
    over_half: int = 0
    """Parts of more than half a boat, no two of which can share."""
    halves: int = 0
    """Half boats, counting a part of two or three places as one and a larger part as two."""
    ones: int = 0
    """This and the next four count the parts that could take as few as one seat, two seats, and so on."""
    twos: int = 0
    threes: int = 0
    fours: int = 0
    fives: int = 0


def total(tallies: Iterable[tuple[int, ...]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


@lru_cache(maxsize=4096)
def tally(load: Load, one_character: bool) -> Tally:
    boats, (places, characters) = len(cut(load, one_character)), load.size
    seats = places + characters
    smallest = [0] * (BOAT_PLACES + 1)
    taken = 0
    for parts in range(1, boats + 1):
        others = boats - parts
        least = max(parts, seats - BOAT_PLACES * others - min(others, characters))
        smallest[min(least - taken, BOAT_PLACES)] += 1
        taken = least
    over_half, halves = (_least(load, one_character, worth) for worth in (_over_half, _halves))
    return Tally(boats, seats, characters, min(characters, boats), over_half, halves, *smallest[1:])


def _over_half(places: int) -> int:
    return places // 3


def _halves(places: int) -> int:
    return places // 2


@lru_cache(maxsize=4096)
def _least(load: Load, one_character: bool, worth: Callable[[int], int]) -> int:
    """The least that the load's parts can be worth, however it is divided."""
    return min(
        worth(part.size.places + max(part.size.characters - 1, 0))
        + sum(_least(each, one_character, worth) for each in rest)
        for part, rest, _ in divisions(load, one_character)
    )


def boats_at_least(of: Tally, one_character: bool) -> float:
    """A lower bound, not rounded up, so that a search can tell a little waste from none."""
    by_seats = max(of.seats / (BOAT_PLACES + 1), (of.seats - of.berths) / BOAT_PLACES)
    return max(by_seats, of.over_half, of.halves / 2, of.characters if one_character else 0)


def shared_at_least(of: Tally, boats: int) -> int:
    """To save n boats, m shared boats must hold n + m parts; at best those are the smallest parts."""
    saving = of.own_boats - boats
    if saving <= 0:
        return 0
    shared, parts, seats = 1, 0, 0
    for size, amount in enumerate((of.ones, of.twos, of.threes, of.fours, of.fives), 1):
        needed = seats + (saving - parts) * size
        shared = max(shared, ceil(needed / (BOAT_PLACES + 1 - size)))
        if size < BOAT_PLACES:
            shared = max(shared, ceil((needed - of.berths) / (BOAT_PLACES - size)))
        parts, seats = parts + amount, seats + amount * size
    return shared
