"""House rules: a club's named changes to game data. Field names are the keys of the saved files."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen, MinLen

from beachhead.army.parts import Id, Kind, Points, Profile, Rule
from beachhead.army.value import Value
from beachhead.files.limits import MAX_POINTS

MAX_RULES, MAX_PARTS, MAX_OF_A_MODEL, MAX_NAME = 500, 30, 200, 100
MARK_ID, NOTE_ID = "house-rules", "house-rule"
"""The ids of the rules that say in a roster which house rules a force has, and which changed a selection."""
_OWN_ID = re.compile(rf"(?:^|::)own-[^:]+-({'|'.join(Kind)}|wargear)$")

Name = Annotated[str, MinLen(1), MaxLen(MAX_NAME)]


@dataclass(frozen=True)
class Named(Value):
    """Something in the game data. It is found by its id, or else by its name."""

    id: str
    name: str
    group: str = ""
    """The group that holds an entry, which tells it from a namesake."""


class Place(StrEnum):
    """What the last step of a rule's path is."""

    ENTRY = "entry"
    FORCE = "force"
    CATEGORY = "category"


class Measure(StrEnum):
    NUMBER = "number"
    POINTS = "points"
    PERCENT = "percent"


class Scope(StrEnum):
    HOLDER = "holder"
    FORCE = "force"
    LIST = "list"


@dataclass(frozen=True)
class NewCost(Value):
    cost: Points


@dataclass(frozen=True)
class NewLimit(Value):
    """It replaces the data's limits with the same bound and scope, on either numbers or points."""

    bound: Literal["most", "least"]
    measure: Measure
    scope: Scope
    amount: Annotated[Decimal, Ge(0), Le(MAX_POINTS)] | None = None
    """None lifts the limit."""


@dataclass(frozen=True)
class Ban(Value):
    banned: Literal[True]


@dataclass(frozen=True)
class OwnModel(Value):
    name: Name
    kind: Kind
    points: Points = Decimal(0)
    least: Annotated[int, Ge(0), Le(MAX_OF_A_MODEL)] = 1
    most: Annotated[int, Ge(1), Le(MAX_OF_A_MODEL)] = 1
    profile: Profile | None = None
    id: str = ""
    """By it, a list keeps this part when it is renamed."""


@dataclass(frozen=True)
class OwnWeapon(Value):
    name: Name
    carried_by: str = ""
    """The name of one of the models. Without one, they all carry it."""
    profile: Profile | None = None
    id: str = ""


@dataclass(frozen=True)
class OwnEntry(Value):
    """A unit if its rule's place is a category, and otherwise an option."""

    name: Name
    points: Points = Decimal(0)
    most: Annotated[int, Ge(1), Le(MAX_OF_A_MODEL)] | None = None
    models: Annotated[tuple[OwnModel, ...], MaxLen(MAX_PARTS)] = ()
    weapons: Annotated[tuple[OwnWeapon, ...], MaxLen(MAX_PARTS)] = ()
    rules: Annotated[tuple[Rule, ...], MaxLen(MAX_PARTS)] = ()


Change = NewCost | NewLimit | Ban | OwnEntry


@dataclass(frozen=True)
class HouseRule(Value):
    id: Id
    faction: Named
    place: Place
    path: Annotated[tuple[Named, ...], MinLen(1), MaxLen(MAX_PARTS)]
    """A unit and the entries down to the one meant, or a force, or a force and its category."""
    change: Change
    everywhere: bool = False
    """It also holds wherever else the faction offers the same entry."""
    off: bool = False


@dataclass(frozen=True)
class HouseRules(Value):
    id: Id
    name: Name
    game: Named
    changed: str = ""
    """When it was last changed, in UTC as ISO 8601, which puts its versions in order."""
    rules: Annotated[tuple[HouseRule, ...], MaxLen(MAX_RULES)] = ()

    @property
    def in_force(self) -> tuple[HouseRule, ...]:
        return tuple(rule for rule in self.rules if not rule.off)

    @property
    def mark(self) -> str:
        """What every print and export says. It is empty while no rule is on."""
        return f"House rules: {self.name}" if self.in_force else ""


def own_id(stem: str, kind: Kind | None) -> str:
    """The id of a player's own model, or of wargear if it has no kind. A roster has no other place for it."""
    return f"own-{stem.replace(':', '')}-{kind or 'wargear'}"


def is_own(entry_id: str) -> bool:
    return bool(_OWN_ID.search(entry_id))


def own_kind(entry_id: str) -> Kind | None:
    found = _OWN_ID.search(entry_id)
    return Kind(found[1]) if found and found[1] in tuple(Kind) else None


def is_note(rule_id: str) -> bool:
    return rule_id.rpartition("::")[2] == NOTE_ID
