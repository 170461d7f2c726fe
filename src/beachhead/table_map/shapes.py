"""The plain shapes in which the table is described once, for the window and for the printed pack.

Shapes are in *picture inches*: north is up, the origin is the table's north-west corner, `x` grows to the
right and `y` downwards. `setup.plane` converts to and from table positions (along the shore, and inland).
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Half


class Style(StrEnum):
    """What a shape means. `looks` says how each one looks."""

    WATER = auto()
    BEACH = auto()
    LAND = auto()
    OBJECTIVE = auto()
    GRID = auto()
    GRID_MAJOR = auto()
    TABLE_EDGE = auto()
    FORCED_MARCH = auto()
    CORNER = auto()
    BUILDING = auto()
    RUIN = auto()
    WOOD = auto()
    HILL = auto()
    ROCKS = auto()
    OBSTACLE = auto()
    FORTIFICATION = auto()
    FORTIFICATION_HELD = auto()
    SLIT_HELD = auto()
    DEFENDERS = auto()
    FIRST_WAVE = auto()
    SECOND_WAVE = auto()
    RESERVE = auto()
    FIRST_RUN = auto()
    SECOND_RUN = auto()
    COHERENT = auto()
    INCOHERENT = auto()
    PAIRED = auto()
    PARTED = auto()
    INFILTRATORS = auto()
    AIM = auto()
    AIM_HALO = auto()
    BLAST = auto()
    SMOKE = auto()
    SCATTER = auto()
    FALLEN_BLAST = auto()
    FALLEN_SMOKE = auto()
    SUNK = auto()
    LEADER = auto()
    # Styles of text.
    BAND_NAME = auto()
    SCALE = auto()
    NAME = auto()
    DEFENDER_NAME = auto()
    IN_THE_ZONE = auto()
    ATTACKER_NAME = auto()
    SHOT_NAME = auto()
    FAULT = auto()
    ON_DARK = auto()
    ON_LIGHT = auto()
    TURN = auto()
    LANDING_TURN = auto()


class Sort(StrEnum):
    TERRAIN = auto()
    FORTIFICATION = auto()
    DEFENDERS = auto()
    CRAFT = auto()
    INFILTRATORS = auto()
    SHOT = auto()


class Thing(NamedTuple):
    """Something that stands on the table. A shot's id is its index as text; a unit's is the unit's."""

    sort: Sort
    id: str
    half: Half | None = None


@dataclass(frozen=True)
class Polygon:
    style: Style
    points: tuple[Point, ...]
    thing: Thing | None = None


@dataclass(frozen=True)
class Line:
    """Two points or more, never filled."""

    style: Style
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Circle:
    style: Style
    centre: Point
    radius: float
    thing: Thing | None = None


@dataclass(frozen=True)
class Text:
    """One upright line, centred in `box`, whose font size is the box's height over `LINE_SPACING`."""

    style: Style
    text: str
    box: Bounds
    thing: Thing | None = None


LINE_SPACING = 1.25

Shape = Polygon | Line | Circle | Text


def bounds_of(shape: Shape) -> Bounds:
    if isinstance(shape, Text):
        return shape.box
    if isinstance(shape, Circle):
        return Bounds.around(shape.centre).grown(shape.radius)
    return Bounds.around(*shape.points)
