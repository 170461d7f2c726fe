"""The models of each unit that need craft, in the groups that must stay together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from beachhead.army import Model, Unit
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.fleet import Fleet, Group, carried, groups_of
from beachhead.setup.players import keeps_craft_apart
from beachhead.setup.seating import crews_among
from beachhead.setup.values import Side

Cargo = tuple[str, tuple[Model, ...]]
"""A craft's type and its passengers."""


@dataclass(frozen=True, eq=False)
class Contingent:
    """The models of one unit that still need craft."""

    unit: Unit
    halves: tuple[Group, ...]
    """The combat squads that a craft can take whole."""
    others: tuple[Group, ...]
    large_halves: tuple[Group, ...]
    """The combat squads that no craft takes whole."""
    owner: int = 0
    """Only contingents with the same owner share a craft."""

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        return (*self.halves, *self.others)

    @cached_property
    def models(self) -> Group:
        return tuple(model for group in (*self.large_halves, *self.groups) for model in group)

    @property
    def parties(self) -> list[Sequence[Group]]:
        """Each must be in no more craft than it needs on its own."""
        large: list[Sequence[Group]] = [[(model,) for model in half] for half in self.large_halves]
        return [*large, self.groups] if self.groups else large

    @property
    def smallest_groups(self) -> list[Group]:
        """Only weapons and their crews are kept together."""
        return [*((model,) for half in (*self.halves, *self.large_halves) for model in half), *self.others]


def by_owner(contingents: Iterable[Contingent]) -> dict[int, list[Contingent]]:
    owned: dict[int, list[Contingent]] = {}
    for contingent in contingents:
        owned.setdefault(contingent.owner, []).append(contingent)
    return owned


def contingents_of(side: Side, models: Sequence[Model], fleet: Fleet) -> list[Contingent]:
    """Sorts the models by unit, less those that no craft takes. A crewman goes with his weapon's unit."""
    army = side.army
    models = [model for model in models if fleet.carries((model,))]
    weapon_of = {man.id: weapon for weapon, crew in crews_among(models).items() for man in crew}
    by_unit: dict[str, list[Model]] = {}
    for model in models:
        by_unit.setdefault(army.unit_of[weapon_of.get(model.id, model.id)].id, []).append(model)
    made = []
    for unit_id, its_models in by_unit.items():
        unit = army.unit_by_id[unit_id]
        present = {model.id for model in its_models}
        halves = [tuple(m for m in half.models if m.id in present) for half in halves_of(side, unit)]
        # Ten troopers who also serve a weapon cannot keep both their halves and the weapon's crew whole.
        if any(model.id in weapon_of for half in halves for model in half):
            halves = []
        halved = {model.id for half in halves for model in half}
        others = carried(fleet, groups_of([model for model in its_models if model.id not in halved]))
        whole = tuple(half for half in halves if half and fleet.carries(half))
        large = tuple(half for half in halves if half and not fleet.carries(half))
        if whole or others or large:
            owner = side.player_of(unit_id) if keeps_craft_apart(side) else 0
            made.append(Contingent(unit, whole, tuple(others), large, owner))
    return made
