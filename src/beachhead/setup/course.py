"""How a craft comes on, and how far apart craft are.

From an edge, a craft starts at the first water in its path and lands where that water ends. In a zone it is
put down where it stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist

from beachhead.scenario.geometry import Layout, Outline
from beachhead.scenario.parts import Ground, TableEdge
from beachhead.setup.geometry import HAIR, Point, point_of
from beachhead.setup.plane import Box
from beachhead.setup.values import Craft, Setup

_EDGES = {edge.value: edge for edge in TableEdge}
_HEADINGS = {TableEdge.NEAR: (0, 1), TableEdge.FAR: (0, -1), TableEdge.LEFT: (1, 0), TableEdge.RIGHT: (-1, 0)}
_ANGLES = {TableEdge.NEAR: 0, TableEdge.FAR: 180, TableEdge.LEFT: 90, TableEdge.RIGHT: 270}


@dataclass(frozen=True)
class Course:
    entry: str
    """The edge or the zone id by which it enters."""
    edge: TableEdge | None
    start: Point | None
    """Where its bow starts, or in a zone its centre. None while it is not on the map."""
    distance: float
    """The water that it has to cross. For a craft that is not on the map, that of the middle of its edge."""
    speed: int | None
    """Without it, it lands in its first move."""
    armour: int | None
    """Without it, it is not shot at on the way in."""
    first_turn: int | None
    """None if its wave rolls, or comes when its player likes."""

    @property
    def heading(self) -> Point:
        return _HEADINGS[self.edge] if self.edge else (0, 0)

    @property
    def angle(self) -> float:
        """The angle of a `Box` that points the way it goes."""
        return _ANGLES[self.edge] if self.edge else 0

    @property
    def moves(self) -> int:
        """How many an undamaged craft needs. Coming on is a move even where there is no water."""
        return max(1, ceil(self.distance / self.speed - HAIR)) if self.speed else 1

    @property
    def landing_turn(self) -> int | None:
        return None if self.first_turn is None else self.first_turn + self.moves - 1

    def after(self, inches: float) -> Point | None:
        """Where it is when it has gone that far."""
        across, deep = self.heading
        return self.start and (self.start[0] + across * inches, self.start[1] + deep * inches)

    @property
    def stops(self) -> tuple[Point, ...]:
        """Where an undamaged craft is after each move. It lands at the last."""
        gone = [*(move * (self.speed or 0) for move in range(1, self.moves)), self.distance]
        return tuple(filter(None, map(self.after, gone)))


def entry_of(setup: Setup, craft: Craft) -> str:
    entries = setup.scenario.wave_by_id[craft.wave].entries
    return craft.enters if craft.enters in entries else entries[0]


def edge_of(setup: Setup, craft: Craft) -> TableEdge | None:
    """None for a craft that enters in a zone."""
    entry = entry_of(setup, craft)
    # The name of an edge means the edge, even if a zone has it for its id.
    return _EDGES.get(entry)


def length_of(setup: Setup, edge: TableEdge) -> float:
    return setup.table.width if edge in (TableEdge.NEAR, TableEdge.FAR) else setup.table.depth


def speed_of(setup: Setup, craft: Craft) -> int | None:
    return craft.speed or setup.type_of(craft).speed


def armour_of(setup: Setup, craft: Craft) -> int | None:
    return craft.armour or setup.type_of(craft).armour


def head_start_of(setup: Setup, wave_id: str) -> float:
    """How far out the attacker's cards let that wave's craft begin."""
    held = (card for card in setup.scenario.cards if card.id in setup.attacker.cards)
    return max((card.head_start for card in held if card.wave == wave_id), default=0)


def course_of(setup: Setup, craft: Craft) -> Course:
    wave, edge = setup.scenario.wave_by_id[craft.wave], edge_of(setup, craft)
    start, distance = point_of(craft.x, craft.y), 0.0
    if edge:
        length, head_start = max(length_of(setup, edge), 0), craft.y or 0.0
        lane = length / 2 if craft.x is None else min(max(craft.x, 0), length)
        first, last = water_in_lane(setup.layout, edge, lane)
        start = None if craft.x is None else from_edge(setup.layout, edge, craft.x, first + head_start)
        distance = max(0.0, last - first - head_start)
    turn = None if wave.rolls else wave.turn
    speed, armour = speed_of(setup, craft), armour_of(setup, craft)
    return Course(entry_of(setup, craft), edge, start, distance, speed, armour, turn)


def from_edge(layout: Layout, edge: TableEdge, along: float, out: float) -> Point:
    """The point that is so far along an edge, and so far out from it."""
    width, depth, _ = layout.frame
    return {
        TableEdge.NEAR: (along, out),
        TableEdge.FAR: (along, depth - out),
        TableEdge.LEFT: (out, along),
        TableEdge.RIGHT: (width - out, along),
    }[edge]


def to_edge(layout: Layout, edge: TableEdge, x: float, y: float) -> Point:
    """How far along an edge a point is, and how far out from it."""
    if edge is TableEdge.RIGHT:
        return y, layout.frame.width - x
    return from_edge(layout, edge, x, y)  # The other three undo themselves.


@lru_cache(maxsize=4096)
def water_in_lane(layout: Layout, edge: TableEdge, along: float) -> tuple[float, float]:
    """How far from the edge the first water begins and ends. (0, 0) if there is none."""
    if not layout.has(Ground.WATER):
        return 0.0, 0.0
    across = layout.frame.depth if edge in (TableEdge.NEAR, TableEdge.FAR) else layout.frame.width
    lane = from_edge(layout, edge, along, 0), from_edge(layout, edge, along, across)
    outlines = (each for area in layout.areas.values() for each in (area.outline, *area.minus))
    outs = {to_edge(layout, edge, *point)[1] for outline in outlines for point in _crossings(outline, lane)}
    wet: list[float] = []
    for near, far in pairwise(sorted({0, across, *(out for out in outs if 0 < out < across)})):
        if far - near <= HAIR:
            continue
        zones = layout.zones_at(*from_edge(layout, edge, along, (near + far) / 2))
        if zones and zones[0].ground is Ground.WATER:
            wet += near, far
        elif wet:
            break
    return (wet[0], wet[-1]) if wet else (0.0, 0.0)


def _crossings(outline: Outline, lane: tuple[Point, Point]) -> list[Point]:
    """Points level with every place at which the lane may cross the outline."""
    if outline.rect:
        return [outline.rect[:2], outline.rect[2:]]
    import shapely

    crossed = outline.geometry.intersection(shapely.LineString(lane))
    return [(float(x), float(y)) for x, y in shapely.get_coordinates(crossed)]


def _launch_point(setup: Setup, craft: Craft) -> Point | None:
    """Craft are spaced as if all set off from their edge, so that a crooked bank parts no squadron."""
    if (edge := edge_of(setup, craft)) and craft.x is not None:
        return from_edge(setup.layout, edge, craft.x, craft.y or 0.0)
    return point_of(craft.x, craft.y)


def hull_of(setup: Setup, craft: Craft) -> Box | None:
    """Its footprint as it sets off, for measuring to other craft. None while it is not on the map."""
    if not (point := _launch_point(setup, craft)):
        return None
    size, edge = setup.footprint_of(craft.type), edge_of(setup, craft)
    across, deep = _HEADINGS[edge] if edge else (0, 0)
    x, y = point[0] - across * size.depth / 2, point[1] - deep * size.depth / 2
    return Box(x, y, size.width, size.depth, _ANGLES[edge] if edge else 0)


def _chain(points: Sequence[Point]) -> list[tuple[int, int, float]]:
    """The links (index, index, length) that join all the points with the shortest possible longest link."""
    nearest = {index: (dist(points[0], points[index]), 0) for index in range(1, len(points))}
    links = []
    while nearest:
        joined = min(nearest, key=nearest.__getitem__)
        length, neighbour = nearest.pop(joined)
        links.append((neighbour, joined, length))
        for index, known in nearest.items():
            nearest[index] = min(known, (dist(points[joined], points[index]), joined))
    return links


def coherency_links(setup: Setup, squadron: Sequence[Craft]) -> list[tuple[Craft, Craft, float]]:
    """The pairs that link a squad's craft, with their gaps. Empty unless all are placed and in one wave."""
    points = [point for craft in squadron if (point := _launch_point(setup, craft))]
    if len(points) < len(squadron) or len({craft.wave for craft in squadron}) > 1:
        return []
    return [(squadron[one], squadron[other], gap) for one, other, gap in _chain(points)]
