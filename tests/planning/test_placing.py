from math import dist

import pytest

from beachhead.battle.values import new_battle
from beachhead.planning.plan import plan
from beachhead.setup.values import Defender
from tests.scenario.written import scenario
from tests.support import army, unit

ZONE = "[[zone]]\nid = 'town'\nside = 'defender'\nrect = [0, 36, 72, 48]\n"


def spots(parts, count):
    troops = army(*(unit(f"squad{n}", "5 trooper", points=50) for n in range(count)))
    battle = plan(new_battle(scenario(ZONE + parts), defender=Defender(troops)))
    return [(line.x, line.y) for line in battle.defender.deployment]


def building(width):
    return f"[[terrain]]\nid = 'T1'\ntype = 'building'\nx = 36\ny = 42\nwidth = {width}\ndepth = 12\n"


@pytest.mark.parametrize("count", [1, 3, 8])
def test_units_stand_clear_of_roofs_and_markers(count):
    assert all(abs(x - 36) > 10 for x, _ in spots(building(20), count))
    assert all(dist(spot, (36, 42)) >= 3 for spot in spots("[[marker]]\nid = 'well'\nat = [36, 42]", count))


def test_a_zone_that_is_all_building_still_takes_its_units():
    assert len({spot for spot in spots(building(72), 3) if None not in spot}) == 3
