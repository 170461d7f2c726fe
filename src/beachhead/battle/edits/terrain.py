"""Pieces of terrain. They are moved, turned, renamed and removed in `positions`."""

from dataclasses import replace
from itertools import count

from beachhead.battle.edits.positions import move
from beachhead.battle.edits.things import SMALLEST_SIDE, checked_length, on_table, terrain_in, with_changed
from beachhead.battle.values import Battle
from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.editing.placing import TERRAIN_SIZES
from beachhead.scenario.geometry import Area, Outline
from beachhead.scenario.parts import Goal, Ground, TerrainType
from beachhead.scenario.sizes import MAX_TEXT
from beachhead.setup.geometry import Point, is_possible
from beachhead.setup.plane import Box
from beachhead.setup.values import Terrain
from beachhead.table_map.shapes import Thing
from beachhead.table_map.things import free_spot

_TOWN = (
    (TerrainType.ROAD, 0, 0, 34, 2),
    (TerrainType.BUILDING, -9, 3.4, 6, 4),
    (TerrainType.BUILDING, 0, 3.6, 9, 4.4),
    (TerrainType.BUILDING, 8.5, 3.2, 5, 3.6),
    (TerrainType.BUILDING, -6, -3.3, 5, 3.8),
    (TerrainType.RUIN, 5, -3.4, 6, 4),
    (TerrainType.WOOD, -16.5, 3.6, 6, 4.5),
    (TerrainType.WOOD, 14, -3.6, 7, 4.5),
)
"""Each piece's type, its place along the street and out from it, and its size."""
_TOWN_DEPTH = 12
_SMALLEST_TOWN = 0.4


def add_terrain(battle: Battle, terrain_type: TerrainType, at: Point | None = None) -> Battle:
    """Adds a piece of terrain at the end of the list."""
    width, depth = TERRAIN_SIZES[terrain_type]
    spot = at or free_spot(battle, _usual_area(battle, terrain_type))
    return _with_new(battle, Terrain("new", terrain_type, width=width, depth=depth), spot)


def _usual_area(battle: Battle, terrain_type: TerrainType) -> Area | None:
    """Buildings go in the objective and obstacles in a fortified zone. The rest goes on dry land."""
    zones, layout = battle.scenario.zones, battle.layout
    if terrain_type is TerrainType.BUILDING and (objective := _objective(battle)):
        return objective
    if terrain_type is TerrainType.OBSTACLE and (
        zone := next((each for each in zones if each.fortified), None)
    ):
        return layout.areas[zone.id]
    wet = tuple(layout.areas[zone.id].outline for zone in zones if zone.ground is not Ground.LAND)
    table = Outline(rect=(0, 0, battle.table.width, battle.table.depth))
    open_land = (layout.areas[zone.id] for zone in zones if zone.ground is Ground.LAND)
    roomy = (area for area in open_land if not area.is_empty and area is not _objective(battle))
    return next(roomy, Area(table, wet, table)) if wet else None


def _objective(battle: Battle) -> Area | None:
    """The zone of land that the game is about, if the scenario scores for holding just one."""
    scenario = battle.scenario
    held = {each for score in scenario.scores if score.goal is Goal.HOLD for each in score.where}
    zones = [zone for zone in scenario.zones if zone.id in held and zone.ground is Ground.LAND]
    area = battle.layout.areas[zones[0].id] if len(held) == len(zones) == 1 else None
    return None if area is None or area.is_empty else area


def with_town(battle: Battle) -> Battle:
    """On a table with no terrain, a street of houses in the middle of the objective, if there is one."""
    if battle.terrain or not is_possible(battle) or not (area := _objective(battle)):
        return battle
    (x, y), (x0, y0, x1, y1) = area.middle, area.bounds
    is_turned = y1 - y0 > x1 - x0
    scale = min(1, min(x1 - x0, y1 - y0) / _TOWN_DEPTH)
    for kind, along, out, width, depth in _TOWN if scale >= _SMALLEST_TOWN else ():
        offset = (out, along) if is_turned else (along, out)
        box = Box(x + offset[0] * scale, y + offset[1] * scale, width * scale, depth * scale, 90 * is_turned)
        if kind is TerrainType.ROAD and area.rect:
            box = replace(box, width=max(x1 - x0, y1 - y0))
        if all(area.contains(*corner) for corner in box.outline()):
            piece = Terrain(
                "new", kind, width=round(box.width, 2), depth=round(box.depth, 2), angle=box.angle
            )
            battle = _with_new(battle, piece, (box.x, box.y))
    return battle


def copy_terrain(battle: Battle, thing: Thing) -> Battle:
    """Adds a copy beside the original, at the end of the list."""
    terrain = terrain_in(battle, thing)
    step = terrain.width + 1
    return _with_new(
        battle, terrain, (terrain.x + (step if terrain.x + step <= battle.table.width else -step), terrain.y)
    )


def _with_new(battle: Battle, terrain: Terrain, at: Point) -> Battle:
    taken = {each.id for each in battle.terrain}
    its_id = next(made for number in count(1) if (made := f"terrain{number}") not in taken)
    x, y = on_table(battle.table, *at)
    return replace(battle, terrain=(*battle.terrain, replace(terrain, id=its_id, x=x, y=y)))


def set_terrain_type(battle: Battle, thing: Thing, terrain_type: TerrainType) -> Battle:
    terrain_in(battle, thing)
    return with_changed(battle, thing, type=terrain_type)


def set_notes(battle: Battle, thing: Thing, notes: str) -> Battle:
    terrain_in(battle, thing)
    return with_changed(battle, thing, notes=notes.strip()[:MAX_TEXT])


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
