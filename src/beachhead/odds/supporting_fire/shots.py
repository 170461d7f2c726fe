"""The dice of a supporting shot, and where it falls.

Positions are table positions. A direction is in degrees clockwise from straight inland.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from beachhead.setup.geometry import HAIR, Point
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Setup, Shot

SCATTER_DIE = (True, True, False, False, False, False)
"""True is a HIT, and False an arrow."""
ARTILLERY_DIE = (2, 4, 6, 8, 10, None)
"""None is the MISFIRE."""
RADII = (1, 2, 3)

FARTHEST_SCATTER = max(face for face in ARTILLERY_DIE if face)
REACH = FARTHEST_SCATTER + max(RADII)
"""Nothing farther than this from the aim point can be covered."""


@dataclass(frozen=True)
class ShotRoll:
    hit: bool
    """The scatter die shows HIT."""
    artillery: int | None
    """The artillery die's number, or None for a MISFIRE."""
    direction: float = 0
    radius: int = 1

    @property
    def scatter(self) -> int | None:
        """How far from its aim point the shot falls. A MISFIRE is a dud (None), even with a HIT."""
        return 0 if self.hit and self.artillery else self.artillery


@dataclass(frozen=True)
class Fall:
    x: float
    y: float
    radius: int

    def touches(self, box: Box) -> bool:
        across, deep = box.to_own(self.x, self.y)
        return gap_to_footprint(across, deep, box.width / 2, box.depth / 2) <= self.radius + HAIR


def roll_shot(dice: Random) -> ShotRoll:
    return ShotRoll(
        dice.choice(SCATTER_DIE), dice.choice(ARTILLERY_DIE), dice.randrange(360), dice.choice(RADII)
    )


def fall_of(x: float, y: float, roll: ShotRoll) -> Fall | None:
    """Where a shot aimed at (x, y) comes down, or None for a dud."""
    if roll.scatter is None:
        return None
    heading = math.radians(roll.direction)
    return Fall(x + roll.scatter * math.sin(heading), y + roll.scatter * math.cos(heading), roll.radius)


def gap_to_footprint(across: float, deep: float, half_width: float, half_depth: float) -> float:
    return math.hypot(max(abs(across) - half_width, 0), max(abs(deep) - half_depth, 0))


def aims_of(shots: Iterable[Shot], ammo: Ammo | None = None) -> list[Point]:
    """The aim points of the shots that have one, of one kind of ammunition or of both."""
    return [
        (shot.x, shot.y)
        for shot in shots
        if shot.x is not None and shot.y is not None and ammo in (None, shot.ammo)
    ]


def fortification_boxes(setup: Setup) -> dict[str, Box]:
    """The footprint of each fortification that is on the map."""
    size = setup.footprints.fortification
    return {
        fort.id: Box(fort.x, fort.y, size.width, size.depth, fort.angle)
        for fort in setup.defender.fortifications
        if fort.x is not None and fort.y is not None
    }
