"""Findings, for a person or for a script."""

from collections.abc import Sequence
from typing import Any

from beachhead.army import Finding, Role
from beachhead.army.wording import plural
from beachhead.checks.checker import is_legal
from beachhead.cli.output import heading, say
from beachhead.cli.status import ILLEGAL, LEGAL
from beachhead.setup.naming import whose
from beachhead.setup.values import Setup


def show_findings(findings: Sequence[Finding]) -> None:
    for finding in findings:
        its_side = f", {finding.side}" if finding.side else ""
        heading(
            f"{finding.severity.capitalize()}{its_side} ({finding.code})",
            "red" if finding.is_error else "yellow",
        )
        say(f"  {finding.message}")


def show_verdict(findings: Sequence[Finding]) -> None:
    show_findings(findings)
    if findings:
        say()
    errors = sum(finding.is_error for finding in findings)
    warnings = plural(len(findings) - errors, "warning") if len(findings) > errors else ""
    if errors:
        heading(
            f"The battle is not legal: {plural(errors, 'error')}{warnings and ' and '}{warnings}.", "bold red"
        )
    else:
        heading(f"The battle is legal{warnings and ', with '}{warnings}.", "bold green")


def show_obstacles(setup: Setup, role: Role, reasons: Sequence[str]) -> None:
    if reasons:
        heading(no_set_up(setup, role), "bold red")
    for reason in reasons:
        say(f"  {reason}")


def no_set_up(setup: Setup, role: Role) -> str:
    return f"There is no legal set-up for {whose(setup.scenario, role)} list in {setup.scenario.label}."


def findings_tree(findings: Sequence[Finding]) -> dict[str, Any]:
    return {
        "legal": is_legal(findings),
        "findings": [
            {
                "code": finding.code,
                "severity": finding.severity.value,
                "message": finding.message,
                "subjects": list(finding.subjects),
                "side": finding.side and finding.side.value,
            }
            for finding in findings
        ],
    }


def status_of(findings: Sequence[Finding]) -> int:
    return LEGAL if is_legal(findings) else ILLEGAL
