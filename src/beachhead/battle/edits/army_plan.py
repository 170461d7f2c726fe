"""Putting a changed army into a battle: the plan keeps all that still applies, and no id dangles."""

from collections.abc import Container, Iterable
from dataclasses import replace

from beachhead.army import Army, Kind, Model, ModelTrait, Role, Unit, UnitTrait
from beachhead.battle.edits.craft import is_spare
from beachhead.battle.edits.squads import rejoin
from beachhead.battle.values import Battle, RefusedError, with_side
from beachhead.files.limits import MAX_MODELS, MAX_POINTS
from beachhead.importing.serials import Serials
from beachhead.setup.combat_squads import FULL_STRENGTH, HALF, is_tactical
from beachhead.setup.seating import RIDER_KINDS, VEHICLE_KINDS, takes
from beachhead.setup.values import Arrival, Attacker, CombatSquads, Craft, Riding, Wave


def serials_of(battle: Battle, role: Role) -> Serials:
    others = battle.attacker.craft_by_id if role is Role.ATTACKER else battle.defender.fortification_by_id
    return Serials(battle.side(role).army, others)


def worth_keeping(battle: Battle, role: Role) -> set[str]:
    """The models whose loss would cost the player some work: the seated, and the corrected."""
    kept = {model.id for model in battle.side(role).army.model_by_id.values() if model.corrected}
    if role is Role.ATTACKER:
        kept.update(*(craft.models for craft in battle.attacker.craft))
        kept.update(*((ride.vehicle, *ride.models) for ride in battle.attacker.riding))
    return kept


def with_army(battle: Battle, role: Role, army: Army) -> Battle:
    """`army` must use the side's ids for what it has kept."""
    _check_limits(army)
    army = _without_loose_links(army)
    side = battle.side(role)
    old = side.army
    for unit_id in side.split_of:
        was, now = old.unit_by_id.get(unit_id), army.unit_by_id.get(unit_id)
        if was is None or now is None or (is_tactical(was) and not is_tactical(now)):
            battle = rejoin(battle, role, unit_id)
    splits = tuple(
        _refilled(split, old.unit_by_id[split.unit], army.unit_by_id[split.unit])
        for split in battle.side(role).combat_squads
    )
    battle = with_side(battle, role, army=army, combat_squads=splits)
    if role is Role.ATTACKER:
        return replace(battle, attacker=_still_landing(battle.attacker, old))
    deployed = tuple(line for line in battle.defender.deployment if line.unit in army.unit_by_id)
    return with_side(battle, role, deployment=deployed)


def with_units(battle: Battle, role: Role, changed: Iterable[Unit], last_serial: int = 0) -> Battle:
    army = battle.side(role).army
    units = {**army.unit_by_id, **{unit.id: unit for unit in changed}}
    last = max(last_serial, serials_of(battle, role).last)
    if tuple(units.values()) == army.units:
        return battle
    return with_army(battle, role, replace(army, units=tuple(units.values()), last_serial=last))


def _check_limits(army: Army) -> None:
    if max(len(army.units), len(army.model_by_id)) > MAX_MODELS:
        raise RefusedError(f"An army may have at most {MAX_MODELS:,} models, and as many units.")
    prices = [army.points, *(unit.points for unit in army.units)]
    prices += (model.points for model in army.model_by_id.values() if model.points)
    if any(abs(price) > MAX_POINTS for price in prices):
        raise RefusedError(f"An army may cost at most {MAX_POINTS:,} points.")


def _without_loose_links(army: Army) -> Army:
    def has_gun(model: Model) -> bool:
        gun = army.model_by_id.get(model.crews or "")
        return model.crews is None or (gun is not None and gun.kind is Kind.SUPPORT_WEAPON)

    def fixed(unit: Unit) -> Unit:
        if unit.attached_to is not None and unit.attached_to not in army.unit_by_id:
            unit = replace(unit, attached_to=None)
        if all(map(has_gun, unit.models)):
            return unit
        return replace(unit, models=tuple(m if has_gun(m) else replace(m, crews=None) for m in unit.models))

    return replace(army, units=tuple(map(fixed, army.units)))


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


def _still_landing(attacker: Attacker, old: Army) -> Attacker:
    """A fault that was there before is the checker's to report; only what this change undid is dropped."""
    army = attacker.army

    def stays(model_id: str, kinds: Container[Kind]) -> bool:
        now, was = army.model_by_id.get(model_id), old.model_by_id.get(model_id)
        return now is not None and was is not None and (now.kind in kinds or now.kind is was.kind)

    craft: list[Craft] = []
    for each in attacker.craft:
        aboard = [army.model_by_id[model] for model in each.models if model in army.model_by_id]
        kinds = {model.kind for model in aboard if takes(each.type, model)}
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
    arrivals = (
        arrival
        for arrival in attacker.arrivals
        if arrival.unit in army.unit_by_id and (_may_arrive(arrival, army) or not _may_arrive(arrival, old))
    )
    return replace(
        attacker,
        craft=tuple(craft),
        riding=tuple(ride for ride in riding if ride.models),
        arrivals=tuple(arrivals),
    )


def _may_arrive(arrival: Arrival, army: Army) -> bool:
    unit = army.unit_by_id[arrival.unit]
    return (
        UnitTrait.INFILTRATOR in unit.traits
        if arrival.wave == Wave.INFILTRATE
        else unit.is_made_of(Kind.SKIMMER)
    )
