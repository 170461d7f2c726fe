"""Lower bounds on the craft that some loads need, and on how many of those craft they must share."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from beachhead.planning.search.loads import Capacity, Load, cut
from beachhead.planning.search.parts import divisions

_LARGEST_COUNTED = 5


class Tally(NamedTuple):
    """What the bounds need to know. The tally of several loads is the sum of theirs."""

    own_hulls: int = 0
    """Craft needed with no sharing."""
    seats: int = 0
    characters: int = 0
    berths: int = 0
    """Berths that can be filled."""
    over_half: int = 0
    """Parts of more than half a craft, no two of which can share."""
    halves: int = 0
    """Half craft, counting a part of over a third of one as one, and a part of twice that as two."""
    ones: int = 0
    """This and the next four count the parts that could take as few as one seat, two seats, and so on."""
    twos: int = 0
    threes: int = 0
    fours: int = 0
    fives: int = 0


def total(tallies: Iterable[tuple[int, ...]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


@lru_cache(maxsize=4096)
def tally(load: Load, capacity: Capacity) -> Tally:
    hulls, (places, characters) = len(cut(load, capacity)), load.size
    seats = places + characters
    smallest = [0] * (_LARGEST_COUNTED + 1)
    taken = 0
    for parts in range(1, hulls + 1):
        others = hulls - parts
        least = max(parts, seats - capacity.places * others - min(others, characters))
        smallest[min(least - taken, _LARGEST_COUNTED)] += 1
        taken = least
    over_half, halves = (_least(load, capacity, capacity.places // part + 1) for part in (2, 3))
    return Tally(hulls, seats, characters, min(characters, hulls), over_half, halves, *smallest[1:])


@lru_cache(maxsize=4096)
def _least(load: Load, capacity: Capacity, step: int) -> int:
    """The fewest whole steps of this many places that the load's parts can hold, however it is divided."""
    return min(
        (part.size.places + max(part.size.characters - 1, 0)) // step
        + sum(_least(each, capacity, step) for each in rest)
        for part, rest, _ in divisions(load, capacity)
    )


def hulls_at_least(of: Tally, capacity: Capacity) -> float:
    """A lower bound, not rounded up, so that a search can tell a little waste from none."""
    by_seats = max(of.seats / (capacity.places + 1), (of.seats - of.berths) / capacity.places)
    return max(by_seats, of.over_half, of.halves / 2, of.characters if capacity.single else 0)


def shared_at_least(of: Tally, hulls: int, capacity: Capacity) -> int:
    """To save n craft, m shared craft must hold n + m parts; at best those are the smallest parts."""
    saving = of.own_hulls - hulls
    if saving <= 0:
        return 0
    shared, parts, seats = 1, 0, 0
    for size, amount in enumerate((of.ones, of.twos, of.threes, of.fours, of.fives), 1):
        needed = seats + (saving - parts) * size
        shared = max(shared, ceil(needed / (capacity.places + 1 - size)))
        if size < capacity.places:
            shared = max(shared, ceil((needed - of.berths) / (capacity.places - size)))
        parts, seats = parts + amount, seats + amount * size
    return shared
