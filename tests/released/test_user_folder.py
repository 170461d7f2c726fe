"""The settings and the recovery copy of version 0.1.0 are still used. test_commands.py has its game data."""

from pathlib import Path

import pytest

from beachhead.gui import look, recent_files
from beachhead.gui.printing.choices import remembered
from beachhead.gui.window.main_window import MainWindow
from beachhead.sheets.options import Paper
from tests.gui.conftest import answers, open_window  # noqa: F401
from tests.released.records import assert_as_recorded, record

pytestmark = pytest.mark.usefixtures("released_home", "qapp")


def test_the_recent_files_and_the_appearance_are_remembered():
    assert recent_files.recent() == [
        Path("/battles/Высадка.beachhead"),
        Path("/battles/Gull Point, again.beachhead"),
    ]
    assert look.chosen() == "dark"


@pytest.mark.skipif(not Path("/battles").is_absolute(), reason="the sample's paths have no drive letter")
def test_a_battle_that_showed_one_side_still_hides_the_other():
    assert [recent_files.view_of(path) for path in recent_files.recent()] == ["defender", ""]


def test_the_printing_choices_are_remembered():
    options = remembered(Paper.A4)
    assert (options.copy, options.paper, options.ink_saving) == ("defender", "letter", True)
    assert {"briefing", "craft-cards", "forecast"} <= options.sections
    assert not {"datasheets", "manifest", "combat-squads", "fire-plan", "defence"} & options.sections


def test_the_window_has_the_height_that_it_had(qtbot):
    qtbot.addWidget(window := MainWindow())
    assert window.height() == 590


def test_a_recovery_copy_is_offered_and_comes_back_whole(open_window, answers):  # noqa: F811
    window = open_window()
    answers.choices.append("Recover")
    assert window.opener.offer_recovery()
    document = window.document
    assert_as_recorded(document.battle, record("waders")["battle"])
    assert (document.path.name, document.viewer, document.modified) == ("landing.beachhead", "defender", True)
