"""Runs every set-up rule."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from beachhead.army import Finding, Role
from beachhead.scenario.checks import defence, loading, squads, table, waves
from beachhead.scenario.setup import Setup
from beachhead.scenario.ways_in import WaysIn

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


def check(setup: Setup) -> tuple[Finding, ...]:
    """Errors first, then warnings. One fault gives one finding, under the most specific code."""
    findings = [
        *table.table_is_possible(setup.table),
        *(replace(finding, side=Role.ATTACKER) for finding in _attacker(setup)),
        *(replace(finding, side=Role.DEFENDER) for finding in _defender(setup)),
    ]
    return tuple(sorted(findings, key=lambda finding: not finding.is_error))


def is_legal(findings: Iterable[Finding]) -> bool:
    return not any(finding.is_error for finding in findings)


def _attacker(setup: Setup) -> Iterator[Finding]:
    yield from setup.attacker.army.list_findings
    yield from squads.combat_squads(setup.attacker)
    ways = WaysIn(setup.attacker)
    for rule in _LANDING_RULES:
        yield from rule(ways, setup.options)
    yield from table.number_of_shots(setup)
    yield from table.attackers_positions(setup)


def _defender(setup: Setup) -> Iterator[Finding]:
    yield from setup.defender.army.list_findings
    yield from squads.combat_squads(setup.defender)
    yield from defence.deployment(setup)
    yield from defence.fortification_capacity(setup)
    yield from defence.beach_share(setup)
