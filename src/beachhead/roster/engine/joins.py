"""What a selection may join by its entry's associations, and what is wrong with the joins that it has."""

from collections.abc import Iterator
from typing import NamedTuple

from beachhead.catalogue.nodes import Association, Condition, Test
from beachhead.roster.engine.arithmetic import hidden_after
from beachhead.roster.engine.conditions import Conditions
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import Span, World


class JoinCount(NamedTuple):
    """A selection that has joined fewer or more than its association allows."""

    node: Node
    association: Association
    held: int


class WrongJoin(NamedTuple):
    """A join that the association no longer allows."""

    node: Node
    association: Association
    target: Node


class _Filter(Conditions):
    """Asks an association's conditions of a target, except those that are about the selection that joins."""

    def __init__(self, world: World, source: Node) -> None:
        super().__init__(world)
        self._source = source

    def passes(self, test: Test, node: Node) -> bool:
        return super().passes(test, self._asked(test, node))

    def value(self, test: Test, node: Node) -> Number:
        return super().value(test, self._asked(test, node))

    def _asked(self, test: Test, node: Node) -> Node:
        return self._source if isinstance(test, Condition) and test.from_self else node


def join_key(association: Association, target: Node) -> str:
    """The key of a join among a selection's choices."""
    return f"{association.id} -> {target.id}"


def is_open(context: Context, node: Node, association: Association) -> bool:
    hiding = (one for one in association.modifiers if one.field == "hidden")
    return not hidden_after(context.applying(hiding, node), association.hidden)


def joined(world: World, node: Node, association: Association) -> list[Node]:
    ties = world.ties.of(node.id)
    return [tie.other for tie in ties if not tie.is_incoming and tie.association.id == association.id]


def targets(context: Context, node: Node, association: Association) -> list[Node]:
    """The selections that a node may join, in the roster's order."""
    scope = context.scope(association.scope, node)
    if scope is None or not is_open(context, node, association):
        return []
    if isinstance(scope, Span):
        found = [priced.root for priced in context.world.within(scope, association.child_forces)]
    else:
        found = scope.children
    if association.child_selections:
        found = [below for top in found for below in top.walk()]
    conditions, own = _Filter(context.world, node), {*node.lineage(), *node.walk()}
    return [
        one
        for one in found
        if one not in own
        and not association.child_ids.isdisjoint(one.ids)
        and conditions.all_pass(association.tests, one)
    ]


def check_joins(context: Context, node: Node) -> Iterator[JoinCount | WrongJoin]:
    for association in node.option.associations:
        held = joined(context.world, node, association)
        allowed = targets(context, node, association) if held else []
        yield from (WrongJoin(node, association, one) for one in held if one not in allowed)
        is_short = len(held) < association.least and is_open(context, node, association)
        if is_short or (association.most is not None and len(held) > association.most):
            yield JoinCount(node, association, len(held))
