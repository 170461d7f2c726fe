"""One thing that the game calls for."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from beachhead.play.game import Entry
from beachhead.play.situation import Situation

D6 = range(1, 7)

Ruling = Callable[[Situation], list[Entry]]
"""Says what to add to the log, or raises ForbiddenError."""


@dataclass(frozen=True)
class Roll:
    thrown: Callable[[Situation, Random], list[Entry]]
    """The program rolls."""
    given: Callable[[Situation, int], list[Entry]] | None = None
    """The players give the face of their own D6."""
    faces: tuple[str, ...] = ()
    """What each face means."""


@dataclass(frozen=True)
class Due:
    """With neither a ruling nor a roll it is a reminder, which has no button."""

    text: str
    caption: str = ""
    ruling: Ruling | None = None
    optional: bool = False
    roll: Roll | None = None
    asks: bool = False
    """It is a question, which one of the optional rulings after it must answer before the turn goes on."""


def needing(roll: int) -> str:
    return "a 6" if roll == D6[-1] else f"{roll}+"
