"""How fast the engine loads data and answers an edit, against lxml reading the same files."""

import statistics
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from beachhead.catalogue.game import open_game
from beachhead.roster import edits
from beachhead.roster.explaining.problems import errors_of
from beachhead.roster.values import Roster
from benchmarks.measuring import Measure, Row, baseline, compared, timed

MIX = ("Techmarine", "Tactical Squad", "Deathwing Squad", "Space Marine Dreadnought", "Tactical Squad")


def started(folder: Path, catalogue: str) -> Roster:
    """From the folder's name to an evaluated roster, with the scan of all its files' headers."""
    data = open_game(folder)
    roster = edits.start_roster(data, data.find(catalogue).id, 1500)
    errors_of(roster)
    return roster


def whole_set(folder: Path) -> Roster:
    roster = started(folder, "Ultramarines")
    for catalogue_id in roster.data.catalogues:
        roster.data.book(catalogue_id)
    return roster


def with_unit(roster: Roster, name: str) -> Roster:
    force = roster.forces[0]
    key = next(one.key for one in force.option.menu.entries if one.name.strip() == name)
    roster = edits.select(roster, force.id, key)[0]
    errors_of(roster)
    return roster


def adding(empty: Roster, units: int) -> float:
    roster = empty
    for name in islice(cycle(MIX), units):
        roster = with_unit(roster, name)
    times = []
    for _ in range(15):
        errors_of(roster)
        times.append(timed(lambda: with_unit(roster, "Tactical Squad"), 1))
    return statistics.median(times)


def rows(base: Measure, data: Path) -> Iterator[Row]:
    start = partial(started, data / "wh40k-2nd-edition", "Dark Angels")
    yield compared("load two files and start a roster", partial(timed, start, 3), base, 1.8)
    empty = start()
    yield compared("add a squad and get all errors, at 10 units", partial(adding, empty, 10), base, 0.06)
    yield compared("the same at 100 units", partial(adding, empty, 100), base, 0.15)
    tenth = next(data.glob("wh40k-10e-*"))
    loading = partial(timed, partial(whole_set, tenth), 3)
    yield compared("load the 10th-edition set", loading, baseline(list(tenth.iterdir())), 3)
