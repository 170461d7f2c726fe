import pytest

from beachhead.battle.document import Battle
from beachhead.battle.mends import mend_for
from beachhead.scenario.check import check
from beachhead.scenario.setup import Attacker, Craft
from tests.scenario.cases import FAULTY
from tests.support import army, ids, unit

PLAYERS_CHOICE = {
    "table-impossible",
    "not-enough-craft",
    "no-points",
    "fortification-over-capacity",
    "infiltrators-not-on-land",
    "unit-outside-zone",
}


@pytest.mark.parametrize(("code", "battle"), [pytest.param(*case[1:], id=case[0]) for case in FAULTY])
def test_a_mend_removes_its_fault_and_makes_no_error(code, battle):
    mend = mend_for(battle, check(battle)[0])
    assert (mend is None) == (code in PLAYERS_CHOICE)
    if mend:
        assert [
            finding.message
            for finding in check(mend.edit(battle))
            if finding.is_error or finding.code == code
        ] == []


@pytest.mark.parametrize(
    ("own", "stays"),
    [
        ({}, False),
        ({"name": "Puffin"}, True),
        ({"armour": 14}, True),
        ({"speed": 6}, True),
        ({"pinned": True}, True),
    ],
)
def test_a_mend_that_empties_a_craft_keeps_it_if_the_player_made_it_their_own(own, stays):
    tank = unit("u1", "tank")
    battle = Battle(attacker=Attacker(army(tank), craft=(Craft("B1", models=ids(tank), **own),)))
    mended = mend_for(battle, check(battle)[0]).edit(battle)
    assert [craft.type for craft in mended.attacker.craft if craft.models] == ["transport"]
    assert ("B1" in mended.attacker.craft_by_id) is stays
