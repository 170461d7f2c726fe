"""Drawing, moving and reshaping what is on the map: zones, their cut-outs, markers and terrain."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from beachhead.army.errors import RefusedError
from beachhead.scenario.editing.anchors import Snap, inches_of, on_axis, size_of
from beachhead.scenario.editing.paths import Path, change, get, put
from beachhead.scenario.geometry import Outline, outline_of
from beachhead.scenario.lengths import Frame, Length, Point
from beachhead.scenario.parts import Feature, Marker, Shape, Zone
from beachhead.scenario.values import Scenario

_TURN_STEP = 15
_FEWEST_CORNERS = 3
_AROUND = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


class Pulls(Enum):
    SIDES = auto()
    RADIUS = auto()
    CORNER = auto()
    NEW_CORNER = auto()
    TURN = auto()


class Grip(NamedTuple):
    """A handle on the selected thing."""

    pulls: Pulls
    at: Point
    sides: tuple[int, int] = (0, 0)
    """For each axis, -1 for the low side, 1 for the high side, and 0 for neither."""
    corner: int = 0


def things_of(scenario: Scenario) -> Iterator[Path]:
    """Everything that can be selected, lowest first."""
    for index, zone in enumerate(scenario.zones):
        yield "zones", index
        yield from (("zones", index, "minus", at) for at in range(len(zone.minus)))
    yield from (("terrain", index) for index in range(len(scenario.terrain)))
    yield from (("markers", index) for index in range(len(scenario.markers)))


def outline_at(scenario: Scenario, path: Path) -> Outline:
    part, frame = get(scenario, path), scenario.frame
    if isinstance(part, Marker):
        return Outline(circle=(*frame.point(part.at), frame.reach(part.radius)))
    if isinstance(part, Feature):
        return Outline(polygon=tuple(_on_piece(part, frame, *sides) for sides in _AROUND[::2]))
    return outline_of(part, frame)


def things_at(scenario: Scenario, at: Point, reach: float) -> list[Path]:
    """Markers, then terrain from the smallest, then zones from the top."""
    frame = scenario.frame

    def rank(path: Path) -> float:
        part = get(scenario, path)
        if isinstance(part, Feature):
            return frame.across(part.width) * frame.deep(part.depth)
        return -1 if isinstance(part, Marker) else math.inf

    def is_hit(outline: Outline) -> bool:
        return outline.contains(*at) or bool(outline.circle and math.dist(at, outline.circle[:2]) <= reach)

    from_the_top = reversed(list(things_of(scenario)))
    return sorted((path for path in from_the_top if is_hit(outline_at(scenario, path))), key=rank)


def _turned(across: float, deep: float, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return across * cos + deep * sin, deep * cos - across * sin


def _on_piece(piece: Feature, frame: Frame, across: float, deep: float, beyond: float = 0) -> Point:
    """A point given from -1 to 1 along the piece's own sides."""
    own = across * frame.across(piece.width) / 2, deep * frame.deep(piece.depth) / 2 + beyond
    (x, y), (right, up) = frame.point((piece.x, piece.y)), _turned(*own, piece.angle)
    return x + right, y + up


def grips_of(scenario: Scenario, path: Path, stalk: float = 2) -> list[Grip]:
    """`stalk` is how far the grip that turns a piece stands from it."""
    part, frame, outline = get(scenario, path), scenario.frame, outline_at(scenario, path)
    if isinstance(part, Feature):
        grips = [Grip(Pulls.SIDES, _on_piece(part, frame, *sides), sides) for sides in _AROUND]
        return [*grips, Grip(Pulls.TURN, _on_piece(part, frame, 0, 1, stalk))]
    if rect := outline.rect:
        xs, ys = ((low, (low + high) / 2, high) for low, high in (rect[0::2], rect[1::2]))
        return [Grip(Pulls.SIDES, (xs[a + 1], ys[d + 1]), (a, d)) for a, d in _AROUND]
    if circle := outline.circle:
        return [
            Grip(
                Pulls.RADIUS, (circle[0] + circle[2] * (1 if circle[0] <= frame.width / 2 else -1), circle[1])
            )
        ]
    ring = outline.polygon or ()
    grips = [Grip(Pulls.CORNER, corner, corner=index) for index, corner in enumerate(ring)]
    for index, ((x0, y0), (x1, y1)) in enumerate(zip(ring, ring[1:] + ring[:1], strict=True), 1):
        grips.append(Grip(Pulls.NEW_CORNER, ((x0 + x1) / 2, (y0 + y1) / 2), corner=index))
    return grips


def spans(points: Sequence[Point], *, both: bool) -> bool:
    """Whether the first and last points are apart, on `both` axes or on either."""
    return (all if both else any)(points[0][axis] != points[-1][axis] for axis in (0, 1))


def rectangle(snap: Snap, start: Point, end: Point) -> Shape:
    (x0, x1), (y0, y1) = (snap.written(sorted((start[axis], end[axis])), axis) for axis in (0, 1))
    return Shape(rect=(x0, y0, x1, y1))


def circle(snap: Snap, centre: Point, rim: Point) -> Shape:
    return Shape(circle=(*spot(snap, centre), snap.size(math.dist(centre, rim))))


def polygon(snap: Snap, corners: Sequence[Point]) -> Shape:
    return Shape(polygon=tuple(spot(snap, corner) for corner in corners))


def spot(snap: Snap, at: Point, old: Sequence[Length] = ()) -> tuple[Length, Length]:
    x, y = (snap.written([at[axis]], axis, old[axis : axis + 1])[0] for axis in (0, 1))
    return x, y


def moved(snap: Snap, path: Path, by: Point) -> Scenario:
    """It stays on the table, and a zone takes its cut-outs along."""
    scenario = snap.scenario
    part = get(scenario, path)
    for axis in (0, 1):
        if snap.is_tremor(by[axis]) or not (lengths := _places(part, axis)):
            continue
        places = [inches_of(each, axis, snap.frame) for each in lengths]
        pulls = [pull for each in places if (pull := snap.pull(each + by[axis], axis)) is not None]
        to_the_grid = snap.on_grid(places[0] + by[axis]) - places[0]
        shift = by[axis] + min(pulls, key=abs) if pulls else to_the_grid
        shift = min(max(shift, min(-min(places), 0)), max(size_of(snap.frame, axis) - max(places), 0))
        part = _shifted(snap, part, axis, shift)
        if isinstance(part, Zone):
            part = replace(part, minus=tuple(_shifted(snap, cut, axis, shift) for cut in part.minus))
    return put(scenario, path, part)


def _places(part: Shape | Marker | Feature, axis: int) -> tuple[Length, ...]:
    if isinstance(part, Shape):
        return on_axis(part, axis)
    return ((part.at if isinstance(part, Marker) else (part.x, part.y))[axis],)


def _shifted(snap: Snap, part: Any, axis: int, shift: float) -> Any:
    olds = _places(part, axis)
    places = [inches_of(each, axis, snap.frame) + shift for each in olds]
    return with_places(part, axis, snap.written(places, axis, olds))


def with_places(part: Any, axis: int, lengths: Sequence[Length]) -> Any:
    """The part with new lengths for its places on one axis, in the order in which it holds them."""

    def swapped(old: tuple[Length, ...], *news: Length) -> tuple[Length, ...]:
        items = list(old)
        items[axis : 2 * len(news) : 2] = news
        return tuple(items)

    if isinstance(part, Feature):
        return replace(part, y=lengths[0]) if axis else replace(part, x=lengths[0])
    key = next(key for key in ("at", "rect", "circle", "polygon") if getattr(part, key, None))
    if key == "polygon":
        return replace(part, polygon=tuple(map(swapped, part.polygon, lengths)))
    return replace(part, **{key: swapped(getattr(part, key), *lengths)})


def pulled(snap: Snap, path: Path, grip: Grip, to: Point) -> Scenario:
    """Only the lengths that the grip holds are written anew."""
    scenario, frame = snap.scenario, snap.frame
    part = get(scenario, path)
    if isinstance(part, Feature):
        return put(scenario, path, _pulled_piece(snap, part, grip, to))
    if isinstance(part, Marker):
        return change(scenario, path, radius=snap.size(math.dist(frame.point(part.at), to)))
    if grip.pulls is Pulls.RADIUS:
        return put(scenario, (*path, "circle", 2), snap.size(math.dist(frame.point(part.circle[:2]), to)))
    if grip.pulls is Pulls.SIDES:
        for axis, side in enumerate(grip.sides):
            if side and not snap.is_tremor(to[axis] - grip.at[axis]):
                olds = on_axis(part, axis)
                places = [inches_of(each, axis, frame) for each in olds]
                # A side stops short of the opposite one.
                stop = places[side < 0] + side * snap.step
                places[side > 0] = (max if side > 0 else min)(snap.line(to[axis], axis), stop)
                part = with_places(part, axis, snap.written(places, axis, olds))
        return put(scenario, path, part)
    corners, index = part.polygon, grip.corner
    held = corners[index] if grip.pulls is Pulls.CORNER else ()
    x, y = (
        was if snap.is_tremor(to[axis] - was) else snap.line(to[axis], axis)
        for axis, was in enumerate(grip.at)
    )
    corner = spot(snap, (x, y), held)
    return change(scenario, path, polygon=(*corners[:index], corner, *corners[index + bool(held) :]))


def _pulled_piece(snap: Snap, piece: Feature, grip: Grip, to: Point) -> Feature:
    frame = snap.frame
    x, y = frame.point((piece.x, piece.y))
    if grip.pulls is Pulls.TURN:
        step = _TURN_STEP if snap.step >= 1 else 1
        return replace(piece, angle=round(math.degrees(math.atan2(to[0] - x, to[1] - y)) / step) * step % 360)
    own = _turned(to[0] - x, to[1] - y, -piece.angle)
    sizes, shift = [piece.width, piece.depth], [0.0, 0.0]
    for axis, side in enumerate(grip.sides):
        was = inches_of(sizes[axis], axis, frame)
        if side and not snap.is_tremor(own[axis] * side - was / 2):
            size = snap.size(own[axis] * side + was / 2)
            sizes[axis] = "100%" if size == size_of(frame, axis) and not piece.angle % 180 else size
            shift[axis] = (size - was) / 2 * side
    right, up = _turned(shift[0], shift[1], piece.angle)
    middle = spot(snap, (x + right, y + up), (piece.x, piece.y))
    return replace(piece, x=middle[0], y=middle[1], width=sizes[0], depth=sizes[1])


def without_corner(scenario: Scenario, path: Path, index: int) -> Scenario:
    corners = get(scenario, path).polygon
    if len(corners) <= _FEWEST_CORNERS:
        raise RefusedError("A shape needs three corners.")
    return change(scenario, path, polygon=(*corners[:index], *corners[index + 1 :]))


def resized(scenario: Scenario, path: Path, axis: int, size: float) -> Scenario:
    """A rectangle of an exact size. It grows away from the edge that it is on, or else is nearer to."""
    part, frame = get(scenario, path), scenario.frame
    olds = on_axis(part, axis)
    low, high = (inches_of(each, axis, frame) for each in olds)
    places = (high - size, high) if low + high > size_of(frame, axis) else (low, low + size)
    return put(
        scenario, path, with_places(part, axis, Snap(scenario, moving=path).written(places, axis, olds))
    )


def with_side_at(scenario: Scenario, path: Path, length: Length) -> Scenario:
    """Set one of a rectangle's four lengths. If that passes the opposite one, they change places."""
    scenario = put(scenario, path, length)
    shape, axis, frame = path[:-2], int(path[-1]) % 2, scenario.frame
    ordered = sorted(on_axis(get(scenario, shape), axis), key=lambda each: inches_of(each, axis, frame))
    return put(scenario, shape, with_places(get(scenario, shape), axis, ordered))
