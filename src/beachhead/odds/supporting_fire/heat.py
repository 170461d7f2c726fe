"""The chance of being covered, for every square of the table at once."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from beachhead.odds.supporting_fire.chances import chances_for
from beachhead.scenario.parts import Bombardment
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Projection

_HEAT_CELL = 0.25
_HEAT_CELLS_ACROSS = 480


@dataclass(frozen=True)
class HeatMap:
    """`cover_at` for the middle of each square of the picture, in rows from its top left corner."""

    cell: float
    rows: list[list[float]]


def heat_map(projection: Projection, aims: Iterable[Point], dice: Bombardment) -> HeatMap:
    table, chances = projection.bounds, chances_for(dice)
    reach, to_cover = chances.reach, chances.nearly_to_cover
    cell = max(_HEAT_CELL, max(table.width, table.height) / _HEAT_CELLS_ACROSS)
    columns, lines = math.ceil(table.width / cell), math.ceil(table.height / cell)
    rows = [[0.0] * columns for _ in range(lines)]

    def near(centre: float, count: int) -> range:
        return range(max(0, int((centre - reach) / cell)), min(count, int((centre + reach) / cell) + 1))

    for x, y in projection.all_to_picture(*aims):
        for line in near(y, lines):
            row, down = rows[line], (line + 0.5) * cell - y
            for column in near(x, columns):
                chance = to_cover(math.hypot((column + 0.5) * cell - x, down))
                row[column] += (1 - row[column]) * chance
    return HeatMap(cell, rows)
