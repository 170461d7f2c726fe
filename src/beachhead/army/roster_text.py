"""An army's .ros text, which is written only when something reads it."""

from collections.abc import Callable
from typing import Any


class KeptRoster:
    """A roster's text, or a value from which it can be written. Successive values share their units.

    It compares and hashes by identity, so that it can be a weak key. `reads_as` compares the contents.
    """

    __slots__ = ("__weakref__", "_write", "value")

    def __init__(self, value: object, write: Callable[[Any], str] = str) -> None:
        self.value, self._write = value, write

    def __bool__(self) -> bool:
        return self.value != ""

    def __reduce__(self) -> tuple[type["KeptRoster"], tuple[str]]:
        return KeptRoster, (self._write(self.value),)

    def text(self) -> str:
        if not self:
            return ""
        text = _Text(self._write(self.value))
        text.kept = self
        return text

    def reads_as(self, other: "KeptRoster") -> bool:
        if self._write is other._write or not (self and other):
            return self.value is other.value or self.value == other.value
        return self.text() == other.text()


NO_ROSTER = KeptRoster("")


class _Text(str):
    """Remembers where it came from, so that `dataclasses.replace` gives the new army the same roster."""

    kept: KeptRoster

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _kept(roster: str | KeptRoster) -> KeptRoster:
    if isinstance(roster, KeptRoster):
        return roster
    if isinstance(roster, _Text):
        return roster.kept
    return KeptRoster(roster) if roster else NO_ROSTER


class RosterField:
    """A dataclass field that reads as text, and takes either text or a `KeptRoster`."""

    def __get__(self, army: object, owner: type | None = None) -> str:
        return "" if army is None else kept_in(army).text()

    def __set__(self, army: object, roster: str | KeptRoster) -> None:
        vars(army)["roster"] = _kept(roster)


def kept_in(army: object) -> KeptRoster:
    stored = vars(army)
    # pydantic fills an instance's dict without going through the field.
    kept = stored["roster"] = _kept(stored["roster"])
    return kept
