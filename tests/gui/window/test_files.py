import errno
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFileOpenEvent, QKeySequence
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.edits.options import set_options
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.battle.storage.side_file import save_side
from beachhead.battle.values import Battle
from beachhead.gui import recent_files
from beachhead.gui.app import FinderOpens
from beachhead.gui.window.examples import examples
from beachhead.gui.window.main_window import MainWindow
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, drop_files, find, settle
from tests.support import LISTS

ROOT = Path(__file__).parents[3]
CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "gull.beachhead"
    save_battle(planned(), path)
    return path


@pytest.fixture
def window(open_window, qtbot, saved):
    """Open on the saved battle, with its title changed since."""
    window = open_window()
    drop_files(window, saved)
    settle(qtbot, window)
    window.document.apply("Rename", lambda battle: replace(battle, title="Edited"))
    return window


def title_in(path):
    return open_battle(path).battle.title


def test_saving_clears_the_modified_mark_and_undo_brings_it_back(window, saved):
    assert window.isWindowModified()
    QTest.keyClick(window, Qt.Key.Key_S, CTRL)
    assert (title_in(saved), window.isWindowModified()) == ("Edited", False)
    QTest.keyClick(window, Qt.Key.Key_Z, CTRL)
    assert window.isWindowModified()
    assert window.windowTitle().startswith("Gull Point")


@pytest.mark.parametrize(
    ("answer", "closes", "title"),
    [("Save", True, "Edited"), ("Don't save", True, "Gull Point"), (None, False, "Gull Point")],
)
def test_closing_asks_before_work_is_lost(window, saved, answers, answer, closes, title):
    answers.choices.append(answer)
    assert window.close() is closes
    assert title_in(saved) == title


def test_cancelling_the_file_dialog_cancels_what_would_have_lost_the_work(open_window, answers):
    window = open_window(unplanned())
    window.document.apply("Rename", lambda battle: replace(battle, title="Edited"))
    answers.choices.append("Save")
    answers.files.append(None)
    window.ui.new_action.trigger()
    assert window.document.battle.title == "Edited"


@pytest.mark.parametrize(("answer", "title"), [(None, "Theirs"), ("Overwrite it", "Edited")])
def test_a_file_changed_elsewhere_is_only_overwritten_on_request(window, saved, answers, answer, title):
    save_battle(planned("Theirs"), saved)
    answers.choices.append(answer)
    window.ui.save_action.trigger()
    assert title_in(saved) == title
    assert window.document.battle.title == "Edited"


def test_a_file_changed_elsewhere_can_be_kept_beside_ours(window, saved, answers, tmp_path):
    save_battle(planned("Theirs"), saved)
    answers.choices.append("Save as a copy")
    answers.files.append(tmp_path / "ours.beachhead")
    window.ui.save_action.trigger()
    assert (title_in(saved), title_in(tmp_path / "ours.beachhead")) == ("Theirs", "Edited")


@pytest.mark.parametrize(("code", "said"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_save_keeps_the_old_file_and_the_work(window, saved, answers, monkeypatch, code, said):
    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    answers.choices += ["Save", None]
    assert not window.close()
    assert said in answers.asked[-1]
    assert (title_in(saved), window.document.battle.title) == ("Gull Point", "Edited")
    assert window.isWindowModified()


@pytest.mark.parametrize("text", ['{"format": "beachhead-battle", "version": 99}', "{", ""])
def test_a_file_that_cannot_be_used_leaves_the_open_battle(window, answers, qtbot, tmp_path, text):
    bad = tmp_path / "bad.beachhead"
    bad.write_text(text)
    drop_files(window, bad)
    settle(qtbot, window)
    [message] = answers.told
    assert "bad.beachhead" in message
    assert window.document.battle.title == "Edited"


def test_a_damaged_file_is_fixed_as_an_unsaved_copy(open_window, saved, answers, qtbot):
    keys = json.loads(saved.read_text())
    keys["attacker"]["craft"][0]["models"].append("ghost")
    saved.write_text(json.dumps(keys))
    window = open_window()
    answers.choices.append("Open a fixed copy")
    drop_files(window, saved)
    settle(qtbot, window)
    assert "ghost" in answers.asked[0]
    assert window.document.battle == planned()
    assert (window.document.path, window.isWindowModified()) == (None, True)


def test_the_start_page_lists_recent_battles_and_forgets_lost_ones(window, saved, answers, qtbot):
    answers.choices.append("Don't save")
    window.ui.close_action.trigger()
    saved.unlink()
    click(find(window, "gull"))
    settle(qtbot, window)
    assert "gull.beachhead" in answers.told[0]
    assert recent_files.recent() == []


def test_every_example_opens_from_the_start_page_as_a_copy(open_window, qtbot):
    window = open_window()
    sizes = []
    for example in examples():
        click(find(window, example.title))
        settle(qtbot, window)
        assert (window.document.battle.title, window.document.path) == (example.title, None)
        sizes.append(sum(len(window.document.battle.side(role).army.model_by_id) for role in Role))
        window.ui.close_action.trigger()
    assert len(sizes) >= 3
    assert sizes == sorted(sizes)


def test_a_file_opened_from_the_finder_arrives(open_window, saved, qtbot, qapp):
    window = open_window()
    FinderOpens(window).eventFilter(qapp, QFileOpenEvent(QUrl.fromLocalFile(str(saved))))
    settle(qtbot, window)
    assert window.document.path == saved


def test_two_dropped_lists_become_the_two_sides(open_window, qtbot):
    window = open_window()
    drop_files(window, LISTS / "dark-angels.csv", LISTS / "imperial-guard.csv")
    settle(qtbot, window)
    battle = window.document.battle
    assert (battle.attacker.points, battle.defender.points) == (1498, 999)


@pytest.mark.parametrize(("answer", "has_craft"), [("Without secrets", False), ("With secrets", True)])
def test_a_side_is_sent_and_taken_in(open_window, answers, qtbot, tmp_path, answer, has_craft):
    sender, path = open_window(planned()), tmp_path / "mine.beachhead-side"
    answers.choices += ["Attacker", answer, "Show it"]
    answers.files += [path, path]
    sender.ui.send_action.trigger()
    settle(qtbot, sender)
    taker = open_window(Battle(defender=planned().defender))
    taker.ui.take_action.trigger()
    settle(qtbot, taker)
    assert taker.document.battle.attacker.army == planned().attacker.army
    assert bool(taker.document.battle.attacker.craft) is has_craft
    assert taker.document.battle.defender == planned().defender


@pytest.fixture
def sent(tmp_path):
    path = tmp_path / "theirs.beachhead-side"
    save_side(set_options(planned(), one_character_per_boat=True), Role.ATTACKER, path, secrets=True)
    return path


def test_secrets_that_are_taken_in_stay_hidden_even_after_reopening(open_window, answers, qtbot, sent):
    window, ours = open_window(Battle(defender=planned().defender)), sent.with_name("ours.beachhead")
    answers.choices.append("Keep it hidden")
    drop_files(window, sent)
    settle(qtbot, window)
    assert (window.document.viewer, window.workspace.step_key) == (Role.DEFENDER, "defence")
    assert window.document.battle.attacker == planned().attacker
    answers.files.append(ours)
    window.ui.save_action.trigger()
    for viewer in (Role.DEFENDER, None):
        window.ui.close_action.trigger()
        drop_files(window, ours)
        settle(qtbot, window)
        assert window.document.viewer is viewer
        window.document.show_only(None)


def test_a_battle_not_yet_begun_takes_the_senders_options(open_window, answers, qtbot, sent):
    window = open_window()
    answers.choices.append("Show it")
    drop_files(window, sent)
    settle(qtbot, window)
    assert window.document.battle.options.one_character_per_boat
    assert "Agree" not in window.toast.label.text()


def test_a_battle_without_a_title_is_named_after_its_armies_unless_one_is_hidden(open_window):
    window = open_window(unplanned(title=""), "options")
    assert window.windowTitle().startswith("Marines against Guard")
    window.document.show_only(Role.ATTACKER)
    assert "Guard" not in window.windowTitle()


def test_the_file_menu_imports_a_list_for_the_side_that_has_none(open_window, answers, qtbot):
    window = open_window(Battle(attacker=planned().attacker), "options")
    answers.files.append(LISTS / "imperial-guard.csv")
    QTest.keyClick(window, Qt.Key.Key_I, CTRL)
    settle(qtbot, window)
    assert window.document.battle.defender.points == 999


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
@pytest.mark.parametrize(("trouble", "said"), [("full", "disk is full"), ("read-only", "read-only")])
def test_a_save_that_the_system_really_refuses_keeps_the_old_file_and_the_work(trouble, said):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "gull.beachhead")
        save_battle(planned(), path)
        command = [sys.executable, "-m", "tests.gui.window.hemmed_in", trouble, path]
        child = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT, timeout=120)
        report = json.loads(child.stdout)
        assert said in report.pop("message")
        assert report == {"saved": False, "title": "Edited", "modified": True}
        assert (title_in(path), list(Path(folder).iterdir())) == ("Gull Point", [path])


def test_on_a_small_screen_the_first_window_fills_it_and_no_more(qtbot, qapp):
    window = MainWindow()
    qtbot.addWidget(window)
    assert qapp.primaryScreen().availableSize().width() < 1280
    assert window.isMaximized()


def test_no_two_entries_of_a_menu_share_a_letter(open_window):
    bar = open_window().menuBar()
    for menu in (bar, *(each.menu() for each in bar.actions())):
        letters = [QKeySequence.mnemonic(each.text()).toString() for each in menu.actions()]
        assert [each for each in letters if each and letters.count(each) > 1] == []


def test_the_layout_is_remembered(open_window, qtbot):
    first = open_window()
    first.resize(700, 500)
    first.close()
    second = type(first)()
    qtbot.addWidget(second)
    assert second.size() == first.size()
