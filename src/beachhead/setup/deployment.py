"""The lines of a side's plan that use no craft, each with the models that it places."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from beachhead.army import Model, Role, Unit
from beachhead.scenario.parts import Wave
from beachhead.scenario.who import admits
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.geometry import Point, is_possible, lies_in, point_of, zone_at
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Deployment, Fortification, Half, Line, Setup, Side


@dataclass(frozen=True)
class Placement:
    """One line of the deployment, with the models that it places."""

    deployment: Deployment
    unit: Unit
    models: tuple[Model, ...]
    name: str


def may_start_in(setup: Setup, role: Role, unit: Unit, place_id: str) -> bool:
    """Whether the zone or wave is the side's own, and admits the unit."""
    place = setup.scenario.place_by_id[place_id]
    return place.side == role and admits(place.who, unit, setup.side(role).cards)


def has_craft(setup: Setup, role: Role) -> bool:
    """Whether the side is placed model by model, because it has a wave of craft."""
    return role == Role.ATTACKER and bool(setup.scenario.craft_waves)


def is_by_craft(setup: Setup, role: Role, place_id: str) -> bool:
    place = setup.scenario.place_by_id[place_id]
    return role == Role.ATTACKER and isinstance(place, Wave) and place.by_craft


def is_on_table(setup: Setup, place_id: str) -> bool:
    """Whether those in the zone or wave stand on the table before turn 1."""
    place = setup.scenario.place_by_id[place_id]
    return not isinstance(place, Wave) or place.on_table


def models_of_half(side: Side, unit: Unit, half: Half | None) -> tuple[Model, ...]:
    """Whoever is in neither combat squad goes with the first."""
    if half is None:
        return unit.models
    split = side.split_of.get(unit.id)
    second = split.halves[1] if split and len(split.halves) > 1 else ()
    return tuple(model for model in unit.models if (model.id in second) == (half == 2))


def placed_by(side: Side) -> Iterator[tuple[Line, tuple[Model, ...], Half | None]]:
    """Each line with its models, and with its half unless that is of a unit that is not split."""
    halves: dict[str, set[Half | None]] = defaultdict(set)
    for line in side.lines:
        halves[line.unit].add(line.half)
    for line in side.lines:
        unit = side.army.unit_by_id[line.unit]
        half = line.half if line.half and (halves_of(side, unit) or halves[unit.id] >= {1, 2}) else None
        if models := models_of_half(side, unit, half):
            yield line, models, half


def placements(side: Side) -> list[Placement]:
    """Each deployment that places any model."""
    army = side.army
    return [
        Placement(line, army.unit_by_id[line.unit], models, squad_name(army.label[line.unit], half))
        for line, models, half in placed_by(side)
        if isinstance(line, Deployment)
    ]


def fortification_of(side: Side, line: Line | None) -> Fortification | None:
    return side.fortification_by_id.get(line.fortification or "") if isinstance(line, Deployment) else None


def position_of(setup: Setup, role: Role, line: Line) -> Point | None:
    """Where it stands before turn 1, which for a garrison is where its fortification does."""
    spot = fortification_of(setup.side(role), line) or line
    return point_of(spot.x, spot.y) if is_on_table(setup, line.place) else None


def stands_in(setup: Setup, fort: Fortification, zone_id: str) -> bool:
    """One that is not yet on the map counts as in any zone, as all do on an impossible table."""
    return not is_possible(setup) or lies_in(setup.layout.areas[zone_id], fort.x, fort.y)


def is_in_stray_fortification(setup: Setup, role: Role, line: Line | None) -> bool:
    """Whether the line is for a fortified zone, and its fortification stands outside that."""
    fort = fortification_of(setup.side(role), line)
    if not (line and fort and setup.scenario.zone_by_id[line.place].fortified):
        return False
    return not stands_in(setup, fort, line.place)


def zone_of(setup: Setup, role: Role, fort: Fortification) -> str | None:
    """The zone in which the fortification's garrison is deployed. None if the side has no zone."""
    position = point_of(fort.x, fort.y) if is_possible(setup) else None
    if position and (there := zone_at(setup, role, *position)):
        return there.id
    zones = setup.scenario.zones_of(role)
    garrison = [line.zone for line in setup.side(role).deployment if line.fortification == fort.id]
    fortified = [zone.id for zone in zones if zone.fortified]
    order = (*fortified, *garrison) if position else (*garrison, *fortified)
    return next(iter((*order, *(zone.id for zone in zones))), None)
