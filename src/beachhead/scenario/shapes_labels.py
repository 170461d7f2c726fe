"""Finds each label of the map a place where it stays upright and covers no other."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

from beachhead.scenario.shapes import LINE_SPACING, Bounds, Line, Point, Shape, Style, Text, Thing

Measure = Callable[[str], float]
"""The width of a text in a font of size 1."""

_LONGEST = 16
"""In font sizes; a longer name is cut short."""
_PADDING = 0.2
_RINGS = (0.15, 1.4, 2.8, 4.2, 5.6, 8.4)
"""How far from its subject a label is tried, in font sizes."""
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


def rough_width(text: str) -> float:
    return sum(1.0 if ord(letter) > 0x2E7F or letter in "MWmw" else 0.6 for letter in text)


class Where(Enum):
    ON = auto()
    """On the middle of its subject, or not at all."""
    ON_OR_BESIDE = auto()
    BESIDE = auto()
    """Next to its subject, or farther off with a leader line."""
    WITHIN = auto()
    """Anywhere inside its subject, nearest the top left corner."""


@dataclass(frozen=True)
class Label:
    """A wish for some lines of text. Where there is no room for all of them, the last ones give way."""

    lines: tuple[tuple[Style, str], ...]
    subject: Bounds
    where: Where = Where.BESIDE
    thing: Thing | None = None


class _Taken:
    """Occupied rectangles, filed by square so that a crowded map stays quick."""

    def __init__(self, square: float) -> None:
        self._square = square
        self._by_square: dict[tuple[int, int], list[Bounds]] = defaultdict(list)

    def _squares(self, box: Bounds) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (math.floor(side / self._square) for side in box)
        return product(range(left, right + 1), range(top, bottom + 1))

    def add(self, box: Bounds) -> None:
        for square in self._squares(box):
            self._by_square[square].append(box)

    def blocks(self, box: Bounds, *, but: Bounds | None = None) -> bool:
        return any(
            other != but and box.overlaps(other)
            for square in self._squares(box)
            for other in self._by_square.get(square, ())
        )


def place_labels(
    labels: Iterable[Label], solids: Iterable[Bounds], frame: Bounds, size: float, measure: Measure
) -> list[Shape]:
    """Texts and leader lines, first come first served. A label with no room anywhere is left out."""
    square = max(frame.width, frame.height) / 16
    texts, things = _Taken(square), _Taken(square)
    for solid in solids:
        if solid.overlaps(frame):
            things.add(_clipped(solid, frame))
    leaders: list[Shape] = []
    placed: list[Shape] = []
    for label in labels:
        for lines in _ever_shorter([(style, _cut_short(text, measure)) for style, text in label.lines]):
            widths = [max(measure(text) + 2 * _PADDING, LINE_SPACING) * size for _, text in lines]
            height = LINE_SPACING * size
            block = next(
                (
                    spot
                    for spot in _spots(label, max(widths), height * len(lines), size)
                    if frame.holds(spot)
                    and not texts.blocks(spot)
                    and (label.where is Where.ON or not things.blocks(spot, but=label.subject))
                ),
                None,
            )
            if block is None:
                continue
            texts.add(block)
            for row, ((style, text), width) in enumerate(zip(lines, widths, strict=True)):
                middle = (block.centre[0], block.top + (row + 0.5) * height)
                placed.append(Text(style, text, _centred(middle, width, height), label.thing))
            if not block.overlaps(label.subject.grown(size * 0.5)):
                end = _nearest(block, label.subject.centre)
                leaders.append(Line(Style.LEADER, (_nearest(label.subject, end), end)))
            break
    return leaders + placed


def _ever_shorter(lines: Sequence[tuple[Style, str]]) -> Iterator[Sequence[tuple[Style, str]]]:
    yield lines
    if len(lines) > 1:
        yield lines[:1]


def _cut_short(text: str, measure: Measure) -> str:
    text = " ".join(text.split())
    if measure(text) <= _LONGEST:
        return text
    # The end stays, as it often holds the number that tells two units apart.
    start, end = text[:-6][: _LONGEST * 4], text[-6:]
    while start and measure(f"{start}…{end}") > _LONGEST:
        start = start[:-1]
    return f"{start.rstrip()}…{end}"


def _spots(label: Label, width: float, height: float, size: float) -> Iterator[Bounds]:
    subject = label.subject
    if label.where is Where.WITHIN:
        yield from _spots_within(subject.grown(-size * _PADDING), width, height)
        return
    if label.where is not Where.BESIDE:
        yield _centred(subject.centre, width, height)
    if label.where is Where.ON:
        return
    x, y = subject.centre
    for ring in _RINGS:
        across = (subject.width + width) / 2 + ring * size
        down = (subject.height + height) / 2 + ring * size
        for right, below in _SIDES:
            # A corner spot tucks in, so that it still reads as belonging to its subject.
            tuck = subject.width / 2 if right and below else 0
            yield _centred((x + right * (across - tuck), y + below * down), width, height)


def _spots_within(room: Bounds, width: float, height: float) -> Iterator[Bounds]:
    spare_x, spare_y = room.width - width, room.height - height
    if spare_x < 0 or spare_y < 0:
        return
    steps = [step / 12 for step in range(13)]
    for right, down in sorted(product(steps, steps), key=lambda at: at[0] * spare_x + at[1] * spare_y):
        left, top = room.left + right * spare_x, room.top + down * spare_y
        yield Bounds(left, top, left + width, top + height)


def _centred(centre: Point, width: float, height: float) -> Bounds:
    x, y = centre
    return Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _nearest(box: Bounds, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def _clipped(box: Bounds, frame: Bounds) -> Bounds:
    return Bounds(*_nearest(frame, (box.left, box.top)), *_nearest(frame, (box.right, box.bottom)))
