"""Categories in the order of an army book, where the data's authors have listed them anyhow."""

from collections.abc import Callable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
_TIERS = (
    ("characters", "command", "hq", "individuals"),
    ("squads", "mobs", "broods", "troops", "elites", "battle line"),
    ("support", "fast attack", "heavy support"),
)
_RANKS = {name: rank for rank, names in enumerate(_TIERS) for name in names}


def leaders_first(items: Iterable[_Item], name: Callable[[_Item], str]) -> list[_Item]:
    """Well-known categories change places among themselves. Any other stays where the data has it."""
    ranked = [(_RANKS.get(name(item).strip().casefold()), item) for item in items]
    known = iter(sorted((one for one in ranked if one[0] is not None), key=lambda one: one[0] or 0))
    return [item if rank is None else next(known)[1] for rank, item in ranked]
