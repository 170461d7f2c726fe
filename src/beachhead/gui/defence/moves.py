"""Which edit a drop on the defence stands for, and how to tell its outcome."""

from functools import partial

from beachhead.army import Role
from beachhead.army.wording import listed, percent
from beachhead.battle.edits import lines, places
from beachhead.battle.values import Battle
from beachhead.gui.board.cards import Target
from beachhead.gui.board.marks import name_of
from beachhead.gui.board.mover import Ids, Move
from beachhead.gui.defence.sections import WAITING
from beachhead.gui.widgets.beach_gauge import figures
from beachhead.setup.deployment import placements
from beachhead.setup.landing_only import ZONE_PHRASES, shares
from beachhead.setup.version_1 import Zone


def move_for(battle: Battle, held: Ids, target: Target) -> Move | None:
    defender = battle.defender
    if not held or any(each not in defender.army.model_by_id for each in held):
        return None
    who, fort = name_of(defender, held), defender.fortification_by_id.get(target.card)
    if fort:
        name, target = f"Move {who} to {defender.label[fort.id]}", target._replace(ids=())
        edit = partial(places.to_fortification, role=Role.DEFENDER, ids=held, fort_id=fort.id)
    elif target.section == WAITING:
        name, target = f"Take {who} off the table", Target(WAITING)
        edit = partial(lines.withdraw, role=Role.DEFENDER, ids=held)
    else:
        zone = Zone(target.section)
        name, target = f"Deploy {who} {ZONE_PHRASES[zone]}", Target(zone)
        edit = partial(places.to_place, role=Role.DEFENDER, ids=held, place=zone)
    if target.section == Zone.BEACH:
        return Move(name, edit, target, _beach_holds, partial(_beach_overflows, battle))
    return Move(name, edit, target, lambda _: f"{name}.")


def has_room(battle: Battle, held: Ids, target: Target) -> bool | None:
    """Marks only a lack of room. The gauge shows whether the beach can take more."""
    defender = battle.defender
    fort = defender.fortification_by_id.get(target.card)
    if not fort or fort.capacity is None:
        return None
    inside = {
        m.id for each in placements(defender) if each.deployment.fortification == fort.id for m in each.models
    }
    return False if len(inside.union(held)) > max(fort.capacity, len(inside)) else None


def _beach_holds(after: Battle) -> str:
    limits = (f"{figures(share)} ({percent(share.fraction)})" for share in shares(after) if share.counts)
    return f"Fits. The beach then holds {listed(limits)}."


def _beach_overflows(before: Battle, after: Battle) -> str | None:
    """Why the beach is over its limit, unless the move only shifts units that were already on it."""
    over = [
        now
        for was, now in zip(shares(before), shares(after), strict=True)
        if now.counts and now.is_over and now != was
    ]
    limits = (f"{figures(share)} ({percent(share.fraction)})" for share in over)
    return f"The beach would hold {listed(limits)}, and 15% is the most." if over else None
