"""Planning, checking, saving and printing at ten times the usual size."""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.planning.plan import plan
from beachhead.sheets.options import PackOptions
from beachhead.sheets.pack import render_pack
from benchmarks.battles import ABOUT_TENFOLD, TENFOLD, USUAL, from_cold, unplanned
from benchmarks.measuring import Measure, Row, compared, timed


def peak_megabytes(work: Callable[[], object]) -> float:
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def rows(base: Measure, data: Path) -> Iterator[Row]:
    whole_plan = partial(plan, combat_squads=True)
    armies = [unplanned(points) for points in (USUAL, TENFOLD)]
    planned = [whole_plan(battle) for battle in armies]
    steps: list[tuple[str, Callable[[Battle], object], list[Battle], int]] = [
        ("plan", whole_plan, armies, 5),
        ("plan in two waves", partial(whole_plan, waves=2), armies, 5),
        ("check", check, planned, 5),
        ("save and open", lambda battle: battle_from_bytes(battle_text(battle).encode(), ""), planned, 5),
        ("print", lambda battle: render_pack(battle, PackOptions()), planned, 1),
    ]
    for name, step, battles, rounds in steps:
        usual, tenfold = (from_cold(step, battle) for battle in battles)
        usual()
        times = partial(timed, tenfold, 1), partial(timed, usual, 3)
        yield compared(f"{name}: ten times the size, time", *times, ABOUT_TENFOLD, rounds)
        peaks = peak_megabytes(tenfold), peak_megabytes(usual)
        yield Row(f"{name}: ten times the size, memory", *peaks, ABOUT_TENFOLD, "MB")
