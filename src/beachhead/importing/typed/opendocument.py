"""The cells of an .ods workbook, which is what LibreOffice saves unless it is told otherwise.

calamine is not used for this format. It reports no merged cells, shows an error as an empty cell, and
expands repeated rows before their size can be checked, so a tiny file can exhaust memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from beachhead.files.limits import MAX_DOCUMENT_BYTES
from beachhead.files.numbers import to_decimal
from beachhead.files.reading import too_large
from beachhead.files.xml_tree import Element, parse_xml
from beachhead.importing.typed.numbers import unambiguous
from beachhead.importing.typed.sheet import Merge, Row, Sheet, check_size, tidy

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


@dataclass
class _Size:
    """The size of all the sheets read so far, counting repeated rows and cells in full."""

    source: str
    cells: int = 0
    text: int = 0

    def add(self, rows: int, cells: int, text: int) -> None:
        self.cells, self.text = self.cells + cells, self.text + text
        check_size(rows, self.cells, self.source)
        if self.text > MAX_DOCUMENT_BYTES:
            raise too_large(self.source, MAX_DOCUMENT_BYTES)


def read_opendocument(content: bytes, source: str) -> tuple[Sheet, ...]:
    """The visible sheets in a content.xml. Raises ValueError if it is damaged."""
    root = parse_xml(content, source)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    size = _Size(source)
    return tuple(
        _sheet(table, size)
        for table in root.iterfind(f"{_OFFICE}body/*/{_TABLE}table")
        if table.get(f"{_TABLE}style-name") not in hidden
    )


def _sheet(table: Element, size: _Size) -> Sheet:
    rows: list[Row] = []
    merged: list[Merge] = []
    top = 0
    for element in table.iter(f"{_TABLE}table-row"):
        repeats = _how_many(element, "rows-repeated")
        cells: list[str] = []
        for left, width, cell, text in _filled_cells(element):
            size.add(top + repeats, (left + width - len(cells)) * repeats, len(text) * width * repeats)
            cells += [""] * (left - len(cells)) + [text] * width
            if (height := _how_many(cell, "rows-spanned")) > 1:
                merged.append(Merge(left, top, top + height - 1))
        if cells:
            size.add(top + repeats, top - len(rows), 0)
            rows += [()] * (top - len(rows)) + [tuple(cells)] * repeats
        top += repeats
    return Sheet(size.source, tidy(table.get(f"{_TABLE}name", "")), tuple(rows), merged=tuple(merged))


def _filled_cells(row: Element) -> Iterator[tuple[int, int, Element, str]]:
    left = 0
    for cell in row:
        width = _how_many(cell, "columns-repeated")
        # Cells covered by a merged cell have another tag, and are skipped.
        if cell.tag == f"{_TABLE}table-cell" and (text := _shown(cell)):
            yield left, width, cell, text
        left += width


def _how_many(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _shown(cell: Element) -> str:
    if cell.get(f"{_OFFICE}value-type") in ("float", "currency"):
        if (number := to_decimal(cell.get(f"{_OFFICE}value"))) is not None:
            return unambiguous(number)
    elif not len(cell) and cell.get(f"{_OFFICE}value-type") is None:
        return cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    return tidy("\n".join(map(_text_in, cell.iterchildren(f"{_TEXT}p"))))


def _text_in(element: Element) -> str:
    inner = (_text_in(child) + (child.tail or "") for child in element)
    return _BLANKS.get(str(element.tag), "") + (element.text or "") + "".join(inner)
