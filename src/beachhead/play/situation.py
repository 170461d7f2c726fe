"""The state of a game, worked out by replaying its log against the plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from beachhead.army import Model, Role
from beachhead.odds.hits import speed_with
from beachhead.odds.sinking import passengers
from beachhead.play.game import Entry, Event, Game
from beachhead.setup.landing_only import speed_of
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Craft, Half, Setup
from beachhead.setup.version_1 import Wave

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


@dataclass
class Voyage:
    """One craft's crossing so far."""

    to_go: float | None = None
    """The inches of water still to cross, or None until it comes on."""
    leaks: int = 0
    sunk: bool = False
    sailed_in: int = -1

    @property
    def landed(self) -> bool:
        return self.to_go is not None and self.to_go <= 0 and not self.sunk

    @property
    def at_sea(self) -> bool:
        return self.to_go is not None and self.to_go > 0 and not self.sunk


@dataclass
class Wade:
    """One survivor's way to the beach."""

    moved_in: int
    to_go: float | None = None
    """None while it is still at the wreck."""
    pace: float | None = None


@dataclass
class Watch:
    half: Half | None
    set_in: int
    fired: bool = False


@dataclass
class Situation:
    """Filled in by `situation_of`, and only read afterwards. Times count player turns, from 1."""

    setup: Setup
    time: int = 0
    shots: list[Entry] = field(default_factory=list)
    voyages: dict[str, Voyage] = field(default_factory=dict)
    hit: Entry | None = None
    """The latest entry of a hit that is not yet resolved."""
    arrived: set[str] = field(default_factory=set)
    lost: set[tuple[Role, str]] = field(default_factory=set)
    fates: dict[str, Event] = field(default_factory=dict)
    """The latest event for each survivor of a sinking, by model id."""
    wades: dict[str, Wade] = field(default_factory=dict)
    gaps: dict[SquadKey, Event] = field(default_factory=dict)
    last_loss_in: dict[SquadKey, int] = field(default_factory=dict)
    """When each unit last lost a model, or had one thrown into the water."""
    orders: list[Entry] = field(default_factory=list)
    """The orders given in this player turn."""
    watches: dict[SquadKey, Watch] = field(default_factory=dict)
    broken: dict[SquadKey, Event] = field(default_factory=dict)
    fled_the_beach: set[SquadKey] = field(default_factory=set)

    @property
    def turn(self) -> int:
        return (self.time + 1) // 2

    @property
    def active(self) -> Role | None:
        """Whose turn it is. The attacker goes first."""
        if not self.time:
            return None
        return Role.ATTACKER if self.time % 2 else Role.DEFENDER

    def speed(self, craft: Craft) -> int:
        return speed_with(self.voyages[craft.id].leaks, speed_of(craft))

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

    def places(self, squad: SquadKey) -> set[Place]:
        """Where its survivors are."""
        if squad.side is Role.DEFENDER:
            return {Place.ON_THE_TABLE for _ in self.survivors(squad)}
        return {self._place(model.id) for model in self.survivors(squad)}

    def _place(self, model_id: str) -> Place:
        if craft_id := self._craft_of.get(model_id):
            voyage = self.voyages[craft_id]
            if voyage.sunk and self.fates.get(model_id) is not Event.ASHORE:
                return Place.IN_THE_WATER
            if voyage.to_go is None:
                return Place.WAITING
            return Place.ABOARD if voyage.at_sea else Place.ON_THE_TABLE
        attacker = self.setup.attacker
        carrier = next((ride.vehicle for ride in attacker.riding if model_id in ride.models), model_id)
        unit_id = attacker.army.unit_of[carrier].id
        flies_in = any(each.unit == unit_id and each.wave != Wave.INFILTRATE for each in attacker.arrivals)
        return Place.WAITING if flies_in and unit_id not in self.arrived else Place.ON_THE_TABLE

    @cached_property
    def _craft_of(self) -> Mapping[str, str]:
        attacker = self.setup.attacker
        return {model.id: craft.id for craft in attacker.craft for model in passengers(attacker, craft)}


def situation_of(setup: Setup, game: Game | None) -> Situation:
    now = Situation(setup, voyages={craft.id: Voyage() for craft in setup.attacker.craft})
    for entry in game.log if game else ():
        if subject_is_gone(setup, entry):
            continue
        if entry.event is Event.TURN:
            _begin_turn(now)
        elif entry.event is Event.SHOT:
            now.shots.append(entry)
        elif entry.event in _OF_CRAFT:
            _read_craft_entry(now, entry)
        elif entry.event in _OF_MODELS:
            _read_model_entry(now, entry)
        elif entry.event is not Event.NOTE:
            _read_squad_entry(now, entry)
    return now


_OF_CRAFT = {
    *(Event.SAILED, Event.PLACED, Event.PASSENGERS_HIT, Event.CRAFT_HIT),
    *(Event.ARMOUR_HELD, Event.PENETRATED, Event.LEAKED, Event.SANK),
}
_OF_MODELS = {
    *(Event.TRACKS_ROLLED, Event.LOST, Event.WADES, Event.DRIVES),
    *(Event.RIDER_WADES, Event.ASHORE, Event.RESTORED),
}


def subject_is_gone(setup: Setup, entry: Entry) -> bool:
    """Whether the entry's craft, model, unit or combat squad has left the plan since."""
    side = setup.side(entry.side)
    if entry.event in (Event.NOTE, Event.TURN, Event.SHOT):
        return False
    if entry.event in _OF_CRAFT:
        return entry.subject not in setup.attacker.craft_by_id
    if entry.event in _OF_MODELS:
        return entry.subject not in side.army.model_by_id
    return entry.subject not in (side.split_of if entry.half else side.army.unit_by_id)


def _begin_turn(now: Situation) -> None:
    now.time += 1
    now.orders = []
    now.watches = {squad: watch for squad, watch in now.watches.items() if now.time <= watch.set_in + 1}


def _read_craft_entry(now: Situation, entry: Entry) -> None:
    voyage = now.voyages[entry.subject]
    now.hit = entry if entry.event in (Event.CRAFT_HIT, Event.PENETRATED) else None
    if entry.event in (Event.SAILED, Event.PLACED):
        voyage.to_go = entry.to_go
    if entry.event is Event.SAILED:
        voyage.sailed_in = now.time
    voyage.leaks += entry.event is Event.LEAKED
    if entry.event is Event.SANK:
        voyage.sunk, voyage.to_go = True, voyage.to_go or 0


def _read_model_entry(now: Situation, entry: Entry) -> None:
    model = (entry.side, entry.subject)
    if entry.event is Event.RESTORED:
        now.lost.discard(model)
        return
    if entry.event is Event.LOST:
        now.lost.add(model)
    else:
        now.fates[entry.subject] = entry.event
        wade = now.wades.setdefault(entry.subject, Wade(now.time))
        wade.to_go = entry.to_go
        if entry.pace:
            wade.moved_in, wade.pace = now.time, abs(entry.pace)
    if entry.event is not Event.ASHORE and entry.to_go is None:
        unit = now.setup.side(entry.side).army.unit_of[entry.subject]
        now.last_loss_in[SquadKey(entry.side, unit.id)] = now.time


def _read_squad_entry(now: Situation, entry: Entry) -> None:
    squad = SquadKey(entry.side, entry.subject, entry.half)
    watch = now.watches.get(squad.whole)
    match entry.event:
        case Event.ARRIVED:
            now.arrived.add(squad.unit)
        case Event.TOGETHER | Event.APART | Event.STRETCHED:
            now.gaps[squad.whole] = entry.event
        case Event.MOVED | Event.FIRED | Event.ASSAULTED:
            now.orders.append(entry)
        case Event.OVERWATCH:
            now.watches[squad.whole] = Watch(squad.half, now.time)
        case Event.STOOD_DOWN:
            now.watches.pop(squad.whole, None)
        case Event.OVERWATCH_FIRED if watch:
            watch.fired = True
        case Event.BROKE_ON_BEACH | Event.BROKE_INLAND:
            now.broken[squad] = entry.event
            if entry.event is Event.BROKE_ON_BEACH:
                now.fled_the_beach.add(squad)
        case Event.RALLIED:
            now.broken.pop(squad, None)
