"""The errors that an army list's own game data found in it."""

from collections.abc import Iterator

from beachhead.army import Finding
from beachhead.army.wording import one_line
from beachhead.checks.reporting import Fault
from beachhead.checks.rule import BOTH_SIDES, Context, fault_of, rule
from beachhead.setup.values import Side


@rule(sides=BOTH_SIDES, topic="", step="armies", planner_fixes=False)
def list_is_legal(context: Context) -> Iterator[Fault]:
    """A battle has several lists, so a finding that names no unit says whose list it is about."""
    side = context.side
    for number, army in enumerate(side.armies):
        whose = context.owner.capitalize()
        if side.allies:
            whose += f" ({one_line(army.name) or f'player {number + 1}'})"
        for own in army.list_findings:
            message = own.message if own.subjects else f"{whose}: {own.message}"
            yield Fault(own.severity, message, own.subjects, code=own.code, item=own, player=number)


def own_finding(finding: Finding) -> Finding | None:
    """The entry of an army's `list_findings` that a finding of `check` shows, or None for a set-up rule's."""
    item = fault_of(finding).item
    return item if isinstance(item, Finding) else None


def player_behind(side: Side, finding: Finding) -> int:
    """The player whose list a finding is about, or who owns the first unit or model that it names."""
    if own_finding(finding):
        return fault_of(finding).player
    units = (side.army.unit_of.get(each) or side.army.unit_by_id.get(each) for each in finding.subjects)
    return next((side.player_of(unit.id) for unit in units if unit), 0)
