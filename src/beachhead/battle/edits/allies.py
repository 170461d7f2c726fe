"""Adding, naming and removing a side's players. `armies.edit_list` edits what they bring."""

from dataclasses import replace
from typing import Any

from beachhead.army import Army, Role
from beachhead.army.errors import RefusedError
from beachhead.army.unit_edits import clear_army
from beachhead.army.wording import one_line
from beachhead.battle.edits.armies import edit_list, must_have_player, replace_army
from beachhead.battle.values import Battle, with_side
from beachhead.setup.players import joined
from beachhead.setup.values import MAX_ALLIES, Ally


def add_ally(battle: Battle, role: Role, army: Army | None = None, name: str = "") -> Battle:
    """The new player is the side's last. Nobody's place in the plan changes."""
    allies = battle.side(role).allies
    if len(allies) >= MAX_ALLIES:
        raise RefusedError(f"A side may have at most {MAX_ALLIES + 1} players.")
    battle = with_side(battle, role, allies=(*allies, Ally(one_line(name))))
    return replace_army(battle, role, army, len(allies) + 1) if army else battle


def rename_player(battle: Battle, role: Role, player: int, name: str) -> Battle:
    must_have_player(battle, role, player)
    if player == 0:
        names: dict[str, Any] = {role.value: one_line(name)}
        return replace(battle, cover=replace(battle.cover, **names))
    allies = list(battle.side(role).allies)
    allies[player - 1] = replace(allies[player - 1], name=one_line(name))
    return with_side(battle, role, allies=tuple(allies))


def remove_player(battle: Battle, role: Role, player: int) -> Battle:
    """Their units leave the plan. If the first player goes, the first ally takes their place."""
    if not battle.side(role).allies:
        raise RefusedError(f"The {role} has only one player.")
    battle = edit_list(battle, role, player, clear_army)
    staying = [each for each in battle.players(role) if each.number != player]
    army, allies = joined([each.army for each in staying], [each.name for each in staying[1:]])
    battle = with_side(battle, role, army=army, allies=allies)
    if role is Role.ATTACKER and not allies:
        battle = share_craft(battle, False)
    return rename_player(battle, role, 0, staying[0].name) if player == 0 else battle


def share_craft(battle: Battle, shared: bool) -> Battle:
    return with_side(battle, Role.ATTACKER, share_craft=shared)
