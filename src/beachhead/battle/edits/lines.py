"""What the edits of a side's places share: lifting a unit or a combat squad, and giving it a line."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from beachhead.army import Role
from beachhead.battle.edits.lookup import models_in
from beachhead.battle.values import Battle, with_side
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.values import Arrival, Deployment, Half, Line, Side

Party = tuple[str, Half | None]
"""What is placed as one: a unit's id, and which of its combat squads if not all of it."""


def parties_of(side: Side, ids: Iterable[str]) -> list[Party]:
    """The units and combat squads that these unit and model ids touch."""
    touched: dict[str, set[str]] = defaultdict(set)
    for model in models_in(side.army, ids):
        touched[side.army.unit_of[model.id].id].add(model.id)
    parties: list[Party] = []
    for unit_id, models in touched.items():
        halves = halves_of(side, side.army.unit_by_id[unit_id])
        second = {model.id for model in halves[1].models} if halves else None
        half: Half | None = (
            None if not second else 2 if models <= second else 1 if not models & second else None
        )
        parties.append((unit_id, half))
    return parties


def lines_without(side: Side, unit_id: str, half: Half | None) -> list[Line]:
    """What is left of a unit's lines once it, or one half of it, is lifted."""
    if half is None:
        return []
    other: Half = 2 if half == 1 else 1
    lines = [line for line in side.lines if line.unit == unit_id and line.half != half]
    return [replace(line, half=other) for line in lines[:1]]


def with_lines(battle: Battle, role: Role, unit_id: str, lines: Collection[Line]) -> Battle:
    """Replaces a unit's deployment and arrivals, keeping their place in the lists."""

    def replaced(before: tuple[Line, ...], sort: type[Line]) -> tuple[Line, ...]:
        index = next((index for index, line in enumerate(before) if line.unit == unit_id), len(before))
        own = sorted((line for line in lines if isinstance(line, sort)), key=lambda line: line.half or 0)
        return (*before[:index], *own, *(line for line in before[index:] if line.unit != unit_id))

    side = battle.side(role)
    deployment, arrivals = replaced(side.deployment, Deployment), replaced(side.arrivals, Arrival)
    return with_side(battle, role, deployment=deployment, arrivals=arrivals)


def unseated(battle: Battle, role: Role, model_ids: Collection[str]) -> Battle:
    """The battle with these models in no craft and no vehicle."""
    attacker, leaving = battle.attacker, set(model_ids)
    if role is not Role.ATTACKER or not (attacker.craft or attacker.riding):
        return battle

    def without(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in ids if each not in leaving)

    craft = (
        c if leaving.isdisjoint(c.models) else replace(c, models=without(c.models)) for c in attacker.craft
    )
    riding = (replace(each, models=without(each.models)) for each in attacker.riding)
    return with_side(battle, role, craft=tuple(craft), riding=tuple(each for each in riding if each.models))


def withdraw(battle: Battle, role: Role, ids: Iterable[str]) -> Battle:
    """Takes the models out of their craft and vehicles, and their units or halves out of any other place."""
    models = [model.id for model in models_in(battle.side(role).army, ids)]
    placed = {line.unit for line in battle.side(role).lines}
    for unit_id, half in parties_of(battle.side(role), models) if placed else ():
        if unit_id in placed:
            battle = with_lines(battle, role, unit_id, lines_without(battle.side(role), unit_id, half))
    return unseated(battle, role, models)
