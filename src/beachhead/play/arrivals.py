"""The waves: those with a turn, those that roll, and those that come when their player likes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from beachhead.army import Role
from beachhead.army.wording import inches, listed
from beachhead.play import crossing
from beachhead.play.craft_hits import refuse_during_a_hit
from beachhead.play.due import D6, Due, Roll, needing
from beachhead.play.game import Entry, Event
from beachhead.play.situation import Situation, SquadKey
from beachhead.scenario.parts import TableEdge, Wave
from beachhead.scenario.sentences import NEVER, capital
from beachhead.setup.connected import connected
from beachhead.setup.course import edge_of, head_start_of
from beachhead.setup.naming import card_name, the_edge, the_place
from beachhead.setup.values import Craft, Setup


@dataclass(frozen=True)
class Group:
    """Craft and units of one wave that come on together."""

    wave: Wave
    craft: tuple[Craft, ...] = ()
    squads: tuple[SquadKey, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.craft or self.squads)

    def names(self, now: Situation) -> str:
        return listed([*crossing.craft_names(now, self.craft), *map(now.name, self.squads)])


def waiting(now: Situation, wave: Wave) -> Group:
    """A unit whose combat squads are both in the wave counts as one."""
    side = now.setup.side(wave.side)
    craft = now.setup.attacker.craft if wave.side is Role.ATTACKER else ()
    elsewhere = {line.unit for line in side.lines if line.place != wave.id} & side.split_of.keys()
    squads = dict.fromkeys(
        SquadKey(wave.side, line.unit, line.half if line.unit in elsewhere else None)
        for line in side.arrivals
        if line.wave == wave.id
    )
    return Group(
        wave,
        tuple(each for each in craft if each.wave == wave.id and now.voyages[each.id].to_go is None),
        tuple(squad for squad in squads if not now.has_arrived(squad) and now.survivors(squad)),
    )


def bring_on(now: Situation, group: Group) -> list[Entry]:
    refuse_during_a_hit(now)
    way = _way_in(now.setup, group.wave)
    sailed = crossing.sail(now, group.craft) if group.craft else []
    return sailed + [each.entry(Event.ARRIVED, f"{now.name(each)} comes on {way}.") for each in group.squads]


def roll_to_arrive(now: Situation, group: Group, roll: int) -> list[Entry]:
    """The group is one unit, one craft, or the craft that share a squad."""
    refuse_during_a_hit(now)
    needs = group.wave.roll_in(now.turn) or 1
    verb = "roll" if group.craft[1:] else "rolls"
    rolled = f"{group.names(now)} {verb} {roll}, needing {needing(needs)}"
    if roll >= needs and group.craft[1:]:
        first, *rest = bring_on(now, group)
        return [replace(first, text=f"{rolled}. {first.text}", rolls=(roll,)), *rest]
    if roll >= needs:
        (entry,) = bring_on(now, group)
        said = entry.text.removeprefix(group.names(now))
        return [replace(entry, text=f"{rolled}, and{said}", rolls=(roll,))]
    text = f"{rolled}, and must wait."
    if group.craft:
        first, *rest = (Entry(Event.CRAFT_DELAYED, "", each.id) for each in group.craft)
        return [replace(first, text=text, rolls=(roll,)), *rest]
    return [replace(group.squads[0].entry(Event.DELAYED, text), rolls=(roll,))]


def set_up_on_table(now: Situation) -> Iterator[Due]:
    for wave in now.setup.scenario.waves:
        if wave.on_table and (group := waiting(now, wave)):
            only = f", on {wave.ground} only" if wave.ground else ""
            yield Due(f"Set up {the_place(now.setup.scenario, wave.id)}{only}: {group.names(now)}.")


def required(now: Situation) -> Iterator[Due]:
    """The waves whose turn has come, and the rolls to arrive."""
    for group in _waiting_now(now):
        needs = group.wave.roll_in(now.turn)
        if needs == 1 or (needs is None and group.wave.turn):
            yield from _wave_due(now, group)
        elif needs and needs < NEVER:
            yield from _rolls_due(now, group, needs)


def optional(now: Situation) -> Iterator[Due]:
    """The waves that come when their player likes."""
    groups = [
        each
        for group in _waiting_now(now)
        if not (group.wave.turn or group.wave.rolls)
        for each in (
            *(Group(group.wave, tuple(craft)) for craft in _coming_on_together(now, group.craft)),
            *(Group(group.wave, squads=(squad,)) for squad in group.squads),
        )
    ]
    if groups:
        yield Due("Reserves may come on in this turn or a later one.")
    for group in groups:
        yield Due("", f"Bring on reserves: {group.names(now)}", partial(bring_on, group=group), optional=True)


def _waiting_now(now: Situation) -> Iterator[Group]:
    for wave in now.setup.scenario.waves:
        may_come = wave.side is now.active and not wave.on_table and now.turn >= (wave.turn or 1)
        if may_come and (group := waiting(now, wave)):
            yield group


def _way_in(setup: Setup, wave: Wave) -> str:
    zones = setup.scenario.zone_by_id
    return listed(
        (
            f"in {the_place(setup.scenario, entry)}"
            if entry in zones
            else f"from {the_edge(setup, TableEdge(entry))}"
            for entry in wave.entries
        ),
        "or",
    )


def _wave_due(now: Situation, group: Group) -> Iterator[Due]:
    setup, wave = now.setup, group.wave
    name = the_place(setup.scenario, wave.id)
    yield Due(f"Due with {name}: {group.names(now)}.", f"Bring on {name}", partial(bring_on, group=group))
    held = setup.side(wave.side).cards
    cards = [card for card in setup.scenario.cards if card.id in held and card.wave == wave.id]
    card = max(cards, key=lambda each: each.head_start, default=None)
    if not (card and card.head_start):
        return
    out = inches(card.head_start)
    yield Due(f"{card_name(setup.scenario, card.id)}: it may start up to {out} out {_way_in(setup, wave)}.")
    marched = tuple(
        replace(each, y=head_start_of(setup, wave.id)) if edge_of(setup, each) else each
        for each in group.craft
    )
    if marched != group.craft:
        ahead = partial(bring_on, group=replace(group, craft=marched))
        yield Due("", f"Bring it on from {out} out", ahead, optional=True)


def _rolls_due(now: Situation, group: Group, needs: int) -> Iterator[Due]:
    unrolled = [each for each in group.craft if now.voyages[each.id].delayed_in != now.time]
    rolling = [
        *(Group(group.wave, tuple(craft)) for craft in _coming_on_together(now, unrolled)),
        *(Group(group.wave, squads=(each,)) for each in group.squads if each not in now.delayed),
    ]
    if not rolling:
        return

    def thrown(now: Situation, dice: Random) -> list[Entry]:
        return [entry for each in rolling for entry in roll_to_arrive(now, each, dice.choice(D6))]

    faces = tuple("Arrives" if face >= needs else "Waits" for face in D6)
    more = f" Then {len(rolling) - 1} more." if rolling[1:] else ""
    name = capital(the_place(now.setup.scenario, group.wave.id))
    verb = "arrive" if rolling[0].craft[1:] else "arrives"
    yield Due(
        f"{name}: {rolling[0].names(now)} {verb} on {needing(needs)}.{more}",
        f"Roll for all {len(rolling)}" if more else "Roll to arrive",
        roll=Roll(thrown, lambda now, face: roll_to_arrive(now, rolling[0], face), faces),
    )


def _coming_on_together(now: Situation, craft: Sequence[Craft]) -> list[list[Craft]]:
    """The craft in sets, so that those of a divided squad come on together."""
    army = now.setup.attacker.army
    ties = (
        [each for each in craft if any(army.unit_of[model] is unit for model in each.models)]
        for unit in army.units
    )
    return connected(craft, ties)
