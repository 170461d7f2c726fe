"""Planning, checking, saving and printing, at the usual size and at ten times that."""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, cycle

from beachhead.army import Army, Role
from beachhead.army.unit_edits import append_units
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.files.resources import resource
from beachhead.importing.reading import read_army
from beachhead.planning.plan import plan
from beachhead.setup.values import Attacker, Defender
from beachhead.sheets.options import PackOptions
from beachhead.sheets.pack import render_pack
from benchmarks.measuring import Measure, Row, compared, forget_results, timed

USUAL, TENFOLD = 3_000, 30_000
ABOUT_TENFOLD = 12


def army_of(points: int) -> Army:
    """Units of the three example lists to the usual size, and then exact copies of those."""
    lists = sorted(resource("examples", "lists").iterdir())
    battle = Battle()
    for unit in cycle([unit for path in lists for unit in read_army(path).army.units]):
        if battle.attacker.points >= USUAL:
            break
        battle = edit_army(battle, Role.ATTACKER, partial(append_units, units=[unit]))
    usual = battle.attacker.army.units
    for _ in range(points // USUAL - 1):
        battle = edit_army(battle, Role.ATTACKER, partial(append_units, units=usual))
    return battle.attacker.army


def unplanned(points: int) -> Battle:
    return Battle(attacker=Attacker(army_of(points)), defender=Defender(army_of(points)))


def from_cold(work: Callable[[Battle], object], battle: Battle) -> Callable[[], object]:
    """With no result remembered from an earlier run."""

    runs = count(1)

    def run() -> object:
        forget_results()
        # A table that no run has had keeps `check` from remembering either.
        return work(replace(battle, table=replace(battle.table, shore=72 + next(runs) / 1000)))

    return run


def peak_megabytes(work: Callable[[], object]) -> float:
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def rows(base: Measure) -> Iterator[Row]:
    def whole_plan(battle: Battle, waves: int = 1) -> Battle:
        return plan(battle, combat_squads=True, waves=waves)

    armies = {points: unplanned(points) for points in (USUAL, TENFOLD)}
    for (points, battle), target in zip(armies.items(), (2.5, 25), strict=True):
        for waves, name in ((1, f"plan {points:,} points a side"), (2, "the same in two waves")):
            planning = from_cold(partial(whole_plan, waves=waves), battle)
            yield compared(name, partial(timed, planning, 1), base, target)
    planned = [whole_plan(battle) for battle in armies.values()]
    steps: dict[str, Callable[[Battle], object]] = {
        "plan": whole_plan,
        "plan in two waves": partial(whole_plan, waves=2),
        "check": check,
        "save and open": lambda battle: battle_from_bytes(battle_text(battle).encode(), ""),
        "print": lambda battle: render_pack(battle, PackOptions()),
    }
    for name, step in steps.items():
        usual, tenfold = (from_cold(step, battle) for battle in planned)
        times = partial(timed, tenfold, 1), partial(timed, usual, 1)
        yield compared(f"{name}: ten times the size, time", *times, ABOUT_TENFOLD)
        yield Row(
            f"{name}: ten times the size, memory",
            peak_megabytes(tenfold),
            peak_megabytes(usual),
            ABOUT_TENFOLD,
            "MB",
        )
