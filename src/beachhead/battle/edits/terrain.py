"""Pieces of terrain. They are moved, turned, renamed and removed in `positions`."""

from dataclasses import replace
from itertools import count

from beachhead.battle.edits.positions import move
from beachhead.battle.edits.things import SMALLEST_SIDE, checked_length, on_table, terrain_in, with_changed
from beachhead.battle.values import Battle
from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.parts import TerrainType
from beachhead.setup.geometry import Point
from beachhead.setup.landing_only import Ground
from beachhead.setup.plane import Box
from beachhead.setup.values import Terrain
from beachhead.table_map.shapes import Thing
from beachhead.table_map.things import free_spot

TERRAIN_SIZES = {
    TerrainType.BUILDING: (6, 4),
    TerrainType.RUIN: (6, 4),
    TerrainType.WOOD: (8, 6),
    TerrainType.HILL: (12, 8),
    TerrainType.ROCKS: (4, 3),
    TerrainType.OBSTACLE: (6, 1),
    TerrainType.RIVER: (24, 4),
    TerrainType.ROAD: (3, 24),
    TerrainType.BRIDGE: (4, 6),
    TerrainType.FORD: (5, 5),
}


def add_terrain(battle: Battle, terrain_type: TerrainType, at: Point | None = None) -> Battle:
    """Adds a piece of terrain at the end of the list."""
    width, depth = TERRAIN_SIZES[terrain_type]
    ground = {TerrainType.BUILDING: Ground.OBJECTIVE, TerrainType.OBSTACLE: Ground.BEACH}.get(
        terrain_type, Ground.LAND
    )
    return _with_new(
        battle, Terrain("new", terrain_type, width=width, depth=depth), at or free_spot(battle, ground)
    )


def copy_terrain(battle: Battle, thing: Thing) -> Battle:
    """Adds a copy beside the original, at the end of the list."""
    terrain = terrain_in(battle, thing)
    step = terrain.width + 1
    return _with_new(
        battle, terrain, (terrain.x + (step if terrain.x + step <= battle.table.shore else -step), terrain.y)
    )


def _with_new(battle: Battle, terrain: Terrain, at: Point) -> Battle:
    taken = {each.id for each in battle.terrain}
    its_id = next(made for number in count(1) if (made := f"terrain{number}") not in taken)
    x, y = on_table(battle.table, *at)
    return replace(battle, terrain=(*battle.terrain, replace(terrain, id=its_id, x=x, y=y)))


def set_terrain_type(battle: Battle, thing: Thing, terrain_type: TerrainType) -> Battle:
    terrain_in(battle, thing)
    return with_changed(battle, thing, type=terrain_type)


def reshape(battle: Battle, thing: Thing, box: Box) -> Battle:
    """Terrain takes the box's size and centre."""
    width, depth = (min(max(round(side, 2), SMALLEST_SIDE), MAX_INCHES) for side in (box.width, box.depth))
    terrain_in(battle, thing)
    return move(
        with_changed(battle, thing, width=checked_length(width), depth=checked_length(depth)),
        thing,
        box.x,
        box.y,
    )
