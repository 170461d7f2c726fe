"""Parts of the picture that have any outline, holes included."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import isclose

from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds
from beachhead.table_map.shapes import Polygon, Ring, Style, Thing


def sides_of(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


@dataclass(frozen=True)
class Region:
    rings: tuple[Ring, ...]
    """At least one. A point is inside if an odd number of them surround it."""
    _spans: dict[float, list[tuple[float, float]]] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.around(*(point for ring in self.rings for point in ring))

    def polygon(self, style: Style, thing: Thing | None = None) -> Polygon:
        return Polygon(style, self.rings[0], thing, self.rings[1:])

    def holds(self, box: Bounds) -> bool:
        """Whether the top, the middle and the bottom of a low box all lie inside."""
        return all(
            any(left <= box.left and box.right <= right for left, right in self._spans_at(y))
            for y in (box.top, box.centre[1], box.bottom)
        )

    def _spans_at(self, y: float) -> list[tuple[float, float]]:
        y = round(y, 1)
        if y not in self._spans:
            crossings = sorted(
                x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                for ring in self.rings
                for (x0, y0), (x1, y1) in sides_of(ring)
                if (y0 <= y) != (y1 <= y)
            )
            self._spans[y] = list(zip(crossings[::2], crossings[1::2], strict=True))
        return self._spans[y]

    def borders(self, table: Bounds) -> tuple[Ring, ...]:
        """The stretches of its outline that do not run along the table's edge."""
        stretches: list[list[Point]] = []
        for one, other in (side for ring in self.rings for side in sides_of(ring)):
            if _is_on_edge(one, other, table):
                continue
            if stretches and stretches[-1][-1] == one:
                stretches[-1].append(other)
            else:
                stretches.append([one, other])
        return tuple(map(tuple, stretches))


def _is_on_edge(one: Point, other: Point, table: Bounds) -> bool:
    return any(
        all(isclose(point[index % 2], edge, abs_tol=1e-6) for point in (one, other))
        for index, edge in enumerate(table)
    )
