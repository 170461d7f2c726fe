"""The order of a roster's units: by category, and each category where its first unit stands."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.nodes import Node
from beachhead.roster.values import Force, Roster, Selection

_Item = TypeVar("_Item")
_TIERS = (
    ("characters", "command", "hq", "individuals"),
    ("squads", "mobs", "broods", "troops", "elites", "battle line"),
    ("support", "fast attack", "heavy support"),
)
_RANKS = {name: rank for rank, names in enumerate(_TIERS) for name in names}


def leaders_first(items: Iterable[_Item], name: Callable[[_Item], str]) -> list[_Item]:
    """Well-known categories change places among themselves. Any other stays where the data has it."""
    ranked = [(_RANKS.get(name(item).strip().casefold()), item) for item in items]
    known = iter(sorted((one for one in ranked if one[0] is not None), key=lambda one: one[0] or 0))
    return [item if rank is None else next(known)[1] for rank, item in ranked]


def with_categories(force: Node, in_use: Iterable[str], more: Iterable[str]) -> list[str]:
    """The categories in use, in their order, with `more` put in where an army book would have them."""
    usual = leaders_first(force.option.categories, force.option.book.name_of)
    rank = {category: place for place, category in enumerate(usual)}
    order = list(dict.fromkeys(in_use))
    for category in more:
        if category not in order:
            own = rank.get(category, len(rank))
            later = (place for place, other in enumerate(order) if rank.get(other, len(rank)) > own)
            order.insert(next(later, len(order)), category)
    return order


def grouped(roster: Roster, settled: Collection[str]) -> Roster:
    """Group the units by category. Those whose ids are `settled` decide the order of their categories."""
    evaluation = evaluate(roster)
    places: dict[str, int] = {}
    for force in evaluation.forces:
        units = evaluation.children(force)
        in_use = (unit.primary for unit in units if unit.id in settled)
        order = with_categories(force, in_use, dict.fromkeys(unit.primary for unit in units))
        places |= {unit.id: order.index(unit.primary) for unit in units}
    return _sorted(roster, lambda unit: places[unit.id])


def in_order(roster: Roster, unit_ids: Sequence[str]) -> Roster:
    """Each force's units in this order. Any that are not named come first."""
    places = {its_id: place for place, its_id in enumerate(unit_ids)}
    return _sorted(roster, lambda unit: places.get(unit.id, -1))


def _sorted(roster: Roster, place: Callable[[Selection], int]) -> Roster:
    """Returns the same roster if nothing moves, so that its evaluation is kept."""

    def ordered(force: Force) -> Force:
        selections = tuple(sorted(force.selections, key=place))
        return replace(force, selections=selections, forces=tuple(map(ordered, force.forces)))

    forces = tuple(map(ordered, roster.forces))
    return roster if forces == roster.forces else replace(roster, forces=forces)
