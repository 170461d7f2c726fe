import errno
import json
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.document import Battle
from beachhead.battle.file import open_battle, save_battle
from beachhead.gui.app import FinderOpens
from beachhead.gui.window import shelf
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, drop_files, find, settle
from tests.support import LISTS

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


def test_a_damaged_file_is_mended_as_an_unsaved_copy(open_window, saved, answers, qtbot):
    keys = json.loads(saved.read_text())
    keys["attacker"]["craft"][0]["models"].append("ghost")
    saved.write_text(json.dumps(keys))
    window = open_window()
    answers.choices.append("Open a mended copy")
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
    assert shelf.recent() == []


def test_every_example_opens_from_the_start_page_as_a_copy(open_window, qtbot):
    window = open_window()
    sizes = []
    for example in shelf.examples():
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
    answers.choices += ["Attacker", answer]
    answers.files += [path, path]
    sender.ui.send_action.trigger()
    settle(qtbot, sender)
    taker = open_window(Battle(defender=planned().defender))
    taker.ui.take_action.trigger()
    settle(qtbot, taker)
    assert taker.document.battle.attacker.army == planned().attacker.army
    assert bool(taker.document.battle.attacker.craft) is has_craft
    assert taker.document.battle.defender == planned().defender


def test_the_layout_is_remembered(open_window, qtbot):
    first = open_window()
    first.resize(700, 500)
    first.close()
    second = type(first)()
    qtbot.addWidget(second)
    assert second.size() == first.size()
