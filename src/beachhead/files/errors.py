"""The one kind of error that a player is ever shown."""

from collections.abc import Sequence
from os import PathLike

CHOOSE_THE_DATA_FOLDER = "Choose the folder that holds the .gst file."
GET_FRESH_DATA = "Get a fresh copy of the data, or tell its authors."


class InputError(Exception):
    """Something that the player gave us cannot be used: which file, where, what is wrong, and the mend."""

    def __init__(self, source: str | PathLike[str], problem: str, mend: str, *, place: str = "") -> None:
        self.source = str(source)
        self.problem = problem
        self.mend = mend
        self.place = place
        where = ", ".join(part for part in (self.source, place) if part)
        super().__init__(f"{where}: {problem} {mend}" if where else f"{problem} {mend}")


def quoted(value: object, longest: int = 40) -> str:
    """A piece of the player's file for a message: in quotes, on one line, and cut if it is long."""
    text = " ".join(str(value)[: longest * 4].split())
    return f'"{text}"' if len(text) <= longest else f'"{text[:longest]}…"'


def at_most(messages: Sequence[str], most: int = 30) -> tuple[str, ...]:
    """As many messages as a person will read, and then how many more there are."""
    if len(messages) <= most + 1:
        return tuple(messages)
    return (*messages[:most], f"There are {len(messages) - most:,} more like these.")
