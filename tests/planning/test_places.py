"""The planner's preferences, one at a time, and what it says when it cannot meet a limit."""

import subprocess
import sys
from dataclasses import replace
from itertools import combinations, product
from math import dist

import pytest

from beachhead.army import Role
from beachhead.checks.checker import check
from beachhead.planning.plan import plan
from beachhead.planning.reasons import left_out, obstacles
from beachhead.scenario.parts import Ground
from beachhead.scenario.shipped import shipped
from beachhead.setup.values import Craft, Defender, Deployment, Setup
from tests.planning.test_any_scenario import errors, landing_with, places_in, sides
from tests.planning.test_plan import manifest
from tests.scenario.written import KINDS, kind, scenario
from tests.support import army, ids, tactical, unit

ATTACKER, DEFENDER = Role
HOME = 'zone = [{ id = "home", side = "attacker", rect = [0, 0, 72, 12] }]\n'
WAVES = "wave = [" + ", ".join(f'{{ id = "w{n}", turn = {n} }}' for n in (1, 2, 3)) + "]\n"
OVER = 'wave = [{ id = "over", turn = 1, by_craft = true }]\n'
OVER_OR_LATE = 'wave = [{ id = "over", turn = 1, by_craft = true }, { id = "late" }]\n'
RAFT = '{ id = "raft", holds = [{ places = 5 }]'


def squads(*points):
    return army(
        *(unit(name, "5 trooper", points=each) for name, each in zip("abcdefgh", points, strict=False))
    )


def where(battle, role=ATTACKER):
    return [place for _, place in places_in(battle, role)]


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_scenario_plans_legally_with_its_units_on_the_map(name):
    def force(scale):
        made = [
            unit("h", "character", points=40 * scale),
            unit("g", "support_weapon", "2 trooper crew", points=25 * scale),
            *(tactical(f"t{n}", (70 + n) * scale) for n in range(3)),
            *(unit(f"s{n}", "6 trooper", points=(35 + n) * scale) for n in range(3)),
            unit("v", "tank", points=60 * scale),
        ]
        categories = ("HQ", "Heavy Support", *["Troops"] * 6, "Convoy")
        return army(*(replace(each, category=its) for each, its in zip(made, categories, strict=True)))

    battle = plan(sides(kind(name), force(3), force(1)), combat_squads=True)
    assert errors(battle) == []
    assert "unit-outside-zone" not in {finding.code for finding in check(battle)}
    lines = [line for role in Role for line in battle.side(role).deployment if not line.fortification]
    assert all(
        line.x is not None and battle.layout.ground_at(line.x, line.y) != Ground.WATER for line in lines
    )
    assert all(dist((a.x, a.y), (b.x, b.y)) >= 2 for a, b in combinations(lines, 2))


def test_the_landing_loads_no_solver_and_no_shapes():
    code = """
import sys
from beachhead.files.resources import resource
from beachhead.importing.reading import read_army
from beachhead.planning.plan import plan
from beachhead.setup.values import *
for path in resource("examples", "lists").iterdir():
    army = read_army(path).army
    for waves, measure in zip((1, 2, 1, 2), Measure):
        setup = Setup(Options(measure), attacker=Attacker(army), defender=Defender(army))
        plan(setup, waves=waves, infiltrate=True)
print(sorted({"highspy", "shapely", "numpy"} & set(sys.modules)))
"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "[]\n"
    )


def test_a_bound_that_is_met_exactly_is_kept():
    limits = 'limit = [{ id = "x", in = ["w1"], at_least = "1/3", at_most = "1/3" }]'
    assert where(plan(sides(scenario(HOME + WAVES + limits), squads(110, 100, 90)))) == ["home", "w1", "home"]


def test_a_later_wave_is_used_only_when_nothing_else_is_legal():
    limits = 'limit = [{ id = "x", in = ["w1"], measure = "units", at_most = 2 }]'
    assert where(plan(sides(scenario(WAVES + limits), squads(10, 20)))) == ["w1", "w1"]
    assert where(plan(sides(scenario(WAVES + limits), squads(30, 10, 20)))) == ["w1", "w2", "w1"]


@pytest.mark.parametrize(
    "points", [(10, 20, 30, 40, 50), (7, 7, 7), (100, 1, 1, 1), (31, 17, 23, 41, 19, 29, 13)]
)
def test_three_waves_each_have_something_and_are_as_equal_as_can_be(points):
    def gap(waves):
        totals = [
            sum(p for p, its in zip(points, waves, strict=True) if its == w) for w in ("w1", "w2", "w3")
        ]
        return max(totals) - min(totals) if min(totals) else sum(points) + 1

    chosen = where(plan(sides(scenario(WAVES), squads(*points)), waves=3))
    assert gap(chosen) == min(map(gap, product(("w1", "w2", "w3"), repeat=len(points))))


def test_a_large_force_is_divided_at_no_cost_in_craft():
    force = army(*(unit(f"u{n}", f"{n % 9 + 1} trooper", points=50 + n) for n in range(40)))
    one, two = (plan(sides(landing_with(10), force), waves=waves) for waves in (1, 2))
    assert len(one.attacker.craft) == len(two.attacker.craft)
    first = sum(each.points for each, place in places_in(two, ATTACKER) if place == "first")
    assert 0.49 < first / force.points < 0.51


def test_a_tank_is_fortified_only_when_it_has_nowhere_else_to_go():
    zones = """zone = [{ id = "fort", side = "defender", circle = [36, 24, 8], fortified = true }]
    wave = [{ id = "relief", side = "defender" }]\n"""
    force = army(unit("a", "5 trooper", points=50), unit("t", "tank", points=100))
    assert where(plan(sides(scenario(zones), defender=force)), DEFENDER) == ["fort", "relief"]
    limit = 'limit = [{ id = "x", side = "defender", in = ["relief"], at_most = "50%" }]'
    battle = plan(sides(scenario(zones + limit), defender=force))
    assert (where(battle, DEFENDER), errors(battle)) == (["fort", "fort"], [])


def test_advice_is_kept_unless_a_limit_forbids_it():
    advice = '{ id = "x", in = ["home"], measure = "units", at_most = 1, advice = true }'
    rule = '{ id = "y", in = ["w1", "w2", "w3"], measure = "units", at_most = 1 }'
    force = squads(10, 30, 20)
    assert where(plan(sides(scenario(f"{HOME}{WAVES}limit = [{advice}]"), force))) == ["w1", "home", "w1"]
    assert where(plan(sides(scenario(f"{HOME}{WAVES}limit = [{advice}, {rule}]"), force))) == [
        "w1",
        "home",
        "home",
    ]


def test_of_equal_choices_an_attached_character_stays_with_his_squad():
    limit = 'limit = [{ id = "x", in = ["home"], at_most = "50%" }]'
    force = army(*squads(50, 50, 50).units, unit("h", "character", points=50, attached_to="c"))
    a, b, c, h = where(plan(sides(scenario(HOME + WAVES + limit), force)))
    assert a == b != c == h


def test_of_equal_choices_the_one_that_saves_a_craft_is_taken():
    text = f'{HOME}{OVER}craft = [{RAFT} }}]\nlimit = [{{ id = "x", in = ["home"], at_most = "50%" }}]'
    force = army(unit("a", "5 trooper", points=50), unit("b", "10 trooper", points=50))
    assert where(plan(sides(scenario(text), force))) == ["over", "home"]


def test_the_number_of_craft_decides_who_crosses():
    text = f"{OVER_OR_LATE}craft = [{RAFT}, most = 2 }}]"
    force = army(
        unit("a", "6 trooper", points=60),
        unit("b", "5 trooper", points=55),
        unit("c", "4 trooper", points=40),
        unit("t", "tank", points=500),
    )
    assert where(plan(sides(scenario(text), force))) == ["over", "late", "over", "late"]


def test_a_squad_is_split_needlessly_only_when_there_are_too_few_craft():
    force = army(unit("a", "3 trooper"), unit("b", "3 trooper"), unit("c", "4 trooper"))
    plenty, few = (plan(sides(scenario(f"{OVER}craft = [{RAFT}, most = {n} }}]"), force)) for n in (3, 2))
    assert manifest(plenty.attacker) == ["aaa", "bbb", "cccc"]
    assert [finding.code for finding in check(few)] == ["squad-split-needlessly"]


def test_craft_types_are_kept_few_in_the_scenarios_order():
    text = f'{OVER}craft = [{RAFT} }}, {{ id = "barge", holds = [{{ places = 20 }}] }}]'
    for start, types in (("", ["barge"]), ('fewest = ["barge"]\n', ["raft"] * 3)):
        battle = plan(sides(scenario(start + text), squads(1, 1, 1)))
        assert ([craft.type for craft in battle.attacker.craft], errors(battle)) == (types, [])


@pytest.mark.parametrize(("places", "craft"), [(4, 1), (3, 2)])
def test_a_model_is_never_divided_between_two_holds(places, craft):
    hold = f"{{ places = {places}, takes = {{ tank = 2 }} }}"
    text = f'{OVER}craft = [{{ id = "ferry", holds = [{hold}, {hold}] }}]'
    battle = plan(sides(scenario(text), army(unit("t", "3 tank"))))
    assert (len(battle.attacker.craft), check(battle)) == (craft, ())


def test_combat_squads_too_large_for_a_craft_are_each_in_two():
    battle = plan(sides(landing_with(4), army(tactical("a"))), combat_squads=True)
    assert (manifest(battle.attacker), check(battle)) == (["aaa", "aaa", "aaaa"], ())


def test_in_boats_of_ten_a_character_joins_his_squad_and_a_foot_place_saves_a_boat():
    units = [unit("a", "10 trooper"), unit("b", "10 trooper"), unit("h", "character", attached_to="b")]
    battle = plan(sides(landing_with(10), army(*units, unit("l", "trooper"), unit("t", "tank"))))
    assert manifest(battle.attacker) == ["a" * 10, "b" * 10 + "h", "lt"]


def test_a_pinned_craft_is_kept_and_counts_against_the_number():
    text = f"{OVER_OR_LATE}craft = [{RAFT}, most = 2 }}]"
    battle = sides(scenario(text), force := squads(10, 30, 20))
    pinned = Craft("R7", "raft", "over", ids(force.units[0]), x=5, pinned=True)
    battle = plan(replace(battle, attacker=replace(battle.attacker, craft=(pinned,))))
    assert (where(battle), battle.attacker.craft_by_id["R7"]) == (["over", "over", "late"], pinned)


def test_a_position_is_kept_while_it_is_legal_and_none_is_given_where_none_is():
    text = """zone = [{ id = "a", side = "attacker", rect = [0, 0, 72, 12], apart = APART },
                      { id = "d", side = "defender", rect = [0, 36, 72, 48] }]"""
    for apart, kept in (("24", (3, 47)), ("200", None)):
        battle = sides(scenario(text.replace("APART", apart)), squads(1, 1), force := squads(1))
        battle = plan(
            replace(battle, defender=Defender(force, deployment=(Deployment("a", None, "d", x=3, y=47),)))
        )
        assert errors(battle) == []
        assert [line.x is None for line in battle.attacker.deployment] == [not kept] * 2
        assert (battle.defender.deployment[0].x, battle.defender.deployment[0].y) == (3, 47)


FERRY = '{ id = "ferry", most = 1, holds = [{ places = 5, takes = { trooper = 1, tank = 5 } }] }'
NO_WAY = {
    "cannot be met. Each side may have at most 150 points. The list has 160 points.": HOME
    + 'limit = [{ id = "size", at_most = 150 }]',
    "at most 80 points, but 160 points can start nowhere else: ": HOME
    + 'limit = [{ id = "x", in = ["home"], at_most = "50%" }]',
    "at most 50 points, and the nearest that whole units come is 60 points.": HOME
    + WAVES
    + 'limit = [{ id = "x", in = ["home"], at_least = 20, at_most = 50 }]',
    "has nowhere to start": 'wave = [{ id = "w", who = [{ only = ["trooper"] }] }]',
    "no craft takes a tank.": f"{OVER}craft = [{RAFT} }}]",
    "needs 2 ferries, and the scenario has only 1.": f"{OVER}craft = [{FERRY}]",
}


@pytest.mark.parametrize(("said", "text"), NO_WAY.items())
def test_with_no_legal_set_up_the_reason_is_given(text, said):
    battle = plan(
        sides(scenario(text), army(unit("a", "5 trooper", points=60), unit("t", "tank", points=100)))
    )
    (reason,) = obstacles(battle, ATTACKER)
    assert said in reason
    assert errors(battle)


def test_it_says_why_units_that_would_fit_were_left_out():
    force = army(
        unit("a", "5 trooper", points=30), unit("h", "character", points=70), unit("t", "tank", points=900)
    )
    battle = plan(Setup(defender=Defender(force), scenario=shipped()))
    (reason,) = left_out(battle, DEFENDER)
    assert reason.startswith(f"{force.label['h']} would fit ")
    assert "only troopers and support weapons" in reason
    assert left_out(battle, ATTACKER) == []
