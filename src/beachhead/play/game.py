"""A game in progress is stored as its log. Field names are the keys of the battle file.

An entry records a result as well as its dice, so a later edit of the plan never rewrites what happened.
An entry about a craft or model that has left the plan is skipped, and does not count as damage.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from beachhead.army import Role
from beachhead.army.value import Value
from beachhead.setup.geometry import Point
from beachhead.setup.values import Ammo, Half, Inches

MAX_ENTRIES = 10_000
MAX_ROLL = 100_000


class Event(StrEnum):
    NOTE = "note"
    TURN = "turn"
    """The next player's turn begins."""
    SHOT = "shot"
    """The next supporting shot."""
    SMOKE_CLEARED = "smoke_cleared"
    RULE = "rule"
    """One of the scenario's own rules comes up."""
    WEAPON_DICE = "weapon_dice"
    """The subject is a weapon's name, and the target is the penetration that was typed for it."""
    GOES_FIRST = "goes_first"
    """Without it, the attacker went first."""
    TURN_OVER = "turn_over"
    """Both have played, and the game turn waits for its score or for the roll for a further one."""
    FURTHER_TURN = "further_turn"
    ENDED = "ended"
    WON = "won"
    """The players' own verdict in a scenario with no scores, as is the next."""
    DRAWN = "drawn"

    # The subject is a zone or marker. The target is a score's key, if only some units can hold it.
    HELD = "held"
    NOT_HELD = "not_held"

    # The target is a score's key.
    AWARDED = "awarded"
    WITHDRAWN = "withdrawn"
    COUNTED = "counted"
    """The side has answered for that score in this turn."""

    # The subject is a craft.
    SAILED = "sailed"
    PLACED = "placed"
    PASSENGERS_HIT = "passengers_hit"
    CRAFT_HIT = "craft_hit"
    ARMOUR_HELD = "armour_held"
    PENETRATED = "penetrated"
    LEAKED = "leaked"
    SANK = "sank"
    CRAFT_DELAYED = "craft_delayed"

    # The subject is a model.
    TRACKS_ROLLED = "tracks_rolled"
    LOST = "lost"
    WADES = "wades"
    DRIVES = "drives"
    RIDER_WADES = "rider_wades"
    ASHORE = "ashore"
    RESTORED = "restored"
    WOUNDED = "wounded"
    HEALED = "healed"

    # The subject is a unit, or with `half` one of its combat squads.
    ARRIVED = "arrived"
    DELAYED = "delayed"
    """It failed its roll to arrive."""
    REACHED = "reached"
    """The target is a score's key."""
    LEFT = "left"
    """The target is the edge by which it left the table."""
    RETURNED = "returned"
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
    """It broke anywhere but on a beach."""
    RALLIED = "rallied"


@dataclass(frozen=True)
class Entry(Value):
    event: Event = Event.NOTE
    text: str = ""
    subject: str = ""
    side: Role = Role.ATTACKER
    half: Half | None = None
    target: str = ""
    """The enemy unit that was fired at, unless the event says otherwise."""
    rolls: tuple[Annotated[int, Ge(-MAX_ROLL), Le(MAX_ROLL)], ...] = ()
    # What the file's `x`, `y` and `inches` mean depends on the event. Use the properties below instead.
    x: Inches | None = None
    y: Inches | None = None
    inches: Inches | None = None
    follows: bool = False
    """True if it came from the same click as the entry before, and is undone with it."""

    @classmethod
    def of_shot(
        cls,
        text: str,
        ammo: Ammo,
        rolls: tuple[int, ...] = (),
        centre: Point | None = None,
        radius: float | None = None,
    ) -> "Entry":
        x, y = centre or (None, None)
        return cls(Event.SHOT, text, ammo, rolls=rolls, x=x, y=y, inches=radius)

    @classmethod
    def of_move(
        cls, event: Event, text: str, subject: str, to_go: float, pace: float | None = None
    ) -> "Entry":
        return cls(event, text, subject, x=pace, inches=to_go)

    @property
    def ammo(self) -> str | None:
        return self.subject if self.event is Event.SHOT else None

    @property
    def centre(self) -> Point | None:
        """Where a shot fell. A dud, or a shot with no aim point, has no centre."""
        if self.event is not Event.SHOT or self.x is None or self.y is None:
            return None
        return self.x, self.y

    @property
    def radius(self) -> float | None:
        return self.inches if self.event is Event.SHOT else None

    @property
    def to_go(self) -> float | None:
        """The inches of water that a craft or a wader has still to cross."""
        return None if self.event is Event.SHOT else self.inches

    @property
    def pace(self) -> float | None:
        """How far a wader moved. It is None where the players only corrected the distance."""
        return None if self.event is Event.SHOT else self.x


@dataclass(frozen=True)
class Game(Value):
    plan: str = ""
    """A digest of the plan when play began, to detect later edits."""
    log: Annotated[tuple[Entry, ...], MaxLen(MAX_ENTRIES)] = ()

    @property
    def latest(self) -> tuple[Entry, ...]:
        """The entries of the last click."""
        starts = [index for index, entry in enumerate(self.log) if not entry.follows]
        return self.log[starts[-1] if starts else 0 :]
