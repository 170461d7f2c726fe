"""The fixes that a rule can offer. They are plain values, which battle/fixes.py carries out."""

from dataclasses import dataclass

from beachhead.army import Model, Role, Unit
from beachhead.setup.values import Craft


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
class LeaveReserve:
    units: tuple[Unit, ...]
    label: str = "Bring it on with a wave"


@dataclass(frozen=True)
class RemoveCraft:
    craft: Craft
    label: str = "Remove it"


@dataclass(frozen=True)
class PlaceCraft:
    """Finds the craft new places along the shore."""

    craft: tuple[Craft, ...]
    label: str


@dataclass(frozen=True)
class MoveBack:
    craft: Craft
    label: str = "Move it back"


@dataclass(frozen=True)
class Discard:
    cards: tuple[str, ...]
    label: str = "Discard"


@dataclass(frozen=True)
class AimShots:
    """Keeps the legal shots, up to the number allowed, and aims the rest."""

    label: str = "Aim for me"


@dataclass(frozen=True)
class Deploy:
    units: tuple[Unit, ...]
    zone: str
    label: str
    fortification: str | None = None


@dataclass(frozen=True)
class Fortify:
    unit: Unit
    label: str = "Fortify it"


AnyFix = (
    Split
    | Rejoin
    | Seat
    | MoveToCraft
    | LeaveReserve
    | RemoveCraft
    | PlaceCraft
    | MoveBack
    | Discard
    | AimShots
    | Deploy
    | Fortify
)
