"""Exact odds of hits on one craft."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from icepool import Die, d, d6

from beachhead.scenario.hits import penetrates, sinks, strikes_craft
from beachhead.scenario.odds.dice import Penetration

SUNK = -1
"""A hull's state is this, or its number of leaks."""


@dataclass(frozen=True)
class CraftOdds:
    intact: Fraction
    leaking: Fraction
    sunk: Fraction


@lru_cache(maxsize=256)
def _total(penetration: Penetration) -> Die[int]:
    total = Die([penetration.bonus])
    for sides in penetration.dice:
        total = total + d(sides) if sides > 0 else total - d(-sides)
    return total


@lru_cache(maxsize=1024)
def chance_to_penetrate(penetration: Penetration, armour: int) -> Fraction:
    if penetration.automatic:
        return Fraction(1)
    return Fraction(_total(penetration).map(lambda total: penetrates(total, armour)).probability(True))


@cache
def after_penetration(hull: int) -> Die[int]:
    if hull == SUNK:
        return Die([SUNK])
    return d6.map(lambda roll: SUNK if sinks(roll, hull) else hull + 1)


def after_hits(hull: int, armour: int, hits: Iterable[tuple[Penetration, int]]) -> Die[int]:
    """The hull after so many hits from each weapon, all starting with the roll for passengers or craft."""
    state = Die([hull])
    for penetration, count in hits:
        chance = d6.map(strikes_craft).probability(True) * chance_to_penetrate(penetration, armour)
        holed = Die({True: chance.numerator, False: chance.denominator - chance.numerator})
        state = state.map(_after_hit, holed, repeat=count, star=False)
    return state.simplify()


def _after_hit(hull: int, holed: bool) -> Die[int] | int:
    return after_penetration(hull) if holed else hull


def craft_odds(armour: int, penetration: Penetration, hits: int = 1) -> CraftOdds:
    """For a fresh craft."""
    hull = after_hits(0, armour, [(penetration, hits)])
    intact, sunk = hull.probability(0), hull.probability(SUNK)
    return CraftOdds(intact, 1 - intact - sunk, sunk)
