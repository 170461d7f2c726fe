"""A drop in Landing and in Defence, until all is repainted."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from beachhead.gui.app import MainWindow
from beachhead.gui.board.cards import Target
from beachhead.planning.plan import plan
from benchmarks.battles import ABOUT_TENFOLD, TENFOLD, USUAL, unplanned
from benchmarks.measuring import Measure, Row, compared
from benchmarks.windows import window_on


def drop_time(window: MainWindow, key: str) -> float:
    """In Landing, moves one man between two boats; in Defence, one squad on and off the beach."""
    battle = window.document.battle
    squad = next(unit for unit in battle.defender.army.units if len(unit.models) == 10)
    moves = {
        "landing": (battle.attacker.craft[0].models[:1], [Target("first", "B2"), Target("first", "B1")]),
        "defence": (tuple(model.id for model in squad.models), [Target("beach", "F1"), Target("objective")]),
    }
    models, targets = moves[key]
    step, times = window.go_to(key), []
    for target in targets * 5:
        step.mover.hold(models)
        step.field.aim_at(target)
        QApplication.processEvents()
        before, start = window.document.battle, time.process_time()
        step.field.put_down(target)
        QApplication.processEvents()
        if window.document.battle is not before:
            times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def rows(base: Measure, data: Path) -> Iterator[Row]:
    battles = [plan(unplanned(size), combat_squads=True) for size in (USUAL, TENFOLD)]
    with window_on(battles[0], "landing") as small, window_on(battles[1], "landing") as large:
        for key in ("landing", "defence"):
            usual, tenfold = (partial(drop_time, window, key) for window in (small, large))
            yield compared(f"a drop in {key.title()}, at {USUAL:,} points a side", usual, base, 0.4, 7)
            yield compared(f"a drop in {key.title()}: ten times the size", tenfold, usual, ABOUT_TENFOLD, 3)
