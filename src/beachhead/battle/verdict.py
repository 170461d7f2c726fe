"""Whether the battle is legal, and what is left to do. A side with no plan yet is a to-do, not an error."""

from dataclasses import dataclass
from enum import Enum, auto

from beachhead.army import Finding, Role
from beachhead.army.wording import plural
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.checks.rule import BOARDS, rule_of
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.deployment import has_craft
from beachhead.setup.naming import whose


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
        and not (viewer and rule_of(finding).reads_both)
        and not (finding.side in unplanned and rule_of(finding).unfinished)
    ]
    findings.sort(key=lambda finding: not finding.is_error)
    entries: tuple[ToDo | Finding, ...] = (
        *(ToDo(f"Add {whose(battle.scenario, role)} army.", "armies", role) for role in missing),
        *(_planning_to_do(battle, role) for role in unplanned),
        *(
            _mission_to_do(battle, role)
            for role in shown
            if role not in missing and _needs_mission(battle, role)
        ),
        *findings,
    )
    errors = sum(finding.is_error for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    tally = ", ".join(plural(amount, what) for what, amount in counts.items() if amount)
    if missing:
        return Verdict(State.NO_ARMY, "Armies first", "Build or import a list for each side.", entries)
    faulty = {f.side for f in findings if f.is_error and rule_of(f).planner_fixes}
    if unplanned:
        name = capital(side_name(battle.scenario, unplanned[0]))
        waiting = f"{name} {'have' if name.endswith('s') else 'has'} no plan."
        if unplanned == shown:
            waiting = "There is no plan so far."
        advice = f"{waiting} Also {tally}." if tally else waiting
        return Verdict(State.UNPLANNED, "Not legal yet", advice, entries, tuple(unplanned))
    if errors:
        return Verdict(State.ILLEGAL, "Not legal", tally, entries, tuple(r for r in Role if r in faulty))
    headline = "This side is legal" if viewer else "Legal"
    return Verdict(State.LEGAL, headline, tally or "Every set-up rule is met.", entries)


def _has_plan(battle: Battle, role: Role) -> bool:
    if not any(unit.models for unit in battle.side(role).army.units):
        return True
    return bool(battle.side(role).lines or (role is Role.ATTACKER and battle.attacker.craft))


def _planning_to_do(battle: Battle, role: Role) -> ToDo:
    scenario = battle.scenario
    if has_craft(battle, role) and not scenario.zones_of(role):
        return ToDo(f"Load {whose(scenario, role)} craft.", BOARDS[role], role)
    return ToDo(f"Deploy {side_name(scenario, role)}.", BOARDS[role], role)


def _needs_mission(battle: Battle, role: Role) -> bool:
    return battle.side(role).mission is None and bool(battle.scenario.missions_of(role))


def _mission_to_do(battle: Battle, role: Role) -> ToDo:
    return ToDo(f"Draw or pick {whose(battle.scenario, role)} secret mission.", "options", role)
