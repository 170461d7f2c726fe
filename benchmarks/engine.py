"""How fast the engine loads data and answers an edit, against lxml reading the same files.

python benchmarks/engine.py [DATA]    DATA holds wh40k-2nd-edition and wh40k-10e-*; by default ../shared/data

Times are the processor time of this process, the median of several runs.
"""

import gc
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from beachhead.catalogue.game import open_game
from beachhead.roster import edits
from beachhead.roster.evaluation import evaluate
from beachhead.roster.values import Roster

DEFAULT_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
MIX = ("Techmarine", "Tactical Squad", "Deathwing Squad", "Space Marine Dreadnought", "Tactical Squad")


class Row(NamedTuple):
    work: str
    milliseconds: float
    baseline: float
    target: float

    @property
    def ratio(self) -> float:
        return self.milliseconds / self.baseline


def timed(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        start = time.process_time()
        kept = work()
        times.append(time.process_time() - start)
        del kept
    return statistics.median(times) * 1000


def baseline(files: list[Path]) -> float:
    return timed(lambda: [[dict(one.attrib) for one in etree.parse(file).iter()] for file in files], 9)


def started(folder: Path, catalogue: str) -> Roster:
    """From the folder's name to an evaluated roster, with the scan of all its files' headers."""
    data = open_game(folder)
    roster = edits.start_roster(data, data.find(catalogue).id, 1500)
    evaluate(roster).errors  # noqa: B018
    return roster


def whole_set(folder: Path) -> Roster:
    roster = started(folder, "Ultramarines")
    for catalogue_id in roster.data.catalogues:
        roster.data.book(catalogue_id)
    return roster


def with_unit(roster: Roster, name: str) -> Roster:
    force = roster.forces[0]
    key = next(one.key for one in force.option.book.menu.entries if one.name.strip() == name)
    roster = edits.select(roster, force.id, key)[0]
    evaluate(roster).errors  # noqa: B018
    return roster


def adding(empty: Roster, units: int) -> float:
    roster = empty
    for name in islice(cycle(MIX), units):
        roster = with_unit(roster, name)
    times = []
    for _ in range(31):
        evaluate(roster).errors  # noqa: B018
        times.append(timed(lambda: with_unit(roster, "Tactical Squad"), 1))
    return statistics.median(times)


def rows(data: Path = DEFAULT_DATA) -> Iterator[Row]:
    second, tenth = data / "wh40k-2nd-edition", next(data.glob("wh40k-10e-*"))
    base = baseline([*second.glob("*.gst"), *second.glob("*Dark Angels*")])
    yield Row("load two files and start a roster", timed(lambda: started(second, "Dark Angels"), 9), base, 3)
    empty = started(second, "Dark Angels")
    yield Row("add a squad and get all errors, at 10 units", adding(empty, 10), base, 0.25)
    yield Row("the same at 100 units", adding(empty, 100), base, 0.5)
    yield Row(
        "load the 10th-edition set", timed(lambda: whole_set(tenth), 5), baseline(list(tenth.iterdir())), 3
    )


def main() -> int:
    found = list(rows(*map(Path, sys.argv[1:2])))
    print("| work | time | baseline | ratio | target |\n|---|---|---|---|---|")
    for row in found:
        verdict = "" if row.ratio <= row.target else " (missed)"
        times = f"{row.milliseconds:.1f} ms | {row.baseline:.1f} ms"
        print(f"| {row.work} | {times} | {row.ratio:.2f}x | at most {row.target}x{verdict} |")
    return int(any(row.ratio > row.target for row in found))


if __name__ == "__main__":
    sys.exit(main())
