"""After a move on the map the checker skips most rules, and must find what a whole check finds."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from beachhead.army.errors import RefusedError
from beachhead.battle.edits import positions
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.storage.battle_file import open_battle
from beachhead.checks import checker
from beachhead.files.resources import resource
from beachhead.planning.plan import plan
from beachhead.scenario.shipped import shipped
from beachhead.table_map.things import placings


def whole_check(battle):
    checker._PASSED.clear()
    for recent in checker._RECENT.values():
        recent.clear()
    return checker.check(battle)


@pytest.mark.parametrize("name", ["amphibious", "airborne-drop", "river-crossing", "siege"])
def test_a_check_after_a_move_equals_a_whole_check(name):
    example = open_battle(resource("examples", "smugglers-cove.beachhead")).battle
    battle = positions.put_all_on_map(plan(change_scenario(example, shipped(name)), combat_squads=True), None)
    dice, seen = Random(1), {whole_check(battle)}
    for _ in range(25):
        thing = dice.choice([each.thing for each in placings(battle).values() if each.position])
        with suppress(RefusedError):
            battle = positions.move(battle, thing, dice.uniform(0, 72), dice.uniform(0, 48))
        findings = checker.check(battle)
        assert findings == whole_check(battle)
        seen.add(findings)
    assert len(seen) > 1


@pytest.mark.parametrize("to", [{"y": 19.9}, {"y": 30.1}, {"x": -1}])
def test_a_fortification_that_leaves_its_zone_is_noticed_straight_after_a_clean_check(to):
    battle = open_battle(resource("examples", "gull-point.beachhead")).battle
    assert whole_check(battle) == ()
    forts = tuple(replace(fort, **to) for fort in battle.defender.fortifications)
    moved = replace(battle, defender=replace(battle.defender, fortifications=forts))
    assert [finding.code for finding in checker.check(moved)] == ["beach-unfortified"]
