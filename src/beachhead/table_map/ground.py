"""The bare table: grass, sand and water."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from beachhead.scenario.geometry import Area, Layout
from beachhead.scenario.parts import Ground
from beachhead.setup.plane import Bounds, Projection
from beachhead.table_map.regions import Region
from beachhead.table_map.shapes import Polygon, Ring, Shape, Style
from beachhead.table_map.sketching import beside, blob, pattern, ripple, scattered


def ground_shapes(projection: Projection, layout: Layout) -> tuple[Shape, ...]:
    sand, water = (_region_of(projection, layout, ground) for ground in (Ground.BEACH, Ground.WATER))
    table = projection.bounds
    return (*_land(table), *(_sand(table, sand) if sand else ()), *(_water(table, water) if water else ()))


@lru_cache(maxsize=16)
def _region_of(projection: Projection, layout: Layout, ground: Ground) -> Region | None:
    """Where that ground shows, once later zones have been laid over earlier ones."""
    laid: list[tuple[Area, bool]] = []
    for zone in layout.scenario.zones:
        area, is_it = layout.areas[zone.id], zone.ground is ground
        covers = any(Bounds(*area.bounds).grown(-1e-6).overlaps(Bounds(*each.bounds)) for each, _ in laid)
        if (is_it or covers) and not area.is_empty:
            laid.append((area, is_it))
    rings = laid[0][0].rings if len(laid) == 1 else _overlaid(laid) if laid else ()
    return Region(tuple(projection.all_to_picture(*ring) for ring in rings)) if rings else None


def _overlaid(laid: list[tuple[Area, bool]]) -> tuple[Ring, ...]:
    import shapely

    whole = laid[0][0].geometry
    for area, adds in laid[1:]:
        whole = whole.union(area.geometry) if adds else whole.difference(area.geometry)
    rings = shapely.get_rings(shapely.get_parts(whole))
    return tuple(tuple((x, y) for x, y in ring.coords[:-1]) for ring in rings if not ring.is_empty)


@lru_cache(maxsize=8)
def _land(table: Bounds) -> tuple[Shape, ...]:
    dice = Random("land")
    meadows = [
        blob(dice, spot, dice.uniform(4, 10), dice.uniform(2.5, 5.5), 0.3)
        for spot in scattered(dice, table, 12, 60)
    ]
    tufts = [
        ((x + lean * 0.13, y), (x + lean * 0.3, y - 0.45 + abs(lean) * 0.14))
        for x, y in scattered(dice, table.grown(-0.45), 4.6, 240)
        for lean in (-1, 0, 1)
    ]
    meadow = pattern(Style.MEADOW, meadows, (table.corners,))
    return Polygon(Style.LAND, table.corners), *meadow, *pattern(Style.GRASS, tufts)


@lru_cache(maxsize=8)
def _sand(table: Bounds, region: Region) -> tuple[Shape, ...]:
    dice, room, borders = Random("sand"), region.bounds, region.borders(table)
    dunes = [
        blob(dice, spot, dice.uniform(3, 7), dice.uniform(0.7, 1.6), 0.3)
        for spot in scattered(dice, room, 6, 60)
    ]
    grains = [((x, y), (x + dice.uniform(0.08, 0.16), y)) for x, y in scattered(dice, room, 1.1, 700)]
    return (
        region.polygon(Style.SAND),
        *pattern(Style.DUNE, dunes, region.rings),
        *pattern(Style.GRAINS, grains, region.rings),
        *pattern(Style.SAND_EDGE, borders),
    )


@lru_cache(maxsize=8)
def _water(table: Bounds, region: Region) -> tuple[Shape, ...]:
    dice, borders = Random("water"), region.borders(table)
    ripples = [ripple(spot, dice.uniform(1.4, 2.4)) for spot in scattered(dice, region.bounds, 4.2, 240)]
    return (
        region.polygon(Style.WATER),
        *pattern(Style.RIPPLES, ripples, region.rings),
        *(each for width in (8, 4.6, 2) for each in pattern(Style.SHALLOWS, borders, region.rings, width)),
        *pattern(Style.SURF, _surf(borders), region.rings),
        *pattern(Style.WATERLINE, borders),
    )


def _surf(borders: tuple[Ring, ...]) -> Iterator[Ring]:
    """On both sides of each border, since only the side that is water shows."""
    for border in borders:
        for out, sway in ((0.45, 0.1), (1.25, 0.2)):
            yield from (beside(border, side * out, sway, out * 5) for side in (-1, 1))
