import json
import random
from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Finding, Role, Severity
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import landing
from beachhead.battle.edits.allies import add_ally, remove_player, rename_player, share_craft
from beachhead.battle.edits.armies import replace_army, swap_sides
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.losses import what_was_lost
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.battle.storage.damage import DamagedError
from beachhead.battle.storage.side_file import open_side, put_side, save_side
from beachhead.battle.values import Battle, new_battle, with_side
from beachhead.checks.checker import check
from beachhead.checks.lists import own_finding, player_behind
from beachhead.planning.plan import plan
from beachhead.scenario.shipped import shipped
from beachhead.setup.players import owners_of, points_limit
from beachhead.setup.values import MAX_ALLIES, Attacker, Defender, VehicleCard
from tests.support import army, errors, unit

ATTACKER, DEFENDER = Role
# The two lists use the same ids and share a unit's name, as two real lists do.
ANNS = army(
    unit("u1", "3 trooper", name="Scouts", points=60),
    unit("u2", "bike", name="Outrider", points=40),
    name="Herons",
)
SAMS = army(
    unit("u1", "2 trooper", name="Scouts", points=30),
    unit("u2", "bike", name="Courier", points=25),
    name="Otters",
)
GUARD = army(unit("u1", "5 trooper", points=50), name="Watch")


def allied(first=ANNS, second=SAMS, scenario=None):
    battle = new_battle(scenario or shipped(), attacker=Attacker(first), defender=Defender(GUARD))
    return add_ally(rename_player(battle, ATTACKER, 0, "Ann"), ATTACKER, second, "Sam")


def subtotals(battle, role=ATTACKER):
    return [(each.label, each.army.name, each.points) for each in battle.players(role)]


def shared_craft(battle):
    side = battle.attacker
    return [craft for craft in side.craft if len(set(owners_of(side, craft.models))) > 1]


BOTH = [("Ann", "Herons", 100), ("Sam", "Otters", 55)]


def test_each_player_keeps_a_name_a_list_and_a_subtotal():
    battle = allied()
    assert subtotals(battle) == BOTH
    assert (battle.attacker.points, len(battle.attacker.army.model_by_id)) == (155, 7)
    assert battle.attacker.armies[0].units == ANNS.units
    assert (battle.played_by(ATTACKER), battle.played_by(DEFENDER)) == ("Ann and Sam", "")


def test_a_vehicle_card_counts_for_the_player_whose_craft_it_is():
    battle = plan(allied())
    side = battle.attacker
    sams = next(craft for craft in side.craft if owners_of(side, craft.models)[0] == 1)
    fleet = [replace(c, cards=(VehicleCard("Ram", 5),)) if c is sams else c for c in side.craft]
    assert [each.points for each in with_side(battle, ATTACKER, craft=fleet).players(ATTACKER)] == [100, 60]


def test_the_side_has_a_points_limit_only_if_every_list_has_one():
    first = replace(ANNS, points_limit=Decimal(100))
    assert points_limit(allied(first).attacker) is None
    assert points_limit(allied(first, replace(SAMS, points_limit=Decimal(50))).attacker) == 150


def test_allies_have_their_own_craft_unless_they_share():
    apart, together = plan(allied()), plan(share_craft(allied(), True))
    assert (len(apart.attacker.craft), len(together.attacker.craft)) == (4, 2)
    assert not check(apart)
    assert not check(together)
    assert [each.code for each in check(share_craft(together, False))] == ["craft-shared"] * 2


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("places", [5, 8])
def test_allies_need_as_many_craft_as_each_would_alone(seed, places):
    dice, landing_rules = random.Random(seed), shipped()
    boat, *others = landing_rules.craft
    holds = [replace(hold, places=places) if hold.places == 5 else hold for hold in boat.holds]
    rules = replace(landing_rules, craft=(replace(boat, holds=tuple(holds)), *others))
    kinds = ("1 trooper", "2 trooper", "3 trooper", "7 trooper", "character", "bike")
    lists = [army(*(unit(f"u{n}", dice.choice(kinds), points=10) for n in range(4))) for _ in range(2)]
    alone = sum(len(plan(new_battle(rules, attacker=Attacker(each))).attacker.craft) for each in lists)
    for waves in (1, 2):
        battle = plan(allied(*lists, rules), waves=waves)
        assert (len(battle.attacker.craft), len(battle.attacker.waves)) == (alone, waves)
        assert not shared_craft(battle)
        assert not errors(battle)


@pytest.mark.parametrize(("most", "faults"), [(2, set()), (1, {"too-many-craft"})])
def test_allies_stay_apart_when_craft_are_short(most, faults):
    fleet = tuple(replace(each, most=most) for each in shipped().craft)
    battle = plan(allied(scenario=replace(shipped(), craft=fleet)))
    assert (errors(battle), shared_craft(battle)) == (faults, [])
    assert not errors(plan(share_craft(battle, True)))


def test_a_unit_that_is_put_in_a_wave_passes_over_an_allys_craft():
    battle = allied()
    for each in battle.attacker.army.units:
        battle = landing.to_wave(battle, [each.id], "first")
    assert (len(battle.attacker.craft), shared_craft(battle)) == (4, [])


@pytest.mark.parametrize(("player", "listed"), [(0, ANNS), (1, SAMS)])
def test_a_newer_list_keeps_the_plan_and_leaves_the_other_player_alone(player, listed):
    before = plan(allied())
    newer = replace(listed, units=(*listed.units, unit("u3", "character", points=7)))
    after = replace_army(before, ATTACKER, newer, player)
    assert after.attacker.craft == before.attacker.craft
    assert after.attacker.armies[1 - player].units == before.attacker.armies[1 - player].units
    assert after.attacker.armies[player].points == listed.points + 7
    assert len(after.attacker.army.unit_by_id) == 5
    assert not what_was_lost(before, after, ATTACKER)


def test_each_list_has_its_own_findings():
    over = Finding("list-over-points", Severity.ERROR, "Too many points.")
    odd = Finding("list-odd", Severity.ERROR, "No couriers.", ("u2",))
    battle = plan(allied(replace(ANNS, list_findings=(over,)), replace(SAMS, list_findings=(over, odd))))
    found = check(battle)
    assert [(each.message, player_behind(battle.attacker, each)) for each in found] == [
        ("Attacker (Herons): Too many points.", 0),
        ("Attacker (Otters): Too many points.", 1),
        ("No couriers.", 1),
    ]
    assert battle.attacker.army.unit_by_id[found[2].subjects[0]].name == "Courier"
    assert own_finding(found[2]) in battle.attacker.armies[1].list_findings


@pytest.mark.parametrize("player", [0, 1])
def test_the_player_who_stays_keeps_their_name_list_and_craft(player):
    before = plan(allied())
    after = remove_player(before, ATTACKER, player)
    assert subtotals(after) == [BOTH[1 - player]]
    assert len(after.attacker.craft) == 2
    assert set(after.attacker.craft) < set(before.attacker.craft)
    with pytest.raises(RefusedError, match="only one player"):
        remove_player(after, ATTACKER, 0)


def test_a_side_has_a_most_players():
    battle = Battle()
    for _ in range(MAX_ALLIES):
        battle = add_ally(battle, DEFENDER, SAMS)
    assert len(battle.defender.army.unit_by_id) == 2 * MAX_ALLIES
    with pytest.raises(RefusedError, match="at most 8 players"):
        add_ally(battle, DEFENDER)


def test_players_stay_apart_when_sides_or_scenarios_change():
    battle = plan(allied())
    assert subtotals(swap_sides(battle), DEFENDER) == BOTH
    assert subtotals(swap_sides(battle)) == [("Watch", "Watch", 50)]
    assert subtotals(change_scenario(battle, shipped("pitched-battle"))) == BOTH


def test_allies_are_saved_and_sent_with_their_side(tmp_path):
    battle = share_craft(plan(allied()), True)
    assert battle_from_bytes(battle_text(battle).encode(), "b")[:2] == (battle, ())
    save_side(battle, ATTACKER, path := tmp_path / "side", secrets=False)
    assert put_side(Battle(), open_side(path)).attacker.armies == battle.attacker.armies
    assert "allies" not in battle_text(remove_player(battle, ATTACKER, 1))


def test_the_other_side_knows_an_allys_name_and_nothing_else():
    known = as_known_to(replace(plan(allied()), title="The Otters land"), DEFENDER)
    assert known.played_by(ATTACKER) == "Ann and Sam"
    assert not any(secret in battle_text(known) for secret in ("Otters", "Courier"))


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda ally: ally["units"].append("u99"), "No unit has the id"),
        (lambda ally: ally["units"].append(ally["units"][0]), "listed twice"),
        (lambda ally: ally["army"].update(units=[{"id": "x"}]), "units of its own"),
    ],
)
def test_a_damaged_ally_is_named_and_fixed(spoil, problem):
    tree = json.loads(battle_text(allied()))
    spoil(tree["attacker"]["allies"][0])
    with pytest.raises(DamagedError, match=f"Sam.*{problem}") as raised:
        battle_from_bytes(json.dumps(tree).encode(), "b")
    assert raised.value.battle == allied()
