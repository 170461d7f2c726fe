"""The Rules tab: the club's own rules and steps, the bombardment, and strategy cards."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from beachhead.army import Role
from beachhead.files.errors import quoted
from beachhead.gui.scenario_editor.panels.who import who_choice, who_lines
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Button, Card, Entry, Line, Note
from beachhead.gui.theme import Tone
from beachhead.scenario.editing import starts
from beachhead.scenario.editing.paths import append, range_at
from beachhead.scenario.parts import ClubRule
from beachhead.scenario.sentences import place_name, side_name
from beachhead.scenario.sizes import MAX_TEXT

_WHOLE_NUMBERS = re.compile(r"\d{1,3}([,; ]+\d{1,3})*", re.ASCII)


def cards(top: At) -> Iterator[Card]:
    rules, steps, strategy, shots = top("rules"), top("steps"), top("cards"), top("bombardment")
    adders = [
        rules.adder("Add a rule", lambda scenario: append(scenario, rules.path, ClubRule())),
        steps.adder("Add a set-up step", lambda scenario: append(scenario, steps.path, "")),
        None if shots.value else shots.adder("Add a bombardment", starts.bombardment),
        strategy.adder("Add a strategy card", starts.add_card),
    ]
    about = Note("Your own rules and steps are printed as you write them.")
    yield Card(rules.path, [[None if rules.value or steps.value else about], adders])
    for at in rules.items():
        yield Card(at.path, _rule(at), "script-text-outline", tone_of(at.value.side))
    if steps.value:
        lines: list[Line] = [
            [
                replace(at.entry(f"Step {number}", "Such as: Roll for weather."), longest=MAX_TEXT),
                *at.movers(f"Move step {number} up", f"Move step {number} down"),
                at.remover(f"step {number}"),
            ]
            for number, at in enumerate(steps.items(), 1)
        ]
        yield Card(steps.path, [[Note("Steps added to the set-up", "strong")], *lines], "format-list-checks")
    if shots.value:
        yield Card(shots.path, _bombardment(shots), "target", Tone.ATTACKER)
    for at in strategy.items():
        yield Card(at.path, _strategy_card(at), "cards-outline")


def _rule(at: At) -> list[Line]:
    is_narrowed = bool(at.value.side or at.value.who)
    lines: list[Line] = [
        [at("title").entry("Title", "The rule's title"), *at.movers(), at.remover()],
        [at("text").prose("Text", "Such as: Nothing can be seen beyond 24 inches.")],
        [
            "Remind the players in turn",
            at("turn").number("Turn", none="none"),
            None if is_narrowed else at.unfolder(),
        ],
    ]
    if is_narrowed or at.is_open:
        lines += [
            ["Print it if", at("side").side("either side"), "has", who_choice(at("who"))],
            *who_lines(at("who")),
        ]
    return lines


def _bombardment(at: At) -> list[Line]:
    zones = [(place_name(at.scenario, each), each) for each in at.scenario.zone_by_id]
    remover = Button("Remove", partial(at.set, "Bombardment", None), "trash-can-outline", icon_only=True)
    lines: list[Line] = [
        [Note("Bombardment", "strong"), remover],
        [
            "The attacker fires",
            at("shots").number("Shots"),
            "shots at",
            at("zones").several("Aimed at", zones, "any point", "or"),
        ],
    ]
    if at.is_open:
        lines += [
            ["The scatter die shows HIT on", at("hit_faces").number("Faces that hit"), "faces"],
            [
                "A miss strays",
                _faces(at("distances"), "Distances"),
                "″ or misfires on",
                at("misfire_faces").number("Faces that misfire"),
                "more",
            ],
            ["The blast's radius is one of", _faces(at("radii"), "Radii"), "″"],
            [
                "Strength",
                at("strength").number("Strength"),
                "save",
                at("save_modifier").number("Save modifier"),
                "penetration",
                at("penetration").entry("Penetration", "", 5),
            ],
        ]
    return [*lines, [at.unfolder("Change the dice…", "Hide the dice")]]


def _faces(at: At, name: str) -> Entry:
    """The numbers on the faces of a die."""
    allowed = range_at(at.scenario, at.path)

    def typed(text: str) -> None:
        faces = tuple(map(int, re.findall(r"\d+", text))) if _WHOLE_NUMBERS.fullmatch(text) else ()
        if faces and all(allowed.least <= face <= allowed.most for face in faces):
            at.set(name, faces)
        else:
            wanted = f"whole numbers from {allowed.least} to {allowed.most}, with commas between them"
            at.editing.refuse(f"{quoted(text)} are not the faces of a die. Type {wanted}.")

    return Entry(name, typed, ", ".join(map(str, at.value)), "", 6, path=at.path)


def _strategy_card(at: At) -> list[Line]:
    scenario = at.scenario
    sides = [(side_name(scenario, role), role) for role in Role]
    waves = [("no wave", None), *((place_name(scenario, each), each) for each in scenario.wave_by_id)]
    head_start = [at("head_start").inches("Head start"), "further on"] if at.value.wave else ["further on"]
    return [
        [at.name(), at.remover()],
        ["It must be redrawn by", at("redrawn_by").several("Redrawn by", sides, "nobody")],
        ["It lets", at("wave").choice("Wave", waves), "start", *head_start] if scenario.waves else [],
    ]
