import pytest

from beachhead.catalogue.diagnosis import diagnostics_of
from beachhead.catalogue.game import open_game
from beachhead.catalogue.options import root_menu
from tests.roster.armies import game
from tests.roster.small_data import builder, category, entry, group, host, limit
from tests.support import SHARED
from tools.sweep import sweep

OTHERS = ("3rd-edition", "9e-aa752ac1", "9e-ac51c3cc", "9e-cf7c4eca", "10e-f7d9351a")


def test_small_data():
    result = sweep(host().roster.data)
    assert (result.entries, result.faults) == (5, [])


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ([category("Heroes")], "it asks for what its force cannot hold"),
        (
            [category("Troops"), limit("min", 2, "roster"), limit("max", 1, "roster")],
            "an error that is no lack",
        ),
        ([category("Troops"), limit("min", 1), group("Arms", limit("min", 1))], "from an empty group"),
    ],
)
def test_a_new_list_that_cannot_be_completed_is_found(parts, fault):
    army = builder(entry("Mob", *parts), force=[category("Heroes"), category("Troops", limit("min", 1))])
    assert [fault in one for one in sweep(army.roster.data).faults] == [True]


@pytest.mark.shared
def test_every_root_entry_of_the_second_edition():
    result = sweep(game())
    assert (result.catalogues, result.faults) == (15, [])
    assert result.entries >= 395


@pytest.mark.shared
@pytest.mark.parametrize("name", OTHERS)
def test_a_tenth_of_the_other_editions(name):
    result = sweep(open_game(SHARED / "data" / f"wh40k-{name}"), share=0.1)
    assert result.faults == []
    assert result.entries > 10


@pytest.mark.shared
def test_the_json_edition_whose_one_catalogue_is_a_library():
    data = open_game(SHARED / "data" / "wh40k-11e-json")
    [library] = data.catalogues
    assert sweep(data, libraries=True).faults == []
    assert (len(root_menu(data.book(library)).entries) > 20, diagnostics_of(data.book(library))) == (True, ())
