"""Nothing of one document is carried into the next, and each kind of document gets the same care."""

import gc
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidgetItem
from shiboken6 import Shiboken, isValid

from beachhead.army import Army, Role
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.gui.window import kinds, workspace
from beachhead.gui.window.recovery import RecoveryCopy, recovery_copies
from beachhead.gui.window.tabs import TABS
from beachhead.importing.saved_army import save_army
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, drop_files, find, settle
from tests.gui.scenario_editor import authoring
from tests.gui.sharing.sharing import dialog_of
from tests.support import LISTS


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


def test_closed_pages_leave_no_wrappers_of_freed_layout_items(open_window):
    def items_after_a_battle():
        window.start_on(planned())
        QTest.keyClick(window, Qt.Key.Key_Tab)
        window.ui.close_action.trigger()
        destroy_closed_pages()
        gc.collect()
        return sum(isinstance(each, QWidgetItem) for each in Shiboken.getAllValidWrappers())

    window = open_window()
    assert items_after_a_battle() == items_after_a_battle()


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


def a_list():
    return planned().attacker.army


@pytest.fixture(params=["battles", "lists", "scenarios"])
def kind(request):
    return getattr(kinds, request.param)()


def retitled(value, title):
    return replace(value, **{"name" if isinstance(value, Army) else "title": title})


def start_new(window, kind):
    window.opener.new(kind)
    window.document.apply("Rename", lambda value: retitled(value, "Mine"))


def test_each_kind_is_saved_listed_reopened_and_guarded(open_window, answers, qtbot, tmp_path, kind):
    window, path = open_window(), tmp_path / f"mine{kind.suffix}"
    start_new(window, kind)
    answers.files.append(path)
    (window.ui.save_as_action if kind is kinds.lists() else window.ui.save_action).trigger()
    assert answers.suggested == [f"Mine{kind.suffix}"]
    window.ui.close_action.trigger()
    click(find(window, "mine"))
    settle(qtbot, window)
    assert (window.current.kind, window.document.value) == (kind, retitled(kind.blank(), "Mine"))
    assert window.ui.plan_action.isEnabled() is (kind is kinds.battles())

    window.document.apply("Rename", lambda value: retitled(value, "Ours"))
    kind.write(retitled(kind.blank(), "Theirs"), path)
    answers.choices.append(None)
    window.ui.save_action.trigger()
    assert "changed by another program" in answers.asked[0]
    assert kind.read(path)[0] == retitled(kind.blank(), "Theirs")
    window.menus.undo.trigger()
    assert (window.current.name, window.isWindowModified()) == ("Mine", False)


def test_each_kind_is_recovered(open_window, answers, kind):
    first = open_window()
    start_new(first, kind)
    first.current.autosave.save_now()
    [(copy, _)] = recovery_copies()
    RecoveryCopy("orphan", kind.suffix).write(copy.read())
    second = open_window()
    answers.choices.append("Recover")
    assert second.opener.offer_recovery()
    assert (second.current.kind, second.document.value) == (kind, first.document.value)
    assert second.isWindowModified()


def test_a_saved_list_opens_alone_but_is_imported_when_dropped_on_a_battle(open_window, qtbot, tmp_path):
    save_army(a_list(), path := tmp_path / "marines.beachhead-army")
    window = open_window()
    drop_files(window, path)
    settle(qtbot, window)
    assert (window.document.value, window.document.path) == (a_list(), path)
    window.ui.new_action.trigger()
    drop_files(window, path)
    settle(qtbot, window)
    assert (window.document.battle.attacker.army.name, window.document.path) == ("Marines", None)


def test_a_new_list_takes_a_dropped_spreadsheet_and_prints(open_window, answers, qtbot, tmp_path):
    window = open_window()
    window.opener.new(kinds.lists())
    drop_files(window, LISTS / "imperial-guard.csv")
    settle(qtbot, window)
    assert window.document.value.points == 999
    assert "999" in window.current.page.army_page.header.ui.total.text()
    answers.files.append(pdf := tmp_path / "guard.pdf")
    window.ui.print_action.trigger()
    click(dialog_of(window.current.page).ui.save_button)
    settle(qtbot, window)
    assert pdf.read_bytes().startswith(b"%PDF")


def test_typing_in_a_scenario_keeps_the_rest_of_its_file(open_window, qtbot, tmp_path):
    path = tmp_path / "ferry.beachhead-scenario"
    path.write_text('format = "beachhead-scenario"\nversion = 1\nturns = 6  # as agreed\n')
    window = open_window()
    open_file(window, qtbot, path)
    editor = window.current.page.editor
    authoring.go_to(editor, "Story")
    QTest.keyClicks(authoring.field(editor, "Story"), "The bridge is down.")
    window.menus.undo.trigger()
    assert authoring.field(editor, "Story").toPlainText() == ""
    authoring.field(editor, "Title").setFocus()
    QTest.keyClicks(window.focusWidget(), "Ferry Lane")
    window.ui.save_action.trigger()
    assert 'title = "Ferry Lane"' in path.read_text()
    assert "turns = 6  # as agreed" in path.read_text()
