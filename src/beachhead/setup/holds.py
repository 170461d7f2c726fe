"""Shares some models out among a craft's holds, whenever that can be done."""

from collections.abc import Iterator
from functools import lru_cache

Counts = tuple[int, ...]
"""A number for each hold."""
Demand = tuple[int, Counts]
"""How many models of one kind there are, and the places that each fills in each hold, or 0 if it may not."""

_MOST_STEPS = 20_000


class _TooSlowError(Exception):
    pass


@lru_cache(maxsize=8192)
def share_out(places: Counts, demands: tuple[Demand, ...]) -> tuple[Counts, ...] | None:
    """For each demand, how many go in each hold. None if there is no way. Earlier holds are filled first."""
    # Those with the least choice go first, and then the largest.
    order = sorted(range(len(demands)), key=lambda at: (-demands[at][1].count(0), -max(demands[at][1])))
    try:
        found = _Search(tuple(demands[at] for at in order)).seat(0, places)
    except _TooSlowError:
        return _solved(places, demands)
    return None if found is None else tuple(found[order.index(at)] for at in range(len(demands)))


class _Search:
    def __init__(self, demands: tuple[Demand, ...]) -> None:
        self._demands, self._steps = demands, 0
        self._dead_ends: set[tuple[int, Counts]] = set()

    def seat(self, first: int, free: Counts) -> tuple[Counts, ...] | None:
        if first == len(self._demands):
            return ()
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _TooSlowError
        if (first, free) in self._dead_ends or not _might_fit(self._demands[first:], free):
            return None
        amount, sizes = self._demands[first]
        for counts in _ways(amount, sizes, free):
            left = tuple(room - count * size for room, count, size in zip(free, counts, sizes, strict=True))
            if (rest := self.seat(first + 1, left)) is not None:
                return (counts, *rest)
        self._dead_ends.add((first, free))
        return None


def _might_fit(demands: tuple[Demand, ...], free: Counts) -> bool:
    least = sum(amount * min(filter(None, sizes), default=0) for amount, sizes in demands)
    return least <= sum(free) and all(amount <= _most(sizes, free) for amount, sizes in demands)


def _most(sizes: Counts, free: Counts) -> int:
    return sum(room // size for room, size in zip(free, sizes, strict=True) if size)


def _ways(amount: int, sizes: Counts, free: Counts) -> Iterator[Counts]:
    if not sizes:
        yield ()
        return
    most, elsewhere = min(amount, _most(sizes[:1], free[:1])), _most(sizes[1:], free[1:])
    for here in range(most, max(amount - elsewhere, 0) - 1, -1):
        yield from ((here, *rest) for rest in _ways(amount - here, sizes[1:], free[1:]))


def _solved(places: Counts, demands: tuple[Demand, ...]) -> tuple[Counts, ...] | None:
    """The same as an integer program, for a craft with many large holds. HiGHS is slow to load."""
    import highspy

    program = highspy.Highs()  # type: ignore[no-untyped-call]
    program.silent()
    counts = [[program.addIntegral(0, amount if size else 0) for size in sizes] for amount, sizes in demands]
    for row, (amount, _) in zip(counts, demands, strict=True):
        program.addConstr(program.qsum(row) == amount)
    for at, room in enumerate(places):
        filled = (row[at] * sizes[at] for row, (_, sizes) in zip(counts, demands, strict=True))
        program.addConstr(program.qsum(filled) <= room)
    program.run()
    if program.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    return tuple(tuple(round(program.val(count)) for count in row) for row in counts)
