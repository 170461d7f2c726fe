"""Which row is the header, and which column is which."""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice

from beachhead.importing.typed.numbers import POINTS_WORD, NumberError, NumberStyle
from beachhead.importing.typed.sheet import Row, Sheet
from beachhead.importing.typed.words import kind_named, squeezed, traits_named


class Column(StrEnum):
    UNIT = "Unit"
    MODEL = "Model"
    COUNT = "Count"
    KIND = "Kind"
    POINTS = "Points"
    TRAITS = "Traits"
    WARGEAR = "Wargear"
    CATEGORY = "Category"


@dataclass(frozen=True)
class Layout:
    header_row: int | None
    """The army starts below it; with None, at the top."""
    columns: tuple[Column | None, ...]
    """What each cell of a row holds. None is not read."""


# Where a table has two headings for one column, the earlier here is taken.
_HEADINGS = {
    Column.UNIT: ("unit", "unitname", "squad", "squadname", "name"),
    Column.MODEL: ("model", "modelname"),
    Column.COUNT: (
        "count",
        "qty",
        "quantity",
        "models",
        "modelcount",
        "noofmodels",
        "numberofmodels",
        "amount",
        "no",
        "number",
    ),
    Column.KIND: ("kind", "type", "class", "modeltype", "unittype"),
    Column.POINTS: (
        "points",
        "pts",
        "totalpoints",
        "totalpts",
        "pointscost",
        "totalcost",
        "cost",
        "pointsvalue",
        "total",
    ),
    Column.TRAITS: ("traits", "trait"),
    Column.WARGEAR: ("wargear", "weapons", "weapon", "equipment"),
    Column.CATEGORY: ("category", "categories", "slot", "battlefieldrole"),
}
_MEANINGS = {word: (column, rank) for column, words in _HEADINGS.items() for rank, word in enumerate(words)}
_HARMLESS_REMARK = re.compile(r"[(\[](?:pts|points|total|optional|required|s)\.?[)\]]", re.IGNORECASE)
_LONGEST_HEADING = 60
_ROWS_SEARCHED = 200
_LARGEST_LIKELY_COUNT = 30


@lru_cache(maxsize=1024)
def heading_of(cell: str) -> tuple[Column, int] | None:
    """The column that a heading names, and its rank among that column's headings."""
    if not cell or len(cell) > _LONGEST_HEADING:
        return None
    return _MEANINGS.get(squeezed(_HARMLESS_REMARK.sub("", cell))) or _MEANINGS.get(squeezed(cell))


def heading_count(row: Row) -> int:
    return len({meaning[0] for cell in row if (meaning := heading_of(cell))})


def find_layout(sheet: Sheet) -> Layout | None:
    """The layout given by the row with the most headings. It may lack a Unit column."""
    filled = islice((index for index, row in enumerate(sheet.rows) if any(row)), _ROWS_SEARCHED)
    header = max(filled, key=lambda index: _header_merit(sheet.rows[index]), default=None)
    if header is None:
        return None
    columns = _columns_headed(sheet.rows[header])
    if heading_count(sheet.rows[header]) < 2 and Column.UNIT not in columns:
        return None
    _settle_twins(
        columns, sheet.rows[header], list(islice(filter(any, sheet.rows[header + 1 :]), _ROWS_SEARCHED))
    )
    return Layout(header, (*columns, *[None] * (_width(sheet) - len(columns))))


def _header_merit(row: Row) -> int:
    """Count the headings in a row, leaving out labels before a number, as in "Points, 1500"."""
    pairs = zip(row, (*row[1:], ""), strict=True)
    return heading_count(tuple(cell for cell, after in pairs if not after[:1].isdigit()))


def _settle_twins(columns: list[Column | None], header: Row, rows: list[Row]) -> None:
    """Where two headings name the same column, use their cells to decide what each holds."""

    def cells(index: int) -> list[str]:
        return ["".join(row[index : index + 1]) for row in rows]

    if Column.COUNT not in columns:
        return
    unread = [(index, squeezed(cell)) for index, cell in enumerate(header[:100]) if not columns[index]]
    for index, word in unread:
        if word == "models" and Column.MODEL not in columns:
            if _mostly([not _is_number(cell[:200]) for cell in cells(index) if cell]):
                columns[index] = Column.MODEL
        elif word.startswith("total") and word in _HEADINGS[Column.POINTS] and Column.POINTS in columns:
            each = columns.index(Column.POINTS)
            if _multiplies(cells(columns.index(Column.COUNT)), cells(each), cells(index)):
                columns[each], columns[index] = None, Column.POINTS


def _multiplies(counts: list[str], prices: list[str], totals: list[str]) -> bool:
    """Is one column the cost of a model, and the other the cost of the row?"""
    style, votes = NumberStyle(), []
    for count, price, total in zip(counts, prices, totals, strict=True):
        with suppress(NumberError):
            if style.count(count) > 1 and style.points(price):
                votes.append(style.count(count) * style.points(price) == style.points(total))
    return bool(votes) and all(votes)


def _columns_headed(header: Row) -> list[Column | None]:
    columns: list[Column | None] = [None] * len(header)
    meanings = [(meaning, index) for index, cell in enumerate(header) if (meaning := heading_of(cell))]
    for (column, _), index in sorted(meanings):
        if column not in columns:
            columns[index] = column
        elif squeezed(header[index]) == "name" and Column.MODEL not in columns:
            columns[index] = Column.MODEL
    return columns


def guess_layout(sheet: Sheet) -> Layout:
    """The layout from the header if there is one, or else from what the cells of each column look like."""
    if layout := find_layout(sheet):
        return layout
    rows = list(islice(filter(any, sheet.rows), _ROWS_SEARCHED))
    rows = [row for row in rows if sum(map(bool, row)) > 1] or rows
    header = sheet.rows.index(rows.pop(0)) if len(rows) > 1 and _is_unknown_header(*rows[:2]) else None
    cells: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row):
            if cell:
                cells.setdefault(index, []).append(cell[:200])
    numeric = [index for index in sorted(cells) if _mostly([_is_number(cell) for cell in cells[index]])]
    text = [index for index in sorted(cells) if index not in numeric]
    found = _numeric_columns(numeric, cells) | _text_columns(text, numeric, cells)
    by_index = {index: column for column, index in found.items()}
    return Layout(header, tuple(by_index.get(index) for index in range(_width(sheet))))


def _is_unknown_header(first: Row, second: Row) -> bool:
    """Words above numbers are headings, though perhaps in another language."""
    above_numbers = [above for above, cell in zip(first, second, strict=False) if _is_number(cell)]
    return bool(above_numbers) and all(above_numbers) and not any(map(_is_number, first))


def _numeric_columns(indexes: list[int], cells: dict[int, list[str]]) -> dict[Column, int]:
    counts = [index for index in indexes if all(map(_is_likely_count, cells[index]))]
    found = {Column.COUNT: counts[0]} if counts else {}
    if others := [index for index in indexes if index not in found.values()]:
        found[Column.POINTS] = others[-1]
        if len(others) > 1:
            found.setdefault(Column.COUNT, others[0])
    return found


def _text_columns(indexes: list[int], numeric: list[int], cells: dict[int, list[str]]) -> dict[Column, int]:
    if not indexes:
        return {}
    unit, *rest = indexes
    found = {Column.UNIT: unit}
    # From the right, as a model's name may be a kind or a trait too: Dreadnought, Sergeant.
    if kinds := [index for index in rest if _mostly([bool(kind_named(cell)) for cell in cells[index]])]:
        after_numbers = [index for index in kinds if numeric and index > numeric[0]]
        found[Column.KIND] = after_numbers[0] if after_numbers else kinds[-1]
        rest.remove(found[Column.KIND])
    if rest and rest[0] == unit + 1 and (numeric[-1:] > rest[:1] or len(indexes) > 2 or not numeric):
        found[Column.MODEL] = rest.pop(0)
    if traits := [index for index in rest if _mostly([not traits_named(cell)[1] for cell in cells[index]])]:
        found[Column.TRAITS] = traits[0]
        rest.remove(traits[0])
    return found | ({Column.WARGEAR: rest[0]} if rest else {})


def _mostly(votes: list[bool]) -> bool:
    return sum(votes) * 2 > len(votes)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(rf"[x×]? ?[+-]?\d[\d., ]*(?:[x×]|{POINTS_WORD})?", cell.lower()))


def _is_likely_count(cell: str) -> bool:
    try:
        return NumberStyle().count(cell) <= _LARGEST_LIKELY_COUNT or not cell.isdigit()
    except NumberError:
        return False


def _width(sheet: Sheet) -> int:
    return max(map(len, sheet.rows), default=0)
