"""The fixes that a rule can offer. They are plain values, which battle/fixes.py carries out."""

from dataclasses import dataclass

from beachhead.army import Model, Role, Unit
from beachhead.setup.values import Craft, Line


@dataclass(frozen=True)
class Split:
    role: Role
    unit: Unit
    label: str = "Split it again"


@dataclass(frozen=True)
class Rejoin:
    role: Role
    unit: Unit
    label: str = "Rejoin the squad"


@dataclass(frozen=True)
class Seat:
    """Takes the models out of wherever they are, and loads them again."""

    models: tuple[Model, ...]
    label: str = "Load it again"
    wave: str | None = None
    """None for the wave that the rest of their unit is in."""


@dataclass(frozen=True)
class MoveToCraft:
    models: tuple[Model, ...]
    craft: Craft
    label: str


@dataclass(frozen=True)
class RemoveCraft:
    craft: Craft
    label: str = "Remove it"


@dataclass(frozen=True)
class PlaceCraft:
    """Finds the craft new places on the map."""

    craft: tuple[Craft, ...]
    label: str


@dataclass(frozen=True)
class MoveBack:
    craft: Craft
    label: str = "Move it back"


@dataclass(frozen=True)
class Discard:
    role: Role
    cards: tuple[str, ...]
    label: str = "Discard"


@dataclass(frozen=True)
class AimShots:
    """Keeps the legal shots, up to the number allowed, and aims the rest."""

    label: str = "Aim for me"


@dataclass(frozen=True)
class Put:
    """Puts the whole of each unit in a zone or a wave."""

    role: Role
    units: tuple[Unit, ...]
    place: str
    label: str


@dataclass(frozen=True)
class Gather:
    """Puts the whole unit where one of its lines has it."""

    role: Role
    line: Line
    label: str = "Put it all in one place"


@dataclass(frozen=True)
class Fortify:
    role: Role
    unit: Unit
    zone: str
    label: str = "Fortify it"


@dataclass(frozen=True)
class MoveInto:
    """Moves a unit on the map, to the nearest spot in its zone."""

    role: Role
    line: Line
    label: str = "Move it into its zone"


AnyFix = (
    Split
    | Rejoin
    | Seat
    | MoveToCraft
    | RemoveCraft
    | PlaceCraft
    | MoveBack
    | Discard
    | AimShots
    | Put
    | Gather
    | MoveInto
    | Fortify
)
