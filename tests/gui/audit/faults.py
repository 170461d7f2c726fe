"""What can be wrong with a page of the window. Each function yields what it finds, in words."""

import re
from collections import Counter
from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence, QShortcut, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QMenuBar,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QTreeWidget,
    QTreeWidgetItemIterator,
    QWidget,
)

from beachhead.gui.step import Step
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.status import StatusLabel
from tests.gui.audit.walk import menus_of

MARKUP = "<b>Zq</b> & <img src=x> Co"
_TAIL = MARKUP.lower().partition("zq")[2]


def in_view(front, kind=QWidget):
    return [each for each in front.findChildren(kind) if each.isVisible() and each.window() is front]


def _called(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.objectName()} {(text or widget.accessibleName())[:30]!r}"


def _place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def controls(front):
    """Whatever takes the keyboard or a click. The parts of a tab bar or a table have keys of their own.

    The buttons in the menu bar's corner repeat entries of its menus.
    """
    bars = in_view(front, QMenuBar)
    return [
        each
        for each in in_view(front)
        if each.isEnabled()
        and not each.focusProxy()
        and (each.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(each, QAbstractButton))
        and not isinstance(each.parentWidget(), QTabBar | QLineEdit | QAbstractItemView)
        and not any(bar.isAncestorOf(each) for bar in bars)
    ]


def unnamed(front):
    for control in controls(front):
        name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        # On Linux, Qt passes off a combo box's value as its name.
        if isinstance(control, QComboBox):
            name = control.accessibleName() or any(
                label.buddy() is control for label in in_view(front, QLabel)
            )
        if not name:
            yield f"{_called(control)} has no accessible name"


def tab_faults(front):
    front.activateWindow()
    assert QTest.qWaitForWindowActive(front)
    wanted = controls(front)
    wanted[0].setFocus()
    visited = []
    while (control := QApplication.focusWidget()) not in visited:
        visited.append(control)
        # In an article, Tab visits each link before it moves on.
        links = control.toHtml().count("<a href") if control.inherits("QTextBrowser") else 0
        for _ in range(links + 1):
            if control.hasFocus():
                QTest.keyClick(control, Qt.Key.Key_Tab)
    if control is not visited[0]:
        yield f"Tab is caught in {_called(control)}"
    yield from (f"Tab misses {_called(each)}" for each in wanted if each not in visited and each.isVisible())
    steps = pairwise(each for each in (*visited, control) if each.isVisible())
    back = [(one, other) for one, other in steps if _is_before(other, one)]
    # One step back is the way round to the start.
    if len(back) > 1:
        yield "Tab goes back: " + "; ".join(f"{_called(one)} > {_called(other)}" for one, other in back)


def _is_before(widget, other):
    """Higher and no further right, or to the left on the same line. What scrolls counts as its frame."""
    one, two = _frame(widget, other), _frame(other, widget)
    if one.bottom() < two.top():
        return one.left() < two.right()
    return one.top() < two.bottom() and one.right() < two.left()


def _frame(widget, other):
    frame = part = widget
    while (part := part.parentWidget()) and not part.isAncestorOf(other):
        frame = part if isinstance(part, QScrollArea) else frame
    return _place(frame)


def misread(front):
    """Wherever the name in MARKUP is not shown letter for letter."""
    for where, shown in texts_shown(front):
        for after in shown.lower().split("zq")[1:]:
            kept = after.partition("…")[0].rstrip()
            if not (after.startswith(_TAIL) or _TAIL.startswith(kept)):
                yield f"{where} shows {shown[:90]!r}"


def texts_shown(front):
    yield "The title", front.windowTitle()
    for widget in in_view(front):
        name = _called(widget)
        yield f"The tooltip of {name}", _guessed(widget.toolTip())
        if isinstance(widget, QLabel):
            yield name, _label_text(widget)
        elif isinstance(widget, QAbstractButton):
            yield name, _caption(widget.text())
        elif isinstance(widget, QGroupBox):
            yield name, _caption(widget.title())
        elif isinstance(widget, QTabBar):
            shown = filter(widget.isTabVisible, range(widget.count()))
            yield from ((name, _caption(widget.tabText(index))) for index in shown)
        elif isinstance(widget, QTextEdit):
            yield name, widget.toPlainText()
        elif isinstance(widget, QAbstractItemView | QComboBox):
            for index in _indexes(widget):
                yield name, str(index.data())
                yield f"A tooltip in {name}", _guessed(index.data(Qt.ItemDataRole.ToolTipRole) or "")
    for menu in menus_of(front):
        yield from (("A menu", _caption(action.text())) for action in menu.actions())


def _indexes(view):
    if isinstance(view, QTreeWidget):
        rows = (each.value() for each in QTreeWidgetItemIterator(view))
        return [view.indexFromItem(row, column) for row in rows for column in range(view.columnCount())]
    return [view.model().index(row, 0) for row in range(view.model().rowCount())]


def _rich(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()


def _guessed(text):
    return _rich(text) if GuiQt.mightBeRichText(text) else text


def _caption(text):
    return re.sub("&(.)", r"\1", text)


def _label_text(label):
    read = {Qt.TextFormat.PlainText: str, Qt.TextFormat.AutoText: _guessed}.get(label.textFormat(), _rich)
    return _caption(read(label.text())) if label.buddy() else read(label.text())


def clashes(front):
    for menu in menus_of(front):
        letters = (QKeySequence.mnemonic(action.text()) for action in menu.actions() if action.isVisible())
        yield from _twice(letters, f"the menu {menu.title()}")
    keys = [button.shortcut() for button in in_view(front, QAbstractButton)]
    keys += (QKeySequence.mnemonic(label.text()) for label in in_view(front, QLabel) if label.buddy())
    keys += (QKeySequence.mnemonic(box.title()) for box in in_view(front, QGroupBox))
    for bar in in_view(front, QTabBar):
        keys += (QKeySequence.mnemonic(bar.tabText(index)) for index in range(bar.count()))
    for bar in in_view(front, QMenuBar):
        keys += (QKeySequence.mnemonic(action.text()) for action in bar.actions())
    local = {}
    # Outside a battle its commands are disabled, and their keys are free.
    is_battle = getattr(front, "workspace", True)
    for action in (each for each in front.findChildren(QAction) if is_battle or each.isEnabled()):
        owners = [each for each in action.associatedObjects() if isinstance(each, QWidget)]
        if action.shortcutContext() is Qt.ShortcutContext.WindowShortcut:
            keys += action.shortcuts() if any(_is_live(owner, front) for owner in owners) else ()
        else:
            for owner in owners:
                local.setdefault(owner, []).extend(action.shortcuts())
    for shortcut in front.findChildren(QShortcut):
        keys += shortcut.keys() if _is_live(shortcut.parent(), front) else ()
    yield from _twice(keys, "the window")
    for owner in (each for each in local if each.isVisible()):
        yield from _twice([*dict.fromkeys(keys), *local[owner]], _called(owner))


def _is_live(owner, front):
    """Whether its shortcuts work: it is in view, or is a menu of something that is."""
    while owner is not front and owner.inherits("QMenu"):
        owner = owner.parentWidget()
    return owner.isVisible() and owner.window() is front


def _twice(keys, where):
    counts = Counter(key.toString() for key in keys if not key.isEmpty())
    return (f"{key} is taken twice in {where}" for key, count in counts.items() if count > 1)


def clipped(front):
    least = front.minimumSizeHint().expandedTo(front.size())
    if least.width() > 1280 or least.height() > 720:
        yield f"It needs {least.width()}x{least.height()}"
    for widget in in_view(front):
        if isinstance(widget, QScrollArea):
            if widget.horizontalScrollBar().maximum():
                yield f"{_called(widget.widget())} is {widget.horizontalScrollBar().maximum()} too wide"
            if isinstance(widget.widget(), Step) and widget.verticalScrollBar().maximum():
                yield f"{_called(widget.widget())} is {widget.verticalScrollBar().maximum()} too high"
        elif isinstance(widget, QTabBar):
            if (lack := widget.sizeHint().width() - widget.width()) > 0:
                yield f"{_called(widget)} hides {lack} pixels of its tabs"
        elif isinstance(widget, QLabel | QAbstractButton | QAbstractSpinBox | QComboBox):
            holder = widget.parentWidget()
            scrolls = isinstance(holder.parentWidget(), QAbstractItemView)
            if isinstance(holder, QLineEdit):
                # Qt sizes a field's own Clear button.
                continue
            if not (scrolls or holder.rect().contains(widget.geometry().adjusted(1, 1, -1, -1))):
                yield f"{_called(widget)} juts out"
            elif (lack := _lack(widget)) > 1:
                yield f"{_called(widget)} lacks {lack} pixels"


def _lack(widget):
    if isinstance(widget, QLabel):
        if isinstance(widget, ElidedLabel) or not widget.text():
            return 0
        if widget.wordWrap() or isinstance(widget, StatusLabel):
            return widget.heightForWidth(widget.width()) - widget.height()
    elif not (isinstance(widget, QAbstractButton) and widget.text()):
        return widget.fontMetrics().height() - widget.height()
    lack = widget.sizeHint() - widget.size()
    return max(lack.width(), lack.height())
