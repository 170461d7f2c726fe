import pytest

from beachhead.battle.fixes import fix_for
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.setup.values import Attacker, Craft
from tests.checks.cases import FAULTY
from tests.support import army, ids, unit

PLAYERS_CHOICE = {
    "table-impossible",
    "not-enough-craft",
    "no-points",
    "fortification-over-capacity",
    "infiltrators-not-on-land",
    "unit-outside-zone-1",
    "too-close",
    "too-many-craft",
    "wrong-mission",
}


@pytest.mark.parametrize(("name", "code", "battle"), [pytest.param(*case, id=case[0]) for case in FAULTY])
def test_a_fix_removes_its_fault_and_makes_no_error(name, code, battle):
    fix = fix_for(check(battle)[0])
    assert (fix is None) == (code in PLAYERS_CHOICE or name in PLAYERS_CHOICE or " list" in name)
    if fix:
        assert [
            finding.message for finding in check(fix.edit(battle)) if finding.is_error or finding.code == code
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
def test_a_fix_that_empties_a_craft_keeps_it_if_the_player_made_it_their_own(own, stays):
    tank = unit("u1", "tank")
    battle = Battle(attacker=Attacker(army(tank), craft=(Craft("B1", models=ids(tank), **own),)))
    fixed = fix_for(check(battle)[0]).edit(battle)
    assert [craft.type for craft in fixed.attacker.craft if craft.models] == ["transport"]
    assert ("B1" in fixed.attacker.craft_by_id) is stays
