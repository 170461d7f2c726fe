"""The table's terrain, as shapes and labels."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random

from beachhead.scenario.parts import TerrainType
from beachhead.scenario.sizes import MAX_TERRAIN
from beachhead.setup.plane import Bounds, Box, Projection
from beachhead.setup.values import Terrain
from beachhead.table_map import buildings, countryside
from beachhead.table_map.labels import Label, Where
from beachhead.table_map.pieces import Piece
from beachhead.table_map.shapes import Polygon, Shape, Sort, Style, Thing, bounds_of
from beachhead.table_map.sketching import Plot

_DRAWN_BY: dict[TerrainType, Callable[[Plot], Iterator[Shape]]] = {
    TerrainType.HILL: countryside.hill,
    TerrainType.RIVER: countryside.river,
    TerrainType.ROAD: buildings.road,
    TerrainType.FORD: countryside.ford,
    TerrainType.BRIDGE: buildings.bridge,
    TerrainType.WOOD: countryside.wood,
    TerrainType.ROCKS: countryside.rocks,
    TerrainType.RUIN: buildings.ruin,
    TerrainType.BUILDING: buildings.building,
    TerrainType.OBSTACLE: buildings.obstacle,
}
"""From the lowest to the highest."""
_FLAT = (TerrainType.RIVER, TerrainType.ROAD)
_NAMED_ON_TOP = (*_FLAT, TerrainType.HILL, TerrainType.WOOD)


@lru_cache(maxsize=2 * MAX_TERRAIN)
def terrain_shapes(projection: Projection, terrain: Terrain) -> tuple[Shape, ...]:
    """Its footprint, which is not seen but takes the clicks, and then its picture."""
    box = Box(terrain.x, terrain.y, terrain.width, terrain.depth, terrain.angle)
    footprint = Polygon(
        Style.FOOTPRINT, projection.all_to_picture(*box.outline()), Thing(Sort.TERRAIN, terrain.id)
    )
    return footprint, *_DRAWN_BY[terrain.type](Plot(projection, box, Random(terrain.id)))


@lru_cache(maxsize=4)
def terrain_piece(projection: Projection, terrain: tuple[Terrain, ...]) -> tuple[Piece, tuple[Bounds, ...]]:
    """All of it, and the bounds of the pieces that text should keep off."""
    piece, built_on = Piece(), []
    for kind in _DRAWN_BY:
        shapes: list[Shape] = []
        for each in sorted(
            (each for each in terrain if each.type is kind), key=lambda it: -it.width * it.depth
        ):
            shapes += (own := terrain_shapes(projection, each))
            bounds = bounds_of(own[0])
            built_on += [] if kind in _FLAT else [bounds]
            if each.name.strip() or each.notes.strip():
                piece.labels.append(_name(each, bounds, projection.bounds))
        # Every bank or verge goes down first, so that no line crosses a junction.
        piece.shapes += sorted(shapes, key=lambda shape: shape.style not in (Style.RIVERBANK, Style.VERGE))
    return piece, tuple(built_on)


def _name(terrain: Terrain, bounds: Bounds, table: Bounds) -> Label:
    lines, thing = ((Style.NAME, terrain.label),), Thing(Sort.TERRAIN, terrain.id)
    if terrain.type in _FLAT and not terrain.angle % 90 and bounds.overlaps(table):
        x, y = bounds.centre
        middle = Bounds(max(bounds.left, table.left), y, min(bounds.right, table.right), y)
        if bounds.height > bounds.width:
            middle = Bounds(x, max(bounds.top, table.top), x, min(bounds.bottom, table.bottom))
        return Label(lines, middle, Where.ALONG, thing)
    return Label(lines, bounds, Where.ON_OR_BESIDE if terrain.type in _NAMED_ON_TOP else Where.BESIDE, thing)
