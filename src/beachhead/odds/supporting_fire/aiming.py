"""Suggests aim points from what the attacker may know: the table, its fortifications and their own craft."""

import math
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache

from beachhead.odds.supporting_fire.chances import (
    chance_by_scatter,
    chance_on_target,
    chance_to_hit,
    quick_chance_to_cover,
)
from beachhead.odds.supporting_fire.search import Target, best_aims, expected
from beachhead.odds.supporting_fire.shots import REACH, aims_of, fortification_boxes
from beachhead.setup.geometry import Point
from beachhead.setup.landing_only import SHOTS
from beachhead.setup.plane import Bounds, Box
from beachhead.setup.values import Ammo, Setup, Shot
from beachhead.setup.version_1 import Wave

_SAMPLES_PER_INCH = 2
_MOST_STRETCHES = 800
_SPOTS_IN_A_STRETCH = 8
_OFFSETS_PER_INCH = 8


class Goal(StrEnum):
    FORTIFICATIONS = auto()
    """Four normal shots, to hit the most fortifications."""
    SMOKE = auto()
    """Four smoke shots, to cover the most of the first wave's run."""
    AS_CHOSEN = auto()
    """Each shot keeps its ammunition, and is aimed to suit it."""


class NothingToAimAtError(Exception):
    """The message tells the player what is missing."""


def suggest_shots(setup: Setup, goal: Goal) -> tuple[Shot, ...]:
    if goal is Goal.AS_CHOSEN:
        shots = list((*setup.attacker.shots, *[Shot()] * SHOTS)[:SHOTS])
    else:
        shots = [Shot(ammo=Ammo.SMOKE if goal is Goal.SMOKE else Ammo.NORMAL)] * SHOTS
    table = setup.table
    allowed = Bounds(0, 0, table.shore, min(table.water + table.beach, table.depth))
    for ammo, targets, missing in (
        (Ammo.NORMAL, _fortifications(setup), "No fortification on the map is within reach of a shot."),
        (Ammo.SMOKE, _stretches(setup), "No craft of the first wave is on the map with water to cross."),
    ):
        places = [place for place, shot in enumerate(shots) if shot.ammo is ammo]
        aims = best_aims(targets, len(places), allowed) if places else []
        if places and not aims:
            raise NothingToAimAtError(f"{missing} Place one, then ask again.")
        for place, (x, y) in zip(places, aims, strict=True):
            shots[place] = Shot(x, y, ammo)
    return tuple(shots)


def expected_smoke_cover(setup: Setup) -> float:
    """The share of the first wave's run, from each craft's start to the beach, expected under smoke."""
    return expected(_stretches(setup), aims_of(setup.attacker.shots, Ammo.SMOKE))


def _fortifications(setup: Setup) -> list[Target]:
    return [_Fortification(box) for box in fortification_boxes(setup).values()]


@dataclass(frozen=True)
class _Fortification:
    box: Box
    weight: float = 1

    @cached_property
    def reach(self) -> Bounds:
        return Bounds.around(*self.box.outline()).grown(REACH)

    def chance(self, x: float, y: float) -> float:
        return chance_to_hit(x, y, self.box)

    def estimate(self, x: float, y: float) -> float:
        """The chance on target is exact, because it jumps. The chance by scatter is interpolated."""
        across, deep = self.box.to_own(x, y)
        half = self.box.width / 2, self.box.depth / 2
        column, right = divmod(abs(across) * _SAMPLES_PER_INCH, 1)
        row, up = divmod(abs(deep) * _SAMPLES_PER_INCH, 1)
        near_left, near_right, far_left, far_right = _scatter_around(column, row, half)
        near, far = near_left + (near_right - near_left) * right, far_left + (far_right - far_left) * right
        return chance_on_target(across, deep, *half) + near + (far - near) * up


@lru_cache(maxsize=1 << 14)
def _scatter_around(column: float, row: float, half: Point) -> tuple[float, ...]:
    return tuple(_scatter_at(column + right, row + up, half) for up in (0, 1) for right in (0, 1))


@lru_cache(maxsize=1 << 14)
def _scatter_at(column: float, row: float, half: Point) -> float:
    return chance_by_scatter(column / _SAMPLES_PER_INCH, row / _SAMPLES_PER_INCH, *half)


def _stretches(setup: Setup) -> list[Target]:
    """The first wave's runs, cut into stretches of about an inch, which together weigh 1."""
    water = setup.table.water
    runs = Counter(
        (craft.x, start)
        for craft in setup.attacker.craft
        if craft.wave == Wave.FIRST and craft.x is not None and (start := craft.y or 0) < water
    )
    whole = sum((water - start) * craft for (_, start), craft in runs.items())
    longest = max(1, whole / _MOST_STRETCHES)
    stretches: list[Target] = []
    for (x, start), craft in runs.items():
        count = math.ceil((water - start) / longest)
        length = (water - start) / count
        stretches += [
            _Stretch(x, start + (n + 0.5) * length, length, craft * length / whole) for n in range(count)
        ]
    return stretches


@dataclass(frozen=True)
class _Stretch:
    x: float
    y: float
    length: float
    weight: float

    @cached_property
    def reach(self) -> Bounds:
        return Bounds.around((self.x, self.y - self.length / 2), (self.x, self.y + self.length / 2)).grown(
            REACH
        )

    def chance(self, x: float, y: float) -> float:
        return _share_covered(abs(x - self.x), abs(y - self.y), self.length)

    def estimate(self, x: float, y: float) -> float:
        return _share_covered_nearly(
            int(abs(x - self.x) * _OFFSETS_PER_INCH + 0.5),
            int(abs(y - self.y) * _OFFSETS_PER_INCH + 0.5),
            self.length,
        )


def _share_covered(aside: float, ahead: float, length: float) -> float:
    if aside >= REACH or ahead - length / 2 >= REACH:
        return 0
    spots = (ahead + ((n + 0.5) / _SPOTS_IN_A_STRETCH - 0.5) * length for n in range(_SPOTS_IN_A_STRETCH))
    return sum(quick_chance_to_cover(math.hypot(aside, spot)) for spot in spots) / _SPOTS_IN_A_STRETCH


@lru_cache(maxsize=1 << 16)
def _share_covered_nearly(aside: int, ahead: int, length: float) -> float:
    return _share_covered(aside / _OFFSETS_PER_INCH, ahead / _OFFSETS_PER_INCH, length)
