"""Puts the largest legal share of the defence on the beach."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm
from operator import le, sub

from beachhead.army import Army, Kind, Unit
from beachhead.planning.placing import space_fortifications
from beachhead.setup.gauges import MEASURES, size_in
from beachhead.setup.identifiers import new_ids
from beachhead.setup.landing_only import is_on_beach, may_start_forward, shares_of
from beachhead.setup.values import Defender, Deployment, Fortification, Measure, Setup
from beachhead.setup.version_1 import Zone

_MOST_BITS = 400_000_000
_MOST_SUMS = 600_000

Sizes = tuple[int, ...]


def fill_beach(setup: Setup) -> Defender:
    """Units that the player has legally put forward stay there, and no fortification is taken away."""
    defender, army = setup.defender, setup.defender.army
    whole = {line.unit: line for line in defender.deployment if line.half is None}
    forward = {
        unit_id: line
        for unit_id, line in whole.items()
        if line.zone == Zone.FORWARD
        and may_start_forward(defender, army.unit_by_id[unit_id])
        and not line.fortification
    }
    infantry = [
        u for u in army.units if u.is_made_of(Kind.TROOPER, Kind.SUPPORT_WEAPON) and u.id not in forward
    ]
    chosen = _units_for_beach(army, infantry, setup.options.defence_measure)

    forts, free_ids = list(defender.fortifications), new_ids(defender, "F")
    vacant = [fort for fort in forts if is_on_beach(setup.table, fort)]
    lines = dict(forward)
    for unit in sorted(chosen, key=lambda unit: not (unit.id in whole and whole[unit.id].fortification)):
        own = whole[unit.id].fortification if unit.id in whole else None
        roomy = [fort for fort in vacant if fort.capacity is None or fort.capacity >= len(unit.models)]
        if roomy:
            fort = min(roomy, key=lambda fort: (fort.id != own, fort.capacity is None, fort.capacity or 0))
            vacant.remove(fort)
        else:
            forts.append(fort := Fortification(next(free_ids)))
        lines[unit.id] = Deployment(unit.id, zone=Zone.BEACH, fortification=fort.id)
    inland = {
        unit_id: line
        for unit_id, line in whole.items()
        if line.zone == Zone.OBJECTIVE and not line.fortification
    }
    lines = inland | lines
    deployment = tuple(lines.get(unit.id) or Deployment(unit.id) for unit in army.units if unit.models)
    filled = replace(defender, fortifications=tuple(forts), deployment=deployment)
    return space_fortifications(replace(setup, defender=filled))


def _units_for_beach(army: Army, candidates: Sequence[Unit], measure: Measure) -> list[Unit]:
    """The largest legal share by the measure; ties go to points, then to list order."""
    limits = {share.measure: share.allowed for share in shares_of(army, measure, ()) if share.counts}
    aim = next(each for each in MEASURES if each in limits)
    sizes = {unit.id: {each: size_in(each, unit) for each in MEASURES} for unit in candidates}
    candidates = [
        unit
        for unit in candidates
        if sizes[unit.id][aim] > 0 and all(sizes[unit.id][each] <= limit for each, limit in limits.items())
    ]
    scale = lcm(*(Fraction(unit.points).denominator for unit in candidates))
    worth = [int(sizes[unit.id][Measure.POINTS] * scale) for unit in candidates]

    def best_within(measures: Sequence[Measure]) -> list[Unit]:
        scaled = [tuple(int(sizes[unit.id][each] * scale) for each in measures) for unit in candidates]
        room = tuple(int(limits[each] * scale) for each in measures)
        return [candidates[at] for at in _best_subset(scaled, worth, room)]

    party = best_within([aim])
    if all(sum(sizes[unit.id][each] for unit in party) <= limit for each, limit in limits.items()):
        return party
    return best_within(list(limits))


def _best_subset(sizes: Sequence[Sizes], worth: Sequence[int], room: Sizes) -> list[int]:
    """The indices of the best units that fit. It is exact, but a huge army first has some taken greedily."""
    if [size[0] for size in sizes] == worth and len(room) == 1 and room[0] * len(sizes) <= _MOST_BITS:
        return _nearest_sum(worth, room[0])
    taken: list[int] = []
    waiting = list(range(len(sizes)))
    while (exact := _exact_subset(waiting, sizes, worth, room)) is None:
        # Half the room goes to the units that use least of the other limits, which leaves plenty of choice.
        half = room[0] // 2
        for at in sorted(waiting, key=lambda at: Fraction(sum(sizes[at][1:]), sizes[at][0])):
            if room[0] > half and all(map(le, sizes[at], room)):
                taken.append(at)
                room = tuple(map(sub, room, sizes[at]))
        waiting = sorted(set(waiting).difference(taken))
    return sorted(taken + exact)


def _nearest_sum(worth: Sequence[int], room: int) -> list[int]:
    """The usual case, points alone. Bit n of `sums[at]` says that the units from `at` on can come to n."""
    sums, in_range = [1], (2 << room) - 1
    for points in reversed(worth):
        sums.append((sums[-1] | sums[-1] << points) & in_range)
    sums.reverse()
    wanted, taken = sums[0].bit_length() - 1, []
    for at, points in enumerate(worth):
        if points <= wanted and sums[at + 1] >> (wanted - points) & 1:
            taken.append(at)
            wanted -= points
    return taken


def _exact_subset(
    waiting: Sequence[int], sizes: Sequence[Sizes], worth: Sequence[int], room: Sizes
) -> list[int] | None:
    """A knapsack search that keeps the best set for each reachable total. None if it takes too long.

    A set is a bit mask in which earlier units have the higher bits, so that ties go to list order.
    """
    guard = [limit.bit_length() + 1 for limit in room]

    def packed(numbers: Sequence[int]) -> int:
        value = 0
        for bits, number in zip(guard, numbers, strict=True):
            value = value << bits | number
        return value

    # What is left of each limit is packed into one integer. Exceeding a limit clears its guard bit.
    guards = packed([1 << (bits - 1) for bits in guard])
    best = {packed(room) | guards: (0, 0)}
    copies: Counter[tuple[Sizes, int]] = Counter()
    work = 0
    for at in waiting:
        copies[sizes[at], worth[at]] += 1
        if not all(
            size * copies[sizes[at], worth[at]] <= limit for size, limit in zip(sizes[at], room, strict=True)
        ):
            continue
        if (work := work + len(best)) > _MOST_SUMS:
            return None
        size, bit = packed(sizes[at]), 1 << (len(sizes) - at)
        for left, (points, mask) in list(best.items()):
            if (after := left - size) & guards == guards:
                way = (points + worth[at], mask | bit)
                if after not in best or way > best[after]:
                    best[after] = way
    shift = sum(guard[1:])
    _, (_, mask) = max((-(left >> shift), way) for left, way in best.items())
    return [at for at in waiting if mask >> (len(sizes) - at) & 1]
