import csv
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from beachhead.army import Unit
from beachhead.army.wording import one_line
from beachhead.importing.reading import army_from_bytes, read_army
from beachhead.importing.typed.export import csv_bytes, tsv_text
from beachhead.importing.typed.reading import army_from_paste
from tests.support import LISTS, army, unit


def essence(an_army):
    return [
        (each.name, each.points, each.traits, [replace(model, reason="") for model in each.models])
        for each in an_army.units
    ]


@pytest.mark.parametrize("path", sorted(LISTS.glob("*.csv")), ids=lambda path: path.stem)
def test_an_exported_list_reads_back_the_same(path):
    original = read_army(path).army
    copy, warnings = army_from_bytes(csv_bytes(original), "x")
    assert (copy.name, essence(copy), warnings) == (original.name, essence(original), ())
    assert essence(army_from_paste(tsv_text(original)).army) == essence(original)


@given(st.text("=+-@'\",;|#`\t aÉ1", min_size=1, max_size=8).map(one_line).filter(bool))
@example("=SUM(A1)")
@example('="a"')
@example("Total")
@example("Unit")
def test_a_name_stays_a_name(name):
    squad = unit("u1", "2 trooper", name=name, points="1.498")
    squad = replace(squad, models=tuple(replace(model, name=name) for model in squad.models))
    data = csv_bytes(army(squad, name=name))
    cells = [cell for row in csv.reader(data.decode("utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    (copy,) = army_from_bytes(data, "x", encoding="utf-8").army.units
    assert (copy.name, copy.models[0].name, copy.points) == (name, name, Decimal("1.498"))


def test_a_cost_without_models_and_neighbours_of_one_name_are_kept():
    units = (
        unit("u1", "tank", name="A", points=5),
        unit("u2", "bike", name="A"),
        Unit("u3", "Card", Decimal(9)),
    )
    copy = army_from_bytes(csv_bytes(army(*units)), "x").army
    assert [(each.points, len(each.models)) for each in copy.units] == [(5, 1), (0, 1), (9, 0)]


@pytest.mark.parametrize(
    "name",
    [
        *("Total", "Grand total", "Sum", "Total 120", "Mob subtotal", "Points limit", "Troops", "Unit"),
        *("Note: fast", "# one", "// two", "---", "Exported: 2016-04-07", "sep=;", '{"a"}', "no model"),
    ],
)
def test_words_that_the_reader_treats_specially_survive_in_every_place(name):
    squad = unit("u1", "2 trooper", name=name, points=30)
    first, second = squad.models
    models = (replace(first, name="Nob"), replace(second, name=name, wargear=(name,) * (name != "---")))
    units = (
        replace(squad, models=models, wargear=("Banner",)),
        Unit("u2", name, Decimal(30)),
        Unit("u3", "Cards", Decimal(7), wargear=("Total",)),
    )
    copy, warnings = army_from_bytes(csv_bytes(army(*units, name=name)), "x")

    def contents(units):
        return [(u.name, u.points, u.wargear, [(m.name, m.wargear) for m in u.models]) for u in units]

    assert (copy.name, contents(copy.units), warnings) == (name, contents(units), ())
