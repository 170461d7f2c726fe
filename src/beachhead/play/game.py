"""A game in progress, which is nothing but its log. Field names are the keys of the battle file.

An entry records a result as well as its dice, so a later edit of the plan never rewrites what happened.
Its ids are not references: one that the plan no longer has is passed over, and damages nothing.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from beachhead.army import Role
from beachhead.army.value import Value
from beachhead.setup.values import Half, Inches

MAX_ENTRIES = 10_000
MAX_ROLL = 100_000


class Event(StrEnum):
    NOTE = "note"
    TURN = "turn"
    """The next player's turn begins."""
    SHOT = "shot"
    """The next supporting shot. A dud has no position."""

    # The subject is a craft.
    SAILED = "sailed"
    PLACED = "placed"
    PASSENGERS_HIT = "passengers_hit"
    CRAFT_HIT = "craft_hit"
    ARMOUR_HELD = "armour_held"
    PENETRATED = "penetrated"
    LEAKED = "leaked"
    SANK = "sank"

    # The subject is a model.
    TRACKS_ROLLED = "tracks_rolled"
    LOST = "lost"
    WADES = "wades"
    DRIVES = "drives"
    RIDER_WADES = "rider_wades"
    ASHORE = "ashore"
    RESTORED = "restored"

    # The subject is a unit, or with `half` one of its combat squads.
    ARRIVED = "arrived"
    TOGETHER = "together"
    APART = "apart"
    STRETCHED = "stretched"
    MOVED = "moved"
    FIRED = "fired"
    ASSAULTED = "assaulted"
    OVERWATCH = "overwatch"
    STOOD_DOWN = "stood_down"
    OVERWATCH_FIRED = "overwatch_fired"
    BROKE_ON_BEACH = "broke_on_beach"
    BROKE_INLAND = "broke_inland"
    RALLIED = "rallied"


@dataclass(frozen=True)
class Entry(Value):
    event: Event = Event.NOTE
    text: str = ""
    subject: str = ""
    side: Role = Role.ATTACKER
    half: Half | None = None
    target: str = ""
    """The enemy unit that was fired at."""
    rolls: tuple[Annotated[int, Ge(-MAX_ROLL), Le(MAX_ROLL)], ...] = ()
    x: Inches | None = None
    """With `y`, a shot's centre. For a wader, how far it goes in a turn."""
    y: Inches | None = None
    inches: Inches | None = None
    """A shot's radius, or the water that a craft or a wader has still to cross."""
    follows: bool = False
    """It came of the same click as the entry before, and is undone with it."""


@dataclass(frozen=True)
class Game(Value):
    plan: str = ""
    """A digest of the plan when play began, by which a later edit is noticed."""
    log: Annotated[tuple[Entry, ...], MaxLen(MAX_ENTRIES)] = ()

    @property
    def latest(self) -> tuple[Entry, ...]:
        """The entries of the last click."""
        starts = [index for index, entry in enumerate(self.log) if not entry.follows]
        return self.log[starts[-1] if starts else 0 :]
