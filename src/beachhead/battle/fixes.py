"""Carries out the fix that a finding offers."""

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from beachhead.army import Finding, Model, Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import craft, landing, places, squads
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.edits.lines import withdraw
from beachhead.battle.values import Battle, Edit, with_side
from beachhead.checks import fixes
from beachhead.checks.rule import fault_of
from beachhead.planning.placing import aim_shots
from beachhead.scenario.parts import Wave
from beachhead.setup.gauges import gauges
from beachhead.setup.geometry import nearest_in, point_of
from beachhead.setup.open_places import best_place, open_places
from beachhead.setup.values import Deployment
from beachhead.setup.ways_in import WaysIn


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit


def fix_for(finding: Finding) -> Fix | None:
    """None where the player has a real choice to make. The edit is for the battle that was checked."""
    fix = fault_of(finding).fix
    return Fix(fix.label, closing_up(partial(_carry_out, fix))) if fix else None


def _carry_out(fix: fixes.AnyFix, battle: Battle) -> Battle:
    match fix:
        case fixes.Split():
            battle = squads.split(battle, fix.role, fix.unit.id)
        case fixes.Rejoin():
            battle = squads.rejoin(battle, fix.role, fix.unit.id)
        case fixes.Seat():
            battle = _seat_again(battle, fix.models, fix.wave or _place_for(battle, fix.models))
        case fixes.MoveToCraft():
            battle = landing.to_craft(battle, [model.id for model in fix.models], fix.craft.id)
        case fixes.RemoveCraft():
            battle = craft.remove(battle, [fix.craft.id])
        case fixes.PlaceCraft():
            battle = craft.place_again(battle, [each.id for each in fix.craft])
        case fixes.MoveBack():
            battle = craft.move_back(battle, fix.craft.id)
        case fixes.Discard():
            kept = tuple(card for card in battle.side(fix.role).cards if card not in fix.cards)
            battle = with_side(battle, fix.role, cards=kept)
        case fixes.AimShots():
            battle = replace(battle, attacker=aim_shots(battle))
        case fixes.Put():
            battle = _put(battle, fix)
        case fixes.Gather():
            battle = _gather(battle, fix)
        case fixes.Fortify():
            battle = places.to_place(
                withdraw(battle, fix.role, [fix.unit.id]), fix.role, [fix.unit.id], fix.zone
            )
        case fixes.MoveInto():
            line = fix.line
            spot = nearest_in(battle.layout.areas[line.place], line.x or 0, line.y or 0)
            battle = places.put(battle, fix.role, line.unit, line.place, half=line.half, at=spot)
        case _:
            assert_never(fix)
    return battle


def _put(battle: Battle, fix: fixes.Put) -> Battle:
    for unit in fix.units:
        if fix.role is Role.ATTACKER:
            battle = _seat_again(battle, unit.models, fix.place)
        else:
            battle = places.to_place(battle, fix.role, [unit.id], fix.place)
    return battle


def _gather(battle: Battle, fix: fixes.Gather) -> Battle:
    line = fix.line
    fort = line.fortification if isinstance(line, Deployment) else None
    return places.put(battle, fix.role, line.unit, line.place, fort, at=point_of(line.x, line.y))


def _place_for(battle: Battle, models: tuple[Model, ...]) -> str:
    """Where the rest of the models' unit is, or else where they are, or else the unit's best place."""
    role, unit = Role.ATTACKER, battle.attacker.army.unit_of[models[0].id]
    usable = [p.id for p in open_places(battle, role, unit) if not (isinstance(p, Wave) and p.on_table)]
    known = map(WaysIn(battle).place_of, sorted(unit.models, key=lambda model: model in models))
    if place := next((place for place in known if place in usable), None):
        return place
    if best := best_place(battle, role, unit, gauges(battle, role)):
        return best.id
    raise RefusedError(f"No zone or wave takes {battle.attacker.army.label[unit.id]}.")


def _seat_again(battle: Battle, models: tuple[Model, ...], place: str) -> Battle:
    role, ids = Role.ATTACKER, list(dict.fromkeys(model.id for model in models))
    vacated = [each.id for each in battle.attacker.craft if not set(ids).isdisjoint(each.models)]
    return craft.remove_spare(places.to_place(withdraw(battle, role, ids), role, ids, place), vacated)
