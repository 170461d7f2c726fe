"""The state of a game. `replay` works it out from the log and the plan."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from beachhead.army import Model, Role
from beachhead.odds.hits import speed_with
from beachhead.odds.sinking import passengers
from beachhead.play.game import Entry, Event
from beachhead.setup.course import speed_of
from beachhead.setup.deployment import is_on_table, models_of_half
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Craft, Half, Setup

HALVES: tuple[Half, Half] = (1, 2)


class ForbiddenError(Exception):
    """A forbidden action. The message gives the rule, and `topic` is the key of its full text."""

    def __init__(self, message: str, topic: str) -> None:
        super().__init__(message)
        self.topic = topic


class SquadKey(NamedTuple):
    """A unit, or one of its combat squads."""

    side: Role
    unit: str
    half: Half | None = None

    @property
    def whole(self) -> "SquadKey":
        return SquadKey(self.side, self.unit)

    @property
    def halves(self) -> tuple["SquadKey", ...]:
        return tuple(SquadKey(self.side, self.unit, half) for half in HALVES)

    def entry(self, event: Event, text: str, target: str = "") -> Entry:
        return Entry(event, text, self.unit, self.side, self.half, target)


class Place(Enum):
    WAITING = auto()
    ABOARD = auto()
    IN_THE_WATER = auto()
    ON_THE_TABLE = auto()
    LEFT = auto()


@dataclass
class Voyage:
    """One craft's crossing so far."""

    to_go: float | None = None
    """The inches of water still to cross, or None until it comes on."""
    leaks: int = 0
    sunk: bool = False
    sailed_in: int = -1
    delayed_in: int = -1
    changed_at: int = -1
    """The place in the log at which it, or anyone wading from it, last moved."""

    @property
    def landed(self) -> bool:
        return self.to_go is not None and self.to_go <= 0 and not self.sunk

    @property
    def at_sea(self) -> bool:
        return self.to_go is not None and self.to_go > 0 and not self.sunk


@dataclass
class Wade:
    """One survivor's way to land."""

    moved_in: int
    to_go: float | None = None
    """None while it is still at the wreck."""
    pace: float | None = None


@dataclass
class Watch:
    half: Half | None
    set_in: int
    fired: bool = False


class Exit(NamedTuple):
    edge: str
    turn: int


class Count(NamedTuple):
    """What the players were asked about one score, for one side in one game turn."""

    turn: int
    side: Role
    score: str


@dataclass
class Situation:
    """Filled in by `situation_of`, and only read afterwards. Times count player turns, from 1."""

    setup: Setup
    time: int = 0
    shots: list[Entry] = field(default_factory=list)
    voyages: dict[str, Voyage] = field(default_factory=dict)
    hit: Entry | None = None
    """The latest entry of a hit that is not yet resolved."""
    arrived: set[SquadKey] = field(default_factory=set)
    delayed: set[SquadKey] = field(default_factory=set)
    """Those that have failed to arrive in this player turn."""
    lost: dict[tuple[Role, str], int] = field(default_factory=dict)
    """The game turn in which each casualty fell."""
    wrecked: dict[str, int] = field(default_factory=dict)
    """The game turn in which each bike was destroyed under a rider who lives."""
    wounds: Counter[tuple[Role, str]] = field(default_factory=Counter)
    exits: dict[SquadKey, Exit] = field(default_factory=dict)
    fates: dict[str, Event] = field(default_factory=dict)
    """The latest event for each survivor of a sinking, by model id."""
    wades: dict[str, Wade] = field(default_factory=dict)
    gaps: dict[SquadKey, Event] = field(default_factory=dict)
    """As the players last gave them."""
    gap_given_at: dict[SquadKey, int] = field(default_factory=dict)
    last_loss_in: dict[SquadKey, int] = field(default_factory=dict)
    """When each unit last lost a model, or had one thrown into the water."""
    orders: list[Entry] = field(default_factory=list)
    """The orders given in this player turn."""
    watches: dict[SquadKey, Watch] = field(default_factory=dict)
    broken: dict[SquadKey, Event] = field(default_factory=dict)
    fled_the_beach: set[SquadKey] = field(default_factory=set)
    weapon_dice: dict[str, str] = field(default_factory=dict)
    smoke_cleared: bool = False
    first: Role | None = None
    """Who goes first, once that is logged or the game has begun."""
    turn_is_over: bool = False
    has_further_turn: bool = False
    ended: bool = False
    verdict: Entry | None = None
    holders: dict[tuple[int, str, str], Role | None] = field(default_factory=dict)
    """By game turn, zone or marker, and the key of a score that only some units can win."""
    counted: set[Count] = field(default_factory=set)
    reached: dict[Count, set[str]] = field(default_factory=dict)
    awards: Counter[Count] = field(default_factory=Counter)

    @property
    def turn(self) -> int:
        return (self.time + 1) // 2

    @property
    def scoring_turn(self) -> int:
        """What happens before the game counts in turn 1."""
        return max(self.turn, 1)

    @property
    def active(self) -> Role | None:
        """Whose turn it is. It is nobody's before the game, between game turns, and afterwards."""
        if not (self.time and self.first) or self.turn_is_over or self.ended:
            return None
        return self.first if self.time % 2 else self.first.other

    def speed(self, craft: Craft) -> int | None:
        """None for a craft that lands in its first move."""
        speed = speed_of(self.setup, craft)
        return speed and speed_with(self.voyages[craft.id].leaks, speed, self.setup.scenario.hits)

    def name(self, squad: SquadKey) -> str:
        return squad_name(self.setup.side(squad.side).army.label[squad.unit], squad.half)

    def members(self, squad: SquadKey) -> tuple[Model, ...]:
        """All its models, including casualties."""
        side = self.setup.side(squad.side)
        models = side.army.unit_by_id[squad.unit].models
        if not squad.half:
            return models
        half = side.split_of[squad.unit].halves[squad.half - 1]
        return tuple(model for model in models if model.id in half)

    def living(self, side: Role, models: Iterable[Model]) -> tuple[Model, ...]:
        return tuple(model for model in models if (side, model.id) not in self.lost)

    def survivors(self, squad: SquadKey) -> tuple[Model, ...]:
        return self.living(squad.side, self.members(squad))

    def is_split(self, squad: SquadKey) -> bool:
        split = self.setup.side(squad.side).split_of.get(squad.unit)
        return split is not None and len(split.halves) == len(HALVES)

    def has_arrived(self, squad: SquadKey) -> bool:
        return squad in self.arrived or squad.whole in self.arrived

    def places(self, squad: SquadKey) -> set[Place]:
        """Where its survivors are."""
        return {self.place_of(squad.side, model.id) for model in self.survivors(squad)}

    def place_of(self, side: Role, model_id: str) -> Place:
        army = self.setup.side(side).army
        unit = army.unit_of[model_id]
        if SquadKey(side, unit.id) in self.exits:
            return Place.LEFT
        if craft := self.craft_of(side, model_id):
            voyage = self.voyages[craft.id]
            if voyage.sunk and self.fates.get(model_id) is not Event.ASHORE:
                return Place.IN_THE_WATER
            if voyage.to_go is None:
                return Place.WAITING
            return Place.ABOARD if voyage.at_sea else Place.ON_THE_TABLE
        riding = self.setup.attacker.riding if side is Role.ATTACKER else ()
        carrier = next((ride.vehicle for ride in riding if model_id in ride.models), model_id)
        if arrival := self._arrival_of.get((side, carrier)):
            return Place.ON_THE_TABLE if self.has_arrived(arrival) else Place.WAITING
        # A skimmer in a unit of other models comes on with their craft.
        escorted = [self.voyages[own.id] for each in unit.models if (own := self.craft_of(side, each.id))]
        waits = escorted and all(voyage.to_go is None for voyage in escorted)
        return Place.WAITING if waits else Place.ON_THE_TABLE

    def craft_of(self, side: Role, model_id: str) -> Craft | None:
        return self._craft_of.get(model_id) if side is Role.ATTACKER else None

    @cached_property
    def _arrival_of(self) -> Mapping[tuple[Role, str], SquadKey]:
        """The squad with which each model comes on, for those that start off the table with no craft."""
        found = {}
        for role in Role:
            side = self.setup.side(role)
            for line in side.arrivals:
                if not is_on_table(self.setup, line.wave):
                    for model in models_of_half(side, side.army.unit_by_id[line.unit], line.half):
                        found[role, model.id] = SquadKey(role, line.unit, line.half)
        return found

    @cached_property
    def _craft_of(self) -> Mapping[str, Craft]:
        attacker = self.setup.attacker
        return {model.id: craft for craft in attacker.craft for model in passengers(attacker, craft)}
