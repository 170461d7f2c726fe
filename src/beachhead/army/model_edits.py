"""Edits of models. Each takes several at once, since like models are edited as a group."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from beachhead.army import Army, Kind, Model, ModelTrait, Unit
from beachhead.army.corrections import (
    ADDED,
    REDUCED,
    Amount,
    as_added,
    by_hand,
    checked_points,
    price_change,
    tidy_items,
)
from beachhead.army.editing import NOT_PLACED, Placed, model_in, unit_in, with_changed
from beachhead.army.errors import RefusedError
from beachhead.army.serials import Serials
from beachhead.army.sizes import has_open_size, set_size
from beachhead.army.wording import model_name
from beachhead.files.limits import MAX_MODELS

_SET_BY_HAND = "You chose its kind."
_PENNY = Decimal("0.01")


def add_models(army: Army, unit_id: str, name: str = "", kind: Kind = Kind.TROOPER, count: int = 1) -> Army:
    """Add models at the end of the unit. They cost nothing until they are priced."""
    unit = unit_in(army, unit_id)
    is_priced = all(model.points is not None for model in unit.models)
    model = Model("model", kind, name.strip(), points=Decimal(0) if is_priced else None, reason=_SET_BY_HAND)
    return _add(army, unit, [model] * _checked_count(count), len(unit.models))


def duplicate_models(army: Army, model_ids: Iterable[str]) -> Army:
    """Add a copy of each, straight after the last of them."""
    unit, models = _of_one_unit(army, model_ids)
    return _add(army, unit, models, unit.models.index(models[-1]) + 1)


def set_count(army: Army, model_ids: Iterable[str], count: int, placed: Placed = NOT_PLACED) -> Army:
    """Grow a group by copying its last model, or shrink it, starting with plain troopers who have no seat."""
    unit, models = _of_one_unit(army, model_ids)
    if has_open_size(unit) and _checked_count(count) and 2 * len(models) > len(unit.models):
        # These are most of a unit whose size the list does not give, so their number sets it.
        return set_size(army, unit.id, len(unit.models) - len(models) + count, placed)
    if _checked_count(count) >= len(models):
        return _add(army, unit, models[-1:] * (count - len(models)), unit.models.index(models[-1]) + 1)

    def value(model: Model) -> tuple[bool, ...]:
        is_plain = model.kind is Kind.TROOPER and not set(model.traits) - {ModelTrait.TERMINATOR}
        return not is_plain, placed.is_worth_keeping(model), model.id in placed.in_combat_squads

    leaving = sorted(models, key=value, reverse=True)[count:]
    return remove_models(army, (model.id for model in leaving))


def remove_models(army: Army, model_ids: Iterable[str]) -> Army:
    """Remove the models and their own points. A unit stays even if it has no models left."""
    leaving = set(model_ids)
    changed = []
    for unit in _units_with(army, leaving):
        refund = sum(model.points or 0 for model in unit.models if model.id in leaving)
        kept = tuple(model for model in unit.models if model.id not in leaving)
        is_typed = not unit.origin and ADDED not in unit.corrected
        was_listed = any(ADDED not in model.corrected for model in unit.models if model.id in leaving)
        marks = (
            tuple(dict.fromkeys((*unit.corrected, REDUCED))) if is_typed and was_listed else unit.corrected
        )
        changed.append(replace(unit, models=kept, points=_rounded(unit.points - refund), corrected=marks))
    return with_changed(army, changed)


def move_models(army: Army, model_ids: Iterable[str], index: int) -> Army:
    """Move models within their unit, so that the first of them is at `index`."""
    unit, models = _of_one_unit(army, model_ids)
    moving = {model.id for model in models}
    others, index = [model for model in unit.models if model.id not in moving], max(index, 0)
    return with_changed(army, [replace(unit, models=(*others[:index], *models, *others[index:]))])


def rename_models(army: Army, model_ids: Iterable[str], name: str) -> Army:
    return _change(army, model_ids, lambda model: by_hand(model, name=name.strip()))


def set_kind(army: Army, model_ids: Iterable[str], kind: Kind) -> Army:
    def changed(model: Model) -> Model:
        if model.kind is kind:
            return _confirmed(model)
        is_man = kind in (Kind.TROOPER, Kind.CHARACTER)
        model = by_hand(model, kind=kind, crews=model.crews if is_man else None)
        return replace(model, reason=_SET_BY_HAND, guessed=False)

    return _change(army, model_ids, changed)


def confirm_guesses(army: Army, model_ids: Iterable[str]) -> Army:
    return _change(army, model_ids, _confirmed)


def set_traits(army: Army, model_ids: Iterable[str], traits: Iterable[ModelTrait]) -> Army:
    """A man who becomes crew serves the weapon with the fewest crew. One who stops leaves his weapon."""
    wanted, ids = set(traits), set(model_ids)
    changed = []
    for unit in _units_with(army, ids):
        manned = {
            gun.id: sum(m.crews == gun.id for m in unit.models) for gun in unit.of_kind(Kind.SUPPORT_WEAPON)
        }
        models = list(unit.models)
        for place, model in enumerate(models):
            if model.id in ids and wanted != set(model.traits):
                gun = model.crews if ModelTrait.CREW in wanted else None
                if ModelTrait.CREW in wanted and gun is None and manned and model.id not in manned:
                    gun = min(manned, key=manned.__getitem__)
                    manned[gun] += 1
                models[place] = by_hand(model, traits=_in_order(wanted), crews=gun)
        changed.append(replace(unit, models=tuple(models)))
    return with_changed(army, changed)


def set_crews(army: Army, model_ids: Iterable[str], weapon_id: str | None) -> Army:
    """Set the support weapon that they serve, or None, and add or remove the trait `crew` to match."""
    unit, models = _of_one_unit(army, model_ids)
    if weapon_id is not None:
        if weapon_id not in (gun.id for gun in unit.of_kind(Kind.SUPPORT_WEAPON)):
            raise RefusedError("Crew can serve only a support weapon of their own unit.")
        if other := next((m for m in models if m.kind not in (Kind.TROOPER, Kind.CHARACTER)), None):
            raise RefusedError(f"{model_name(other)} is not on foot, so it cannot crew a weapon.")

    def changed(model: Model) -> Model:
        traits = {*model.traits} - {ModelTrait.CREW} | ({ModelTrait.CREW} if weapon_id else set())
        return by_hand(model, crews=weapon_id, traits=_in_order(traits))

    return _change(army, (model.id for model in models), changed)


def set_wargear(army: Army, model_ids: Iterable[str], wargear: Iterable[str]) -> Army:
    items = tidy_items(wargear)
    return _change(army, model_ids, lambda model: by_hand(model, wargear=items))


def set_capacity(army: Army, model_ids: Iterable[str], capacity: int | None) -> Army:
    places = None if capacity is None else _checked_count(capacity)
    return _change(army, model_ids, lambda model: by_hand(model, capacity=places))


def set_model_points(army: Army, model_ids: Iterable[str], each: Amount | None) -> Army:
    """Price each model, and adjust its unit's cost. With None they share the unit's cost equally."""
    ids, price = set(model_ids), None if each is None else checked_points(each)
    changed = []
    for unit in _units_with(army, ids):
        change = sum(price_change(unit, model, price) for model in unit.models if model.id in ids)
        models = tuple(by_hand(model, points=price) if model.id in ids else model for model in unit.models)
        repriced = replace(unit, models=models, points=_rounded(unit.points + change))
        own = [model.points for model in models if model.points is not None]
        has_first_prices = any(model.points is None for model in unit.models if model.id in ids)
        if has_first_prices and own and (len(own) == len(models) or sum(own) > repriced.points):
            repriced = by_hand(repriced, points=_rounded(sum(own, Decimal(0))))
        changed.append(repriced)
    return with_changed(army, changed)


def _confirmed(model: Model) -> Model:
    if not model.guessed:
        return model
    corrected = tuple(dict.fromkeys((*model.corrected, "kind")))
    return replace(model, guessed=False, reason="You confirmed its kind.", corrected=corrected)


def _in_order(traits: set[ModelTrait]) -> tuple[ModelTrait, ...]:
    return tuple(trait for trait in ModelTrait if trait in traits)


def _rounded(points: Decimal) -> Decimal:
    """Round to hundredths, since three men for 100 points each cost a recurring fraction."""
    return checked_points(points.quantize(_PENNY))


def _checked_count(count: int) -> int:
    if not 0 <= count <= MAX_MODELS:
        raise RefusedError(f"The number must be from 0 to {MAX_MODELS:,}.")
    return count


def _units_with(army: Army, model_ids: set[str]) -> list[Unit]:
    units = (army.unit_of[model_in(army, each).id] for each in model_ids)
    return list({unit.id: unit for unit in units}.values())


def _of_one_unit(army: Army, model_ids: Iterable[str]) -> tuple[Unit, list[Model]]:
    ids = set(model_ids)
    units = _units_with(army, ids)
    if len(units) != 1:
        raise RefusedError("Choose models of one unit.")
    return units[0], [model for model in units[0].models if model.id in ids]


def _change(army: Army, model_ids: Iterable[str], change: Callable[[Model], Model]) -> Army:
    ids = set(model_ids)
    changed = (
        replace(unit, models=tuple(change(model) if model.id in ids else model for model in unit.models))
        for unit in _units_with(army, ids)
    )
    return with_changed(army, changed)


def _add(army: Army, unit: Unit, originals: Sequence[Model], index: int) -> Army:
    """Crew who are copied with their weapon serve the copy."""
    if not originals:
        return army
    serials = Serials(army)
    ids = [serials.model() for _ in originals]
    copy_of = {model.id: its_id for model, its_id in zip(originals, ids, strict=True)}
    copies = [
        as_added(replace(model, id=its_id, crews=copy_of.get(model.crews or "", model.crews)))
        for model, its_id in zip(originals, ids, strict=True)
    ]
    grown = replace(
        unit,
        models=(*unit.models[:index], *copies, *unit.models[index:]),
        points=_rounded(unit.points + sum(model.points or 0 for model in copies)),
    )
    return with_changed(army, [grown])
