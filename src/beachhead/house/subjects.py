"""From a part of a list to what a house rule can say about it."""

from dataclasses import dataclass, replace

from beachhead.army.house_rules import HouseRule, Measure, NewLimit, Scope
from beachhead.house.edits import new_rule
from beachhead.house.finding import Spot, faction_of, find
from beachhead.house.layer import HouseData, plain_data
from beachhead.house.limits import as_limits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.limits import Limit, limits_of
from beachhead.roster.engine.nodes import Node
from beachhead.roster.values import Roster

_ANY_CHANGE = NewLimit("most", Measure.NUMBER, Scope.LIST)


@dataclass(frozen=True)
class Subject:
    spot: Spot | None
    """Where it is in the plain data. It is None for a part of the player's own unit or option."""
    rules: tuple[HouseRule, ...]
    """The house rules that are about it, or that have made it."""
    limits: tuple[NewLimit, ...]
    """Its limits as the list stands, with the one to change first."""


def node_in(roster: Roster, holder_id: str, key: str) -> Node | None:
    """An option of a force or a selection, whether it is taken or not, or a category of a force."""
    evaluation = evaluate(roster)
    if (holder := evaluation.nodes.get(holder_id)) is None:
        return None
    slots = {slot.key: slot for slot in holder.option.slots} if holder.is_force else {}
    option = holder.option.menu.by_key.get(key) or slots.get(key)
    return evaluation.context(holder).candidate(option, holder) if option else None


def subject_of(roster: Roster, node: Node, broken: Limit | None = None) -> Subject:
    option, data = node.option, roster.data
    live = Spot(option, node.force.option if option.entry.tag == "category" else None)
    found = data.found_in(option.book.id) if isinstance(data, HouseData) else {}
    if isinstance(data, HouseData) and (maker := data.maker_of(option)):
        return Subject(None, (maker,), ())
    spot = find(plain_data(data).book(option.book.id), new_rule(live, _ANY_CHANGE))
    rules = tuple(
        rule
        for rule, its in found.items()
        if its and spot and (its == spot or (rule.everywhere and its.option.entry is spot.option.entry))
    )
    standing = sorted(limits_of(evaluate(roster).context(node), node), key=lambda limit: not limit.is_max)
    limits = (
        replace(one, amount=limit.value)
        for limit in filter(None, (broken, *standing))
        for one in as_limits(live, limit.constraint)
        if (one.bound == "most") == limit.is_max
    )
    return Subject(spot, rules, tuple(dict.fromkeys(limits)))


def spot_of(roster: Roster, rule: HouseRule) -> Spot | None:
    """Where one of the list's rules is in the plain data, whichever faction it is for."""
    data = roster.data
    catalogue_id = faction_of(rule, data)
    return data.found_in(catalogue_id).get(rule) if catalogue_id and isinstance(data, HouseData) else None
