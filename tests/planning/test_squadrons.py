from dataclasses import replace

from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.planning.squadrons import space_craft
from beachhead.setup.values import Attacker, CombatSquads, Craft
from tests.support import army, tactical


def test_combat_squads_whose_boats_alternate_each_keep_coherency():
    squad = tactical("t")
    men = tuple(model.id for model in squad.models)
    one, other = men[:5], men[5:]
    loads = (one[:3], other[:3], one[3:], other[3:])
    boats = tuple(Craft(f"B{number}", "boat", "first", load) for number, load in enumerate(loads))
    battle = Battle(
        attacker=Attacker(army(squad), combat_squads=(CombatSquads("t", (one, other)),), craft=boats)
    )
    spaced = replace(battle, attacker=space_craft(battle))
    assert None not in [boat.x for boat in spaced.attacker.craft]
    assert not {"craft-out-of-coherency", "combat-squads-apart"} & {each.code for each in check(spaced)}
