"""Decides where each unit of a side starts and who shares each craft, by the quickest exact method."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beachhead.planning.contingents import Cargo, Contingent, by_owner
from beachhead.planning.direct import Direct, choose_directly
from beachhead.planning.loader import load_waves
from beachhead.planning.problem import Block, Places, Problem
from beachhead.planning.search.packing import pack, simple_fleet
from beachhead.planning.search.waves import second_wave
from beachhead.planning.solver import Cargoes, Solver
from beachhead.planning.subsets import nearest_sum
from beachhead.setup.connected import connected
from beachhead.setup.fleet import Fleet, Stock
from beachhead.setup.players import keeps_craft_apart

_MOST_FOR_EVERY_DIVISION = 15
_MOST_FOR_EVERY_TIE = 40


class Arrangement(NamedTuple):
    places: Places
    cargoes: Cargoes


def arrange(problem: Problem) -> Arrangement:
    direct = choose_directly(problem)
    best = _without_solver(problem, direct) if direct and not _has_ties(problem, direct) else None
    if best is None:
        solver = Solver(problem, direct)
        if direct is None:
            if not solver.can_keep_limits():
                solver.come_nearest()
            solver.follow_preferences()
        best = Arrangement(*solver.finish())
    return _within_stock(problem) if _is_short(problem, best.cargoes) else best


def fewest_cargoes(fleet: Fleet, stock: Stock, waves: Mapping[str, Sequence[Contingent]]) -> Cargoes:
    """The fewest craft for waves whose units are settled, with no needless split."""
    if simple := simple_fleet(fleet):
        return {
            wave: [cargo for own in by_owner(contingents).values() for cargo in pack(own, simple)]
            for wave, contingents in waves.items()
        }
    return load_waves(fleet, stock, waves) if any(waves.values()) else {wave: [] for wave in waves}


def _has_ties(problem: Problem, direct: Direct) -> bool:
    """Whether a choice of places that is as good so far might save a craft or keep a character attached."""
    if len(problem.blocks) > _MOST_FOR_EVERY_TIE:
        return False
    parted = any(direct.places[one] != direct.places[other] for one, other in problem.attachments)
    by_craft = {block for block, place in direct.places.items() if place in problem.craft_waves}
    if direct.is_first_full and (parted or by_craft):
        return True
    pool = set(problem.pool)
    return any(len(its := direct.choices[block]) > 1 and not pool.issuperset(its) for block in by_craft)


def _without_solver(problem: Problem, direct: Direct) -> Arrangement | None:
    """None if the waves have to be divided by the solver."""
    pool, places = problem.pool, direct.places
    blocks = [block for block, place in places.items() if place in pool]
    if len(pool) < 2 or not blocks:
        return Arrangement(places, _cargoes(problem, places))
    open_to = {block: [wave for wave in pool if wave in direct.choices[block]] for block in blocks}
    fixed = {block: pool.index(its[0]) for block, its in open_to.items() if len(its) < len(pool)}
    are_alike = (
        all(len(open_to[block]) == 1 for block in fixed)
        and len({wave in problem.craft_waves for wave in pool}) == 1
        and all(len({wave in rule.limit.places for wave in pool}) == 1 for rule in problem.rules)
    )
    if not are_alike:
        return None
    # The search for two waves lets any units share a craft.
    simple = None if keeps_craft_apart(problem.side) else simple_fleet(problem.fleet)
    if len(pool) == 2 and pool[0] in problem.craft_waves and simple:
        second = second_wave(blocks, fixed, problem.attachments, simple)
        places = places | {block: pool[block in second] for block in blocks}
        return Arrangement(places, _cargoes(problem, places))
    if fixed or len(blocks) <= _MOST_FOR_EVERY_DIVISION:
        return None
    return _divided_by_craft(problem, places | dict.fromkeys(blocks, pool[0]), blocks)


def _cargoes(problem: Problem, places: Places) -> Cargoes:
    blocks = [block for group in connected(places, problem.attachments) for block in group]
    waves = {
        wave: [each for block in blocks if places[block] == wave for each in block.contingents]
        for wave in problem.craft_waves
    }
    return fewest_cargoes(problem.fleet, problem.stock, waves) if waves else {}


def _divided_by_craft(problem: Problem, places: Places, blocks: Sequence[Block]) -> Arrangement | None:
    """Divides a large force without parting any craft of its best one-wave plan, so it costs no craft."""
    first, *later = problem.pool
    cargoes = _cargoes(problem, places)
    block_of = {model.id: block for block in blocks for unit in block.units for model in unit.models}
    loaded: list[Cargo] = cargoes.pop(first, [])
    ties = [[block_of[model.id] for model in models] for _, models in loaded]
    groups = connected(blocks, [*ties, *problem.attachments])
    if len(groups) < 2 * len(problem.pool):
        return None
    for waves_before, wave in reversed(list(enumerate(later, 1))):
        points = [max(sum(block.points for block in group), 1) for group in groups]
        chosen = nearest_sum(points, sum(points) // (waves_before + 1))[: len(groups) - waves_before]
        places |= {block: wave for at in chosen for block in groups[at]}
        groups = [group for group in groups if places[group[0]] == first]
    for cargo in loaded:
        cargoes.setdefault(places[block_of[cargo[1][0].id]], []).append(cargo)
    return Arrangement(places, cargoes)


def _is_short(problem: Problem, cargoes: Cargoes) -> bool:
    used = Counter(craft_type for loads in cargoes.values() for craft_type, _ in loads)
    types = zip(problem.fleet.types, problem.stock, strict=True)
    return any(most is not None and used[craft_type.id] > most for craft_type, most in types)


def _within_stock(problem: Problem) -> Arrangement:
    """Squads are split needlessly only if that makes the set-up legal."""
    solver = Solver(problem)
    solver.add_craft()
    if not solver.can_keep_limits():
        tight = Solver(problem)
        tight.add_craft(tight=True)
        if tight.can_keep_limits():
            solver = tight
        else:
            solver.come_nearest()
    solver.follow_preferences()
    return Arrangement(*solver.finish())
