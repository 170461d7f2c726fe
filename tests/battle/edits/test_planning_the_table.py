from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

import beachhead
from beachhead.army import Role
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.edits.terrain import with_town
from beachhead.battle.values import new_battle
from beachhead.scenario.parts import TerrainType
from beachhead.scenario.shipped import shipped
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Attacker, Defender, Shot, Terrain
from tests.recorded.outputs import example
from tests.scenario.written import kind, scenario


def unplanned(its_scenario=None, **attack):
    armies = example("gull-point")
    attacker, defender = Attacker(armies.attacker.army, **attack), Defender(armies.defender.army)
    return new_battle(its_scenario or shipped(), attacker=attacker, defender=defender)


def planned(battle, only=None):
    return plan_everything(battle, only, combat_squads=False, waves=1, infiltrate=False)


@pytest.mark.parametrize(
    "shape", ["rect = [0, 36, 72, 48]", "rect = [64, 0, 72, 48]", "circle = [30, 30, 12]"]
)
def test_a_town_stands_within_the_zone_to_be_held(shape):
    battle = with_town(
        new_battle(
            scenario(
                f'zone = [{{ id = "goal", {shape} }}]\nscore = [{{ where = ["goal"] }}]', unfinished=True
            )
        )
    )
    boxes = [Box(each.x, each.y, each.width, each.depth, each.angle) for each in battle.terrain]
    assert sum(each.type is TerrainType.BUILDING for each in battle.terrain) >= 2
    assert all(
        battle.layout.areas["goal"].outline.contains(*at, 0.02) for box in boxes for at in box.outline()
    )
    assert all(one.gap_to(other) > 0 for one, other in combinations(boxes, 2))


def test_only_a_bare_table_with_one_objective_planned_for_both_sides_gets_a_town():
    battle, wood = unplanned(), (Terrain("w", TerrainType.WOOD, x=9, y=40),)
    assert planned(battle).terrain
    assert planned(replace(battle, terrain=wood)).terrain == wood
    assert not planned(battle, Role.DEFENDER).terrain
    assert not planned(unplanned(kind("quarters"))).terrain
    assert not beachhead.plan(battle.attacker.army, battle.defender.army).terrain


@pytest.mark.parametrize("name", ["amphibious", "siege", "river-crossing"])
def test_shots_are_spread_and_every_fortification_still_draws_one(name):
    battle = planned(unplanned(shipped(name)))
    aims = [(shot.x, shot.y) for shot in battle.attacker.shots]
    assert len(aims) == battle.scenario.shots
    assert all(dist(*pair) >= 3 for pair in combinations(aims, 2))
    assert all(Shot(fort.x, fort.y) in battle.attacker.shots for fort in battle.defender.fortifications)
    assert not beachhead.check(battle)
    assert planned(battle).attacker.shots == battle.attacker.shots


def test_shots_that_a_lone_fortification_does_not_need_become_smoke_and_the_players_own_stay():
    assert [shot.ammo for shot in planned(unplanned()).attacker.shots] == [Ammo.NORMAL] * 2 + [Ammo.SMOKE] * 2
    own = (Shot(10, 22), Shot(10, 22))
    assert planned(unplanned(shots=own)).attacker.shots[:2] == own


def test_the_attackers_own_plan_does_not_aim_at_hidden_units():
    battle = unplanned(kind("breakout"))
    deployed = planned(battle, Role.DEFENDER)
    assert planned(deployed, Role.ATTACKER).attacker.shots == planned(battle, Role.ATTACKER).attacker.shots
