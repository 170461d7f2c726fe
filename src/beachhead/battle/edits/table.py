"""The size of the table, its bands, and the footprints of what stands on it."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from beachhead.battle.edits import defence
from beachhead.battle.edits.things import SMALLEST_SIDE, checked_length
from beachhead.battle.values import Battle
from beachhead.files.limits import MAX_INCHES
from beachhead.setup.geometry import band, ground_at, is_possible
from beachhead.setup.values import Arrival, Deployment, Footprint, Fortification, Shot, Table, Terrain
from beachhead.table_map.things import placings

Placed = TypeVar("Placed", Terrain, Fortification, Deployment, Arrival, Shot)


def set_table(battle: Battle, table: Table) -> Battle:
    """Resizes the table, and moves each thing so that it stays in its band and on the table."""
    for length in (table.shore, table.depth, table.water, table.beach, table.objective):
        checked_length(length, -MAX_INCHES)
    before, battle = battle.table, replace(battle, table=table)
    if replace(before, sea_edge=table.sea_edge) == table:
        return battle
    if is_possible(before) and is_possible(table):
        farthest = max((each.position[0] for each in placings(battle).values() if each.position), default=0)
        squeeze = min(1, table.shore / before.shore) if farthest > table.shore else 1
        battle = _carried(battle, squeeze, lambda y: _in_same_band(y, before, table))
    return defence.rezoned(battle, battle.defender.fortifications)


def _in_same_band(y: float, before: Table, after: Table) -> float:
    if (ground := ground_at(before, 0, y)) is None:
        return y
    (low, high), (new_low, new_high) = band(before, ground), band(after, ground)
    if (low, high) == (new_low, new_high):
        return y
    moved = round(new_low + (new_high - new_low) * ((y - low) / (high - low) if high > low else 0), 2)
    return min(max(moved, new_low), new_high)


def _carried(battle: Battle, squeeze: float, inland: Callable[[float], float]) -> Battle:
    def along(x: float | None) -> Any:
        return x if x is None or squeeze == 1 else math.floor(x * squeeze * 100) / 100

    def carried(things: Iterable[Placed]) -> tuple[Placed, ...]:
        return tuple(replace(each, x=along(each.x), y=each.y and inland(each.y)) for each in things)

    attacker, defender = battle.attacker, battle.defender
    craft = tuple(replace(each, x=along(each.x)) for each in attacker.craft)
    return replace(
        battle,
        terrain=carried(battle.terrain),
        attacker=replace(
            attacker, craft=craft, arrivals=carried(attacker.arrivals), shots=carried(attacker.shots)
        ),
        defender=replace(
            defender, fortifications=carried(defender.fortifications), deployment=carried(defender.deployment)
        ),
    )


def set_footprint(battle: Battle, kind: str, width: float, depth: float) -> Battle:
    """`kind` is "boat", "transport" or "fortification"."""
    size = Footprint(checked_length(width, SMALLEST_SIDE), checked_length(depth, SMALLEST_SIDE))
    return replace(battle, footprints=replace(battle.footprints, **{kind: size}))
