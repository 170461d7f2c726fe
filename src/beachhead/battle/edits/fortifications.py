"""Either side's fortifications. Garrisons come and go in `places`, which also removes one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import number
from beachhead.battle.edits.lookup import fortification_in
from beachhead.battle.edits.things import on_table
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_MODELS
from beachhead.setup.deployment import zone_of
from beachhead.setup.geometry import Point, is_possible
from beachhead.setup.identifiers import new_ids
from beachhead.setup.values import Fortification


def add(
    battle: Battle, role: Role, name: str = "", capacity: int | None = None, at: Point | None = None
) -> Battle:
    """Adds one at the end of the list. Without `at` it gets a free spot, in a fortified zone if any."""
    battle = with_unplaced(battle, role)
    made = battle.side(role).fortifications[-1].id
    battle = _change(battle, role, made, name=name.strip(), capacity=_checked(capacity))
    return move(battle, role, made, *at) if at else place_all(battle, role)


def with_unplaced(battle: Battle, role: Role) -> Battle:
    side = battle.side(role)
    return with_side(
        battle, role, fortifications=(*side.fortifications, Fortification(next(new_ids(side, "F"))))
    )


def without(battle: Battle, role: Role, fort_id: str) -> Battle:
    """For one that has no garrison."""
    kept = tuple(fort for fort in battle.side(role).fortifications if fort.id != fort_id)
    return with_side(battle, role, fortifications=kept)


def place_all(battle: Battle, role: Role) -> Battle:
    """Those that are not on the map get free spots."""
    from beachhead.planning.placing import space_fortifications

    return with_side(battle, role, fortifications=space_fortifications(battle, role).fortifications)


def move(battle: Battle, role: Role, fort_id: str, x: float, y: float) -> Battle:
    """Its garrison goes with it, into whichever zone that is."""
    x, y = on_table(battle.table, x, y)
    battle = _change(battle, role, fort_id, x=x, y=y)
    return rezoned(battle, role, [fortification_in(battle, role, fort_id)])


def rename(battle: Battle, role: Role, fort_id: str, name: str) -> Battle:
    return _change(battle, role, fort_id, name=name.strip())


def set_capacity(battle: Battle, role: Role, fort_id: str, capacity: int | None) -> Battle:
    return _change(battle, role, fort_id, capacity=_checked(capacity))


def rezoned(battle: Battle, role: Role, forts: Iterable[Fortification]) -> Battle:
    """Gives the garrisons of these fortifications the zones in which the fortifications stand."""
    if not is_possible(battle):
        return battle
    zones = {fort.id: zone_of(battle, role, fort) for fort in forts if fort.y is not None}
    before = battle.side(role).deployment
    lines = tuple(replace(line, zone=zones.get(line.fortification or "") or line.zone) for line in before)
    return battle if lines == before else with_side(battle, role, deployment=lines)


def _change(battle: Battle, role: Role, fort_id: str, **changes: Any) -> Battle:
    changed = replace(fortification_in(battle, role, fort_id), **changes)
    forts = tuple(changed if fort.id == fort_id else fort for fort in battle.side(role).fortifications)
    return with_side(battle, role, fortifications=forts)


def _checked(capacity: int | None) -> int | None:
    if capacity is not None and not 0 <= capacity <= MAX_MODELS:
        raise RefusedError(f"A fortification's capacity is between 0 and {number(MAX_MODELS)} models.")
    return capacity
