"""Exact odds of hits on one craft."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb

from icepool import Die, d6

from beachhead.odds.dice import Penetration
from beachhead.odds.hits import MOST_LEAKS, penetrates, sinks, strikes_craft

SUNK = -1
"""A hull's state is this, or its number of leaks."""


@dataclass(frozen=True)
class CraftOdds:
    intact: Fraction
    leaking: Fraction
    sunk: Fraction


@lru_cache(maxsize=256)
def _total(penetration: Penetration) -> Die[int]:
    """The total's distribution, by running sums. Adding 100 icepool dice takes most of a second."""
    ways = [1]
    for sides in map(abs, penetration.dice):
        sums = [*accumulate([0] * sides + ways + [0] * (sides - 1))]
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    least = penetration.bonus + sum(min(1, sides) for sides in penetration.dice)
    return Die(dict(enumerate(ways, least)))


@lru_cache(maxsize=1024)
def chance_to_penetrate(penetration: Penetration, armour: int) -> Fraction:
    if penetration.automatic:
        return Fraction(1)
    return Fraction(_total(penetration).map(lambda total: penetrates(total, armour)).probability(True))


def _chance_to_hole(penetration: Penetration, armour: int) -> Fraction:
    return Fraction(d6.map(strikes_craft).probability(True)) * chance_to_penetrate(penetration, armour)


@cache
def after_penetration(hull: int) -> Die[int]:
    if hull == SUNK:
        return Die([SUNK])
    return d6.map(lambda roll: SUNK if sinks(roll, hull) else hull + 1)


def after_hits(hull: int, armour: int, hits: Iterable[tuple[Penetration, int]]) -> Die[int]:
    """The hull after so many hits from each weapon, all starting with the roll for passengers or craft."""
    state = Die([hull])
    for penetration, count in hits:
        chance = _chance_to_hole(penetration, armour)
        holed = Die({True: chance.numerator, False: chance.denominator - chance.numerator})
        state = state.map(_after_hit, holed, repeat=count, star=False)
    return state.simplify()


def _after_hit(hull: int, holed: bool) -> Die[int] | int:
    return after_penetration(hull) if holed else hull


def craft_odds(armour: int, penetration: Penetration, hits: int = 1) -> CraftOdds:
    """The odds for an undamaged craft, which stays afloat only if at most MOST_LEAKS of the hits hole it."""
    holed, few = _chance_to_hole(penetration, armour), min(hits, MOST_LEAKS)
    afloat = [
        comb(hits, holes)
        * holed**holes
        * (1 - holed) ** (few - holes)
        * (1 - Die([0]).map(after_penetration, repeat=holes, star=False).probability(SUNK))
        for holes in range(few + 1)
    ]
    # The one huge factor is kept out of the sums, where reducing it would take seconds.
    rest_fail = (1 - holed) ** (hits - few)
    return CraftOdds(rest_fail * afloat[0], rest_fail * sum(afloat[1:]), 1 - rest_fail * sum(afloat))
