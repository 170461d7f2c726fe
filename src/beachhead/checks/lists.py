"""The errors that an army list's own game data found in it."""

from collections.abc import Iterator

from beachhead.army import Finding
from beachhead.checks.reporting import Fault
from beachhead.checks.rule import BOTH_SIDES, Context, fault_of, rule


@rule(sides=BOTH_SIDES, topic="", step="armies", planner_fixes=False)
def list_is_legal(context: Context) -> Iterator[Fault]:
    """A battle has two lists, so a finding that names no unit says whose list it is about."""
    for own in context.side.army.list_findings:
        message = own.message if own.subjects else f"{context.owner.capitalize()}: {own.message}"
        yield Fault(own.severity, message, own.subjects, code=own.code, item=own)


def own_finding(finding: Finding) -> Finding | None:
    """The entry of an army's `list_findings` that a finding of `check` shows, or None for a set-up rule's."""
    item = fault_of(finding).item
    return item if isinstance(item, Finding) else None
