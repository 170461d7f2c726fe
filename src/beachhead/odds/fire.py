"""The incoming fire that a forecast assumes. Field names are the keys of the battle file."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from beachhead.army.value import Value
from beachhead.army.values import Id
from beachhead.setup import version_1

MAX_WEAPONS = 20
MAX_HITS_A_TURN = 20
MAX_TURNS = 20
"""How long a forecast follows a craft."""


@dataclass(frozen=True)
class Fire(Value):
    """One weapon's hits on each craft."""

    name: str = ""
    penetration: str = ""
    """As the player typed it. While it cannot be read, the forecast asks for it."""
    hits: Annotated[tuple[Annotated[int, Ge(0), Le(MAX_HITS_A_TURN)], ...], MaxLen(MAX_TURNS)] = (1,)
    """In the craft's first turn at sea, its second, and so on. The last number goes on applying."""
    at: Id | None = None
    """The one type of craft that it is aimed at."""

    def __post_init__(self) -> None:
        super().__post_init__()
        version_1.keep_members(self, at=version_1.CraftType)

    def hits_in(self, turn_at_sea: int) -> int:
        return self.hits[min(turn_at_sea, len(self.hits)) - 1] if self.hits else 0


IncomingFire = Annotated[tuple[Fire, ...], MaxLen(MAX_WEAPONS)]
