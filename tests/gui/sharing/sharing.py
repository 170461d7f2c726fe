"""Works the Share dialog as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from beachhead.gui.sharing.dialog import ShareDialog
from tests.gui.builder.player import wait
from tests.gui.driving import click, click_row


def dialog_of(page):
    (dialog,) = [each for each in page.findChildren(ShareDialog) if each.isVisible()]
    wait(page.window())
    return dialog


def choose(dialog, caption):
    (item,) = dialog.ui.ways.findItems(caption, Qt.MatchFlag.MatchStartsWith)
    click_row(dialog.ui.ways, dialog.ui.ways.indexFromItem(item))
    wait(dialog.parent().window())


def share(page, caption, button="copy_button"):
    """Presses a button of the dialog, closes it, and gives what is on the clipboard."""
    click(page.header.ui.share_button)
    dialog = dialog_of(page)
    choose(dialog, caption)
    click(getattr(dialog.ui, button))
    wait(page.window())
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    return QGuiApplication.clipboard().text()
