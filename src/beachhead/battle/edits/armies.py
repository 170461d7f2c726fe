"""Putting army edits into a battle, and swapping its armies."""

from dataclasses import replace
from itertools import count

from beachhead.army import Army, Role
from beachhead.army.editing import ArmyEdit, Placed
from beachhead.army.errors import RefusedError
from beachhead.army.serials import avoiding_ids
from beachhead.battle.edits.army_plan import with_army
from beachhead.battle.values import Battle, with_side
from beachhead.importing.versions import next_version
from beachhead.setup.players import with_own_army
from beachhead.setup.values import Attacker, Defender, Fortification, Side


def edit_army(battle: Battle, role: Role, edit: ArmyEdit) -> Battle:
    """Edit the units of a whole side, allies included, and repair its plan."""
    before = battle.side(role).army
    after = edit(before)
    if after == before:
        return battle
    return with_army(battle, role, avoiding_ids(after, battle.labels(role)))


def edit_list(battle: Battle, role: Role, player: int, edit: ArmyEdit) -> Battle:
    """Edit one player's own list, and repair the side's plan. The edit never sees an ally's units."""
    must_have_player(battle, role, player)
    side = battle.side(role)
    after = edit(side.armies[player])
    if after == side.armies[player]:
        return battle
    army, allies = with_own_army(side, player, after, battle.labels(role))
    return with_army(with_side(battle, role, allies=allies), role, army)


def must_have_player(battle: Battle, role: Role, player: int) -> None:
    if not 0 <= player <= len(battle.side(role).allies):
        raise RefusedError("That player is no longer in the battle.")


def placed_in(battle: Battle, role: Role) -> Placed:
    seated: set[str] = set()
    if role is Role.ATTACKER:
        seated.update(*(craft.models for craft in battle.attacker.craft))
        seated.update(*((ride.vehicle, *ride.models) for ride in battle.attacker.riding))
    halves = (half for split in battle.side(role).combat_squads for half in split.halves)
    return Placed(frozenset(seated), frozenset(man for half in halves for man in half))


def replace_army(battle: Battle, role: Role, army: Army, player: int = 0) -> Battle:
    """Give a player their first list, a newer version of their list, or another army altogether."""
    return edit_list(battle, role, player, lambda old: next_version(old, army, placed_in(battle, role)))


def swap_sides(battle: Battle) -> Battle:
    """Set up the return match. Players, combat squads and fortifications stay, and the plans are cleared."""
    attacker, defender = battle.attacker, battle.defender
    return replace(
        battle,
        attacker=Attacker(
            defender.army,
            combat_squads=defender.combat_squads,
            fortifications=_fortifications_for(defender.army, attacker),
            owned=attacker.owned,
            allies=defender.allies,
        ),
        defender=Defender(
            attacker.army,
            combat_squads=attacker.combat_squads,
            fortifications=_fortifications_for(attacker.army, defender),
            allies=attacker.allies,
        ),
        cover=replace(battle.cover, attacker=battle.cover.defender, defender=battle.cover.attacker),
        incoming_fire=(),
        game=None,
    )


def _fortifications_for(army: Army, side: Side) -> tuple[Fortification, ...]:
    """The side's fortifications, with ids that the army does not use."""
    taken = {*army.unit_by_id, *army.model_by_id}
    spare = (name for n in count(1) if (name := f"F{n}") not in taken and name not in side.label)
    return tuple(replace(fort, id=next(spare)) if fort.id in taken else fort for fort in side.fortifications)
