"""What a player types into a unit or a model: checked, and marked so that a newer list will not undo it."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from beachhead.army import Model, Unit
from beachhead.army.wording import one_line
from beachhead.battle.values import RefusedError
from beachhead.files.limits import MAX_POINTS
from beachhead.files.numbers import to_decimal
from beachhead.importing.versions import ADDED

Amount = Decimal | int | float | str
_Thing = TypeVar("_Thing", Unit, Model)


def by_hand(thing: _Thing, **changes: Any) -> _Thing:
    """With the changes, marked so that a newer list will not undo them."""
    fields: list[str] = [field for field, value in changes.items() if getattr(thing, field) != value]
    return replace(thing, **changes, corrected=tuple(dict.fromkeys((*thing.corrected, *fields))))


def as_added(thing: _Thing) -> _Thing:
    return replace(thing, origin="", corrected=tuple(dict.fromkeys((*thing.corrected, ADDED))))


def checked_points(points: Amount) -> Decimal:
    if (price := to_decimal(points)) is None:
        raise RefusedError(f"Points must be a number up to {MAX_POINTS:,}.")
    return price


def tidy_items(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(tidied for item in items if (tidied := one_line(item)))
