"""Rectangles, and the conversion between positions on the table and on a picture of it.

A table position is inches along the shore and inland. In a picture, north is up, the origin is the
table's north-west corner, `x` grows to the right and `y` downwards.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from beachhead.setup.geometry import Point
from beachhead.setup.values import Edge, Table


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, *points: Point) -> "Bounds":
        if len(points) == 1:
            return cls(*points[0], *points[0])
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Bounds") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Bounds") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )


@dataclass(frozen=True)
class Box:
    """A footprint in table positions, turned clockwise about its centre by `angle` degrees."""

    x: float
    y: float
    width: float
    depth: float
    angle: float = 0

    def to_table(self, across: float, deep: float) -> Point:
        """The table position of a point given from the box's centre, along its own sides."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.x + across * cos + deep * sin, self.y - across * sin + deep * cos

    def to_own(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (x - self.x) * cos - (y - self.y) * sin, (x - self.x) * sin + (y - self.y) * cos

    def outline(self, *points: Point) -> tuple[Point, ...]:
        """Table positions of points given from -1 to 1 along each side: by default, the corners."""
        return tuple(
            self.to_table(across * self.width / 2, deep * self.depth / 2)
            for across, deep in points or ((-1, -1), (1, -1), (1, 1), (-1, 1))
        )

    def gap_to_point(self, x: float, y: float) -> float:
        across, deep = self.to_own(x, y)
        return math.hypot(max(abs(across) - self.width / 2, 0), max(abs(deep) - self.depth / 2, 0))

    def gap_to(self, other: "Box") -> float:
        """Edge to edge, and 0 if they overlap."""
        if not (self._is_clear_of(other) or other._is_clear_of(self)):
            return 0.0
        pairs = ((self, other), (other, self))
        return min(one.gap_to_point(*corner) for one, two in pairs for corner in two.outline())

    def _is_clear_of(self, other: "Box") -> bool:
        """Whether the other lies wholly beyond one of its sides."""
        own = Bounds(-self.width / 2, -self.depth / 2, self.width / 2, self.depth / 2)
        return not own.overlaps(Bounds.around(*(self.to_own(*corner) for corner in other.outline())))


_CORNER_NAMES = {
    Edge.SOUTH: "south-west",
    Edge.WEST: "north-west",
    Edge.NORTH: "north-east",
    Edge.EAST: "south-east",
}
_SHORTEST_SIDE = 1.0


@dataclass(frozen=True)
class Projection:
    """Turns the table so that the sea is on its edge. It never mirrors."""

    shore: float
    depth: float
    sea_edge: Edge

    @classmethod
    def of(cls, table: Table) -> "Projection":
        """Even an impossible table gets a picture."""
        return cls(max(table.shore, _SHORTEST_SIDE), max(table.depth, _SHORTEST_SIDE), table.sea_edge)

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.to_picture(0, 0), self.to_picture(self.shore, self.depth))

    @property
    def corner(self) -> str:
        """Where positions are measured from: the sea edge's left end, as the attacker looks inland."""
        return _CORNER_NAMES[self.sea_edge]

    @property
    def headings(self) -> tuple[str, str]:
        """The compass directions in which `x` and `y` grow."""
        return {
            Edge.SOUTH: ("east", "north"),
            Edge.WEST: ("south", "east"),
            Edge.NORTH: ("west", "south"),
            Edge.EAST: ("north", "west"),
        }[self.sea_edge]

    def to_picture(self, x: float, y: float) -> Point:
        match self.sea_edge:
            case Edge.SOUTH:
                return x, self.depth - y
            case Edge.WEST:
                return y, x
            case Edge.NORTH:
                return self.shore - x, y
            case Edge.EAST:
                return self.depth - y, self.shore - x

    def to_table(self, across: float, down: float) -> Point:
        if self.sea_edge is Edge.EAST:
            return self.shore - down, self.depth - across
        return self.to_picture(across, down)  # The other three undo themselves.

    def all_to_picture(self, *points: Point) -> tuple[Point, ...]:
        return tuple(self.to_picture(x, y) for x, y in points)
