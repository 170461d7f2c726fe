"""Runs every set-up rule."""

from collections import deque
from collections.abc import Iterable

from beachhead.army import Finding, Role
from beachhead.checks import hands, limits, lists, loading, places, positions, squads, table, waves
from beachhead.checks.rule import Context, SetupRule, waived
from beachhead.setup.values import Setup

RULES = tuple(
    each
    for module in (lists, squads, loading, waves, places, hands, table, positions, limits)
    for each in vars(module).values()
    if isinstance(each, SetupRule) and each.check.__module__ == module.__name__
)
"""Every rule of these modules, in the order in which they are written."""

_SIDES = (None, *Role)
_RECENT: dict[Role | None, deque[tuple[object, tuple[Finding, ...]]]] = {
    role: deque(maxlen=3) for role in _SIDES
}


def check(setup: Setup) -> tuple[Finding, ...]:
    """Errors first, then warnings. One fault gives one finding, under the most specific code."""
    findings = [finding for role in _SIDES for finding in _of_side(setup, role)]
    findings += (finding for role in Role for finding in _run(Context(setup, role), reads_both=True))
    if waivers := {waiver.code: waiver for waiver in setup.waived}:
        findings = [waived(f, waivers[f.code]) if f.is_error and f.code in waivers else f for f in findings]
    return tuple(sorted(findings, key=lambda finding: not finding.is_error))


def is_legal(findings: Iterable[Finding]) -> bool:
    return not any(finding.is_error for finding in findings)


def _of_side(setup: Setup, role: Role | None) -> tuple[Finding, ...]:
    """Keeps the last few results, since most edits change one side and were just checked as a preview."""
    key = (role and setup.side(role), setup.options, setup.table, setup.footprints, setup.scenario)
    known = next((findings for seen, findings in tuple(_RECENT[role]) if seen == key), None)
    if known is None:
        known = _run(Context(setup, role), reads_both=False)
        _RECENT[role].appendleft((key, known))
    return known


def _run(context: Context, *, reads_both: bool) -> tuple[Finding, ...]:
    rules = (rule for rule in RULES if context.role in rule.sides and rule.reads_both == reads_both)
    return tuple(finding for rule in rules for finding in rule.findings(context))
