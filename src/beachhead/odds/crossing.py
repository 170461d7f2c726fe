"""Exact odds of one craft's crossing under fire.

Each turn the craft moves and then, if it is still at sea, takes that turn's hits.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from icepool import Die

from beachhead.odds.craft import SUNK, after_hits
from beachhead.odds.dice import Penetration
from beachhead.odds.hits import speed_with
from beachhead.scenario.parts import Hits
from beachhead.setup.geometry import HAIR

Barrage = tuple[tuple[Penetration, int], ...]
"""One turn's hits, by weapon."""

_LANDED, _STOPPED = -2, -3

_State = tuple[int, int]
"""(leaks, inches covered) while under way. Afterwards (_LANDED, move), (SUNK, 0) or (_STOPPED, 0)."""


@dataclass(frozen=True)
class Crossing:
    lands: Mapping[int, Fraction]
    """The chance of landing after each number of moves."""
    sunk: Fraction
    adrift: Fraction
    """Stopped dead by leaks, or still at sea when the fire runs out."""


@lru_cache(maxsize=256)
def crossing(distance: float, speed: int, armour: int, fire: tuple[Barrage, ...], dice: Hits) -> Crossing:
    """Follows the craft for as many turns as there are barrages."""
    states: Die[_State] = Die([(0, 0)])
    for move, barrage in enumerate(fire, 1):
        states = states.map(_move, star=False, move=move, speed=speed, distance=distance, dice=dice)
        if all(hull < 0 for hull, _ in states):
            break
        states = states.map(_take_fire, star=False, armour=armour, barrage=barrage, dice=dice)
    lands = {move: states.probability((hull, move)) for hull, move in states if hull == _LANDED}
    sunk = states.probability((SUNK, 0))
    return Crossing(lands, sunk, 1 - sunk - sum(lands.values()))


def _move(state: _State, *, move: int, speed: int, distance: float, dice: Hits) -> _State:
    leaks, covered = state
    if leaks < 0:
        return state
    if not speed_with(leaks, speed, dice):
        return _STOPPED, 0
    covered += speed_with(leaks, speed, dice)
    return (_LANDED, move) if covered >= distance - HAIR else (leaks, covered)


def _take_fire(state: _State, *, armour: int, barrage: Barrage, dice: Hits) -> Die[_State] | _State:
    leaks, covered = state
    if leaks < 0:
        return state
    return _hull_after(leaks, armour, barrage, dice).map(lambda hull: (hull, 0 if hull == SUNK else covered))


_hull_after = lru_cache(maxsize=256)(after_hits)
