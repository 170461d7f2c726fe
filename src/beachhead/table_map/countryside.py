"""How woods, hills, rocks, rivers and fords are drawn."""

import math
from collections.abc import Iterator

from beachhead.setup.geometry import Point
from beachhead.table_map.shapes import Ring, Shape, Style
from beachhead.table_map.sketching import (
    Plot,
    blob,
    moved,
    on_circle,
    pattern,
    ripple,
    scattered,
    steps,
    stone,
)

_MOST_FIGURES = 70


def _spots_in_oval(plot: Plot, step: float) -> tuple[list[Point], float]:
    """Picture points that fill the plot but for its corners, from the top down, and their spacing."""
    step = max(min(step, plot.short * 0.6), math.sqrt(plot.long * plot.short / _MOST_FIGURES))
    room = plot.room.grown(-min(step * 0.2, plot.short * 0.4))
    spots = [
        plot.at(x, y)
        for x, y in scattered(plot.dice, room, step)
        if abs(x / room.right) ** 3 + abs(y / room.bottom) ** 3 <= 1
    ]
    return sorted(spots or [plot.at(0, 0)], key=lambda spot: spot[1]), min(step, plot.short)


def _outline(plot: Plot) -> Ring:
    return plot.figure(blob(plot.dice, (0, 0), plot.long / 2, plot.short / 2, 0.05))


def wood(plot: Plot) -> Iterator[Shape]:
    dice, (spots, step) = plot.dice, _spots_in_oval(plot, 1.55)
    trees = [(spot, step * dice.uniform(0.52, 0.72)) for spot in spots]
    crowns = [_crown(spot, radius, dice.uniform(0, 1)) for spot, radius in trees]
    yield from pattern(Style.WOOD, [_outline(plot)])
    yield from pattern(Style.SHADOW, moved(crowns, step * 0.17))
    for crown, ((x, y), radius) in zip(crowns, trees, strict=True):
        yield from pattern(dice.choice((Style.TREE, Style.TREE, Style.PALE_TREE)), [crown])
        yield from pattern(Style.LEAVES, [_crown((x - radius * 0.2, y - radius * 0.2), radius * 0.5, x, 5)])


def _crown(centre: Point, radius: float, turned: float, lobes: int = 7) -> Ring:
    swells = (0.84, 0.97, 1, 0.97) * lobes
    return tuple(
        on_circle(centre, radius * swell, turned + math.tau * n / len(swells))
        for n, swell in enumerate(swells)
    )


def hill(plot: Plot) -> Iterator[Shape]:
    foot, (x, y) = _outline(plot), plot.at(plot.long * plot.dice.uniform(-0.1, 0.1), 0)

    def contour(part: float) -> Ring:
        return tuple((x + (across - x) * part, y + (down - y) * part) for across, down in foot)

    slopes = [
        (top, (low, short)[n % 2])
        for n, (top, low, short) in enumerate(zip(*map(contour, (0.7, 0.93, 0.84)), strict=True))
    ]
    yield from pattern(Style.SHADOW, moved([foot], min(0.25, plot.short / 20)))
    yield from pattern(Style.HILL, [foot])
    yield from pattern(Style.SLOPES, slopes)
    yield from pattern(Style.HILLTOP, map(contour, (0.7, 0.46, 0.22)))


def rocks(plot: Plot) -> Iterator[Shape]:
    dice, (spots, step) = plot.dice, _spots_in_oval(plot, 1.6)
    boulders = [(spot, stone(dice, spot, step * dice.uniform(0.42, 0.75))) for spot in spots]
    pebbles = [stone(dice, spot, step * dice.uniform(0.1, 0.2), 5) for spot in _spots_in_oval(plot, 1.1)[0]]
    yield from pattern(Style.DUNE, [_outline(plot)])
    yield from pattern(Style.ROCKS, pebbles)
    yield from pattern(Style.SHADOW, moved((ring for _, ring in boulders), step * 0.13))
    for (x, y), ring in boulders:
        top = tuple(
            (x + (across - x) * 0.6 - step * 0.1, y + (down - y) * 0.6 - step * 0.1) for across, down in ring
        )
        yield from pattern(Style.ROCKS, [ring])
        yield from pattern(Style.ROCK_FACE, [top])


def river(plot: Plot) -> Iterator[Shape]:
    """Its banks waver inside its footprint, and meet the corners so that two lengths of it join."""
    dice, count = plot.dice, 3 * steps(plot.long, 1.5)
    phase, sway = dice.uniform(0, math.tau), min(plot.short * 0.13, 0.6)

    def bank(side: int, inset: float = 0) -> Ring:
        points = []
        for along in (plot.long * n / count for n in range(count + 1)):
            bend = 0.7 * side * math.sin(along * 0.33 + phase) + 0.3 * math.sin(along * 0.9 + side * phase)
            narrower = sway * (1 + bend) * min(1, along / 3, (plot.long - along) / 3) + inset
            points.append((along - plot.long / 2, side * (plot.short / 2 - narrower)))
        return plot.figure(points)

    water = (*bank(-1), *reversed(bank(1)))
    middle = plot.room.grown(-plot.short * 0.33)
    ripples = [plot.figure(ripple(spot, min(1.8, plot.short * 0.6))) for spot in scattered(dice, middle, 3.2)]
    yield from pattern(Style.RIVERBANK, [bank(-1), bank(1)], plot.table)
    yield from pattern(Style.RIVER, [water], plot.table)
    shallows = [bank(side, sway * 0.6) for side in (-1, 1)]
    yield from pattern(Style.SHALLOWS, shallows, plot.table, sway * 1.2)
    yield from pattern(Style.RIPPLES, ripples, plot.table)


def ford(plot: Plot) -> Iterator[Shape]:
    spots, step = _spots_in_oval(plot, 0.95)
    yield from pattern(Style.FORD, [_outline(plot)])
    yield from pattern(
        Style.ROCKS, [stone(plot.dice, at, step * plot.dice.uniform(0.2, 0.36)) for at in spots]
    )
