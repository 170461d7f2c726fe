"""Finds each label of the map a place where it stays upright and covers no other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import product

from beachhead.army.wording import plural
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds
from beachhead.table_map.regions import Region
from beachhead.table_map.shapes import LINE_SPACING, Line, Shape, Style, Text, Thing

Measure = Callable[[str], float]
"""The width of a text in a font of size 1."""

SYMBOL_ROOM = 1.45
"""In font sizes."""

_LONGEST = 16
"""In font sizes; a longer name is cut short."""
_LONGEST_LABEL = 20
_SHORTEST = 6
"""In font sizes; a name cut shorter would say nothing."""
_PADDING = 0.2
_RINGS = (0.15, 1.4, 2.8, 4.2, 5.6, 8.4)
"""How far from its subject a label is tried, in font sizes."""
_ALONG = (0.5, 0.38, 0.62, 0.26, 0.74, 0.14, 0.86)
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
    ALONG = auto()
    """On the line that its subject is, as near the middle as there is room."""


@dataclass(frozen=True)
class Label:
    """Lines of text to be placed. If there is no room for them all, only the first is shown."""

    lines: tuple[tuple[Style, str], ...]
    subject: Bounds
    where: Where = Where.BESIDE
    thing: Thing | None = None
    brief: str = ""
    """For a tag on a hull: what to write where the whole of it would stick out."""
    region: Region | None = None
    """It must lie inside this."""
    avoid: tuple[Bounds, ...] = ()
    """Areas to keep clear, unless it needs the room."""


@dataclass(frozen=True)
class NameList:
    """Names to be set in rows within a zone. Any that do not fit become "and 3 more".

    Each name that has a thing leaves room on its left for a symbol, as wide as `SYMBOL_ROOM`.
    """

    style: Style
    names: tuple[tuple[str, Thing], ...]
    region: Region
    avoid: tuple[Bounds, ...] = ()
    """Areas to keep clear, unless the names need the room."""


class _Occupied:
    """Occupied rectangles, filed by square so that a crowded map stays quick."""

    def __init__(self, square: float) -> None:
        self._square = square
        self._by_square: dict[tuple[int, int], list[Bounds]] = defaultdict(list)

    def _squares(self, box: Bounds) -> Iterator[tuple[int, int]]:
        (left, top, right, bottom), side = box, self._square
        return product(
            range(int(left // side), int(right // side) + 1), range(int(top // side), int(bottom // side) + 1)
        )

    def add(self, box: Bounds) -> None:
        for square in self._squares(box):
            self._by_square[square].append(box)

    def blocks(self, box: Bounds, *, but: Bounds | None = None) -> bool:
        left, top, right, bottom = box
        for square in self._squares(box):
            for other in self._by_square.get(square, ()):
                if (
                    left < other[2]
                    and other[0] < right
                    and top < other[3]
                    and other[1] < bottom
                    and other != but
                ):
                    return True
        return False


def place_labels(
    labels: Iterable[Label | NameList], solids: Iterable[Bounds], frame: Bounds, size: float, measure: Measure
) -> list[Shape]:
    """Texts and leader lines, placed in the order given. A label with no room anywhere is left out."""
    square = max(frame.width, frame.height) / 6
    texts, things = _Occupied(square), _Occupied(square)
    for solid in solids:
        if solid.overlaps(frame):
            things.add(_clipped(solid, frame))
    leaders: list[Shape] = []
    placed: list[Shape] = []
    for wanted in labels:
        if isinstance(wanted, NameList):
            names = _names_in_rows(wanted, (texts, things), size, measure)
            if not any(name.thing for name in names):
                names = _names_down_the_middle(wanted, (texts, things), frame, size, measure) or names
            for name in names:
                texts.add(name.box)
                indent = SYMBOL_ROOM * size if name.thing else 0
                placed.append(replace(name, box=name.box._replace(left=name.box.left + indent)))
            continue
        for label, lines in _versions(wanted, size, measure):
            widths = [
                (measure(text) if label.brief else max(measure(text) + 2 * _PADDING, LINE_SPACING)) * size
                for _, text in lines
            ]
            height = LINE_SPACING * size
            free = (
                spot
                for spot in _spots_in_order(label, max(widths), height * len(lines), size)
                if frame.holds(spot)
                and not texts.blocks(spot)
                and (label.where is Where.ON or not things.blocks(spot, but=label.subject))
            )
            block = next(free, None)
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


def _spots_in_order(label: Label, width: float, height: float, size: float) -> Iterable[Bounds]:
    return (_sifted_spots if label.region or label.avoid else _spots)(label, width, height, size)


@lru_cache(maxsize=256)
def _sifted_spots(label: Label, width: float, height: float, size: float) -> list[Bounds]:
    """Those in its region, led by those that keep clear. Such labels seldom move, so the answer is kept."""
    spots = _spots(label, width, height, size)
    inside = (spot for spot in spots if not label.region or label.region.holds(spot.grown(size * _PADDING)))
    return sorted(inside, key=lambda spot: any(map(spot.overlaps, label.avoid)))


def _versions(
    label: Label, size: float, measure: Measure
) -> Iterator[tuple[Label, Sequence[tuple[Style, str]]]]:
    """The ways to set a label, best first. With no room within or along its subject, it goes beside."""
    yield from ((label, lines) for lines in _shorter_versions(label, size, measure))
    if label.where in (Where.WITHIN, Where.ALONG):
        outside = replace(label, where=Where.ON_OR_BESIDE, region=None, avoid=())
        yield from _versions(outside, size, measure)


def _shorter_versions(label: Label, size: float, measure: Measure) -> Iterator[Sequence[tuple[Style, str]]]:
    lines = [(style, _cut_short(text, measure, _LONGEST_LABEL)) for style, text in label.lines]
    style, first = lines[0]
    if not label.brief or measure(first) * size <= label.subject.width:
        yield lines
    if len(lines) > 1:
        yield lines[:1]
    if label.brief:
        yield [(style, label.brief)]


def _names_in_rows(
    name_list: NameList, taken: Sequence[_Occupied], size: float, measure: Measure
) -> list[Text]:
    def set_in_rows(names: Sequence[tuple[str, Thing | None]], avoid: Sequence[Bounds]) -> list[Text]:
        def is_free(box: Bounds) -> bool:
            if any(map(box.overlaps, avoid)) or not name_list.region.holds(box):
                return False
            return not any(each.blocks(box) for each in taken)

        widths = [_pill_width(name, size, measure) for name, _ in names]
        boxes = _rows(widths, name_list.region.bounds.grown(-size * _PADDING), size, is_free)
        return [
            Text(name_list.style, name, box, thing) for (name, thing), box in zip(names, boxes, strict=False)
        ]

    # Each name and the zone have a padding on either side. The fifth allows for rounding.
    longest = max(_SHORTEST, min(_LONGEST, name_list.region.bounds.width / size - 5 * _PADDING - SYMBOL_ROOM))
    names = [(_cut_short(name, measure, longest), thing) for name, thing in name_list.names]
    for avoid in (name_list.avoid, ()):
        if len(texts := set_in_rows(names, avoid)) == len(names):
            return texts
    for kept in range(len(texts), -1, -1):
        rest = f"and {len(names) - kept} more" if kept else plural(len(names), "unit")
        if len(texts := set_in_rows([*names[:kept], (rest, None)], ())) > kept:
            return texts
    return []


def _names_down_the_middle(
    name_list: NameList, taken: Sequence[_Occupied], frame: Bounds, size: float, measure: Measure
) -> list[Text]:
    """For a zone too narrow for any name: list them all down its middle, or none if they do not all fit."""
    height, middle = LINE_SPACING * size, name_list.region.bounds.centre[0]
    pitch = height + _PADDING * size
    rows = (
        name_list.region.bounds.top + pitch * (row + 0.5)
        for row in range(int(name_list.region.bounds.height / pitch))
    )
    texts = []
    for name, thing in name_list.names:
        text = _cut_short(name, measure)
        boxes = (_centred((middle, y), _pill_width(text, size, measure), height) for y in rows)
        free = (box for box in boxes if frame.holds(box) and not any(each.blocks(box) for each in taken))
        if (box := next(free, None)) is None:
            return []
        texts.append(Text(name_list.style, text, box, thing))
    return texts


def _pill_width(name: str, size: float, measure: Measure) -> float:
    return (measure(name) + 2 * _PADDING + SYMBOL_ROOM) * size


def _rows(
    widths: Iterable[float], room: Bounds, size: float, is_free: Callable[[Bounds], bool]
) -> Iterator[Bounds]:
    """Boxes in reading order, until the room runs out."""
    height, gap = LINE_SPACING * size, _PADDING * size
    stride = max(size / 2, room.width / 100)
    left, top = room.left, room.top
    for width in widths:
        while not (room.holds(box := Bounds(left, top, left + width, top + height)) and is_free(box)):
            if box.bottom > room.bottom or width > room.width:
                return
            left, top = (left + stride, top) if box.right < room.right else (room.left, box.bottom + gap)
        yield box
        left = box.right + 2 * gap


def _cut_short(text: str, measure: Measure, longest: float = _LONGEST) -> str:
    text = " ".join(text.split())
    if measure(text) <= longest:
        return text
    # The end stays, as it often holds the number that tells two units apart.
    start, end = text[:-6][: _LONGEST * 4], text[-6:]
    while start and measure(f"{start}…{end}") > longest:
        start = start[:-1]
    return f"{start.rstrip()}…{end}"


def _spots(label: Label, width: float, height: float, size: float) -> Iterator[Bounds]:
    subject = label.subject
    if label.where is Where.WITHIN:
        yield from _spots_within(subject.grown(-size * 2 * _PADDING), width, height)
        return
    if label.where is Where.ALONG:
        for part in _ALONG:
            at = subject.left + subject.width * part, subject.top + subject.height * part
            yield _centred(at, width, height)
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
    steps = [step / 10 for step in range(11)]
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
