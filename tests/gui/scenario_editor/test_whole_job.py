"""From a blank scenario to a printed river crossing, with clicks, drags and keys alone."""

import pdfplumber
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from beachhead.army import Role
from beachhead.gui.library.picker import ArmyPicker
from beachhead.scenario.file import open_scenario
from tests.gui.driving import click, find, retype, settle
from tests.gui.scenario_editor.authoring import choose, drag, field, go_to, pick, problems, tap, use
from tests.support import LISTS


def write_a_river_crossing(editor):
    click(field(editor, "River across the table"))
    click(field(editor, "Defender's zone only"))
    use(editor, "Rectangle")
    drag(editor, (0, 18), (30, 22), (72, 24))
    retype(field(editor, "Name"), "The bank")
    choose(field(editor, "Side"), "the defender")
    use(editor, "Marker")
    tap(editor, 36, 30)
    retype(field(editor, "Name"), "The mill")
    click(field(editor, "Score for holding it"))
    pick(find(editor.map, "Terrain"), "Ford")
    tap(editor, 12, 10)
    go_to(editor, "Craft")
    click(field(editor, "Add a raft"))
    retype(field(editor, "Places"), "8")
    assert problems(editor) == ["No craft takes bikes, dreadnoughts, tanks or monsters."]
    click(find(editor.problems, "Add a ferry"))
    go_to(editor, "Limits")
    pick(field(editor, "Add a limit"), "in the bank")
    go_to(editor, "Story")
    retype(field(editor, "Title"), "Miller's Crossing")
    assert problems(editor) == []


def test_the_whole_job(open_window, answers, qtbot, tmp_path):
    def errors():
        return [finding.message for finding in window.document.findings if finding.is_error]

    window = open_window()
    window.ui.new_scenario_action.trigger()
    editor = window.current.page.editor
    write_a_river_crossing(editor)

    answers.files.append(saved := tmp_path / "millers.beachhead-scenario")
    QTest.keyClick(window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    written = open_scenario(saved).scenario
    assert written.zone_by_id["bank"].rect == (0, 18, "100%", "50%")

    go_to(editor, "Try it")
    for role, name in zip(Role, ("dark-angels.csv", "imperial-guard.csv"), strict=True):
        choose(field(editor, f"{role.capitalize()}'s list"), "Another list…")
        answers.files.append(LISTS / name)
        click(find(editor.findChildren(ArmyPicker)[-1], "Another file…"))
        settle(qtbot, window)
    with qtbot.waitActive(window):
        window.activateWindow()
    trial = editor.map.canvas.trial
    assert editor.trying.result.errors == ()
    assert {craft.type for craft in trial.attacker.craft} == {"raft", "ferry"}
    assert "bank" in {line.zone for line in trial.defender.deployment}

    click(find(editor, "Start a battle"))
    assert [window.document.battle.side(role).points for role in Role] == [1498, 999]
    click(find(window.workspace.panel, "Plan everything"))
    settle(qtbot, window)
    assert errors() == []

    click(find(window, "Change the rules"))
    editor = window.workspace.rules.editor
    go_to(editor, "Limits")
    retype(field(editor, "Most"), "10%")
    click(find(editor, "Done"))
    (why,) = errors()
    assert "bank" in why
    assert "10%" in why
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert errors() == []

    answers.files.append(pack := tmp_path / "millers.pdf")
    click(find(window, "Print the pack"))
    settle(qtbot, window)
    click(window.workspace.findChild(QAbstractButton, "save_button"))
    settle(qtbot, window)
    qtbot.waitUntil(pack.exists)
    with pdfplumber.open(pack) as pdf:
        text = " ".join(page.extract_text_simple() for page in pdf.pages)
    for words in ("Raft 1", "Ferry 1", "bank"):
        assert words in text
    assert answers.told == []


def test_a_scenario_that_cannot_be_played_starts_no_battle(open_window):
    window, told = open_window(), []
    window.ui.new_scenario_action.trigger()
    window.document.notice.connect(told.append)
    click(find(window.current.page, "Start a battle"))
    assert window.workspace is None
    assert "nowhere for the attacker to start" in told[0]
