"""Orders to one half of a pair of combat squads, overwatch among them."""

from enum import Enum

from beachhead.army import ModelTrait, UnitTrait
from beachhead.odds.sinking import FIRE_FROM_ABOARD, NO_RAPID_FIRE
from beachhead.play.casualties import is_on_the_table
from beachhead.play.game import Entry, Event
from beachhead.play.gap import gap_of
from beachhead.play.situation import ForbiddenError, Place, Situation, SquadKey
from beachhead.setup.naming import whose


class Volley(Enum):
    PLAIN = "shoots"
    HEAVY = "fires its heavy weapon"
    RAPID = "uses rapid fire"


class Trigger(Enum):
    """The only two things that draw overwatch fire."""

    SHOOTS = "a unit that is about to shoot at either half, before it opens fire"
    CHARGES = "a unit that charges either half, before the fight"


def orders_given(now: Situation, squad: SquadKey) -> set[Event]:
    """The orders given in this player turn to a half or, for a whole pair, to either half."""
    return {entry.event for entry in _orders_of_pair(now, squad) if squad.half in (None, entry.half)}


def is_watching(now: Situation, half: SquadKey) -> bool:
    watch = now.watches.get(half.whole)
    return watch is not None and watch.half == half.half


def volleys_of(now: Situation, half: SquadKey) -> list[Volley]:
    has_heavy = any(ModelTrait.HEAVY in model.traits for model in now.survivors(half))
    return [volley for volley in Volley if has_heavy or volley is not Volley.HEAVY]


def targets_of(now: Situation, half: SquadKey) -> dict[str, str]:
    """The names of the enemy units that are on the table, by id."""
    enemy = half.side.other
    units = now.setup.side(enemy).army.label.items()
    return {unit: name for unit, name in units if is_on_the_table(now, SquadKey(enemy, unit))}


def move(now: Situation, half: SquadKey) -> list[Entry]:
    _refuse_unless_free(now, half)
    if orders_given(now, half):
        raise ForbiddenError(f"{now.name(half)} has had its movement phase this turn.", "moving-halves")
    closing = gap_of(now, half) is Event.STRETCHED
    return [half.entry(Event.MOVED, f"{now.name(half)} moves{' to close the gap' if closing else ''}.")]


def shoot(now: Situation, half: SquadKey, target: str, volley: Volley = Volley.PLAIN) -> list[Entry]:
    _refuse_unless_free(now, half)
    _refuse_waders(now, half)
    _refuse_volley(now, half, volley)
    enemies = now.setup.side(half.side.other).army.label
    for entry in _orders_of_pair(now, half):
        if entry.event is Event.FIRED and entry.target != target and entry.target in enemies:
            message = f"Both halves shoot at the same enemy unit, which this turn is {enemies[entry.target]}."
            raise ForbiddenError(message, "moving-halves")
    at = f" at {enemies[target]}" if target in enemies else ""
    return [half.entry(Event.FIRED, f"{now.name(half)} {volley.value}{at}.", target)]


def assault(now: Situation, half: SquadKey) -> list[Entry]:
    _refuse_unless_free(now, half)
    if Event.ASSAULTED in orders_given(now, half):
        raise ForbiddenError(f"{now.name(half)} has already assaulted this turn.", "moving-halves")
    return [half.entry(Event.ASSAULTED, f"{now.name(half)} assaults, keeping within 6″ of the other half.")]


def set_overwatch(now: Situation, half: SquadKey) -> list[Entry]:
    name = now.name(half)
    if now.active is not half.side or orders_given(now, half.whole) - {Event.MOVED}:
        raise ForbiddenError(
            f"Overwatch is set in {whose(now.setup.scenario, half.side)} own movement phase.", "overwatch"
        )
    if half.whole in now.watches:
        raise ForbiddenError("Only one half may be on overwatch, while the other moves.", "overwatch")
    _refuse_unless_free(now, half)
    _refuse_waders(now, half)
    if orders_given(now, half) or half in now.broken:
        doing = "is falling back" if half in now.broken else "has moved"
        raise ForbiddenError(f"A half on overwatch does not move that turn, and {name} {doing}.", "overwatch")
    if gap_of(now, half) is Event.STRETCHED:
        message = "The gap is over 6″, so the halves must close it in this movement phase."
        raise ForbiddenError(message, "moving-halves")
    return [half.entry(Event.OVERWATCH, f"{name} goes on overwatch.")]


def stand_down(now: Situation, half: SquadKey) -> list[Entry]:
    return [half.entry(Event.STOOD_DOWN, f"{now.name(half)} is taken off overwatch.")]


def fire_overwatch(now: Situation, pair: SquadKey, trigger: Trigger) -> list[Entry]:
    watch = now.watches.get(pair)
    if not watch:
        raise ForbiddenError(f"Neither half of {now.name(pair)} is on overwatch.", "overwatch")
    half = pair._replace(half=watch.half)
    if now.active is not pair.side.other:
        raise ForbiddenError("A half on overwatch fires only in the enemy's next turn.", "overwatch")
    if watch.fired:
        raise ForbiddenError("A half on overwatch fires once, at one unit, and it has fired.", "overwatch")
    _refuse_if_absent(now, half)
    _refuse_waders(now, half)
    text = f"{now.name(half)} fires on overwatch, counting as stationary, at {trigger.value}."
    return [half.entry(Event.OVERWATCH_FIRED, text)]


def overwatch_status(now: Situation, pair: SquadKey) -> str:
    watch = now.watches.get(pair)
    if not watch:
        return "None. In its movement phase one half may watch while the other moves"
    if watch.fired:
        return f"Half {watch.half} has fired, and may not fire again"
    if not now.survivors(pair._replace(half=watch.half)):
        return f"Half {watch.half} has nobody left to fire"
    if now.active is pair.side:
        return f"Half {watch.half} does not move, shoot or assault; it may fire once in the enemy's turn"
    return f"Half {watch.half} may still fire once, as if stationary, given range and line of sight"


def _orders_of_pair(now: Situation, squad: SquadKey) -> list[Entry]:
    return [entry for entry in now.orders if (entry.side, entry.subject) == (squad.side, squad.unit)]


def _refuse_unless_free(now: Situation, half: SquadKey) -> None:
    if now.active is not half.side:
        raise ForbiddenError(
            f"{now.name(half)} takes orders in {whose(now.setup.scenario, half.side)} turn.", "moving-halves"
        )
    _refuse_if_absent(now, half)
    if is_watching(now, half):
        message = f"{now.name(half)} is on overwatch, so it does not move, shoot or assault this turn."
        raise ForbiddenError(message, "overwatch")


def _refuse_if_absent(now: Situation, half: SquadKey) -> None:
    places = now.places(half)
    if not places - {Place.WAITING, Place.LEFT}:
        why = (
            "has left the table"
            if Place.LEFT in places
            else "has not come on yet"
            if places
            else "has nobody left"
        )
        raise ForbiddenError(f"{now.name(half)} {why}.", "turns")


def _refuse_waders(now: Situation, half: SquadKey) -> None:
    if now.places(half) == {Place.IN_THE_WATER}:
        raise ForbiddenError(f"Waders do not shoot, and {now.name(half)} is in the water.", "sinking")


def _refuse_volley(now: Situation, half: SquadKey, volley: Volley) -> None:
    if volley is Volley.PLAIN:
        return
    if volley not in volleys_of(now, half):
        raise ForbiddenError(f"{now.name(half)} has no heavy weapon.", "moving-halves")
    if Place.ON_THE_TABLE not in now.places(half):
        if volley is Volley.HEAVY:
            raise ForbiddenError(FIRE_FROM_ABOARD, "under-way")
        if UnitTrait.MARINE in now.setup.side(half.side).army.unit_by_id[half.unit].traits:
            raise ForbiddenError(NO_RAPID_FIRE, "under-way")
    if Event.MOVED in orders_given(now, half):
        message = f"Its own movement decides what a half may fire, and {now.name(half)} has moved."
        raise ForbiddenError(message, "moving-halves")
