"""What can stand on the table, where it is, and who may see it."""

from collections.abc import Iterator
from dataclasses import dataclass

from beachhead.army import Role
from beachhead.army.wording import number
from beachhead.scenario.geometry import Ground, Point, start_of
from beachhead.scenario.setup import Ammo, Setup, Terrain, Wave
from beachhead.scenario.shapes import Box, Sort, Thing
from beachhead.scenario.shares import postings
from beachhead.scenario.supporting_fire import fortification_boxes

SECRET_OF = {
    Sort.DEFENDERS: Role.DEFENDER,
    Sort.CRAFT: Role.ATTACKER,
    Sort.INFILTRATORS: Role.ATTACKER,
    Sort.SHOT: Role.ATTACKER,
}
"""Terrain and fortifications are there for both to see."""

GROUND_NAMES = {
    Ground.WATER: "Sea",
    Ground.BEACH: "Beach",
    Ground.LAND: "Land",
    Ground.OBJECTIVE: "Objective zone",
    None: "Off the table",
}


@dataclass(frozen=True)
class Placing:
    thing: Thing
    name: str
    position: Point | None
    """None while it is not on the map. Defenders in a fortification are where it is."""
    inside: str | None = None
    """The id of that fortification."""


def inches(length: float) -> str:
    return f"{number(round(length, 2))}″"


def may_see(viewer: Role | None, sort: Sort) -> bool:
    return viewer is None or SECRET_OF.get(sort, viewer) is viewer


def placings(setup: Setup, viewer: Role | None = None) -> dict[Thing, Placing]:
    """Everything that the viewer may know of, on the map or not."""
    return {each.thing: each for each in _all_placings(setup) if may_see(viewer, each.thing.sort)}


def _all_placings(setup: Setup) -> Iterator[Placing]:
    attacker, defender = setup.attacker, setup.defender
    for terrain in setup.terrain:
        name = terrain.name.strip() or terrain.type.capitalize()
        yield Placing(Thing(Sort.TERRAIN, terrain.id), name, (terrain.x, terrain.y))
    for fort in defender.fortifications:
        yield Placing(Thing(Sort.FORTIFICATION, fort.id), defender.label[fort.id], _point(fort.x, fort.y))
    posted = postings(defender)
    for posting in posted:
        line = posting.deployment
        spot = defender.fortification_by_id.get(line.fortification or "", line)
        thing = Thing(Sort.DEFENDERS, line.unit, line.half)
        yield Placing(thing, posting.name, _point(spot.x, spot.y), line.fortification)
    deployed = {posting.unit.id for posting in posted}
    for unit in defender.army.units:
        if unit.models and unit.id not in deployed:
            yield Placing(Thing(Sort.DEFENDERS, unit.id), defender.army.label[unit.id], None)
    for craft in attacker.craft:
        yield Placing(Thing(Sort.CRAFT, craft.id), attacker.label[craft.id], start_of(craft))
    for arrival in attacker.arrivals:
        if arrival.wave is Wave.INFILTRATE:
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
