"""Turning inches on the map into lengths that fit any table, and snapping the pointer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isclose

from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.editing.paths import Path
from beachhead.scenario.lengths import Frame, Length, Point, Sum, sum_of
from beachhead.scenario.parts import Shape
from beachhead.scenario.values import Scenario

_ANCHORS = (0, 100, 50)
"""The two edges and the middle, as percentages."""
_CLOSE = 1e-6


def inches_of(length: Length, axis: int, frame: Frame) -> float:
    return frame.deep(length) if axis else frame.across(length)


def size_of(frame: Frame, axis: int) -> float:
    return frame.depth if axis else frame.width


def flipped(length: Length) -> Length:
    """The same distance from the opposite edge."""
    total = sum_of(length) or Sum()
    bands = tuple((band, -sign) for band, sign in total.bands)
    return Sum(0 - total.inches, round(100 - total.percent, 6), bands).written()


def on_axis(shape: Shape, axis: int) -> tuple[Length, ...]:
    """The lengths that say where a shape is, across or deep."""
    if shape.rect:
        return shape.rect[axis::2]
    return (shape.circle[axis],) if shape.circle else tuple(corner[axis] for corner in shape.polygon or ())


@dataclass(frozen=True)
class Snap:
    """The lines that attract the pointer: the edges, the middle, and those of everything else on the map."""

    scenario: Scenario
    step: float = 1
    reach: float = 0
    """How near a line must be to attract, in inches. With 0, as for the keyboard, nothing is snapped."""
    moving: Path = ()

    @cached_property
    def frame(self) -> Frame:
        return self.scenario.frame

    @cached_property
    def lines(self) -> tuple[dict[float, Length], ...]:
        """For each axis, the inches of each line and how it is written."""
        return tuple(
            {round(inches_of(each, axis, self.frame), 6): each for each in self._lengths(axis)}
            for axis in (0, 1)
        )

    def _lengths(self, axis: int) -> Iterator[Length]:
        for index, zone in enumerate(self.scenario.zones):
            if self.moving != ("zones", index):
                yield from on_axis(zone, axis)
        yield from (0, "50%", "100%")

    def pull(self, value: float, axis: int) -> float | None:
        """How far the nearest line within reach is."""
        return min(
            (line - value for line in self.lines[axis] if abs(line - value) <= self.reach),
            key=abs,
            default=None,
        )

    def on_grid(self, value: float) -> float:
        return round(round(value / self.step) * self.step if self.reach else value, 4)

    def is_tremor(self, by: float) -> bool:
        """Whether a movement is too small to be meant, so that the length should stay as it is written."""
        return abs(by) <= min(self.reach, self.step / 2) + _CLOSE

    def line(self, value: float, axis: int) -> float:
        """Snapped, and on the table."""
        pull = self.pull(value, axis)
        snapped = self.on_grid(value) if pull is None else round(value + pull, 6)
        return min(max(snapped, 0), size_of(self.frame, axis))

    def point(self, at: Point) -> Point:
        return self.line(at[0], 0), self.line(at[1], 1)

    def size(self, value: float) -> float:
        return min(max(self.on_grid(value), self.step), MAX_INCHES)

    def written(self, values: Sequence[float], axis: int, olds: Sequence[Length] = ()) -> tuple[Length, ...]:
        """The lengths for the places of one shape on one axis. Those that have not moved stay as they were.

        A place on an edge, the middle or another zone's line is written as that is. The others are measured
        from one anchor, so that the shape keeps its size on another table.
        """
        frame, lines = self.frame, self.lines[axis]
        before = [inches_of(old, axis, frame) for old in olds]
        moved = [
            not olds or not isclose(value, before[at], abs_tol=_CLOSE) for at, value in enumerate(values)
        ]
        anchor = self._anchor(values, axis)
        is_nudge = bool(olds) and all(
            abs(value - was) < size_of(frame, axis) / 4 and round(value, 6) not in lines
            for value, was, has_moved in zip(values, before, moved, strict=True)
            if has_moved
        )
        lengths = []
        for at, value in enumerate(values):
            old = (sum_of(olds[at]) if olds else None) or Sum()
            if not moved[at]:
                lengths.append(olds[at])
            elif round(value, 6) in lines:
                lengths.append(lines[round(value, 6)])
            else:
                base = old if is_nudge or old.bands else anchor
                offset = round(value - inches_of(base._replace(inches=0).written(), axis, frame), 4)
                lengths.append(base._replace(inches=offset + 0.0).written())
        return tuple(lengths)

    def _anchor(self, values: Sequence[float], axis: int) -> Sum:
        """An edge that the shape touches, or else another line, or else the anchor nearest its middle."""
        whole, lines = size_of(self.frame, axis), self.lines[axis]
        for percent in _ANCHORS:
            if any(isclose(value, whole * percent / 100, abs_tol=_CLOSE) for value in values):
                return Sum(percent=percent)
        if touched := [lines[round(value, 6)] for value in values if round(value, 6) in lines]:
            return sum_of(touched[0]) or Sum()
        middle = (min(values) + max(values)) / 2
        return Sum(percent=min(_ANCHORS, key=lambda percent: abs(whole * percent / 100 - middle)))
