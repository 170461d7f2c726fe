"""The window: a drop until all is repainted, the launch, and memory. Needs Linux or macOS."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from beachhead.battle.values import Battle
from beachhead.library.folder import library_folder
from beachhead.library.index import Index
from beachhead.library.lists import add_list
from beachhead.library.summaries import summarised
from beachhead.planning.plan import plan
from benchmarks.battles import ABOUT_TENFOLD, TENFOLD, USUAL, unplanned
from benchmarks.measuring import Measure, Row, compared

_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1280, 720)
"""
_OUR_WINDOW = """
from beachhead.gui.app import MainWindow, application
app = application(); window = MainWindow()
"""
_PAINT_AND_LEAVE = "window.show(); app.processEvents(); window.grab(); import os; os._exit(0)"
_EVERYTHING_OPEN = """
import os, resource, sys
from PySide6.QtTest import QTest
from beachhead.battle.storage.battle_file import open_battle
from beachhead.catalogue import installed
from beachhead.files import resources
from beachhead.gui.window.tabs import TABS
games = installed.games()
books = [game.book(catalogue) for game in games for catalogue in game.catalogues]
window.start_on(open_battle(resources.resource("examples", "saltmarsh-strand.beachhead")).battle, "armies")
window.show()
for tab in TABS:
    window.go_to(tab.key); QTest.qWait(700); window.grab()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10), flush=True); os._exit(0)
"""


def drop_time(battle: Battle, key: str) -> float:
    """In Landing, moves one man between two boats; in Defence, one squad on and off the beach."""
    from PySide6.QtTest import QTest

    from beachhead.gui.app import MainWindow, application
    from beachhead.gui.board.cards import Target

    app, window = application(), MainWindow()
    window.start_on(battle, "landing")
    window.resize(1280, 720)
    window.show()
    squad = next(unit for unit in battle.defender.army.units if len(unit.models) == 10)
    moves = {
        "landing": (battle.attacker.craft[0].models[:1], [Target("first", "B2"), Target("first", "B1")]),
        "defence": (tuple(model.id for model in squad.models), [Target("beach", "F1"), Target("objective")]),
    }
    models, targets = moves[key]
    step, times = window.go_to(key), []
    QTest.qWait(200)
    for target in targets * 15:
        step.mover.hold(models)
        step.field.aim_at(target)
        app.processEvents()
        before, start = window.document.battle, time.process_time()
        step.field.put_down(target)
        app.processEvents()
        if window.document.battle is not before:
            times.append(time.process_time() - start)
    window.document.undo_stack.setClean()
    window.close()
    return statistics.median(times) * 1000


def launch_time(code: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code + _PAINT_AND_LEAVE], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def fill_library(armies: int) -> None:
    """Save the armies, and index them as an earlier run would have."""
    army = unplanned(USUAL).attacker.army
    for number in range(armies):
        add_list(library_folder(), replace(army, name=f"List {number}"))
    index = Index(library_folder())
    index.scan()
    index.take(summarised(index.root, index.unread()))
    index.store()


def rows(base: Measure, data: Path) -> Iterator[Row]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Offscreen, Qt warns whenever the least size of a window changes, in the middle of the table.
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEACHHEAD_HOME"] = home
        launches = partial(launch_time, _OUR_WINDOW), partial(launch_time, _EMPTY_WINDOW)
        yield compared("launch, against an empty PySide6 window", *launches, 2, rounds=11)
        fill_library(500)
        yield compared("the same with 500 armies in the library", *launches, 2, rounds=11)

        adding = [sys.executable, "-m", "beachhead", "data", "add", data / "wh40k-2nd-edition"]
        subprocess.run(adding, check=True, capture_output=True)
        peak = subprocess.run(
            [sys.executable, "-c", _OUR_WINDOW + _EVERYTHING_OPEN], check=True, capture_output=True
        )
        yield Row(
            "memory, the whole 2nd edition loaded and every step open", float(peak.stdout), 250, 1, "MB"
        )

        battles = [plan(unplanned(size), combat_squads=True) for size in (USUAL, TENFOLD)]
        for key in ("landing", "defence"):
            usual, tenfold = (partial(drop_time, battle, key) for battle in battles)
            yield compared(f"a drop in {key.title()}, at {USUAL:,} points a side", usual, base, 0.4)
            yield compared(f"a drop in {key.title()}: ten times the size", tenfold, usual, ABOUT_TENFOLD, 3)
