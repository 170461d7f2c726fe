"""Tab order for pages whose widgets come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget


def tab_as_laid_out(page: QWidget) -> None:
    """Qt tabs through widgets in the order that they were made; this makes it the order of reading."""
    for first, second in pairwise(_stops(page)):
        QWidget.setTabOrder(first, second)


def focus_into(page: QWidget) -> None:
    """Where the player last was in it, or else at its first stop."""
    last = page.focusWidget()
    stops = (each for each in (last, *_stops(page)) if each and each.isVisible() and each.isEnabled())
    if stop := next(stops, None):
        stop.setFocus(Qt.FocusReason.TabFocusReason)


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None:
        return
    if isinstance(widget, QTabWidget):
        yield widget.tabBar()
    if isinstance(widget, QTabWidget | QSplitter):
        for index in range(widget.count()):
            yield from _stops(widget.widget(index))
    elif isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    else:
        yield from _stops_in(widget.layout())


def _stops_in(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(index)):
            yield from _stops(item.widget())
            yield from _stops_in(item.layout())
