"""The size of the table, its bands, and the footprints of what stands on it."""

import math
from dataclasses import dataclass, replace
from typing import TypeVar

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits.fortifications import rezoned
from beachhead.battle.edits.things import SMALLEST_SIDE, checked_length
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.geometry import Layout, bands_named
from beachhead.scenario.parts import TableEdge
from beachhead.scenario.values import Scenario
from beachhead.setup.course import edge_of
from beachhead.setup.geometry import is_possible
from beachhead.setup.new_setup import table_of, terrain_of
from beachhead.setup.values import Arrival, Craft, Deployment, Footprint, Fortification, Shot, Table, Terrain

Placed = TypeVar("Placed", Terrain, Fortification, Deployment, Arrival, Shot, Craft)


def resized(scenario: Scenario, width: float, depth: float) -> Table:
    """The scenario's table at another size. On a shallower one, its bands shrink in proportion."""
    own = table_of(scenario)
    scale = min(1, depth / own.depth)
    bands = {band: math.floor(getattr(own, band) * scale) for band in bands_named(scenario) if scale < 1}
    return replace(own, shore=width, depth=depth, **bands)


def set_table(battle: Battle, table: Table) -> Battle:
    """Resizes the table, and moves each thing so that it stays in its zone and on the table."""
    for length in (table.shore, table.depth, table.water, table.beach, table.objective):
        checked_length(length, -MAX_INCHES)
    after = replace(battle, table=table)
    if table.frame == battle.table.frame:
        return after
    if is_possible(battle) and is_possible(after):
        after = _carried(battle, after)
    for role in Role:
        after = rezoned(after, role, after.side(role).fortifications)
    return after


@dataclass(frozen=True)
class _Resizing:
    before: Layout
    after: Layout
    squeeze: tuple[float, float]
    """By how much to close things up across and in depth, where they would be off the smaller table."""

    def squeezed(self, length: float | None, axis: int) -> float | None:
        scale = self.squeeze[axis]
        return length if length is None or scale == 1 else math.floor(length * scale * 100) / 100

    def of(self, thing: Placed) -> Placed:
        """It keeps its share of its zone, in each direction in which that does not span the whole table."""
        spot = [self.squeezed(thing.x, 0), self.squeezed(thing.y, 1)]
        zones = [] if thing.y is None else [zone.id for zone in self.before.zones_at(thing.x or 0, thing.y)]
        if zones:
            zone = thing.zone if isinstance(thing, Deployment) and thing.zone in zones else zones[0]
            old, new = self.before.areas[zone].bounds, self.after.areas[zone].bounds
            for axis, length in enumerate((thing.x, thing.y)):
                if length is not None and old[axis::2] != (0, self.before.frame[axis]):
                    spot[axis] = _in_same_share(length, old[axis::2], new[axis::2])
        return replace(thing, x=spot[0], y=spot[1])  # type: ignore[arg-type]


def _in_same_share(length: float, old: tuple[float, ...], new: tuple[float, ...]) -> float:
    (low, high), (new_low, new_high) = old, new
    if old == new or new_high < new_low:
        return length
    moved = round(new_low + (new_high - new_low) * ((length - low) / (high - low) if high > low else 0), 2)
    return min(max(moved, new_low), new_high)


def _carried(before: Battle, after: Battle) -> Battle:
    attacker, defender, old, new = before.attacker, before.defender, before.table.frame, after.table.frame
    things = (*before.terrain, *attacker.craft, *attacker.shots, *attacker.lines, *defender.lines)
    spots = [
        (each.x or 0, each.y or 0) for each in (*things, *attacker.fortifications, *defender.fortifications)
    ]
    too_wide, too_deep = any(x > new.width for x, _ in spots), any(y > new.depth for _, y in spots)
    squeeze = (
        min(1, new.width / old.width) if too_wide else 1,
        min(1, new.depth / old.depth) if too_deep else 1,
    )
    resizing = _Resizing(before.layout, after.layout, squeeze)

    def moved(craft: Craft) -> Craft:
        if (edge := edge_of(before, craft)) is None:
            return resizing.of(craft)
        if edge in (TableEdge.NEAR, TableEdge.FAR):
            return replace(craft, x=resizing.squeezed(craft.x, 0))
        return replace(craft, x=craft.x and min(craft.x, new.depth))

    # The scenario's own terrain follows its lengths, unless a player has changed it.
    own = dict(zip(terrain_of(before.scenario, old), terrain_of(before.scenario, new), strict=True))
    terrain = (own[piece] if piece in own else resizing.of(piece) for piece in before.terrain)
    after = replace(after, terrain=tuple(terrain))
    for role in Role:
        side = before.side(role)
        after = with_side(
            after,
            role,
            fortifications=tuple(resizing.of(each) for each in side.fortifications),
            deployment=tuple(resizing.of(each) for each in side.deployment),
            arrivals=tuple(resizing.of(each) for each in side.arrivals),
        )
    shots = tuple(resizing.of(shot) for shot in attacker.shots)
    return with_side(after, Role.ATTACKER, craft=tuple(map(moved, attacker.craft)), shots=shots)


def set_footprint(battle: Battle, craft_type: str | None, width: float, depth: float) -> Battle:
    """For a type of craft, or with None for fortifications."""
    size = Footprint(checked_length(width, SMALLEST_SIDE), checked_length(depth, SMALLEST_SIDE))
    its = battle.scenario.craft_by_id.get(craft_type or "")
    if craft_type is not None and its is None:
        raise RefusedError("That type of craft is no longer in the scenario.")
    if its and not its.linked:
        sized = replace(its, footprint=(size.width, size.depth))
        craft = tuple(sized if each is its else each for each in battle.scenario.craft)
        return replace(battle, scenario=replace(battle.scenario, craft=craft))
    key = its.linked if its and its.linked else "fortification"
    return replace(battle, footprints=replace(battle.footprints, **{key: size}))
