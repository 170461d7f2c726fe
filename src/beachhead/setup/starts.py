"""Where each squad of a side starts: the one answer that limits, boards, the map, the pack and Play use."""

from dataclasses import dataclass

from beachhead.army import Model, Role, Unit
from beachhead.setup.combat_squads import squads_of
from beachhead.setup.deployment import fortification_of, placed_by, position_of
from beachhead.setup.geometry import Point
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Craft, Fortification, Line, Setup
from beachhead.setup.ways_in import WaysIn, ways_in


@dataclass(frozen=True)
class Start:
    """A unit or a combat squad in one place, or as much of it as is there."""

    unit: Unit
    half: int | None
    models: tuple[Model, ...]
    name: str
    place: str
    """The id of its zone or wave."""
    line: Line | None = None
    """Its deployment or arrival. None for those who are carried."""
    craft: tuple[Craft, ...] = ()
    fortification: Fortification | None = None
    position: Point | None = None
    """Where it stands before turn 1, if it is on the table then and has been put on the map."""


def starts(setup: Setup, role: Role) -> list[Start]:
    """In list order. A model with no place is in none, and one with two places is in two."""
    return starts_by(ways_in(setup, role))


def starts_by(ways: WaysIn) -> list[Start]:
    setup, side, army = ways.setup, ways.side, ways.side.army
    by_unit: dict[str, list[Start]] = {unit.id: [] for unit in army.units}
    for line, models, half in placed_by(side):
        if brought := tuple(model for model in models if line in ways.of[model.id]):
            by_unit[line.unit].append(
                Start(
                    army.unit_by_id[line.unit],
                    half,
                    brought,
                    squad_name(army.label[line.unit], half),
                    line.place,
                    line,
                    fortification=fortification_of(side, line),
                    position=position_of(setup, ways.role, line),
                )
            )
    for unit in army.units if ways.has_craft else ():
        by_unit[unit.id] += _carried(ways, unit)
    return [start for own in by_unit.values() for start in own]


def _carried(ways: WaysIn, unit: Unit) -> list[Start]:
    made = []
    for squad in squads_of(ways.side, unit):
        by_place: dict[str | None, list[Model]] = {}
        for model in squad.models:
            carriers = [way for way in ways.of[model.id] if isinstance(way, Craft | Model)]
            places = map(ways.place_by, carriers) if ways.of[model.id] else [ways.place_of(model)]
            for place in dict.fromkeys(places):
                by_place.setdefault(place, []).append(model)
        made += [
            Start(unit, squad.half, tuple(models), squad.name, place, craft=tuple(ways.craft_of(models)))
            for place, models in by_place.items()
            if place
        ]
    return made
