"""How buildings, ruins, obstacles, roads and bridges are drawn."""

from collections.abc import Iterator
from itertools import pairwise

from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds
from beachhead.table_map.regions import sides_of
from beachhead.table_map.shapes import Ring, Shape, Style
from beachhead.table_map.sketching import Plot, moved, pattern, scattered, steps, stone

_ROOFS = ((Style.ROOF, Style.ROOF_SHADE), (Style.ROOF, Style.ROOF_SHADE), (Style.SLATE, Style.SLATE_SHADE))
_LONGEST_HOUSE = 5.5
_MOST_HOUSES_IN_A_ROW = 6


def _divided(room: Bounds, columns: int, rows: int) -> Iterator[Bounds]:
    width, height = room.width / columns, room.height / rows
    for row in range(rows):
        for left in (room.left + width * column for column in range(columns)):
            yield Bounds(left, room.top + height * row, left + width, room.top + height * (row + 1))


def building(plot: Plot) -> Iterator[Shape]:
    """Seen from above. A large one is a block of houses."""
    columns, rows = (
        min(steps(side, _LONGEST_HOUSE), _MOST_HOUSES_IN_A_ROW) for side in (plot.long, plot.short)
    )
    yield from pattern(Style.SHADOW, moved([plot.figure(plot.room.corners)], min(0.45, plot.short / 8)))
    for house in _divided(plot.room, columns, rows):
        yield from _roof(plot, house)


def _roof(plot: Plot, house: Bounds) -> Iterator[Shape]:
    lit, shaded = plot.dice.choice(_ROOFS)
    (x, y), short = house.centre, min(house.width, house.height)
    hip = short * plot.dice.uniform(0.25, 0.4)
    ridge = Bounds(house.left + hip, y, house.right - hip, y)
    if house.height > house.width:
        ridge = Bounds(x, house.top + hip, x, house.bottom - hip)
    middle = plot.at(x, y)
    for eaves, top in zip(sides_of(house.corners), sides_of(ridge.corners), strict=True):
        slope = plot.figure((*eaves, *reversed(top)))
        faces_the_light = sum(slope[0]) + sum(slope[1]) < 2 * sum(middle)
        yield from pattern(lit if faces_the_light else shaded, [slope])
        courses = [
            plot.figure(_between(low, high, part) for low, high in zip(eaves, top, strict=True))
            for part in (0.2, 0.4, 0.6, 0.8)
        ]
        yield from pattern(Style.PLANKS, courses)
    chimney = plot.figure(
        Bounds.around((ridge.left + short * 0.15, ridge.top + short * 0.14)).grown(short * 0.07).corners
    )
    yield from pattern(Style.SHADOW, moved([chimney], short * 0.05))
    yield from pattern(Style.OBSTACLE, [chimney])


def _between(one: Point, other: Point, part: float) -> Point:
    return one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part


def ruin(plot: Plot) -> Iterator[Shape]:
    dice, thick = plot.dice, min(0.42, plot.short / 8)
    inside = plot.room.grown(-thick / 2)
    corners, walls = inside.corners, []
    fallen = dice.randrange(4)
    for n, corner in enumerate(corners):
        if n != fallen:
            before, after = (
                _between(corner, corners[(n + by) % 4], dice.uniform(0.25, 0.48)) for by in (-1, 1)
            )
            walls.append(plot.figure((before, corner, after)))
    x = inside.width * dice.uniform(-0.15, 0.15)
    walls.append(
        plot.figure(
            ((x, inside.top * 0.55), (x, inside.bottom * 0.3), (x + inside.width * 0.17, inside.bottom * 0.3))
        )
    )
    heap = Bounds.around(corners[fallen], _between(corners[fallen], (0, 0), 0.7))
    spots = [*scattered(dice, inside.grown(-thick), 1.5, 40), *scattered(dice, heap, 0.6, 16)]
    yield from pattern(Style.RUIN, [plot.figure(plot.room.corners)])
    yield from pattern(
        Style.ROCKS, [stone(dice, plot.at(*at), thick * dice.uniform(0.35, 0.85), 4) for at in spots]
    )
    yield from pattern(Style.SHADOW, moved(walls, thick * 0.6), width=thick)
    yield from pattern(Style.WALL, walls, width=thick)


def obstacle(plot: Plot) -> Iterator[Shape]:
    """A barricade of blocks, in staggered courses."""
    room, rows = plot.room, min(max(steps(plot.short, 0.7), 2), 5)
    count, blocks = steps(plot.long, 1.2), []
    for n, course in enumerate(_divided(room, 1, rows)):
        joints = (room.left + room.width * (joint + n % 2 / 2) / count for joint in range(count))
        for left, right in pairwise(sorted({room.left, *joints, room.right})):
            blocks.append(plot.figure(_chamfered(course._replace(left=left, right=right))))
    yield from pattern(Style.SHADOW, moved([plot.figure(room.corners)], min(0.2, plot.short / 5)))
    yield from pattern(Style.OBSTACLE, blocks)


def _chamfered(box: Bounds) -> Ring:
    (left, top, right, bottom), cut = box, min(box.width, box.height) * 0.22
    upper = (left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)
    return *upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)


def _lengthways(plot: Plot, *parts: float) -> list[Ring]:
    return [plot.figure((end * plot.long / 2, part * plot.short / 2) for end in (-1, 1)) for part in parts]


def road(plot: Plot) -> Iterator[Shape]:
    yield from pattern(Style.VERGE, _lengthways(plot, -1, 1), plot.table)
    yield from pattern(Style.ROAD, [plot.figure(plot.room.corners)], plot.table)
    yield from pattern(Style.RUTS, _lengthways(plot, -0.35, 0.35), plot.table)


def bridge(plot: Plot) -> Iterator[Shape]:
    """It spans its longer side."""
    room, thick = plot.room, min(0.36, plot.short / 8)
    deck, count = room._replace(top=room.top + thick, bottom=room.bottom - thick), steps(plot.long, 0.55)
    planks = [plot.figure(each.corners[1:3]) for each in _divided(deck, count, 1)]
    wing = min(thick * 2, plot.long / 4)
    parapets = [
        plot.figure(
            ((room.left, y + out), (room.left + wing, y), (room.right - wing, y), (room.right, y + out))
        )
        for y, out in ((deck.top, -thick), (deck.bottom, thick))
    ]
    yield from pattern(Style.SHADOW, moved([plot.figure(deck.corners)], thick * 1.4))
    yield from pattern(Style.BRIDGE, [plot.figure(deck.corners)])
    yield from pattern(Style.PLANKS, planks)
    yield from pattern(Style.WALL, parapets, width=thick)
