"""Where the defenders stand: each line of the deployment, with the models that it places."""

from collections import defaultdict
from dataclasses import dataclass

from beachhead.army import Model, Unit, UnitTrait
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.geometry import is_on_beach, is_possible
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Defender, Deployment, Setup
from beachhead.setup.version_1 import Zone


@dataclass(frozen=True)
class Placement:
    """One line of the deployment, with the models that it places."""

    deployment: Deployment
    unit: Unit
    models: tuple[Model, ...]
    name: str


def may_start_forward(defender: Defender, unit: Unit) -> bool:
    return UnitTrait.INFILTRATOR in unit.traits or bool(defender.cards)


def placements(defender: Defender) -> list[Placement]:
    """Each deployment that places any model. Whoever is in neither combat squad goes with the first."""
    placed: dict[str, set[int | None]] = defaultdict(set)
    for deployment in defender.deployment:
        placed[deployment.unit].add(deployment.half)
    made = []
    for deployment in defender.deployment:
        unit = defender.army.unit_by_id[deployment.unit]
        models, name = unit.models, defender.army.label[unit.id]
        if deployment.half and (halves_of(defender, unit) or placed[unit.id] >= {1, 2}):
            split = defender.split_of.get(unit.id)
            second = split.halves[1] if split and len(split.halves) > 1 else ()
            models = tuple(model for model in models if (model.id in second) == (deployment.half == 2))
            name = squad_name(name, deployment.half)
        if models:
            made.append(Placement(deployment, unit, models, name))
    return made


def is_in_inland_fortification(setup: Setup, deployment: Deployment) -> bool:
    fort = setup.defender.fortification_by_id.get(deployment.fortification or "")
    return fort is not None and is_possible(setup.table) and not is_on_beach(setup.table, fort)


def on_the_beach(setup: Setup) -> list[Placement]:
    return [
        placement
        for placement in placements(setup.defender)
        if placement.deployment.zone == Zone.BEACH
        and not is_in_inland_fortification(setup, placement.deployment)
    ]
