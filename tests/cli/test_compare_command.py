import json
from pathlib import Path

import pytest

from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army

HEAD = "Unit,Model,Count,Kind,Points,Wargear\nBoss,,1,character,50,Axe\n"


@pytest.fixture(autouse=True)
def lists(run):
    Path("a.csv").write_text(HEAD + "Mob,Boy,10,,120,Gun\nWagon,,1,tank,75,\n")
    Path("b.csv").write_text(HEAD + "Mob,Boy,7,,84,Gun\n,Boy,1,,22.5,Rocket\n[red]Bikes,Biker,3,bike,90,\n")
    save_army(read_army("b.csv").army, "b.beachhead-army")


def test_json_lists_what_was_added_removed_and_changed(run):
    status, out, _ = run("compare", "a.csv", "b.beachhead-army", "--json")
    tree = json.loads(out)
    assert (status, tree["points"], tree["a"]["points"]) == (0, 1.5, 245)
    assert tree["added"] == [{"name": "[red]Bikes", "points": 90, "models": {"Biker": 3}, "wargear": {}}]
    assert [[unit["name"] for unit in tree[key]] for key in ("removed", "same")] == [["Wagon"], ["Boss"]]
    (mob,) = tree["changed"]
    assert (mob["points"], mob["models"], mob["wargear"]) == (-13.5, {"Boy": -2}, {"Gun": -3, "Rocket": 1})


def test_the_table_shows_only_differences(run):
    status, out, _ = run("compare", "a.csv", "b.csv")
    assert (status, "Boss" in out) == (0, False)
    assert all(text in out for text in ("[red]Bikes", "-3 Gun", "+1 Rocket", "-75", "costs 1.5 points more"))


def test_a_list_that_cannot_be_read_is_named(run):
    status, out, errors = run("compare", "a.csv", "lost.csv")
    assert (status, out, "lost.csv" in errors) == (2, "", True)
