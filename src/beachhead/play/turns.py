"""The turn counter: what is due, and the craft's moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from beachhead.army import Role
from beachhead.army.wording import inches, listed, plural
from beachhead.play import wading
from beachhead.play.craft_hits import refuse_during_a_hit
from beachhead.play.game import Entry, Event
from beachhead.play.shots import next_shot
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.setup.connected import connected
from beachhead.setup.landing_only import FIRST_TURN, FORCED_MARCH_INCHES, SHOTS, distance_to_beach
from beachhead.setup.values import Craft
from beachhead.setup.version_1 import StrategyCard, Wave

Ruling = Callable[[Situation], list[Entry]]
"""Says what to add to the log, or raises ForbiddenError."""

_USUAL_MOVES = (3, 4, 5, 6, 7, 8)
_USUAL_SPEEDS = (8, 10, 12, 15, 18, 20, 25)


@dataclass(frozen=True)
class Due:
    text: str
    caption: str = ""
    ruling: Ruling | None = None
    """None for a reminder, which has no button."""
    optional: bool = False


def title(now: Situation) -> str:
    return f"Turn {now.turn}: {now.active}" if now.active else "Before turn 1"


def is_over(now: Situation) -> bool:
    """Every craft has landed or sunk."""
    return bool(now.voyages) and all(voyage.landed or voyage.sunk for voyage in now.voyages.values())


def due(now: Situation) -> list[Due]:
    """What this player turn still calls for, in order. Shots and hits have their own steps."""
    if now.active is Role.ATTACKER:
        moves = [*_under_way(now), *_waves(now), *_waders_to_move(now)]
        return [*(moves or _ask_for_move(now)), *_reserves(now), *_final_count(now)]
    if now.active is Role.DEFENDER and any(voyage.at_sea for voyage in now.voyages.values()):
        return [Due("The defender fires. Roll to hit as usual, then resolve each hit on a craft here.")]
    return list(_final_count(now) if now.active else _before_the_game(now))


def next_turn(now: Situation) -> list[Entry]:
    refuse_during_a_hit(now)
    entries = []
    if next_shot(now):
        entries.append(Entry(Event.NOTE, f"{plural(SHOTS - len(now.shots), 'shot')} not fired."))
    if held := _yet_to_move(now):
        entries.append(Entry(Event.NOTE, f"{_names(now, held)} did not move."))
    following = Situation(now.setup, now.time + 1)
    return [*entries, Entry(Event.TURN, title(following))]


def sail(now: Situation, craft: Sequence[Craft], units: Sequence[str] = ()) -> list[Entry]:
    """Move craft straight for the beach at their speed, and bring on units that need no craft."""
    refuse_during_a_hit(now)
    if now.active is not Role.ATTACKER:
        raise ForbiddenError("Craft move in the attacker's turn.", "turns")
    label = now.setup.attacker.army.label
    arrivals = [Entry(Event.ARRIVED, f"{label[unit]} comes on from the sea edge.", unit) for unit in units]
    return [_sail(now, each) for each in craft] + arrivals


def place(now: Situation, craft: Craft, to_go: float) -> list[Entry]:
    """Correct a craft's distance to match the table, if it went slowly or at a slant."""
    refuse_during_a_hit(now)
    voyage, name = now.voyages[craft.id], now.setup.craft_label[craft.id]
    if voyage.to_go is None or voyage.sunk:
        raise ForbiddenError(f"{name} is not under way.", "under-way")
    text = f"{name} is {inches(to_go)} from the beach." if to_go > 0 else f"{name} is at the beach."
    return [Entry.of_move(Event.PLACED, text, craft.id, to_go)]


def _sail(now: Situation, craft: Craft) -> Entry:
    voyage, name = now.voyages[craft.id], now.setup.craft_label[craft.id]
    wave_turn = FIRST_TURN.get(craft.wave, 1)
    if now.turn < wave_turn:
        raise ForbiddenError(
            f"{name} is in the {craft.wave} wave, which comes on in turn {wave_turn}.", "turns"
        )
    if voyage.sunk or voyage.landed or voyage.sailed_in == now.time:
        raise ForbiddenError(f"{name} has no move to make this turn.", "under-way")
    before = distance_to_beach(now.setup.table, craft) if voyage.to_go is None else voyage.to_go
    speed = now.speed(craft)
    left = round(before - speed, 6)
    if left > 0:
        text = f"{name} moves {speed}″: {inches(left)} to go."
    else:
        spare = f", and may go {inches(-left)} up the beach" if left else ""
        text = f"{name} lands{spare}. Its troops get half a move."
    return Entry.of_move(Event.SAILED, text, craft.id, max(left, 0))


def _names(now: Situation, craft: Sequence[Craft], units: Sequence[str] = ()) -> str:
    attacker = now.setup.attacker
    named = [now.setup.craft_label[each.id] for each in craft] if len(craft) <= 3 else [f"{len(craft)} craft"]
    return listed(named + [attacker.army.label[unit] for unit in units])


def _yet_to_move(now: Situation) -> list[Craft]:
    return [
        craft
        for craft in now.setup.attacker.craft
        if now.active is Role.ATTACKER
        and now.voyages[craft.id].at_sea
        and now.voyages[craft.id].sailed_in != now.time
        and now.speed(craft)
    ]


def _waiting(now: Situation, wave: str) -> tuple[list[Craft], list[str]]:
    attacker = now.setup.attacker
    craft = [each for each in attacker.craft if each.wave == wave and now.voyages[each.id].to_go is None]
    units = [each.unit for each in attacker.arrivals if each.wave == wave and each.unit not in now.arrived]
    return craft, units


def _before_the_game(now: Situation) -> Iterator[Due]:
    yield Due("The supporting fire is over.")
    if infiltrators := _waiting(now, Wave.INFILTRATE)[1]:
        yield Due(f"Infiltrators start on land, off the beach: {_names(now, (), infiltrators)}.")


def _under_way(now: Situation) -> Iterator[Due]:
    if craft := _yet_to_move(now):
        yield Due(f"Under way: {_names(now, craft)}.", "Move the craft", partial(sail, craft=craft))


def _waders_to_move(now: Situation) -> Iterator[Due]:
    if paced := [party for party in wading.yet_to_wade(now) if party.pace]:
        count = sum(len(party.models) for party in paced)
        yield Due(
            f"In the water: {plural(count, 'model')}.", "Move the waders", partial(wading.wade, moving=paced)
        )


def _ask_for_move(now: Situation) -> Iterator[Due]:
    """Ask for the Move of the first party of waders whose list gives none."""
    for party in wading.yet_to_wade(now)[:1]:
        stat, usual = ("speed", _USUAL_SPEEDS) if party.fate is Event.DRIVES else ("Move", _USUAL_MOVES)
        whose = "rider of " if party.fate is Event.RIDER_WADES else ""
        craft = now.setup.craft_label[party.craft.id]
        yield Due(f"In the water from {craft}: {whose}{party.names}. Tap the normal {stat} to move them.")
        for move in usual:
            yield Due("", f"{move}″", partial(wading.wade, moving=[party], move=move), optional=True)


def _waves(now: Situation) -> Iterator[Due]:
    for wave, turn in FIRST_TURN.items():
        craft, units = _waiting(now, wave)
        if now.turn < turn or not (craft or units):
            continue
        text = f"The {wave} wave is due: {_names(now, craft, units)}."
        yield Due(text, f"Bring on the {wave} wave", partial(sail, craft=craft, units=units))
        if wave == Wave.FIRST and StrategyCard.FORCED_MARCH in now.setup.attacker.cards:
            yield Due(f"Forced March: it may start up to {FORCED_MARCH_INCHES}″ out from the sea edge.")
            if any((each.y or 0) < FORCED_MARCH_INCHES for each in craft):
                marched = [replace(each, y=FORCED_MARCH_INCHES) for each in craft]
                caption = f"Bring it on from {FORCED_MARCH_INCHES}″ out"
                yield Due("", caption, partial(sail, craft=marched, units=units), optional=True)


def _reserves(now: Situation) -> Iterator[Due]:
    craft, units = _waiting(now, Wave.RESERVE)
    parties: list[tuple[list[Craft], list[str]]] = [(group, []) for group in _coming_on_together(now, craft)]
    parties += [([], [unit]) for unit in units]
    if parties:
        yield Due("Reserves may come on in this turn or a later one.")
    for party in parties:
        yield Due(
            "",
            f"Bring on reserves: {_names(now, *party)}",
            partial(sail, craft=party[0], units=party[1]),
            True,
        )


def _coming_on_together(now: Situation, craft: Sequence[Craft]) -> list[list[Craft]]:
    """The craft in sets, so that those of a divided squad come on together."""
    army = now.setup.attacker.army
    ties = (
        [each for each in craft if any(army.unit_of[model] is unit for model in each.models)]
        for unit in army.units
    )
    return connected(craft, ties)


def _final_count(now: Situation) -> Iterator[Due]:
    if is_over(now):
        sunk = sum(voyage.sunk for voyage in now.voyages.values())
        yield Due(f"In all, {len(now.voyages) - sunk} craft landed and {sunk} sank.")
