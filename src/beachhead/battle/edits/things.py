"""What the edits of the map share: finding a thing, changing it, and keeping it on the table."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_INCHES
from beachhead.setup.geometry import Point
from beachhead.setup.values import Table, Terrain
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import Placing, placings, terrain_of

SMALLEST_SIDE = 0.25
_GONE = "That is no longer on the table."


def placing_in(battle: Battle, thing: Thing) -> Placing:
    if placing := placings(battle).get(thing):
        return placing
    raise RefusedError(_GONE)


def terrain_in(battle: Battle, thing: Thing) -> Terrain:
    if terrain := terrain_of(battle, thing):
        return terrain
    raise RefusedError(_GONE)


def with_changed(battle: Battle, thing: Thing, **changes: Any) -> Battle:
    placing_in(battle, thing)

    def changed(things: Iterable[Any], is_it: Callable[[Any], bool]) -> tuple[Any, ...]:
        return tuple(altered(each) if is_it(each) else each for each in things)

    def altered(piece: Any) -> Any:
        if missing := next((name for name in changes if not hasattr(piece, name)), None):
            raise RefusedError(f"This sort of piece has no {missing} to change.")
        return replace(piece, **changes)

    def has_id(each: Any) -> bool:
        return bool(each.id == thing.id)

    attacker, role = battle.attacker, thing.side or Role.DEFENDER
    match thing.sort:
        case Sort.TERRAIN:
            return replace(battle, terrain=changed(battle.terrain, has_id))
        case Sort.FORTIFICATION:
            return with_side(battle, role, fortifications=changed(battle.side(role).fortifications, has_id))
        case Sort.CRAFT:
            return with_side(battle, Role.ATTACKER, craft=changed(attacker.craft, has_id))
        case Sort.SHOT:
            shots = list(attacker.shots)
            shots[int(thing.id)] = altered(shots[int(thing.id)])
            return with_side(battle, Role.ATTACKER, shots=tuple(shots))
    raise RefusedError(f"This sort of piece has no {next(iter(changes))} to change.")


def on_table(table: Table, x: float, y: float) -> Point:
    if math.isnan(x) or math.isnan(y):
        raise RefusedError("A position is two numbers of inches.")
    return max(0.0, min(round(x, 2), table.shore)), max(0.0, min(round(y, 2), table.depth))


def checked_length(length: float, least: float = 0) -> float:
    if not least <= length <= MAX_INCHES:
        raise RefusedError(f"A length here is between {least:,} and {MAX_INCHES:,} inches.")
    return length
