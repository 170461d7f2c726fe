"""A grid of text, wherever it came from."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_CELLS, MAX_ROWS

Row = tuple[str, ...]

FORMULA_START = re.compile(r"'*[=+\-@]")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


class Merge(NamedTuple):
    """A cell that reaches down over several rows. Its text is in the top one."""

    column: int
    top: int
    bottom: int


@dataclass(frozen=True)
class Sheet:
    source: str
    name: str
    """The tab's name in a workbook; otherwise empty."""
    rows: tuple[Row, ...]
    """Empty rows are included, so that row numbers match the spreadsheet's. Rows may differ in length."""
    separator: str = ""
    merged: tuple[Merge, ...] = ()
    warnings: tuple[str, ...] = ()
    hides_errors: bool = False
    """Whether a cell that shows an error, such as #REF!, has been read as empty."""

    def place(self, row: int, column: int | None = None) -> str:
        """Where a cell is, as the player's spreadsheet shows it. Both indexes count from 0."""
        parts = [f'sheet "{self.name}"'] if self.name else []
        parts.append(f"row {row + 1}")
        if column is not None:
            parts.append(f"column {column_letters(column)}")
        return ", ".join(parts)


def column_letters(index: int) -> str:
    """A, B … Z, AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def tidy(cell: str) -> str:
    """The cell without padding, invisible characters, or the apostrophe that marks a formula as text."""
    cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).strip()
    if cell.startswith("'") and FORMULA_START.match(cell):
        return cell[1:]
    return text[1].strip() if (text := _TEXT_FORMULA.fullmatch(cell)) else cell


def check_size(rows: int, cells: int, source: str) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise InputError(
            source,
            f"The table is larger than the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells.",
            "Copy just the army's rows to a new sheet.",
        )
