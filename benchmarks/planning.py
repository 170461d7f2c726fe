"""Planning a whole battle, with the libraries loaded and no result remembered."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from beachhead.battle.values import Battle
from beachhead.planning.plan import plan
from beachhead.scenario.shipped import shipped
from beachhead.setup.new_setup import set_out
from benchmarks.battles import TENFOLD, USUAL, from_cold, unplanned
from benchmarks.measuring import Measure, Row, compared, timed

_WITH_LIMITS = ("convoy", "five-beacons", "river-crossing", "siege")


def planning(battle: Battle, waves: int = 1) -> Measure:
    work = from_cold(partial(plan, combat_squads=True, waves=waves), battle)
    work()
    return partial(timed, work, 1)


def rows(base: Measure, data: Path) -> Iterator[Row]:
    for points, target in ((USUAL, 2.5), (TENFOLD, 25)):
        battle = unplanned(points)
        yield compared(f"plan {points:,} points a side", planning(battle), base, target)
        yield compared("the same in two waves", planning(battle, 2), base, target)
    for name in _WITH_LIMITS:
        battle = set_out(unplanned(USUAL), shipped(name))
        work = f"plan {USUAL:,} points a side under the limits of {battle.scenario.title}"
        yield compared(work, planning(battle), base, 5, 3)
