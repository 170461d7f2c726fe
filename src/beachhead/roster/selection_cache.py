"""Results that are kept for as long as the saved selection that they were made from."""

from typing import Generic, TypeVar
from weakref import ref

from beachhead.roster.saved import SavedSelection

_Result = TypeVar("_Result")


class SelectionCache(Generic[_Result]):
    """It goes by identity, which is faster than comparing trees. A result must not hold its selection."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[int, tuple[ref[SavedSelection], _Result]] = {}

    def get(self, selection: SavedSelection) -> _Result | None:
        found = self._kept.get(id(selection))
        return found[1] if found and found[0]() is selection else None

    def keep(self, selection: SavedSelection, result: _Result) -> _Result:
        kept, key = self._kept, id(selection)
        if len(kept) >= self._most:
            kept.clear()
        kept[key] = ref(selection, lambda _: kept.pop(key, None)), result
        return result
