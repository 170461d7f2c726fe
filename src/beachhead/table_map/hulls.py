"""The shape of each type of craft, for the map and the cut-outs. It follows from what the type does."""

from typing import NamedTuple

from beachhead.army import Kind
from beachhead.scenario.parts import CraftType, Ground
from beachhead.scenario.values import Scenario
from beachhead.table_map.shapes import Ring

_DRIVEN_ABOARD = (Kind.TANK, Kind.DREADNOUGHT, Kind.MONSTER, Kind.BIKE)
_BROAD = 0.75


class Hull(NamedTuple):
    """Points run from -1 to 1 along each side of the footprint, with the bow at y = 1."""

    outline: Ring
    marks: tuple[Ring, ...]
    """Lines on the deck. They leave its middle clear."""


def _mirrored(*starboard: tuple[float, float]) -> Ring:
    return *starboard, *((-x, y) for x, y in reversed(starboard))


def _inset(outline: Ring, across: float, along: float) -> Ring:
    return tuple((x * across, y * along) for x, y in (*outline, outline[0]))


_POINTED = _mirrored((0.8, -1), (0.96, -0.7), (1, -0.2), (0.96, 0.2), (0.8, 0.52), (0.5, 0.79), (0.06, 1))
_ROUNDED = _mirrored((0.7, -1), (0.92, -0.93), (1, -0.75), (1, 0.5), (0.9, 0.78), (0.62, 0.95), (0.25, 1))
_SIX_SIDED = _mirrored((0.5, -1), (1, -0.45), (1, 0.45), (0.5, 1))

_SHARP = Hull(
    _POINTED,
    (_mirrored((0.62, 0.42), (0.05, 0.56)), _mirrored((0.7, -0.62)), _mirrored((0.2, -1), (0.2, -0.76))),
)
_INFLATED = Hull(_ROUNDED, (_inset(_ROUNDED, 0.74, 0.78),))
_RAMPED = Hull(
    _mirrored((0.88, -1), (1, -0.9), (1, 0.62), (0.72, 0.8), (0.72, 1)),
    (
        _mirrored((0.72, 0.8), (0.72, -0.58)),
        *(_mirrored((0.72, y)) for y in (0.6, 0.73, 0.86)),
        _mirrored((0.35, -0.9), (0.35, -0.7)),
    ),
)
_POD = Hull(
    _SIX_SIDED, (_inset(_SIX_SIDED, 0.68, 0.68), *(((x, y), (x * 0.68, y * 0.68)) for x, y in _SIX_SIDED))
)


def hull_of(scenario: Scenario, craft_type: CraftType) -> Hull:
    entries = (entry for wave in scenario.craft_waves for entry in wave.entries)
    floats = any(zone.ground is Ground.WATER for zone in scenario.zones)
    if not floats or all(entry in scenario.zone_by_id for entry in entries):
        return _POD
    if any(kind in hold.takes.by_kind for hold in craft_type.holds for kind in _DRIVEN_ABOARD):
        return _RAMPED
    width, depth = craft_type.footprint
    return _INFLATED if width >= depth * _BROAD else _SHARP
