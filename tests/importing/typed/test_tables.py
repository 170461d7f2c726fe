"""Finding the table, however it was saved."""

import csv
import io

import openpyxl
import pytest

from beachhead.files.errors import InputError
from beachhead.importing.reading import army_from_bytes, read_army, written_list
from beachhead.importing.typed.columns import Column, Layout, guess_layout
from beachhead.importing.typed.reading import army_from_paste, army_from_sheet
from tests.files.zips import unzipped, zipped
from tests.importing.typed.lists import outline, read
from tests.support import LISTS

EXAMPLE = LISTS / "dark-angels.csv"
ROWS = list(csv.reader(EXAMPLE.read_text().splitlines()))
UNITS = read_army(EXAMPLE).army.units


def as_text(rows, separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets, top=1, left=1):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for r, row in enumerate(rows, top):
            for c, cell in enumerate(row, left):
                sheet.cell(r, c, int(cell) if str(cell).isdigit() else cell or None)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_separator_line_end_and_encoding(separator, end, encoding):
    army, warnings = army_from_bytes(as_text(ROWS, separator, end).encode(encoding), "list.txt")
    assert (army.units, warnings) == (UNITS, ())


LAYOUTS = {
    "title": [["Name", "Bob"], ["Points", "1,500"], [], *ROWS],
    "offset": [[], *(["", "", *row] for row in ROWS)],
    "reversed": [row[::-1] for row in ROWS],
    "gaps": [each for row in ROWS for each in (row, [" ", ""])],
    "repeated header": [*ROWS[:4], ROWS[0], *ROWS[4:]],
    "extra column": [[*row[:2], "Painted" if row is ROWS[0] else "yes", *row[2:]] for row in ROWS],
    "sections": [ROWS[0], ["Characters"], *ROWS[1:3], ["TROOPS"], *ROWS[3:]],
    "notes": [*ROWS[:3], ["# check these"], *ROWS[3:], [], ["Made by Bob"], ["Note: no Whirlwind", "yet"]],
    "after the total": [*ROWS, ["Total", "", "", "", "1498"], ["Bob"]],
    "fenced": [["```csv"], *ROWS, ["```"]],
    "unseen characters": [[f"\xa0\x1b[32m{cell}\x1b[0m\u200b" for cell in row] for row in ROWS],
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_what_people_put_around_a_table(name):
    assert read(as_text(LAYOUTS[name])).army.units == UNITS


@pytest.mark.parametrize("line", ["```csv", "=========="])
def test_a_fence_or_a_ruled_line_is_not_the_title(line):
    assert army_from_bytes(as_text([[line], *ROWS]).encode(), "angels.csv").army.name == "Angels"
    assert read(as_text([[line], ["Deathwing"], *ROWS])).army.name == "Deathwing"


def test_excels_separator_line_and_its_endless_empty_rows():
    assert read("sep=;", as_text(ROWS, ";") + ";;;;;;\n" * 100_000).army.units == UNITS


def test_a_list_zipped_on_a_mac():
    data = zipped({"lists/army.xlsx": as_workbook(ROWS), "__MACOSX/lists/._army.xlsx": b"\0"})
    assert army_from_bytes(data, "lists.zip").army.units == UNITS


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        (("Unit,Count,Colour", "A,2,red"), 'row 1, column C: The column "Colour" is not a known one'),
        (("Unit,Count,", "A,2,red"), "row 1, column C: This column has no heading"),
        (("Unit,Count,Points (each)", "A,2,5"), '"Points (each)" is not a known one'),
        (("No.,Unit,Qty", "1,A,2"), '"No." is not read: "Qty" is'),
        (("Unit,Count", "A,2", "Remember: buy glue"), 'row 3: "Remember: buy glue" is taken as a note'),
    ],
)
def test_nothing_is_passed_over_in_silence(rows, warning):
    army, (given,) = read(*rows)
    assert outline(army) == [("A", 0, {"A": 2})]
    assert warning in given


def test_name_beside_squad_is_the_models_name():
    assert outline(read("Name,Squad", "Nob,Mob").army) == [("Mob", 0, {"Nob": 1})]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (("",), "The file is empty"),
        (("Boyz,10,90",), "No row has the heading Unit"),
        (("Model,Count", "Boy,5"), "row 1: There is no Unit column"),
        (("Unit,Count",), "row 1: The list has no units"),
        (("Unit,Count", ",5"), "row 2, column A: The first row has no unit name"),
        (("Unit,Points,Points", "A,1,2"), 'Two columns are headed "Points"'),
        (("Unit,Count", '"Big Mek,1', "Boyz,10"), "row 2: A cell starts with a quotation mark"),
        (("Unit,Wargear", 'A,"Sword', 'B,"Axe, Gun"'), "row 2: A cell starts with a quotation mark"),
        (("Unit", "A" * 2001), "limit of 2,000 characters"),
        (("Unit", "A\n" * 50_001), "limit of 50,000 rows"),
        (("%PDF-1.4",), "This is a PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(rows, message):
    with pytest.raises(InputError, match=message):
        read(*rows)


def test_a_table_anywhere_on_any_sheet():
    army, warnings = army_from_bytes(as_workbook([["Name", "Bob"]], ROWS, top=300, left=28), "list.csv")
    assert (army.units, warnings) == (UNITS, ())


def test_a_second_list_in_a_workbook_is_pointed_out():
    army, (warning,) = army_from_bytes(as_workbook(ROWS, ROWS[:2]), "list.xlsx")
    assert (army.units, warning) == (UNITS, 'list.xlsx: Only the sheet "Sheet1" is read, not "Sheet2".')


def test_a_workbooks_numbers_are_never_ambiguous():
    assert str(army_from_bytes(as_workbook([["Unit", "Points"], ["A", 1.498]]), "x").army.points) == "1.498"


@pytest.mark.parametrize(
    ("cell", "message"), [("=5*6", "saved without its result"), ("#REF!", '"#REF!" is not')]
)
def test_a_cell_without_a_value_is_not_taken_for_nothing(cell, message):
    with pytest.raises(InputError, match=f'sheet "Sheet1", row 2, column B: .*{message}'):
        army_from_bytes(as_workbook([["Unit", "Points"], ["A", cell]]), "x")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [(b'r="G18"', b'r="XFD1048576"', "larger than the limit"), (b'r="G18"', b'r="18G"', "damaged")],
)
def test_unusable_workbooks(old, new, message):
    parts = unzipped(as_workbook([*ROWS[:-1], [*ROWS[-1][:-1], "x"]]))
    with pytest.raises(InputError, match=message):
        army_from_bytes(zipped({name: part.replace(old, new) for name, part in parts.items()}), "x")


def test_the_player_says_which_column_is_which(tmp_path):
    path = tmp_path / "liste.csv"
    path.write_text("Punkte;Einheit;Anzahl\n90;Boyz;10\n")
    (sheet,) = written_list(path)
    army, warnings = army_from_sheet(sheet, Layout(0, (Column.POINTS, Column.UNIT, Column.COUNT)))
    assert (outline(army), warnings) == ([("Boyz", 90, {"Boyz": 10})], ())
    with pytest.raises(InputError, match="Two columns are both Unit"):
        army_from_sheet(sheet, Layout(0, (Column.UNIT, Column.UNIT, None)))
    assert guess_layout(sheet) == Layout(0, (Column.POINTS, Column.UNIT, Column.COUNT))


@pytest.mark.parametrize("start", [0, 1], ids=["header", "no header"])
def test_pasted_rows(start):
    assert army_from_paste(as_text(ROWS[start:], "\t")).army.units == UNITS


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("Boyz\t10\t90", ("Boyz", 90, {"Boyz": 10})),
        ("Rhino\t50", ("Rhino", 50, {"Rhino": 1})),
        ("5x\tScouts\t100 pts", ("Scouts", 100, {"Scouts": 5})),
        ("Mob\tNob\t1\t23\n\tBoy\t9\t90", ("Mob", 113, {"Nob": 1, "Boy": 9})),
    ],
)
def test_columns_are_guessed_from_their_cells(text, unit):
    army, (warning,) = army_from_paste(text)
    assert (outline(army), "are read as" in warning) == ([unit], True)


@pytest.mark.parametrize(
    "note", ["Exported: 2016-04-07", "Exported,2016-04-07", "Generated by Quartermaster", "7.4.2016 18:30"]
)
def test_a_note_above_the_list_is_not_its_name(note):
    army, (warning,) = read(note, "Unit,Count", "A,2")
    assert (army.name, "row 1" in warning, "taken as a note" in warning) == ("List", True, True)
    assert read(note, "Ravenwing", "Unit,Count", "A,2").army.name == "Ravenwing"


@pytest.mark.parametrize("name", ["Dark Angels: 3rd Company", "Saved Souls", "Cadian 8th 2016-04-07"])
def test_a_name_that_resembles_a_note_is_kept(name):
    army, warnings = read(name, "Unit,Count", "A,2")
    assert (army.name, warnings) == (name, ())
