"""Chooses places without the solver, which is enough unless limits pull against each other.

Each goal in turn takes the best units that the limits could possibly allow. Nothing can beat that, so if
the result keeps every limit it is the best set-up.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from beachhead.planning.problem import Block, Places, Problem, Rule
from beachhead.planning.subsets import best_subset

Choices = dict[Block, tuple[str, ...]]
"""The places that each block may still go to, the best first."""


@dataclass(frozen=True)
class Direct:
    filled: Choices
    """What is left open by the `fill` limits and by infiltrating."""
    choices: Choices
    """What is left open once the first place has the most points, with ties decided by list order."""
    places: Places
    is_first_full: bool
    """Whether a limit kept some unit out of the first place."""


def choose_directly(problem: Problem) -> Direct | None:
    """None if the solver is needed."""
    filled = {block: block.usual for block in problem.blocks}
    for rule in problem.fills:
        if (narrower := _fill(problem, filled, rule.limit.places, rule.sizes, rule.points)) is None:
            return None
        filled = narrower
    filled = {block: _within(its, problem.on_table) or its for block, its in filled.items()}
    points = {block: block.points for block in problem.blocks}
    if (choices := _fill(problem, filled, problem.first, points, points)) is None:
        return None
    is_full = any(
        _within(filled[b], problem.first) and not _within(choices[b], problem.first) for b in choices
    )
    choices = {block: _within(its, problem.first) or its for block, its in choices.items()}
    choices = {block: _without(its, problem.untimed) or its for block, its in choices.items()}
    places = {block: its[0] for block, its in choices.items()}
    for character, squad in problem.attachments:
        if places[squad] in choices[character]:
            places[character] = places[squad]
    if all(_is_kept(rule, places) for rule in problem.rules):
        return Direct(filled, choices, places, is_full)
    return None


def _within(places: tuple[str, ...], others: Collection[str]) -> tuple[str, ...]:
    return tuple(place for place in places if place in others)


def _without(places: tuple[str, ...], others: Collection[str]) -> tuple[str, ...]:
    return tuple(place for place in places if place not in others)


def _fill(
    problem: Problem,
    choices: Choices,
    goal: Collection[str],
    sizes: Mapping[Block, int],
    points: Mapping[Block, int],
) -> Choices | None:
    """Settles who is in the goal's places and who is not."""
    inside = {
        b: its for b, places in choices.items() if sizes.get(b, 0) > 0 and (its := _within(places, goal))
    }
    outside = {block: its for block in inside if (its := _without(choices[block], goal))}
    aim = tuple(sizes[block] for block in outside)
    rooms, limits = {aim: sum(aim)}, set()
    for rule in problem.rules:
        for costs, room in _rooms(rule, choices, inside, outside):
            if min(costs, default=0) >= 0 and sum(costs) > max(room, 0):
                rooms[costs] = min(max(room, 0), rooms.get(costs, sum(costs)))
                limits.add(rule.limit.id)
    free, taken = list(outside), set(outside)
    if limits:
        worth = [points[block] for block in free]
        chosen = best_subset(
            list(zip(*rooms, strict=True)), worth, tuple(rooms.values()), must_answer=len(limits) == 1
        )
        if chosen is None:
            return None
        taken = {free[at] for at in chosen}
    return choices | {block: inside[block] if block in taken else outside[block] for block in free}


def _rooms(
    rule: Rule, choices: Choices, inside: Choices, outside: Choices
) -> Iterator[tuple[tuple[int, ...], int]]:
    """For each bound: what it surely costs to move each free block inside, and the most there is to spend."""
    named = set(rule.limit.places)
    for bound, sign, counts in ((rule.most, 1, named.issuperset), (rule.least, -1, named.intersection)):
        if bound is not None:
            before = {b: size for b, size in rule.sizes.items() if counts(outside.get(b, choices[b]))}
            after = {b: rule.sizes.get(b, 0) for b in outside if counts(inside[b])}
            costs = tuple(sign * (after.get(block, 0) - before.get(block, 0)) for block in outside)
            yield costs, sign * (bound - sum(before.values()))


def _is_kept(rule: Rule, places: Places) -> bool:
    """Whether it holds, or is broken by no more than it must be."""
    named, amount = set(rule.limit.places), rule.amount(places)
    choices = {block: block.usual if rule.limit.advice else block.places for block in rule.sizes}
    if rule.most is not None and amount > rule.most:
        return amount == sum(size for block, size in rule.sizes.items() if named.issuperset(choices[block]))
    if rule.least is not None and amount < rule.least:
        return amount == sum(size for block, size in rule.sizes.items() if named.intersection(choices[block]))
    return True
