"""New zones, markers and terrain, and their copies for the other side."""

from dataclasses import replace
from enum import Enum
from typing import Any

from beachhead.army import Role
from beachhead.scenario.editing.anchors import flipped, on_axis
from beachhead.scenario.editing.paths import Path, append, change, get, put
from beachhead.scenario.editing.references import add, free_name
from beachhead.scenario.editing.shaping import with_places
from beachhead.scenario.parts import Feature, Ground, Marker, Shape, Spot, TerrainType, Zone
from beachhead.scenario.values import Scenario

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
_RIVER_WIDTH, _ROAD_WIDTH = 5, 3
_ONTO_THE_BANKS = 2


class Flip(Enum):
    """Each value is the axes that it reverses."""

    NEAR_TO_FAR = (1,)
    LEFT_TO_RIGHT = (0,)
    HALF_TURN = (0, 1)


def usual_name(zone: Zone) -> str:
    if zone.ground is not Ground.LAND:
        return zone.ground.capitalize()
    return f"{zone.side.capitalize()}'s zone" if zone.side else "Zone"


def _has_usual_name(zone: Zone) -> bool:
    return zone.name.rstrip("0123456789 ") == usual_name(zone)


def add_zone(scenario: Scenario, shape: Shape) -> Scenario:
    """A zone in the half of a side that has nowhere to start is that side's."""
    depths = [scenario.frame.deep(each) for each in on_axis(shape, 1)]
    nearest = Role.ATTACKER if min(depths) + max(depths) < scenario.table.depth else Role.DEFENDER
    zone = Zone("zone", "", shape.rect, shape.circle, shape.polygon)
    zone = replace(zone, side=None if scenario.places_of(nearest) else nearest)
    return add(scenario, "zones", replace(zone, name=usual_name(zone)))


def change_zone(scenario: Scenario, path: Path, **changes: Any) -> Scenario:
    """A zone that the author has not named is named for what it now is. Nobody deploys in new water."""
    before = get(scenario, path)
    if changes.get("ground") is Ground.WATER:
        changes = {"side": None, **changes}
    after = replace(before, **changes)
    if _has_usual_name(before) and not _has_usual_name(after):
        after = replace(after, name=free_name(scenario, "zones", usual_name(after)))
    return put(scenario, path, after)


def add_cut_out(scenario: Scenario, zone: Path, shape: Shape) -> Scenario:
    return append(scenario, (*zone, "minus"), shape)


def add_marker(scenario: Scenario, at: Spot) -> Scenario:
    return add(scenario, "markers", Marker("marker", "Objective 1", at))


def add_terrain(scenario: Scenario, kind: TerrainType, at: Spot) -> Scenario:
    """A river or a road runs from edge to edge, and a bridge or a ford spans the water under it."""
    piece = Feature(kind.value, "", kind, *at)
    if kind is TerrainType.RIVER:
        piece = replace(piece, x="50%", width="100%", depth=_RIVER_WIDTH)
    elif kind is TerrainType.ROAD:
        piece = replace(piece, y="50%", width=_ROAD_WIDTH, depth="100%")
    else:
        piece = replace(piece, width=TERRAIN_SIZES[kind][0], depth=TERRAIN_SIZES[kind][1])
    scenario = add(scenario, "terrain", piece)
    if kind in (TerrainType.BRIDGE, TerrainType.FORD) and (span := _water_at(scenario, at)):
        depth = span[1] - span[0] + _ONTO_THE_BANKS * (kind is TerrainType.BRIDGE)
        scenario = change(scenario, ("terrain", len(scenario.terrain) - 1), y=sum(span) / 2, depth=depth)
    return scenario


def _water_at(scenario: Scenario, at: Spot) -> tuple[float, float] | None:
    """The near and far banks of a straight river that runs across the table there."""
    frame = scenario.frame
    rects = (zone.rect for zone in scenario.zones if zone.ground is Ground.WATER and zone.rect)
    spans = [(frame.deep(rect[1]), frame.deep(rect[3])) for rect in rects]
    for piece in scenario.terrain:
        if piece.type is TerrainType.RIVER and not piece.angle % 180:
            middle, half = frame.deep(piece.y), frame.deep(piece.depth) / 2
            spans.append((middle - half, middle + half))
    y = frame.deep(at[1])
    return next(((low, high) for low, high in spans if low <= y <= high and high - low < frame.depth), None)


def copied(scenario: Scenario, path: Path, flip: Flip) -> Scenario:
    """The copy goes last in its group. A deployment zone's copy is the other side's."""
    part = get(scenario, path)
    for axis in flip.value:
        part = _flipped(part, axis)
    if not isinstance(part, Zone | Marker | Feature):
        return append(scenario, path[:-1], part)
    if isinstance(part, Zone) and part.side:
        part = replace(part, side=part.side.other)
        part = replace(part, name=usual_name(part))
    elif not isinstance(part, Feature):
        part = replace(part, name=part.label)
    return add(scenario, str(path[0]), part)


def _flipped(part: Any, axis: int) -> Any:
    if isinstance(part, Feature):
        return replace(with_places(part, axis, [flipped((part.x, part.y)[axis])]), angle=-part.angle % 360)
    if isinstance(part, Marker):
        return with_places(part, axis, [flipped(part.at[axis])])
    if lengths := [flipped(each) for each in on_axis(part, axis)]:
        part = with_places(part, axis, lengths[::-1] if part.rect else lengths)
    return (
        replace(part, minus=tuple(_flipped(cut, axis) for cut in part.minus))
        if isinstance(part, Zone)
        else part
    )
