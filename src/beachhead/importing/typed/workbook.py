"""The cells of an .xlsx workbook.

calamine reads the values. It lays a sheet out in full, and shows an error or an uncalculated formula as an
empty cell. So each sheet's XML is surveyed first: for its extent, and for the cells that would be lost.
"""

import io
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook

from beachhead.files.archive import Archive
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DOCUMENT_BYTES, MAX_ROWS
from beachhead.files.numbers import to_decimal
from beachhead.files.reading import too_large
from beachhead.files.xml_tree import Element, local_name, parse_xml
from beachhead.importing.typed.numbers import unambiguous
from beachhead.importing.typed.opendocument import read_opendocument
from beachhead.importing.typed.sheet import Merge, Row, Sheet, check_size, tidy

_OPENDOCUMENT = "content.xml"
_BOOK = "xl/workbook.xml"
_LINKS = "xl/_rels/workbook.xml.rels"
_STRINGS = "xl/sharedstrings.xml"
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([1-9][0-9]{0,6})")
_MOST_SHEETS = 200


@dataclass
class _Survey:
    rows: int = 0
    columns: int = 0
    text_length: int = 0
    merged: tuple[Merge, ...] = ()
    lost: dict[tuple[int, int], str] = field(default_factory=dict)


def read_workbook(data: bytes, source: str) -> tuple[Sheet, ...]:
    archive = Archive(data, source)
    if _OPENDOCUMENT in archive.names:
        try:
            return read_opendocument(archive.read(_OPENDOCUMENT), source)
        except ValueError:
            raise _damaged(source) from None
    if _BOOK not in archive.names:
        raise InputError(source, "This document is not a workbook.", "Save the list as .xlsx, .ods or .csv.")
    parts = {name.lower(): content for name, content in archive.read_all()}
    try:
        surveys = _survey_sheets(parts, source)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return tuple(
                Sheet(source, tidy(name), _rows(book, name, survey), merged=survey.merged)
                for name, survey in surveys.items()
            )
    except (CalamineError, LookupError, ValueError, OverflowError, OSError):
        raise _damaged(source) from None
    except BaseException as error:
        # A panic in calamine's Rust arrives as a class that cannot be imported, and is no Exception.
        if type(error).__name__ == "PanicException":
            raise _damaged(source) from None
        raise


def _damaged(source: str) -> InputError:
    return InputError(source, "The workbook is damaged.", "Open it in a spreadsheet and save it again.")


def _survey_sheets(parts: Mapping[str, bytes], source: str) -> dict[str, _Survey]:
    lengths = _string_lengths(parts, source)
    surveys: dict[str, _Survey] = {}
    for name, part in _visible_sheets(parts, source):
        if name in surveys or len(surveys) == _MOST_SHEETS:
            raise _damaged(source)
        surveys[name] = _survey(parse_xml(parts[part], source), lengths, source)
        so_far = surveys.values()
        check_size(surveys[name].rows, sum(each.rows * each.columns for each in so_far), source)
        if sum(each.text_length for each in so_far) > MAX_DOCUMENT_BYTES:
            raise too_large(source, MAX_DOCUMENT_BYTES)
    return surveys


def _string_lengths(parts: Mapping[str, bytes], source: str) -> list[int]:
    if _STRINGS not in parts:
        return []
    table = parse_xml(parts[_STRINGS], source)
    # calamine sets memory aside for as many strings as the file claims to have.
    if int(table.get("uniqueCount") or 0) > len(table) + 100_000:
        raise _damaged(source)
    return [sum(map(len, item.itertext())) for item in table.iter("{*}si")]


def _visible_sheets(parts: Mapping[str, bytes], source: str) -> Iterator[tuple[str, str]]:
    """Each one's name, and the part of the zip that holds it."""
    targets = {link.get("Id"): link.get("Target", "") for link in parse_xml(parts[_LINKS], source)}
    seen = set()
    for sheet in parse_xml(parts[_BOOK], source).iter("{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        target = targets[link].lower()
        part = posixpath.normpath(
            target if target.startswith("xl/") else posixpath.join("xl", target)
        ).lstrip("/")
        if sheet.get("state", "visible") == "visible" and "chartsheets" not in part and part not in seen:
            seen.add(part)
            yield sheet.get("name", ""), part


def _survey(sheet: Element, string_lengths: list[int], source: str) -> _Survey:
    survey = _Survey()
    row, column = 0, 0
    for count, element in enumerate(sheet.iter("{*}row", "{*}c")):
        check_size(survey.rows, max(count, survey.rows * survey.columns), source)
        if local_name(element) == "row":
            row, column = int(element.get("r") or row + 1), 0
            continue
        row, column = _position(reference) if (reference := element.get("r")) else (row, column + 1)
        if not len(element):
            continue
        survey.rows, survey.columns = max(survey.rows, row), max(survey.columns, column)
        value, formula, kind = element.findtext("{*}v"), element.find("{*}f"), element.get("t")
        if kind == "s" and value:
            survey.text_length += string_lengths[int(value)]
        elif kind == "e":
            survey.lost[row - 1, column - 1] = value or "#VALUE!"
        elif formula is not None and (value is None or (not value and kind != "str")):
            survey.lost[row - 1, column - 1] = f"={formula.text or '…'}"
    survey.merged = tuple(_merges(sheet))
    return survey


def _merges(sheet: Element) -> Iterator[Merge]:
    for merge in islice(sheet.iter("{*}mergeCell"), MAX_ROWS):
        corners = merge.get("ref", "").split(":")
        (top, column), (bottom, _) = _position(corners[0]), _position(corners[-1])
        yield Merge(column - 1, top - 1, bottom - 1)


def _position(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _rows(book: CalamineWorkbook, name: str, survey: _Survey) -> tuple[Row, ...]:
    grid = [[""] * survey.columns for _ in range(survey.rows)]
    for row, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False)):
        for column, value in enumerate(values):
            if value != "":
                grid[row][column] = _text(value)
    for (row, column), text in survey.lost.items():
        grid[row][column] = text
    return tuple(map(tuple, grid))


def _text(value: object) -> str:
    number: Decimal | None = to_decimal(value) if isinstance(value, float) else None
    return tidy(str(value)) if number is None else unambiguous(number)
