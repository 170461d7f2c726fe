"""Working the window as a player does."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QRadioButton

from beachhead.gui.background import Worker


def find(parent, caption):
    """The one visible button with this caption or accessible name."""
    visible = [button for button in parent.findChildren(QAbstractButton) if button.isVisible()]
    found = [b for b in visible if caption in (b.text().replace("&", ""), b.accessibleName())]
    assert len(found) == 1, (
        f"{len(found)} of {caption!r} in {[b.text() or b.accessibleName() for b in visible]}"
    )
    return found[0]


def click(widget):
    assert widget.isVisible()
    assert widget.isEnabled()
    is_tick = isinstance(widget, QCheckBox | QRadioButton)
    spot = QPoint(8, widget.height() // 2) if is_tick else widget.rect().center()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)


def click_row(view, index):
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())


def retype(field, text):
    """Replace what is in a field, and press Return."""
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def drop_files(widget, *paths):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    spot = widget.rect().center()
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(spot), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(spot), *how))


def settle(qtbot, window):
    """Wait until no work is left in the background."""
    qtbot.waitUntil(lambda: not any(worker.busy for worker in window.findChildren(Worker)), timeout=30_000)
