"""The whole table as shapes, for one viewer."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Flag, auto
from itertools import chain

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.odds.supporting_fire.shots import FARTHEST_SCATTER
from beachhead.setup.geometry import Point
from beachhead.setup.landing_only import (
    FORCED_MARCH_INCHES,
    GROUND_NAMES,
    Ground,
    band,
    ground_at,
    may_aim_at,
)
from beachhead.setup.plane import Bounds, Box, Projection
from beachhead.setup.values import Ammo, Setup
from beachhead.setup.version_1 import CraftType, StrategyCard
from beachhead.table_map.labels import Label, Measure, NameList, Where, place_labels, rough_width
from beachhead.table_map.landing import craft_pieces, ranks, run_pieces
from beachhead.table_map.looks import KEY
from beachhead.table_map.pieces import (
    DIAMOND,
    HULLS,
    WAVE_STYLES,
    Piece,
    aim_piece,
    blast_rings,
    defenders_piece,
    fortification_piece,
    infiltrators_piece,
    joined,
    terrain_piece,
)
from beachhead.table_map.shapes import (
    LINE_SPACING,
    Circle,
    Line,
    Polygon,
    Shape,
    Sort,
    Style,
    Text,
    Thing,
    bounds_of,
)
from beachhead.table_map.things import Placing, box_of, may_see, placings, terrain_of


class Layer(Flag):
    GRID = auto()
    DEFENDERS = auto()
    CRAFT = auto()
    """This includes coherency lines and infiltrators."""
    RUNS = auto()
    SHOTS = auto()
    SCATTER = auto()
    NAMES = auto()
    """The names of the bands, terrain, fortifications and defenders."""


ALL_LAYERS = ~Layer(0)

_LAYER_OF = {Sort.DEFENDERS: Layer.DEFENDERS, Sort.INFILTRATORS: Layer.CRAFT, Sort.SHOT: Layer.SHOTS}
_NAMED = (Sort.FORTIFICATION, Sort.DEFENDERS)
_MARGIN = 2.2
"""The margin around the frame for the scale's numbers, in font sizes."""
_FARTHEST_STRAY = 12
"""How far off the table the frame reaches for something that has been left there."""
_GRID_STEPS = (1, 6, 12, 36, 72, 144, 360, 720, 1440, 3600, 7200)


@dataclass(frozen=True)
class Drawing:
    shapes: tuple[Shape, ...]
    """In drawing order, lowest first."""
    ground: int
    """How many of the shapes are the bare table."""
    bounds: Bounds
    key: tuple[tuple[Style, str], ...]
    unplaced: tuple[str, ...]


def frame_of(setup: Setup, viewer: Role | None = None) -> Bounds:
    """The bounds of the table and of the things just off it, in picture inches."""
    projection = Projection.of(setup.table)
    spots = [each.position for each in placings(setup, viewer).values() if each.position]
    near = projection.bounds.grown(_FARTHEST_STRAY)
    within_reach = [spot for spot in projection.all_to_picture(*spots) if near.holds(Bounds.around(spot))]
    queue = ranks(setup)[1] if may_see(viewer, Sort.CRAFT) else 0
    return Bounds.around(*projection.bounds.corners, *within_reach, projection.to_picture(0, -queue))


def scale_to_fit(frame: Bounds, width: float, height: float, font_size: float) -> float:
    """Points or pixels to the inch, at which a drawing with text of that size fills the room."""
    margins = 2 * _MARGIN * font_size
    return min(max(width - margins, 1) / frame.width, max(height - margins, 1) / frame.height)


def draw_table(
    setup: Setup,
    viewer: Role | None = None,
    *,
    layers: Layer = ALL_LAYERS,
    text_size: float = 1.2,
    measure: Measure = rough_width,
    extra: Iterable[Shape] = (),
    labels: Iterable[Label] = (),
) -> Drawing:
    """`text_size` is the font size in picture inches. `extra` shapes go on top, under all text."""
    projection = Projection.of(setup.table)
    bounds = frame_of(setup, viewer).grown(_MARGIN * text_size)
    known = placings(setup, viewer)
    shown = {thing: each for thing, each in known.items() if _LAYER_OF.get(thing.sort, layers) in layers}
    ground = _ground(projection, setup, text_size, measure, with_grid=Layer.GRID in layers)
    terrain = joined(_terrain(projection, setup, shown))
    things = joined(_things(projection, setup, shown))
    craft, runs = Piece(), Piece()
    if may_see(viewer, Sort.CRAFT):
        craft = joined(_fleet(projection, setup)) if Layer.CRAFT in layers else craft
        runs = joined(run_pieces(projection, setup)) if Layer.RUNS in layers else runs
    standing = [*craft.shapes, *things.shapes, *extra]
    wanted: list[Label | NameList] = [*craft.labels, *labels, *runs.labels]
    if Layer.NAMES in layers:
        wanted += [*things.labels, *ground.labels, *terrain.labels]
        wanted += _zone_lists(projection, setup, shown, terrain)
    else:
        wanted += [each for each in things.labels if each.thing and each.thing.sort not in _NAMED]
        wanted += [each for each in ground.labels if each.lines[0][0] is Style.SCALE]
    solids = [bounds_of(shape) for shape in standing if not isinstance(shape, Line) and shape.thing]
    solids += [bounds_of(shape) for shape in craft.shapes if shape.style in (Style.COHERENT, Style.PAIRED)]
    shapes = (
        *ground.shapes,
        *terrain.shapes,
        *_shot_circles(projection, setup, shown, layers),
        *runs.shapes,
        *standing,
        *place_labels(wanted, solids, bounds, text_size, measure),
    )
    styles = {shape.style for shape in shapes}
    return Drawing(
        shapes,
        len(ground.shapes),
        bounds,
        tuple((style, caption) for style, caption in KEY.items() if style in styles),
        tuple(
            each.name
            for each in known.values()
            if not each.position and each.thing.sort is not Sort.DEFENDERS
        ),
    )


def _strip(projection: Projection, setup: Setup, ground: Ground) -> Bounds | None:
    low, high = (min(max(edge, 0), projection.depth) for edge in band(setup.table, ground))
    return (
        Bounds.around(*projection.all_to_picture((0, low), (projection.shore, high))) if low < high else None
    )


def _zone_lists(
    projection: Projection, setup: Setup, shown: Mapping[Thing, Placing], terrain: Piece
) -> Iterator[NameList]:
    """Defenders with no spot of their own are listed in their zone."""
    built_on = tuple(bounds_of(shape) for shape in terrain.shapes if isinstance(shape, Polygon))
    for ground in Ground:
        names = tuple((each.name, thing) for thing, each in shown.items() if each.somewhere_in is ground)
        if names and (strip := _strip(projection, setup, ground)):
            yield NameList(Style.IN_THE_ZONE, names, strip, built_on)


def _ground(
    projection: Projection, setup: Setup, text_size: float, measure: Measure, *, with_grid: bool
) -> Piece:
    shore, depth = projection.shore, projection.depth
    piece = Piece([Polygon(Style.LAND, projection.bounds.corners)])
    names = []
    for ground in (Ground.LAND, Ground.OBJECTIVE, Ground.WATER, Ground.BEACH):
        if strip := _strip(projection, setup, ground):
            piece.shapes.append(Polygon(Style(ground.value), strip.corners))
            name = GROUND_NAMES[ground]
            name = name if (measure(name) + 1) * text_size < strip.width else name.split()[0]
            names.append(Label(((Style.BAND_NAME, name),), strip, Where.WITHIN))
    fine, coarse = (
        next((step for step in _GRID_STEPS if step >= least), _GRID_STEPS[-1])
        for least in (
            max(text_size * 0.3, max(shore, depth) / 300),
            max(text_size * 2.6, 6, max(shore, depth) / 50),
        )
    )
    for step, style in ((fine, Style.GRID), (coarse, Style.GRID_MAJOR)) if with_grid else ():
        lines = chain(
            (((x, 0), (x, depth)) for x in range(step, math.ceil(shore), step)),
            (((0, y), (shore, y)) for y in range(step, math.ceil(depth), step)),
        )
        piece.shapes += [Line(style, projection.all_to_picture(*line)) for line in lines]
    corner = Circle(Style.CORNER, projection.to_picture(0, 0), text_size * 0.36)
    piece.shapes += [Polygon(Style.TABLE_EDGE, projection.bounds.corners), corner]
    out = text_size * 1.15
    numbers: list[tuple[int, Point]] = [(x, (x, depth + out)) for x in range(coarse, int(shore) + 1, coarse)]
    numbers += [(y, (-out, y)) for y in range(0, int(depth) + 1, coarse)]
    for value, spot in numbers:
        piece.labels.append(
            Label(((Style.SCALE, str(value)),), Bounds.around(projection.to_picture(*spot)), Where.ON)
        )
    piece.labels += [_corner_name(projection, text_size, measure), *names]
    return piece


def _corner_name(projection: Projection, text_size: float, measure: Measure) -> Label:
    name = f"{projection.corner.capitalize()} corner"
    (x, y), (middle_x, middle_y) = projection.to_picture(0, 0), projection.bounds.centre
    x += math.copysign((measure(name) / 2 + 0.6) * text_size, middle_x - x)
    y += math.copysign(text_size, middle_y - y)
    return Label(((Style.NAME, name),), Bounds.around((x, y)), Where.ON_OR_BESIDE)


def _terrain(projection: Projection, setup: Setup, shown: Mapping[Thing, Placing]) -> Iterator[Piece]:
    """The largest first, so that a hill never hides what stands on it."""
    found = [(terrain, each.name) for thing, each in shown.items() if (terrain := terrain_of(setup, thing))]
    for terrain, name in sorted(found, key=lambda pair: -pair[0].width * pair[0].depth):
        yield terrain_piece(projection, terrain, name)


def _fleet(projection: Projection, setup: Setup) -> Iterator[Piece]:
    if StrategyCard.FORCED_MARCH in setup.attacker.cards:
        limit = projection.all_to_picture((0, FORCED_MARCH_INCHES), (projection.shore, FORCED_MARCH_INCHES))
        yield Piece([Line(Style.FORCED_MARCH, limit)])
    yield from craft_pieces(projection, setup)


def _things(projection: Projection, setup: Setup, shown: Mapping[Thing, Placing]) -> Iterator[Piece]:
    garrisons = defaultdict(list)
    for each in shown.values():
        garrisons[each.inside].append(each.name)
    shots, shot_numbers = setup.attacker.shots, defaultdict(list)
    for number, shot in enumerate(shots, 1):
        shot_numbers[shot].append(number)
    for thing, each in shown.items():
        if not each.position or each.inside:
            continue
        centre, ground = projection.to_picture(*each.position), ground_at(setup.table, *each.position)
        if thing.sort is Sort.FORTIFICATION and (box := box_of(setup, thing)):
            note = "" if ground is Ground.BEACH else "(off the beach)"
            yield fortification_piece(projection, box, thing, each.name, note, garrisons[thing.id])
        elif thing.sort is Sort.DEFENDERS:
            yield defenders_piece(centre, thing, each.name)
        elif thing.sort is Sort.INFILTRATORS:
            fault = "" if ground in (Ground.LAND, Ground.OBJECTIVE) else "must start on land"
            yield infiltrators_piece(centre, thing, each.name, fault)
        elif thing.sort is Sort.SHOT:
            shot = shots[int(thing.id)]
            alike, name = shot_numbers[shot], each.name
            # Shots at one spot share a label, which goes on the last of them.
            is_last = int(thing.id) + 1 == alike[-1]
            if is_last and len(alike) > 1:
                name = f"Shots {listed(map(str, alike))}" + (", smoke" if shot.ammo is Ammo.SMOKE else "")
            fault = "" if may_aim_at(setup.table, *each.position) else "off limits"
            piece = aim_piece(centre, thing, name, fault)
            yield piece if is_last else Piece(piece.shapes)


def _shot_circles(
    projection: Projection, setup: Setup, shown: Mapping[Thing, Placing], layers: Layer
) -> Iterator[Shape]:
    for thing, each in shown.items():
        if thing.sort is Sort.SHOT and each.position:
            centre = projection.to_picture(*each.position)
            yield from blast_rings(centre, setup.attacker.shots[int(thing.id)].ammo)
            if Layer.SCATTER in layers:
                yield Circle(Style.SCATTER, centre, FARTHEST_SCATTER)


def key_sample(style: Style, box: Bounds) -> list[Shape]:
    """A style as the key shows it, within a box about one line of text high."""
    (x, y), side = box.centre, min(box.width, box.height)
    if style in WAVE_STYLES.values():
        return [Polygon(style, Box(x, y, side * 0.7, side, 180).outline(*HULLS[CraftType.BOAT]))]
    if style in (Style.TURN, Style.LANDING_TURN):
        return [Text(style, "2", Bounds.around((x, y)).grown(min(side * LINE_SPACING, box.height) / 2))]
    if style is Style.IN_THE_ZONE:
        return [Text(style, "", box)]
    if style is Style.INFILTRATORS:
        return [Polygon(style, Box(x, y, side, side).outline(*DIAMOND))]
    if style in (Style.FORTIFICATION, Style.FORTIFICATION_HELD):
        return [Polygon(style, Box(x, y, box.width * 0.9, side * 0.55).outline())]
    if style in (Style.DEFENDERS, Style.BLAST, Style.SMOKE, Style.FALLEN_BLAST, Style.FALLEN_SMOKE):
        return [Circle(style, (x, y), side / 2)]
    return [Line(style, ((box.left, y), (box.right, y)))]
