"""Whether the data can ever offer an option at its place, whatever else the player chooses."""

from collections.abc import Iterable

from beachhead.catalogue.nodes import ConditionGroup, Test
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.nodes import Node

_SETTLED_BY_PLACE = ("instanceOf", "notInstanceOf", "always", "never")


def may_be_shown(context: Context, node: Node) -> bool:
    """A condition on the faction or the unit is already settled. One on a count could go either way."""
    is_possible = not node.option.hidden
    for modifier in node.option.modifiers.get("hidden", ()):
        applies = _all(_outcome(context, test, node) for test in modifier.tests)
        if modifier.value != "true":
            is_possible = is_possible or applies is not False
        elif applies and not modifier.repeats:
            is_possible = False
    return is_possible


def _outcome(context: Context, test: Test, node: Node) -> bool | None:
    """None if it depends on the player's choices."""
    if not isinstance(test, ConditionGroup):
        # The player chooses the kind of force, too.
        is_settled = test.type in _SETTLED_BY_PLACE and (
            test.scope != "force" or test.child_id == node.option.book.id
        )
        return context.passes(test, node) if is_settled else None
    outcomes = [_outcome(context, one, node) for one in test.tests]
    if test.type == "and":
        return _all(outcomes)
    if test.type == "or" and any(outcomes):
        return True
    return None if None in outcomes else context.passes(test, node)


def _all(outcomes: Iterable[bool | None]) -> bool | None:
    found = set(outcomes)
    return False if False in found else None if None in found else True
