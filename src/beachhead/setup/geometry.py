"""Whether the battle's table can be laid out, and where on it a position lies."""

from beachhead.army import Role, Unit
from beachhead.scenario.geometry import HAIR as HAIR
from beachhead.scenario.geometry import Area, bands_named
from beachhead.scenario.lengths import BANDS
from beachhead.scenario.lengths import Point as Point
from beachhead.scenario.parts import Zone
from beachhead.scenario.who import admits
from beachhead.setup.values import Setup

COMBAT_SQUAD_INCHES = 6
HALF_RADIUS = 2
"""A combat squad in the open is a circle of this radius."""


def within(value: float | None, low: float, high: float) -> bool:
    """Whether the value is between the bounds or on one. A missing position passes."""
    return value is None or low - HAIR <= value <= high + HAIR


def point_of(x: float | None, y: float | None) -> Point | None:
    return None if x is None or y is None else (x, y)


def lies_in(area: Area, x: float | None, y: float | None) -> bool:
    """A coordinate that is missing passes, so something that is not yet on the map lies in any area."""
    if x is not None and y is not None:
        return area.contains(x, y)
    if x is None and y is None:
        return True
    x0, y0, x1, y1 = area.bounds
    return within(x, x0, x1) and within(y, y0, y1)


def nearest_in(area: Area, x: float, y: float) -> Point:
    """A point of the area near that one. In a shape that is no rectangle, it is rounded to quarter inches."""
    if area.rect:
        x0, y0, x1, y1 = area.rect
        return min(max(x, x0), x1), min(max(y, y0), y1)
    import shapely
    from shapely.ops import nearest_points

    if (inner := area.geometry.buffer(-0.2)).is_empty:
        return area.middle
    spot = nearest_points(inner, shapely.Point(x, y))[0]
    return round(spot.x * 4) / 4, round(spot.y * 4) / 4


def band_depths(setup: Setup) -> dict[str, float]:
    """The depth of each of the table's bands that the scenario names."""
    named = bands_named(setup.scenario)
    return {band: getattr(setup.table, band) for band in BANDS if band in named}


def is_possible(setup: Setup) -> bool:
    """On an impossible table, no position is checked."""
    table, depths = setup.table, band_depths(setup).values()
    has_size = min(table.width, table.depth) > 0
    return has_size and min(depths, default=0) >= 0 and sum(depths) <= table.depth + HAIR


def may_aim_at(setup: Setup, x: float | None, y: float | None) -> bool:
    bombardment, layout = setup.scenario.bombardment, setup.layout
    if bombardment and bombardment.zones:
        return any(lies_in(layout.areas[zone], x, y) for zone in bombardment.zones)
    return layout.is_on_table(x or 0, y or 0)


def zone_at(setup: Setup, role: Role, x: float, y: float, unit: Unit | None = None) -> Zone | None:
    """The side's zone at a point: the topmost, or on a border a fortified one, or else the first listed.

    Of zones that overlap, one that admits the `unit` comes first.
    """
    areas, cards = setup.layout.areas, setup.side(role).cards
    zones = [zone for zone in setup.scenario.zones_of(role) if areas[zone.id].contains(x, y)]
    if inside := [zone for zone in reversed(zones) if areas[zone.id].outline.contains(x, y, -HAIR)]:
        return min(inside, key=lambda zone: unit is not None and not admits(zone.who, unit, cards))
    return min(zones, key=lambda zone: not zone.fortified, default=None)
