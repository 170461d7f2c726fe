"""The shapes and labels of single things on the table."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_letters

from beachhead.odds.supporting_fire.shots import RADII
from beachhead.scenario.parts import TerrainType
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds, Box, Projection
from beachhead.setup.values import Ammo, Craft, Setup, Terrain
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.table_map.labels import Label, Where
from beachhead.table_map.shapes import Circle, Line, Polygon, Shape, Sort, Style, Thing, bounds_of

WAVE_STYLES: dict[str, Style] = {
    Wave.FIRST: Style.FIRST_WAVE,
    Wave.SECOND: Style.SECOND_WAVE,
    Wave.RESERVE: Style.RESERVE,
}
HULLS: dict[str, tuple[Point, ...]] = {
    CraftType.BOAT: ((-1, -1), (1, -1), (1, 0.35), (0.7, 0.72), (0, 1), (-0.7, 0.72), (-1, 0.35)),
    CraftType.TRANSPORT: ((-1, -1), (1, -1), (1, 0.7), (0.7, 1), (-0.7, 1), (-1, 0.7)),
}
DIAMOND = ((0, 1), (1, 0), (0, -1), (-1, 0))
UNIT_RADIUS = 0.9
"""A unit is marked by a counter, not by its models."""

_AIM_RADIUS = 0.7
_LONGEST_TAG = 3
_MOST_NAMED_INSIDE = 3


@dataclass
class Piece:
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)


def joined(pieces: Iterable[Piece]) -> Piece:
    pieces = list(pieces)
    return Piece(
        [shape for piece in pieces for shape in piece.shapes],
        [label for piece in pieces for label in piece.labels],
    )


def _circle_points(points: int, radii: Sequence[float] = (1,)) -> list[Point]:
    angles = (math.tau * n / points for n in range(points))
    return [
        (radii[n % len(radii)] * math.cos(a), radii[n % len(radii)] * math.sin(a))
        for n, a in enumerate(angles)
    ]


_OUTLINES: dict[TerrainType, Sequence[Point]] = {
    TerrainType.WOOD: _circle_points(56, (1, 0.97, 0.87, 0.97)),
    TerrainType.HILL: _circle_points(40),
    TerrainType.ROCKS: _circle_points(10, (1, 0.85, 1, 0.7, 0.95)),
}


def _details(terrain: Terrain) -> Iterable[Sequence[Point]]:
    """The marks that tell the types apart without colour."""
    match terrain.type:
        case TerrainType.BUILDING:
            yield from (((end, -1), (end * 0.6, 0), (end, 1)) for end in (-1, 1))
            yield (-0.6, 0), (0.6, 0)
        case TerrainType.HILL:
            contour = _circle_points(32, (0.6,))
            yield [*contour, contour[0]]
        case TerrainType.OBSTACLE:
            bays = min(40, max(1, round(terrain.width / terrain.depth)))
            for side in (-1, 1):
                yield [(2 * n / bays - 1, side * (-1) ** n) for n in range(bays + 1)]


def terrain_piece(projection: Projection, terrain: Terrain, name: str) -> Piece:
    box = Box(terrain.x, terrain.y, terrain.width, terrain.depth, terrain.angle)
    style, thing = Style(terrain.type.value), Thing(Sort.TERRAIN, terrain.id)
    body = Polygon(style, projection.all_to_picture(*box.outline(*_OUTLINES.get(terrain.type, ()))), thing)
    marks = [Line(Style.LEADER, projection.all_to_picture(*box.outline(*line))) for line in _details(terrain)]
    where = Where.ON_OR_BESIDE if min(terrain.width, terrain.depth) >= 3 else Where.BESIDE
    return Piece([body, *marks], [Label(((Style.NAME, name),), bounds_of(body), where, thing)])


def fortification_piece(
    projection: Projection, box: Box, thing: Thing, name: str, note: str, inside: Sequence[str]
) -> Piece:
    """Its front, which faces the sea until it is turned, has cut corners and a firing slit."""
    outline = box.outline((-1, 1), (1, 1), (1, -0.5), (0.75, -1), (-0.75, -1), (-1, -0.5))
    style = Style.FORTIFICATION_HELD if inside else Style.FORTIFICATION
    body = Polygon(style, projection.all_to_picture(*outline), thing)
    slit = Line(
        Style.SLIT_HELD if inside else Style.FORTIFICATION,
        projection.all_to_picture(*box.outline((-0.5, -0.45), (0.5, -0.45))),
    )
    if len(inside) > _MOST_NAMED_INSIDE:
        inside = [*inside[: _MOST_NAMED_INSIDE - 1], f"and {len(inside) - _MOST_NAMED_INSIDE + 1} more"]
    names = [(Style.NAME, text) for text in (name, note) if text]
    lines = (*names, *((Style.DEFENDER_NAME, unit) for unit in inside))
    return Piece([body, slit], [Label(lines, bounds_of(body), Where.BESIDE, thing)])


def _name(style: Style, name: str, fault: str, subject: Bounds, thing: Thing) -> list[Label]:
    return [
        Label(
            ((style, name), (Style.FAULT, fault)) if fault else ((style, name),), subject, Where.BESIDE, thing
        )
    ]


def defenders_piece(centre: Point, thing: Thing, name: str) -> Piece:
    counter = Circle(Style.DEFENDERS, centre, UNIT_RADIUS, thing)
    return Piece([counter], _name(Style.DEFENDER_NAME, name, "", bounds_of(counter), thing))


def infiltrators_piece(centre: Point, thing: Thing, name: str, fault: str) -> Piece:
    across = UNIT_RADIUS * 2.6
    counter = Polygon(Style.INFILTRATORS, Box(*centre, across, across).outline(*DIAMOND), thing)
    return Piece([counter], _name(Style.ATTACKER_NAME, name, fault, bounds_of(counter), thing))


def craft_shapes(
    projection: Projection, setup: Setup, craft: Craft, x: float, bow: float
) -> tuple[list[Shape], list[Label]]:
    """A craft heading inland, with its bow at (x, bow)."""
    thing = Thing(Sort.CRAFT, craft.id)
    size = setup.footprint_of(craft.type)
    outline = Box(x, bow - size.depth / 2, size.width, size.depth).outline(*HULLS[craft.type])
    hull = Polygon(WAVE_STYLES.get(craft.wave, Style.RESERVE), projection.all_to_picture(*outline), thing)
    labels = []
    if is_tagged := len(craft.id) <= _LONGEST_TAG:
        ink = Style.ON_DARK if craft.wave == Wave.FIRST else Style.ON_LIGHT
        its_number = craft.id.lstrip(ascii_letters) or craft.id
        labels.append(Label(((ink, craft.id),), bounds_of(hull), Where.ON, thing, its_number))
    if craft.name.strip() or not is_tagged:
        name = setup.craft_label[craft.id] + (f" ({craft.id})" if is_tagged else "")
        labels.append(Label(((Style.ATTACKER_NAME, name),), bounds_of(hull), Where.BESIDE, thing))
    return [hull], labels


def blast_rings(centre: Point, ammo: Ammo) -> list[Shape]:
    style = Style.SMOKE if ammo is Ammo.SMOKE else Style.BLAST
    return [Circle(style, centre, radius) for radius in reversed(RADII)]


def aim_piece(centre: Point, thing: Thing, name: str, fault: str) -> Piece:
    (x, y), arm = centre, _AIM_RADIUS * 1.7
    cross = [Line(Style.AIM, ((x - arm, y), (x + arm, y))), Line(Style.AIM, ((x, y - arm), (x, y + arm)))]
    sight = Circle(Style.AIM, centre, _AIM_RADIUS, thing)
    lines: list[Shape] = [*cross, sight]
    halo = [replace(shape, style=Style.AIM_HALO) for shape in lines]
    return Piece([*halo, *lines], _name(Style.SHOT_NAME, name, fault, bounds_of(sight).grown(arm / 3), thing))
