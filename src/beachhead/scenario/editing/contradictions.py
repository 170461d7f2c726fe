"""Limits that no army could keep together."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from beachhead.army import Role
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.parts import Counted, Who
from beachhead.scenario.sentences import measure_of
from beachhead.scenario.values import Scenario

_MOST_TOGETHER = 4
_MOST_COMPARED = 12
"""Beyond these the search would be felt while typing. Try it still finds what it leaves."""


class _Bound(NamedTuple):
    limit: int | None
    """Which limit it is from. None is the fact that all of an army starts somewhere."""
    places: frozenset[str]
    who: tuple[Who, ...]
    value: Fraction


def contradictions(scenario: Scenario, role: Role) -> Iterator[tuple[int, ...]]:
    """The indexes of each set of that side's limits that cannot all be kept."""
    if not scenario.places_of(role):
        return
    for measure in Counted:
        for shares in (True, False):
            leasts, mosts = (_bounds(scenario, role, measure, shares, key) for key in ("at_least", "at_most"))
            for found in (*_too_much(leasts, mosts), *_too_little(leasts, mosts)):
                yield tuple(sorted({each.limit for each in found if each.limit is not None}))


def _bounds(scenario: Scenario, role: Role, measure: Counted, shares: bool, key: str) -> list[_Bound]:
    everywhere = frozenset(place.id for place in scenario.places_of(role))
    found = [_Bound(None, everywhere, (), Fraction(1))] if shares else []
    for index, limit in enumerate(scenario.limits):
        bound = bound_of(getattr(limit, key))
        counts = (
            limit.side in (None, role) and not limit.advice and measure_of(limit, Counted.POINTS) is measure
        )
        if bound and counts and bound.is_share == shares:
            places = everywhere.intersection(limit.places) if limit.places else everywhere
            found.append(_Bound(index, places, limit.who, bound.value))
    return found


def _sets(bounds: Sequence[_Bound]) -> Iterator[tuple[_Bound, ...]]:
    for size in range(1, _MOST_TOGETHER + 1):
        yield from combinations(bounds[:_MOST_COMPARED], size)


def _too_much(leasts: Sequence[_Bound], mosts: Sequence[_Bound]) -> Iterator[tuple[_Bound, ...]]:
    """Separate places that must hold more between them than a limit on them all allows."""
    for most in mosts:
        inside = [
            each
            for each in leasts
            if each.places
            and each.places <= most.places
            and most.who in ((), each.who)
            and each.limit != most.limit
        ]
        for group in _sets(inside) if sum(each.value for each in inside) > most.value else ():
            are_apart = all(a.places.isdisjoint(b.places) for a, b in combinations(group, 2))
            if are_apart and sum(each.value for each in group) > most.value:
                yield most, *group
                break


def _too_little(leasts: Sequence[_Bound], mosts: Sequence[_Bound]) -> Iterator[tuple[_Bound, ...]]:
    """Places that may not hold between them what must be there."""
    for least in leasts:
        tighter = [
            each
            for each in mosts
            if each.value < least.value and each.who in ((), least.who) and each.limit != least.limit
        ]
        for group in _sets(tighter) if least.places else ():
            covers = least.places <= frozenset().union(*(each.places for each in group))
            if covers and sum(each.value for each in group) < least.value:
                yield least, *group
                break
