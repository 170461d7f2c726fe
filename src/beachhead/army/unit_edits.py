"""Edits of a whole army and of its units. Models are edited in model_edits.py."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from beachhead.army import Army, Kind, Model, Unit, UnitTrait
from beachhead.army.corrections import ADDED, Amount, as_added, by_hand, checked_points, tidy_items
from beachhead.army.editing import unit_in, with_changed, with_units
from beachhead.army.errors import RefusedError
from beachhead.army.serials import Serials


def clear_army(army: Army) -> Army:
    return Army(last_serial=Serials(army).last)


def rename_army(army: Army, name: str) -> Army:
    return army.changed(name=name.strip())


def set_points_limit(army: Army, limit: Amount | None) -> Army:
    points = checked_points(limit or 0)
    return army.changed(points_limit=points if points > 0 else None)


def add_unit(army: Army, name: str = "New unit", kind: Kind = Kind.TROOPER) -> Army:
    """Add a unit of one model at the end of the army."""
    name = name.strip()
    model = Model("model", kind, name, points=Decimal(0), reason="You chose its kind.")
    return append_units(army, [Unit("unit", name, models=(model,))])


def append_units(army: Army, units: Sequence[Unit]) -> Army:
    """Add copies of units from elsewhere, such as pasted rows, at the end of the army."""
    return _insert(army, units, len(army.units))


def duplicate_unit(army: Army, unit_id: str) -> Army:
    """Add a copy with new ids straight after the unit."""
    unit = unit_in(army, unit_id)
    return _insert(army, [unit], list(army.unit_by_id).index(unit_id) + 1)


def move_unit(army: Army, unit_id: str, index: int) -> Army:
    """Move the unit so that it is at `index`."""
    unit = unit_in(army, unit_id)
    units = [other for other in army.units if other is not unit]
    units.insert(max(index, 0), unit)
    return with_units(army, units)


def remove_units(army: Army, unit_ids: Iterable[str]) -> Army:
    """A unit of a typed list is remembered in `removed`. A roster needs no such record."""
    leaving = set(unit_ids)
    typed = (unit for unit in army.units if not unit.origin and ADDED not in unit.corrected)
    gone = (
        replace(unit, attached_to=None, notes="", profiles=(), rules=())
        for unit in typed
        if unit.id in leaving
    )
    remembered = army.changed(removed=(*army.removed, *gone))
    return with_units(remembered, (unit for unit in army.units if unit.id not in leaving))


def rename_unit(army: Army, unit_id: str, name: str) -> Army:
    """The model of a one-model unit is renamed too, if the two had one name."""
    unit, name = unit_in(army, unit_id), name.strip()
    if len(unit.models) == 1 and unit.models[0].name == unit.name:
        unit = replace(unit, models=(by_hand(unit.models[0], name=name),))
    return with_changed(army, [by_hand(unit, name=name)])


def set_unit_points(army: Army, unit_id: str, points: Amount) -> Army:
    """Set the unit's whole cost, and the price of its model if it has only one."""
    unit, price = unit_in(army, unit_id), checked_points(points)
    if len(unit.models) == 1 and unit.models[0].points is not None:
        unit = replace(unit, models=(by_hand(unit.models[0], points=price),))
    return with_changed(army, [by_hand(unit, points=price)])


def set_unit_traits(army: Army, unit_id: str, traits: Iterable[UnitTrait]) -> Army:
    unit, wanted = unit_in(army, unit_id), set(traits)
    in_order = unit.traits if wanted == set(unit.traits) else tuple(t for t in UnitTrait if t in wanted)
    return with_changed(army, [by_hand(unit, traits=in_order)])


def set_unit_wargear(army: Army, unit_id: str, wargear: Iterable[str]) -> Army:
    return with_changed(army, [by_hand(unit_in(army, unit_id), wargear=tidy_items(wargear))])


def set_unit_notes(army: Army, unit_id: str, notes: str) -> Army:
    return with_changed(army, [by_hand(unit_in(army, unit_id), notes=notes.strip())])


def with_split(army: Army, unit_ids: Iterable[str], split: bool) -> Army:
    """Mark the units to fight as combat squads, or take the mark away."""
    return with_changed(army, [replace(unit_in(army, its_id), split=split) for its_id in unit_ids])


def may_attach(unit: Unit) -> bool:
    """Whether it is a character on foot, with any followers, or one mounted model."""
    return bool(unit.of_kind(Kind.CHARACTER)) or (len(unit.models) == 1 and unit.is_made_of(Kind.BIKE))


def squads_to_join(army: Army, unit_id: str) -> tuple[Unit, ...]:
    return tuple(
        unit
        for unit in army.units
        if unit.id != unit_id and unit.attached_to is None and unit.of_kind(Kind.TROOPER, Kind.BIKE)
    )


def attach(army: Army, unit_id: str, squad_id: str | None) -> Army:
    """Attach a character's unit to a squad, or detach it with None."""
    unit = unit_in(army, unit_id)
    if squad_id is not None:
        squad = unit_in(army, squad_id)
        if not may_attach(unit):
            raise RefusedError(f"{army.label[unit_id]} has no character, so it cannot join a squad.")
        if any(other.attached_to == unit_id for other in army.units):
            raise RefusedError(f"{army.label[unit_id]} has a character attached to it. Detach him first.")
        if squad not in squads_to_join(army, unit_id):
            raise RefusedError(f"{army.label[squad_id]} is not a squad that a character can join.")
    return with_changed(army, [by_hand(unit, attached_to=squad_id)])


def _insert(army: Army, units: Sequence[Unit], index: int) -> Army:
    serials = Serials(army)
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
    return with_units(army, (*army.units[:index], *added, *army.units[index:]))
