"""Tab follows the layout, so that no page need keep its own order as its widgets come and go."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLayout, QWidget


def tab_on(window: QWidget, *, forwards: bool) -> bool:
    """Move the focus to the next stop in the order of reading, and say whether it was at one."""
    stops = list(_stops(window, usable=True))
    if (here := window.focusWidget()) not in stops:
        return False
    window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(here) + (1 if forwards else -1)) % len(stops)].setFocus(reason)
    return True


def tab_as_laid_out(page: QWidget) -> None:
    """Set a dialog's tab order from its layout. Qt would use the order in which the widgets were made."""
    for first, second in pairwise(_stops(page)):
        QWidget.setTabOrder(first, second)


def focus_into(page: QWidget, wanted: QWidget | None = None) -> None:
    """Focus the wanted widget, or else the one that last had the focus in the page, or else the first."""
    stops = list(_stops(page, usable=True))
    if stop := next((each for each in (wanted, page.focusWidget(), *stops) if each in stops), None):
        stop.setFocus(Qt.FocusReason.TabFocusReason)


def _stops(widget: QWidget, *, usable: bool = False) -> Iterator[QWidget]:
    if usable and not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    children = (each for each in widget.children() if isinstance(each, QWidget) and not each.isWindow())
    by_place = sorted(children, key=lambda each: (each.y(), each.x()))
    for child in dict.fromkeys((*_laid_out(widget.layout(), by_place), *by_place)):
        yield from _stops(child, usable=usable)


def _laid_out(layout: QLayout | None, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Those of the widgets that are in the layout, in its order.

    `itemAt` must not be used: PySide keeps the item's wrapper after Qt has freed the item, and later crashes.
    """
    if layout is None:
        return
    inner = [each for each in layout.children() if isinstance(each, QLayout)]
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    parts |= {layout.indexOf(each): each for each in inner}
    for index in sorted(parts.keys() - {-1}, key=lambda index: _cell(layout, index)):
        part = parts[index]
        yield from [part] if isinstance(part, QWidget) else _laid_out(part, widgets)


def _cell(layout: QLayout, index: int) -> tuple[int, ...]:
    """Grids and forms list their cells in the order of adding."""
    if isinstance(layout, QGridLayout):
        return cast(tuple[int, ...], layout.getItemPosition(index))
    if isinstance(layout, QFormLayout):
        row, role = cast(tuple[int, QFormLayout.ItemRole], layout.getItemPosition(index))
        return row, role.value
    return (index,)
