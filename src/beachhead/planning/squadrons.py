"""Places craft where their wave enters, with a squad's craft side by side and within coherency."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import dist

from beachhead.planning.spots import snapped, spread_along, spread_inside
from beachhead.scenario.lengths import Point
from beachhead.scenario.parts import Ground, TableEdge
from beachhead.setup.connected import connected
from beachhead.setup.course import entry_of, head_start_of, length_of
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES
from beachhead.setup.values import Attacker, Craft, Setup

_GAP_BETWEEN_CRAFT = 0.5

Line = dict[str, float]
"""Each craft id's distance from the first, for craft that are placed together."""
Chain = tuple[list[str], float]
"""Craft ids that form a chain, and its longest link from centre to centre."""


def space_craft(setup: Setup, *, only_unplaced: bool = False) -> Attacker:
    """Spreads each wave along the whole of its edge, or over its zone."""
    attacker = setup.attacker
    staying = {c.id for c in attacker.craft if c.x is not None and (only_unplaced or c.pinned)}
    waves: dict[str, list[Craft]] = defaultdict(list)
    for craft in attacker.craft:
        waves[craft.wave].append(craft)
    placed: dict[str, Craft] = {}
    for in_wave in waves.values():
        for craft in _space_wave(setup, in_wave, staying):
            if craft.id not in staying:
                placed[craft.id] = craft
    return replace(attacker, craft=tuple(placed.get(craft.id, craft) for craft in attacker.craft))


def _space_wave(setup: Setup, in_wave: Sequence[Craft], staying: set[str]) -> list[Craft]:
    by_id = setup.attacker.craft_by_id
    width = {craft.id: setup.footprint_of(craft.type).width for craft in in_wave}
    chains_from: dict[str, list[Chain]] = defaultdict(list)
    chains = _chains(setup, in_wave, width)
    for chain in chains:
        chains_from[chain[0][0]].append(chain)
    # Craft that are tied together enter where the one that stays does, or else the first.
    entering: dict[str, list[list[Craft]]] = defaultdict(list)
    for tied in connected(width, (members for members, _ in chains)):
        leader = by_id[next((each for each in tied if each in staying), tied[0])]
        entering[entry_of(setup, leader)].append(
            [by_id[each] if each in staying else replace(by_id[each], enters=leader.enters) for each in tied]
        )
    placed = []
    for entry, groups in entering.items():
        craft = {each.id: each for group in groups for each in group}
        is_zone = entry in setup.scenario.zone_by_id
        low, high = (0, 0) if is_zone else _span(setup, entry)
        squeeze = (
            1.0
            if is_zone
            else min(1.0, (high - low) / sum(width[each] + _GAP_BETWEEN_CRAFT for each in craft))
        )
        lines = []
        for group in groups:
            its_chains = [chain for each in group for chain in chains_from[each.id]]
            order = _in_line(
                [each.id for each in group],
                list({tuple(members): members for members, _ in its_chains}.values()),
            )
            lines.append(_offsets(order, width, [*its_chains, *_half_chains(setup, group)], squeeze))
        if is_zone:
            placed += _in_zone(setup, entry, lines, craft, staying)
        else:
            placed += _along_edge(setup, entry, lines, craft, staying, squeeze)
    return placed


def _chains(setup: Setup, in_wave: Sequence[Craft], width: Mapping[str, float]) -> list[Chain]:
    """Each unit's craft keep coherency, and those of its combat squads also keep near each other."""
    attacker = setup.attacker
    halved = {model_id for split in attacker.combat_squads for half in split.halves for model_id in half}
    of_unit: dict[str, dict[str, None]] = defaultdict(dict)
    of_halves: dict[str, dict[str, None]] = defaultdict(dict)
    for craft in in_wave:
        for model_id in craft.models:
            unit_id = attacker.army.unit_of[model_id].id
            of_unit[unit_id][craft.id] = None
            if model_id in halved:
                of_halves[unit_id][craft.id] = None
    chains = [(list(its), setup.options.squadron_coherency) for its in of_unit.values()]
    chains += [
        (list(its), COMBAT_SQUAD_INCHES + min(width[each] for each in its)) for its in of_halves.values()
    ]
    return [chain for chain in chains if len(chain[0]) > 1]


def _half_chains(setup: Setup, group: Sequence[Craft]) -> list[Chain]:
    """Each combat squad keeps coherency by itself, even where the other's craft lie between its own."""
    aboard = {model_id: craft.id for craft in group for model_id in craft.models}
    halves = (half for split in setup.attacker.combat_squads for half in split.halves)
    reach = setup.options.squadron_coherency
    return [(list({aboard[each]: None for each in half if each in aboard}), reach) for half in halves]


def _length(setup: Setup, edge: str) -> float:
    return max(length_of(setup, TableEdge(edge)), 0)


def _span(setup: Setup, edge: str) -> tuple[float, float]:
    """The part of the edge that has water in front of it, or else all of it."""
    areas = (setup.layout.areas[zone.id] for zone in setup.scenario.zones if zone.ground is Ground.WATER)
    axis = int(edge in (TableEdge.LEFT, TableEdge.RIGHT))
    ends = [end for area in areas if not area.is_empty for end in area.bounds[axis::2]]
    return (min(ends), max(ends)) if ends else (0, _length(setup, edge))


def _along_edge(
    setup: Setup,
    edge: str,
    lines: Iterable[Line],
    craft: Mapping[str, Craft],
    staying: set[str],
    squeeze: float,
) -> list[Craft]:
    half = {each.id: setup.footprint_of(each.type).width / 2 for each in craft.values()}
    length = _length(setup, edge)

    def at(craft_id: str, x: float, y: float | None) -> Craft:
        head_start = min(y, head_start_of(setup, craft[craft_id].wave)) if y else None
        return replace(craft[craft_id], x=min(max(x, 0), length), y=head_start)

    placed: list[Craft] = []
    free: list[Line] = []
    for line in lines:
        if anchor := next((craft[each] for each in line if each in staying), None):
            start = (anchor.x or 0) - line[anchor.id]
            placed += [
                craft[each] if each in staying else at(each, start + offset, anchor.y)
                for each, offset in line.items()
            ]
        else:
            free.append(line)
    taken = [((each.x or 0) - half[each.id], (each.x or 0) + half[each.id]) for each in placed]
    ends = [[half[each] * squeeze for each in (next(iter(line)), next(reversed(line)))] for line in free]
    lengths = [left + max(line.values()) + right for line, (left, right) in zip(free, ends, strict=True)]
    for line, (left, _), start in zip(
        free, ends, spread_along(lengths, _span(setup, edge), taken), strict=True
    ):
        placed += [at(each, snapped(start + left) + offset, None) for each, offset in line.items()]
    return placed


def _in_zone(
    setup: Setup, zone: str, lines: Sequence[Line], craft: Mapping[str, Craft], staying: set[str]
) -> list[Craft]:
    area = setup.layout.areas[zone]
    taken = [(each.x or 0, each.y or 0) for each in craft.values() if each.id in staying]
    reach = max(max(line.values()) for line in lines) / 2
    size = max(setup.footprint_of(each.type).width for each in craft.values())

    def is_clear(spot: Point) -> bool:
        return all(dist(spot, other) >= size for other in taken)

    def has_room(spot: Point, margin: float) -> bool:
        x, y = spot
        around = ((x - margin, y), (x + margin, y), (x, y - size / 2), (x, y + size / 2))
        return is_clear(spot) and all(area.contains(*point) for point in around)

    tests = (
        lambda spot: has_room(spot, reach + size / 2),
        lambda spot: has_room(spot, size / 2),
        lambda spot: True,
    )
    spots = iter(spread_inside(area, sum(staying.isdisjoint(line) for line in lines), tests))
    placed = []
    for line in lines:
        anchor = next((craft[each] for each in line if each in staying), None)
        if not (spot := (anchor.x or 0, anchor.y or 0) if anchor else next(spots, None)):
            placed += [replace(craft[each], x=None, y=None) for each in line]
            continue
        middle = line[anchor.id] if anchor else snapped(max(line.values()) / 2)
        # The line runs across the table or else up it, and closes up until all of it is in the zone.
        for across, up in ((1, 0), (0, 1), (0.5, 0), (0, 0.5), (0, 0)):
            points = [
                (spot[0] + (far - middle) * across, spot[1] + (far - middle) * up) for far in line.values()
            ]
            if all(area.contains(*point) for point in points):
                break
        placed += [replace(craft[each], x=x, y=y) for each, (x, y) in zip(line, points, strict=True)]
    return placed


def _in_line(group: Sequence[str], squadrons: Sequence[Sequence[str]]) -> list[str]:
    """An order in which a craft that two squads share lies between their other craft."""
    ties = {craft_id: sum(craft_id in squadron for squadron in squadrons) for craft_id in group}
    waiting = sorted(squadrons, key=lambda squadron: sum(ties[each] > 1 for each in squadron))
    line: list[str] = []
    while waiting:
        position = {craft_id: at for at, craft_id in enumerate(line)}
        nearest = max(waiting, key=lambda squadron: max(position.get(each, -1) for each in squadron))
        waiting.remove(nearest)
        line += sorted((each for each in nearest if each not in position), key=ties.__getitem__)
    return line or list(group)


def _offsets(
    line: Sequence[str], width: Mapping[str, float], chains: Iterable[Chain], squeeze: float
) -> Line:
    """Craft close up, and even overlap, to stay in coherency."""
    steps = [
        ((width[one] + width[other]) / 2 + _GAP_BETWEEN_CRAFT) * squeeze for one, other in pairwise(line)
    ]
    position = {craft_id: at for at, craft_id in enumerate(line)}
    for members, reach in chains:
        for start, end in pairwise(sorted(position[each] for each in members)):
            if (link := sum(steps[start:end])) > reach:
                steps[start:end] = [step * reach / link for step in steps[start:end]]
    return dict(zip(line, accumulate(map(snapped, steps), initial=0.0), strict=True))
