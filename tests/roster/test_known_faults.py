"""The folders of small data that once gave wrong values, and one slip in the community's data."""

import pytest

from beachhead.catalogue import installed
from beachhead.catalogue.game import open_game
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.saved_costs import all_selections
from beachhead.roster.saving import to_saved
from tests.roster.armies import Builder
from tests.roster.small_data import game_of
from tests.support import SHARED

pytestmark = pytest.mark.shared
FOLDERS = SHARED / "faults" / "data"
CASES = {
    "type-scope-self": ([("U", "Gun / Relic")], {"stats": {"Gun": "5"}}),
    "type-scope-self-cost": ([("U", "Gun / Scope")], {"points": 0}),
    "affects-on-profile": ([("U", "Gun")], {"stats": {"Aura": "1", "Gun": "5"}}),
    "not-group": ("A", {"points": 15}),
    "self-constraint-child": ([("U", (3, "Gun"))], {"errors": ["U: At most 1 Gun may be taken, not 3."]}),
    "force-cost-in-condition": ("A", {"points": 5}),
    "message": ("AAA", {"errors": ["You have 3; the limit is 1 in the list."]}),
    "order": ("A", {"points": 20}),
    "comparison-group": ("A", {"errors": ["A: More A than B"]}),
    "local-group-as-repeat": ("ABB", {"points": 20}),
    "group-repeats": ("ABB", {"points": 20}),
    "category-profile": ("A", {"stats": {"Fly": "1"}}),
    "category-cost": ("A", {"points": 25}),
    "force-link": ("", {"inner": ["Regiment"]}),
    "linked-root-rules": ("", {"rules": ["Army rule"]}),
    "skip-if-present": ("A", {"names": ["A"]}),
    "add-info": ("A", {"stats": {"X": "1"}}),
    "cost-id-and-mount": ([("Crab", "Turtle")], {"points": 15}),
    "other-forces-minimum": ([("Crab",)], {"force": "Patrol"}),
    "same-error-twice": (
        [("Crab",), ("Crab",)],
        {"errors": ["At most 1 Chief may be taken in the list, not 2."]},
    ),
    "default-force": ("", {"force": "Patrol"}),
    "duplicate-in-subfolder": ([("Squad",)], {"points": 100}),
}


def built(data, units):
    army = Builder("c", 1000, data)
    for unit in units:
        army.add(*unit)
    [force] = to_saved(army.roster).forces
    parts = list(all_selections(force))
    return {
        "points": army.points,
        "errors": army.errors,
        "diagnostics": evaluate(army.roster).diagnostics,
        "stats": {one.name: one.characteristics[0].value for part in parts for one in part.profiles},
        "names": [part.name for part in parts],
        "force": force.name,
        "rules": [rule.name for rule in force.rules],
        "inner": [one.name for one in edits.force_options(army.roster, "c", army.force)],
    }


@pytest.mark.parametrize("case", CASES)
def test_each_folder_once_installed(case):
    [data_set] = installed.add(str(FOLDERS / case)).sets
    units, wanted = CASES[case]
    wanted = {"errors": [], "diagnostics": ()} | wanted
    found = built(open_game(data_set.folder), units)
    assert {key: found[key] for key in wanted} == wanted


def test_the_order_folder_as_new_recruits_editor_would_write_it():
    contents = {path.name: path.read_bytes() for path in (FOLDERS / "order").iterdir()}
    contents["c.cat"] = contents["c.cat"].replace(b"<catalogue ", b'<catalogue type="catalogue" ')
    assert built(game_of(contents), "A")["points"] == 25


def test_the_old_catalogue():
    [warning] = installed.add(str(FOLDERS / "old-catalogue")).warnings
    assert "format 1.15" in warning


def test_a_chapter_master_who_is_a_strategist():
    army = Builder("Ultramarines", 1000)
    army.add("Chapter Master", "Army Commander", "Strategist")
    parts = all_selections(to_saved(army.roster).forces[0])
    values = [one for part in parts for profile in part.profiles for one in profile.characteristics]
    assert [one.value for one in values if one.name == "Strategy Rating"] == ["6"]
