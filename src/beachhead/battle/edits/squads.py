"""Splitting squads into combat squads, on either side."""

from collections import Counter
from dataclasses import replace

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits.landing import reseat
from beachhead.battle.edits.lines import unseated, with_lines
from beachhead.battle.edits.lookup import unit_in
from beachhead.battle.values import Battle, with_side
from beachhead.setup.combat_squads import HALF, automatic_split, why_not_split
from beachhead.setup.values import CombatSquads


def split(battle: Battle, role: Role, unit_id: str) -> Battle:
    """The automatic split, in place of any that the unit had. If it fills two craft, each half gets one."""
    side = battle.side(role)
    unit = unit_in(battle, role, unit_id)
    halves = automatic_split(unit)
    if halves is None:
        raise RefusedError(f"{side.army.label[unit_id]} may not split. {why_not_split(unit)}")
    battle = _declare(battle, role, halves)
    return _a_craft_for_each_half(battle, halves) if role is Role.ATTACKER else battle


def split_all(battle: Battle, role: Role) -> Battle:
    """Every squad that may split and has not."""
    for unit in battle.side(role).army.units:
        if unit.id not in battle.side(role).split_of and why_not_split(unit) is None:
            battle = split(battle, role, unit.id)
    return battle


def rejoin(battle: Battle, role: Role, unit_id: str) -> Battle:
    """A unit that was placed by halves gathers where the first of them stood."""
    kept = tuple(each for each in battle.side(role).combat_squads if each.unit != unit_id)
    battle = with_side(battle, role, combat_squads=kept)
    side = battle.side(role)
    own = sorted((line for line in side.lines if line.unit == unit_id), key=lambda line: line.half or 0)
    if not any(line.half for line in own):
        return battle
    battle = unseated(battle, role, [model.id for model in unit_in(battle, role, unit_id).models])
    return with_lines(battle, role, unit_id, [replace(own[0], half=None)])


def rejoin_all(battle: Battle, role: Role) -> Battle:
    for unit_id in battle.side(role).split_of:
        battle = rejoin(battle, role, unit_id)
    return battle


def swap_men(battle: Battle, role: Role, one: str, other: str) -> Battle:
    """Two men change halves, and with that their seats."""
    side = battle.side(role)
    unit = side.army.unit_of.get(one)
    declared = side.split_of.get(unit.id) if unit else None
    halves = declared.halves if declared else ()
    homes = [[index for index, half in enumerate(halves) if man in half] for man in (one, other)]
    if not declared or not all(homes) or homes[0] == homes[1]:
        raise RefusedError("A man can change places only with one from the other half of his own squad.")
    exchange = {one: other, other: one}
    swapped = tuple(tuple(exchange.get(man, man) for man in half) for half in halves)
    battle = _declare(battle, role, replace(declared, halves=swapped))
    return reseat(battle, exchange) if role is Role.ATTACKER else battle


def _declare(battle: Battle, role: Role, halves: CombatSquads) -> Battle:
    splits = {**battle.side(role).split_of, halves.unit: halves}
    return with_side(battle, role, combat_squads=tuple(splits.values()))


def _a_craft_for_each_half(battle: Battle, halves: CombatSquads) -> Battle:
    men = [man for half in halves.halves for man in half]
    seats = [(craft, man) for craft in battle.attacker.craft for man in craft.models if man in men]
    is_five_and_five = list(Counter(craft.id for craft, _ in seats).values()) == [HALF, HALF]
    sitters = [man for _, man in seats]
    if not is_five_and_five or set(sitters) != set(men) or any(craft.pinned for craft, _ in seats):
        return battle
    if set(sitters[:HALF]) in map(set, halves.halves):
        return battle
    return reseat(battle, dict(zip(sitters, men, strict=True)))
