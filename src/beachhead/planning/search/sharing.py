"""Decides which loads share craft: for the fewest craft, then the fewest shared ones, then even parts.

Cutting squads into full craft and packing the remainders is enough for plain troopers, but not once
characters lead small squads: two such squads cannot share a craft that either would fit. So this is a branch
and bound over the shared craft. It stops at a lower bound, at the end of the search, or after a fixed number
of steps, which only very large armies reach; the same army always gives the same plan.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import ceil, inf
from operator import add, sub
from typing import NamedTuple

from beachhead.planning.search.bounds import Tally, hulls_at_least, shared_at_least, tally, total
from beachhead.planning.search.loads import Capacity, Load, fits
from beachhead.planning.search.parts import Division, divisions, independent_loads, shape

_STEPS_FOR_FEWEST = 30_000
_STEPS_FOR_BEST_SHARING = 2_500
_STEPS_FOR_EACH_LOAD = 20
_LARGE_FLEET = 50

Loads = tuple[tuple[Load, int], ...]
"""Each load with how many there are of it, sorted."""
SharedHull = tuple[tuple[Load, Division], ...]


class Cost(NamedTuple):
    hulls: float
    shared: float
    unevenness: float


class Sharing(NamedTuple):
    cost: Cost
    flexible: bool
    """Whether the search could divide a load in several ways, or only as `cut` does."""
    shared_hulls: tuple[SharedHull, ...]
    """In the order in which they are to be filled. Whatever they leave takes craft of its own."""


def counted_loads(loads: Iterable[Load]) -> Loads:
    return tuple(sorted(Counter(loads).items()))


def lower_bound(loads: Loads, capacity: Capacity) -> int:
    return ceil(hulls_at_least(_tally_of(_pool(loads, capacity, True), capacity), capacity))


@lru_cache(maxsize=2048)
def fewest_hulls(loads: Loads, capacity: Capacity) -> Sharing:
    best = Sharing(Cost(inf, 0, 0), False, ())
    floor = lower_bound(loads, capacity)
    for flexible in (False, True):
        if best.cost.hulls > floor:
            best = _Search(loads, capacity, flexible, best, hulls=None).run(_STEPS_FOR_FEWEST)
    return best


@lru_cache(maxsize=256)
def best_sharing(loads: Loads, capacity: Capacity) -> Sharing:
    best = fewest_hulls(loads, capacity)
    hulls = int(best.cost.hulls)
    # A large fleet has steps enough from its loads alone, which keeps the time in proportion to its size.
    steps = _STEPS_FOR_BEST_SHARING if hulls <= _LARGE_FLEET else 0
    for flexible in (False, True):
        # Plans from whole parts have not been judged for evenness, so an equal flexible one replaces them.
        best = best._replace(cost=Cost(best.cost.hulls, len(best.shared_hulls), inf))
        best = _Search(loads, capacity, flexible, best, hulls).run(steps)
    return best


def _pool(loads: Loads, capacity: Capacity, flexible: bool) -> dict[Load, int]:
    pool: Counter[Load] = Counter()
    for load, amount in loads:
        for each in independent_loads(load, capacity, flexible):
            pool[shape(each, capacity)] += amount
    return dict(pool)


def _tally_of(pool: Mapping[Load, int], capacity: Capacity) -> Tally:
    return total(tuple(amount * each for each in tally(load, capacity)) for load, amount in pool.items())


class _Offer(NamedTuple):
    """One part of one load for a shared craft, and what taking it removes from the tally."""

    load: Load
    division: Division
    places: int
    characters: int
    saving: tuple[int, ...]


@lru_cache(maxsize=4096)
def _offers(load: Load, capacity: Capacity) -> tuple[_Offer, ...]:
    offers = []
    for division in divisions(load, capacity):
        rest = total(tally(each, capacity) for each in division.rest)
        saving = tuple(map(sub, tally(load, capacity), rest))
        offers.append(_Offer(load, division, *division.part.size, saving))
    return tuple(offers)


class _Step(NamedTuple):
    estimate: Cost
    waste: float
    spent: Cost
    left: Tally
    shared_hull: tuple[_Offer, ...]
    """Empty when every load like the anchor keeps to craft of its own."""


class _Search:
    """With `hulls` None it seeks only the fewest craft; given their number, the best way to use them."""

    def __init__(
        self, loads: Loads, capacity: Capacity, flexible: bool, best: Sharing, hulls: int | None
    ) -> None:
        self.start = _pool(loads, capacity, flexible)
        self.capacity, self.flexible, self.best, self.hulls = capacity, flexible, best, hulls
        self.steps = 0

    def run(self, most_steps: int) -> Sharing:
        root = self._step(Cost(0, 0, 0), _tally_of(self.start, self.capacity), ())
        if not self.start:
            return Sharing(root.spent, self.flexible, ())
        seen: dict[frozenset[tuple[Load, int]], Cost] = {}
        stack = [(self.start, root, *self._branches(self.start, root))]
        most_steps += _STEPS_FOR_EACH_LOAD * sum(self.start.values())
        while (
            stack
            and root.estimate < self.best.cost
            and (self.steps < most_steps or self.best.cost.hulls == inf)
        ):
            pool, _, anchor, branches = stack[-1]
            step = next(branches, None)
            if step is None or step.estimate >= self.best.cost:
                stack.pop()
                continue
            after = _after(pool, anchor, step)
            if not after:
                path = (*(frame[1] for frame in stack), step)
                hulls = tuple(
                    tuple(offer[:2] for offer in each.shared_hull) for each in path if each.shared_hull
                )
                self.best = Sharing(step.spent, self.flexible, hulls)
            elif step.spent < seen.get(key := frozenset(after.items()), Cost(inf, 0, 0)):
                seen[key] = step.spent
                stack.append((after, step, *self._branches(after, step)))
        return self.best

    def _branches(self, pool: Mapping[Load, int], here: _Step) -> tuple[Load, Iterator[_Step]]:
        """Take the load that is hardest to place: either it shares a craft, or no load like it does."""
        anchor = max(pool, key=lambda load: (_offers(load, self.capacity)[0][2:4], load))
        hulls, shared, unevenness = here.spent
        alone = _tally_of({anchor: pool[anchor]}, self.capacity)
        steps = [
            self._step(
                Cost(hulls + alone.own_hulls, shared, unevenness), Tally(*map(sub, here.left, alone)), ()
            )
        ]
        others = [offer for load in pool for offer in _offers(load, self.capacity)]
        spare = dict(pool)
        spare[anchor] -= 1
        for first in _offers(anchor, self.capacity):
            for company, saving in self._shared_hulls(
                (first,), first.places, first.characters, first.saving, others, spare
            ):
                spent = Cost(hulls + 1, 0, 0)
                if self.hulls is not None:
                    spent = Cost(
                        hulls + 1, shared + 1, unevenness + sum(each.division.unevenness for each in company)
                    )
                steps.append(self._step(spent, Tally(*map(sub, here.left, saving)), company))
        self.steps += len(steps)
        return anchor, iter(sorted(steps, key=lambda step: step[:2]))

    def _shared_hulls(
        self,
        aboard: tuple[_Offer, ...],
        places: int,
        characters: int,
        saving: tuple[int, ...],
        offers: list[_Offer],
        spare: dict[Load, int],
    ) -> Iterator[tuple[tuple[_Offer, ...], tuple[int, ...]]]:
        """Every way of adding some of the offers to those aboard, each once."""
        fitting = [
            offer
            for offer in offers
            if spare[offer.load] and fits(places + offer.places, characters + offer.characters, self.capacity)
        ]
        for index, offer in enumerate(fitting):
            company, more = (*aboard, offer), tuple(map(add, saving, offer.saving))
            yield company, more
            spare[offer.load] -= 1
            yield from self._shared_hulls(
                company, places + offer.places, characters + offer.characters, more, fitting[index:], spare
            )
            spare[offer.load] += 1

    def _step(self, spent: Cost, left: Tally, shared_hull: tuple[_Offer, ...]) -> _Step:
        unrounded = hulls_at_least(left, self.capacity)
        hulls, shared = ceil(unrounded), 0
        if self.hulls is not None and left.own_hulls:
            hulls = max(hulls, self.hulls - int(spent.hulls))
            shared = shared_at_least(left, hulls, self.capacity)
        estimate = Cost(spent.hulls + hulls, spent.shared + shared, spent.unevenness)
        return _Step(estimate, spent.hulls + unrounded + left.seats / 1000, spent, left, shared_hull)


def _after(pool: Mapping[Load, int], anchor: Load, step: _Step) -> dict[Load, int]:
    after = dict(pool)
    if not step.shared_hull:
        del after[anchor]
    for offer in step.shared_hull:
        after[offer.load] -= 1
        if not after[offer.load]:
            del after[offer.load]
        for rest in offer.division.rest:
            after[rest] = after.get(rest, 0) + 1
    return after
