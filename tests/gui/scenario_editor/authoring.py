"""Working the scenario editor as its author does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from beachhead.gui.window import kinds
from beachhead.gui.window.recovery import Work
from tests.gui.driving import click, find

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def open_editor(window, scenario):
    return window.start(Work(kinds.scenarios(), scenario)).page.editor


def go_to(editor, title):
    index = next(at for at in range(editor.tabs.count()) if editor.tabs.tabText(at) == title)
    QTest.mouseClick(editor.tabs, LEFT, pos=editor.tabs.tabRect(index).center())
    QApplication.processEvents()


def field(editor, name, card=None):
    """The last field of that name on the tab in view, or on the card of that path."""
    QApplication.processEvents()
    frames = [frame for frame in editor.column.frames if card in (None, frame.card.path)]
    found = [widget for frame in frames for part, widget in frame.fields() if part.name == name]
    assert found, [part.name for frame in frames for part, _ in frame.fields()]
    editor.column.ensureWidgetVisible(found[-1])
    return found[-1]


def choose(box, caption):
    box.showPopup()
    view, index = box.view(), box.findText(caption)
    assert index >= 0, [box.itemText(at) for at in range(box.count())]
    view.setCurrentIndex(box.model().index(index, 0))
    QTest.keyClick(view, Qt.Key.Key_Return)
    QApplication.processEvents()


def pick(button, words):
    """Click the entry of a button's menu that contains these words."""
    menu = button.menu()
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    action = next(each for each in menu.actions() if words in each.text())
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    menu.hide()
    button.window().activateWindow()
    QApplication.processEvents()


def use(editor, tool):
    click(find(editor.map, tool))


def tap(editor, x, y):
    canvas = editor.map.canvas
    QTest.mouseClick(canvas, LEFT, pos=canvas.pixel_of(x, y).toPoint())


def drag(editor, *points, release=True):
    canvas = editor.map.canvas
    first, *rest = (canvas.pixel_of(*point).toPoint() for point in points)
    QTest.mousePress(canvas, LEFT, PLAIN, first)
    for pixel in rest:
        QTest.mouseMove(canvas, pixel)
        canvas.repaint()
    if release:
        QTest.mouseRelease(canvas, LEFT, PLAIN, rest[-1])


def keys(editor, *names):
    """Such as "Left" or "Shift+Up", pressed on the map."""
    for name in names:
        QTest.keySequence(editor.map.canvas, name)


def problems(editor):
    return [problem.text for problem in editor.problems.problems]
