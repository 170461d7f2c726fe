"""Spaces craft and fortifications along the shore, and aims the supporting shots."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import floor

from beachhead.setup.connected import connected
from beachhead.setup.landing_only import CRAFT_WAVES, SHOTS, furthest_start, is_on_beach, may_aim_at
from beachhead.setup.values import Attacker, Craft, Defender, Setup, Shot, Table

_GAP_BETWEEN_CRAFT = 0.5
_STEP = 0.25
"""Positions are in quarter inches, which a player can measure and a float holds exactly."""


def space_craft(setup: Setup, *, only_unplaced: bool = False) -> Attacker:
    """Spread each wave along the whole shore, with a squad's craft side by side and within coherency."""
    attacker = setup.attacker
    placed: dict[str, Craft] = {}
    for wave in CRAFT_WAVES:
        in_wave = [craft for craft in attacker.craft if craft.wave == wave]
        staying = {craft.id for craft in in_wave if craft.x is not None and (only_unplaced or craft.pinned)}
        placed |= {
            craft.id: craft for craft in _space_wave(setup, in_wave, staying) if craft.id not in staying
        }
    return replace(attacker, craft=tuple(placed.get(craft.id, craft) for craft in attacker.craft))


def _space_wave(setup: Setup, in_wave: Sequence[Craft], staying: set[str]) -> list[Craft]:
    attacker, shore = setup.attacker, max(setup.table.shore, 0)
    craft_of: dict[str, list[str]] = defaultdict(list)
    for craft in in_wave:
        for unit_id in dict.fromkeys(attacker.army.unit_of[model_id].id for model_id in craft.models):
            craft_of[unit_id].append(craft.id)
    squadrons = [squadron for squadron in craft_of.values() if len(squadron) > 1]
    width = {craft.id: setup.footprint_of(craft.type).width for craft in in_wave}
    squeeze = min(1.0, shore / sum(each + _GAP_BETWEEN_CRAFT for each in width.values())) if width else 1.0

    placed: list[Craft] = []
    free: list[dict[str, float]] = []
    for group in connected(width, squadrons):
        its_squadrons = [squadron for squadron in squadrons if squadron[0] in group]
        offsets = _offsets(
            _in_line(group, its_squadrons), width, its_squadrons, squeeze, setup.options.squadron_coherency
        )
        anchor = next((attacker.craft_by_id[each] for each in offsets if each in staying), None)
        if anchor is None:
            free.append(offsets)
            continue
        for craft_id, offset in offsets.items():
            craft = attacker.craft_by_id[craft_id]
            x = min(max((anchor.x or 0) + offset - offsets[anchor.id], 0), shore)
            placed.append(craft if craft_id in staying else _at(attacker, craft, x, anchor.y))

    taken = [((craft.x or 0) - width[craft.id] / 2, (craft.x or 0) + width[craft.id] / 2) for craft in placed]
    ends = [[width[each] * squeeze / 2 for each in (next(iter(line)), next(reversed(line)))] for line in free]
    lengths = [left + max(line.values()) + right for line, (left, right) in zip(free, ends, strict=True)]
    for line, (left, _), start in zip(free, ends, _spread(lengths, shore, taken), strict=True):
        first = _snapped(start + left)
        for craft_id, offset in line.items():
            craft = attacker.craft_by_id[craft_id]
            placed.append(_at(attacker, craft, min(max(first + offset, 0), shore), None))
    return placed


def _at(attacker: Attacker, craft: Craft, x: float, y: float | None) -> Craft:
    return replace(craft, x=x, y=min(y, furthest_start(attacker, craft)) if y else None)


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
    line: Sequence[str],
    width: dict[str, float],
    squadrons: Iterable[Sequence[str]],
    squeeze: float,
    reach: float,
) -> dict[str, float]:
    """Each craft's distance from the first. Craft close up, and even overlap, to stay in coherency."""
    steps = [
        ((width[one] + width[other]) / 2 + _GAP_BETWEEN_CRAFT) * squeeze for one, other in pairwise(line)
    ]
    position = {craft_id: at for at, craft_id in enumerate(line)}
    for squadron in squadrons:
        for start, end in pairwise(sorted(position[each] for each in squadron)):
            if (link := sum(steps[start:end])) > reach:
                steps[start:end] = [step * reach / link for step in steps[start:end]]
    return dict(zip(line, accumulate(map(_snapped, steps), initial=0.0), strict=True))


def _snapped(inches: float) -> float:
    return floor(inches / _STEP) * _STEP


def _spread(lengths: Sequence[float], shore: float, taken: Iterable[tuple[float, float]]) -> list[float]:
    """Where each length starts, with even gaps, in the stretches of shore that are not taken."""
    stretches, edge = [], 0.0
    for low, high in (*sorted(taken), (shore, shore)):
        if min(low, shore) > edge:
            stretches.append((edge, min(low, shore)))
        edge = max(edge, high)
    stretches = stretches or [(0.0, shore)]
    spare = [high - low for low, high in stretches]
    members: list[list[int]] = [[] for _ in stretches]
    for index, length in enumerate(lengths):
        roomiest = max(range(len(stretches)), key=lambda at: (spare[at] - length) / (len(members[at]) + 1))
        members[roomiest].append(index)
        spare[roomiest] -= length
    starts = [0.0] * len(lengths)
    for (edge, _), its_members, its_spare in zip(stretches, members, spare, strict=True):
        gap = its_spare / max(len(its_members), 1)
        for index in its_members:
            starts[index] = edge + gap / 2
            edge += lengths[index] + gap
    return starts


def space_fortifications(setup: Setup) -> Defender:
    """Puts those with no position along the middle of the beach."""
    table, defender = setup.table, setup.defender
    width, shore = setup.footprints.fortification.width, max(table.shore, 0)
    unplaced = [fort for fort in defender.fortifications if fort.x is None or fort.y is None]
    taken = [
        (fort.x - width / 2, fort.x + width / 2)
        for fort in defender.fortifications
        if fort.x is not None and fort.y is not None and is_on_beach(table, fort)
    ]
    placed = {
        fort.id: replace(fort, x=min(max(_snapped(start + width / 2), 0), shore), y=_mid_beach(table))
        for fort, start in zip(unplaced, _spread([width] * len(unplaced), shore, taken), strict=True)
    }
    return replace(
        defender, fortifications=tuple(placed.get(fort.id, fort) for fort in defender.fortifications)
    )


def _mid_beach(table: Table) -> float:
    return table.water + table.beach / 2


def aim_shots(setup: Setup) -> Attacker:
    """Keeps the legal shots, and aims the rest at the fortifications, or else along the beach."""
    table, attacker = setup.table, setup.attacker
    shots = [s for s in attacker.shots if s.x is not None and s.y is not None and may_aim_at(table, s.x, s.y)]
    targets = sorted(
        (fort.x, fort.y)
        for fort in setup.defender.fortifications
        if fort.x is not None and fort.y is not None and may_aim_at(table, fort.x, fort.y)
    )
    if len(targets) > SHOTS:
        targets = [targets[(2 * at + 1) * len(targets) // (2 * SHOTS)] for at in range(SHOTS)]
    targets = targets or [
        (_snapped(table.shore * (at + 0.5) / SHOTS), _mid_beach(table)) for at in range(SHOTS)
    ]
    while len(shots) < SHOTS:
        shots.append(
            Shot(*min(targets, key=lambda target: sum((shot.x, shot.y) == target for shot in shots)))
        )
    return replace(attacker, shots=tuple(shots[:SHOTS]))
