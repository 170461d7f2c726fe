"""Exact odds of hits on one craft."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, prod

from icepool import Die, d6

from beachhead.files.limits import MAX_RATING
from beachhead.odds.dice import Penetration
from beachhead.odds.hits import most_leaks, penetrates, sinks, strikes_craft
from beachhead.scenario.parts import Hits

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


def _chance_to_hole(penetration: Penetration, armour: int, dice: Hits) -> Fraction:
    on_craft = Fraction(sum(strikes_craft(roll, dice) for roll in range(1, 7)), 6)
    return on_craft * chance_to_penetrate(penetration, armour)


@cache
def after_penetration(hull: int, dice: Hits) -> Die[int]:
    if hull == SUNK:
        return Die([SUNK])
    # More leaks than would stop the fastest craft make no difference, so they are not counted.
    most = most_leaks(dice) or (MAX_RATING if dice.leak_slows_by else 1)
    return d6.map(lambda roll: SUNK if sinks(roll, hull, dice) else min(hull + 1, most))


def after_hits(hull: int, armour: int, hits: Iterable[tuple[Penetration, int]], dice: Hits) -> Die[int]:
    """The hull after so many hits from each weapon, all starting with the roll for passengers or craft."""

    def after_hit(hull: int, holed: bool) -> Die[int] | int:
        return after_penetration(hull, dice) if holed else hull

    state = Die([hull])
    for penetration, count in hits:
        chance = _chance_to_hole(penetration, armour, dice)
        holed = Die({True: chance.numerator, False: chance.denominator - chance.numerator})
        state = state.map(after_hit, holed, repeat=count, star=False)
    return state.simplify()


def craft_odds(armour: int, penetration: Penetration, hits: int, dice: Hits) -> CraftOdds:
    """The odds for an undamaged craft, which stays afloat only if few enough of the hits hole it."""
    holed, most = _chance_to_hole(penetration, armour, dice), most_leaks(dice)
    floats = [1 - after_penetration(leaks, dice).probability(SUNK) for leaks in range(most or 1)]
    if most is None:
        intact, afloat = (1 - holed) ** hits, (1 - holed * (1 - floats[0])) ** hits
        return CraftOdds(intact, afloat - intact, 1 - afloat)
    few = min(hits, most)
    with_holes = [
        comb(hits, holes) * holed**holes * (1 - holed) ** (few - holes) * prod(floats[:holes])
        for holes in range(few + 1)
    ]
    # The one huge factor is kept out of the sums, where reducing it would take seconds.
    rest_fail = (1 - holed) ** (hits - few)
    return CraftOdds(
        rest_fail * with_holes[0], rest_fail * sum(with_holes[1:]), 1 - rest_fail * sum(with_holes)
    )
