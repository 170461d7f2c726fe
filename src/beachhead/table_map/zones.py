"""What the scenario marks on the table: zones, markers, the ways on for waves, and tapes."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from beachhead.army import Role
from beachhead.army.wording import listed, plural
from beachhead.scenario.geometry import Layout
from beachhead.scenario.parts import Ground, TableEdge, Wave
from beachhead.scenario.tape import Tape
from beachhead.setup.course import from_edge
from beachhead.setup.plane import Bounds, Projection
from beachhead.table_map.labels import Label, Where
from beachhead.table_map.pieces import NAME_STYLES, Piece
from beachhead.table_map.regions import Region
from beachhead.table_map.shapes import Circle, Line, Polygon, Ring, Shape, Sort, Style, Thing, bounds_of
from beachhead.table_map.sketching import on_circle, pattern
from beachhead.table_map.symbols import star

ZONE_STYLES = {Role.ATTACKER: Style.ATTACKER_ZONE, Role.DEFENDER: Style.DEFENDER_ZONE, None: Style.OTHER_ZONE}
ENTRY_STYLES = {Role.ATTACKER: Style.ATTACKER_ENTRY, Role.DEFENDER: Style.DEFENDER_ENTRY}
ARROW: Ring = ((-0.3, 0), (0.3, 0), (0.3, 0.45), (0.62, 0.45), (0, 1.15), (-0.62, 0.45), (-0.3, 0.45))
"""Along an edge, and out from it."""

_TINTS = {Role.ATTACKER: Style.ATTACKER_TINT, Role.DEFENDER: Style.DEFENDER_TINT}
_TITLES = {
    Role.ATTACKER: Style.ATTACKER_ZONE_NAME,
    Role.DEFENDER: Style.DEFENDER_ZONE_NAME,
    None: Style.ZONE_NAME,
}
_ARROWS_AT = {Role.ATTACKER: (0.46, 0.21, 0.71), Role.DEFENDER: (0.54, 0.29, 0.79)}
_TINTED_BORDERS = (2.4, 1.1)
_ARROW_SIZE = 1.6
_MARKER_RADIUS = 1.15


@lru_cache(maxsize=8)
def regions_of(projection: Projection, layout: Layout) -> Mapping[str, Region]:
    """The part of the picture of each zone id that has any area."""
    return {
        its_id: Region(tuple(projection.all_to_picture(*ring) for ring in area.rings))
        for its_id, area in layout.areas.items()
        if area.rings
    }


@lru_cache(maxsize=8)
def zone_shapes(projection: Projection, layout: Layout) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    """The tints, which go under the terrain, and the borders, which go over it."""
    tints: list[Shape] = []
    borders: list[Shape] = []
    drawn: set[tuple[Style, Ring]] = set()
    for its_id, region in regions_of(projection, layout).items():
        zone, thing = layout.scenario.zone_by_id[its_id], Thing(Sort.ZONE, its_id)
        style, lines = ZONE_STYLES[zone.side], region.borders(projection.bounds)
        tints.append(region.polygon(Style.FOOTPRINT, thing))
        # Sand and water keep their own colours.
        if zone.side and zone.ground is Ground.LAND:
            tints.append(region.polygon(_TINTS[zone.side]))
            for wide in _TINTED_BORDERS:
                tints += pattern(_TINTS[zone.side], lines, region.rings, wide)
        if zone.side or zone.ground is Ground.LAND:
            borders += (Line(style, line) for line in lines if (style, line[::-1]) not in drawn)
            drawn.update((style, line) for line in lines)
    return tuple(tints), tuple(borders)


def zone_labels(projection: Projection, layout: Layout, avoid: tuple[Bounds, ...]) -> Iterator[Label]:
    """The smallest first, as it has the least choice. A zone too small for its name has it alongside."""
    scenario, regions = layout.scenario, regions_of(projection, layout)
    for its_id, region in sorted(
        regions.items(), key=lambda each: each[1].bounds.width * each[1].bounds.height
    ):
        zone, thing = scenario.zone_by_id[its_id], Thing(Sort.ZONE, its_id)
        lines = [(_TITLES[zone.side], zone.label)]
        lines += [
            (NAME_STYLES[wave.side], f"↓ {wave.label}") for wave in scenario.waves if its_id in wave.enters
        ][:2]
        others = (
            each.bounds
            for other, each in regions.items()
            if other != its_id and region.bounds.holds(each.bounds)
        )
        yield Label(tuple(lines), region.bounds, Where.WITHIN, thing, region=region, avoid=(*avoid, *others))


def marker_shapes(centre: tuple[float, float], radius: float, thing: Thing | None = None) -> list[Shape]:
    return [
        Circle(Style.MARKER, centre, radius, thing),
        Polygon(Style.MARKER_STAR, star(centre, radius * 0.78)),
    ]


def marker_pieces(projection: Projection, layout: Layout) -> Iterator[Piece]:
    for its_id, (x, y, reach) in layout.markers.items():
        centre, thing = projection.to_picture(x, y), Thing(Sort.MARKER, its_id)
        shapes = marker_shapes(centre, _MARKER_RADIUS, thing)
        name = (Style.MARKER_NAME, layout.scenario.marker_by_id[its_id].label)
        ring = [Circle(Style.MARKER_REACH, centre, reach)] if reach > 0 else []
        yield Piece([*ring, *shapes], [Label((name,), bounds_of(shapes[0]), Where.BESIDE, thing)])


def entry_pieces(
    projection: Projection, layout: Layout, waiting: Mapping[str, int], with_craft: Collection[str]
) -> Iterator[Piece]:
    """Arrows on each edge by which waves come on. `waiting` counts units by wave.

    The waves `with_craft` on the map need none.
    """
    by_edge: dict[tuple[TableEdge, Role], list[Wave]] = defaultdict(list)
    for wave in layout.scenario.waves:
        if not wave.on_table and wave.id not in with_craft:
            for entry in (
                each for each in wave.entries if each not in layout.areas and each in set(TableEdge)
            ):
                by_edge[TableEdge(entry), wave.side].append(wave)
    for (edge, role), waves in by_edge.items():
        length = layout.frame.width if edge in (TableEdge.NEAR, TableEdge.FAR) else layout.frame.depth
        arrows: list[Shape] = []
        on_foot = not any(wave.by_craft for wave in waves)
        dry = [
            at
            for at in _ARROWS_AT[role]
            if layout.ground_at(*from_edge(layout, edge, length * at, 0.5)) is not Ground.WATER
        ]
        for part in dry if on_foot and dry else _ARROWS_AT[role]:
            points = (
                from_edge(layout, edge, length * part + x * _ARROW_SIZE, y * _ARROW_SIZE) for x, y in ARROW
            )
            arrows.append(Polygon(ENTRY_STYLES[role], projection.all_to_picture(*points)))
        names = [
            f"{each.label} ({plural(n, 'unit')})" if (n := waiting.get(each.id)) else each.label
            for each in waves
        ]
        names = names if len(names) <= 3 else [*names[:2], listed(names[2:])]
        lines = tuple((NAME_STYLES[role], name) for name in names)
        yield Piece(arrows, [Label(lines, bounds_of(arrows[0]), region=Region((projection.bounds.corners,)))])


def tape_pieces(projection: Projection, tapes: Iterable[Tape], text_size: float) -> Iterator[Piece]:
    """Each length keeps off the other tapes if it can, so that it is plain which one it belongs to."""
    ends = {tape: projection.all_to_picture(tape.start, tape.end) for tape in tapes}
    lines = [Bounds.around(*each) for each in ends.values()]
    for (tape, (start, end)), line in zip(ends.items(), lines, strict=True):
        near = line.grown(2 * text_size)
        others = tuple(each.grown(1e-6) for each in lines if each is not line and each.overlaps(near))
        back = math.atan2(start[1] - end[1], start[0] - end[0])
        left, right = (on_circle(end, text_size * 0.55, back + turn) for turn in (-0.4, 0.4))
        text = Label(((Style.MEASUREMENT, tape.text),), line, Where.ALONG, avoid=others)
        yield Piece([Line(Style.TAPE, (start, end)), Line(Style.TAPE, (left, end, right))], [text])
