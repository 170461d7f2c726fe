"""Runs every set-up rule."""

from collections import deque
from collections.abc import Iterable

from beachhead.army import Finding, Role
from beachhead.checks import hands, limits, lists, loading, places, positions, squads, table, waves
from beachhead.checks.rule import Context, SetupRule, waived
from beachhead.setup.allotment import allotment_of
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
_BLIND_TO_POSITIONS = frozenset(each for each in RULES if each.step != "table")
_PASSED: dict[Role, tuple[object, frozenset[SetupRule]]] = {}
"""Each side's latest allotment, and the rules that it passes wherever its things stand."""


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
        known = _run_for_side(setup, role) if role else _run(Context(setup, None), reads_both=False)
        _RECENT[role].appendleft((key, known))
    return known


def _run_for_side(setup: Setup, role: Role) -> tuple[Finding, ...]:
    context, allotment = Context(setup, role), allotment_of(setup, role)
    latest, passed = _PASSED.get(role, (None, frozenset()))
    skipped = passed if latest == allotment else frozenset()
    found = {
        rule: () if rule in skipped else tuple(rule.findings(context))
        for rule in RULES
        if role in rule.sides and not rule.reads_both
    }
    _PASSED[role] = allotment, _BLIND_TO_POSITIONS.intersection(rule for rule in found if not found[rule])
    return tuple(finding for findings in found.values() for finding in findings)


def _run(context: Context, *, reads_both: bool) -> tuple[Finding, ...]:
    rules = (rule for rule in RULES if context.role in rule.sides and rule.reads_both == reads_both)
    return tuple(finding for rule in rules for finding in rule.findings(context))
