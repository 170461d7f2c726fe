"""A scenario's shapes on one table, in inches. `x` runs from the left, and `y` from the attacker's edge.

shapely is slow to load, so it is left alone until something more than a plain rectangle or circle is asked.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import dist
from typing import TYPE_CHECKING

from beachhead.scenario.lengths import Frame, Length, Point, sum_of
from beachhead.scenario.parts import Ground, Shape, Zone
from beachhead.scenario.values import Scenario

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

HAIR = 1e-9
"""Inches are floats, in which 20.1 + 10.2 is not 30.3, and an edge must still count as an edge."""

Ring = tuple[Point, ...]
Rect = tuple[float, float, float, float]

_CIRCLE_SEGMENTS = 32
_JUST_NEARER = 1e-6


@dataclass(frozen=True)
class Outline:
    """One shape in inches. A rectangle whose corners have passed each other is empty."""

    rect: Rect | None = None
    circle: tuple[float, float, float] | None = None
    polygon: Ring | None = None

    def contains(self, x: float, y: float, margin: float = HAIR) -> bool:
        """With a `margin` below 0, the edges are left out."""
        if self.rect:
            x0, y0, x1, y1 = self.rect
            return x0 - margin <= x <= x1 + margin and y0 - margin <= y <= y1 + margin
        if self.circle:
            return dist((x, y), self.circle[:2]) <= self.circle[2] + margin
        import shapely

        if shapely.dwithin(self.geometry.boundary, shapely.Point(x, y), HAIR):
            return margin > 0
        return bool(shapely.intersects_xy(self.geometry, x, y))

    @cached_property
    def geometry(self) -> BaseGeometry:
        import shapely

        if self.rect and self.rect[0] < self.rect[2] and self.rect[1] < self.rect[3]:
            return shapely.box(*self.rect)
        if self.circle:
            return shapely.Point(self.circle[:2]).buffer(self.circle[2], _CIRCLE_SEGMENTS)
        if self.polygon and len(self.polygon) > 2:
            return shapely.make_valid(shapely.Polygon(self.polygon)).buffer(0)
        return shapely.Polygon()

    @property
    def crosses_itself(self) -> bool:
        """Corners that all lie on one line do not cross: they have no area."""
        if not self.polygon or len(self.polygon) < 3:
            return False
        import shapely

        ring = shapely.LinearRing(self.polygon)
        return not ring.is_simple and ring.convex_hull.area > HAIR


@dataclass(frozen=True)
class Area:
    """A zone on the table: its outline, less its cut-outs and whatever lies off the table."""

    outline: Outline
    minus: tuple[Outline, ...]
    table: Outline

    def contains(self, x: float, y: float) -> bool:
        """Its edges belong to it, those of its cut-outs too."""
        return (
            self.table.contains(x, y)
            and self.outline.contains(x, y)
            and not any(cut.contains(x, y, -HAIR) for cut in self.minus)
        )

    @cached_property
    def rect(self) -> Rect | None:
        """Its corners on the table, if it is a plain rectangle."""
        own, table = self.outline.rect, self.table.rect
        if not own or not table or self.minus:
            return None
        return max(own[0], 0), max(own[1], 0), min(own[2], table[2]), min(own[3], table[3])

    @cached_property
    def geometry(self) -> BaseGeometry:
        whole = self.outline.geometry.intersection(self.table.geometry)
        for cut in self.minus:
            whole = whole.difference(cut.geometry)
        return whole

    @property
    def is_empty(self) -> bool:
        if self.rect:
            return min(self.rect[2] - self.rect[0], self.rect[3] - self.rect[1]) <= HAIR
        return self.geometry.area <= HAIR

    @property
    def bounds(self) -> Rect:
        return self.rect or ((0, 0, 0, 0) if self.is_empty else self.geometry.bounds)

    @cached_property
    def rings(self) -> tuple[Ring, ...]:
        """The outlines of its pieces and of their holes, to be filled by the even-odd rule."""
        if self.is_empty:
            return ()
        if self.rect:
            x0, y0, x1, y1 = self.rect
            return (((x0, y0), (x1, y0), (x1, y1), (x0, y1)),)
        import shapely

        rings = shapely.get_rings(shapely.get_parts(self.geometry))
        return tuple(tuple((x, y) for x, y in ring.coords[:-1]) for ring in rings)

    @cached_property
    def middle(self) -> Point:
        """A point well inside it, for a label or a new piece."""
        x0, y0, x1, y1 = self.bounds
        if self.rect or self.is_empty:
            return (x0 + x1) / 2, (y0 + y1) / 2
        import shapely
        from shapely.ops import polylabel

        pieces = [part for part in shapely.get_parts(self.geometry) if isinstance(part, shapely.Polygon)]
        spot = polylabel(max(pieces, key=lambda part: part.area), 0.25)
        return spot.x, spot.y


def outline_of(shape: Shape, frame: Frame) -> Outline:
    if rect := shape.rect:
        return Outline(rect=(*frame.point(rect[:2]), *frame.point(rect[2:])))
    if circle := shape.circle:
        return Outline(circle=(*frame.point(circle[:2]), frame.reach(circle[2])))
    return Outline(polygon=tuple(map(frame.point, shape.polygon or ())))


def area_of(zone: Zone, frame: Frame) -> Area:
    minus = tuple(outline_of(shape, frame) for shape in zone.minus)
    return Area(outline_of(zone, frame), minus, Outline(rect=(0, 0, frame.width, frame.depth)))


@dataclass(frozen=True)
class Layout:
    """A scenario laid out on a table. Get one from `layout_of`, which keeps its shapes."""

    scenario: Scenario
    frame: Frame

    @cached_property
    def areas(self) -> Mapping[str, Area]:
        """The area of each zone id."""
        return {zone.id: area_of(zone, self.frame) for zone in self.scenario.zones}

    @cached_property
    def markers(self) -> Mapping[str, tuple[float, float, float]]:
        """The centre and radius of each marker id."""
        frame = self.frame
        return {each.id: (*frame.point(each.at), frame.reach(each.radius)) for each in self.scenario.markers}

    def is_on_table(self, x: float, y: float) -> bool:
        return -HAIR <= x <= self.frame.width + HAIR and -HAIR <= y <= self.frame.depth + HAIR

    def zones_at(self, x: float, y: float) -> list[Zone]:
        """The topmost first."""
        return [zone for zone in reversed(self.scenario.zones) if self.areas[zone.id].contains(x, y)]

    def ground_at(self, x: float, y: float) -> Ground | None:
        """None off the table. On the line between two grounds, it is the one nearer the attacker's edge."""
        if not self.is_on_table(x, y):
            return None
        zones = self.zones_at(x, max(y - _JUST_NEARER, _JUST_NEARER))
        return zones[0].ground if zones else Ground.LAND

    def has(self, ground: Ground) -> bool:
        return any(zone.ground is ground for zone in self.scenario.zones)

    def may_aim_at(self, x: float, y: float) -> bool:
        """Whether the bombardment may be aimed there."""
        zones = self.scenario.bombardment.zones if self.scenario.bombardment else ()
        return any(self.areas[zone].contains(x, y) for zone in zones) if zones else self.is_on_table(x, y)


@lru_cache(maxsize=32)
def layout_of(scenario: Scenario, frame: Frame | None = None) -> Layout:
    """On the scenario's own table, unless another is given."""
    return Layout(scenario, frame or scenario.frame)


def lengths_of(shape: Shape) -> Iterator[Length]:
    yield from shape.rect or ()
    yield from shape.circle or ()
    for corner in shape.polygon or ():
        yield from corner


@lru_cache(maxsize=32)
def bands_named(scenario: Scenario) -> frozenset[str]:
    """The bands of a battle's table that the scenario's lengths follow."""
    shapes = (shape for zone in scenario.zones for shape in (zone, *zone.minus))
    lengths = [length for shape in shapes for length in lengths_of(shape)]
    lengths += (length for marker in scenario.markers for length in (*marker.at, marker.radius))
    lengths += (length for each in scenario.terrain for length in (each.x, each.y, each.width, each.depth))
    return frozenset(band for length in lengths if (total := sum_of(length)) for band, _ in total.bands)
