"""Seats real models in boats, following what `sharing` decides for their loads."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from beachhead.planning.parts import independent_loads, shape
from beachhead.planning.sharing import Loads, best_sharing, counted_loads
from beachhead.setup.boatloads import (
    ONE_CHARACTER,
    ONE_TROOPER,
    Group,
    Load,
    cut,
    fits_a_boat,
    load_of,
    size_of,
)

Party = Sequence[Group]
"""Groups that must not be spread over more boats than they need on their own."""

_Seat = tuple[int, Group]
"""A group with the index of its party."""


def party_load(party: Iterable[Group]) -> Load:
    return load_of(map(size_of, party))


def loads_of(parties: Iterable[Party]) -> Loads:
    return counted_loads(party_load(party) for party in parties if party)


def seat(parties: Sequence[Party], one_character: bool) -> list[list[Group]]:
    sharing = best_sharing(loads_of(parties), one_character)
    pool: dict[Load, deque[list[_Seat]]] = defaultdict(deque)

    def add_to_pool(seats: list[_Seat]) -> None:
        for load in independent_loads(_load(seats), one_character, sharing.flexible):
            pool[shape(load, one_character)].append(_take(seats, load))

    for index, party in enumerate(parties):
        add_to_pool([(index, group) for group in party])
    boats = []
    for shared in sharing.shared_boats:
        boat: list[_Seat] = []
        drawn = [(pool[load].popleft(), division) for load, division in shared]
        for seats, division in drawn:
            boat += _take(seats, division.part if division.rest else _load(seats))
            add_to_pool(seats)
        boats.append(boat)
    for waiting in pool.values():
        for seats in waiting:
            boats += [_take(seats, part) for part in cut(_load(seats), one_character)]
    _even_out(boats, one_character)
    return [[group for _, group in boat] for boat in boats]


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


def _even_out(boats: list[list[_Seat]], one_character: bool) -> None:
    """Move loose men between a party's own boats while that makes its parts more even: 3+3, not 5+1."""
    boats_of: dict[int, list[list[_Seat]]] = defaultdict(list)
    for boat in boats:
        for party in dict.fromkeys(party for party, _ in boat):
            boats_of[party].append(boat)
    for party, its_boats in boats_of.items():
        while len(its_boats) > 1 and any(_move_one(party, its_boats, axis, one_character) for axis in (0, 1)):
            pass


def _move_one(party: int, boats: list[list[_Seat]], axis: int, one_character: bool) -> bool:
    """Axis 0 evens the places taken, and axis 1 the characters."""
    one = (ONE_TROOPER, ONE_CHARACTER)[axis]
    parts = [(sum(size_of(group)[axis] for owner, group in boat if owner == party), boat) for boat in boats]
    parts.sort(key=lambda part: part[0])
    for least, taker in parts:
        places, characters = _load(taker).size
        if not fits_a_boat(places + one.places, characters + one.characters, one_character):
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
