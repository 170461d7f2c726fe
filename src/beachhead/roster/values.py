"""A roster as the player made it: only choices. Costs, names and errors come from `evaluation`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from beachhead.catalogue.game import GameData
from beachhead.catalogue.options import Option


@dataclass(frozen=True, slots=True)
class Selection:
    id: str
    option: Option
    number: int = 1
    """The number per parent: three men with a rifle each hold a rifle whose number is 1."""
    selections: tuple["Selection", ...] = ()
    custom_name: str = ""
    custom_notes: str = ""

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


class Serials:
    """Hands out the ids for one edit."""

    def __init__(self, last: int) -> None:
        self.last = last

    def take(self) -> str:
        self.last += 1
        return f"bh-{self.last}"
