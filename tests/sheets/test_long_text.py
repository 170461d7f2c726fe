"""Text of any length, with any characters, prints wherever a player can type it."""

from dataclasses import fields, is_dataclass, replace

import pytest

from beachhead.army import Characteristic, Profile, Role, Rule
from beachhead.battle.values import with_side
from beachhead.setup.values import Fortification, Shot, Terrain, VehicleCard
from beachhead.sheets.options import Paper, Section
from tests.sheets.printed import example, outline_of, planned, printed, text_of

TYPED = {"name", "title", "objective", "game_length", "house_rules", "faction", "game_system"}
TYPED |= {"category", "notes", "text", "value", "wargear", "story", "club", "date", "attacker", "defender"}


def small_battle():
    marines = example("dark-angels")
    squad = next(unit for unit in marines.units if len(unit.models) == 10)
    profile = Profile("Gun", "Weapon", (Characteristic("S", "4"), Characteristic("Notes", "Loud")))
    army = replace(marines, units=(replace(squad, profiles=(profile,), rules=(Rule("Brave", "Stays."),)),))
    battle = planned(army, army, combat_squads=True)
    craft = tuple(replace(each, cards=(VehicleCard("Plate"),)) for each in battle.attacker.craft)
    battle = with_side(battle, Role.ATTACKER, craft=craft, shots=(Shot(9, 25),))
    forts = (*battle.defender.fortifications, Fortification("F9", x=9, y=25))
    battle = with_side(battle, Role.DEFENDER, fortifications=forts)
    return replace(battle, terrain=(Terrain("t", x=30, y=35),))


def with_text(value, text, is_typed=False):
    """The value with `text` added to everything that a player can type."""
    if is_dataclass(value):
        names = (field.name for field in fields(value) if field.init)
        return replace(
            value, **{name: with_text(getattr(value, name), text, name in TYPED) for name in names}
        )
    if isinstance(value, tuple):
        return tuple(with_text(each, text, is_typed) for each in value)
    return value + text if is_typed and isinstance(value, str) else value


@pytest.mark.parametrize(
    "text", ["W" * 1900, " many words" * 70, "\nline" * 100], ids=["word", "words", "lines"]
)
def test_long_text_prints_in_every_section(text):
    battle = with_text(small_battle(), f"{text} END")
    names = dict(printed(battle, *Section, paper=Paper.LETTER).bookmarks)
    assert {"Craft cards", "Combat squads", "Manifest", "Deployment", "Special rules"} <= set(names)
    assert printed(battle, cut_outs=True).pages


def test_a_row_that_is_taller_than_a_page_loses_no_words():
    rules = " ".join(f"rule{number}" for number in range(2500))
    text = text_of(printed(replace(small_battle(), house_rules=rules), Section.BRIEFING))
    assert set(rules.split()) <= set(text.split())
    assert "Loading the craft" in text


def test_a_profile_with_a_page_of_notes_prints_them_all():
    notes = (Characteristic(f"Note {n}", f"Remark{n} " + "is long and wordy " * 18) for n in range(40))
    profile = Profile("Gun", "Weapon", (Characteristic("S", "4"), *notes))
    army = small_battle().attacker.army
    army = replace(army, units=(replace(army.units[0], profiles=(profile,)),))
    text = text_of(printed(planned(army, army), Section.DATASHEETS))
    assert all(text.count(f"Remark{n} ") == 2 for n in range(40))


def test_control_characters_are_left_out_of_the_pages_and_the_bookmarks():
    plain, odd = (printed(with_text(small_battle(), text)) for text in ("ab", "a\x1b\x00\x7fb"))
    assert text_of(odd) == text_of(plain)
    assert outline_of(odd.pdf) == outline_of(plain.pdf)
