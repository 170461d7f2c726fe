"""Modifiers, scopes and limits, above all those that the community's suite does not reach."""

from decimal import Decimal

import pytest

from beachhead.files.errors import InputError
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import errors_of, problems_of
from beachhead.roster.saving import to_saved
from tests.roster.small_data import (
    builder,
    category,
    each,
    entry,
    exactly,
    files,
    game_of,
    group,
    host,
    limit,
    link,
    modifier,
    profile,
    shared,
    tag,
    when,
)


def units(army):
    return to_saved(army.roster).forces[0].selections


@pytest.mark.parametrize(
    ("kind", "value", "points"),
    [
        ("multiply", "1.5", 15),
        ("divide", 4, Decimal("2.5")),
        ("divide", 0, 10),
        ("modulo", 4, 2),
        ("power", 2, 100),
        ("floor", 12, 12),
        ("floor", 8, 10),
        ("ceil", 8, 8),
        ("ceil", 12, 10),
    ],
)
def test_arithmetic_on_a_cost(kind, value, points):
    army = builder(entry("Tank", modifier(kind, "pts", value), pts=10))
    army.add("Tank")
    assert army.points == points


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("3+", modifier("decrement", "X", 1), "2+"),
        ("-1", modifier("decrement", "X", 1), "-2"),
        ("D6+1", modifier("increment", "X", 2, position=-1), "D6+3"),
        ("1-3", modifier("increment", "X", 1), "2-4"),
        ("1+", modifier("floor", "X", 2), "2+"),
        ("D6+0", modifier("replace", "X", "", arg="+0"), "D6"),
        ("Heavy", modifier("append", "X", "Blast", join=", "), "Heavy, Blast"),
        ("", modifier("append", "X", "Blast", join=", "), "Blast"),
        ("Heavy", modifier("prepend", "X", "Very"), "Very Heavy"),
    ],
)
def test_a_modifier_that_affects_the_weapons_of_its_parent(before, change, after):
    reaching = change[0], change[1].replace(" ", ' scope="parent" affects="self.entries.profiles.Weapon" ', 1)
    gun = entry("Gun", *exactly(1), profile("Gun", "Weapon", X=before))
    army = builder(entry("Tank", profile("Tank", X=before), gun, entry("Sight", reaching)))
    army.add("Tank", "Sight")
    [tank] = units(army)
    assert tank.selections[0].profiles[0].characteristics[0].value == after
    assert tank.profiles[0].characteristics[0].value == before


@pytest.mark.parametrize(
    ("affects", "points"),
    [
        ("self", 211),
        ("entries", 121),
        ("self.entries", 221),
        ("self.entries.recursive", 222),
        ("entries.recursive.Gun", 112),
    ],
)
def test_how_far_affects_reaches(affects, points):
    man = entry("Man", *exactly(1), entry("Gun", *exactly(1), pts=1), pts=10)
    army = builder(entry("Squad", modifier("multiply", "pts", 2, affects=affects), man, pts=100))
    army.add("Squad")
    assert army.points == points


def test_a_modifier_can_reach_the_other_units_of_its_force():
    discount = modifier("decrement", "pts", 10, scope="force", affects="entries.Troops")
    army = builder(entry("Squad", category("Troops"), pts=100), entry("Chief", discount, pts=1))
    army.add("Squad")
    chief = army.add("Chief")
    assert army.points == 91
    assert evaluate(edits.remove(army.roster, chief)).points == 100


@pytest.mark.parametrize(
    ("scope", "guns"), [("parent", 1), ("model", 1), ("unit", 2), ("root-entry", 4), ("Squad", 2)]
)
def test_scopes(scope, guns):
    gun = entry(
        "Gun", *exactly(1), modifier("increment", "pts", 1, each("Gun", scope, includeChildSelections=True))
    )
    squad = entry("Squad", *exactly(2), entry("Man", *exactly(2), gun, type="model"), type="unit")
    army = builder(entry("Platoon", squad))
    army.add("Platoon")
    assert army.points == 4 * guns


@pytest.mark.parametrize(("points", "errors"), [(400, 0), (399, 1)])
def test_a_fractional_repeat_over_the_points_limit(points, errors):
    quarter = modifier("increment", "max", 1, each("any", "roster", repeats="0.25", field="limit::pts"))
    force = [category("Heroes", limit("max", 0, "roster", field="pts"), quarter)]
    army = builder(entry("Chief", category("Heroes"), pts=100), points=points, force=force)
    army.add("Chief")
    assert len(army.errors) == errors


def test_a_local_condition_group_makes_only_the_later_units_dearer():
    earlier = tag(
        "localConditionGroup",
        when("before", 1, "any", "self"),
        when("instanceOf", 1, "Tank", "self"),
        type="atLeast",
        value=2,
        scope="force",
    )
    army = builder(entry("Tank", modifier("increment", "pts", 5, earlier), pts=10))
    tanks = [army.add("Tank") for _ in range(3)]
    assert [evaluate(army.roster).points_of(tank) for tank in tanks] == [10, 10, 15]
    assert evaluate(edits.remove(army.roster, tanks[0])).points == 20


def test_the_datas_own_errors_warnings_and_notes():
    notices = [modifier("add", level, f"{{this}} says {level}") for level in ("error", "warning", "info")]
    army = builder(entry("Tank", *notices))
    army.add("Tank")
    found = [(problem.level, problem.message) for problem in problems_of(army.roster)]
    assert found == [(level, f"Tank: Tank says {level}") for level in ("error", "warning", "info")]


def test_default_amounts():
    army = builder(
        entry("Squad", entry("Man", entry("Hat"), defaultAmount="1,1"), entry("Bomb", defaultAmount=3))
    )
    army.add("Squad")
    assert [(one.name, one.number) for one in units(army)[0].selections] == [
        ("Man", 1),
        ("Man", 1),
        ("Bomb", 3),
    ]


def test_a_default_is_not_taken_more_often_than_it_may_be():
    arms = group("Arms", limit("min", 2), entry("Fist", limit("max", 1)), entry("Claw"), default="Fist")
    army = builder(entry("Walker", arms))
    army.add("Walker")
    assert army.errors == ["Walker needs 2 choices from Arms, and has 1."]


def test_costs_that_feed_on_each_other_without_end_are_a_warning():
    def feeding(name, other):
        return entry(name, modifier("increment", "pts", 50, each(other, "force", 10, field="pts")), pts=100)

    army = builder(feeding("A", "B"), feeding("B", "A"))
    army.add("A")
    army.add("B")
    assert [(problem.level, problem.kind) for problem in problems_of(army.roster)] == [("warning", "loop")]


def test_a_percentage_is_of_the_points_limit_when_there_is_one():
    army = host(500)
    army.add("Chief")
    assert army.errors == ["The list needs at least 125 pts of Troops (25%)."]
    army.roster = edits.set_points_limit(army.roster, None)
    assert "At most 35 pts of Heroes (50%) may be taken in the list, not 70." in army.errors


def test_what_an_army_needs_once_is_filled_in_once():
    army = host()
    army.add("Chief")
    army.add("Smith")
    assert [[child.name for child in unit.selections] for unit in units(army)] == [["Banner"], []]


def test_a_cap_for_each_squad_is_not_counted_across_squads_and_holds_on_a_link():
    army = host()
    army.add("Squad", "Cannon")
    second = army.add("Squad", "Cannon")
    assert army.errors == []
    army.roster = edits.select(army.roster, second, "Rocket")[0]
    assert army.errors == ["Squad: At most 1 choice from Heavy may be taken, not 2."]


@pytest.mark.parametrize(("is_shared", "errors"), [(True, 1), (False, 0)])
def test_shared_limits_count_every_link(is_shared, errors):
    relic = shared(entry("Relic", limit("max", 1, "force", shared=is_shared)))
    army = builder(relic, link("Relic", id="one"), link("Relic", id="two"))
    for its_id in ("one", "two"):
        army.roster = edits.select(army.roster, army.force, its_id)[0]
    assert len(army.errors) == errors


def test_a_count_of_a_billion_is_refused():
    army = builder(entry("Horde", entry("Rat", limit("min", 999_999_999))))
    with pytest.raises(InputError, match="limit of 5,000"):
        army.add("Horde")


def test_minimums_that_multiply_are_refused():
    levels = [shared(entry(f"L{n}", link(f"L{n + 1}", limit("min", 10)))) for n in range(9)]
    army = builder(*levels, shared(entry("L9")), link("L0"))
    with pytest.raises(InputError, match="limit of 20,000 selections"):
        army.add("L0")


def test_a_force_of_an_unknown_kind_is_refused():
    with pytest.raises(InputError, match="no such kind of force"):
        edits.add_force(edits.new_roster(game_of(files())), "host", "Navy")


def test_a_forces_share_is_of_its_own_points_and_says_what_would_allow_it():
    share = limit("max", 0, "roster", field="pts", percentValue=True)
    allowed = modifier("set", "max", 25, when("atLeast", 1, "Envoy", "roster"))
    allies = tag("forceEntry", category("Troops"), share, allowed, id="Allies", name="Allies")
    units = entry("Envoy", category("Heroes"), pts=200), entry("Squad", category("Troops"), pts=100)
    army = builder(allies, *units, points=400)
    roster, own = edits.add_force(edits.new_roster(army.roster.data), "host", "Army")
    roster, allied = edits.add_force(edits.set_points_limit(roster, 400), "host", "Allies")
    said = []
    for force, unit in ((own, "Squad"), (allied, "Squad"), (own, "Envoy")):
        roster = edits.select(roster, force, unit)[0]
        said.append([problem.message for problem in errors_of(roster)])
    why = "At most 0 pts of Allies (0%) may be taken in the list, not 100. Taking more needs an Envoy."
    assert said == [[], [why], []]
