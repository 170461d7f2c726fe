"""A guessed size: set by the player, and kept through newer versions of the list."""

from collections import Counter

import pytest

from beachhead.army import model_edits
from beachhead.army.errors import RefusedError
from beachhead.army.sizes import set_size
from beachhead.cli.army_report import show_army
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.overrides import hand_changes
from beachhead.importing.saved_army import army_tree
from beachhead.importing.versions import next_version
from tests.importing.rosters import gun, man, pick, profile, roster


def army_of(root):
    return army_from_roster(roster(root))[0]


def line_squad(*more):
    flamer = gun("Flamer", pts=5)
    return army_of(pick("Line Squad", man("Private"), man("Sergeant"), flamer, *more, type="unit", pts=50))


@pytest.mark.parametrize("size", [2, 5, 10])
def test_the_size_is_set_at_the_same_cost_and_survives_a_newer_list(size):
    army = set_size(line_squad(), "u1", size)
    (unit,) = army.units
    assert (len(unit.models), unit.points, unit.size_guessed) == (size, 55, False)
    assert Counter(trait for model in unit.models for trait in model.traits) == {"sergeant": 1, "special": 1}
    assert not list(hand_changes(line_squad(), army))
    (later,) = next_version(army, line_squad()).units
    assert {model.id for model in later.models} == {model.id for model in unit.models}
    assert not later.size_guessed


def test_a_list_that_gives_the_size_wins():
    newer = line_squad(pick("Private", type="model", n=7))
    (unit,) = next_version(set_size(line_squad(), "u1", 10), newer).units
    assert (len(unit.models), unit.corrected) == (7, ())


def test_the_number_of_its_plain_men_sets_the_size_too():
    army = line_squad()
    plain = [model.id for model in army.units[0].models if not model.traits]
    (unit,) = model_edits.set_count(army, plain, 8).units
    assert (len(unit.models), unit.size_guessed) == (10, False)


def test_new_crew_are_shared_among_the_guns():
    barrel = profile("Tube", "Unit", WS="-", T=7, W=2, I="-", Ld="-")
    army = army_of(pick("Tube", barrel, man("Crew", t=3), type="model", n=2, pts=60))
    crews = Counter(model.crews for model in set_size(army, "u1", 8).units[0].models)
    assert crews == {None: 2, "m1": 3, "m2": 3}


def test_a_unit_keeps_at_least_one_model():
    with pytest.raises(RefusedError):
        set_size(line_squad(), "u1", 0)


def test_the_guess_shows_in_the_json_and_the_report(capsys):
    assert army_tree(line_squad())["units"][0]["size_guessed"] is True
    show_army(line_squad())
    report = capsys.readouterr().out
    assert "size?" in report
    assert "The number of models is a guess for Line Squad" in report
