"""Edits of models. Each takes several at once, since like models are edited as a group."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from beachhead.army import Kind, Model, ModelTrait, Role, Unit
from beachhead.army.wording import model_name
from beachhead.battle.edits.army_plan import serials_of, with_units, worth_keeping
from beachhead.battle.edits.corrections import Amount, as_added, by_hand, checked_points, tidy_items
from beachhead.battle.edits.lookup import model_in, unit_in
from beachhead.battle.values import Battle, RefusedError
from beachhead.files.limits import MAX_MODELS
from beachhead.importing.versions import price_change

_CHOSEN = "You chose its kind."
_PENNY = Decimal("0.01")


def add_models(
    battle: Battle, role: Role, unit_id: str, name: str = "", kind: Kind = Kind.TROOPER, count: int = 1
) -> Battle:
    """At the end of the unit, costing nothing until they are priced."""
    unit = unit_in(battle, role, unit_id)
    is_priced = all(model.points is not None for model in unit.models)
    model = Model("model", kind, name.strip(), points=Decimal(0) if is_priced else None, reason=_CHOSEN)
    return _add(battle, role, unit, [model] * _checked_count(count), len(unit.models))


def duplicate_models(battle: Battle, role: Role, model_ids: Iterable[str]) -> Battle:
    """Copies, straight after the last of them."""
    unit, models = _of_one_unit(battle, role, model_ids)
    return _add(battle, role, unit, models, unit.models.index(models[-1]) + 1)


def set_count(battle: Battle, role: Role, model_ids: Iterable[str], count: int) -> Battle:
    """Make a group so many: new ones copy its last, and the first to go are unseated plain troopers."""
    unit, models = _of_one_unit(battle, role, model_ids)
    if _checked_count(count) >= len(models):
        return _add(
            battle, role, unit, models[-1:] * (count - len(models)), unit.models.index(models[-1]) + 1
        )
    precious = worth_keeping(battle, role)
    in_halves = {man for split in battle.side(role).combat_squads for half in split.halves for man in half}

    def value(model: Model) -> tuple[bool, ...]:
        is_plain = model.kind is Kind.TROOPER and not set(model.traits) - {ModelTrait.TERMINATOR}
        return not is_plain, model.id in precious, model.id in in_halves

    leaving = sorted(models, key=value, reverse=True)[count:]
    return remove_models(battle, role, (model.id for model in leaving))


def remove_models(battle: Battle, role: Role, model_ids: Iterable[str]) -> Battle:
    """Their own points go with them. A unit stays, even with no models."""
    leaving = set(model_ids)
    changed = []
    for unit in _units_with(battle, role, leaving):
        refund = sum(model.points or 0 for model in unit.models if model.id in leaving)
        kept = tuple(model for model in unit.models if model.id not in leaving)
        changed.append(replace(unit, models=kept, points=_rounded(unit.points - refund)))
    return with_units(battle, role, changed)


def move_models(battle: Battle, role: Role, model_ids: Iterable[str], index: int) -> Battle:
    """Within their unit. `index` is the place of the first of them afterwards, from 0."""
    unit, models = _of_one_unit(battle, role, model_ids)
    moving = {model.id for model in models}
    others, index = [model for model in unit.models if model.id not in moving], max(index, 0)
    return with_units(battle, role, [replace(unit, models=(*others[:index], *models, *others[index:]))])


def rename_models(battle: Battle, role: Role, model_ids: Iterable[str], name: str) -> Battle:
    return _change(battle, role, model_ids, lambda model: by_hand(model, name=name.strip()))


def set_kind(battle: Battle, role: Role, model_ids: Iterable[str], kind: Kind) -> Battle:
    def changed(model: Model) -> Model:
        if model.kind is kind:
            return _confirmed(model)
        is_man = kind in (Kind.TROOPER, Kind.CHARACTER)
        model = by_hand(model, kind=kind, crews=model.crews if is_man else None)
        return replace(model, reason=_CHOSEN, guessed=False)

    return _change(battle, role, model_ids, changed)


def confirm_guesses(battle: Battle, role: Role, model_ids: Iterable[str]) -> Battle:
    return _change(battle, role, model_ids, _confirmed)


def set_traits(battle: Battle, role: Role, model_ids: Iterable[str], traits: Iterable[ModelTrait]) -> Battle:
    """A man who becomes crew takes his unit's least-manned weapon, and one who stops leaves his."""
    chosen, ids = set(traits), set(model_ids)
    changed = []
    for unit in _units_with(battle, role, ids):
        manned = {
            gun.id: sum(m.crews == gun.id for m in unit.models) for gun in unit.of_kind(Kind.SUPPORT_WEAPON)
        }
        models = list(unit.models)
        for place, model in enumerate(models):
            if model.id in ids and chosen != set(model.traits):
                gun = model.crews if ModelTrait.CREW in chosen else None
                if ModelTrait.CREW in chosen and gun is None and manned and model.id not in manned:
                    gun = min(manned, key=manned.__getitem__)
                    manned[gun] += 1
                models[place] = by_hand(model, traits=_in_order(chosen), crews=gun)
        changed.append(replace(unit, models=tuple(models)))
    return with_units(battle, role, changed)


def set_crews(battle: Battle, role: Role, model_ids: Iterable[str], weapon_id: str | None) -> Battle:
    """The support weapon that they serve, or None. The trait `crew` follows."""
    unit, models = _of_one_unit(battle, role, model_ids)
    if weapon_id is not None:
        if weapon_id not in (gun.id for gun in unit.of_kind(Kind.SUPPORT_WEAPON)):
            raise RefusedError("Crew can serve only a support weapon of their own unit.")
        if other := next((m for m in models if m.kind not in (Kind.TROOPER, Kind.CHARACTER)), None):
            raise RefusedError(f"{model_name(other)} is not on foot, so it cannot crew a weapon.")

    def changed(model: Model) -> Model:
        traits = {*model.traits} - {ModelTrait.CREW} | ({ModelTrait.CREW} if weapon_id else set())
        return by_hand(model, crews=weapon_id, traits=_in_order(traits))

    return _change(battle, role, (model.id for model in models), changed)


def set_wargear(battle: Battle, role: Role, model_ids: Iterable[str], wargear: Iterable[str]) -> Battle:
    items = tidy_items(wargear)
    return _change(battle, role, model_ids, lambda model: by_hand(model, wargear=items))


def set_capacity(battle: Battle, role: Role, model_ids: Iterable[str], capacity: int | None) -> Battle:
    places = None if capacity is None else _checked_count(capacity)
    return _change(battle, role, model_ids, lambda model: by_hand(model, capacity=places))


def set_model_points(battle: Battle, role: Role, model_ids: Iterable[str], each: Amount | None) -> Battle:
    """The price of each, by which their unit's changes. None gives them an equal share of the unit's."""
    ids, price = set(model_ids), None if each is None else checked_points(each)
    changed = []
    for unit in _units_with(battle, role, ids):
        change = sum(price_change(unit, model, price) for model in unit.models if model.id in ids)
        models = tuple(by_hand(model, points=price) if model.id in ids else model for model in unit.models)
        repriced = replace(unit, models=models, points=_rounded(unit.points + change))
        own = [model.points for model in models if model.points is not None]
        has_first_prices = any(model.points is None for model in unit.models if model.id in ids)
        if has_first_prices and own and (len(own) == len(models) or sum(own) > repriced.points):
            repriced = by_hand(repriced, points=_rounded(sum(own, Decimal(0))))
        changed.append(repriced)
    return with_units(battle, role, changed)


def _confirmed(model: Model) -> Model:
    if not model.guessed:
        return model
    corrected = tuple(dict.fromkeys((*model.corrected, "kind")))
    return replace(model, guessed=False, reason="You confirmed its kind.", corrected=corrected)


def _in_order(traits: set[ModelTrait]) -> tuple[ModelTrait, ...]:
    return tuple(trait for trait in ModelTrait if trait in traits)


def _rounded(points: Decimal) -> Decimal:
    """A row of three men for 100 points prices each at a third, which must not leave crumbs."""
    return checked_points(points.quantize(_PENNY))


def _checked_count(count: int) -> int:
    if not 0 <= count <= MAX_MODELS:
        raise RefusedError(f"The number must be from 0 to {MAX_MODELS:,}.")
    return count


def _units_with(battle: Battle, role: Role, model_ids: set[str]) -> list[Unit]:
    army = battle.side(role).army
    units = (army.unit_of[model_in(army, each).id] for each in model_ids)
    return list({unit.id: unit for unit in units}.values())


def _of_one_unit(battle: Battle, role: Role, model_ids: Iterable[str]) -> tuple[Unit, list[Model]]:
    ids = set(model_ids)
    units = _units_with(battle, role, ids)
    if len(units) != 1:
        raise RefusedError("Choose models of one unit.")
    return units[0], [model for model in units[0].models if model.id in ids]


def _change(battle: Battle, role: Role, model_ids: Iterable[str], change: Callable[[Model], Model]) -> Battle:
    ids = set(model_ids)
    changed = (
        replace(unit, models=tuple(change(model) if model.id in ids else model for model in unit.models))
        for unit in _units_with(battle, role, ids)
    )
    return with_units(battle, role, changed)


def _add(battle: Battle, role: Role, unit: Unit, originals: Sequence[Model], index: int) -> Battle:
    """Crew who are copied with their weapon serve the copy."""
    if not originals:
        return battle
    serials = serials_of(battle, role)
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
    return with_units(battle, role, [grown], serials.last)
