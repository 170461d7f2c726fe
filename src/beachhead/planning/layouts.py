"""The ways in which one squad can be divided among craft of any kind."""

from functools import lru_cache
from typing import NamedTuple

from beachhead.army import Kind
from beachhead.setup.fleet import (
    Fleet,
    Holds,
    Load,
    Stock,
    Usage,
    best_counts,
    craft_for,
    less_one,
    peeled,
    shares,
    usages,
)

_MOST_LAYOUTS = 120
_MOST_STOCKS = 24


class Room(NamedTuple):
    """The places that part of a squad fills in one craft."""

    type: int
    usage: Usage


Layout = tuple[tuple[Room, Load], ...]
"""A squad's parts, one to a craft."""


def unevenness(layout: Layout) -> int:
    """The sum of the squares of the parts, counting characters apart, which is least when they are even."""
    squares = 0
    for _, load in layout:
        characters = sum(amount * piece.count(Kind.CHARACTER) for piece, amount in load)
        squares += characters**2 + (sum(amount * len(piece) for piece, amount in load) - characters) ** 2
    return squares


@lru_cache(maxsize=1024)
def layouts_of(fleet: Fleet, load: Load, *, tight: bool) -> tuple[Layout, ...]:
    """Those with no needless split. When craft are `tight`, also those with one craft more, in any holds."""
    full, rest = peeled(fleet, load)
    start = tuple((Room(s.type, usages(fleet, s.type, s.taken, Holds.USUAL)[0]), s.taken) for s in full)
    found: list[Layout] = []
    # A squad may do without craft that are limited in number, so smaller stocks are tried in turn.
    stocks = [fleet.unlimited]
    for stock in stocks:
        if (counts := best_counts(fleet, rest, stock)) is None:
            continue
        these = _layouts(fleet, rest, sum(counts), stock, Holds.USUAL)
        found += these
        for at, craft_type in enumerate(fleet.types):
            used = max(sum(room.type == at for room, _ in layout) for layout in these)
            if used and craft_type.most is not None and len(stocks) < _MOST_STOCKS:
                smaller = (*stock[:at], min(used - 1, craft_type.most), *stock[at + 1 :])
                stocks += [smaller] if smaller not in stocks else []
    if tight:
        found += _layouts(fleet, rest, craft_for(fleet, rest) + 1, fleet.unlimited, Holds.ALL)
    return tuple(start + layout for layout in _distinct(found))


def spare_layouts(fleet: Fleet, load: Load) -> list[Layout]:
    """The ways to put the whole load in one craft's spare holds."""
    return [
        ((Room(at, usage), load),)
        for at, craft_type in enumerate(fleet.types)
        if sum(amount for _, amount in load) <= sum(hold.places for hold in craft_type.holds if hold.spare)
        for usage in usages(fleet, at, load, Holds.SPARE)
    ]


@lru_cache(maxsize=8192)
def _layouts(fleet: Fleet, load: Load, most: int, stock: Stock, holds: Holds) -> tuple[Layout, ...]:
    if not load:
        return ((),)
    found = []
    for share in shares(fleet, load, stock, holds) if most else ():
        if others := _layouts(fleet, share.rest, most - 1, less_one(stock, share.type), holds):
            for usage in usages(fleet, share.type, share.taken, holds):
                part = (Room(share.type, usage), share.taken)
                found += [tuple(sorted((part, *other))) for other in others]
    found = _distinct(found)
    if len(found) > _MOST_LAYOUTS:
        # Keep a spread, from the most even to the least.
        found = [found[at * (len(found) - 1) // (_MOST_LAYOUTS - 1)] for at in range(_MOST_LAYOUTS)]
    return tuple(found)


def _distinct(layouts: list[Layout]) -> list[Layout]:
    """The most even first, and only one of those that fill the same places."""
    kept: dict[tuple[Room, ...], Layout] = {}
    for layout in sorted(dict.fromkeys(layouts), key=unevenness):
        kept.setdefault(tuple(room for room, _ in layout), layout)
    return list(kept.values())
