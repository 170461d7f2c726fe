"""Tables whose columns fit their contents and the space that they are given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import Any

from reportlab.platypus import Flowable, Spacer, Table

from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, SMALLEST, Align, Ink, Kit, Span, Text, spans_of

_PADDING = 3.0
_WORD = re.compile(r"(?:\d+× )?[^ \n]+")
_FEWEST_ROWS = 3
"""The fewest rows that are left on either side of a page break."""
_TALLEST_ROW = 0.4
"""As a share of the page. A row and the headings above it then always fit on one page."""
_LONGEST_UNBROKEN = 80.0
"""A word wider than this may be broken, so that one long name leaves room for the other columns."""


@dataclass(frozen=True)
class Column:
    heading: str = ""
    align: Align = "left"
    grows: float = 0
    """Its share of any spare width."""
    at_least: float = 0
    """Its width where there is room, even if it needs less."""


@dataclass(frozen=True)
class Band:
    """A heading across the table, kept with the row after it."""

    text: Text


@dataclass(frozen=True)
class Aside:
    """Prose across the table, which belongs to the row above."""

    text: Text


TableRow = Sequence[Text] | Band | Aside


def _spans_table(row: TableRow) -> bool:
    return isinstance(row, Band | Aside)


class Grid(Flowable):
    def __init__(
        self,
        kit: Kit,
        columns: Sequence[Column],
        rows: Sequence[TableRow],
        *,
        size: float = SMALL,
        ink: Ink = Ink.NEUTRAL,
        padding: float = 2.0,
        boxes: float = 0,
    ) -> None:
        """With `boxes`, the cells are ruled to be written in, and are at least that high."""
        super().__init__()
        self._boxes = boxes
        self._kit, self._columns, self._rows = kit, columns, rows
        self._size, self._ink, self._padding = size, ink, padding
        self._heading_size = max(SMALLEST, size - 1)
        self._has_headings = any(column.heading for column in columns)
        self._table: Table | None = None
        self.spaceAfter = 5

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if self._table is None or aW != self.width:
            self._table = self._build(aW)
            self.width, self.height = aW, self._table.wrap(aW, 1e9)[1]
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        table = self._build(aW)
        table.wrap(aW, 1e9)
        heights = table._rowHeights  # type: ignore[attr-defined]
        tallest = self._kit.height * _TALLEST_ROW
        if max(heights) > tallest:
            return self._with_tall_rows_as_prose([height > tallest for height in heights])
        # Rows stay together only if the most that might have to would fit on a page.
        attached = (len(list(run)) for spans, run in groupby(self._rows, key=_spans_table) if spans)
        most_together = _FEWEST_ROWS + 1 + 2 * max(attached, default=0)
        if sum(sorted(heights)[-most_together:]) > self._kit.height * 0.9:
            table = self._build(aW, keep_together=False)
        parts = table.split(aW, aH)
        if parts:
            parts[-1].spaceAfter = self.spaceAfter
        return parts

    def draw(self) -> None:
        assert self._table
        self._table.drawOn(self.canv, 0, 0)

    def least_width(self) -> float:
        """The narrowest that it can be without breaking a word."""
        return sum(self._measures()[0])

    def _with_tall_rows_as_prose(self, are_tall: list[bool]) -> list[Flowable]:
        """A row cannot run over to the next page, but a paragraph can."""
        kit, columns = self._kit, self._columns
        # reportlab needs the first part of a split to fit where it stands.
        parts: list[Flowable] = [Spacer(0, 0)]
        if self._has_headings and are_tall.pop(0):
            parts.append(self._as_prose([column.heading for column in columns]))
            columns = [replace(column, heading="") for column in columns]
        for is_tall, pairs in groupby(zip(self._rows, are_tall, strict=True), key=itemgetter(1)):
            rows = [row for row, _ in pairs]
            if is_tall:
                parts += map(self._as_prose, rows)
            else:
                parts.append(Grid(kit, columns, rows, size=self._size, ink=self._ink, padding=self._padding))
        return parts

    def _as_prose(self, row: TableRow) -> Flowable:
        cells = [row.text] if isinstance(row, Band | Aside) else filter(None, row)
        spans = [span for cell in cells for span in (Span(" · "), *spans_of(cell))]
        return self._kit.text(tuple(spans[1:]), self._size, after=5)

    def _build(self, width: float, *, keep_together: bool = True) -> Table:
        kit, columns = self._kit, self._columns
        cells: list[list[Any]] = []
        style: list[tuple[Any, ...]] = [
            ("FONT", (0, 0), (-1, -1), Face.REGULAR.value, self._size, self._size),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("LEFTPADDING", (0, 0), (-1, -1), _PADDING),
            ("RIGHTPADDING", (0, 0), (-1, -1), _PADDING),
            ("TOPPADDING", (0, 0), (-1, -1), self._padding - 0.7),
            ("BOTTOMPADDING", (0, 0), (-1, -1), self._padding + 0.7),
        ]
        if self._has_headings:
            size, ink = self._heading_size, self._ink
            cells.append(
                [kit.text(c.heading, size, face=Face.STRONG, ink=ink, align=c.align) for c in columns]
            )
            style += [
                ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
                ("LINEBELOW", (0, 0), (-1, 0), 0.7, kit.colour(ink)),
            ]
        for row, following in zip(self._rows, [*self._rows[1:], None], strict=False):
            whole_row = (0, len(cells)), (-1, len(cells))
            if isinstance(row, Band | Aside):
                face = Face.STRONG if isinstance(row, Band) else Face.REGULAR
                cells.append([kit.text(row.text, self._size, face=face), *[""] * (len(columns) - 1)])
                style.append(("SPAN", *whole_row))
            else:
                pairs = zip(row, columns, strict=True)
                cells.append([kit.text(cell, self._size, align=c.align) if cell else "" for cell, c in pairs])
            if isinstance(row, Band):
                style.append(("BACKGROUND", *whole_row, kit.tint(self._ink)))
            if isinstance(row, Aside):
                style += [("TOPPADDING", *whole_row, -1), ("LEFTPADDING", *whole_row, 4 * _PADDING)]
            if not isinstance(following, Aside):
                style.append(("LINEBELOW", *whole_row, 0.3, kit.colour(Ink.HAIRLINE)))
            if following and keep_together and (isinstance(row, Band) or isinstance(following, Aside)):
                style.append(("NOSPLIT", whole_row[0], (-1, len(cells))))
        if (
            keep_together
            and len(cells) > 3 * _FEWEST_ROWS
            and not any(isinstance(r, Aside) for r in self._rows)
        ):
            style += [("NOSPLIT", (0, 0), (-1, _FEWEST_ROWS)), ("NOSPLIT", (0, -_FEWEST_ROWS), (-1, -1))]
        first = int(self._has_headings)
        if self._boxes:
            body = (0, first), (-1, -1)
            style += [("GRID", *body, 0.5, kit.colour(Ink.MUTED)), ("VALIGN", *body, "MIDDLE")]
        return Table(
            cells,
            minRowHeights=[0] * first + [self._boxes] * len(self._rows),
            colWidths=self._widths(width),
            style=style,
            repeatRows=int(self._has_headings),
            hAlign="LEFT",
        )

    def _measures(self) -> tuple[list[float], list[float], list[float]]:
        """Each column's width with everything wrapped, with only its heading wrapped, and with nothing."""
        kit, least, most, whole = self._kit, [], [], []
        rows = [row for row in self._rows if not isinstance(row, Band | Aside)]
        for index, column in enumerate(self._columns):
            cells = {(row[index], self._size, Face.REGULAR) for row in rows}
            heading = (column.heading, self._heading_size, Face.STRONG)
            words = {
                (word, span.face or face, size)
                for text, size, face in (heading, *cells)
                for span in spans_of(text)
                for word in _WORD.findall(span.text) or [""]
            }
            margins = 2 * _PADDING + 1
            least.append(min(max(kit.fonts.width(*word) for word in words), _LONGEST_UNBROKEN) + margins)
            most.append(max([least[-1], *(kit.text_width(*cell) + margins for cell in cells)]))
            whole.append(max(most[-1], kit.text_width(*heading) + margins))
        return least, most, whole

    def _widths(self, width: float) -> list[float]:
        least, most, whole = self._measures()
        if sum(most) <= width:
            # Headings may wrap before any cell has to.
            least, most = most, whole
        if sum(least) > width:
            return [part * width / sum(least) for part in least]
        if sum(most) <= width:
            wishes = [
                max(column.at_least - part, 0) for column, part in zip(self._columns, most, strict=True)
            ]
            granted = min((width - sum(most)) / sum(wishes), 1) if any(wishes) else 0
            most = [part + wish * granted for part, wish in zip(most, wishes, strict=True)]
            shares = [column.grows for column in self._columns]
            shares = shares if any(shares) else [1] * len(shares)
            spare = (width - sum(most)) / sum(shares)
            return [part + spare * share for part, share in zip(most, shares, strict=True)]
        # Columns that need little more get all of it; those of prose share the rest.
        widths, spare = list(least), width - sum(least)
        waiting = sorted(range(len(least)), key=lambda index: most[index] - least[index])
        while waiting:
            weights = sum((most[index] - least[index]) ** 0.5 for index in waiting)
            index = waiting.pop(0)
            wanted = most[index] - least[index]
            given = min(wanted, spare * wanted**0.5 / weights) if wanted else 0
            widths[index] += given
            spare -= given
        return widths
