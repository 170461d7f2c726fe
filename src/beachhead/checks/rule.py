"""The record that holds everything known about a set-up rule, and the findings that lead back to it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from beachhead.army import Finding, Role, Severity
from beachhead.army.wording import one_line
from beachhead.checks.reporting import Fault
from beachhead.scenario.values import Scenario
from beachhead.setup.combat_squads import Squad
from beachhead.setup.gauges import Gauge, gauges
from beachhead.setup.starts import Start, starts_by
from beachhead.setup.values import Craft, Setup, Side, Waiver
from beachhead.setup.ways_in import WaysIn, squadrons_of, ways_in

ATTACKER, DEFENDER, BOTH_SIDES = (Role.ATTACKER,), (Role.DEFENDER,), tuple(Role)
NO_SIDE = (None,)
OWN_BOARD = "board"
"""In place of a step: the one in which the finding's side is placed."""
BOARDS = {Role.ATTACKER: "landing", Role.DEFENDER: "defence"}

_PART = re.compile(r"^[A-Z]+(?=-)")


@dataclass(frozen=True)
class Context:
    """What a rule looks at, with the results that several rules share.

    Findings are cached by side, so a rule may not read the other side unless its record says so.
    """

    setup: Setup
    role: Role | None

    @property
    def owner(self) -> Role:
        """The role, in a rule that is checked for a side."""
        assert self.role is not None
        return self.role

    @property
    def side(self) -> Side:
        return self.setup.side(self.owner)

    @property
    def scenario(self) -> Scenario:
        return self.setup.scenario

    @cached_property
    def ways(self) -> WaysIn:
        return ways_in(self.setup, self.owner)

    @cached_property
    def starts(self) -> list[Start]:
        return starts_by(self.ways)

    @cached_property
    def gauges(self) -> list[Gauge]:
        is_needed = any(limit.places for limit in self.scenario.limits_of(self.owner))
        return gauges(self.setup, self.owner, self.starts if is_needed else ())

    @cached_property
    def squadrons(self) -> list[tuple[Squad, list[Craft]]]:
        """Each attacking squad that is divided among several craft, with those craft."""
        units = (unit for unit in self.side.army.units if len(unit.models) > 1)
        return [squadron for unit in units for squadron in squadrons_of(self.ways, unit)]

    @cached_property
    def lines(self) -> Mapping[str, list[Start]]:
        """The starts that use no craft, by the id of each unit that has models."""
        by_unit: dict[str, list[Start]] = {unit.id: [] for unit in self.side.army.units if unit.models}
        for start in self.starts if self.side.lines else ():
            if start.line:
                by_unit[start.unit.id].append(start)
        return by_unit


Check = Callable[[Context], Iterable[Fault]]


@dataclass(frozen=True, eq=False)
class SetupRule:
    check: Check
    codes: tuple[str, ...]
    """The codes that the help lists for it. A fault that names no code gets the first.

    A word in capitals at the start of one stands for the fault's `part`.
    """
    sides: tuple[Role | None, ...]
    """It is checked once for each of these."""
    topic: str
    """The key of its text in resources/rules/, or "" if it has none."""
    step: str
    """The step of the window in which the player puts it right.

    Only a rule of the step "table" may read positions: the others are not run again after a move on the map.
    """
    planner_fixes: bool = True
    """Whether planning the side again removes its errors."""
    unfinished: bool = False
    """Whether it only reports work still to do, which is no reason to refuse a move."""
    reads_both: bool = False
    """Whether it compares the two sides. Its findings are then neither cached nor shown to one player."""

    def findings(self, context: Context) -> Iterator[Finding]:
        for fault in self.check(context):
            code = fault.code or self.codes[0]
            if fault.part:
                code = fault.part + _PART.sub("", code)
            code = context.scenario.code_for(code)
            finding = _RuleFinding(code, fault.severity, fault.message, fault.subjects, context.role)
            finding.rule, finding.fault = self, fault
            yield finding

    def __reduce__(self) -> tuple[Any, ...]:
        """A copied or pickled finding still refers to this same rule."""
        return resolve_name, (f"{self.check.__module__}:{self.check.__name__}",)


def rule(
    *codes: str,
    sides: tuple[Role | None, ...],
    topic: str,
    step: str,
    planner_fixes: bool = True,
    unfinished: bool = False,
    reads_both: bool = False,
) -> Callable[[Check], SetupRule]:
    """Makes a function into a rule. The checker finds it in its module."""
    return lambda check: SetupRule(check, codes, sides, topic, step, planner_fixes, unfinished, reads_both)


class _RuleFinding(Finding):
    """These attributes are not dataclass fields, so they are never compared, stored or exported."""

    rule: SetupRule
    fault: Fault
    waiver: Waiver | None = None


def rule_of(finding: Finding) -> SetupRule:
    """The rule that made a finding of `check`."""
    assert isinstance(finding, _RuleFinding)
    return finding.rule


def step_of(finding: Finding) -> str:
    """The step of the window in which the player puts it right."""
    step = rule_of(finding).step
    return BOARDS[finding.side] if step == OWN_BOARD and finding.side else step


def waived(finding: Finding, waiver: Waiver) -> Finding:
    """The error as a warning that gives the players' reason."""
    reason = one_line(waiver.reason).removesuffix(".")
    message = f"Agreed exception{reason and f' ({reason})'}: {finding.message}"
    made = _RuleFinding(finding.code, Severity.WARNING, message, finding.subjects, finding.side)
    made.rule, made.fault, made.waiver = rule_of(finding), fault_of(finding), waiver
    return made


def waiver_of(finding: Finding) -> Waiver | None:
    """The agreed exception that made this warning of an error."""
    return finding.waiver if isinstance(finding, _RuleFinding) else None


def fault_of(finding: Finding) -> Fault:
    """What the rule reported, including the fix."""
    assert isinstance(finding, _RuleFinding)
    return finding.fault
