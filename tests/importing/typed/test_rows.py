"""What the rows of a typed list mean."""

from collections import Counter
from decimal import Decimal

import pytest

from beachhead.army import Kind
from beachhead.files.errors import InputError
from beachhead.importing.reading import read_army
from tests.importing.typed.lists import outline, read
from tests.support import LISTS


@pytest.mark.parametrize(
    ("file", "name", "points", "units", "models"),
    [
        ("dark-angels.csv", "Dark Angels", 1498, 8, 31),
        ("imperial-guard.csv", "Imperial Guard", 999, 8, 43),
        ("orks-from-a-spreadsheet.csv", "Waaagh! Größer – 1000 pts", 993, 11, 55),
    ],
)
def test_the_examples(file, name, points, units, models):
    army, warnings = read_army(LISTS / file)
    assert (army.name, army.points) == (name, points)
    assert ["read as cp1252" in each for each in warnings] == [True] * file.startswith("orks")
    assert list(army.unit_by_id) == [f"u{n + 1}" for n in range(units)]
    assert list(army.model_by_id) == [f"m{n + 1}" for n in range(models)]
    assert army.last_serial == models
    assert all(model.reason for model in army.model_by_id.values())


def test_only_the_unit_is_required():
    army, warnings = read("Name", "Boyz, the big ones", "Grots")
    assert outline(army) == [("Boyz, the big ones", 0, {"Boyz, the big ones": 1}), ("Grots", 0, {"Grots": 1})]
    assert (army.units[0].models[0].kind, warnings) == (Kind.TROOPER, ())


def test_neighbours_of_one_name_are_one_unit_until_a_model_repeats():
    army, _ = read(
        "Unit,Model,Pts", "Mob,Nob,1", "Mob,Boy,2", ",,", "Mob,Grot,4", "Mob,Nob,8", "A,B,16", "Mob,Boy,32"
    )
    assert [unit.points for unit in army.units] == [7, 8, 16, 32]


def test_with_a_blank_unit_anywhere_each_name_starts_a_unit():
    army, _ = read("Unit,Model,Pts", "Mob,Nob,1", "Mob,Boy,2", "Other,Boy,4", ",Boy,8")
    assert [unit.points for unit in army.units] == [1, 2, 12]


@pytest.mark.parametrize("row", [",Total,3", ",,3", ",Painted in May: all but two,"])
def test_a_total_or_a_note_is_no_blank_unit(row):
    army, _ = read("Unit,Model,Pts", "Mob,Nob,1", "Mob,Boy,2", row)
    assert outline(army) == [("Mob", 3, {"Nob": 1, "Boy": 1})]


def test_points_are_for_the_whole_row():
    unit = read("Unit,Count,Points", "Mob,4,10", ",3,100", ",1,").army.units[0]
    assert unit.points == sum(unit.worth.values()) == 110
    assert [model.points for model in unit.models[3:]] == [Decimal("2.5"), *[Decimal("33.333333")] * 3, 0]


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        *((kind.value, kind) for kind in Kind),
        *(("Infantry", "trooper"), ("HEROES", "character"), ("Walker", "dreadnought"), ("buggies", "bike")),
        *(
            ("cavalry", "bike"),
            ("Support-Weapon", "support_weapon"),
            ("jetbike", "skimmer"),
            ("ｔａｎｋ", "tank"),
        ),
    ],
)
def test_plain_words_for_kinds(word, kind):
    assert read("Unit,Class", f"A,{word}").army.units[0].models[0].kind == kind


def test_an_unknown_kind_is_refused_with_its_place_and_a_guess():
    with pytest.raises(
        InputError, match=r'list.csv, row 3, column B: "dreadnot" .* Did you mean dreadnought'
    ):
        read("Unit,Kind", "A,tank", "B,dreadnot")


def test_traits_of_models_and_units():
    army, warnings = read(
        "Unit,Traits", 'A,"Comm link, heavy weapon"', ",Imperial Guard/Infiltrators non-tactical"
    )
    unit = army.units[0]
    assert [model.traits for model in unit.models] == [("comm_link", "heavy"), ()]
    assert unit.traits == ("imperial_guard", "infiltrator")
    assert warnings == ('list.csv, row 3, column B: "non-tactical" is not a known trait, and is left out.',)


@pytest.mark.parametrize(
    "cell", ['"Sword (old, blessed), Bolter,Bolter"', "Sword (old, blessed), Bolter, Bolter"]
)
def test_wargear_with_or_without_quotes(cell):
    army, warnings = read("Unit,Weapons", f"A,{cell}")
    assert (army.units[0].models[0].wargear, warnings) == (("Sword (old, blessed)", "Bolter", "Bolter"), ())


def test_crew_are_shared_evenly_among_their_own_units_weapons():
    army, _ = read("Unit,Count,Kind,Traits", "Guns,5,,crew", ",2,artillery,", "Spare,1,,crew")
    assert Counter(model.crews for model in army.units[0].models[:5]) == {"m6": 3, "m7": 2}
    assert army.units[1].models[0].crews is None


@pytest.mark.parametrize(
    "row", ["Total,,{}", "TOTAL:,7,{} pts", "Grand total,,{}", "Total points: {},,", ",Total,{}"]
)
def test_a_total_is_checked_and_is_not_a_unit(row):
    rows = ("Unit,Count,Points", "Total Annihilators,5,50", "Subtotal,,50", "B,2,20")
    army, warnings = read(*rows, row.format(70))
    assert ([unit.points for unit in army.units], warnings) == ([50, 20], ())
    (warning,) = read(*rows, row.format(71)).warnings
    assert all(part in warning for part in ("row 5", "71", "70"))


@pytest.mark.parametrize(
    ("cell", "points"),
    [
        *(("1,498", "1498"), ("44,5", "44.5"), ("120 pts", "120"), ("[95pts]", "95"), ("+10", "10")),
        *(("1 498", "1498"), ("1\u202f498,5", "1498.5"), ("1'498", "1498"), ("1.498,50", "1498.5")),
        *(
            ("1,498.50", "1498.5"),
            ("0,125", "0.125"),
            (".5", "0.5"),
            ("１２", "12"),
            ("–", "0"),
            ("1.2E+02", "120"),
        ),
        ('="30"', "30"),
    ],
)
def test_points_as_people_type_them(cell, points):
    assert read("Unit\tPoints", f"A\t{cell}").army.points == Decimal(points)


@pytest.mark.parametrize(
    ("other", "points"), [("2,5", "1498"), ("2.5", "1.498"), ("2,000", None), ("2", None)]
)
def test_the_rest_of_the_list_says_what_a_full_stop_means(other, points):
    rows = ("Unit;Points", "A;1.498", f"B;{other}")
    if points:
        assert read(*rows).army.units[0].points == Decimal(points)
    else:
        with pytest.raises(InputError, match=r"row 2, column B: .* could mean 1498 or 1\.498"):
            read(*rows)


def test_three_decimals_after_a_comma():
    assert read("Unit;Points", "A;12,500", "B;0,500").army.points == 13
    army, (warning,) = read("Unit;Points", "A;1,498", "B;44,5")
    assert (army.points, "is read as 1498" in warning) == (Decimal("1542.5"), True)
    with pytest.raises(InputError, match="could mean 30000 or 30"):
        read("Unit;Points", "A;30,000", "B;45,000", "C;12,500")


@pytest.mark.parametrize("rows", [("Unit,Points", "A,1,498"), ("Unit,Points,Traits", "A,44,5")])
def test_a_number_split_by_its_own_comma_is_refused(rows):
    with pytest.raises(InputError, match="comma splits it"):
        read(*rows)


@pytest.mark.parametrize("cell", ["NaN", "inf", "1e999999999", "1000001", "30 each", "1,2,3", "£5"])
def test_points_that_are_refused(cell):
    with pytest.raises(InputError, match="row 2, column B"):
        read("Unit;Points", f"A;{cell}")


@pytest.mark.parametrize("cell", ["5", "5x", "x5", "× 5", "5.0", "5,00", "5 models", "'5"])
def test_counts_as_people_type_them(cell):
    assert len(read("Unit;No.", f"A;{cell}").army.model_by_id) == 5


@pytest.mark.parametrize("cell", ["0", "-1", "2.5", "2,5", "five", "5-10", "5²", "5001", "1000000000"])
def test_counts_that_are_refused(cell):
    with pytest.raises(InputError, match=r"row 2, column B: Count .* whole number from 1 to 5,000"):
        read("Unit;Qty", f"A;{cell}")


def test_the_limits_of_an_army():
    rows = ("Unit,Count,Points", "A,4999,999999", "B,1,1")
    assert len(read(*rows).army.model_by_id) == 5000
    with pytest.raises(InputError, match=r"row 4: .* 5,000 models"):
        read(*rows, "C,1,0")
    with pytest.raises(InputError, match=r"row 3: .* 1,000,000 points"):
        read(*rows[:2], "B,1,2")


def test_a_column_of_row_numbers_is_pointed_out():
    (warning,) = read("No.,Unit", "1,A", "2,B", "3,C", "4,D").warnings
    assert "number the rows" in warning


def test_points_that_are_not_available_are_0_with_a_warning():
    army, warnings = read("Unit,Points", "A,N/A", "B,free")
    assert (army.points, warnings) == (0, ('list.csv, row 2, column B: "N/A" is read as 0 points.',))
