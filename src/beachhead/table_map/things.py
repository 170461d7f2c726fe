"""What can stand on the table, where it is, and who may see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from beachhead.army import Finding, Role
from beachhead.odds.supporting_fire.shots import fortification_boxes
from beachhead.setup.deployment import placements
from beachhead.setup.geometry import HAIR, Point
from beachhead.setup.landing_only import GROUND_OF, Ground, band, start_of
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Setup, Terrain
from beachhead.setup.version_1 import Wave
from beachhead.table_map.shapes import Sort, Thing

SECRET_OF = {
    Sort.DEFENDERS: Role.DEFENDER,
    Sort.CRAFT: Role.ATTACKER,
    Sort.INFILTRATORS: Role.ATTACKER,
    Sort.SHOT: Role.ATTACKER,
}
"""Terrain and fortifications are there for both to see."""

_ROOM_FOR_ROWS = 12


@dataclass(frozen=True)
class Placing:
    thing: Thing
    name: str
    position: Point | None
    """None while it is not on the map. Defenders in a fortification are where it is."""
    inside: str | None = None
    """The id of that fortification."""
    somewhere_in: Ground | None = None
    """For defenders who have a zone, but no spot in it."""


def may_see(viewer: Role | None, sort: Sort) -> bool:
    return viewer is None or SECRET_OF.get(sort, viewer) is viewer


def placings(setup: Setup, viewer: Role | None = None) -> dict[Thing, Placing]:
    """Everything that the viewer may know of, on the map or not."""
    return {each.thing: each for each in _all_placings(setup) if may_see(viewer, each.thing.sort)}


def _all_placings(setup: Setup) -> Iterator[Placing]:
    attacker, defender = setup.attacker, setup.defender
    for terrain in setup.terrain:
        yield Placing(Thing(Sort.TERRAIN, terrain.id), terrain.label, (terrain.x, terrain.y))
    for fort in defender.fortifications:
        yield Placing(Thing(Sort.FORTIFICATION, fort.id), defender.label[fort.id], _point(fort.x, fort.y))
    posted = placements(defender)
    for placement in posted:
        line = placement.deployment
        spot = defender.fortification_by_id.get(line.fortification or "", line)
        thing = Thing(Sort.DEFENDERS, line.unit, line.half)
        position = _point(spot.x, spot.y)
        somewhere_in = None if position or line.fortification else GROUND_OF[line.zone]
        yield Placing(thing, placement.name, position, line.fortification, somewhere_in)
    deployed = {placement.unit.id for placement in posted}
    for unit in defender.army.units:
        if unit.models and unit.id not in deployed:
            yield Placing(Thing(Sort.DEFENDERS, unit.id), defender.army.label[unit.id], None)
    for craft in attacker.craft:
        yield Placing(Thing(Sort.CRAFT, craft.id), setup.craft_label[craft.id], start_of(craft))
    for arrival in attacker.arrivals:
        if arrival.wave == Wave.INFILTRATE:
            name = attacker.army.label[arrival.unit]
            yield Placing(Thing(Sort.INFILTRATORS, arrival.unit), name, _point(arrival.x, arrival.y))
    for index, shot in enumerate(attacker.shots):
        name = f"Shot {index + 1}" + (", smoke" if shot.ammo is Ammo.SMOKE else "")
        yield Placing(Thing(Sort.SHOT, str(index)), name, _point(shot.x, shot.y))


def _point(x: float | None, y: float | None) -> Point | None:
    return None if x is None or y is None else (x, y)


def terrain_of(setup: Setup, thing: Thing) -> Terrain | None:
    return next((each for each in setup.terrain if thing == Thing(Sort.TERRAIN, each.id)), None)


def box_of(setup: Setup, thing: Thing) -> Box | None:
    """The footprint of a thing that can be turned."""
    if terrain := terrain_of(setup, thing):
        return Box(terrain.x, terrain.y, terrain.width, terrain.depth, terrain.angle)
    return fortification_boxes(setup).get(thing.id) if thing.sort is Sort.FORTIFICATION else None


def fortification_at(setup: Setup, x: float, y: float) -> str | None:
    for fort_id, box in reversed(fortification_boxes(setup).items()):
        across, deep = box.to_own(x, y)
        if abs(across) <= box.width / 2 + HAIR and abs(deep) <= box.depth / 2 + HAIR:
            return fort_id
    return None


def free_spot(setup: Setup, ground: Ground, owner: Role | None = None) -> Point:
    """The roomiest spot of a band. It never depends on a secret that the new thing's owner may not know."""
    low, high = band(setup.table, ground)
    if ground is Ground.LAND and high <= low:
        low, high = band(setup.table, Ground.OBJECTIVE)
    shore = max(setup.table.shore, 0)
    taken = [
        (each.position, box.width / 2 if (box := box_of(setup, each.thing)) else 0)
        for each in placings(setup).values()
        if each.position and SECRET_OF.get(each.thing.sort, owner) is owner
    ]

    def room(spot: Point) -> float:
        return min([spot[0] * 2, (shore - spot[0]) * 2, *(dist(spot, at) - reach for at, reach in taken)])

    rows = (0.5, 0.25, 0.75) if high - low >= _ROOM_FOR_ROWS else (0.5,)
    spots = [
        (round(shore * step / 24 * 2) / 2, low + (high - low) * row) for row in rows for step in range(1, 24)
    ]
    return max(spots, key=room)


def subject_of(setup: Setup, finding: Finding) -> Thing | None:
    """The first of a finding's subjects that stands on the table."""
    own = (
        (Sort.CRAFT, Sort.INFILTRATORS)
        if finding.side is Role.ATTACKER
        else (Sort.FORTIFICATION, Sort.DEFENDERS)
    )
    things = [thing for thing in placings(setup) if thing.sort in own]
    return next((thing for subject in finding.subjects for thing in things if thing.id == subject), None)
