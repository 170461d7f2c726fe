"""The battles that are measured, at the usual size and at ten times that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, cycle

from beachhead.army import Army, Role
from beachhead.army.unit_edits import append_units
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.values import Battle
from beachhead.files.resources import resource
from beachhead.importing.reading import read_army
from beachhead.setup.values import Attacker, Defender
from benchmarks.measuring import forget_results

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
