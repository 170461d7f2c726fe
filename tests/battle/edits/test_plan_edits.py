from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import craft, fortifications, landing, lines, places, squads
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.setup.values import Attacker, Defender, Deployment
from beachhead.setup.version_1 import CraftType, Wave, Zone
from tests.support import army, ids, tactical, unit

FORCE = army(
    tactical("t"),
    unit("mob", "16 trooper"),
    unit("pair", "2 trooper"),
    unit("hero", "character"),
    unit("gun", "support_weapon", "2 trooper crew"),
    unit("bikes", "3 bike"),
    unit("speeder", "skimmer"),
)
BATTLE = Battle(attacker=Attacker(FORCE), defender=Defender(FORCE))


def attackers_faults(battle):
    return {f.code for f in check(battle) if f.side is Role.ATTACKER} - {"shots-unplanned"}


@given(
    st.lists(st.tuples(st.sampled_from(list(FORCE.unit_by_id)), st.sampled_from([Wave.FIRST, Wave.SECOND])))
)
def test_whole_units_dropped_on_waves_break_no_rule(drops):
    battle = BATTLE
    for unit_id, wave in [*((each, Wave.FIRST) for each in FORCE.unit_by_id), *drops]:
        battle = landing.to_wave(battle, [unit_id], wave)
    assert attackers_faults(battle) == set()


def test_a_named_craft_changes_wave_with_its_company():
    battle = craft.rename(landing.to_wave(BATTLE, ["pair"], Wave.FIRST), "B1", "Gull")
    (boat,) = landing.to_wave(battle, ["pair"], Wave.SECOND).attacker.craft
    assert (boat.name, boat.wave, len(boat.models)) == ("Gull", Wave.SECOND, 2)


def test_splitting_and_swapping_keep_each_half_in_one_boat():
    battle = squads.split(landing.load_everything(BATTLE), Role.ATTACKER, "t")
    battle = squads.swap_men(battle, Role.ATTACKER, "t.2", "t.8")
    assert attackers_faults(battle) == set()


def test_unload_keeps_pinned_craft():
    battle = craft.pin(landing.load_everything(BATTLE), ["B2"], True)
    assert landing.unload(battle).attacker.craft == (battle.attacker.craft_by_id["B2"],)


def test_rejoining_gathers_the_halves():
    battle = places.to_place(squads.split(BATTLE, Role.DEFENDER, "t"), Role.DEFENDER, ["t"], Zone.OBJECTIVE)
    battle = places.to_place(battle, Role.DEFENDER, ids(FORCE.units[0], 9), Zone.FORWARD)
    assert [line.half for line in battle.defender.deployment] == [1, 2]
    assert squads.rejoin(battle, Role.DEFENDER, "t").defender.deployment == (Deployment("t"),)


@pytest.mark.parametrize(("y", "zone"), [(30, Zone.BEACH), (31, Zone.FORWARD), (40, Zone.OBJECTIVE)])
def test_a_garrison_counts_where_its_fortification_stands(y, zone):
    battle = places.to_fortification(
        fortifications.add(BATTLE, Role.DEFENDER, at=(10, y)), Role.DEFENDER, ["mob"], "F1"
    )
    assert battle.defender.deployment == (replace(Deployment("mob"), zone=zone, fortification="F1"),)


@pytest.mark.parametrize(
    "edit",
    [
        lambda: squads.split(BATTLE, Role.ATTACKER, "mob"),
        lambda: squads.swap_men(squads.split_all(BATTLE, Role.ATTACKER), Role.ATTACKER, "t.1", "t.2"),
        lambda: craft.add(BATTLE, CraftType.BOAT, Wave.INFILTRATE),
        lambda: craft.set_owned(BATTLE, "boat", -1),
        lambda: landing.to_craft(BATTLE, ["t"], "B9"),
        lambda: lines.withdraw(BATTLE, Role.ATTACKER, ["nobody"]),
        lambda: landing.to_vehicle(BATTLE, ["bikes"], "speeder.1"),
        lambda: places.to_fortification(BATTLE, Role.DEFENDER, ["t"], "F9"),
    ],
)
def test_nonsense_is_refused(edit):
    with pytest.raises(RefusedError):
        edit()
