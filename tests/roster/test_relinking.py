import re
from dataclasses import replace

import pytest

from beachhead.catalogue.game import open_game
from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import errors_of
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import matches, relink
from beachhead.roster.saving import to_saved
from tests.roster.small_data import builder, entry, files, game_of, group, host, link, shared
from tests.support import SHARED


def saved_tank():
    army = builder(shared(entry("Gun", pts=5)), entry("Tank", link("Gun"), entry("Flag", pts=2), pts=100))
    army.add("Tank", "Gun", "Flag")
    return to_saved(army.roster)


def test_unchanged_data_gives_the_same_roster_and_new_ids_stay_new():
    army = host(500)
    army.add("Squad", "Trooper / Rifle", "Veteran / Sword")
    linked = relink(to_saved(army.roster), army.roster.data)
    assert (linked.roster, linked.differences) == (army.roster, ())
    assert edits.select(linked.roster, army.force, "Medic")[1] not in evaluate(army.roster).nodes


def test_changed_points_names_and_vanished_entries_are_all_told():
    tank = entry("Tank", group("Arms", link("Gun", id="moved")), pts=110, name="Heavy Tank")
    linked = relink(saved_tank(), game_of(files(shared(entry("Gun", pts=5)), tank)))
    assert [(one.kind, one.message) for one in linked.differences] == [
        ("vanished", "Tank: Flag (2 points) is no longer in the data."),
        ("points", "Tank cost 107 points and now costs 115."),
        ("renamed", "Tank is now called Heavy Tank."),
    ]
    assert "vanished" in [difference.kind for difference in linked.differences]


def test_an_entry_with_a_new_id_is_found_by_its_name():
    tank = entry("new", entry("g", name="Gun", pts=5), entry("f", name="flag ", pts=2), name="Tank", pts=100)
    assert relink(saved_tank(), game_of(files(tank))).differences == ()


def test_a_missing_catalogue_is_told_with_its_points():
    data = game_of({"game.gst": files()["game.gst"]})
    assert not matches(saved_tank(), data)
    [difference] = relink(saved_tank(), data).differences
    assert (
        difference.message == "The force Army of Host, with its units (107 points) is no longer in the data."
    )


def test_another_game_is_refused():
    other = replace(saved_tank(), game_system_id="x", game_system_name="Chess")
    with pytest.raises(InputError, match="is for Chess, not for Game"):
        relink(other, game_of(files()))


def test_three_rifles_among_four_men_stay_three():
    army = host()
    army.add("Squad", "Trooper / Rifle")
    text = ros_text(to_saved(army.roster)).replace('::Rifle" number="4"', '::Rifle" number="3"')
    roster = relink(read_roster(text.encode(), "a.ros"), army.roster.data).roster
    men = [one for one in roster.forces[0].selections[0].selections if one.option.name == "Trooper"]
    assert ([len(man.selections) for man in men], evaluate(roster).points) == ([1, 1, 1, 0], 43)


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "folder", "points", "errors"),
    [
        ("Ultramarines_10E.rosz", "wh40k-10e-f7d9351a", 810, 0),
        ("DarkAngelsTest.rosz", "wh40k-9e-cf7c4eca", 540, 0),
        # It has no chapter, and both a heavy and a special weapon among eight men.
        ("TacticalSquad.rosz", "wh40k-9e-ac51c3cc", 120, 3),
        ("DCBloodAngelsList.rosz", "wh40k-9e-aa752ac1", 2000, 0),
    ],
)
def test_real_rosters_get_their_points_back_from_the_data(name, folder, points, errors):
    text = unwrap((SHARED / "rosters" / name).read_bytes(), name)
    zeroed = read_roster(re.sub(rb'(<cost [^>]*value=")[^"]*', rb"\g<1>0", text), name)
    assert not any(cost.value for cost in zeroed.costs)
    data = open_game(SHARED / "data" / folder)
    linked = relink(zeroed, data)
    assert (evaluate(linked.roster).points, len(errors_of(linked.roster))) == (points, errors)
    assert {difference.kind for difference in linked.differences} == {"points"}
    assert relink(read_roster(text, name), data).differences == ()


def test_notes_on_a_category_of_an_imported_roster_are_kept():
    army = host()
    saved = to_saved(army.roster)
    [force] = saved.forces
    noted = tuple(replace(one, custom_name="Lords", custom_notes="On the left") for one in force.categories)
    linked = relink(replace(saved, forces=(replace(force, categories=noted),)), army.roster.data)
    assert to_saved(linked.roster).forces[0].categories == noted
