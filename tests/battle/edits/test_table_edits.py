import math
from dataclasses import replace

import pytest

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import positions, table
from beachhead.battle.edits.shots import add_shot
from beachhead.battle.edits.terrain import add_terrain, copy_terrain, reshape
from beachhead.battle.edits.things import SMALLEST_SIDE
from beachhead.battle.values import with_side
from beachhead.checks.checker import check
from beachhead.scenario.parts import TerrainType
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Edge, Shot
from beachhead.setup.version_1 import StrategyCard, Zone
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import placings
from tests.setup.landing import landing

CHAPEL, BUNKER = Thing(Sort.TERRAIN, "t1"), Thing(Sort.FORTIFICATION, "F1", None, Role.DEFENDER)
GUNNERS, GUARD = Thing(Sort.UNIT, "d1", None, Role.DEFENDER), Thing(Sort.UNIT, "d2", None, Role.DEFENDER)
BOAT = Thing(Sort.CRAFT, "B1")


def position(battle, thing):
    return placings(battle)[thing].position


def test_pieces_keep_to_their_band_when_the_table_changes():
    battle = table.set_table(landing(), replace(landing().table, shore=36, water=24))
    assert [(fort.x, fort.y) for fort in battle.defender.fortifications] == [(10, 31), (25, 31)]


@pytest.mark.parametrize("change", [{"sea_edge": Edge.EAST}, {"shore": 96}, {"water": 90}])
def test_a_new_edge_a_longer_shore_or_an_impossible_table_moves_nothing(change):
    assert table.set_table(landing(), replace(landing().table, **change)) == landing(**change)


def test_nothing_leaves_the_table():
    assert position(positions.move(landing(), CHAPEL, -5, 99), CHAPEL) == (0, 48)


@pytest.mark.parametrize(("y", "zone"), [(25, Zone.BEACH), (33, Zone.FORWARD), (40, Zone.OBJECTIVE)])
def test_defenders_and_garrisons_take_the_zone_where_they_are_put(y, zone):
    battle = positions.move(positions.move(landing(), GUARD, 5, y), BUNKER, 60, y)
    assert [line.zone for line in battle.defender.deployment[:2]] == [zone, zone]


def test_a_squadron_stops_together_at_the_end_of_the_shore():
    craft = positions.move_squadron(landing(), BOAT, 80, 0).attacker.craft
    assert [each.x for each in craft[:3]] == [68, 72, 24]


def test_only_the_first_wave_marches_out_and_only_with_the_card():
    assert positions.march_out(landing()) == landing()
    battle = with_side(landing(), Role.ATTACKER, cards=(StrategyCard.FORCED_MARCH,))
    assert [craft.y for craft in positions.march_out(battle).attacker.craft] == [6, 6, None, None, 6]


def test_new_terrain_gets_its_own_id_and_spot():
    battle = landing()
    for _ in range(3):
        battle = copy_terrain(add_terrain(battle, TerrainType.BUILDING), CHAPEL)
    added = battle.terrain[2::2]
    assert len({each.id for each in battle.terrain}) == 8
    assert len({(each.x, each.y) for each in added}) == 3
    assert {battle.layout.zones_at(each.x, each.y)[0].id for each in added} == {"objective"}


def test_a_new_shots_spot_gives_no_defender_away():
    battle = with_side(landing(), Role.ATTACKER, shots=())
    shots = add_shot(battle, Ammo.SMOKE).attacker.shots
    watched = positions.move(battle, GUARD, shots[0].x, shots[0].y)
    assert add_shot(watched, Ammo.SMOKE).attacker.shots == shots


def test_putting_everything_on_the_map_is_legal_and_leaves_the_hidden_side_alone():
    battle = with_side(positions.remove(landing(), BOAT), Role.ATTACKER, shots=(Shot(),) * 4)
    assert positions.put_all_on_map(battle, Role.DEFENDER).attacker == battle.attacker
    placed = positions.put_all_on_map(battle, None)
    assert all(each.position for each in placings(placed).values())
    assert check(placed) == ()


def test_removing_a_unit_or_craft_only_lifts_it():
    battle = positions.remove(positions.remove(positions.remove(landing(), GUNNERS), BOAT), CHAPEL)
    assert (position(battle, BOAT), CHAPEL in placings(battle)) == (None, False)
    assert placings(battle)[GUNNERS].place == "objective"


def test_turns_wrap_and_sizes_have_a_floor():
    chapel = reshape(positions.turn(landing(), CHAPEL, -15), CHAPEL, Box(10, 40, 0, 3)).terrain[0]
    assert (chapel.angle, chapel.x, chapel.width, chapel.depth) == (345, 10, SMALLEST_SIDE, 3)


@pytest.mark.parametrize(
    ("edit", "arguments", "why"),
    [
        (positions.move, (GUARD, 30, 10), "cannot stand in the water"),
        (positions.move, (CHAPEL, math.nan, 1), "two numbers"),
        (positions.move, (Thing(Sort.SHOT, "7"), 1, 1), "no longer"),
        (add_shot, (Ammo.NORMAL,), "only 4"),
        (positions.turn, (BOAT, 90), "no angle"),
        (table.set_footprint, ("boat", 0, 4), "between"),
    ],
)
def test_what_cannot_be_done_is_refused(edit, arguments, why):
    with pytest.raises(RefusedError, match=why):
        edit(landing(), *arguments)


def test_new_shots_are_shared_among_the_fortifications_that_may_be_shelled():
    battle = with_side(landing(), Role.ATTACKER, shots=())
    for _ in range(3):
        battle = add_shot(battle, Ammo.NORMAL)
    battle = add_shot(
        positions.move(battle, Thing(Sort.FORTIFICATION, "F2", None, Role.DEFENDER), 50, 40), Ammo.NORMAL
    )
    assert [(shot.x, shot.y) for shot in battle.attacker.shots] == [(20, 27), (50, 27), (20, 27), (20, 27)]
