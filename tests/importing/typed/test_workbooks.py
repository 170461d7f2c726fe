"""Merged cells, LibreOffice's own format, and Excel's old one."""

import io
from pathlib import Path

import openpyxl
import pytest

from beachhead.files.errors import InputError
from beachhead.importing.reading import army_from_bytes
from tests.files.zips import zipped
from tests.importing.typed.lists import outline

SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
COVERED = "<table:covered-table-cell/>"


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def read_ods(*rows):
    header = row(*map(cell, ("Unit", "Kind", "Points")))
    table = f'<table:table table:name="Army">{header}{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    content = f"<office:document-content {SPACES}>{body}</office:document-content>"
    return army_from_bytes(zipped({"META-INF/manifest.xml": b"", "content.xml": content.encode()}), "x")


def test_an_ods_list():
    army, _ = read_ods(
        row(
            cell("Evil<text:s/><text:span>Sunz</text:span>"),
            cell("bike", 'table:number-rows-spanned="3"'),
            cell("1,50", 'office:value-type="float" office:value="1.498"'),
        ),
        row("<table:table-cell/>", COVERED, cell("2"), times=2),
        row('<table:table-cell table:number-columns-repeated="16384"/>', times=1_048_000),
    )
    (unit,) = army.units
    assert (unit.name, str(unit.points), [m.kind for m in unit.models]) == (
        "Evil Sunz",
        "5.498",
        ["bike"] * 3,
    )


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (row(cell("A"), cell(""), cell("#DIV/0!")), 'sheet "Army", row 2, column C: Points "#DIV/0!"'),
        (row(cell("A"), times=10**9), "larger than the limit"),
        (row(cell("A", 'table:number-columns-repeated="1000000000"')), "larger than the limit"),
        (row(cell("A" * 2000), times=40_000), "limit of 32 MB"),
        (row(cell("A"), times="x"), "damaged"),
    ],
    ids=["error", "rows", "columns", "text", "damaged"],
)
def test_unusable_ods_lists(rows, message):
    with pytest.raises(InputError, match=message):
        read_ods(rows)


def test_merged_words_are_for_every_row_and_merged_points_count_once():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for cells in (["Unit", "Model", "Kind", "Points"], ["Riders", "Nob", "bike", 90], [None, "Boy"]):
        book.active.append(cells)
    for column in "ACD":
        book.active.merge_cells(f"{column}2:{column}3")
    book.save(saved)
    army, _ = army_from_bytes(saved.getvalue(), "x")
    assert outline(army) == [("Riders", 90, {"Nob": 1, "Boy": 1})]
    assert [model.kind for model in army.units[0].models] == ["bike", "bike"]


XLS = (Path(__file__).parent / "samples" / "riders.xls").read_bytes()
"""One unit in merged cells, whose second row has no points, and a hidden sheet with another list."""


def test_an_xls_list_with_merged_cells_and_a_hidden_sheet():
    army, (warning,) = army_from_bytes(XLS, "x")
    assert outline(army) == [("Riders", 90.5, {"Anführer": 1, "Boy": 1})]
    assert [model.kind for model in army.units[0].models] == ["bike", "bike"]
    assert "row 3, column D: This cell is empty. In an .xls file an error" in warning


def test_an_xls_file_that_was_cut_short_is_refused():
    with pytest.raises(InputError, match="damaged"):
        army_from_bytes(XLS[:700], "x")
