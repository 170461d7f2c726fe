"""The Craft tab: what carries the attacker's waves, and the dice for hits on it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from beachhead.army import Kind
from beachhead.army.wording import listed, words
from beachhead.gui.scenario_editor.panels.who import KINDS
from beachhead.gui.scenario_editor.sentences.binding import ROLLS, At
from beachhead.gui.scenario_editor.sentences.parts import Card, Line, Note, Part, Several
from beachhead.gui.theme import Tone
from beachhead.scenario.editing import arriving, starts
from beachhead.scenario.editing.paths import append
from beachhead.scenario.parts import CraftType, Hold, Takes
from beachhead.scenario.sentences import capital

_READY_MADE = (
    ("Add a raft", starts.RAFT, "sail-boat"),
    ("Add a ferry", starts.FERRY, "ferry"),
    ("Add a drop pod", starts.DROP_POD, "parachute-outline"),
)


def cards(top: At) -> Iterator[Card]:
    craft = top("craft")
    about = Note(
        "Craft carry the attacker over water, or down from the sky. Start from one, and change anything."
    )
    adders = [
        craft.adder(name, partial(starts.add_craft, craft=each), icon) for name, each, icon in _READY_MADE
    ]
    yield Card(craft.path, [[None if craft.value else about], adders])
    for at in craft.items():
        yield Card(at.path, _craft(at), "ferry" if at.value.speed else "parachute-outline", Tone.ATTACKER)
    if len(craft.value) > 1:
        options = [(each.nouns, each.id) for each in craft.value]
        fewest = top("fewest").several("Kept few", options, "craft of any kind", "and then")
        yield Card(("fewest",), [["The planner uses the fewest", fewest]])
    if any(each.armour for each in craft.value):
        yield Card(("hits",), _dice(top), "dice-multiple-outline")


def _craft(at: At) -> list[Line]:
    craft: CraftType = at.value
    lines: list[Line] = [[at.name(), at.remover()]]
    for index, hold in enumerate(at("holds").items()):
        lines += _hold(hold, index, is_open=at.is_open)
    berth = Hold(1, takes=Takes(character=1))
    lines += [
        [
            "Speed",
            at("speed").number("Speed", suffix="″", none="at once"),
            "armour",
            at("armour").number("Armour", none="not shot at"),
            "number",
            at("most").number("How many there are", none="any"),
        ],
    ]
    if at.is_open:
        width, length = (at("footprint", axis).inches(name) for axis, name in enumerate(("Width", "Length")))
        lines += [
            ["It is", width, "wide and", length, "long"],
            [
                "Call one a",
                at("short_name").entry("Short name", craft.noun, 6),
                "and several",
                at("plural").entry("Plural", craft.nouns, 6),
            ],
        ]
    return [*lines, [at.link("Another hold", lambda s: append(s, (*at.path, "holds"), berth)), at.unfolder()]]


def _hold(at: At, index: int, *, is_open: bool) -> list[Line]:
    hold: Hold = at.value
    which, taken = f" in hold {index + 1}" * bool(index), hold.takes.by_kind

    def ticked(kinds: tuple[Kind, ...]) -> None:
        at("takes").set("Takes", arriving.taking(hold, kinds))

    caption = listed(f"{words(kind)}s" for kind in taken) or "nobody"
    takes = Several(
        f"Takes{which}", ticked, [(capital(text), kind) for text, kind in KINDS], tuple(taken), caption
    )
    sizes: list[Part] = []
    for kind, places in taken.items():
        if is_open or places > 1:
            size = at("takes", kind.value).number(f"Places for a {words(kind)}{which}")
            sizes += [f"a {words(kind)}" if sizes else f"A {words(kind)} fills", size]
    has_others = len(At(at.editing, at.path[:-1]).value) > 1
    first: Line = [
        "And" if index else "It has",
        at("places").number(f"Places{which}"),
        "place for" if hold.places == 1 else "places for",
        replace(takes, path=(*at.path, "takes")),
        at.remover(f"hold {index + 1}") if has_others else None,
    ]
    bars = at("option_bars_characters").tick(
        "Optionally no characters", "It takes none in a battle that allows one character to a craft."
    )
    details: Line = [
        "Call it",
        at("name").entry(f"Name of hold {index + 1}", "a hold", 8),
        at("spare").tick("Spare", "The planner uses it only to save a craft."),
        bars if Kind.CHARACTER in taken else None,
    ]
    return [first, sizes, details if is_open else []]


def _dice(top: At) -> list[Line]:
    hits, sinking = top("hits"), top("sinking")
    heading: Line = [Note("Hits and sinking", "strong"), hits.unfolder("Change the dice…", "Hide")]
    if not hits.is_open:
        return [heading]
    return [
        heading,
        ["A hit strikes the craft itself on", hits("strikes_craft_on").choice("Strikes the craft on", ROLLS)],
        ["A pierced craft sinks on", hits("sinks_on").choice("Sinks on", ROLLS)],
        [
            "A leak adds",
            hits("leak_adds").number("A leak adds"),
            "to that, and slows it by",
            hits("leak_slows_by").number("A leak slows by", suffix="″"),
        ],
        [
            "When it sinks, a trooper survives on",
            sinking("trooper_survives_on").choice("Trooper survives on", ROLLS),
        ],
        [
            "A support weapon survives on",
            sinking("support_weapon_survives_on").choice("Weapon survives on", ROLLS),
        ],
        ["A bike is lost on", sinking("bike_lost_on").choice("Bike is lost on", ROLLS)],
        ["A vehicle's track roll is changed by", sinking("track_modifier").number("Track modifier")],
    ]
