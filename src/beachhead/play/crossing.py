"""The moves of craft and waders."""

from collections.abc import Iterator, Sequence
from functools import partial

from beachhead.army import Role
from beachhead.army.wording import inches, listed, plural
from beachhead.play import wading
from beachhead.play.craft_hits import refuse_during_a_hit
from beachhead.play.due import Due
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.play.words import has_beach, landfall
from beachhead.scenario.parts import Ground
from beachhead.setup.course import armour_of, course_of
from beachhead.setup.naming import the_edge, the_place, whose
from beachhead.setup.values import Craft

_USUAL_MOVES = (3, 4, 5, 6, 7, 8)
_USUAL_SPEEDS = (8, 10, 12, 15, 18, 20, 25)
_MOST_NAMED = 3


def is_over(now: Situation) -> bool:
    """Every craft has landed or sunk."""
    return bool(now.voyages) and all(voyage.landed or voyage.sunk for voyage in now.voyages.values())


def can_be_hit(now: Situation, craft: Craft) -> bool:
    return now.voyages[craft.id].at_sea and bool(armour_of(now.setup, craft)) and not now.ended


def craft_names(now: Situation, craft: Sequence[Craft]) -> list[str]:
    if len(craft) > _MOST_NAMED:
        return [f"{len(craft)} craft"]
    return [now.setup.craft_label[each.id] for each in craft]


def sail(now: Situation, craft: Sequence[Craft]) -> list[Entry]:
    """Move craft straight along their courses at their speed."""
    refuse_during_a_hit(now)
    if now.active is not Role.ATTACKER:
        raise ForbiddenError(f"Craft move in {whose(now.setup.scenario, Role.ATTACKER)} turn.", "turns")
    return [_sail(now, each) for each in craft]


def place(now: Situation, craft: Craft, to_go: float) -> list[Entry]:
    """Correct a craft's distance to match the table, if it went slowly or at a slant."""
    refuse_during_a_hit(now)
    voyage, name, land = now.voyages[craft.id], now.setup.craft_label[craft.id], landfall(now.setup)
    if voyage.to_go is None or voyage.sunk:
        raise ForbiddenError(f"{name} is not under way.", "under-way")
    text = f"{name} is {inches(to_go)} from {land}." if to_go > 0 else f"{name} is at {land}."
    return [Entry.of_move(Event.PLACED, text, craft.id, to_go)]


def moves_due(now: Situation) -> tuple[list[Due], list[Due]]:
    """Those of the craft, and those of the waders whose pace is known."""
    craft = _yet_to_move(now)
    under_way = Due(
        f"Under way: {listed(craft_names(now, craft))}.", "Move the craft", partial(sail, craft=craft)
    )
    paced = [party for party in _yet_to_wade(now) if party.pace]
    count = plural(sum(len(party.models) for party in paced), "model")
    waders = Due(f"In the water: {count}.", "Move the waders", partial(wading.wade, moving=paced))
    return [under_way] if craft else [], [waders] if paced else []


def ask_for_move(now: Situation) -> Iterator[Due]:
    """Ask for the Move of the first party of waders whose list gives none."""
    for party in _yet_to_wade(now)[:1]:
        stat, usual = ("speed", _USUAL_SPEEDS) if party.fate is Event.DRIVES else ("Move", _USUAL_MOVES)
        rider = "rider of " if party.fate is Event.RIDER_WADES else ""
        craft = now.setup.craft_label[party.craft.id]
        text = f"In the water from {craft}: {rider}{party.names}. Tap the normal {stat} to move them."
        yield Due(text, asks=True)
        for move in usual:
            yield Due("", f"{move}″", partial(wading.wade, moving=[party], move=move), optional=True)


def moves_not_made(now: Situation) -> Iterator[Entry]:
    if craft := _yet_to_move(now):
        yield Entry(Event.NOTE, f"{listed(craft_names(now, craft))} did not move.")
    if count := sum(len(party.models) for party in _yet_to_wade(now)):
        yield Entry(Event.NOTE, f"{plural(count, 'model')} in the water did not move.")


def reminders(now: Situation) -> Iterator[Due]:
    if now.active is Role.DEFENDER and any(can_be_hit(now, craft) for craft in now.setup.attacker.craft):
        yield Due("Roll to hit the craft as usual, then resolve each hit here.")
    elif is_over(now) and any(course_of(now.setup, craft).distance for craft in now.setup.attacker.craft):
        sunk = sum(voyage.sunk for voyage in now.voyages.values())
        wet = sum(len(wading.waders(now, craft)) for craft in now.setup.attacker.craft)
        still = f" Still in the water: {plural(wet, 'model')}." if wet else ""
        yield Due(f"In all, {len(now.voyages) - sunk} craft landed and {sunk} sank.{still}")


def _sail(now: Situation, craft: Craft) -> Entry:
    setup, voyage = now.setup, now.voyages[craft.id]
    name, course = setup.craft_label[craft.id], course_of(setup, craft)
    if now.turn < (turn := setup.scenario.wave_by_id[craft.wave].turn or 1):
        wave = the_place(setup.scenario, craft.wave)
        raise ForbiddenError(f"{name} is in {wave}, which comes on in turn {turn}.", "turns")
    if voyage.sunk or voyage.landed or voyage.sailed_in == now.time:
        raise ForbiddenError(f"{name} has no move to make this turn.", "under-way")
    before = course.distance if voyage.to_go is None else voyage.to_go
    speed = now.speed(craft)
    left = 0 if speed is None else round(before - speed, 6)
    if not course.edge:
        text = f"{name} is put down in {the_place(setup.scenario, course.entry)}."
    elif not (before or setup.layout.has(Ground.WATER)):
        text = f"{name} comes on from {the_edge(setup, course.edge)}."
    elif left > 0:
        text = f"{name} moves {speed}″: {inches(left)} to go."
    else:
        further = "up the beach" if has_beach(setup) else "further"
        spare = f", and may go {inches(-left)} {further}" if left else ""
        text = f"{name} lands{spare}. Its troops get half a move."
    return Entry.of_move(Event.SAILED, text, craft.id, max(left, 0))


def _yet_to_move(now: Situation) -> list[Craft]:
    return [
        craft
        for craft in now.setup.attacker.craft
        if now.active is Role.ATTACKER
        and now.voyages[craft.id].at_sea
        and now.voyages[craft.id].sailed_in != now.time
        and now.speed(craft) != 0
    ]


def _yet_to_wade(now: Situation) -> list[wading.Party]:
    return wading.yet_to_wade(now) if now.active is Role.ATTACKER else []
