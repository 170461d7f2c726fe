"""The figures from which ground and terrain are drawn. Dice are seeded, so a map is the same every time."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds, Box, Projection
from beachhead.table_map.shapes import Pattern, Ring, Shape, Style

_MOST_IN_A_ROW = 60


def steps(length: float, step: float) -> int:
    """How many figures go along a length. A huge length gets larger figures, not more of them."""
    return min(max(round(length / step), 1), _MOST_IN_A_ROW)


def scattered(dice: Random, room: Bounds, step: float, most: int = 600) -> Iterator[Point]:
    """Points about `step` apart, in staggered rows that do not look like rows."""
    step = max(step, math.sqrt(room.width * room.height / most))
    columns, rows = steps(room.width, step), steps(room.height, step)
    for row in range(rows):
        for column in range(columns):
            across = (column + 0.3 + row % 2 * 0.4 + dice.uniform(-0.3, 0.3)) / columns
            down = (row + dice.uniform(0.15, 0.85)) / rows
            yield room.left + across * room.width, room.top + down * room.height


def on_circle(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def regular(centre: Point, radius: float, corners: int, turned: float = 0) -> Ring:
    return tuple(on_circle(centre, radius, turned + math.tau * n / corners) for n in range(corners))


def stone(dice: Random, centre: Point, radius: float, corners: int = 6) -> Ring:
    start = dice.uniform(0, math.tau)
    angles = (start + math.tau * (n + dice.uniform(-0.25, 0.25)) / corners for n in range(corners))
    return tuple(on_circle(centre, radius * dice.uniform(0.75, 1.05), angle) for angle in angles)


def blob(dice: Random, centre: Point, across: float, down: float, rough: float = 0.06) -> Ring:
    """A rounded, uneven shape that stays within `across` and `down` of its centre."""
    phases = [dice.uniform(0, math.tau) for _ in range(3)]
    points = []
    for angle in (math.tau * n / 48 for n in range(48)):
        swell = sum(math.sin(lobes * angle + phase) for lobes, phase in zip((2, 3, 5), phases, strict=True))
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (1 - rough + rough * swell / 3) / (abs(cos) ** 2.5 + abs(sin) ** 2.5) ** 0.4
        points.append((centre[0] + across * reach * cos, centre[1] + down * reach * sin))
    return tuple(points)


def ripple(centre: Point, length: float) -> Ring:
    x, y = centre
    return tuple(
        (x + length * (n / 12 - 0.5), y + length * 0.07 * math.sin(n * math.pi / 3)) for n in range(13)
    )


def beside(line: Ring, out: float, sway: float, phase: float) -> Ring:
    """A wavering line that keeps about `out` to one side of another."""
    points, gone = [], 0.0
    for (x0, y0), (x1, y1) in pairwise(line):
        length = math.hypot(x1 - x0, y1 - y0)
        count = min(math.ceil(length / 0.4), 240)
        for part in ((n + 0.5) / count for n in range(count)):
            along = gone + length * part
            off = (out + sway * (math.sin(along * 0.9 + phase) + math.sin(along * 0.37 + 2 * phase))) / length
            points.append((x0 + (x1 - x0) * part - (y1 - y0) * off, y0 + (y1 - y0) * part + (x1 - x0) * off))
        gone += length
    return tuple(points)


def moved(figures: Iterable[Ring], by: float) -> list[Ring]:
    """Down and to the right, which is the way that shadows fall."""
    return [tuple((x + by, y + by) for x, y in figure) for figure in figures]


def pattern(
    style: Style, figures: Iterable[Ring], within: tuple[Ring, ...] = (), width: float = 0
) -> list[Shape]:
    """One pattern, or none if there is nothing to draw."""
    kept = tuple(figure for figure in figures if len(figure) > 1)
    return [Pattern(style, kept, within, width)] if kept else []


@dataclass(frozen=True)
class Plot:
    """The ground that one piece stands on. Its own inches run from its centre, `x` along its longer side."""

    projection: Projection
    box: Box
    dice: Random

    @property
    def long(self) -> float:
        return max(self.box.width, self.box.depth)

    @property
    def short(self) -> float:
        return min(self.box.width, self.box.depth)

    @property
    def room(self) -> Bounds:
        return Bounds(-self.long / 2, -self.short / 2, self.long / 2, self.short / 2)

    @property
    def table(self) -> tuple[Ring, ...]:
        return (self.projection.bounds.corners,)

    def at(self, x: float, y: float) -> Point:
        """The picture's point for one of its own."""
        own = (x, y) if self.box.width >= self.box.depth else (y, x)
        return self.projection.to_picture(*self.box.to_table(*own))

    def figure(self, points: Iterable[Point]) -> Ring:
        return tuple(self.at(x, y) for x, y in points)
