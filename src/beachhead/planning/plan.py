"""From a scenario and two armies to a legal set-up."""

from collections.abc import Sequence
from dataclasses import replace

from beachhead.army import Role
from beachhead.checks.squads import faults_in_splits
from beachhead.planning.arranging import arrange
from beachhead.planning.deploying import AnySetup, deployed, with_side
from beachhead.planning.placing import aim_shots, place_units, space_fortifications
from beachhead.planning.problem import Problem
from beachhead.planning.squadrons import space_craft
from beachhead.scenario.shipped import shipped
from beachhead.setup.combat_squads import automatic_split


def plan(
    setup: AnySetup, *, combat_squads: bool = False, waves: int = 1, infiltrate: bool = False
) -> AnySetup:
    """Splits, loads, deploys and aims, keeping the player's legal splits, pins, riders and shots.

    If no set-up is legal, it gives the nearest; `reasons.obstacles` says what is in the way.
    """
    for role in Role:
        setup = split_squads(setup, role, every_squad=combat_squads)
    setup = _planned(setup, list(Role), waves, infiltrate)
    return replace(setup, attacker=aim_shots(setup))


def plan_side(setup: AnySetup, role: Role, *, waves: int = 1, infiltrate: bool = False) -> AnySetup:
    """Loads and deploys one side, leaving its splits, the shots and the other side as they are."""
    return _planned(setup, [role], waves, infiltrate)


def _planned(setup: AnySetup, roles: Sequence[Role], waves: int, infiltrate: bool) -> AnySetup:
    for role in roles:
        problem = Problem(setup, role, waves=waves, infiltrate=infiltrate)
        setup = with_side(setup, role, deployed(problem, arrange(problem)))
    for role in roles:
        setup = with_side(setup, role, space_fortifications(setup, role))
    # A battle of the default scenario leaves its units' positions to the players.
    for role in () if setup.scenario == shipped() else roles:
        setup = with_side(setup, role, place_units(setup, role))
    if Role.ATTACKER in roles:
        setup = replace(setup, attacker=space_craft(setup, only_unplaced=True))
    return setup


def split_squads(setup: AnySetup, role: Role, *, every_squad: bool) -> AnySetup:
    """Legal splits are kept, and faulty ones are made again."""
    side = setup.side(role)
    faulty = {fault.subjects[0] for fault in faults_in_splits(side)}
    splits = []
    for unit in side.army.units:
        split = side.split_of.get(unit.id)
        if unit.id in faulty or (every_squad and split is None):
            split = automatic_split(unit)
        if split:
            splits.append(split)
    return with_side(setup, role, replace(side, combat_squads=tuple(splits)))
