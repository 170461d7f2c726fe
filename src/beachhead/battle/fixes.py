"""Carries out the fix that a finding offers."""

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from beachhead.army import Finding, Model, Role
from beachhead.battle.edits import craft, defence, landing, squads
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.values import Battle, Edit, with_side
from beachhead.checks import fixes
from beachhead.checks.rule import fault_of
from beachhead.planning.placing import aim_shots
from beachhead.setup.version_1 import Wave, Zone
from beachhead.setup.ways_in import WaysIn


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit


def fix_for(finding: Finding) -> Fix | None:
    """None where the player has a real choice to make. The edit is for the battle that was checked."""
    fix = fault_of(finding).fix
    return Fix(fix.label, closing_up(partial(_carry_out, fix))) if fix else None


def _carry_out(fix: fixes.AnyFix, battle: Battle) -> Battle:  # noqa: C901 (one flat case for each fix)
    match fix:
        case fixes.Split():
            battle = squads.split(battle, fix.role, fix.unit.id)
        case fixes.Rejoin():
            battle = squads.rejoin(battle, fix.role, fix.unit.id)
        case fixes.Seat():
            battle = _seat_again(battle, fix.models, fix.wave or _wave_for(battle, fix.models))
        case fixes.MoveToCraft():
            battle = landing.to_craft(battle, [model.id for model in fix.models], fix.craft.id)
        case fixes.LeaveReserve():
            for unit in fix.units:
                wave = _wave_for(battle, unit.models)
                battle = _seat_again(battle, unit.models, Wave.SECOND if wave == Wave.RESERVE else wave)
        case fixes.RemoveCraft():
            battle = craft.remove(battle, [fix.craft.id])
        case fixes.PlaceCraft():
            battle = craft.place_again(battle, [each.id for each in fix.craft])
        case fixes.MoveBack():
            battle = craft.move_back(battle, fix.craft.id)
        case fixes.Discard():
            kept = tuple(card for card in battle.attacker.cards if card not in fix.cards)
            battle = with_side(battle, Role.ATTACKER, cards=kept)
        case fixes.AimShots():
            battle = replace(battle, attacker=aim_shots(battle))
        case fixes.Deploy():
            for unit in fix.units:
                battle = defence.deploy(battle, unit.id, fix.zone, fix.fortification)
        case fixes.Fortify():
            battle = defence.to_zone(defence.withdraw(battle, [fix.unit.id]), [fix.unit.id], Zone.BEACH)
        case _:
            assert_never(fix)
    return battle


def _wave_for(battle: Battle, models: tuple[Model, ...]) -> str:
    """The wave of the rest of the models' unit, or else their own, or else the first."""
    unit = battle.attacker.army.unit_of[models[0].id]
    waves = map(WaysIn(battle.attacker).wave_of, sorted(unit.models, key=lambda model: model in models))
    return next((wave for wave in waves if wave and wave != Wave.INFILTRATE), Wave.FIRST)


def _seat_again(battle: Battle, models: tuple[Model, ...], wave: str) -> Battle:
    ids = list(dict.fromkeys(model.id for model in models))
    vacated = [each.id for each in battle.attacker.craft if not set(ids).isdisjoint(each.models)]
    return craft.remove_spare(landing.to_wave(landing.ashore(battle, ids), ids, wave), vacated)
