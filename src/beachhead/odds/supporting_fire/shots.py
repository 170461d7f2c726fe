"""The dice of a supporting shot, and where it falls.

A direction is in degrees clockwise from the way that the attacker faces.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from beachhead.scenario.parts import Bombardment
from beachhead.setup.geometry import HAIR, Point
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Setup, Shot


def dice_of(setup: Setup) -> Bombardment:
    """A battle may still hold shots that its scenario does not give."""
    return setup.scenario.bombardment or Bombardment()


def scatter_die(dice: Bombardment) -> tuple[bool, ...]:
    """True is a HIT, and False an arrow."""
    return tuple(face < dice.hit_faces for face in range(6))


def artillery_die(dice: Bombardment) -> tuple[int | None, ...]:
    """None is a MISFIRE."""
    return (*dice.distances, *(None,) * dice.misfire_faces)


def reach_of(dice: Bombardment) -> int:
    """Nothing farther than this from the aim point can be covered."""
    return max(dice.distances) + max(dice.radii)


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


def roll_shot(random: Random, dice: Bombardment) -> ShotRoll:
    hit, artillery = random.choice(scatter_die(dice)), random.choice(artillery_die(dice))
    return ShotRoll(hit, artillery, random.randrange(360), random.choice(dice.radii))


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
    """The footprint of each defending fortification that is on the map."""
    size = setup.footprints.fortification
    return {
        fort.id: Box(fort.x, fort.y, size.width, size.depth, fort.angle)
        for fort in setup.defender.fortifications
        if fort.x is not None and fort.y is not None
    }
