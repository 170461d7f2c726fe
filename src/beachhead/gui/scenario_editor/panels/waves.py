"""The Waves tab: units that come on later, or in craft."""

from collections.abc import Iterator
from functools import partial

from beachhead.army import Role
from beachhead.gui.scenario_editor.panels.who import who_choice, who_lines
from beachhead.gui.scenario_editor.sentences.binding import ROLLS, At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Card, Line, Note, Part
from beachhead.scenario.editing import arriving, starts
from beachhead.scenario.editing.arriving import Timing, Travel
from beachhead.scenario.editing.paths import append, drop
from beachhead.scenario.parts import Ground, TableEdge, Wave
from beachhead.scenario.sentences import place_name, side_name


def cards(top: At) -> Iterator[Card]:
    waves = top("waves")
    kinds = [
        *(
            (f"Reserves for {side_name(top.scenario, role)}", partial(starts.reserves, role=role))
            for role in Role
        ),
        ("A wave in craft", starts.craft_wave),
        ("Infiltrators", starts.infiltrators),
    ]
    about = Note(
        "A wave is a part of an army that does not start in a zone: reserves, a flank march, or a crossing."
    )
    yield Card(waves.path, [[None if waves.value else about], [waves.menu("Add a wave", kinds)]])
    for at in waves.items():
        yield Card(at.path, _wave(at), "ferry" if at.value.by_craft else "run-fast", tone_of(at.value.side))


def _wave(at: At) -> list[Line]:
    wave: Wave = at.value
    ways = [
        (each.value, each) for each in Travel if each is not Travel.BY_CRAFT or wave.side is Role.ATTACKER
    ]
    travel = at.choice(
        "How", ways, lambda s, new: arriving.with_travel(s, at.path, new), arriving.travel_of(wave)
    )
    side = at("side").side(setter=lambda s, new: arriving.with_side(s, at.path, new))
    lines: list[Line] = [
        [at.name(), *at.movers(), at.remover()],
        ["It is for", side, "and takes", who_choice(at("who"))],
    ]
    lines += who_lines(at("who"))
    if wave.on_table:
        grounds = [("any ground", None), *((each.value, each) for each in Ground)]
        return [*lines, ["It", travel, "on", at("ground").choice("Ground", grounds)]]
    entries = [(place_name(at.scenario, each), str(each)) for each in (*TableEdge, *at.scenario.zone_by_id)]
    timing = arriving.timing_of(wave)
    when = at.choice(
        "When",
        [(each.value, each) for each in Timing],
        lambda s, new: arriving.with_timing(s, at.path, new),
        timing,
    )
    turn = at("turn").number("Turn") if wave.turn else None
    return [
        *lines,
        ["It", travel, "at", at("enters").several("Enters", entries, "its own edge", "or")],
        ["It arrives", when, "from turn" if wave.rolls and turn else None, turn],
        rolls_line(at("rolls"), 1, "It needs", onwards=True) if wave.rolls else [],
    ]


def rolls_line(at: At, first_turn: int, lead: str, *, onwards: bool = False) -> Line:
    """A D6 score for each turn. With `onwards`, the last one holds for all later turns."""
    line: list[Part | None] = [lead if at.value else None]
    for turn, roll in enumerate(at.items(), first_turn):
        is_last = onwards and turn == first_turn + len(at.value) - 1
        words = "from" if is_last else "in" if onwards else "for"
        line += [roll.choice(f"Roll for turn {turn}", ROLLS), f"{words} turn {turn}"]
    harder = (at.value or (4,))[-1]
    line.append(
        at.link("Another turn" if at.value else "Add a turn on a roll", lambda s: append(s, at.path, harder))
    )
    if len(at.value) > onwards:
        line.append(at.link("One fewer", lambda s: drop(s, (*at.path, len(at.value) - 1))))
    return line
