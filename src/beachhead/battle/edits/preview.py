"""What an edit would break, asked before it is made."""

from collections.abc import Iterable

from beachhead.army import Finding, Role
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.checks.rule import rule_of


def faults_added(before: Iterable[Finding], after: Battle, role: Role, receiver: str = "") -> list[Finding]:
    """The side's new findings, and any error of `receiver`, the place moved to. Errors come first.

    None of them depends on the other side, which may be hidden.
    """
    known = {_key(finding) for finding in before if finding.side is role}

    def is_receivers(finding: Finding) -> bool:
        return finding.is_error and finding.subjects[:1] == (receiver,)

    faults = [
        finding
        for finding in check(after)
        if finding.side is role and not (rule_of(finding).unfinished or rule_of(finding).reads_both)
        if _key(finding) not in known or is_receivers(finding)
    ]
    return sorted(faults, key=lambda finding: (not finding.is_error, not is_receivers(finding)))


def _key(finding: Finding) -> tuple[object, ...]:
    return rule_of(finding), finding.code, finding.subjects[:1]
