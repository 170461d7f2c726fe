"""The window in scenarios other than the landing."""

import re

import pytest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from beachhead.battle.edits.options import plan_everything
from beachhead.battle.values import new_battle
from beachhead.gui.board.view import BoardView
from beachhead.scenario.parts import Ground
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.setup.values import Attacker, Defender
from tests.gui.audit import faults
from tests.gui.audit.test_every_page import expect_none
from tests.support import army, tactical, unit

_OF_THE_SEA = re.compile(
    r"\b(seas?|a?shores?|beach(es)?|boats?|craft|landings?|inland|aboard)\b", re.IGNORECASE
)
_ICONS_OF_THE_SEA = {"ferry", "beach", "waves"}
ON_LAND = [
    name
    for name in shipped_files()
    if not shipped(name).craft and all(zone.ground is Ground.LAND for zone in shipped(name).zones)
]


def planned_in(name):
    force = army(
        tactical("tacticals", points=300),
        *(unit(f"squad{number}", "5 trooper", points=100) for number in range(4)),
        unit("captain", "character", points=100),
        unit("speeder", "skimmer", points=100),
        unit("tank", "tank", points=100),
    )
    battle = new_battle(shipped(name), attacker=Attacker(force), defender=Defender(force))
    return plan_everything(battle, None, combat_squads=True, waves=1, infiltrate=False)


def everything_said(front):
    yield from faults.texts_shown(front)
    for widget in faults.in_view(front):
        name = type(widget).__name__
        yield from ((name, text) for text in (widget.accessibleName(), widget.accessibleDescription()))
        if isinstance(widget, QLineEdit | QPlainTextEdit):
            yield name, widget.placeholderText()
        elif isinstance(widget, BoardView):
            for _, spot in widget.places():
                row = spot.row
                yield name, f"{row.text} {row.note} {row.tip}{' boat icon' * (row.icon in _ICONS_OF_THE_SEA)}"


def words_of_the_sea(front):
    for where, text in everything_said(front):
        if found := _OF_THE_SEA.search(text):
            yield f"{where} says “{found[0]}”: {text[max(0, found.start() - 60) : found.end() + 60]}"


@pytest.mark.parametrize("name", ON_LAND)
def test_a_battle_on_land_has_no_word_of_the_sea(open_window, name):
    expect_none(open_window(planned_in(name)), words_of_the_sea, dialogs=False)


def test_the_search_finds_those_words_in_the_landing(open_window):
    assert len(ON_LAND) >= 5
    assert any(
        "Boat 1" in each for each in words_of_the_sea(open_window(planned_in("amphibious"), "landing"))
    )


@pytest.mark.parametrize("name", ["siege", "pitched-battle", "river-crossing"])
def test_every_step_fits_and_can_be_worked_by_keyboard(open_window, name):
    searches = faults.clipped, faults.unnamed, faults.clashes, faults.tab_faults
    expect_none(open_window(planned_in(name)), *searches, dialogs=False)
