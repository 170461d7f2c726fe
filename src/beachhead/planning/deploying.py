"""Writes a side's arrangement into the set-up: its craft, arrivals, deployment and fortifications."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from beachhead.army import Kind, Role, Unit
from beachhead.planning.arranging import Arrangement
from beachhead.planning.loading import craft_carrying
from beachhead.planning.problem import Problem, is_fortified
from beachhead.setup.identifiers import new_ids
from beachhead.setup.values import Arrival, Deployment, Fortification, Setup, Side

AnySetup = TypeVar("AnySetup", bound=Setup)


def with_side(setup: AnySetup, role: Role, side: Side) -> AnySetup:
    changes: dict[str, Any] = {role.value: side}
    return replace(setup, **changes)


def deployed(problem: Problem, arrangement: Arrangement) -> Side:
    """A unit that stays where it was keeps its position, and no fortification is taken away."""
    setup, side = problem.setup, problem.side
    place_of = {unit.id: place for block, place in arrangement.places.items() for unit in block.units}
    if problem.craft_waves:
        unit_of = side.army.unit_of
        riding = (
            each for each in problem.riding if place_of.get(unit_of[each.vehicle].id) in problem.craft_waves
        )
        side = replace(setup.attacker, craft=craft_carrying(setup, arrangement.cargoes), riding=tuple(riding))
    placed = [(unit, place_of[unit.id]) for unit in problem.units if unit.id in place_of]
    earlier = {(line.unit, line.wave): line for line in side.arrivals if line.half is None}
    arrivals = tuple(
        earlier.get((unit.id, place)) or Arrival(unit.id, place)
        for unit, place in placed
        if place in setup.scenario.wave_by_id
        and (place not in problem.craft_waves or unit.is_made_of(Kind.SKIMMER))
    )
    zone_of = {unit.id: place for unit, place in placed if place in setup.scenario.zone_by_id}
    return _in_zones(setup, replace(side, arrivals=arrivals), zone_of)


def _in_zones(setup: Setup, side: Side, zone_of: Mapping[str, str]) -> Side:
    """Each unit in a fortified zone has a fortification of its own."""
    whole = {line.unit: line for line in side.deployment if line.half is None}
    lines = {
        unit_id: line
        for unit_id, line in whole.items()
        if line.zone == zone_of.get(unit_id) and not line.fortification
    }
    own = {unit_id: line.fortification for unit_id, line in whole.items() if line.fortification}
    forts, vacant, free_ids = list(side.fortifications), list(side.fortifications), new_ids(side, "F")
    garrisons = [
        unit_id for unit_id, zone in zone_of.items() if is_fortified(setup.scenario.zone_by_id[zone])
    ]
    for unit_id in sorted(garrisons, key=lambda unit_id: unit_id not in own):
        unit, zone = side.army.unit_by_id[unit_id], zone_of[unit_id]
        if roomy := [fort for fort in vacant if _can_hold(setup, fort, unit, zone)]:
            fort = min(
                roomy,
                key=lambda fort: (fort.id != own.get(unit_id), fort.capacity is None, fort.capacity or 0),
            )
            vacant.remove(fort)
        else:
            forts.append(fort := Fortification(next(free_ids)))
        lines[unit_id] = Deployment(unit_id, zone=zone, fortification=fort.id)
    deployment = tuple(
        lines.get(unit_id) or Deployment(unit_id, zone=zone) for unit_id, zone in zone_of.items()
    )
    return replace(side, fortifications=tuple(forts), deployment=deployment)


def _can_hold(setup: Setup, fort: Fortification, unit: Unit, zone: str) -> bool:
    is_there = fort.x is None or fort.y is None or setup.layout.areas[zone].contains(fort.x, fort.y)
    return is_there and (fort.capacity is None or fort.capacity >= len(unit.models))
