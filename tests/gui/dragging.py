"""Working a board of cards with real mouse, key and drop events."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from beachhead.gui.board import board as board_module

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def point_of(board, text, card=None):
    """Scrolls to the first row with this text or action, in the card of that title if one is given."""
    QApplication.processEvents()
    for panel, spot in board.places():
        if text in (spot.row.text, spot.row.action) and card in (None, panel.card.title.text):
            rect = panel.rect_of(spot)
            board.scroll_to(rect)
            rect.setSize(rect.size().boundedTo(board.metrics.of_font.size(0, "wide")))
            return rect.center() - board.offset
    raise AssertionError(f"No {text!r} in {card!r}")


def press(board, text, card=None, modifier=PLAIN):
    QTest.mouseClick(board.viewport(), LEFT, modifier, point_of(board, text, card))


def picked_up(source, what):
    """What a drag that starts on this (text, card) carries."""
    dragged = []

    class Drag(QDrag):
        def exec(self, _):
            # The platform's own drag loop does not run offscreen.
            dragged.append(self.mimeData())

    board_module.QDrag = Drag
    try:
        start = point_of(source, *what)
        QTest.mousePress(source.viewport(), LEFT, PLAIN, start)
        QTest.mouseMove(source.viewport(), start + type(start)(15, 15))
        QTest.mouseRelease(source.viewport(), LEFT, PLAIN, start)
    finally:
        board_module.QDrag = QDrag
    return dragged[0]


def drop_on(button, source, what):
    how = (QPointF(button.rect().center()), Qt.DropAction.MoveAction, picked_up(source, what), LEFT, PLAIN)
    QApplication.sendEvent(button, QDragEnterEvent(*how))
    QApplication.sendEvent(button, QDropEvent(*how))


def drag(source, what, destination, where, *, drop=True):
    """`what` and `where` are (text, card). Returns the verdict that was shown before the drop."""
    how = (Qt.DropAction.MoveAction, picked_up(source, what), LEFT, PLAIN)
    end = QPointF(point_of(destination, *where))
    QApplication.sendEvent(destination.viewport(), QDragEnterEvent(end, *how))
    QApplication.sendEvent(destination.viewport(), moved := QDragMoveEvent(end, *how))
    verdict = destination.aim
    destination.viewport().repaint()
    last = QDropEvent(end, *how) if drop and moved.isAccepted() else QDragLeaveEvent()
    QApplication.sendEvent(destination.viewport(), last)
    return verdict


def choose(board, *path):
    """Opens the menu with Return, and follows the entries that start with these words."""
    QTest.keyClick(board, Qt.Key.Key_Return)
    top = menu = next(each for each in board.findChildren(QMenu) if each.isVisible())
    for words in path:
        action = next(each for each in menu.actions() if each.text().startswith(words))
        if action.menu():
            menu = action.menu()
            menu.aboutToShow.emit()
    top.hide()
    action.trigger()


def rows(board, card):
    return [spot.row for panel, spot in board.places() if panel.card.title.text == card]
