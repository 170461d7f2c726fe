"""Decides which loads share boats: for the fewest boats, then the fewest shared ones, then even parts.

Cutting squads into fives and packing the remainders is enough for plain troopers, but not once characters
lead small squads: two such squads cannot share a boat that either would fit. So this is a branch and
bound over the shared boats. It stops at a lower bound, at the end of the search, or after a fixed number
of steps, which only very large armies reach; the same army always gives the same plan.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import ceil, inf
from operator import add, sub
from typing import NamedTuple

from beachhead.planning.bounds import Tally, boats_at_least, shared_at_least, tally, total
from beachhead.planning.parts import Division, divisions, independent_loads, shape
from beachhead.setup.boatloads import Load, fits_a_boat

_STEPS_FOR_FEWEST = 30_000
_STEPS_FOR_BEST_SHARING = 2_500
_STEPS_FOR_EACH_LOAD = 20

Loads = tuple[tuple[Load, int], ...]
"""Each load with how many there are of it, sorted."""
SharedBoat = tuple[tuple[Load, Division], ...]


class Cost(NamedTuple):
    boats: float
    shared: float
    unevenness: float


class Sharing(NamedTuple):
    cost: Cost
    flexible: bool
    """Whether the search could divide a load in several ways, or only as `cut` does."""
    shared_boats: tuple[SharedBoat, ...]
    """In the order in which they are to be filled. Whatever they leave takes boats of its own."""


def counted_loads(loads: Iterable[Load]) -> Loads:
    return tuple(sorted(Counter(loads).items()))


def lower_bound(loads: Loads, one_character: bool) -> int:
    return ceil(boats_at_least(_tally_of(_pool(loads, one_character, True), one_character), one_character))


@lru_cache(maxsize=2048)
def fewest_boats(loads: Loads, one_character: bool) -> Sharing:
    best = Sharing(Cost(inf, 0, 0), False, ())
    floor = lower_bound(loads, one_character)
    for flexible in (False, True):
        if best.cost.boats > floor:
            best = _Search(loads, one_character, flexible, best, boats=None).run(_STEPS_FOR_FEWEST)
    return best


@lru_cache(maxsize=256)
def best_sharing(loads: Loads, one_character: bool) -> Sharing:
    best = fewest_boats(loads, one_character)
    boats = int(best.cost.boats)
    for flexible in (False, True):
        # Plans from whole parts have not been judged for evenness, so an equal flexible one replaces them.
        best = best._replace(cost=Cost(best.cost.boats, len(best.shared_boats), inf))
        best = _Search(loads, one_character, flexible, best, boats).run(_STEPS_FOR_BEST_SHARING)
    return best


def _pool(loads: Loads, one_character: bool, flexible: bool) -> dict[Load, int]:
    pool: Counter[Load] = Counter()
    for load, amount in loads:
        for each in independent_loads(load, one_character, flexible):
            pool[shape(each, one_character)] += amount
    return dict(pool)


def _tally_of(pool: Mapping[Load, int], one_character: bool) -> Tally:
    return total(tuple(amount * each for each in tally(load, one_character)) for load, amount in pool.items())


class _Offer(NamedTuple):
    """One part of one load for a shared boat, and what taking it removes from the tally."""

    load: Load
    division: Division
    places: int
    characters: int
    saving: tuple[int, ...]


@lru_cache(maxsize=4096)
def _offers(load: Load, one_character: bool) -> tuple[_Offer, ...]:
    offers = []
    for division in divisions(load, one_character):
        rest = total(tally(each, one_character) for each in division.rest)
        saving = tuple(map(sub, tally(load, one_character), rest))
        offers.append(_Offer(load, division, *division.part.size, saving))
    return tuple(offers)


class _Step(NamedTuple):
    estimate: Cost
    waste: float
    spent: Cost
    left: Tally
    shared_boat: tuple[_Offer, ...]
    """Empty when every load like the anchor keeps to boats of its own."""


class _Search:
    """With `boats` None it seeks only the fewest boats; given their number, the best way to use them."""

    def __init__(
        self, loads: Loads, one_character: bool, flexible: bool, best: Sharing, boats: int | None
    ) -> None:
        self.start = _pool(loads, one_character, flexible)
        self.one_character, self.flexible, self.best, self.boats = one_character, flexible, best, boats
        self.steps = 0

    def run(self, most_steps: int) -> Sharing:
        root = self._step(Cost(0, 0, 0), _tally_of(self.start, self.one_character), ())
        if not self.start:
            return Sharing(root.spent, self.flexible, ())
        seen: dict[frozenset[tuple[Load, int]], Cost] = {}
        stack = [(self.start, root, *self._branches(self.start, root))]
        most_steps += _STEPS_FOR_EACH_LOAD * sum(self.start.values())
        while (
            stack
            and root.estimate < self.best.cost
            and (self.steps < most_steps or self.best.cost.boats == inf)
        ):
            pool, _, anchor, branches = stack[-1]
            step = next(branches, None)
            if step is None or step.estimate >= self.best.cost:
                stack.pop()
                continue
            after = _after(pool, anchor, step)
            if not after:
                path = (*(frame[1] for frame in stack), step)
                boats = tuple(
                    tuple(offer[:2] for offer in each.shared_boat) for each in path if each.shared_boat
                )
                self.best = Sharing(step.spent, self.flexible, boats)
            elif step.spent < seen.get(key := frozenset(after.items()), Cost(inf, 0, 0)):
                seen[key] = step.spent
                stack.append((after, step, *self._branches(after, step)))
        return self.best

    def _branches(self, pool: Mapping[Load, int], here: _Step) -> tuple[Load, Iterator[_Step]]:
        """Take the load that is hardest to place: either it shares a boat, or no load like it does."""
        anchor = max(pool, key=lambda load: (_offers(load, self.one_character)[0][2:4], load))
        boats, shared, unevenness = here.spent
        alone = _tally_of({anchor: pool[anchor]}, self.one_character)
        steps = [
            self._step(
                Cost(boats + alone.own_boats, shared, unevenness), Tally(*map(sub, here.left, alone)), ()
            )
        ]
        others = [offer for load in pool for offer in _offers(load, self.one_character)]
        spare = dict(pool)
        spare[anchor] -= 1
        for first in _offers(anchor, self.one_character):
            for company, saving in self._shared_boats(
                (first,), first.places, first.characters, first.saving, others, spare
            ):
                spent = Cost(boats + 1, 0, 0)
                if self.boats is not None:
                    spent = Cost(
                        boats + 1, shared + 1, unevenness + sum(each.division.unevenness for each in company)
                    )
                steps.append(self._step(spent, Tally(*map(sub, here.left, saving)), company))
        self.steps += len(steps)
        return anchor, iter(sorted(steps, key=lambda step: step[:2]))

    def _shared_boats(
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
            if spare[offer.load]
            and fits_a_boat(places + offer.places, characters + offer.characters, self.one_character)
        ]
        for index, offer in enumerate(fitting):
            company, more = (*aboard, offer), tuple(map(add, saving, offer.saving))
            yield company, more
            spare[offer.load] -= 1
            yield from self._shared_boats(
                company, places + offer.places, characters + offer.characters, more, fitting[index:], spare
            )
            spare[offer.load] += 1

    def _step(self, spent: Cost, left: Tally, shared_boat: tuple[_Offer, ...]) -> _Step:
        unrounded = boats_at_least(left, self.one_character)
        boats, shared = ceil(unrounded), 0
        if self.boats is not None and left.own_boats:
            boats = max(boats, self.boats - int(spent.boats))
            shared = shared_at_least(left, boats)
        estimate = Cost(spent.boats + boats, spent.shared + shared, spent.unevenness)
        return _Step(estimate, spent.boats + unrounded + left.seats / 1000, spent, left, shared_boat)


def _after(pool: Mapping[Load, int], anchor: Load, step: _Step) -> dict[Load, int]:
    after = dict(pool)
    if not step.shared_boat:
        del after[anchor]
    for offer in step.shared_boat:
        after[offer.load] -= 1
        if not after[offer.load]:
            del after[offer.load]
        for rest in offer.division.rest:
            after[rest] = after.get(rest, 0) + 1
    return after
