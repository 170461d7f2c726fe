"""A unit whose size is a guess, in the window."""

import pytest

from beachhead.gui.armies.unit_tree import DETAILS
from tests.gui.armies.test_editor import Desk, attacking_with
from tests.gui.driving import click, retype
from tests.importing.rosters import man, pick, units


@pytest.fixture
def desk(open_window):
    scout = pick("Scout", man("Scout"), type="model", pts=10)
    squad = pick("Line Squad", man("Private"), man("Sergeant"), type="unit", pts=50)
    return Desk(open_window(attacking_with(*units(scout, squad))))


def test_the_guess_is_shown_and_set_in_one_field(desk):
    assert desk.header.models_button.text() == "Models (1 guess)"
    assert desk.editor.ui.guesses_text.text() == "The size of 1 unit is a guess."
    assert desk.tree.topLevelItem(1).text(DETAILS) == "5 models?"
    assert not desk.unit.size_box.isVisible()
    click(desk.editor.ui.next_guess_button)
    retype(desk.unit.size_box, "10")
    squad = desk.army.units[1]
    assert (len(squad.models), squad.points, squad.size_guessed) == (10, 50, False)
    assert desk.unit.size_box.isVisible()
    assert not desk.editor.ui.guesses.isVisible()


@pytest.mark.parametrize("all_at_once", [True, False])
def test_the_guess_is_confirmed(desk, all_at_once):
    desk.choose("Line Squad")
    click(desk.editor.ui.confirm_all_button if all_at_once else desk.unit.size_button)
    squad = desk.army.units[1]
    assert (len(squad.models), squad.size_guessed) == (5, False)
