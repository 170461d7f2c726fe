"""The exact odds of what a supporting shot covers."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from beachhead.odds.supporting_fire.shots import (
    ARTILLERY_DIE,
    RADII,
    REACH,
    SCATTER_DIE,
    ShotRoll,
    aims_of,
    fortification_boxes,
    gap_to_footprint,
)
from beachhead.setup.geometry import HAIR, Point
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Setup


def scatter_odds() -> dict[int | None, Fraction]:
    """The chance of each distance from the aim point: 0 is on target, and None a dud."""
    rolls = [ShotRoll(hit, face).scatter for hit, face in product(SCATTER_DIE, ARTILLERY_DIE)]
    return {scatter: Fraction(ways, len(rolls)) for scatter, ways in Counter(rolls).items()}


_ON_TARGET = float(scatter_odds()[0]) / len(RADII)
_SCATTERS = tuple((far, float(odds) / len(RADII)) for far, odds in scatter_odds().items() if far)


def chance_to_cover(distance: float) -> float:
    """The chance that one shot covers a spot this far from its aim point."""
    chance = _on_target(distance)
    for (scatter, odds), radius in product(_SCATTERS, RADII):
        if scatter + distance <= radius:
            chance += odds
        elif abs(scatter - distance) < radius:
            cosine = (scatter**2 + distance**2 - radius**2) / (2 * scatter * distance)
            chance += odds * math.acos(max(-1, min(1, cosine))) / math.pi
    return chance


def quick_chance_to_cover(distance: float) -> float:
    """`chance_to_cover`, to the nearest hundredth of an inch."""
    return _cover_by_hundredths()[round(distance * 100)] if distance < REACH else 0


@cache
def _cover_by_hundredths() -> tuple[float, ...]:
    return tuple(chance_to_cover(step / 100) for step in range(REACH * 100 + 1))


def chance_to_hit(x: float, y: float, box: Box) -> float:
    """The chance that the blast of one shot aimed at (x, y) touches a footprint."""
    spot = (*box.to_own(x, y), box.width / 2, box.depth / 2)
    return chance_on_target(*spot) + chance_by_scatter(*spot)


def chance_on_target(across: float, deep: float, half_width: float, half_depth: float) -> float:
    """The part of `chance_to_hit` that needs no scatter, for an aim point in the footprint's own axes."""
    return _on_target(gap_to_footprint(across, deep, half_width, half_depth))


def chance_by_scatter(across: float, deep: float, half_width: float, half_depth: float) -> float:
    """The part of `chance_to_hit` that comes from shots that scatter."""
    nearest = gap_to_footprint(across, deep, half_width, half_depth)
    farthest = math.hypot(abs(across) + half_width, abs(deep) + half_depth)
    return sum(
        odds * _share_of_directions((across, deep), scatter, (half_width, half_depth), radius)
        for scatter, odds in _SCATTERS
        for radius in RADII
        if nearest - radius < scatter < farthest + radius
    )


def _on_target(gap: float) -> float:
    return _ON_TARGET * sum(gap <= radius + HAIR for radius in RADII)


def _share_of_directions(aim: Point, scatter: float, half: Point, radius: float) -> float:
    """How much of the circle of scatter lies within `radius` of the footprint."""
    cuts = sorted(angle % math.tau for angle in _crossings(aim, scatter, half, radius)) or [0.0]
    inside = 0.0
    for start, end in pairwise([*cuts, cuts[0] + math.tau]):
        # Test off the middle of the arc, because a circle that only grazes the outline touches it there.
        probe = start + (end - start) * 0.43
        if (
            gap_to_footprint(aim[0] + scatter * math.cos(probe), aim[1] + scatter * math.sin(probe), *half)
            <= radius
        ):
            inside += end - start
    return inside / math.tau


def _crossings(aim: Point, scatter: float, half: Point, radius: float) -> Iterator[float]:
    """Every direction in which the circle may cross the footprint's outline, grown by `radius`."""
    for side in (-1, 1):
        if abs(cosine := (side * (half[0] + radius) - aim[0]) / scatter) <= 1:
            yield from (math.acos(cosine), -math.acos(cosine))
        if abs(sine := (side * (half[1] + radius) - aim[1]) / scatter) <= 1:
            yield from (math.asin(sine), math.pi - math.asin(sine))
        for end in (-1, 1):
            dx, dy = side * half[0] - aim[0], end * half[1] - aim[1]
            away = math.hypot(dx, dy)
            if away and abs(cosine := (scatter**2 + away**2 - radius**2) / (2 * scatter * away)) <= 1:
                towards, spread = math.atan2(dy, dx), math.acos(cosine)
                yield from (towards - spread, towards + spread)


def at_least_one(chances: Iterable[float]) -> float:
    return 1 - math.prod(1 - chance for chance in chances)


def fortification_chances(setup: Setup) -> dict[str, float]:
    """Each placed fortification's chance of being hit by at least one normal shot."""
    aims = aims_of(setup.attacker.shots, Ammo.NORMAL)
    return {
        fort_id: at_least_one(chance_to_hit(x, y, box) for x, y in aims)
        for fort_id, box in fortification_boxes(setup).items()
    }


def cover_at(x: float, y: float, aims: Iterable[Point]) -> float:
    """The chance that a spot is covered by at least one of the shots."""
    return at_least_one(chance_to_cover(math.dist((x, y), aim)) for aim in aims)
