"""Runs every set-up rule."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from beachhead.army import Finding, Role
from beachhead.checks import defence, loading, squads, table, waves
from beachhead.setup.values import Setup
from beachhead.setup.ways_in import WaysIn

_LANDING_RULES = (
    loading.one_way_in,
    loading.craft_loads,
    loading.crew_with_their_weapon,
    loading.passengers,
    loading.enough_craft,
    waves.squads_stay_together,
    waves.only_infiltrators_infiltrate,
    waves.only_guard_in_reserve,
    waves.strategy_cards,
)

_RECENT: dict[Role, deque[tuple[object, tuple[Finding, ...]]]] = {role: deque(maxlen=3) for role in Role}


def check(setup: Setup) -> tuple[Finding, ...]:
    """Errors first, then warnings. One fault gives one finding, under the most specific code."""
    findings = [
        *table.table_is_possible(setup.table),
        *_of_side(setup, Role.ATTACKER),
        *_of_side(setup, Role.DEFENDER),
    ]
    return tuple(sorted(findings, key=lambda finding: not finding.is_error))


def is_legal(findings: Iterable[Finding]) -> bool:
    return not any(finding.is_error for finding in findings)


def _of_side(setup: Setup, role: Role) -> tuple[Finding, ...]:
    """An edit changes one side at most, and a drop was checked a moment before, as a preview."""
    asked = (setup.side(role), setup.options, setup.table)
    known = next((findings for seen, findings in tuple(_RECENT[role]) if seen == asked), None)
    if known is None:
        rules = _attacker if role is Role.ATTACKER else _defender
        known = tuple(replace(finding, side=role) for finding in rules(setup))
        _RECENT[role].appendleft((asked, known))
    return known


def _of_list(setup: Setup, role: Role) -> Iterator[Finding]:
    return (said_of(role, finding) for finding in setup.side(role).army.list_findings)


def said_of(role: Role, finding: Finding) -> Finding:
    """A battle has two lists, so a list's own finding must say whose it is."""
    rest = finding.message.removeprefix("The list ")
    return finding if rest == finding.message else replace(finding, message=f"The {role}'s list {rest}")


def _attacker(setup: Setup) -> Iterator[Finding]:
    yield from _of_list(setup, Role.ATTACKER)
    yield from squads.combat_squads(setup.attacker)
    ways = WaysIn(setup.attacker)
    for rule in _LANDING_RULES:
        yield from rule(ways, setup.options)
    yield from table.number_of_shots(setup)
    yield from table.attackers_positions(setup)


def _defender(setup: Setup) -> Iterator[Finding]:
    yield from _of_list(setup, Role.DEFENDER)
    yield from squads.combat_squads(setup.defender)
    yield from defence.deployment(setup)
    yield from defence.fortification_capacity(setup)
    yield from defence.beach_share(setup)
