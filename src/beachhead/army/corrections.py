"""Checks what a player types into a unit or a model, and marks it so that a newer list keeps it."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from beachhead.army import Model, Unit
from beachhead.army.errors import RefusedError
from beachhead.army.wording import one_line
from beachhead.files.limits import MAX_POINTS
from beachhead.files.numbers import to_decimal

ADDED = "added"
"""Stands in `corrected` for a unit or model that the player made by hand, which is in no list."""
UNLINKED = "unlinked"
"""Stands beside ADDED for a unit of an imported list that the game data cannot make."""
REDUCED = "reduced"
"""Stands in `corrected` for a unit of a typed list from which the player has removed models."""

Amount = Decimal | int | float | str
_Thing = TypeVar("_Thing", Unit, Model)


def by_hand(thing: _Thing, **changes: Any) -> _Thing:
    """Apply the changes, and list the changed fields in `corrected`."""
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


def price_change(unit: Unit, model: Model, points: Decimal | None) -> Decimal:
    """What a model's new price adds to its unit's cost. Pricing a model of a priced unit adds nothing."""
    if points is None or (model.points is None and unit.points):
        return Decimal(0)
    return points - (model.points or 0)
