"""Whether the battle is legal, and what is left to do. A side with no plan yet is a to-do, not an error."""

from dataclasses import dataclass
from enum import Enum, auto

from beachhead.army import Finding, Role
from beachhead.army.wording import plural
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.checks.rule import rule_of


class State(Enum):
    NO_ARMY = auto()
    UNPLANNED = auto()
    ILLEGAL = auto()
    LEGAL = auto()


@dataclass(frozen=True)
class ToDo:
    message: str
    step: str
    side: Role


@dataclass(frozen=True)
class Verdict:
    state: State
    headline: str
    advice: str
    entries: tuple[ToDo | Finding, ...]
    to_plan: tuple[Role, ...] = ()
    """The sides that the planner could put right. A legal plan made by hand is left alone."""


def verdict_of(battle: Battle, viewer: Role | None = None) -> Verdict:
    """With a `viewer`, the other side is left out."""
    shown = [viewer] if viewer else list(Role)
    missing = [role for role in shown if not battle.side(role).army.units]
    unplanned = [role for role in shown if role not in missing and not _has_plan(battle, role)]
    findings = [
        finding
        for finding in check(battle)
        if finding.side in (None, *shown)
        and finding.side not in missing
        and not (finding.side in unplanned and rule_of(finding).unfinished)
    ]
    findings.sort(key=lambda finding: not finding.is_error)
    entries: tuple[ToDo | Finding, ...] = (
        *(ToDo(f"Add the {role}'s army.", "armies", role) for role in missing),
        *map(_planning_to_do, unplanned),
        *findings,
    )
    errors = sum(finding.is_error for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    tally = ", ".join(plural(amount, what) for what, amount in counts.items() if amount)
    if missing:
        return Verdict(State.NO_ARMY, "Armies first", "Build or import a list for each side.", entries)
    faulty = {f.side for f in findings if f.is_error and rule_of(f).planner_fixes}
    if unplanned:
        waiting = "There is no plan so far." if unplanned == shown else f"The {unplanned[0]} has no plan."
        advice = f"{waiting} Also {tally}." if tally else waiting
        return Verdict(State.UNPLANNED, "Not legal yet", advice, entries, tuple(unplanned))
    if errors:
        return Verdict(State.ILLEGAL, "Not legal", tally, entries, tuple(r for r in Role if r in faulty))
    headline = "This side is legal" if viewer else "Legal"
    return Verdict(State.LEGAL, headline, tally or "Every set-up rule is met.", entries)


def _has_plan(battle: Battle, role: Role) -> bool:
    if not any(unit.models for unit in battle.side(role).army.units):
        return True
    attacker = battle.attacker
    return bool(attacker.craft or attacker.arrivals if role is Role.ATTACKER else battle.defender.deployment)


def _planning_to_do(role: Role) -> ToDo:
    if role is Role.ATTACKER:
        return ToDo("Load the attacker's craft.", "landing", role)
    return ToDo("Deploy the defender.", "defence", role)
