"""How long an edit on the map takes, from the change to the repainted window."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from beachhead.battle.edits import positions
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.values import Battle
from beachhead.gui.app import MainWindow
from beachhead.table_map.shapes import Sort
from beachhead.table_map.things import Placing, placings
from benchmarks.battles import TENFOLD, USUAL, unplanned
from benchmarks.measuring import Measure, Row, compared
from benchmarks.windows import window_on

_MOVED = {Sort.FORTIFICATION: "a fortification", Sort.CRAFT: "a craft", Sort.UNIT: "a unit on land"}


def on_the_map(points: int) -> Battle:
    battle = plan_everything(unplanned(points), None, combat_squads=True, waves=1, infiltrate=False)
    return positions.put_all_on_map(battle, None)


def edit_time(window: MainWindow, placing: Placing, steps: Iterator[int]) -> float:
    """Each move is to a new spot, so that no result is remembered."""
    (x, y), times = placing.position, []
    for _ in range(7):
        before, start = window.document.battle, time.process_time()
        window.document.apply(
            "Move", partial(positions.move, thing=placing.thing, x=x + next(steps) / 10, y=y)
        )
        QApplication.processEvents()
        times.append(time.process_time() - start)
        assert window.document.battle is not before
    return statistics.median(times) * 1000


def rows(base: Measure, data: Path) -> Iterator[Row]:
    for size, target in ((USUAL, 0.5), (TENFOLD, 2)):
        battle = on_the_map(size)
        in_the_open = [each for each in placings(battle).values() if each.position and not each.inside]
        for sort, name in _MOVED.items():
            placing = min((each for each in in_the_open if each.thing.sort is sort), key=lambda p: p.position)
            with window_on(battle, "table") as window:
                moving = partial(edit_time, window, placing, count(1))
                yield compared(f"move {name} on the map, at {size:,} points a side", moving, base, target)
