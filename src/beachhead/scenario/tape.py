"""The distances needed to lay a scenario out with a tape. Each is taken from the nearer edge of the table."""

from collections.abc import Iterator
from math import dist
from typing import Literal, NamedTuple

from beachhead.army.wording import inches, listed, number
from beachhead.scenario.geometry import Layout, Outline
from beachhead.scenario.lengths import Frame, Point
from beachhead.scenario.parts import Feature, TableEdge
from beachhead.scenario.sentences import EDGE_NAMES, capital

Key = Literal["zone", "marker", "terrain"]

_EDGES = ((TableEdge.LEFT, TableEdge.RIGHT), (TableEdge.NEAR, TableEdge.FAR))
_TOO_SHORT = 0.01
_LANES = (0.1, 0.9, 0.2, 0.8, 0.3, 0.7)
"""Where along a straight side its tape lies, so that tapes from one edge do not cover each other."""


class Tape(NamedTuple):
    """One pull of the tape, in table positions."""

    key: Key
    id: str
    start: Point
    end: Point
    edge: TableEdge | None = None
    """The edge that it starts on. Without one it is a radius."""

    @property
    def text(self) -> str:
        return inches(dist(self.start, self.end))


class Directions(NamedTuple):
    key: Key
    id: str
    name: str
    text: str


def tapes_of(layout: Layout, only: tuple[Key, str] | None = None) -> tuple[Tape, ...]:
    """All the tapes, or those of one zone, marker or piece. Zones that share a line share its tape."""
    tapes = [*_zone_tapes(layout, only)]
    frame = layout.frame
    for its_id, (x, y, _) in layout.markers.items():
        if only in (None, ("marker", its_id)):
            tapes += _to_point("marker", its_id, (x, y), frame)
    for piece in layout.scenario.terrain:
        if only in (None, ("terrain", piece.id)):
            tapes += _to_point(
                "terrain", piece.id, frame.point((piece.x, piece.y)), frame, _free_axes(piece, frame)
            )
    return tuple({(tape.start, tape.end): tape for tape in tapes}.values())


def _zone_tapes(layout: Layout, only: tuple[Key, str] | None) -> Iterator[Tape]:
    frame = layout.frame
    lines: list[tuple[int, float]] = []
    for its_id, area in layout.areas.items():
        if only not in (None, ("zone", its_id)) or area.is_empty:
            continue
        for outline in (area.outline, *area.minus):
            if circle := outline.circle:
                x, y, radius = circle
                yield from _to_point("zone", its_id, (x, y), frame)
                toward = 1 if x <= frame.width / 2 else -1
                yield Tape("zone", its_id, (x, y), (x + radius * toward, y))
            for corner in outline.polygon or ():
                yield from _to_point("zone", its_id, corner, frame)
            for axis, at, low, high in _sides(outline, frame):
                if (line := (axis, round(at, 2))) not in lines:
                    lane = _LANES[sum(each == axis for each, _ in lines) % len(_LANES)]
                    lines.append(line)
                    along = low + (high - low) * lane
                    yield from _to_point("zone", its_id, (along, at) if axis else (at, along), frame, (axis,))


def _sides(outline: Outline, frame: Frame) -> Iterator[tuple[int, float, float, float]]:
    """A rectangle's sides that are inside the table: the axis, the place on it, and the side's two ends."""
    if not (rect := outline.rect):
        return
    for axis in (0, 1):
        low, high = max(rect[1 - axis], 0), min(rect[3 - axis], _size(frame, 1 - axis))
        for at in rect[axis::2]:
            if _TOO_SHORT < at < _size(frame, axis) - _TOO_SHORT:
                yield axis, at, low, high


def _size(frame: Frame, axis: int) -> float:
    return frame.depth if axis else frame.width


def _from_edge(at: float, axis: int, frame: Frame) -> tuple[TableEdge, float]:
    whole = _size(frame, axis)
    return (_EDGES[axis][0], at) if at <= whole / 2 else (_EDGES[axis][1], whole - at)


def _to_point(key: Key, its_id: str, at: Point, frame: Frame, axes: tuple[int, ...] = (0, 1)) -> list[Tape]:
    tapes = []
    for axis in axes:
        edge, length = _from_edge(at[axis], axis, frame)
        start = 0 if edge is _EDGES[axis][0] else _size(frame, axis)
        if length > _TOO_SHORT:
            tapes.append(Tape(key, its_id, (at[0], start) if axis else (start, at[1]), at, edge))
    return tapes


def _free_axes(piece: Feature, frame: Frame) -> tuple[int, ...]:
    """A river or a road that runs from edge to edge needs no measuring along its length."""
    if piece.angle % 90:
        return 0, 1
    sizes = (frame.across(piece.width), frame.deep(piece.depth))[:: -1 if piece.angle % 180 else 1]
    middle = frame.point((piece.x, piece.y))
    return tuple(
        axis
        for axis in (0, 1)
        if max(middle[axis], _size(frame, axis) - middle[axis]) > sizes[axis] / 2 + _TOO_SHORT
    )


def directions_of(layout: Layout) -> tuple[Directions, ...]:
    """Where each zone, marker and piece of terrain lies, in a sentence."""
    scenario, frame = layout.scenario, layout.frame
    found = []
    for zone in scenario.zones:
        if not (area := layout.areas[zone.id]).is_empty:
            shapes = (_outline_words(outline, frame) for outline in (area.outline, *area.minus))
            found.append(Directions("zone", zone.id, zone.label, f"{capital('; less '.join(shapes))}."))
    for marker in scenario.markers:
        x, y, radius = layout.markers[marker.id]
        reach = f", and held from within {inches(radius)}" if radius > 0 else ""
        text = f"{capital(point_words((x, y), frame))}{reach}."
        found.append(Directions("marker", marker.id, marker.label, text))
    for piece in scenario.terrain:
        text = f"{inches(frame.across(piece.width))} by {inches(frame.deep(piece.depth))}"
        # Nobody puts a wood down more exactly than to a quarter of an inch.
        x, y = (round(at * 4) / 4 for at in frame.point((piece.x, piece.y)))
        text += f", with its middle {point_words((x, y), frame)}"
        found.append(Directions("terrain", piece.id, piece.label, f"{text}{turn_words(piece.angle)}."))
    return tuple(found)


def turn_words(angle: float) -> str:
    """Such as ", turned 20° anticlockwise", or "" for no turn."""
    angle = 180 - (180 - angle) % 360
    return f", turned {number(abs(angle))}° {'clockwise' if angle > 0 else 'anticlockwise'}" if angle else ""


def _line_words(at: float, axis: int, frame: Frame) -> str:
    edge, length = _from_edge(at, axis, frame)
    if abs(length) <= _TOO_SHORT:
        return f"on {EDGE_NAMES[edge]}"
    return f"{inches(abs(length))} {'from' if length > 0 else 'beyond'} {EDGE_NAMES[edge]}"


def point_words(at: Point, frame: Frame) -> str:
    if dist(at, (frame.width / 2, frame.depth / 2)) <= _TOO_SHORT:
        return "at the centre of the table"
    return f"{_line_words(at[0], 0, frame)} and {_line_words(at[1], 1, frame)}"


def _outline_words(outline: Outline, frame: Frame) -> str:
    if circle := outline.circle:
        return f"a circle of radius {inches(circle[2])}, with its middle {point_words(circle[:2], frame)}"
    if rect := outline.rect:
        spans = [span for axis in (1, 0) if (span := _span_words(rect[axis], rect[axis + 2], axis, frame))]
        return f"everything {listed(spans)}" if spans else "the whole table"
    return f"a shape with its corners {'; '.join(point_words(at, frame) for at in outline.polygon or ())}"


def _span_words(low: float, high: float, axis: int, frame: Frame) -> str:
    whole, edge = _size(frame, axis), _EDGES[axis][0]
    if low >= whole / 2 or (low > _TOO_SHORT and high >= whole - _TOO_SHORT):
        low, high, edge = whole - high, whole - low, _EDGES[axis][1]
    if low > _TOO_SHORT:
        return f"between {inches(low)} and {inches(high)} from {EDGE_NAMES[edge]}"
    return f"within {inches(high)} of {EDGE_NAMES[edge]}" if high < whole - _TOO_SHORT else ""
