import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from beachhead.army import Role
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.gui.window.crash import CrashDialog
from beachhead.gui.window.kinds import battles
from beachhead.gui.window.recovery import RecoveryCopy, Work, recovery_copies
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, find, settle

ORPHAN = RecoveryCopy("orphan", ".beachhead")


@pytest.fixture
def edited(open_window):
    window = open_window(unplanned(), "options")
    window.current.autosave.timer.setInterval(1)
    window.document.apply("Rename", lambda battle: replace(battle, title="Unsaved"))
    return window


@pytest.mark.parametrize("moment", ["idle", "saving", "autosaving"])
def test_work_survives_a_killed_process(open_window, answers, tmp_path, moment):
    path = tmp_path / "gull.beachhead"
    save_battle(unplanned(), path)
    window = open_window()
    command = [sys.executable, Path(__file__).with_name("doomed.py"), moment, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            assert not window.opener.offer_recovery(), "it still belongs to the other process"
        finally:
            process.kill()

    assert open_battle(path).battle == unplanned()
    answers.choices.append("Recover")
    assert window.opener.offer_recovery()
    assert (window.document.battle, window.document.path) == (unplanned("Unsaved"), path)
    assert window.isWindowModified()
    assert window.current.save()
    assert recovery_copies() == []


def test_a_second_window_leaves_the_first_one_its_copy(edited, open_window, qtbot):
    qtbot.waitUntil(lambda: bool(recovery_copies()))
    second = open_window()
    assert not second.opener.offer_recovery()
    second.close()
    assert len(recovery_copies()) == 1


def test_work_that_the_player_gives_up_leaves_no_copy(edited, answers, qtbot):
    qtbot.waitUntil(lambda: bool(recovery_copies()))
    answers.choices.append("Don't save")
    edited.close()
    settle(qtbot, edited)
    assert recovery_copies() == []


@pytest.mark.parametrize(("answer", "left"), [(None, 1), ("Discard it", 0)])
def test_a_copy_stays_until_the_player_decides(open_window, answers, answer, left):
    ORPHAN.write(Work(battles(), unplanned()))
    answers.choices.append(answer)
    assert not open_window().opener.offer_recovery()
    assert len(recovery_copies()) == left


def test_recovered_work_that_is_given_up_does_not_haunt_the_next_battle(open_window, answers):
    ORPHAN.write(Work(battles(), unplanned()))
    window = open_window()
    answers.choices += ["Recover", "Don't save"]
    window.opener.offer_recovery()
    window.ui.close_action.trigger()
    assert not window.isWindowModified()
    assert recovery_copies() == []


def test_a_recovered_game_goes_on_in_the_play_step(open_window, answers):
    played = open_window(planned(), "play")
    click(find(played, "Roll the shot"))
    ORPHAN.write(Work(battles(), played.document.battle))
    window = open_window()
    answers.choices.append("Recover")
    window.opener.offer_recovery()
    assert window.workspace.step_key == "play"


def test_a_note_from_an_older_copy_does_not_tie_a_battle_to_the_wrong_file(tmp_path):
    copy = ORPHAN
    copy.write(Work(battles(), unplanned(), tmp_path / "gull.beachhead"))
    save_battle(unplanned("Another"), copy.file)
    assert copy.read() == Work(battles(), unplanned("Another"))


def test_the_player_is_told_when_no_copy_can_be_kept(request, own_user_folder, qtbot):
    (own_user_folder / "recovery").write_text("in the way")
    edited = request.getfixturevalue("edited")
    qtbot.waitUntil(edited.toast.isVisible)
    assert "save often" in edited.toast.label.text()


def test_a_fault_keeps_the_work_and_gives_one_report(edited, qtbot):
    edited.current.autosave.timer.stop()
    for _ in range(3):
        edited.report_fault(ZeroDivisionError("<b>oops"))
    [(copy, _)] = recovery_copies()
    assert copy.read().value.title == "Unsaved"
    qtbot.waitUntil(lambda: bool(edited.findChildren(CrashDialog)))
    [dialog] = edited.findChildren(CrashDialog)
    click(find(dialog, "Copy the report"))
    assert "ZeroDivisionError: <b>oops" in QGuiApplication.clipboard().text()


def test_a_side_that_was_hidden_is_recovered_hidden(open_window, answers, qtbot, edited):
    qtbot.waitUntil(lambda: bool(recovery_copies()))
    edited.document.show_only(Role.DEFENDER)
    ((copy, _),) = recovery_copies()
    settle(qtbot, edited)
    qtbot.waitUntil(lambda: copy.read().view == "defender")
    ORPHAN.write(copy.read())
    second = open_window()
    answers.choices.append("Recover")
    assert second.opener.offer_recovery()
    assert (second.document.path, second.document.viewer) == (None, Role.DEFENDER)
