import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from beachhead.gui.armies.page import ArmyPage
from beachhead.importing.saved_army import save_army
from tests.exporting.armies import typed
from tests.gui.driving import click, settle
from tests.gui.sharing.sharing import choose, dialog_of, share
from tests.sheets.printed import pages_of


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def page(window, qtbot, tmp_path):
    save_army(typed(notes="Hold the ridge"), tmp_path / "gulls.beachhead-army")
    window.opener.open(tmp_path / "gulls.beachhead-army")
    settle(qtbot, window)
    return window.findChild(ArmyPage)


def opened(page):
    click(page.header.ui.share_button)
    return dialog_of(page)


def test_the_preview_follows_the_choices_and_is_what_is_copied(page, qtbot):
    dialog = opened(page)
    ui = dialog.ui
    choose(dialog, "Plain")
    assert ("Gulls gun" in ui.text.toPlainText(), "ridge" in ui.text.toPlainText()) == (True, False)
    ui.short_form.click()
    ui.notes.click()
    qtbot.waitUntil(lambda: dialog.is_current)
    assert ("Gulls gun" in ui.text.toPlainText(), "ridge" in ui.text.toPlainText()) == (False, True)
    click(ui.copy_button)
    assert QGuiApplication.clipboard().text() == ui.text.toPlainText()
    assert (ui.status.text(), ui.print_button.isEnabled()) == ("The list is on the clipboard.", False)
    ui.short_form.click()
    choose(dialog, "Phone")
    assert ui.phone.isVisible()
    assert "Gulls burns." in ui.phone.toPlainText()


def test_the_last_choice_is_remembered_and_ctrl_p_goes_to_the_last_that_prints(page, window, qtbot):
    dialog = opened(page)
    choose(dialog, "Cards")
    choose(dialog, "BBCode")
    dialog.ui.short_form.click()
    click(dialog.ui.close_button)
    dialog = opened(page)
    assert (dialog.way.caption, dialog.detail.short) == ("BBCode", True)
    click(dialog.ui.close_button)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    QTest.keyClick(window, Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    assert dialog_of(page).way.caption == "Cards to cut out"


@pytest.mark.parametrize("caption", ["Army sheet", "Cards"])
def test_the_pages_that_are_saved_are_those_previewed(page, answers, tmp_path, caption):
    dialog = opened(page)
    choose(dialog, caption)
    answers.files.append(tmp_path / "out.pdf")
    click(dialog.ui.save_button)
    assert (tmp_path / "out.pdf").read_bytes() == dialog.ui.pages.pack.pdf
    text = " ".join(pages_of(dialog.ui.pages.pack.pdf))
    assert ("Gulls burns." in text, "ridge" in text) == (True, False)


def test_an_export_never_replaces_the_list(page, answers, tmp_path):
    before = (path := tmp_path / "gulls.beachhead-army").read_bytes()
    answers.files.append(path)
    share(page, "Plain", "save_button")
    assert path.read_bytes() == before
    assert "would be lost" in answers.told[0]


def test_print_sends_the_cards(page, window, qtbot, tmp_path, monkeypatch):
    def accept(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr("PySide6.QtPrintSupport.QPrintDialog.exec", accept)
    dialog = opened(page)
    choose(dialog, "Cards")
    click(dialog.ui.print_button)
    qtbot.waitUntil(lambda: dialog.ui.status.text() == "Saved 1 page as printed.pdf.", timeout=30_000)
    assert len(pages_of((tmp_path / "printed.pdf").read_bytes())) == 1
