"""Which of a saved roster's costs are its points, and what they add up to."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from beachhead.roster.saved import SavedCost, SavedForce, SavedRoster, SavedSelection

_POINTS = re.compile(r"\W*(pts?|points?|point\(s\)|pkte?|punkte|puntos|punti|ptos)\W*", re.IGNORECASE)
_LIKE_POINTS = re.compile(r"pts|points?\b|cost|credits?|gold|ducats|\bgc\b", re.IGNORECASE)
_OTHER_POINTS = re.compile(
    r"command|cabal|crusade|victory|equipment|experience|requisition|detachment|\b[ce]p\b", re.IGNORECASE
)
_ROUNDING = Decimal("0.01")


def all_forces(holder: SavedRoster | SavedForce) -> Iterator[SavedForce]:
    for force in holder.forces:
        yield force
        yield from all_forces(force)


def all_selections(holder: SavedForce | SavedSelection) -> Iterator[SavedSelection]:
    for selection in holder.selections:
        yield selection
        yield from all_selections(selection)


def cost_type(cost: SavedCost) -> str:
    return cost.type_id or cost.name.strip()


def points_type(roster: SavedRoster) -> str:
    """The cost type that is the roster's points, or nothing if it has none."""
    headed = (*roster.costs, *roster.cost_limits)
    if named := next((cost for cost in headed if _POINTS.fullmatch(cost.name)), None):
        return cost_type(named)
    costs = list(headed)
    for force in all_forces(roster):
        costs += force.costs
        costs += (cost for selection in all_selections(force) for cost in selection.costs)
    others = [cost for cost in costs if not _OTHER_POINTS.search(cost.name)]
    likeliest_first = (
        *(cost for cost in costs if _POINTS.fullmatch(cost.name)),
        *(cost for cost in others if _LIKE_POINTS.search(cost.name)),
        *(cost for cost in others if cost.type_id == "points"),
        *(cost for cost in others if cost.value),
    )
    return cost_type(likeliest_first[0]) if likeliest_first else ""


def amount(costs: Iterable[SavedCost], of_type: str) -> Decimal:
    return sum((cost.value for cost in costs if cost_type(cost) == of_type), Decimal(0))


def total(selection: SavedSelection, of_type: str) -> Decimal:
    """What a selection costs with everything in it."""
    return amount(selection.costs, of_type) + sum(total(child, of_type) for child in selection.selections)


def header(roster: SavedRoster, of_type: str) -> Decimal | None:
    """The total that the file states, if it does."""
    return next((cost.value for cost in roster.costs if cost_type(cost) == of_type), None)


def agree(stated: Decimal, summed: Decimal) -> bool:
    return abs(stated - summed) < _ROUNDING


def with_own_costs(roster: SavedRoster) -> SavedRoster:
    """Takes children's costs out of their parents', if the header's total shows that they were included."""
    points = points_type(roster)
    stated = header(roster, points)
    if stated is None:
        return roster
    forces = list(all_forces(roster))
    roots = [selection for force in forces for selection in force.selections]
    of_forces = sum(amount(force.costs, points) for force in forces)
    of_top_forces = sum((amount(force.costs, points) for force in roster.forces), Decimal(0))
    whole = sum((total(root, points) for root in roots), Decimal(0))
    top_level = sum((amount(root.costs, points) for root in roots), Decimal(0))
    if agree(stated, whole + of_forces):
        return roster
    readings = ((top_level + of_forces, True, False), (whole, False, True), (top_level, True, True))
    for summed, selections_include, forces_include in readings:
        if agree(stated, summed) and (not forces_include or agree(stated, of_top_forces)):
            own = (_own_force(force, selections_include, forces_include) for force in roster.forces)
            return replace(roster, forces=tuple(own))
    return roster


def _own_force(force: SavedForce, selections_include: bool, forces_include: bool) -> SavedForce:
    return replace(
        force,
        costs=() if forces_include else force.costs,
        selections=tuple(map(_own_selection, force.selections)) if selections_include else force.selections,
        forces=tuple(_own_force(child, selections_include, forces_include) for child in force.forces),
    )


def _own_selection(selection: SavedSelection) -> SavedSelection:
    below = [cost for child in selection.selections for cost in child.costs]
    own = {cost_type(cost): replace(cost, value=Decimal(0)) for cost in below}
    own |= {cost_type(cost): cost for cost in selection.costs}
    return replace(
        selection,
        costs=tuple(replace(cost, value=cost.value - amount(below, key)) for key, cost in own.items()),
        selections=tuple(map(_own_selection, selection.selections)),
    )
