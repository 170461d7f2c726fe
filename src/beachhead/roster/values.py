"""A roster as the player made it: only choices. Costs, names and errors come from `evaluation`."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from beachhead.catalogue.game import GameData
from beachhead.catalogue.options import Option


@dataclass(frozen=True, slots=True)
class Join:
    """A selection's use of one of its entry's associations, such as a leader joining a unit."""

    association_id: str
    target_id: str


@dataclass(frozen=True, slots=True)
class Selection:
    id: str
    option: Option
    number: int = 1
    """The number per parent: three men with a rifle each hold a rifle whose number is 1."""
    selections: tuple["Selection", ...] = ()
    custom_name: str = ""
    custom_notes: str = ""
    joins: tuple[Join, ...] = ()

    def walk(self) -> Iterator["Selection"]:
        yield self
        for child in self.selections:
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class Force:
    id: str
    option: Option
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()
    custom_name: str = ""
    custom_notes: str = ""
    category_notes: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """A custom name and notes by category id. They come from an imported roster, and are kept for export."""

    def walk(self) -> Iterator["Force"]:
        yield self
        for child in self.forces:
            yield from child.walk()

    def every_selection(self) -> Iterator[Selection]:
        return (one for force in self.walk() for unit in force.selections for one in unit.walk())


@dataclass(frozen=True, slots=True)
class Roster:
    data: GameData
    id: str
    name: str
    forces: tuple[Force, ...] = ()
    cost_limits: Mapping[str, Decimal] = field(default_factory=dict)
    custom_notes: str = ""
    serial: int = field(default=0, compare=False)
    """The last number used in an id."""
    memo: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)
    """Results that `evaluation` may use again, shared by all versions of this roster."""

    def every_force(self) -> Iterator[Force]:
        for force in self.forces:
            yield from force.walk()


def retargeted(old: Selection, target_of: Callable[[str], str | None]) -> Selection:
    """Gives each join in a selection a new target, or ends it. Unchanged parts stay the same objects."""
    joins = tuple(Join(one.association_id, new) for one in old.joins if (new := target_of(one.target_id)))
    children = tuple(retargeted(child, target_of) for child in old.selections)
    is_same = joins == old.joins and all(map(operator.is_, children, old.selections))
    return old if is_same else replace(old, joins=joins, selections=children)


def with_targets(force: Force, target_of: Callable[[str], str | None]) -> Force:
    selections = tuple(retargeted(unit, target_of) for unit in force.selections)
    return replace(
        force, selections=selections, forces=tuple(with_targets(one, target_of) for one in force.forces)
    )


def without_lost_joins(roster: Roster) -> Roster:
    """Ends the joins to selections that the roster no longer has."""
    if not any(force.option.book.association_by_id for force in roster.every_force()):
        return roster
    ids = {one.id: one.id for force in roster.forces for one in force.every_selection()}
    return replace(roster, forces=tuple(with_targets(force, ids.get) for force in roster.forces))


class Serials:
    """Hands out the ids for one edit."""

    def __init__(self, last: int) -> None:
        self.last = last

    def take(self) -> str:
        self.last += 1
        return f"bh-{self.last}"
