"""The bands of the table, and how craft cross the water."""

from collections.abc import Sequence
from enum import StrEnum
from math import ceil, dist

from beachhead.setup.values import Attacker, Craft, Fortification, Table
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave, Zone

Point = tuple[float, float]

SHOTS = 4
FORCED_MARCH_INCHES = 6
COMBAT_SQUAD_INCHES = 6
SPEED: dict[str, int] = {CraftType.BOAT: 10, CraftType.TRANSPORT: 8}
ARMOUR: dict[str, int] = {CraftType.BOAT: 12, CraftType.TRANSPORT: 20}
FIRST_TURN: dict[str, int] = {Wave.FIRST: 1, Wave.SECOND: 2}

# Inches are floats, in which 20.1 + 10.2 is not 30.3; an edge must still count as an edge.
HAIR = 1e-9


class Ground(StrEnum):
    WATER = "water"
    BEACH = "beach"
    LAND = "land"
    OBJECTIVE = "objective"


GROUND_OF: dict[str, Ground] = {
    Zone.BEACH: Ground.BEACH,
    Zone.FORWARD: Ground.LAND,
    Zone.OBJECTIVE: Ground.OBJECTIVE,
}


def band(table: Table, ground: Ground) -> tuple[float, float]:
    """From where to where a band runs, inland from the sea edge."""
    beach_top, objective_front = table.water + table.beach, table.depth - table.objective
    return {
        Ground.WATER: (0.0, table.water),
        Ground.BEACH: (table.water, beach_top),
        Ground.LAND: (beach_top, objective_front),
        Ground.OBJECTIVE: (objective_front, table.depth),
    }[ground]


def within(value: float | None, low: float, high: float) -> bool:
    """Whether the value is between the bounds or on one. A missing position passes."""
    return value is None or low - HAIR <= value <= high + HAIR


def ground_at(table: Table, x: float, y: float) -> Ground | None:
    """The ground at a point, or None off the table. Both edges of the beach count as beach."""
    if not within(x, 0, table.shore):
        return None
    order = (Ground.BEACH, Ground.WATER, Ground.OBJECTIVE, Ground.LAND)
    return next((ground for ground in order if within(y, *band(table, ground))), None)


def is_possible(table: Table) -> bool:
    zones = (table.water, table.beach, table.objective)
    return min(table.shore, table.depth) > 0 and min(zones) >= 0 and sum(zones) <= table.depth + HAIR


def is_on_beach(table: Table, fort: Fortification) -> bool:
    """Whether its centre is on the beach. One that is not yet on the map counts as on the beach."""
    return within(fort.x, 0, table.shore) and within(fort.y, *band(table, Ground.BEACH))


def may_aim_at(table: Table, x: float | None, y: float | None) -> bool:
    return within(x, 0, table.shore) and within(y, 0, table.water + table.beach)


def speed_of(craft: Craft) -> int:
    return craft.speed or SPEED[craft.type]


def armour_of(craft: Craft) -> int:
    return craft.armour or ARMOUR[craft.type]


def furthest_start(attacker: Attacker, craft: Craft) -> int:
    """How far out from the sea edge a craft may begin."""
    marching = craft.wave == Wave.FIRST and StrategyCard.FORCED_MARCH in attacker.cards
    return FORCED_MARCH_INCHES if marching else 0


def start_of(craft: Craft) -> Point | None:
    return None if craft.x is None else (craft.x, craft.y or 0.0)


def distance_to_beach(table: Table, craft: Craft) -> float:
    return max(0.0, table.water - (craft.y or 0.0))


def moves_to_land(table: Table, craft: Craft) -> int:
    """How many moves an undamaged craft needs; coming on is a move even where there is no water."""
    return max(1, ceil(distance_to_beach(table, craft) / speed_of(craft) - HAIR))


def run_of(table: Table, craft: Craft) -> tuple[float, ...]:
    """How far from the sea edge an undamaged craft is after each move. The last one reaches the beach."""
    start = craft.y or 0.0
    moves = range(1, moves_to_land(table, craft) + 1)
    return tuple(min(start + move * speed_of(craft), max(table.water, start)) for move in moves)


def landing_turn(table: Table, craft: Craft) -> int | None:
    """The turn in which it reaches the beach. None for a reserve, whose player chooses the turn."""
    first = FIRST_TURN.get(craft.wave)
    return None if first is None else first + moves_to_land(table, craft) - 1


def _chain(points: Sequence[Point]) -> list[tuple[int, int, float]]:
    """The links (index, index, length) that join all the points with the shortest possible longest link."""
    nearest = {index: (dist(points[0], points[index]), 0) for index in range(1, len(points))}
    links = []
    while nearest:
        joined = min(nearest, key=nearest.__getitem__)
        length, neighbour = nearest.pop(joined)
        links.append((neighbour, joined, length))
        for index, known in nearest.items():
            nearest[index] = min(known, (dist(points[joined], points[index]), joined))
    return links


def coherency_links(squadron: Sequence[Craft]) -> list[tuple[Craft, Craft, float]]:
    """The pairs that link a squad's craft, with their gaps. Empty unless all are placed and in one wave."""
    starts = [start for start in map(start_of, squadron) if start]
    if len(starts) < len(squadron) or len({craft.wave for craft in squadron}) > 1:
        return []
    return [(squadron[one], squadron[other], gap) for one, other, gap in _chain(starts)]
