"""Prose in two columns, which continue from page to page and end at the same height."""

from collections.abc import Sequence
from itertools import accumulate

from reportlab.platypus import Flowable

from beachhead.sheets.layout.blocks import Beside, Stack, height_of
from beachhead.sheets.layout.kit import GUTTER

_GAP = 1.5 * GUTTER
_WORTH_CUTTING = 120.0
"""A paragraph shorter than this moves whole to the next column."""


class TwoColumns(Flowable):
    def __init__(self, parts: Sequence[Flowable], heights: dict[Flowable, float] | None = None) -> None:
        super().__init__()
        self._parts = list(parts)
        self._heights = heights or {}
        self._level: Beside | None = None
        self.spaceAfter = GUTTER

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        depths = list(accumulate(self._depth(part, aW) for part in self._parts))
        middle = 1 + min(range(len(depths)), key=lambda index: max(depths[index], depths[-1] - depths[index]))
        self._level = _side_by_side(self._parts[:middle], self._parts[middle:])
        if depths[-1] > 3 * aH:
            return aW, depths[-1] / 2
        self.width, self.height = self._level.wrap(aW, aH)
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        waiting = list(self._parts)
        left, right = self._fill(waiting, aW, aH), self._fill(waiting, aW, aH)
        if not left:
            return []
        return [_side_by_side(left, right), *([TwoColumns(waiting, self._heights)] if waiting else [])]

    def draw(self) -> None:
        assert self._level
        self._level.drawOn(self.canv, 0, 0)

    def _fill(self, waiting: list[Flowable], width: float, room: float) -> list[Flowable]:
        """Takes a column's worth from the front of `waiting`."""
        column = []
        while waiting and self._depth(waiting[0], width) <= room:
            room -= self._depth(waiting[0], width)
            column.append(waiting.pop(0))
        worth_cutting = waiting and self._depth(waiting[0], width) > _WORTH_CUTTING and room > 40
        if worth_cutting and (pieces := waiting[0].split((width - _GAP) / 2, room)):
            column.append(pieces[0])
            waiting[:1] = pieces[1:]
        return column

    def _depth(self, part: Flowable, width: float) -> float:
        if part not in self._heights:
            self._heights[part] = height_of(part, (width - _GAP) / 2) + part.getSpaceAfter()
        return self._heights[part]


def _side_by_side(left: Sequence[Flowable], right: Sequence[Flowable]) -> Beside:
    return Beside([Stack(left), Stack(right)], [1, 1], gap=_GAP)
