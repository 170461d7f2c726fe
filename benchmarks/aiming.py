"""Times "Suggest aim points", and compares it with a search of a half-inch grid.

The grid search shares no code with the product: it samples the directions of scatter with numpy, and tries
every pair of grid points for every two of the four shots. Both answers are scored by that sampling.
"""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beachhead.odds.supporting_fire.aiming import Goal, suggest_shots
from beachhead.setup.values import Attacker, Craft, Defender, Fortification, Setup, Shot
from benchmarks.measuring import Measure, Row, compared, forget_results, timed

Array = NDArray[Any]

TOLERANCE = 0.02
GRID = np.array([(x / 2, y / 2) for x in range(145) for y in range(61)])


def falls(directions: int) -> tuple[Array, Array]:
    """Offsets from the aim point, and the chance of each."""
    turn = (np.arange(directions) + 0.5) * 2 * np.pi / directions
    ring = np.stack([np.cos(turn), np.sin(turn)], axis=1)
    offsets = np.concatenate([np.zeros((1, 2)), *(ring * far for far in (2, 4, 6, 8, 10))])
    return offsets, np.array([5 / 18] + [1 / 9 / directions] * (5 * directions))


def share_of_radii(gap: Array) -> Array:
    return np.clip(4 - np.maximum(np.ceil(gap - 1e-5), 1), 0, 3) / 3


def fortification_odds(setup: Setup, aims: Array, directions: int) -> Array:
    """Aims by fortifications."""
    offsets, odds = falls(directions)
    columns = []
    for fort in setup.defender.fortifications:
        angle = np.radians(fort.angle)
        axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        own, moves = (aims - (fort.x, fort.y)) @ axes, offsets @ axes
        near = np.hypot(*own.T) < 16
        across = np.maximum(np.abs(own[near, :1] + moves[:, 0]) - 2, 0)
        deep = np.maximum(np.abs(own[near, 1:] + moves[:, 1]) - 1, 0)
        column = np.zeros(len(aims))
        column[near] = share_of_radii(np.sqrt(across**2 + deep**2)) @ odds
        columns.append(column)
    return np.stack(columns, axis=1)


def run_odds(setup: Setup, aims: Array, directions: int) -> Array:
    """Aims by spots of the first wave's runs, ten or so to the inch when scoring."""
    offsets, odds = falls(720)
    distances = np.arange(0, 13.01, 0.005)
    by_distance = share_of_radii(np.hypot(distances[:, None] + offsets[:, 0], offsets[:, 1])) @ odds
    step = 0.1 if directions > 360 else 0.5
    spots = np.array(
        [
            (craft.x, y)
            for craft in setup.attacker.craft
            for y in np.arange((craft.y or 0) + step / 2, 20, step)
        ]
    )
    apart = np.hypot(aims[:, :1] - spots[:, 0], aims[:, 1:] - spots[:, 1])
    return np.interp(apart, distances, by_distance, right=0)


def score(setup: Setup, goal: Goal, aims: Sequence[tuple[float | None, float | None]] | Array) -> float:
    """Fortifications expected to be hit, or the share of the run expected under smoke."""
    odds = (run_odds if goal is Goal.SMOKE else fortification_odds)(setup, np.array(aims, dtype=float), 3600)
    covered = 1 - np.prod(1 - odds, axis=0)
    return float(covered.mean() if goal is Goal.SMOKE else covered.sum())


def grid_search(setup: Setup, goal: Goal, *, starts: int = 40, pairs: bool = True) -> Array:
    odds = (run_odds if goal is Goal.SMOKE else fortification_odds)(setup, GRID, 120)
    useful = odds.sum(axis=1) > 0.2 * odds.sum(axis=1).max()
    points, misses = GRID[useful], (1 - odds[useful]).astype(np.float32)
    dice = np.random.default_rng(1)

    def climb(chosen: Array) -> Array:
        for shot in list(range(4)) * 4:
            chosen[shot] = int(np.argmin(misses @ np.prod(misses[np.delete(chosen, shot)], axis=0)))
        return chosen

    climbs = (climb(dice.integers(len(points), size=4)) for _ in range(starts))
    best = min(climbs, key=lambda chosen: np.prod(misses[chosen], axis=0).sum())
    for two in combinations(range(4), 2) if pairs else ():
        missed = (misses * np.prod(misses[np.delete(best, two)], axis=0)) @ misses.T
        best[list(two)] = np.unravel_index(np.argmin(missed), missed.shape)
    return points[best]


def with_fortifications(*spots: tuple[float, ...]) -> Setup:
    forts = tuple(Fortification(f"F{n}", "", None, *spot) for n, spot in enumerate(spots, 1))
    return Setup(defender=Defender(fortifications=forts))


def with_boats(*spots: tuple[float, float]) -> Setup:
    return Setup(
        attacker=Attacker(craft=tuple(Craft(f"B{n}", x=x, y=y) for n, (x, y) in enumerate(spots, 1)))
    )


def scattered(count: int, seed: int) -> Setup:
    dice = Random(seed)
    spots = [(dice.uniform(4, 68), dice.uniform(21, 33), dice.uniform(0, 180)) for _ in range(count)]
    return with_fortifications(*spots)


SIX_CLOSE = with_fortifications(*((x, y) for x in (30, 35, 40) for y in (23, 27)))

CASES = [
    ("six fortifications close together", Goal.FORTIFICATIONS, SIX_CLOSE),
    ("four far apart", Goal.FORTIFICATIONS, with_fortifications(*((x, 27) for x in (9, 27, 45, 63)))),
    *((f"{n} turned at random", Goal.FORTIFICATIONS, scattered(n, n)) for n in (2, 3, 5, 8, 12, 20)),
    ("smoke for 5 boats", Goal.SMOKE, with_boats(*((20 + 4.5 * n, 0) for n in range(5)))),
    ("smoke for 20 boats", Goal.SMOKE, with_boats(*((3 + 3.4 * n, n % 3 * 3) for n in range(20)))),
]


def from_cold(setup: Setup, goal: Goal) -> tuple[Shot, ...]:
    forget_results()
    return suggest_shots(setup, goal)


def rows(base: Measure, data: Path) -> Iterator[Row]:
    """The slowest case, and the one that scores worst against the grid."""
    times, scores = [], []
    for name, goal, setup in CASES:
        start = time.process_time()
        shots = from_cold(setup, goal)
        spent = time.process_time() - start
        ours = score(setup, goal, [(shot.x, shot.y) for shot in shots])
        grid = score(setup, goal, grid_search(setup, goal))
        work = f"the grid's score against the suggested aim points', {name}"
        scores.append(Row(work, grid / ours * 100, 100, 1 + TOLERANCE, "%"))
        suggesting = partial(timed, partial(from_cold, setup, goal), 1)
        times.append((spent, f"suggest aim points, {name}", suggesting))
    _, work, slowest = max(times)
    yield compared(work, slowest, base, 35, rounds=3)
    yield max(scores, key=lambda row: row.ratio)
