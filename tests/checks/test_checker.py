from dataclasses import replace

import pytest

from beachhead.army import Finding, Role, Severity
from beachhead.checks.checker import check, is_legal
from beachhead.checks.lists import own_finding
from beachhead.setup.gauges import gauges, would_still_fit
from beachhead.setup.values import VehicleCard
from tests.checks import cases
from tests.checks.cases import ALPHA, BETA, FAULTY, LEGAL, SPLIT, attack, beach, boat, defend, men, tac
from tests.support import ids, unit

WARNINGS = {
    "craft-empty",
    "craft-shared",
    "half-without-split",
    "squad-split-needlessly",
    "not-enough-craft",
    "shots-unplanned",
    "no-points",
    "craft-off-table",
    "unit-outside-zone",
    "craft-outside-zone",
    "forward-over-limit",
}


@pytest.mark.parametrize("battle", [pytest.param(battle, id=name) for name, battle in LEGAL])
def test_just_inside_a_rule_there_is_no_finding(battle):
    assert check(battle) == ()


@pytest.mark.parametrize(("code", "battle"), [pytest.param(*case[1:], id=case[0]) for case in FAULTY])
def test_one_fault_gives_one_finding(code, battle):
    findings = check(battle)
    assert [finding.code for finding in findings] == [code]
    assert is_legal(findings) == (code in WARNINGS)


def test_a_message_names_the_numbers_and_the_fix():
    battle = attack([tac], boat(3, ALPHA, BETA[:1]), boat(5, BETA[1:]), combat_squads=SPLIT)
    (finding,) = check(battle)
    assert finding.message == "Boat 3 holds 6 of 5 places. Move one Trooper to Boat 5, which has room."
    assert (finding.subjects, finding.side) == (("B3", BETA[0]), Role.ATTACKER)


def test_the_beach_message_names_the_smallest_unit_that_would_fix_it():
    units = [
        men(1, 100, "big"),
        men(1, 45, "fair"),
        men(1, 25, "small"),
        men(1, 5, "tiny"),
        men(1, 825, "rest"),
    ]
    (finding,) = check(defend(units, *map(beach, ("big", "fair", "small", "tiny"))))
    assert finding.message == (
        "The beach holds 175 of 1,000 points (17.5%; 15% allows 150). Move Small to the objective zone."
    )


def test_a_force_with_no_points_is_held_to_its_models():
    battle = cases.share(men(4), men(16, 0, "rest"))
    assert [finding.code for finding in check(battle)] == ["beach-over-limit", "no-points"]


def on_the_beach(battle):
    return [reading.amount for reading in gauges(battle, Role.DEFENDER)[0].readings]


def test_an_inland_fortification_does_not_count_towards_the_beach():
    assert on_the_beach(cases.in_fort(x=5, y=25)) == [0, 5, 1]
    assert on_the_beach(cases.in_fort(x=5, y=40)) == [0, 0, 0]


def test_what_would_still_fit():
    units = [men(1, 100, "there"), men(1, 50, "fits"), men(1, 51, "too"), men(1, 799, "rest")]
    battle = defend(units, beach("there"))
    assert [each.id for each in would_still_fit(battle, gauges(battle, Role.DEFENDER)[0])] == ["fits"]


def test_riders_come_on_in_their_vehicles_wave():
    battle = cases.riding(
        cases.falcon, cases.six, boat(1, ids(cases.six, 6), wave=cases.SECOND), arrivals=cases.FLIES
    )
    five_ride = (replace(battle.attacker.riding[0], models=ids(cases.six)[:5]),)
    battle = replace(battle, attacker=replace(battle.attacker, riding=five_ride))
    assert [finding.code for finding in check(battle)] == ["squad-across-waves"]


def test_vehicle_cards_count_in_the_attackers_total():
    squad = unit("squad", "trooper", points=100)
    battle = attack([squad], boat(1, ids(squad), cards=(VehicleCard("Armour", 30),)))
    assert battle.attacker.points == 130


def test_a_lists_own_errors_are_findings_of_its_side():
    over = Finding("list-points", Severity.ERROR, "Over the limit.")
    battle = defend([cases.reserves])
    army = replace(battle.defender.army, list_findings=(over,))
    (finding,) = check(replace(battle, defender=replace(battle.defender, army=army)))
    assert (finding.code, finding.side, finding.message) == (
        over.code,
        Role.DEFENDER,
        "Defender: Over the limit.",
    )
    assert own_finding(finding) == over


def test_the_man_to_move_out_is_the_one_whose_squad_is_elsewhere():
    squad, led = unit("squad", "trooper sergeant", "4 trooper"), unit("led", "2 character", "4 trooper")
    (finding,) = check(attack([squad, led], boat(1, ids(squad)[1:]), boat(2, ids(led), ids(squad, 1))))
    assert finding.message.endswith("Move one Sergeant to Boat 1, which has room.")
