"""Setting the number of models in a unit whose list does not give it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from beachhead.army import Army, Kind, Model, ModelTrait, Unit
from beachhead.army.corrections import ADDED
from beachhead.army.editing import NOT_PLACED, Placed, unit_in, with_changed
from beachhead.army.errors import RefusedError
from beachhead.army.serials import Serials
from beachhead.files.limits import MAX_MODELS

SIZE = "size_guessed"
"""Stands in `corrected` for a unit whose size the player has set or confirmed."""


def has_open_size(unit: Unit) -> bool:
    """Whether its size is the player's to set, because the list does not give it."""
    return bool(unit.models) and (unit.size_guessed or SIZE in unit.corrected)


def set_size(army: Army, unit_id: str, size: int, placed: Placed = NOT_PLACED) -> Army:
    """Give the unit this many models at the same cost. Its size is then no longer a guess."""
    if not 1 <= size <= MAX_MODELS:
        raise RefusedError(f"The number must be from 1 to {MAX_MODELS:,}.")
    return with_changed(army, [_settled(resized(unit_in(army, unit_id), size, Serials(army).model, placed))])


def confirm_sizes(army: Army) -> Army:
    return with_changed(army, [_settled(unit) for unit in army.units if unit.size_guessed])


def resized(unit: Unit, size: int, new_id: Callable[[], str], placed: Placed = NOT_PLACED) -> Unit:
    """Adds or removes ordinary models. New crew serve the gun that has fewest."""
    if not unit.models:
        return unit
    alike = Counter(map(_sort, unit.models))

    def plainness(model: Model) -> tuple[bool, bool, bool, int]:
        is_ordinary = model.kind not in (Kind.CHARACTER, Kind.SUPPORT_WEAPON)
        has_no_role = set(model.traits) <= {ModelTrait.CREW, ModelTrait.TERMINATOR}
        return ADDED not in model.corrected, is_ordinary, has_no_role, alike[_sort(model)]

    if size < len(unit.models):
        ranked = sorted(unit.models, key=lambda model: (plainness(model), not placed.is_worth_keeping(model)))
        kept = {model.id for model in ranked[:size]}
        return replace(unit, models=tuple(model for model in unit.models if model.id in kept))
    plainest, models = max(unit.models, key=plainness), list(unit.models)
    manned = Counter(model.crews for model in models if model.crews)
    for _ in range(size - len(models)):
        gun = min(manned, key=manned.__getitem__) if plainest.crews else None
        manned.update([gun] if gun else [])
        models.append(replace(plainest, id=new_id(), crews=gun, points=None))
    return replace(unit, models=tuple(models))


def _settled(unit: Unit) -> Unit:
    return replace(unit, size_guessed=False, corrected=tuple(dict.fromkeys((*unit.corrected, SIZE))))


def _sort(model: Model) -> tuple[object, ...]:
    return model.kind, model.name, model.traits, model.wargear
