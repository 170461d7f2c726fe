"""Sorting the rows of a table into models, totals, and the notes and headings that people put among them."""

import re
from dataclasses import dataclass, field

from beachhead.army.wording import one_line
from beachhead.files.errors import InputError, nearest, quoted
from beachhead.files.limits import MAX_CELL_LENGTH
from beachhead.importing.typed.columns import Column, Layout, find_layout, heading_count, heading_of
from beachhead.importing.typed.numbers import POINTS_WORD
from beachhead.importing.typed.sheet import Row, Sheet
from beachhead.importing.typed.words import NO_MODEL, kind_named, squeezed

_TOTAL = re.compile(
    rf"\W*(?:grand |army |list |(?P<part>sub[- ]?|unit |squad ))?(?:{POINTS_WORD} )?"
    rf"(?:totals?|sum|summe|gesamt|totale)(?: \(?(?:army|cost|{POINTS_WORD})\)?)*"
    rf"[\s:=*.]*(?P<amount>\d[\d.,' ]*(?:{POINTS_WORD})?)?",
    re.IGNORECASE,
)
# A spreadsheet's own subtotals read "Goff Mob Total".
_PART_TOTAL = re.compile(
    r".+\b(?:sub[- ]?)?totals?\W*|\W*sub[- ]?totals?\b.+|totals? (?:models|units)\W*", re.IGNORECASE
)
_BUDGET = re.compile(
    rf"(?:{POINTS_WORD} )?(?:limit|budget|allowance|remaining|remainder|left ?over|unspent|difference)"
    rf"(?: {POINTS_WORD})?\W*|{POINTS_WORD} (?:left|spare|spent|used)\W*",
    re.IGNORECASE,
)
_SHARED_WHEN_MERGED = (Column.MODEL, Column.KIND, Column.TRAITS, Column.WARGEAR, Column.CATEGORY)
_LISTS = (Column.TRAITS, Column.WARGEAR, Column.CATEGORY)
"""The columns whose cells may hold several items."""
_COMMENT = re.compile(r"#(?!\d)|//|\* |(?:notes?|nb|n\.b\.|source|comments?|todo)\s*(?::|$)", re.IGNORECASE)
_RULED_LINE = re.compile(r"[-=_:*+ ]{3,}|```\w*")
_SECTIONS = {
    *("hq", "troops", "elites", "fastattack", "heavysupport", "dedicatedtransports", "transports"),
    *("characters", "squads", "support", "vehicles", "allies", "battleline"),
}
_WORDS_IN_A_SENTENCE = 7
_WIDEST = 100


@dataclass(frozen=True)
class Line:
    """A row of models: its index in the sheet, and its filled cells."""

    row: int
    cells: dict[Column, str]

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Total:
    row: int
    points: str


@dataclass
class Table:
    sheet: Sheet
    layout: Layout
    lines: list[Line] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def warn(self, row: int, text: str, column: Column | int | None = None) -> None:
        self.warnings.append(f"{self.sheet.source}, {self._place(row, column)}: {text}")

    def refusal(self, row: int, problem: str, fix: str, column: Column | int | None = None) -> InputError:
        return InputError(self.sheet.source, problem, fix, place=self._place(row, column))

    def _place(self, row: int, column: Column | int | None) -> str:
        if isinstance(column, Column):
            column = self.layout.columns.index(column)
        return self.sheet.place(row, column)

    @property
    def header(self) -> Row:
        return () if self.layout.header_row is None else self.sheet.rows[self.layout.header_row]


def read_table(sheet: Sheet, layout: Layout) -> Table:
    table = Table(sheet, layout)
    first = 0 if layout.header_row is None else layout.header_row + 1
    for index, row in enumerate(_unmerged(sheet, layout, first)[first:], first):
        if says_nothing(row) or _repeats_header(row, table.header):
            continue
        line = Line(index, _cells(row, layout))
        if _take_total(table, line, row):
            continue
        if _is_comment(line, row):
            table.warn(index, f"{quoted(next(filter(None, row)))} is taken as a note, not a unit.")
        elif line.cells:
            table.lines.append(_fix_commas(table, line, row))
    _set_notes_aside(table)
    for line in table.lines:
        for column, cell in line.cells.items():
            if len(cell) > MAX_CELL_LENGTH:
                problem = f"The cell is longer than the limit of {MAX_CELL_LENGTH:,} characters."
                raise table.refusal(line.row, problem, "Shorten it.", column)
    _account_for_columns(table)
    if sheet.hides_errors:
        _warn_of_empty_numbers(table)
    return table


def _warn_of_empty_numbers(table: Table) -> None:
    for column in (Column.COUNT, Column.POINTS):
        if column in table.layout.columns and (empty := [line for line in table.lines if not line[column]]):
            cells = "This cell is" if len(empty) == 1 else f"This cell and {len(empty) - 1} below it are"
            advice = "In an .xls file an error such as #REF! reads as empty too. Save it as .xlsx to be sure."
            table.warn(empty[0].row, f"{cells} empty. {advice}", column)


def says_nothing(row: Row) -> bool:
    """An empty row, a ruled line, or the fence round a table that was copied from a message."""
    return all(_RULED_LINE.fullmatch(cell) for cell in row if cell)


def _unmerged(sheet: Sheet, layout: Layout, first: int) -> list[Row]:
    """Copy a merged cell's words to each row that it spans. Numbers are not copied, so they count once."""
    rows = list(sheet.rows)
    done: dict[int, int] = {}
    shared = {index for index, column in enumerate(layout.columns) if column in _SHARED_WHEN_MERGED}
    for column, top, bottom in sorted(sheet.merged):
        if column in shared and max(first, done.get(column, 0)) <= top < len(rows):
            done[column], text = bottom, rows[top][column : column + 1]
            for index in range(top + 1, min(bottom + 1, len(rows))):
                if any(row := rows[index]):
                    rows[index] = (*row[:column], *[""] * (column - len(row)), *text, *row[column + 1 :])
    return rows


def _cells(row: Row, layout: Layout) -> dict[Column, str]:
    return {column: cell for column, cell in zip(layout.columns, row, strict=False) if column and cell}


def _repeats_header(row: Row, header: Row) -> bool:
    pairs = zip(row, header, strict=False)
    same = all(cell.casefold() == heading.casefold() for cell, heading in pairs if heading)
    return bool(header) and same and heading_count(row) > 0


def _take_total(table: Table, line: Line, row: Row) -> bool:
    """Record the row if it is a total, and say whether it was. A row that describes models never is."""
    has_kind = kind_named(line[Column.KIND]) or squeezed(line[Column.KIND]) == squeezed(NO_MODEL)
    if has_kind and (line[Column.MODEL] or line[Column.COUNT]):
        return False
    for cell in (line[Column.UNIT],) if line[Column.UNIT] else row:
        if 0 < len(cell) < 60 and (label := _TOTAL.fullmatch(one_line(cell))):
            amount = label["amount"] or (line[Column.POINTS] if line[Column.POINTS] != cell else "")
            if not label["part"]:
                table.totals.append(Total(line.row, amount))
            return True
    name = line[Column.UNIT] or line[Column.MODEL]
    if len(name) < 100 and not line[Column.KIND] and _PART_TOTAL.fullmatch(name):
        table.warn(line.row, f"{quoted(name)} is taken as a subtotal. If it is a unit, give it a Kind.")
        return True
    return False


def _is_comment(line: Line, row: Row) -> bool:
    is_priced = any(line[column][:1].isdigit() for column in (Column.COUNT, Column.POINTS))
    start = next(filter(None, row))
    if _BUDGET.fullmatch(start) and set(line.cells) - {Column.POINTS} in ({Column.UNIT}, {Column.MODEL}):
        return True
    return bool(_COMMENT.match(start)) and not is_priced and not kind_named(line[Column.KIND])


def _fix_commas(table: Table, line: Line, row: Row) -> Line:
    """Rejoin a list that unquoted commas have split into cells, and refuse a number split in that way."""
    header, columns = table.header, table.layout.columns
    if table.sheet.separator != "," or not header:
        return line
    overflow = [cell for cell in row[len(header) :] if cell]
    if Column.POINTS in columns and (after := columns.index(Column.POINTS) + 1) < len(row):
        holds_words = after >= len(header) or columns[after] in (*_LISTS, Column.KIND)
        if row[after - 1].isdigit() and row[after].isdigit() and (holds_words or len(row) > len(header)):
            raise table.refusal(
                line.row,
                f"{row[after - 1]},{row[after]} may be one number, but its comma splits it into two cells.",
                "Put it in quotation marks, or type it without a comma.",
                Column.POINTS,
            )
    if overflow and (last := columns[len(header) - 1]) in _LISTS:
        return Line(line.row, line.cells | {last: ", ".join([line[last], *overflow])})
    return line


def _set_notes_aside(table: Table) -> None:
    """A row with one cell is a model with every default, unless it reads as a note or a heading."""
    full = [line for line in table.lines if len(line.cells) > 1]
    if not full:
        return
    ended = any(total.row > full[-1].row for total in table.totals)
    end = table.totals[-1].row if ended else len(table.sheet.rows)
    below = range(full[-1].row, len(table.sheet.rows))
    gap = next((row for row in below if not any(table.sheet.rows[row])), end)
    every_row_is_detailed = all(len(line.cells) > 2 for line in full)
    kept = []
    for line in table.lines:
        (column, text), *others = line.cells.items()
        if others or (text[:1].isdigit() and column in (Column.COUNT, Column.POINTS)):
            kept.append(line)
        elif line.row > end or _reads_as_a_note(text) or (line.row > gap and len(text.split()) > 2):
            table.warn(line.row, f"{quoted(text)} is taken as a note. If it is a model, give it a Count.")
        else:
            kept.append(line)
            if every_row_is_detailed:
                table.warn(line.row, f"{quoted(text)} is alone in its row, and is taken as one model.")
    table.lines = kept


def _reads_as_a_note(text: str) -> bool:
    words = text.split()
    is_sentence = len(words) >= _WORDS_IN_A_SENTENCE or (len(words) > 2 and text.endswith((".", "!", "?")))
    return is_sentence or ": " in text or text.endswith(":") or squeezed(text) in _SECTIONS


def _account_for_columns(table: Table) -> None:
    """Warn about each column that is not read."""
    if (header_row := table.layout.header_row) is None:
        return
    header, columns = table.header, table.layout.columns
    joins_overflow = table.sheet.separator == "," and any(
        last in _LISTS for last in columns[len(header) - 1 : len(header)]
    )
    rows = [table.sheet.rows[line.row] for line in table.lines]
    filled = {index for row in rows for index, cell in enumerate(row) if cell}
    for index, column in enumerate(columns):
        heading = header[index] if index < len(header) else ""
        if column:
            continue
        if (meaning := heading_of(heading)) and meaning[0] in columns:
            _account_for_twin(table, header_row, index, columns.index(meaning[0]), rows)
        elif heading:
            unused = [each.value for each in Column if each not in columns]
            near = nearest(heading[:40].title(), unused) if index < _WIDEST else None
            hint = f" Did you mean {near}?" if near else ""
            table.warn(
                header_row, f"The column {quoted(heading)} is not a known one, and is not read.{hint}", index
            )
        elif index in filled and not (joins_overflow and index >= len(header)):
            table.warn(header_row, "This column has no heading, and is not read.", index)


def _account_for_twin(table: Table, header_row: int, unread: int, read: int, rows: list[Row]) -> None:
    header = table.header
    taken = header[read] if read < len(header) else ""
    differ = any(row[unread] and row[read : read + 1] != (row[unread],) for row in rows if unread < len(row))
    if (
        differ
        and heading_of(header[unread]) == heading_of(taken)
        and table.layout == find_layout(table.sheet)
    ):
        raise table.refusal(
            header_row,
            f"Two columns are headed {quoted(taken)}, and they differ.",
            "Rename or remove one of them.",
            unread,
        )
    table.warn(header_row, f"The column {quoted(header[unread])} is not read: {quoted(taken)} is.", unread)
