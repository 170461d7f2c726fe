"""The record that holds everything known about a set-up rule, and the findings that lead back to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from beachhead.army import Finding, Role
from beachhead.checks.reporting import Fault
from beachhead.setup.combat_squads import Squad
from beachhead.setup.deployment import Placement, placements
from beachhead.setup.values import Craft, Setup, Side
from beachhead.setup.ways_in import WaysIn, squadrons_of

ATTACKER, DEFENDER, BOTH_SIDES = (Role.ATTACKER,), (Role.DEFENDER,), tuple(Role)
NO_SIDE = (None,)


@dataclass(frozen=True)
class Context:
    """What a rule looks at, with the results that several rules share.

    Findings are cached by side, so a rule may read only its own side, the options and the table.
    """

    setup: Setup
    role: Role | None

    @property
    def side(self) -> Side:
        assert self.role is not None
        return self.setup.side(self.role)

    @cached_property
    def ways(self) -> WaysIn:
        return WaysIn(self.setup.attacker)

    @cached_property
    def squadrons(self) -> list[tuple[Squad, list[Craft]]]:
        """Each attacking squad that is divided among several craft, with those craft."""
        units = (unit for unit in self.setup.attacker.army.units if len(unit.models) > 1)
        return [squadron for unit in units for squadron in squadrons_of(self.ways, unit)]

    @cached_property
    def placements(self) -> Mapping[str, list[Placement]]:
        """The placements of each defending unit that has models, by the unit's id."""
        defender = self.setup.defender
        by_unit: dict[str, list[Placement]] = {unit.id: [] for unit in defender.army.units if unit.models}
        for placement in placements(defender):
            by_unit[placement.unit.id].append(placement)
        return by_unit


Check = Callable[[Context], Iterable[Fault]]


@dataclass(frozen=True, eq=False)
class SetupRule:
    check: Check
    codes: tuple[str, ...]
    """The codes that the help lists for it. A fault that names no code gets the first."""
    sides: tuple[Role | None, ...]
    """It is checked once for each of these."""
    topic: str
    """The key of its text in resources/rules/, or "" if it has none."""
    step: str
    """The step of the window in which the player puts it right."""
    planner_fixes: bool = True
    """Whether planning the side again removes its errors."""
    unfinished: bool = False
    """Whether it only reports work still to do, which is no reason to refuse a move."""

    def findings(self, context: Context) -> Iterator[Finding]:
        for fault in self.check(context):
            code = fault.code or self.codes[0]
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
) -> Callable[[Check], SetupRule]:
    """Makes a function into a rule. The checker finds it in its module."""
    return lambda check: SetupRule(check, codes, sides, topic, step, planner_fixes, unfinished)


class _RuleFinding(Finding):
    """These two attributes are not dataclass fields, so they are never compared, stored or exported."""

    rule: SetupRule
    fault: Fault


def rule_of(finding: Finding) -> SetupRule:
    """The rule that made a finding of `check`."""
    assert isinstance(finding, _RuleFinding)
    return finding.rule


def fault_of(finding: Finding) -> Fault:
    """What the rule reported, including the fix."""
    assert isinstance(finding, _RuleFinding)
    return finding.fault
