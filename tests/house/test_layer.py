from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Characteristic, Kind, Profile, Rule
from beachhead.army.house_rules import Ban, NewCost, NewLimit, OwnEntry, OwnModel, OwnWeapon
from beachhead.house.edits import new_rule, with_rule
from beachhead.house.layer import layered, lost_rules, under
from beachhead.house.sentences import sentence
from beachhead.importing.linked import army_of
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import errors_of
from beachhead.roster.views.costing import cost_lines
from beachhead.roster.views.offers import offers
from tests.house.data import category, game, roster, rules, spot

PIKES = (("Wader", "Pike"), ("Diver", "Pike"))
TOADS = OwnEntry(
    "Toad Riders",
    10,
    models=(
        OwnModel(
            "Toad Sergeant", Kind.MONSTER, 30, profile=Profile("Toad", "Unit", (Characteristic("M", "6"),))
        ),
        OwnModel("Tank Hunter", Kind.BIKE, 7, 2, 4),
    ),
    weapons=(OwnWeapon("Tongue", "Toad Sergeant"), OwnWeapon("Reed")),
    rules=(Rule("Hop", "It ignores puddles."),),
)


@pytest.fixture
def data(tmp_path):
    return game(tmp_path / "data")


def messages(listed):
    return [one.message for one in errors_of(listed)]


@pytest.mark.parametrize(("everywhere", "points"), [(False, 53), (True, 60)])
def test_a_cost_holds_in_one_place_or_everywhere_and_leaves_the_data_alone(data, everywhere, points):
    layer = rules(data, new_rule(spot(data, "Wader", "Pike"), NewCost(10), everywhere=everywhere))
    ruled, plain = roster(layered(data, layer), *PIKES), roster(data, *PIKES)
    assert (evaluate(ruled).points, evaluate(plain).points) == (points, 46)
    assert cost_lines(ruled, ruled.forces[0].selections[0].id)[1].label == "Pike, by a house rule in “Club”"
    assert evaluate(under(ruled, None).roster).points == 46
    assert evaluate(under(plain, layer).roster).points == points


def test_the_rule_for_one_place_beats_the_one_for_everywhere_and_a_second_price_replaces_the_first(data):
    pike = spot(data, "Wader", "Pike")
    made = (
        new_rule(pike, NewCost(9)),
        new_rule(pike, NewCost(0)),
        new_rule(pike, NewCost(7), everywhere=True),
    )
    layer = rules(data, *made)
    assert list(map(sentence, layer.rules)) == [
        "Pike is free in Wader.",
        "Pike costs 7 points wherever it is offered.",
    ]
    assert evaluate(roster(layered(data, layer), *PIKES)).points == 47


@pytest.mark.parametrize(
    ("most", "taken", "is_legal"), [(1, 1, True), (1, 2, False), (3, 3, True), (3, 4, False), (None, 5, True)]
)
def test_a_limit_replaces_that_of_the_data(data, most, taken, is_legal):
    layer = rules(data, new_rule(spot(data, "Wader"), NewLimit("most", "number", "force", most)))
    found = messages(roster(layered(data, layer), *["Wader"] * taken))
    assert len(found) == (not is_legal)
    assert all(one.endswith("This is a house rule in “Club”.") for one in found)


@pytest.mark.parametrize(("points", "is_legal"), [(160, True), (159, False)])
def test_a_share_is_of_the_points_limit(data, points, is_legal):
    layer = rules(data, new_rule(category(data), NewLimit("most", "percent", "list", 25)))
    assert not messages(roster(data, "Wader", "Diver", points=points))
    assert bool(messages(roster(layered(data, layer), "Wader", "Diver", points=points))) != is_legal


def test_a_new_minimum_is_asked_for(data):
    ruled = layered(data, rules(data, new_rule(spot(data, "Diver"), NewLimit("least", "number", "force", 2))))
    before = roster(data, "Diver")
    assert "needs at least 2× Diver" in messages(under(before, ruled.rules).roster)[0]


def test_a_banned_entry_is_not_offered_and_is_an_error_until_the_rule_is_off(data):
    ban = new_rule(spot(data, "Diver"), Ban(True))
    ruled = under(roster(data, "Diver"), rules(data, ban)).roster
    assert messages(ruled) == ["Diver is banned by a house rule in “Club”."]
    assert [one.name for one in offers(ruled, ruled.forces[0].id)[0].offers] == ["Wader"]
    off = under(ruled, with_rule(ruled.data.rules, replace(ban, off=True))).roster
    assert not messages(off)
    assert not army_of(off).army.settings


def test_an_own_unit_has_its_models_kinds_weapons_and_rules(data):
    layer = rules(data, new_rule(category(data), TOADS))
    assert sentence(layer.rules[0]) == "Toad Riders is a new unit in Line, from 54 points."
    listed = roster(layered(data, layer), "Toad Riders")
    army = army_of(listed).army
    (unit,) = army.units
    assert (unit.points, unit.category, army.list_findings) == (54, "Line", ())
    assert [(one.kind, one.wargear, one.guessed) for one in unit.models] == [
        (Kind.MONSTER, ("Tongue", "Reed"), False),
        *[(Kind.BIKE, ("Reed",), False)] * 2,
    ]
    assert unit.profiles == (TOADS.models[0].profile,)
    assert TOADS.rules[0] in unit.rules
    assert not evaluate(listed).diagnostics
    assert [one.kind for one in under(listed, None).differences] == ["vanished"]


def test_an_own_option_is_wargear_whatever_its_name_and_is_offered_only_where_it_was_added(data):
    own = OwnEntry("Sergeant", Decimal("2.5"), most=1)
    ruled = layered(data, rules(data, new_rule(spot(data, "Wader"), own)))
    (unit,) = army_of(roster(ruled, ("Wader", "Sergeant"))).army.units
    assert (unit.points, [one.wargear for one in unit.models]) == (Decimal("22.5"), [("Sergeant",)])
    assert messages(roster(ruled, ("Wader", "Sergeant", "Sergeant")))
    assert [one.name for one in spot(ruled, "Diver").option.menu.entries] == ["Pike"]


@pytest.mark.parametrize(
    ("changes", "unit", "option"),
    [
        ([('"Pike"', '"Lance"'), ('"Wader"', '"Paddler"')], "Paddler", "Lance"),
        ([('"pike"', '"x1"'), ('"wader', '"x2'), ('id="c"', 'id="x3"')], "Wader", "Pike"),
    ],
)
def test_a_rule_survives_new_names_or_new_ids(data, tmp_path, changes, unit, option):
    layer = rules(data, new_rule(spot(data, "Wader", "Pike"), NewCost(10)))
    listed = roster(layered(game(tmp_path / "new", *changes), layer), (unit, option))
    assert (evaluate(listed).points, lost_rules(listed)) == (30, ())


def test_a_rule_that_finds_nothing_is_a_warning(data, tmp_path):
    layer = rules(data, new_rule(spot(data, "Wader", "Pike"), NewCost(10)))
    newer = game(tmp_path / "new", ('"pike"', '"x1"'), ('"Pike"', '"Lance"'))
    army = army_of(roster(layered(newer, layer), ("Wader", "Lance"))).army
    (finding,) = army.list_findings
    assert (army.points, finding.is_error) == (23, False)
    assert finding.message.endswith("does nothing: Pike costs 10 points in Wader.")


def test_the_army_and_the_changed_unit_are_marked(data):
    layer = rules(data, new_rule(spot(data, "Wader", "Pike"), NewCost(10)))
    army = army_of(roster(layered(data, layer), *PIKES)).army
    assert (army.house_rules, army.settings) == (layer, ("House rules: Club",))
    assert army.rules == (Rule("House rules: Club", "Pike costs 10 points in Wader."),)
    assert [[rule.name for rule in unit.rules] for unit in army.units] == [
        ["House rule: Pike costs 10 points in Wader"],
        [],
    ]
