"""Repairing a side's plan after its army has changed."""

from collections.abc import Container
from dataclasses import replace

from beachhead.army import Army, Kind, Model, ModelTrait, Role, Unit
from beachhead.battle.edits.craft import is_spare
from beachhead.battle.edits.squads import rejoin
from beachhead.battle.values import Battle, with_side
from beachhead.setup.combat_squads import FULL_STRENGTH, HALF, automatic_split, is_tactical
from beachhead.setup.deployment import is_by_craft, may_start_in
from beachhead.setup.seating import RIDER_KINDS, VEHICLE_KINDS, takes
from beachhead.setup.values import Arrival, Attacker, CombatSquads, Craft, Riding
from beachhead.setup.ways_in import is_skimmers


def with_army(battle: Battle, role: Role, army: Army) -> Battle:
    """Put in the changed army, and drop from the plan whatever no longer applies to it."""
    side = battle.side(role)
    old = side.army
    for unit_id in side.split_of:
        was, now = old.unit_by_id.get(unit_id), army.unit_by_id.get(unit_id)
        if was is None or now is None or _is_no_longer_split(was, now):
            battle = rejoin(battle, role, unit_id)
    splits = tuple(
        _refilled(split, old.unit_by_id[split.unit], army.unit_by_id[split.unit])
        for split in battle.side(role).combat_squads
    )
    marked = {unit.id for unit in old.units if unit.split} | battle.side(role).split_of.keys()
    newly_marked = (unit for unit in army.units if unit.split and unit.id not in marked)
    splits += tuple(filter(None, map(automatic_split, newly_marked)))
    allies = tuple(
        replace(ally, units=tuple(each for each in ally.units if each in army.unit_by_id))
        for ally in side.allies
    )
    battle = with_side(battle, role, army=army, combat_squads=splits, allies=allies)
    side = battle.side(role)
    deployed = tuple(line for line in side.deployment if line.unit in army.unit_by_id)
    arrivals = tuple(
        arrival
        for arrival in side.arrivals
        if arrival.unit in army.unit_by_id
        and (_may_arrive(battle, role, arrival, army) or not _may_arrive(battle, role, arrival, old))
    )
    battle = with_side(battle, role, deployment=deployed, arrivals=arrivals)
    return replace(battle, attacker=_still_seated(battle, old)) if role is Role.ATTACKER else battle


def _is_no_longer_split(was: Unit, now: Unit) -> bool:
    return (is_tactical(was) and not is_tactical(now)) or (was.split and not now.split)


def _refilled(split: CombatSquads, was: Unit, now: Unit) -> CombatSquads:
    """Men who are gone leave gaps in the halves, which others fill once the squad is ten again."""
    troopers = {model.id: model for model in now.of_kind(Kind.TROOPER)}
    if was.models == now.models:
        return split
    halves = [[man for man in half if man in troopers] for half in split.halves]
    if len(troopers) == FULL_STRENGTH and len(halves) == 2:
        placed = {man for half in halves for man in half}
        waiting = [man for man in troopers.values() if man.id not in placed]
        for man in sorted(waiting, key=lambda man: not _weapons(man)):
            if with_room := [half for half in halves if len(half) < HALF]:
                best = min(with_room, key=lambda half: len(_weapons(man, *(troopers[each] for each in half))))
                best.append(man.id)
    return replace(split, halves=tuple(map(tuple, halves)))


def _weapons(*men: Model) -> set[ModelTrait]:
    return {trait for man in men for trait in man.traits} & {ModelTrait.HEAVY, ModelTrait.SPECIAL}


def _still_seated(battle: Battle, old: Army) -> Attacker:
    """Drop the seats that this change made invalid. Older faults are left to the checker."""
    attacker, army = battle.attacker, battle.attacker.army

    def stays(model_id: str, kinds: Container[Kind]) -> bool:
        now, was = army.model_by_id.get(model_id), old.model_by_id.get(model_id)
        return now is not None and was is not None and (now.kind in kinds or now.kind is was.kind)

    craft: list[Craft] = []
    for each in attacker.craft:
        aboard = [army.model_by_id[model] for model in each.models if model in army.model_by_id]
        kinds = {model.kind for model in aboard if takes(battle.type_of(each), model)}
        models = tuple(model.id for model in aboard if stays(model.id, kinds))
        if models == each.models:
            craft.append(each)
        elif not is_spare(lightened := replace(each, models=models)):
            craft.append(lightened)
    riding = (
        Riding(ride.vehicle, tuple(model for model in ride.models if stays(model, RIDER_KINDS)))
        for ride in attacker.riding
        if stays(ride.vehicle, VEHICLE_KINDS)
    )
    return replace(attacker, craft=tuple(craft), riding=tuple(ride for ride in riding if ride.models))


def _may_arrive(battle: Battle, role: Role, arrival: Arrival, army: Army) -> bool:
    unit = army.unit_by_id[arrival.unit]
    if is_by_craft(battle, role, arrival.wave):
        return is_skimmers(unit)
    return may_start_in(battle, role, unit, arrival.wave)
