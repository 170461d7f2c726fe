"""The cells of an .xlsx or .xls workbook, which calamine reads.

calamine shows an error or an uncalculated formula as an empty cell, and allocates a whole sheet before its
size can be checked. So an .xlsx file's XML is first scanned for those cells and for its size.
"""

import io
import posixpath
import re

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from beachhead.files.archive import Archive
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DOCUMENT_BYTES
from beachhead.files.numbers import to_decimal
from beachhead.files.reading import Content, content_of, too_large
from beachhead.files.xml_tree import local_name, parse_xml
from beachhead.importing.typed.numbers import unambiguous
from beachhead.importing.typed.opendocument import read_opendocument
from beachhead.importing.typed.sheet import Merge, Sheet, check_size, tidy

_REFERENCE = re.compile(r"([A-Za-z]{1,3})([1-9][0-9]{0,6})")
_MOST_SHEETS = 200

LostCells = dict[tuple[int, int], str]
"""The text of each error and uncalculated formula in a sheet, by row and column."""


def read_workbook(data: bytes, source: str) -> tuple[Sheet, ...]:
    """The visible sheets of an .xlsx, .xls or .ods file."""
    try:
        if content_of(data) is not Content.ZIP:
            return _sheets(data, source, None)
        archive = Archive(data, source)
        if "content.xml" in archive.names:
            return read_opendocument(archive.read("content.xml"), source)
        if "xl/workbook.xml" not in archive.names:
            fix = "Save the list as .xlsx, .ods or .csv."
            raise InputError(source, "This document is not a workbook.", fix)
        return _sheets(data, source, _scan(archive, source))
    except BaseException as error:
        # A panic in calamine's Rust is no Exception, and its class cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if is_panic or isinstance(error, CalamineError | LookupError | ValueError | OverflowError | OSError):
            problem = "The file is damaged, is locked with a password, or is not a workbook."
            fix = "Open it in a spreadsheet and save it again, without a password."
            raise InputError(source, problem, fix) from None
        raise


def _sheets(data: bytes, source: str, lost: dict[str, LostCells] | None) -> tuple[Sheet, ...]:
    """`lost` is None for an .xls file, which cannot be scanned."""
    sheets, cells = [], 0
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for tab in book.sheets_metadata[:_MOST_SHEETS]:
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(tab.name)
                bottom, right = sheet.end or (0, 0)
                check_size(bottom + 1, cells := cells + (bottom + 1) * (right + 1), source)
                sheets.append(_sheet(sheet, source, None if lost is None else lost[tab.name]))
    return tuple(sheets)


def _sheet(sheet: CalamineSheet, source: str, lost: LostCells | None) -> Sheet:
    grid = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (row, column), text in (lost or {}).items():
        grid += ([] for _ in range(row + 1 - len(grid)))
        grid[row] += [""] * (column + 1 - len(grid[row]))
        grid[row][column] = text
    merged = tuple(Merge(left, top, bottom) for (top, left), (bottom, _) in sheet.merged_cell_ranges or ())
    return Sheet(source, tidy(sheet.name), tuple(map(tuple, grid)), merged=merged, hides_errors=lost is None)


def _text(value: object) -> str:
    number = to_decimal(value) if isinstance(value, float) else None
    return unambiguous(number) if number is not None else "" if value == "" else tidy(str(value))


def _scan(archive: Archive, source: str) -> dict[str, LostCells]:
    """Refuse an .xlsx file that is over the limits, and find the cells that calamine would lose."""
    parts = {name.lower(): content for name, content in archive.read_all()}
    strings = parse_xml(parts.get("xl/sharedstrings.xml", b"<sst/>"), source)
    # calamine allocates as many strings as the file claims to have.
    if int(strings.get("uniqueCount") or 0) > len(strings) + 100_000:
        raise ValueError("uniqueCount")
    lengths = [sum(map(len, item.itertext())) for item in strings.iter("{*}si")]
    found: dict[str, LostCells] = {}
    cells = text_length = 0
    for name, part in _visible_parts(parts, source).items():
        lost = found[name] = {}
        row = column = height = width = 0
        for element in parse_xml(parts[part], source).iter("{*}row", "{*}c"):
            if local_name(element) == "row":
                row, column = int(element.get("r") or row + 1), 0
                continue
            row, column = _position(reference) if (reference := element.get("r")) else (row, column + 1)
            if not len(element):
                continue
            height, width = max(height, row), max(width, column)
            value, formula, kind = element.findtext("{*}v"), element.find("{*}f"), element.get("t")
            if kind == "s" and value:
                text_length += lengths[int(value)]
            elif kind == "e":
                lost[row - 1, column - 1] = value or "#VALUE!"
            elif formula is not None and (value is None or (not value and kind != "str")):
                lost[row - 1, column - 1] = f"={formula.text or '…'}"
        check_size(height, cells := cells + height * width, source)
        if text_length > MAX_DOCUMENT_BYTES:
            raise too_large(source, MAX_DOCUMENT_BYTES)
    return found


def _visible_parts(parts: dict[str, bytes], source: str) -> dict[str, str]:
    """The file in the zip that holds each visible sheet, by the sheet's name."""
    links = parse_xml(parts["xl/_rels/workbook.xml.rels"], source)
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    found: dict[str, str] = {}
    for sheet in parse_xml(parts["xl/workbook.xml"], source).iter("{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            target = targets[next((value for key, value in sheet.items() if key.endswith("}id")), "")]
            part = posixpath.normpath(target if target.startswith("xl/") else posixpath.join("xl", target))
            name, part = sheet.get("name", ""), part.lstrip("/")
            if name in found or part in found.values() or len(found) == _MOST_SHEETS:
                raise ValueError(name)
            found[name] = part
    return found


def _position(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column
