"""How far apart a unit's two combat squads start."""

from itertools import product
from typing import NamedTuple

from beachhead.army import Unit
from beachhead.setup.combat_squads import Squad, halves_of
from beachhead.setup.course import hull_of
from beachhead.setup.deployment import fortification_of, position_of
from beachhead.setup.geometry import HALF_RADIUS
from beachhead.setup.plane import Box
from beachhead.setup.values import Craft, Fortification, Line
from beachhead.setup.ways_in import WaysIn, once_per_unit

Spot = Craft | Fortification | Line
"""What a combat squad is in, or for one in the open its line."""


class HalfGap(NamedTuple):
    one: Spot
    other: Spot
    inches: float
    """Edge to edge."""


@once_per_unit
def half_gap(ways: WaysIn, unit: Unit) -> HalfGap | None:
    """Between the nearest parts of the two. None unless they share a zone or wave, and are on the map."""
    halves = halves_of(ways.side, unit)
    if not halves or len({ways.place_of(model) for half in halves for model in half.models}) > 1:
        return None
    gaps = (
        HalfGap(one, other, max(box.gap_to(other_box) - radius - other_radius, 0))
        for (one, box, radius), (other, other_box, other_radius) in product(
            *(_spots(ways, h) for h in halves)
        )
    )
    return min(gaps, key=lambda gap: gap.inches, default=None)


def _spots(ways: WaysIn, half: Squad) -> list[tuple[Spot, Box, float]]:
    """Each with its footprint and the radius round that. Empty if any of the half is not on the map."""
    setup, size = ways.setup, ways.setup.footprints.fortification
    spots: list[tuple[Spot, Box, float]] = []
    for way in {id(way): way for way in map(ways.sound_way, half.models)}.values():
        if isinstance(way, Craft) and (hull := hull_of(setup, way)):
            spots.append((way, hull, 0))
        elif isinstance(way, Line) and (position := position_of(setup, ways.role, way)):
            if fort := fortification_of(ways.side, way):
                spots.append((fort, Box(*position, size.width, size.depth, fort.angle), 0))
            else:
                spots.append((way, Box(*position, 0, 0), HALF_RADIUS))
        else:
            return []
    return spots
