"""Add every root entry of every catalogue, export it, read it back, and compare.

python tools/sweep.py [FOLDER...]    each holds a game system, or folders that do; by default ../shared/data
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from beachhead.catalogue.game import GameData, scan
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import relink
from beachhead.roster.saved import SavedForce, SavedSelection
from beachhead.roster.saving import to_saved
from beachhead.roster.values import Roster
from beachhead.roster.views.offers import offers

DEFAULT_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@dataclass
class Result:
    catalogues: int = 0
    entries: int = 0
    faults: list[str] = field(default_factory=list)


def outline(holder: SavedForce | SavedSelection) -> list[object]:
    return [
        (one.id, one.entry_id, one.name, one.number, one.costs, outline(one)) for one in holder.selections
    ]


def round_trip_faults(empty: Roster, key: str, offered_points: object) -> Iterator[str]:
    roster, unit = edits.select(empty, empty.forces[0].id, key)
    if evaluate(roster).points_of(unit) != offered_points:
        yield f"it was offered at {offered_points} but costs {evaluate(roster).points_of(unit)}"
    saved = to_saved(roster)
    read = read_roster(ros_text(saved).encode(), "the export")
    if outline(read.forces[0]) != outline(saved.forces[0]) or read.costs != saved.costs:
        yield "the export reads back differently"
    linked = relink(read, roster.data)
    yield from (difference.message for difference in linked.differences)
    if linked.roster.forces != roster.forces:
        yield "it links back to other selections"
    if problems_of(linked.roster) != problems_of(roster):
        yield "it has other problems once read back"


def sweep(data: GameData, share: float = 1.0, *, libraries: bool = False) -> Result:
    """Hidden entries are tried too. `share` takes a seeded part of them."""
    result, dice = Result(), random.Random(data.id)
    for header in data.catalogues.values():
        data.book(header.id)
        result.catalogues += 1
        if header.is_library and not libraries:
            continue
        empty = edits.start_roster(data, header.id, 2000)
        for offer in (
            one for category in offers(empty, empty.forces[0].id, hidden=True) for one in category.offers
        ):
            if dice.random() < share:
                result.entries += 1
                faults = round_trip_faults(empty, offer.key, offer.points)
                result.faults += [f"{header.name}, {offer.name}: {fault}" for fault in faults]
    return result


def main(folders: list[str]) -> int:
    has_failed = False
    for folder in folders:
        found = scan(folder)
        has_failed |= bool(found.problems) or not found.headers
        print(*found.problems, sep="\n", end="\n" * bool(found.problems))
        for place in dict.fromkeys(Path(one.source).parent for one in found.headers if one.is_system):
            for data in scan(place).games():
                result = sweep(data)
                has_failed |= bool(result.faults)
                counts = (
                    f"{result.catalogues} catalogues, {result.entries} entries, {len(result.faults)} faults"
                )
                print(f"{place.name}: {counts}", *result.faults, sep="\n  ", flush=True)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [str(DEFAULT_DATA)]))
