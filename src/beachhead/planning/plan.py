"""From two armies to a legal landing."""

from dataclasses import replace
from typing import TypeVar

from beachhead.checks.squads import faults_in_splits
from beachhead.planning.beach import fill_beach
from beachhead.planning.loading import load_craft
from beachhead.planning.placing import aim_shots
from beachhead.setup.combat_squads import automatic_split
from beachhead.setup.values import Setup, Side

AnySetup = TypeVar("AnySetup", bound=Setup)
AnySide = TypeVar("AnySide", bound=Side)


def plan(
    setup: AnySetup, *, combat_squads: bool = False, waves: int = 1, infiltrate: bool = False
) -> AnySetup:
    """Split, load, deploy and aim, keeping the player's legal splits, pins, riders and shots."""
    setup = replace(
        setup, attacker=_split(setup.attacker, combat_squads), defender=_split(setup.defender, combat_squads)
    )
    setup = replace(
        setup, attacker=load_craft(setup, waves=waves, infiltrate=infiltrate), defender=fill_beach(setup)
    )
    return replace(setup, attacker=aim_shots(setup))


def _split(side: AnySide, every_squad: bool) -> AnySide:
    faulty = {fault.subjects[0] for fault in faults_in_splits(side)}
    splits = []
    for unit in side.army.units:
        split = side.split_of.get(unit.id)
        if unit.id in faulty or (every_squad and split is None):
            split = automatic_split(unit)
        if split:
            splits.append(split)
    return replace(side, combat_squads=tuple(splits))
