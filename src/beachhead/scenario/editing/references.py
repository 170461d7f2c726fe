"""Adding, renaming and removing the parts that have ids, so that every reference to them stays right."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from beachhead.scenario.editing.paths import Path, append, drop, get, put
from beachhead.scenario.parts import Goal, Named, TableEdge
from beachhead.scenario.sentences import limit_sentence
from beachhead.scenario.sizes import MAX_NAME
from beachhead.scenario.values import Scenario

Part = TypeVar("Part", bound=Named)

_ON_THE_TABLE = ("zones", "waves", "markers")
"""These share one set of ids."""
_WITH_WHO = ("zones", "waves", "limits", "scores", "rules")
_PLACE_CODES = ("not-allowed", "unfortified", "wrong-ground")
_CODES = {
    "zones": _PLACE_CODES,
    "waves": _PLACE_CODES,
    "limits": ("over-limit", "under-limit"),
    "craft": ("over-capacity",),
}
"""The findings whose codes begin with a part's id."""
_LONGEST_ID = 40


def free_id(scenario: Scenario, group: str, name: str, own: str = "") -> str:
    """An id made from a name. `own` is the part's present id, which it may keep."""
    groups = _ON_THE_TABLE if group in _ON_THE_TABLE else (group,)
    taken = {part.id for each in groups for part in getattr(scenario, each)} - {own} | set(TableEdge)
    words = re.sub(r"^the\W+|['’]", "", name.lower().strip())
    stem = "_".join(re.findall(r"\w+", words))[:_LONGEST_ID] or group
    return next(each for n in count(1) if (each := stem if n == 1 else f"{stem}_{n}") not in taken)


def free_name(scenario: Scenario, group: str, name: str) -> str:
    """The name, with a number if another part of the group has it."""
    taken = {part.label for part in getattr(scenario, group)}
    stem = re.sub(r" \d+$", "", name)[: MAX_NAME - 5]
    return name if name not in taken else next(each for n in count(2) if (each := f"{stem} {n}") not in taken)


def add(scenario: Scenario, group: str, part: Part) -> Scenario:
    """It goes last in its group, with a name and an id of its own."""
    name = part.name and free_name(scenario, group, part.name)
    its_id = free_id(scenario, group, name or part.id)
    return append(scenario, (group,), replace(part, id=its_id, name=name))


def rename(scenario: Scenario, path: Path, name: str, *, with_id: bool) -> Scenario:
    """`with_id` makes the id follow the name. Keep the id of a part that a battle may already use."""
    scenario = put(scenario, (*path, "name"), name)
    if not with_id or not name.strip():
        return scenario
    return change_id(scenario, path, free_id(scenario, str(path[0]), name, get(scenario, path).id))


def change_id(scenario: Scenario, path: Path, new: str) -> Scenario:
    group, old = str(path[0]), get(scenario, path).id
    for place in _mentions(scenario, group, old):
        held = get(scenario, place)
        renamed = new if isinstance(held, str) else tuple(new if each == old else each for each in held)
        scenario = put(scenario, place, renamed)
    codes = {f"{old}-{ending}": f"{new}-{ending}" for ending in _CODES.get(group, ())}
    own_codes = tuple(replace(code, usual=codes.get(code.usual, code.usual)) for code in scenario.codes)
    return put(replace(scenario, codes=own_codes), (*path, "id"), new)


def remove(scenario: Scenario, path: Path) -> Scenario:
    """Remove any item. A limit, a score or a choice of units that was only about it goes with it."""
    part = get(scenario, path)
    scenario = drop(scenario, path)
    if not isinstance(part, Named) or any(each.id == part.id for each in get(scenario, path[:-1])):
        return scenario
    group = str(path[0])
    # From the last, so that taking one item out moves none that is still to come.
    for place in reversed(list(_mentions(scenario, group, part.id))):
        held = get(scenario, place)
        rest = None if isinstance(held, str) else tuple(each for each in held if each != part.id)
        if not rest and place[-1] in ("places", "where", "mission", "cards"):
            scenario = remove(scenario, place[:-1])
        else:
            scenario = put(scenario, place, rest)
    codes = {f"{part.id}-{ending}" for ending in _CODES.get(group, ())}
    return replace(scenario, codes=tuple(code for code in scenario.codes if code.usual not in codes))


def _mentions(scenario: Scenario, group: str, its_id: str) -> Iterator[Path]:
    """The paths of the fields that name a part."""
    for path in _fields_naming(scenario, group):
        held = get(scenario, path)
        if held == its_id or (isinstance(held, tuple) and its_id in held):
            yield path


def _fields_naming(scenario: Scenario, group: str) -> Iterator[Path]:
    def each(owners: str, field: str) -> Iterator[Path]:
        return ((owners, index, field) for index in range(len(getattr(scenario, owners))))

    if group in ("zones", "waves"):
        yield from each("limits", "places")
    if group in ("zones", "markers"):
        yield from (path for path in each("scores", "where") if get(scenario, path[:2]).goal is not Goal.EXIT)
    if group == "zones":
        yield from (*each("waves", "enters"), ("bombardment", "zones"))
    elif group == "waves":
        yield from each("cards", "wave")
    elif group == "craft":
        yield ("fewest",)
    elif group == "missions":
        yield from each("scores", "mission")
    elif group == "cards":
        for path in (path for owners in _WITH_WHO for path in each(owners, "who")):
            yield from ((*path, index, "cards") for index in range(len(get(scenario, path))))


def removed_with(scenario: Scenario, path: Path) -> list[str]:
    """What else removing that item changes, as sentences."""
    after, group = remove(scenario, path), path[0]
    notes = []
    if group != "limits":
        kept = {limit.id for limit in after.limits}
        gone = (limit for limit in scenario.limits if limit.id not in kept)
        notes += [f"This limit went with it: {limit_sentence(scenario, limit)}" for limit in gone]
    if group != "scores" and (lost := len(scenario.scores) - len(after.scores)):
        notes.append(f"{'A score' if lost == 1 else f'{lost} scores'} for it went too.")
    if get(scenario, ("bombardment", "zones")) and not get(after, ("bombardment", "zones")):
        notes.append("The bombardment may now be aimed anywhere.")
    if group == "zones":
        pairs = zip(scenario.waves, after.waves, strict=True)
        notes += [
            f"{new.label} now comes on by its own edge."
            for old, new in pairs
            if old.enters and not new.enters
        ]
    if group == "cards":
        parts: Iterator[tuple[Any, Any]] = (
            pair
            for each in _WITH_WHO
            for pair in zip(get(scenario, (each,)), get(after, (each,)), strict=True)
        )
        if any(old.who and not new.who for old, new in parts):
            notes.append("What was open only to a side with that card is now open to any unit.")
    return notes
