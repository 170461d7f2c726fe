"""The one kind of error that a player is ever shown."""

from collections.abc import Iterable, Sequence
from os import PathLike

CHOOSE_THE_DATA_FOLDER = "Choose the folder that holds the .gst file."
GET_FRESH_DATA = "Get a fresh copy of the data, or tell its authors."


class InputError(Exception):
    """Input that cannot be used. It names the file, the place, the problem and the fix (`mend`)."""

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


def nearest(word: str, known: Iterable[str], least_score: int = 75) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    # Imported here to keep it off the start page.
    from rapidfuzz import fuzz, process

    match = process.extractOne(word[:100], list(known), scorer=fuzz.ratio, score_cutoff=least_score)
    return match[0] if match else None


def at_most(messages: Sequence[str], most: int = 30) -> tuple[str, ...]:
    """The first `most` messages, and a line that counts the rest."""
    if len(messages) <= most + 1:
        return tuple(messages)
    return (*messages[:most], f"There are {len(messages) - most:,} more like these.")
