"""What a new battle takes from its scenario: the table, the footprints and the terrain."""

from dataclasses import replace
from typing import TypeVar

from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.lengths import BANDS, Frame
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Footprint, Footprints, Setup, Table, Terrain

AnySetup = TypeVar("AnySetup", bound=Setup)

_SMALLEST_SIDE = 0.25


def set_out(setup: AnySetup, scenario: Scenario) -> AnySetup:
    """For a set-up that has no plan yet. One that has goes through `change_scenario`."""
    return replace(
        setup,
        scenario=scenario,
        table=table_of(scenario),
        footprints=footprints_of(scenario),
        terrain=terrain_of(scenario, scenario.frame),
    )


def table_of(scenario: Scenario) -> Table:
    size = scenario.table
    return Table(size.width, size.depth, **{band: getattr(size, band) for band in BANDS})


def footprints_of(scenario: Scenario) -> Footprints:
    return Footprints(**{each.linked: Footprint(*each.footprint) for each in scenario.craft if each.linked})


def terrain_of(scenario: Scenario, frame: Frame) -> tuple[Terrain, ...]:
    """The scenario's terrain, in inches on that table."""

    def inches(length: float, least: float = -MAX_INCHES) -> float:
        return min(max(round(length, 4), least), MAX_INCHES)

    return tuple(
        Terrain(
            piece.id,
            piece.type,
            piece.name,
            inches(frame.across(piece.x)),
            inches(frame.deep(piece.y)),
            inches(frame.across(piece.width), _SMALLEST_SIDE),
            inches(frame.deep(piece.depth), _SMALLEST_SIDE),
            piece.angle,
            piece.notes,
        )
        for piece in scenario.terrain
    )
