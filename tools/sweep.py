"""Start a list in every faction and check its errors. Then add every root entry, export it and read it back.

python tools/sweep.py [FOLDER...]    each holds a game system, or folders that do; by default ../shared/data
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from beachhead.catalogue.game import GameData, scan
from beachhead.catalogue.options import Option
from beachhead.roster import edits
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.checking import Notice
from beachhead.roster.engine.evaluation import Evaluation, evaluate
from beachhead.roster.engine.joins import JoinCount
from beachhead.roster.engine.limits import LimitCheck, has_place
from beachhead.roster.engine.nodes import Node
from beachhead.roster.engine.world import ROSTER
from beachhead.roster.explaining.problems import problem_of, problems_of
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import relink
from beachhead.roster.saved import SavedForce, SavedSelection
from beachhead.roster.saved_costs import all_selections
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


def repeated_errors(roster: Roster) -> Iterator[str]:
    """An error is repeated if it is said twice of one unit, or twice without naming a unit."""
    evaluation = evaluate(roster)
    said = Counter(
        (
            one.message,
            one.unit_id if one.unit_id and one.message.startswith(_label(evaluation, one.unit_id)) else "",
        )
        for one in problems_of(roster)
    )
    return (f"it says {times} times: {message}" for (message, _), times in said.items() if times > 1)


def _label(evaluation: Evaluation, unit_id: str) -> str:
    return tidy(evaluation.name_of(unit_id))


def can_be_had(force: Node, category_id: str) -> bool:
    """Whether anything that the force has a place for is of a category, or can be made so by a modifier."""
    waiting: list[Option] = [
        one
        for one in force.menu.entries
        if has_place(force.option, Node(one, force)) or "category" in one.modifiers
    ]
    seen = set()
    for option in waiting:
        changes = (*option.modifiers.get("category", ()), *option.remote_modifiers)
        if category_id in option.categories or any(one.value == category_id for one in changes):
            return True
        if option.entry not in seen:
            seen.add(option.entry)
            waiting += option.menu.entries
    return False


def new_list_faults(roster: Roster) -> Iterator[str]:
    """A new list may only lack things, which it must really lack and be able to hold."""
    evaluation = evaluate(roster)
    held = Counter(
        category.entry_id
        for one in all_selections(to_saved(roster).forces[0])
        for category in one.categories * one.number
    )
    for fault in evaluation.faults:
        problem = problem_of(evaluation, fault)
        if problem.level != "error" or isinstance(fault, Notice | JoinCount):
            continue
        if not isinstance(fault, LimitCheck) or fault.limit.is_max:
            yield f"it starts with an error that is no lack: {problem.message}"
            continue
        node, entry = fault.limit.node, fault.limit.node.option.entry
        # Another faction's force may supply what the whole roster needs.
        if entry.tag == "category" and fault.limit.scope != ROSTER and not can_be_had(node.force, entry.id):
            yield f"it asks for what its force cannot hold: {problem.message}"
        elif entry.tag == "category" and fault.limit.counts_selections and held[entry.id] >= fault.bound:
            yield f"it asks for what it has: {problem.message}"
        elif node.option.is_group and not node.option.children:
            yield f"it asks for a choice from an empty group: {problem.message}"
    yield from repeated_errors(roster)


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
    yield from repeated_errors(edits.duplicate(roster, unit)[0])


def sweep(data: GameData, share: float = 1.0, *, libraries: bool = False) -> Result:
    """Hidden entries are tried too. `share` takes a seeded part of them."""
    result, dice = Result(), random.Random(data.id)
    for header in data.catalogues.values():
        data.book(header.id)
        result.catalogues += 1
        if header.is_library and not libraries:
            continue
        empty = edits.start_roster(data, header.id, 2000)
        if not header.is_library:
            result.faults += [f"{header.name}, a new list: {fault}" for fault in new_list_faults(empty)]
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
