import random
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from beachhead.army import Kind
from beachhead.gui.scenario_editor.sentences import parts
from beachhead.scenario.editing import starts
from beachhead.scenario.editing.shaping import things_of
from beachhead.scenario.file import scenario_from_bytes
from beachhead.scenario.parts import Who
from beachhead.scenario.shipped import shipped
from beachhead.scenario.writing import scenario_text
from tests.gui.audit import faults
from tests.gui.driving import click, retype
from tests.gui.scenario_editor.authoring import choose, field, go_to, open_editor, pick, problems, tap

TABS = ("Map", "Story", "Limits", "Waves", "Craft", "Victory", "Rules")


@pytest.fixture
def editor(open_window):
    return open_editor(open_window(), starts.facing_zones(starts.blank()))


def test_a_limit_is_a_sentence_whose_fields_keep_the_focus(editor):
    go_to(editor, "Limits")
    pick(field(editor, "Add a limit"), "size of an army")
    retype(field(editor, "Most"), "2,000")
    field(editor, "Bound").setFocus()
    QTest.keyClicks(field(editor, "Bound"), "f")
    assert field(editor, "Bound").hasFocus()
    retype(field(editor, "Least"), "2001")
    assert problems(editor)[0] == "Limit 1: the least, 2,001, is above the most, 2,000."
    choose(field(editor, "Bound"), "at most")
    choose(field(editor, "Units"), "these units…")
    pick(field(editor, "With one of"), "tank")
    (limit,) = editor.editing.scenario.limits
    assert (limit.at_least, limit.at_most, limit.who) == (None, Decimal(2000), (Who(has=(Kind.TANK,)),))


def test_a_shortcut_leads_into_each_tab(editor):
    QTest.keyClick(editor.window(), Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    assert field(editor, "Title").hasFocus()
    QTest.keyClick(editor.window(), Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    assert editor.map.canvas.hasFocus()


def test_a_number_is_one_edit_however_many_digits_it_has(open_window):
    editor = open_editor(open_window(), shipped())
    go_to(editor, "Craft")
    seen = []
    editor.editing.changed.connect(lambda: seen.append(editor.editing.scenario.craft[0].holds[0].places))
    retype(field(editor, "Places", ("craft", 0)), "12")
    assert set(seen) == {12}


def test_only_a_part_that_was_never_saved_takes_its_id_from_its_name(editor):
    tap(editor, 30, 5)
    retype(field(editor, "Name"), "Camp")
    go_to(editor, "Waves")
    pick(field(editor, "Add a wave"), "defender")
    retype(field(editor, "Name"), "Relief column")
    scenario = editor.editing.scenario
    assert (scenario.zones[0].id, scenario.waves[0].id) == ("attackers_zone", "relief_column")


def test_removing_a_zone_says_what_went_with_it(open_window):
    window = open_window()
    editor, told = open_editor(window, shipped()), []
    window.document.notice.connect(told.append)
    tap(editor, 30, 25)
    click(field(editor, "Remove"))
    assert told == ["This limit went with it: The defender may have at most 15% of the army on the beach."]
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert editor.editing.scenario == shipped()


@pytest.mark.parametrize("name", ["amphibious", "river-crossing", "pitched-battle"])
def test_every_tab_fits_and_names_its_controls(open_window, name):
    window = open_window()
    editor = open_editor(window, shipped(name))
    for tab in TABS:
        go_to(editor, tab)
        for path in things_of(shipped(name)) if tab == "Map" else [()]:
            editor.editing.select(path)
            QApplication.processEvents()
            assert [*faults.unnamed(window), *faults.clipped(window)] == []
            assert not editor.column.horizontalScrollBar().maximum()
    assert window.size().toTuple() == (1280, 720)


def work(dice, part):
    match part:
        case parts.Choice() | parts.Menu():
            part.changed(dice.choice(part.options)[1])
        case parts.Several():
            part.changed(tuple(value for _, value in part.options if dice.random() < 0.4))
        case parts.Number():
            part.changed(dice.choice([part.least, part.most, *([None] if part.none else [])]))
        case parts.Entry() | parts.Prose():
            part.changed(dice.choice(["", "3", "40%", "1/3", "-2", "<b>R&D</b>", "100% - 4", "2, 4", "far"]))
        case parts.Tick():
            part.changed(not part.value)
        case parts.Button(enabled=True):
            part.changed()


@pytest.mark.parametrize("name", ["", "amphibious"])
def test_whatever_is_done_to_the_fields_can_be_saved_read_and_undone(open_window, name):
    window, dice = open_window(), random.Random(name)
    first = shipped(name) if name else starts.blank()
    editor = open_editor(window, first)
    for _ in range(16):
        go_to(editor, dice.choice(TABS))
        if not editor.tabs.currentIndex():
            editor.editing.select(dice.choice([(), *things_of(editor.editing.scenario)]))
        for _ in range(6):
            work(dice, dice.choice([part for frame in editor.column.frames for part, _ in frame.fields()]))
        scenario = editor.editing.scenario
        assert scenario_from_bytes(scenario_text(scenario).encode(), "", unfinished=True).scenario == scenario
    assert window.document.undo_stack.count() > 25
    window.document.undo_stack.setIndex(0)
    assert editor.editing.scenario == first
