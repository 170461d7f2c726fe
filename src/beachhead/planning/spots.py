"""Evenly spread positions: along a line, or inside any shape."""

from collections.abc import Callable, Iterable, Sequence
from math import floor, sqrt

from beachhead.scenario.geometry import Area
from beachhead.scenario.lengths import Point

STEP = 0.25
"""Positions are in quarter inches, which a player can measure and a float holds exactly."""

_DENSER = 0.85
_MOST_TRIED = 600


def snapped(inches: float) -> float:
    return floor(inches / STEP) * STEP


def spread_inside(area: Area, wanted: int, tests: Iterable[Callable[[Point], bool]]) -> list[Point]:
    """Points in tidy rows that pass the first test that enough can pass. There may be fewer than wanted."""
    if area.is_empty or not wanted:
        return []
    x0, y0, x1, y1 = area.bounds
    width, depth = x1 - x0, y1 - y0
    best: list[Point] = []
    for passes in tests:
        pitch, tried = max(sqrt(width * depth / wanted), max(width, depth) / wanted), 0
        while tried < _MOST_TRIED + 4 * wanted and (not tried or pitch >= STEP):
            across, down = max(round(width / pitch), 1), max(round(depth / pitch), 1)
            lattice = (
                (snapped(x0 + width * (column + 0.5) / across), snapped(y0 + depth * (row + 0.5) / down))
                for row in range(down)
                for column in range(across)
            )
            found = [point for point in lattice if area.contains(*point) and passes(point)]
            if len(found) >= wanted:
                return some_of(found, wanted)
            best, pitch, tried = max(best, found, key=len), pitch * _DENSER, across * down
    return best


def some_of(points: Sequence[Point], wanted: int) -> list[Point]:
    """So many of the points, at even intervals."""
    return [points[(2 * at + 1) * len(points) // (2 * wanted)] for at in range(wanted)]


def spread_along(
    lengths: Sequence[float], span: tuple[float, float], taken: Iterable[tuple[float, float]]
) -> list[float]:
    """Where each length starts, with even gaps, in the stretches of the span that are not taken."""
    stretches, (edge, end) = [], span
    for low, high in (*sorted(taken), (end, end)):
        if min(low, end) > edge:
            stretches.append((edge, min(low, end)))
        edge = max(edge, high)
    stretches = stretches or [span]
    spare = [high - low for low, high in stretches]
    members: list[list[int]] = [[] for _ in stretches]
    for index, length in enumerate(lengths):
        roomiest = max(range(len(stretches)), key=lambda at: (spare[at] - length) / (len(members[at]) + 1))
        members[roomiest].append(index)
        spare[roomiest] -= length
    starts = [0.0] * len(lengths)
    for (edge, _), its_members, its_spare in zip(stretches, members, spare, strict=True):
        gap = its_spare / max(len(its_members), 1)
        for index in its_members:
            starts[index] = edge + gap / 2
            edge += lengths[index] + gap
    return starts
