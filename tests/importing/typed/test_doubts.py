"""Rows and columns that are not what they first seem."""

import pytest

from beachhead.files.errors import InputError
from tests.importing.typed.lists import outline, read

HEADER = "Unit,Model,Count,Kind,Points,Traits,Wargear"
MOB = ("Mob,Nob,1,,20", ",Boy,4,,40")
AS_READ = ("Mob", 60, {"Nob": 1, "Boy": 4})


@pytest.mark.parametrize(
    "row",
    [
        *("Mob Total,,5,,60", "Subtotal troops,,,,60", "Total Troops,,5,,60", ",,,,60", "Total models,,5"),
        *("Points limit,,,,1000", "Remaining:,,,,940", "Pts left,,,,940"),
    ],
)
def test_a_sum_or_a_budget_is_no_unit(row):
    army, _ = read(HEADER, "Boss,,1,hero,7", *MOB, row, "Grots,,2,,9")
    assert outline(army) == [("Boss", 7, {"Boss": 1}), AS_READ, ("Grots", 9, {"Grots": 2})]


def test_a_lone_total_is_of_the_whole_list():
    assert "the rows add up to 69" in read(HEADER, *MOB, "Total,,,,60", "Grots,,2,,9").warnings[0]
    assert read(HEADER, *MOB, "Total,,,,60", "Grots,,2,,9", "Total,,,,9").warnings == ()


@pytest.mark.parametrize("count", ["", "5"])
def test_a_row_that_sums_the_models_below_it_is_their_heading(count):
    army, (warning,) = read(HEADER, f"Mob,,{count},,60,infiltrator", ",Nob,1,,20", ",Boy,4,,40")
    assert (outline(army), army.units[0].traits, "heading" in warning) == ([AS_READ], ("infiltrator",), True)


@pytest.mark.parametrize(
    ("rows", "models", "doubt"),
    [
        (("Mob,,,,60", ",Nob,1", ",Boy,4"), 6, '"Mob" is read as a model too'),
        ((*MOB, ",,,,7"), 6, "holds only points"),
        ((*MOB, ",,,,7,,Banner"), 6, "names no model"),
        (("5x Boyz,,,,50",), 1, "Count column"),
        (("Boyz,,2,,-5",), 2, "costs -5 points"),
    ],
)
def test_what_the_numbers_do_not_settle_is_read_as_written_with_a_warning(rows, models, doubt):
    army, (warning,) = read(HEADER, *rows)
    assert (len(army.model_by_id), doubt in warning) == (models, True)


def test_plain_rows_raise_no_doubt():
    army, warnings = read(
        HEADER, "Boyz,,9,,90", ",Nob,1,,90", "Boss,,,hero,80", ",Grot,1,,4", "4x4 Truck,,,tank"
    )
    assert (len(army.model_by_id), warnings) == (13, ())


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        (("Unit,Qty,Total", "A,5,50"), 50),
        (("Unit,Qty,Cost,Total", "A,5,10,50", "B,1,7,7"), 57),
        (("Unit,Qty,Cost,Total", "A,5,10,10", "B,1,7,17"), 17),
    ],
    ids=["alone", "count times cost", "running"],
)
def test_a_total_column(rows, points):
    assert read(*rows).army.points == points


def test_models_beside_a_count_are_their_names():
    assert outline(read("Unit,Models,Qty", "Mob,Boy,2").army) == [("Mob", 0, {"Boy": 2})]


def test_a_misspelt_heading_gets_a_guess():
    assert read("Unit,Poitns", "A,5").warnings[0].endswith("Did you mean Points?")


def test_a_word_for_a_kind_may_say_more():
    army, _ = read("Unit,Unit type", "A,Guns", ",Crew", ",Terminators", ",Vehicle (skimmer)", ",Tank(s)")
    _, crew, terminator, skimmer, tank = army.units[0].models
    assert (crew.crews, terminator.traits, skimmer.kind, tank.kind) == (
        "m1",
        ("terminator",),
        "skimmer",
        "tank",
    )


def test_a_denied_trait_is_not_given():
    assert read("Unit,Traits", "A,not tactical").army.units[0].traits == ()


def test_ditto_marks_do_not_swallow_a_row():
    with pytest.raises(InputError, match=r"row 3: .* quotation mark"):
        read(HEADER, MOB[0], '",Boy,4', '",Grot,2')


def test_a_cost_without_a_model_does_not_count_as_one():
    assert len(read("Unit,Count,Kind", "A,5000", "B,1,no model").army.model_by_id) == 5000


def test_labels_in_a_title_are_not_the_header():
    army, warnings = read("Name:,Bob,Points:,1500,Models:,1", "Unit,Points", "A,5")
    assert (army.name, outline(army), warnings) == ("Bob", [("A", 5, {"A": 1})], ())


def test_a_name_that_ends_in_total_is_not_dropped_in_silence():
    assert "taken as a subtotal" in read(HEADER, *MOB, "Kill Total,,,,3").warnings[0]
    assert read(HEADER, *MOB, "Kill Total,,,tank,3").army.points == 63
