"""Putting army edits into a battle, and swapping its armies."""

from dataclasses import replace
from itertools import count

from beachhead.army import Army, Role
from beachhead.army.editing import ArmyEdit, Placed
from beachhead.army.serials import avoiding_ids
from beachhead.battle.edits.army_plan import with_army
from beachhead.battle.values import Battle
from beachhead.importing.versions import next_version
from beachhead.setup.values import Attacker, Defender, Fortification, Side


def edit_army(battle: Battle, role: Role, edit: ArmyEdit) -> Battle:
    """Edit one side's army, and repair its plan. Every army edit reaches a battle this way."""
    before = battle.side(role).army
    after = edit(before)
    if after == before:
        return battle
    return with_army(battle, role, avoiding_ids(after, battle.labels(role)))


def placed_in(battle: Battle, role: Role) -> Placed:
    seated: set[str] = set()
    if role is Role.ATTACKER:
        seated.update(*(craft.models for craft in battle.attacker.craft))
        seated.update(*((ride.vehicle, *ride.models) for ride in battle.attacker.riding))
    halves = (half for split in battle.side(role).combat_squads for half in split.halves)
    return Placed(frozenset(seated), frozenset(man for half in halves for man in half))


def replace_army(battle: Battle, role: Role, army: Army) -> Battle:
    """Give a side its first list, a newer version of its list, or another army altogether."""
    return edit_army(battle, role, lambda old: next_version(old, army, placed_in(battle, role)))


def swap_sides(battle: Battle) -> Battle:
    """Set up the return match. Combat squads and fortifications stay, and the plans are cleared."""
    attacker, defender = battle.attacker, battle.defender
    return replace(
        battle,
        attacker=Attacker(
            defender.army,
            combat_squads=defender.combat_squads,
            fortifications=_fortifications_for(defender.army, attacker),
            owned=attacker.owned,
        ),
        defender=Defender(
            attacker.army,
            combat_squads=attacker.combat_squads,
            fortifications=_fortifications_for(attacker.army, defender),
        ),
        incoming_fire=(),
        game=None,
    )


def _fortifications_for(army: Army, side: Side) -> tuple[Fortification, ...]:
    """The side's fortifications, with ids that the army does not use."""
    taken = {*army.unit_by_id, *army.model_by_id}
    spare = (name for n in count(1) if (name := f"F{n}") not in taken and name not in side.label)
    return tuple(replace(fort, id=next(spare)) if fort.id in taken else fort for fort in side.fortifications)
