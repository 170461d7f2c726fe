"""From a file or a paste to its cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from beachhead.files.errors import InputError
from beachhead.files.reading import Content, content_of
from beachhead.files.text import decode
from beachhead.importing.typed.columns import heading_count
from beachhead.importing.typed.sheet import Row, Sheet, check_size, tidy

_SEPARATORS = "\t,;|"
_EXCEL_HINT = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_CELL_END = re.compile(f"[{_SEPARATORS}]")
_PRICE_IN_BRACKETS = re.compile(r"\d ?(?:pts|points)[)\]]", re.IGNORECASE)
_XLS_START = b"\xd0\xcf\x11\xe0"
_SAMPLE_LENGTH = 50_000
_SAMPLE_ROWS = 200
_END = "\x01"


def is_text(data: bytes) -> bool:
    """False for a workbook or a PDF."""
    return content_of(data) is not Content.ZIP and not data.startswith((_XLS_START, b"%PDF"))


def is_table(text: str) -> bool:
    """Whether the text is rows of cells, and not a list that is written line by line."""
    lines = text.lstrip(_SEPARATORS + " \r\n")[:_SAMPLE_LENGTH].splitlines()
    lines = list(islice((line for line in lines if line.strip(_SEPARATORS + " ")), _SAMPLE_ROWS))
    rows = [tuple(tidy(cell).strip('"') for cell in _CELL_END.split(line.strip())) for line in lines]
    if not rows or _EXCEL_HINT.match(text) or any(heading_count(row) > 1 for row in rows):
        return True
    if heading_count(rows[0]) and not any(map(str.isdigit, lines[0])):
        return True
    with_cells = (
        "\t" in line.strip().lstrip("•◦-*\t") or (len(row) > 1 and any(map(str.isdecimal, row)))
        for line, row in zip(lines, rows, strict=True)
        if not _PRICE_IN_BRACKETS.search(line)
    )
    return 2 * sum(with_cells) >= len(rows)


def read_sheets(data: bytes, source: str, encoding: str | None = None) -> tuple[Sheet, ...]:
    """Each visible sheet of a workbook, or the one sheet of a text file."""
    if is_text(data):
        text, warnings = decode(data, source, encoding)
        return (replace(sheet_from_text(text, source), warnings=warnings),)
    if data.startswith(b"%PDF"):
        raise InputError(source, "This is a PDF, not an army list.", "Use the list that it was printed from.")
    from beachhead.importing.typed.workbook import read_workbook

    return read_workbook(data, source)


def sheet_from_text(text: str, source: str) -> Sheet:
    # A spreadsheet may write a million empty rows after the last full one.
    kept = len(text.rstrip(_SEPARATORS + " \r\n"))
    text = text[:kept] + re.split("[\r\n]", text[kept : kept + 100], maxsplit=1)[0]
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    separator = hint[1] if hint else _separator_of(text.lstrip(_SEPARATORS + " \r\n")[:_SAMPLE_LENGTH])
    lines = max(text.count("\n"), text.count("\r"))
    check_size(lines, lines + text.count(separator), source)
    rows: list[list[str]] = []
    try:
        rows.extend(_split(f"{text}\n{_END}", separator))
    except csv.Error:
        raise _open_quote(source, len(rows)) from None
    if rows.pop() != [_END]:
        raise _open_quote(source, len(rows))
    if (runaway := _runaway_quote(text, separator, rows)) is not None:
        raise _open_quote(source, runaway)
    return Sheet(source, "", tuple(map(_tidy_row, rows)), separator)


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _tidy_row(row: list[str]) -> Row:
    return tuple(cell and tidy(cell) for cell in row)


def _separator_of(sample: str) -> str:
    """The separator that gives the most known headings, or else the one found in the most rows."""

    def merit(separator: str) -> tuple[int, int]:
        rows = [_tidy_row(row) for row in islice(_split(sample, separator), _SAMPLE_ROWS)]
        best = max(rows, key=heading_count, default=())
        if heading_count(best) == len(best) == 1:
            # The list has only a column of names, so a comma is part of a name.
            return 1, separator == "\t"
        return heading_count(best), sum(len(row) > 1 for row in rows)

    return max("\t;,|", key=merit)


def _runaway_quote(text: str, separator: str, rows: list[list[str]]) -> int | None:
    """The row of a stray quote that a later one closed, so that the rows between became one cell."""
    for index, row in enumerate(rows):
        # Two ditto marks, one below the other, are well-formed quotes.
        if any("\n" in cell and cell.startswith(separator) for cell in row):
            return index
        if any("\n" in cell and separator in cell for cell in row):
            try:
                list(_split(text, separator, strict=True))
            except csv.Error:
                return index
            break
    return None


def _open_quote(source: str, row: int) -> InputError:
    return InputError(
        source,
        'A cell starts with a quotation mark (") that is not closed.',
        "Close it or remove it.",
        place=f"row {row + 1}",
    )
