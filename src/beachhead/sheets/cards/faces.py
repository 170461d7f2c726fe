"""Pours what a card says onto as many faces as it needs, and draws one face."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.sheets.layout.blocks import Stack, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALLEST, Ink, Kit, Span, Text, muted, spans_of
from beachhead.sheets.layout.tables import Column, Grid

PLAYING_CARD = 63 * mm, 88 * mm
SMALL_UNIT_CARD, LARGE_UNIT_CARD = (95 * mm, 65 * mm), (190 * mm, 130 * mm)

_EDGE = 2 * mm
"""Left blank around the frame, so that a crooked cut loses nothing."""
_PADDING = 4.0
_TITLE = 11.0
_SIZES = (9.0, 8.0, 7.5)
_FOOT_LINE = 8.5


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Text]]


Block = Text | Table


@dataclass(frozen=True)
class Content:
    title: str
    about: str
    cost: str
    blocks: Sequence[Block]
    ink: Ink = Ink.NEUTRAL


class CardFace:
    def __init__(self, kit: Kit, content: Content, size: tuple[float, float], foot: Sequence[str]) -> None:
        self._kit, self._content, self._foot = kit, content, foot
        self._width, self._height = size[0] - 2 * _EDGE, size[1] - 2 * _EDGE
        self.inner = self._width - 2 * _PADDING
        self.title = kit.shortened(content.title, 1.6 * self.inner, _TITLE, Face.BOLD)
        self._title = kit.text(self.title, _TITLE, face=Face.BOLD, ink=content.ink)
        self._band = height_of(self._title, self.inner) + 15
        self.room = self._height - self._band - 2 * _PADDING - _FOOT_LINE * len(foot)

    def draw(self, canvas: Canvas, body: Sequence[Flowable], place: str) -> None:
        """`place` is such as "1 of 2", and is empty on a card that has one face."""
        kit, content, width, top = self._kit, self._content, self._width, self._height
        canvas.translate(_EDGE, _EDGE)
        canvas.setStrokeColor(kit.colour(content.ink))
        canvas.setLineWidth(0.7)
        canvas.setFillColor(kit.tint(content.ink, 0.14))
        canvas.roundRect(0, top - self._band - 6, width, self._band + 6, 5, stroke=0, fill=1)
        canvas.setFillColor(white)
        canvas.rect(0, top - self._band - 7, width, 7, stroke=0, fill=1)
        canvas.roundRect(0, 0, width, top, 5)
        canvas.line(0, top - self._band, width, top - self._band)
        self._title.drawOn(canvas, _PADDING, top - 2 - self._title.height)
        line, right = top - self._band + 4, width - _PADDING
        kit.write(canvas, right, line, content.cost, 8, face=Face.STRONG, align="right")
        room = self.inner - kit.text_width(content.cost, 8, Face.STRONG) - 6
        kit.write(canvas, _PADDING, line, kit.shortened(content.about, room, 8), 8, ink=Ink.MUTED)
        stack = Stack(body)
        stack.drawOn(canvas, _PADDING, top - self._band - _PADDING + 1 - height_of(stack, self.inner))
        kit.write(canvas, right, _PADDING, place, face=Face.BOLD, align="right")
        for at, text in enumerate(self._foot):
            room = self.inner - (0 if at else kit.text_width(place, SMALLEST, Face.BOLD) + 6)
            words = kit.shortened(text, room, SMALLEST)
            kit.write(
                canvas, _PADDING, _PADDING + at * _FOOT_LINE, words, ink=Ink.WARNING if at else Ink.MUTED
            )


def faces(
    kit: Kit, content: Content, size: tuple[float, float], foot: Sequence[str]
) -> list[Callable[[Canvas], None]]:
    """A function to draw each face. The type is the largest that needs no more of them than the smallest."""
    face = CardFace(kit, content, size, foot)
    blocks = [*([content.title] if face.title.endswith("…") else []), *content.blocks]
    bodies: list[list[Flowable]] = []
    for type_size in reversed(_SIZES):
        poured = _poured(kit, blocks, face, type_size, content.ink)
        if bodies and len(poured) > len(bodies):
            break
        bodies = poured

    def drawing(at: int) -> Callable[[Canvas], None]:
        place = f"{at + 1} of {len(bodies)}" if len(bodies) > 1 else ""
        return lambda canvas: face.draw(canvas, bodies[at], place)

    return [drawing(at) for at in range(len(bodies))]


def _poured(kit: Kit, blocks: Sequence[Block], face: CardFace, size: float, ink: Ink) -> list[list[Flowable]]:
    def grid(table: Table) -> Grid:
        made = Grid(kit, table.columns, table.rows, size=size, ink=ink, padding=1)
        made.spaceAfter = 3
        return made

    def part_of(block: Block) -> Table | Flowable:
        return block if isinstance(block, Table) else kit.text(block, size, after=2.5)

    waiting, width = deque(map(part_of, blocks)), face.inner
    bodies: list[list[Flowable]] = [[]]
    room = face.room
    while waiting:
        part = waiting.popleft()
        if isinstance(part, Table) and grid(part).least_width() > width:
            waiting.extendleft(map(part_of, reversed(_narrower(part))))
            continue
        whole = grid(part) if isinstance(part, Table) else part
        if (height := height_of(whole, width)) <= room:
            bodies[-1].append(whole)
            room -= height + whole.getSpaceAfter()
            continue
        if not isinstance(part, Table):
            *first, rest = part.split(width, room) or [part]
            bodies[-1] += first
            waiting.appendleft(rest)
        elif count := _rows_that_fit(part, lambda table: height_of(grid(table), width), room):
            bodies[-1].append(grid(replace(part, rows=part.rows[:count])))
            waiting.appendleft(replace(part, rows=part.rows[count:]))
        elif bodies[-1]:
            waiting.appendleft(part)
        else:
            # A row that is taller than a whole card becomes a paragraph, which can run on.
            waiting.extendleft([replace(part, rows=part.rows[1:])] if part.rows[1:] else [])
            waiting.appendleft(part_of(as_prose(part.columns, part.rows[0])))
            continue
        bodies.append([])
        room = face.room
    return bodies


def _rows_that_fit(table: Table, height: Callable[[Table], float], room: float) -> int:
    counts = range(1, len(table.rows) + 1)
    return next(count for count in counts if height(replace(table, rows=table.rows[:count])) > room) - 1


def _narrower(table: Table) -> list[Block]:
    """Two tables that share the first column, or else paragraphs."""
    if len(table.columns) <= 2:
        return [as_prose(table.columns, row) for row in table.rows]
    middle = 1 + len(table.columns) // 2
    return [
        Table([table.columns[0], *table.columns[span]], [[row[0], *row[span]] for row in table.rows])
        for span in (slice(1, middle), slice(middle, None))
    ]


def as_prose(columns: Sequence[Column], row: Sequence[Text]) -> Text:
    spans: list[Span] = spans_of(row[0])
    for column, cell in zip(columns[1:], row[1:], strict=True):
        spans += [muted(f" · {column.heading} "), *spans_of(cell)] if cell else []
    return tuple(spans)
