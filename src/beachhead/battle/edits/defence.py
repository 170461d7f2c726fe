"""The defender's fortifications and deployment."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import number
from beachhead.battle.edits.lookup import fortification_in, models_in, unit_in
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_MODELS
from beachhead.setup.combat_squads import HALF, halves_of
from beachhead.setup.geometry import Ground, Point, ground_at, is_on_beach, is_possible
from beachhead.setup.identifiers import new_ids
from beachhead.setup.values import Defender, Deployment, Fortification, Half, Table
from beachhead.setup.version_1 import Zone

Party = tuple[str, Half | None]
"""What is deployed as one: a unit's id, and which of its combat squads if not all of it."""


def zone_of(table: Table, fort: Fortification) -> str:
    """The zone in which the fortification's garrison counts as deployed."""
    if not is_possible(table) or is_on_beach(table, fort) or fort.y is None:
        return Zone.BEACH
    inland = {Ground.OBJECTIVE: Zone.OBJECTIVE, Ground.LAND: Zone.FORWARD}
    return inland.get(ground_at(table, fort.x or 0, fort.y) or Ground.WATER, Zone.BEACH)


def add_fortification(
    battle: Battle, name: str = "", capacity: int | None = None, at: Point | None = None
) -> Battle:
    """Adds a fortification at the end of the list. Without `at` it gets a free spot on the beach."""
    from beachhead.planning.placing import space_fortifications

    x, y = at or (None, None)
    made = Fortification(next(new_ids(battle.defender, "F")), name.strip(), _checked(capacity), x, y)
    battle = with_side(battle, Role.DEFENDER, fortifications=(*battle.defender.fortifications, made))
    return battle if at else replace(battle, defender=space_fortifications(battle))


def remove_fortification(battle: Battle, fort_id: str) -> Battle:
    """Removes the fortification, and moves its garrison to the objective zone."""
    defender = battle.defender
    for line in defender.deployment:
        if line.fortification == fort_id:
            battle = deploy(battle, line.unit, Zone.OBJECTIVE, half=line.half)
    return with_side(
        battle, Role.DEFENDER, fortifications=tuple(f for f in defender.fortifications if f.id != fort_id)
    )


def rename_fortification(battle: Battle, fort_id: str, name: str) -> Battle:
    return _change(battle, fort_id, name=name.strip())


def set_capacity(battle: Battle, fort_id: str, capacity: int | None) -> Battle:
    return _change(battle, fort_id, capacity=_checked(capacity))


def parties_of(defender: Defender, ids: Iterable[str]) -> list[Party]:
    """The units and combat squads that these unit and model ids touch."""
    touched: dict[str, set[str]] = defaultdict(set)
    for model in models_in(defender.army, ids):
        touched[defender.army.unit_of[model.id].id].add(model.id)
    parties: list[Party] = []
    for unit_id, models in touched.items():
        halves = halves_of(defender, defender.army.unit_by_id[unit_id])
        second = {model.id for model in halves[1].models} if halves else None
        half: Half | None = (
            None if not second else 2 if models <= second else 1 if not models & second else None
        )
        parties.append((unit_id, half))
    return parties


def deploy(
    battle: Battle,
    unit_id: str,
    zone: str,
    fortification: str | None = None,
    *,
    half: Half | None = None,
    at: Point | None = None,
) -> Battle:
    """Deploys a unit or one of its combat squads. Changing its zone or fortification clears its position."""
    if fortification is not None:
        fortification_in(battle, fortification)
    x, y = at or (None, None)
    line = Deployment(unit_id, half, zone, fortification, x, y)
    own = [each for each in battle.defender.deployment if each.unit == unit_id]
    same = [each for each in own if (each.zone, each.fortification) == (zone, fortification)]
    if not at and len(same) == len(own) == 1 and own[0].half in (None, half):
        return battle
    others = _lines_without(battle, unit_id, half)
    if half and replace(line, half=2 if half == 1 else 1) in others:
        return _with_lines(battle, unit_id, [replace(line, half=None)])
    return _with_lines(battle, unit_id, sorted([*others, line], key=lambda each: each.half or 0))


def to_zone(battle: Battle, ids: Iterable[str], zone: str) -> Battle:
    """On the beach, each party takes an empty fortification that can hold it, or else a new one."""
    for unit_id, half in parties_of(battle.defender, ids):
        if zone == Zone.BEACH:
            battle = _fortify(battle, unit_id, half)
        else:
            battle = deploy(battle, unit_id, zone, half=half)
    return battle


def to_fortification(battle: Battle, ids: Iterable[str], fort_id: str) -> Battle:
    zone = zone_of(battle.table, fortification_in(battle, fort_id))
    for unit_id, half in parties_of(battle.defender, ids):
        battle = deploy(battle, unit_id, zone, fort_id, half=half)
    return battle


def withdraw(battle: Battle, ids: Iterable[str]) -> Battle:
    """Takes these units or combat squads out of the deployment."""
    for unit_id, half in parties_of(battle.defender, ids):
        battle = _with_lines(battle, unit_id, _lines_without(battle, unit_id, half))
    return battle


def fill_the_beach(battle: Battle) -> Battle:
    from beachhead.planning.beach import fill_beach
    from beachhead.planning.placing import space_fortifications

    filled = replace(battle, defender=fill_beach(battle))
    return replace(filled, defender=space_fortifications(filled))


def rezoned(battle: Battle, forts: Iterable[Fortification]) -> Battle:
    """Gives the garrisons of these fortifications the zones in which the fortifications stand."""
    if not is_possible(battle.table):
        return battle
    zones: dict[str | None, str] = {
        fort.id: zone_of(battle.table, fort) for fort in forts if fort.y is not None
    }
    lines = tuple(
        replace(line, zone=zones.get(line.fortification, line.zone)) for line in battle.defender.deployment
    )
    return (
        battle if lines == battle.defender.deployment else with_side(battle, Role.DEFENDER, deployment=lines)
    )


def _fortify(battle: Battle, unit_id: str, half: Half | None) -> Battle:
    defender = battle.defender
    own = [line for line in defender.deployment if line.unit == unit_id and line.half in (None, half)]
    if any(line.zone == Zone.BEACH and line.fortification for line in own):
        return battle
    unit = defender.army.unit_by_id[unit_id]
    size = len(unit.models) if half is None else len(unit.models) - HALF if half == 1 else HALF
    taken = {line.fortification for line in defender.deployment if line.unit != unit_id or half}
    for fort in defender.fortifications:
        is_free = fort.id not in taken and is_on_beach(battle.table, fort)
        if is_free and (fort.capacity is None or fort.capacity >= size):
            return deploy(battle, unit_id, Zone.BEACH, fort.id, half=half)
    battle = add_fortification(battle)
    return deploy(battle, unit_id, Zone.BEACH, battle.defender.fortifications[-1].id, half=half)


def _lines_without(battle: Battle, unit_id: str, half: Half | None) -> list[Deployment]:
    """What is left of a unit's deployment once it, or one half of it, is lifted."""
    unit_in(battle, Role.DEFENDER, unit_id)
    if half is None:
        return []
    other: Half = 2 if half == 1 else 1
    lines = [line for line in battle.defender.deployment if line.unit == unit_id and line.half != half]
    return [replace(line, half=other) for line in lines[:1]]


def _with_lines(battle: Battle, unit_id: str, lines: list[Deployment]) -> Battle:
    """Replaces a unit's deployment lines, keeping their place in the list."""
    before = battle.defender.deployment
    index = next((index for index, line in enumerate(before) if line.unit == unit_id), len(before))
    later = (line for line in before[index:] if line.unit != unit_id)
    return with_side(battle, Role.DEFENDER, deployment=(*before[:index], *lines, *later))


def _change(battle: Battle, fort_id: str, **changes: Any) -> Battle:
    changed = replace(fortification_in(battle, fort_id), **changes)
    forts = tuple(changed if fort.id == fort_id else fort for fort in battle.defender.fortifications)
    return with_side(battle, Role.DEFENDER, fortifications=forts)


def _checked(capacity: int | None) -> int | None:
    if capacity is not None and not 0 <= capacity <= MAX_MODELS:
        raise RefusedError(f"A fortification's capacity is between 0 and {number(MAX_MODELS)} models.")
    return capacity
