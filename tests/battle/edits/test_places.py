"""Placing either side, and changing a battle's scenario."""

from dataclasses import replace

import pytest

import beachhead
from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import craft, lines, places, table, terrain
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.losses import lost_with_scenario
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.checks.checker import check
from beachhead.scenario.parts import TerrainType
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.setup.starts import starts
from tests.checks.scenario_cases import FIELD, RIVER, SPLIT, attack, bikes, crossing, defend, mob, tac, tank
from tests.scenario.written import scenario
from tests.support import army, ids, unit

A, D = Role.ATTACKER, Role.DEFENDER
FORCE = army(tac, mob, bikes, tank, unit("few", "2 trooper", points=20))
LANDING = beachhead.plan(FORCE, FORCE, waves=2, combat_squads=True)


def where(battle, role):
    return [(start.unit.id, start.half, start.place, start.position) for start in starts(battle, role)]


def codes(battle):
    return {finding.code for finding in check(battle)}


def test_each_half_is_placed_for_itself_and_they_come_together_again():
    battle = places.to_place(defend([tac], combat_squads=SPLIT), D, ["tac"], "north")
    battle = places.to_place(battle, D, ids(tac, 5), "relief")
    assert where(battle, D) == [("tac", 1, "north", None), ("tac", 2, "relief", None)]
    assert where(places.to_place(battle, D, ids(tac, 1), "relief"), D) == [("tac", None, "relief", None)]
    assert where(lines.withdraw(battle, D, ids(tac, 5)), D) == [("tac", 1, "north", None)]


def test_a_drop_on_the_map_finds_the_sides_zone():
    battle = places.put_at(attack([mob]), A, "mob", 5, 22)
    assert where(battle, A) == [("mob", None, "trench", (5, 22))]
    assert where(places.put_at(battle, A, "mob", 50, 40), A) == [("mob", None, "trench", (50, 40))]
    with pytest.raises(RefusedError, match="no zone"):
        places.put_at(attack([mob]), A, "mob", 50, 40)


def test_the_attacker_is_fortified_too_and_leaves_the_zone_with_its_fortification():
    battle = places.to_place(attack([mob]), A, ["mob"], "trench")
    (fort,) = battle.attacker.fortifications
    assert (check(battle), battle.layout.areas["trench"].contains(fort.x, fort.y)) == ((), True)
    assert where(places.remove_fortification(battle, A, fort.id), A) == [("mob", None, "south", None)]


def test_a_unit_moves_between_craft_and_a_zone_and_has_one_place():
    afloat = places.to_place(places.to_place(crossing([mob]), A, ["mob"], "bank"), A, ["mob"], "ferry")
    assert (check(afloat), list(afloat.craft_label.values())) == ((), ["Raft 1"])
    dropped = craft.set_wave(afloat, ["R1"], "drop")
    assert (check(dropped), check(craft.set_entry(dropped, ["R1"], "left"))) == ((), ())
    back = places.to_place(dropped, A, ["mob"], "bank")
    assert (back.attacker.craft, where(back, A)) == ((), [("mob", None, "bank", None)])
    with pytest.raises(RefusedError, match="no craft takes"):
        places.to_place(crossing([tank]), A, ["tank"], "ferry")


def test_the_rest_are_placed_within_the_limits():
    rules = FIELD + '[[limit]]\nid = "it"\nin = ["north"]\nat_most = 150'
    battle = places.place_the_rest(defend([mob, bikes, tank], rules=rules), D)
    assert [start.place for start in starts(battle, D)] == ["north", "relief", "north"]


def test_a_new_table_keeps_everyone_in_their_zone():
    battle = beachhead.plan(
        FORCE, FORCE, scenario=scenario(FIELD.replace("apart", "#").replace("72", '"100%"'))
    )
    assert all(start.position for role in Role for start in starts(battle, role) if start.place == "north")
    assert check(table.set_table(battle, replace(battle.table, shore=48))) == ()


def test_a_change_of_one_number_keeps_the_whole_plan():
    boat, transport = shipped().craft
    smaller = replace(boat, holds=(replace(boat.holds[0], places=4), boat.holds[1]))
    changed = change_scenario(LANDING, replace(shipped(), craft=(smaller, transport)))
    assert (changed.attacker, changed.defender) == (LANDING.attacker, LANDING.defender)
    assert (lost_with_scenario(LANDING, changed), codes(changed)) == ((), {"boat-over-capacity"})


def test_what_has_no_place_any_more_is_named():
    rules = shipped()
    fewer = replace(
        rules, waves=(rules.waves[0], *rules.waves[2:]), bombardment=replace(rules.bombardment, shots=1)
    )
    changed = change_scenario(LANDING, fewer)
    assert changed.attacker.craft == tuple(each for each in LANDING.attacker.craft if each.wave == "first")
    units, gone, shots = lost_with_scenario(LANDING, changed)
    assert (units.endswith("left the second wave."), shots) == (True, "3 supporting shots are gone.")
    assert gone.endswith("are gone.")
    assert lost_with_scenario(LANDING, changed, D) == ()


def test_units_stay_in_a_wave_that_loses_its_craft():
    afloat = places.to_place(crossing([mob]), A, ["mob"], "ferry")
    walking = change_scenario(afloat, scenario(RIVER.replace("by_craft = true", "")))
    assert (where(walking, A), check(walking)) == ([("mob", None, "ferry", None)], ())


def test_the_players_table_and_terrain_stay_unless_the_scenario_changes_them():
    battle = table.set_table(LANDING, replace(LANDING.table, shore=60))
    battle = terrain.add_terrain(battle, TerrainType.WOOD)
    changed = change_scenario(battle, replace(shipped(), table=replace(shipped().table, water=16)))
    assert (changed.table.shore, changed.table.water, len(changed.terrain), check(changed)) == (60, 16, 1, ())


@pytest.mark.parametrize("name", shipped_files())
def test_any_plan_can_be_taken_to_any_scenario_and_saved(name):
    planned = beachhead.plan(FORCE, FORCE, scenario=name, combat_squads=True)
    for other in shipped_files():
        changed = change_scenario(planned, shipped(other))
        assert battle_from_bytes(battle_text(changed).encode(), "b").battle == changed
        assert bool(lost_with_scenario(planned, changed)) == (other != name)
        assert {piece.id for piece in changed.terrain} == {piece.id for piece in shipped(other).terrain}
        assert "unit-outside-zone" not in codes(changed)


def test_a_scenario_with_a_fault_is_refused():
    with pytest.raises(RefusedError, match="no zone or wave"):
        change_scenario(LANDING, replace(shipped(), zones=shipped().zones[:3]))
