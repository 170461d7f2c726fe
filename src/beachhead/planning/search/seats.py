"""Seats real models in craft, following what `sharing` decides for their loads."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from beachhead.planning.search.loads import (
    ONE_CHARACTER,
    ONE_TROOPER,
    Capacity,
    Load,
    cut,
    fits,
    load_of,
    size_of,
)
from beachhead.planning.search.parts import independent_loads, shape
from beachhead.planning.search.sharing import Loads, best_sharing, counted_loads, fewest_hulls
from beachhead.setup.fleet import Group

Party = Sequence[Group]
"""Groups that must not be spread over more craft than they need on their own."""

_Seat = tuple[int, Group]
"""A group with the index of its party."""


def party_load(party: Iterable[Group]) -> Load:
    return load_of(map(size_of, party))


def loads_of(parties: Iterable[Party]) -> Loads:
    return counted_loads(party_load(party) for party in parties if party)


def seat(parties: Sequence[Party], capacity: Capacity, *, roughly: bool = False) -> list[list[Group]]:
    """`roughly` still gives the fewest craft, but more of them may be shared."""
    sharing = (fewest_hulls if roughly else best_sharing)(loads_of(parties), capacity)
    pool: dict[Load, deque[list[_Seat]]] = defaultdict(deque)

    def add_to_pool(seats: list[_Seat]) -> None:
        for load in independent_loads(_load(seats), capacity, sharing.flexible):
            pool[shape(load, capacity)].append(_take(seats, load))

    for index, party in enumerate(parties):
        add_to_pool([(index, group) for group in party])
    hulls = []
    for shared in sharing.shared_hulls:
        hull: list[_Seat] = []
        drawn = [(pool[load].popleft(), division) for load, division in shared]
        for seats, division in drawn:
            hull += _take(seats, division.part if division.rest else _load(seats))
            add_to_pool(seats)
        hulls.append(hull)
    for waiting in pool.values():
        for seats in waiting:
            hulls += [_take(seats, part) for part in cut(_load(seats), capacity)]
    _even_out(hulls, capacity)
    return [[group for _, group in hull] for hull in hulls]


def _load(seats: Iterable[_Seat]) -> Load:
    return party_load(group for _, group in seats)


def _take(seats: list[_Seat], part: Load) -> list[_Seat]:
    """Remove the first groups that make up the part."""
    wanted = Counter(part.teams) + Counter({ONE_TROOPER: part.troopers, ONE_CHARACTER: part.characters})
    taken: list[_Seat] = []
    at, missing = 0, wanted.total()
    while len(taken) < missing:
        size = size_of(seats[at][1])
        if wanted[size]:
            wanted[size] -= 1
            taken.append(seats.pop(at))
        else:
            at += 1
    return taken


def _even_out(hulls: list[list[_Seat]], capacity: Capacity) -> None:
    """Move loose men between a party's own craft while that makes its parts more even: 3+3, not 5+1."""
    hulls_of: dict[int, list[list[_Seat]]] = defaultdict(list)
    for hull in hulls:
        for party in dict.fromkeys(party for party, _ in hull):
            hulls_of[party].append(hull)
    for party, its_hulls in hulls_of.items():
        while len(its_hulls) > 1 and any(_move_one(party, its_hulls, axis, capacity) for axis in (0, 1)):
            pass


def _move_one(party: int, hulls: list[list[_Seat]], axis: int, capacity: Capacity) -> bool:
    """Axis 0 evens the places taken, and axis 1 the characters."""
    one = (ONE_TROOPER, ONE_CHARACTER)[axis]
    parts = [(sum(size_of(group)[axis] for owner, group in hull if owner == party), hull) for hull in hulls]
    parts.sort(key=lambda part: part[0])
    for least, taker in parts:
        places, characters = _load(taker).size
        if not fits(places + one.places, characters + one.characters, capacity):
            continue
        for most, giver in reversed(parts):
            if most - least < 2:
                return False
            loose = [each for each in giver if each[0] == party and size_of(each[1]) == one]
            if loose:
                giver.remove(loose[-1])
                taker.append(loose[-1])
                return True
    return False
