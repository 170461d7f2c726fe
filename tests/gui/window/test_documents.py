"""Nothing of one document is carried into the next, and each kind of document gets the same care."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from beachhead.army import Role
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.gui.window import workspace
from beachhead.gui.window.tabs import TABS
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, find, settle


def destroy_closed_pages():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def open_file(window, qtbot, path):
    window.opener.open(path)
    settle(qtbot, window)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "gull.beachhead"
    save_battle(planned(), path)
    return path


def test_work_that_is_saved_on_reopening_its_file_is_what_opens(open_window, answers, qtbot, saved):
    window = open_window()
    open_file(window, qtbot, saved)
    window.document.apply("Rename", lambda battle: replace(battle, title="Edited"))
    answers.choices.append("Save")
    open_file(window, qtbot, saved)
    assert (window.document.battle.title, window.document.modified) == ("Edited", False)
    window.document.apply("Rename", lambda battle: replace(battle, title="Again"))
    window.ui.save_action.trigger()
    assert (open_battle(saved).battle.title, len(answers.asked)) == ("Again", 1)


def test_a_plan_that_is_ready_after_its_battle_has_closed_is_dropped(open_window, qtbot, monkeypatch):
    may_finish, finished, plan = threading.Event(), threading.Event(), workspace.plan_everything

    def slow_plan(*arguments):
        may_finish.wait(30)
        try:
            return plan(*arguments)
        finally:
            finished.set()

    monkeypatch.setattr(workspace, "plan_everything", slow_plan)
    window = open_window(unplanned())
    click(find(window, "Plan everything"))
    window.start_on(unplanned("Another"))
    may_finish.set()
    qtbot.waitUntil(finished.is_set)
    qtbot.wait(50)
    assert (window.document.battle, window.document.modified) == (unplanned("Another"), False)


def test_a_file_that_is_still_being_read_does_not_replace_a_newer_document(open_window, qtbot, saved):
    window = open_window()
    window.opener.open(saved)
    window.ui.new_action.trigger()
    settle(qtbot, window)
    assert window.document.path is None


def test_closing_destroys_the_document_and_every_widget_that_showed_it(open_window, qtbot):
    def tour():
        window.start_on(planned())
        for tab in TABS:
            window.go_to(tab.key)
        document = window.document
        window.ui.close_action.trigger()
        destroy_closed_pages()
        assert not isValid(document)
        return set(QApplication.allWidgets())

    window = open_window()
    # The first tour leaves what Qt keeps for itself.
    before = tour()
    assert [each for each in tour() - before if isValid(each)] == []
    assert window.undo_group.stacks() == []


@pytest.mark.parametrize("spelling", ["same", "link", "case"])
def test_a_battle_reopens_showing_only_the_side_that_it_showed(open_window, qtbot, saved, spelling):
    window = open_window()
    open_file(window, qtbot, saved)
    window.document.show_only(Role.ATTACKER)
    window.ui.close_action.trigger()
    if spelling == "link":
        saved.with_name("other.beachhead").hardlink_to(saved)
        saved = saved.with_name("other.beachhead")
    elif spelling == "case":
        saved = saved.rename(saved.with_name("GULL.beachhead"))
    open_file(window, qtbot, saved)
    assert window.document.viewer is Role.ATTACKER
    assert window.workspace.ui.viewer_box.currentText() == "Attacker only"


def test_the_window_title_does_not_name_the_hidden_side(open_window):
    window = open_window(planned("Storming the Guard"))
    window.document.show_only(Role.ATTACKER)
    assert "Guard" not in window.windowTitle()
