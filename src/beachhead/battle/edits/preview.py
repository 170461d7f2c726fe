"""What an edit would break, asked before it is made."""

from collections.abc import Iterable

from beachhead.army import Finding, Role
from beachhead.battle.values import Battle
from beachhead.checks.checker import check

# Work that is still to do, or a craft left behind, is no reason against a move.
_UNFINISHED = {"model-not-embarked", "unit-not-deployed", "craft-empty"}


def faults_added(before: Iterable[Finding], after: Battle, role: Role, receiver: str = "") -> list[Finding]:
    """The side's findings that are new, and any errors of the craft or place that receives; worst first."""
    known = {(finding.code, finding.subjects[:1]) for finding in before if finding.side is role}

    def is_receivers(finding: Finding) -> bool:
        return finding.is_error and finding.subjects[:1] == (receiver,)

    faults = [
        finding
        for finding in check(after)
        if finding.side is role and finding.code not in _UNFINISHED
        if (finding.code, finding.subjects[:1]) not in known or is_receivers(finding)
    ]
    return sorted(faults, key=lambda finding: (not finding.is_error, not is_receivers(finding)))
