"""Waivers, advice, a scenario's own codes, and the words of a battle on land."""

import re
from dataclasses import replace

import pytest

from beachhead.army import Role
from beachhead.battle.edits.options import unwaive, waive
from beachhead.battle.fixes import fix_for
from beachhead.battle.verdict import State, verdict_of
from beachhead.checks.checker import check, is_legal
from beachhead.checks.rule import step_of, waiver_of
from tests.checks.cases import FAULTY
from tests.checks.scenario_cases import FIELD, at, attack, defend, entrenched, facing, held_back, limit, mob
from tests.scenario.written import scenario

AT_SEA = re.compile(r"\b(sea|shore|beach|boat|craft|landing|ashore|inland|aboard|transport)", re.I)


@pytest.mark.parametrize(
    "battle", [pytest.param(b, id=name) for name, _, b in FAULTY if not b.scenario.craft]
)
def test_a_battle_on_land_has_no_word_of_the_sea(battle):
    verdict, (finding,) = verdict_of(battle), check(battle)
    fix = fix_for(finding)
    said = [finding.message, fix.label if fix else "", verdict.advice, *(e.message for e in verdict.entries)]
    assert not AT_SEA.search(" ".join(said))


def test_a_waiver_makes_its_errors_warnings_with_the_reason_and_leaves_the_others():
    battle = waive(held_back("at_most = 100", 101, 1), "it-over-limit", " One point. ")
    (finding,) = check(battle)
    assert (finding.code, finding.is_error, waiver_of(finding).reason) == (
        "it-over-limit",
        False,
        "One point.",
    )
    assert finding.message.startswith("Agreed exception (One point): The relief holds 101 points")
    assert not is_legal(check(unwaive(battle, "it-over-limit")))
    assert not is_legal(check(waive(defend([mob]), "it-over-limit")))


def test_advice_is_a_warning():
    (finding,) = check(held_back("at_most = 100; advice = true", 101, 1))
    assert (finding.code, finding.is_error) == ("it-over-limit", False)


def test_an_own_code_is_the_one_that_is_shown_and_waived():
    battle = attack(
        [mob], at("mob", "north"), rules=FIELD + '[[code]]\nusual = "north-not-allowed"\nown = "lost"'
    )
    assert [finding.code for finding in check(battle)] == ["lost"]
    assert is_legal(check(waive(battle, "lost")))


def test_a_limit_with_no_side_is_each_sides():
    battle = facing(10, 28, FIELD + limit("at_most = 99"))
    assert [(f.code, f.side) for f in check(battle)] == [("it-over-limit", role) for role in Role]


def test_findings_follow_a_change_of_one_number():
    battle = held_back("at_most = 100", 100, 1)
    assert check(battle) == ()
    assert check(replace(battle, scenario=held_back("at_most = 99", 100, 1).scenario))


def test_one_player_is_not_told_where_the_enemy_stands():
    battle = facing(20, 28)
    assert verdict_of(battle).state is State.ILLEGAL
    assert verdict_of(battle, Role.ATTACKER).state is State.LEGAL


def test_each_side_is_put_right_on_its_own_board():
    assert [step_of(check(each([mob]))[0]) for each in (attack, defend)] == ["landing", "defence"]


def test_the_to_dos_follow_the_scenario():
    battle = replace(attack([mob]), scenario=scenario('[attacker]\nname = "The raiders"\n' + FIELD))
    assert [entry.message for entry in verdict_of(battle, Role.ATTACKER).entries] == [
        "Deploy the raiders.",
        "Draw or pick the raiders' secret mission.",
    ]


@pytest.mark.parametrize(
    ("least", "codes"),
    [(1, ["trench-unfortified"]), (2, ["it-under-limit", "trench-unfortified"])],
)
def test_a_stray_garrison_is_one_fault_unless_its_zone_would_be_short_with_it(least, codes):
    rules = FIELD + limit(f'side = "attacker"; in = ["trench"]; measure = "units"; at_least = {least}')
    battle = replace(entrenched(10, 24.01), scenario=scenario(rules))
    assert sorted(finding.code for finding in check(battle)) == codes
