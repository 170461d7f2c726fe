"""The second stage: broken limits, what is chosen though hidden, and the data's own objections."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from beachhead.catalogue.options import Option
from beachhead.catalogue.vocabulary import NOTICE_FIELDS
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.limits import Limit, Standing, is_offered, limits_of, standing
from beachhead.roster.engine.nodes import Node
from beachhead.roster.engine.world import Span


class Notice(NamedTuple):
    node: Node
    level: str
    text: str


@dataclass(slots=True)
class Faults:
    broken: list[Standing] = field(default_factory=list)
    hidden: list[Node] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    wide: list[Limit] = field(default_factory=list)
    """Limits on more than this unit. Their counts are read later, so the unit need not be redone."""


def check_unit(context: Context, root: Node) -> Faults:
    faults = Faults()
    _check_chosen(context, root, faults)
    for node in root.walk():
        menu = node.option.menu
        if not menu.top:
            continue
        seen: set[Option] = set()
        for child in node.children:
            _check_chosen(context, child, faults)
            seen.add(child.option)
            for group in child.option.groups:
                if group not in seen:
                    seen.add(group)
                    _check(context, Node(group, node), faults)
        _check_absent(context, node, (option for option in menu.watched if option not in seen), faults)
    return faults


def check_force(context: Context, force: Node, chosen: Iterable[Option]) -> Faults:
    """The force's own limits, its categories', and those of the root entries that it lacks."""
    faults = Faults()
    seen = set(chosen)
    _check(context, force, faults)
    for slot in force.option.book.slots(force.option):
        if slot.constraints or slot.modifiers:
            _check(context, Node(slot, force), faults)
    for group in dict.fromkeys(group for option in chosen for group in option.groups):
        seen.add(group)
        _check(context, Node(group, force), faults)
    _check_absent(context, force, (option for option in force.menu.watched if option not in seen), faults)
    return faults


def _check_chosen(context: Context, node: Node, faults: Faults) -> None:
    if context.hider(node):
        faults.hidden.append(node)
    _check(context, node, faults)


def _check_absent(context: Context, holder: Node, options: Iterable[Option], faults: Faults) -> None:
    for option in options:
        node = context.imagine(option, holder)
        if is_offered(context, node):
            _check(context, node, faults, maxima=False)


def _check(context: Context, node: Node, faults: Faults, *, maxima: bool = True) -> None:
    for limit in limits_of(context, node, maxima=maxima):
        # Nobody can be asked for what they cannot see.
        if not limit.is_max and (limit.value <= 0 or (maxima and context.hider(node))):
            continue
        if isinstance(limit.scope, Span):
            faults.wide.append(limit)
        elif (maxima or limit.scope is not node or node.option.is_group) and (
            found := standing(context, limit)
        ).room < 0:
            faults.broken.append(found)
    if (node.option.modifiers or context.casts) and (maxima or node.option.is_group):
        for level in NOTICE_FIELDS:
            faults.notices += [
                Notice(node, level, step.modifier.value) for step in context.steps(node, level)
            ]
