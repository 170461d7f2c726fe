"""Edits of whole armies and of their units. Models are edited in army_models.py."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count

from beachhead.army import Army, Kind, Model, Role, Unit, UnitTrait
from beachhead.battle.edits.army_plan import serials_of, with_army, with_units, worth_keeping
from beachhead.battle.edits.corrections import Amount, as_added, by_hand, checked_points, tidy_items
from beachhead.battle.edits.lookup import unit_in
from beachhead.battle.values import Battle, RefusedError
from beachhead.importing.versions import next_version
from beachhead.setup.values import Attacker, Defender


def replace_army(battle: Battle, role: Role, army: Army, *, from_builder: bool = False) -> Battle:
    """A first list, a newer version of the list, or another army altogether."""
    old, serials = battle.side(role).army, serials_of(battle, role)
    if serials.are_all_new((*army.unit_by_id, *army.model_by_id)):
        return with_army(battle, role, army)
    precious = worth_keeping(battle, role)
    return with_army(battle, role, next_version(old, army, serials, precious, is_same_list=from_builder))


def clear_army(battle: Battle, role: Role) -> Battle:
    return with_army(battle, role, Army(last_serial=serials_of(battle, role).last))


def rename_army(battle: Battle, role: Role, name: str) -> Battle:
    return with_army(battle, role, replace(battle.side(role).army, name=name.strip()))


def set_points_limit(battle: Battle, role: Role, limit: Amount | None) -> Battle:
    points = checked_points(limit or 0)
    return with_army(
        battle, role, replace(battle.side(role).army, points_limit=points if points > 0 else None)
    )


def swap_sides(battle: Battle) -> Battle:
    """The return match. Armies keep their combat squads and the table its fortifications; the rest is new."""
    attacker, defender = battle.attacker, battle.defender
    taken = {*attacker.army.unit_by_id, *attacker.army.model_by_id}
    spare = (name for n in count(1) if (name := f"F{n}") not in taken and name not in defender.label)
    forts = tuple(
        replace(fort, id=next(spare)) if fort.id in taken else fort for fort in defender.fortifications
    )
    return replace(
        battle,
        attacker=Attacker(defender.army, combat_squads=defender.combat_squads, owned=attacker.owned),
        defender=Defender(attacker.army, combat_squads=attacker.combat_squads, fortifications=forts),
        incoming_fire=(),
        game=None,
    )


def add_unit(battle: Battle, role: Role, name: str = "New unit", kind: Kind = Kind.TROOPER) -> Battle:
    """A unit of one model, at the end of the army."""
    name = name.strip()
    model = Model("model", kind, name, points=Decimal(0), reason="You chose its kind.")
    return append_units(battle, role, [Unit("unit", name, models=(model,))])


def append_units(battle: Battle, role: Role, units: Sequence[Unit]) -> Battle:
    """Copies of units from anywhere, such as pasted rows, at the end of the army."""
    return _insert(battle, role, units, len(battle.side(role).army.units))


def duplicate_unit(battle: Battle, role: Role, unit_id: str) -> Battle:
    """An independent copy, straight after it, with no part in the plan."""
    unit = unit_in(battle, role, unit_id)
    return _insert(battle, role, [unit], list(battle.side(role).army.unit_by_id).index(unit_id) + 1)


def move_unit(battle: Battle, role: Role, unit_id: str, index: int) -> Battle:
    """`index` is its place afterwards, from 0."""
    unit, army = unit_in(battle, role, unit_id), battle.side(role).army
    units = [other for other in army.units if other is not unit]
    units.insert(max(index, 0), unit)
    return with_army(battle, role, replace(army, units=tuple(units)))


def remove_units(battle: Battle, role: Role, unit_ids: Iterable[str]) -> Battle:
    army, leaving = battle.side(role).army, set(unit_ids)
    kept = tuple(unit for unit in army.units if unit.id not in leaving)
    return with_army(battle, role, replace(army, units=kept, last_serial=serials_of(battle, role).last))


def rename_unit(battle: Battle, role: Role, unit_id: str, name: str) -> Battle:
    """The model of a one-model unit is renamed too, if the two had one name."""
    unit, name = unit_in(battle, role, unit_id), name.strip()
    if len(unit.models) == 1 and unit.models[0].name == unit.name:
        unit = replace(unit, models=(by_hand(unit.models[0], name=name),))
    return with_units(battle, role, [by_hand(unit, name=name)])


def set_unit_points(battle: Battle, role: Role, unit_id: str, points: Amount) -> Battle:
    """The whole cost. A single model's own price follows it."""
    unit, price = unit_in(battle, role, unit_id), checked_points(points)
    if len(unit.models) == 1 and unit.models[0].points is not None:
        unit = replace(unit, models=(by_hand(unit.models[0], points=price),))
    return with_units(battle, role, [by_hand(unit, points=price)])


def set_unit_traits(battle: Battle, role: Role, unit_id: str, traits: Iterable[UnitTrait]) -> Battle:
    unit, chosen = unit_in(battle, role, unit_id), set(traits)
    in_order = unit.traits if chosen == set(unit.traits) else tuple(t for t in UnitTrait if t in chosen)
    return with_units(battle, role, [by_hand(unit, traits=in_order)])


def set_unit_wargear(battle: Battle, role: Role, unit_id: str, wargear: Iterable[str]) -> Battle:
    return with_units(battle, role, [by_hand(unit_in(battle, role, unit_id), wargear=tidy_items(wargear))])


def set_unit_notes(battle: Battle, role: Role, unit_id: str, notes: str) -> Battle:
    return with_units(battle, role, [by_hand(unit_in(battle, role, unit_id), notes=notes.strip())])


def may_attach(unit: Unit) -> bool:
    """A character on foot with any followers, or one mounted model."""
    return bool(unit.of_kind(Kind.CHARACTER)) or (len(unit.models) == 1 and unit.is_made_of(Kind.BIKE))


def squads_to_join(army: Army, unit_id: str) -> tuple[Unit, ...]:
    return tuple(
        unit
        for unit in army.units
        if unit.id != unit_id and unit.attached_to is None and unit.of_kind(Kind.TROOPER, Kind.BIKE)
    )


def attach(battle: Battle, role: Role, unit_id: str, squad_id: str | None) -> Battle:
    """None detaches him."""
    unit, army = unit_in(battle, role, unit_id), battle.side(role).army
    if squad_id is not None:
        squad = unit_in(battle, role, squad_id)
        if not may_attach(unit):
            raise RefusedError(f"{army.label[unit_id]} has no character, so it cannot join a squad.")
        if any(other.attached_to == unit_id for other in army.units):
            raise RefusedError(f"{army.label[unit_id]} has a character attached to it. Detach him first.")
        if squad not in squads_to_join(army, unit_id):
            raise RefusedError(f"{army.label[squad_id]} is not a squad that a character can join.")
    return with_units(battle, role, [by_hand(unit, attached_to=squad_id)])


def _insert(battle: Battle, role: Role, units: Sequence[Unit], index: int) -> Battle:
    army, serials = battle.side(role).army, serials_of(battle, role)
    unit_ids = [serials.unit() for _ in units]
    squads = {unit.id: new for unit, new in zip(reversed(units), reversed(unit_ids), strict=True)}
    copies = []
    # Numbered by place, since units from several sources may repeat an id.
    for unit, unit_id in zip(units, unit_ids, strict=True):
        model_ids = [serials.model() for _ in unit.models]
        guns = {model.id: new for model, new in zip(unit.models, model_ids, strict=True)}
        models = tuple(
            replace(model, id=new, crews=guns.get(model.crews) if model.crews else None)
            for model, new in zip(unit.models, model_ids, strict=True)
        )
        joined = squads.get(unit.attached_to) if unit.attached_to else None
        copies.append(replace(unit, id=unit_id, models=models, attached_to=joined))
    added = (as_added(replace(copy, models=tuple(map(as_added, copy.models)))) for copy in copies)
    all_units = (*army.units[:index], *added, *army.units[index:])
    return with_army(battle, role, replace(army, units=all_units, last_serial=serials.last))
