from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.edits.rules import as_played
from beachhead.battle.storage.battle_file import open_battle
from beachhead.files.resources import resource
from beachhead.gui.scenario_editor.switching import ScenarioSwitch
from beachhead.scenario.editing.paths import put
from beachhead.scenario.file import open_scenario
from beachhead.scenario.shipped import shipped_files
from tests.gui.driving import click, find, retype, settle
from tests.gui.scenario_editor.authoring import choose, field, go_to, tap


@pytest.fixture
def battle():
    return open_battle(resource("examples", "gull-point.beachhead")).battle


def change_the_rules(window):
    click(find(window, "Change the rules"))
    return window.workspace.rules.editor


def notices(window):
    told = []
    window.document.notice.connect(told.append)
    return told


def test_boats_of_ten_take_four_clicks_and_keep_the_plan(open_window, battle, qtbot):
    window = open_window(battle)
    editor, told = change_the_rules(window), notices(window)
    go_to(editor, "Craft")
    click(places := field(editor, "Places", ("craft", 0)))
    qtbot.waitUntil(places.lineEdit().hasSelectedText)
    QTest.keyClicks(places, "10")
    click(find(editor, "Done"))
    after = window.document.battle
    assert after.scenario.craft[0].holds[0].places == 10
    assert (after.attacker, after.defender, after.terrain) == (
        battle.attacker,
        battle.defender,
        battle.terrain,
    )
    assert (told, window.workspace.ui.steps.isVisible()) == ([], True)


def test_a_change_says_what_the_plan_lost_and_undo_brings_it_back(open_window, battle):
    window = open_window(battle)
    editor, told = change_the_rules(window), notices(window)
    go_to(editor, "Craft")
    click(field(editor, "Remove", ("craft", 1)))
    assert {craft.type for craft in window.document.battle.attacker.craft} == {"boat"}
    assert "Transport" in told[0] or "transport" in told[0]
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert window.document.battle == battle


def test_a_change_that_would_spoil_the_battles_file_is_refused(open_window, battle):
    window = open_window(battle)
    editor, told = change_the_rules(window), notices(window)
    go_to(editor, "Limits")
    choose(field(editor, "Bound", ("limits", 0)), "from")
    retype(field(editor, "Least", ("limits", 0)), "16%")
    assert told == ["That change was not made. Limit 1: the least, 16%, is above the most, 15%."]
    assert field(editor, "Least", ("limits", 0)).text() == "0%"


def test_the_copy_is_saved_with_the_battles_table_and_terrain(open_window, battle, answers, tmp_path):
    window = open_window(replace(battle, table=replace(battle.table, shore=96)))
    editor = change_the_rules(window)
    tap(editor, 90, 2)
    retype(field(editor, "Name"), "The Narrows")
    answers.files.append(path := tmp_path / "ours.beachhead-scenario")
    click(find(editor, "Save as a scenario"))
    saved = open_scenario(path).scenario
    assert (saved.table.width, saved.zones[0].id, saved.zones[0].name) == (96, "water", "The Narrows")
    assert [piece.label for piece in saved.terrain] == [piece.label for piece in battle.terrain] != []


def test_a_table_that_leaves_a_zone_empty_is_not_written_into_the_scenario(battle):
    table = replace(battle.table, depth=42, water=20, beach=10, objective=12)
    assert as_played(replace(battle, table=table)).table == battle.scenario.table


def test_a_hidden_sides_briefing_and_army_stay_hidden(open_window, battle):
    window = open_window(
        replace(battle, scenario=put(battle.scenario, ("defender", "briefing"), "Mind the mines"))
    )
    change_the_rules(window)
    window.document.show_only(Role.ATTACKER)
    editor = change_the_rules(window)
    go_to(editor, "Story")
    assert [part.name for part, _ in editor.column.frames[-1].fields()] == ["Defender's name"]
    assert list(editor.trying.own) == [Role.ATTACKER]


def test_a_battle_switches_to_another_scenario_with_its_armies(open_window, battle, answers, qtbot):
    window = open_window(battle)
    told = notices(window)
    window.ui.switch_action.trigger()
    dialog = window.findChild(ScenarioSwitch)
    answers.files.append(shipped_files()["pitched-battle"])
    click(find(dialog, "Another file…"))
    settle(qtbot, window)
    after = window.document.battle
    assert (after.scenario.craft, after.attacker.craft, after.attacker.army) == ((), (), battle.attacker.army)
    assert len(told[0].splitlines()) > 1
