"""Chooses the units that make the most of some room."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from operator import le, sub

_MOST_BITS = 400_000_000
_MOST_SUMS = 600_000
_MOST_SUMS_BEFORE_GIVING_UP = 60_000

Sizes = tuple[int, ...]


def best_subset(
    sizes: Sequence[Sizes], worth: Sequence[int], room: Sizes, *, must_answer: bool
) -> list[int] | None:
    """The indices of the units that fit with the most of the first size, then of worth, then by list order.

    Where that is too much work the answer is None or, if there `must` be one, close to the best.
    """
    first = [size[0] for size in sizes]
    alone = [(size,) for size in first]
    chosen = nearest_sum(worth, room[0]) if first == worth else _roughly(alone, worth, room[:1])
    if all(sum(sizes[at][axis] for at in chosen) <= most for axis, most in enumerate(room)):
        return chosen
    if must_answer:
        return _roughly(sizes, worth, room)
    return _exact_subset(range(len(sizes)), sizes, worth, room, _MOST_SUMS_BEFORE_GIVING_UP)


def _roughly(sizes: Sequence[Sizes], worth: Sequence[int], room: Sizes) -> list[int]:
    """It is exact, except that a huge army first has some units taken greedily."""
    taken: list[int] = []
    waiting = list(range(len(sizes)))
    while (exact := _exact_subset(waiting, sizes, worth, room, _MOST_SUMS)) is None:
        # Half the room goes to the units that use least of the other limits, which leaves plenty of choice.
        half, before = room[0] // 2, len(taken)
        for at in sorted(
            waiting, key=lambda at: (Fraction(sum(sizes[at][1:]), sizes[at][0]), -worth[at] // sizes[at][0])
        ):
            if room[0] > half and all(map(le, sizes[at], room)):
                taken.append(at)
                room = tuple(map(sub, room, sizes[at]))
        waiting = sorted(set(waiting).difference(taken)) if len(taken) > before else []
    return sorted(taken + exact)


def nearest_sum(worth: Sequence[int], room: int) -> list[int]:
    """The indices of the units that come nearest to the room without passing it. Ties go to list order."""
    if room * len(worth) > _MOST_BITS:
        return _roughly([(each,) for each in worth], worth, (room,))
    # Bit n of `sums[at]` says that the units from `at` on can come to n.
    sums, in_range = [1], (2 << room) - 1
    for points in reversed(worth):
        sums.append((sums[-1] | sums[-1] << points) & in_range)
    sums.reverse()
    wanted, taken = sums[0].bit_length() - 1, []
    for at, points in enumerate(worth):
        if points <= wanted and sums[at + 1] >> (wanted - points) & 1:
            taken.append(at)
            wanted -= points
    return taken


def _exact_subset(
    waiting: Sequence[int], sizes: Sequence[Sizes], worth: Sequence[int], room: Sizes, most_work: int
) -> list[int] | None:
    """A knapsack search that keeps the best set for each reachable total. None if it takes too long.

    A set is a bit mask in which earlier units have the higher bits, so that ties go to list order.
    """
    guard = [limit.bit_length() + 1 for limit in room]

    def packed(numbers: Sequence[int]) -> int:
        value = 0
        for bits, number in zip(guard, numbers, strict=True):
            value = value << bits | number
        return value

    # What is left of each limit is packed into one integer. Exceeding a limit clears its guard bit.
    guards = packed([1 << (bits - 1) for bits in guard])
    best = {packed(room) | guards: (0, 0)}
    copies: Counter[tuple[Sizes, int]] = Counter()
    work = 0
    for at in waiting:
        copies[sizes[at], worth[at]] += 1
        if not all(
            size * copies[sizes[at], worth[at]] <= limit for size, limit in zip(sizes[at], room, strict=True)
        ):
            continue
        if (work := work + len(best)) > most_work:
            return None
        size, bit = packed(sizes[at]), 1 << (len(sizes) - at)
        for left, (points, mask) in list(best.items()):
            if (after := left - size) & guards == guards:
                way = (points + worth[at], mask | bit)
                if after not in best or way > best[after]:
                    best[after] = way
    shift = sum(guard[1:])
    _, (_, mask) = max((-(left >> shift), way) for left, way in best.items())
    return [at for at in waiting if mask >> (len(sizes) - at) & 1]
