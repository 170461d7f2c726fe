"""With one side shown, nothing that can be seen, hovered over or read aloud names anything of the other's."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QTextEdit, QWidget

from beachhead.army import Role
from beachhead.battle.values import with_side
from beachhead.gui.board.board import Board
from beachhead.gui.window.tabs import TABS
from tests.gui.battles import planned
from tests.gui.driving import settle

_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


def with_secret_names(battle, role):
    army = battle.side(role).army
    units = tuple(
        replace(unit, name="Hush", models=tuple(replace(model, name="Hush") for model in unit.models))
        for unit in army.units
    )
    return with_side(battle, role, army=replace(army, name="Hush", units=units))


def said_by(widget):
    yield from (
        widget.toolTip(),
        widget.accessibleName(),
        widget.accessibleDescription(),
        widget.windowTitle(),
    )
    yield from (text for action in widget.actions() for text in (action.text(), action.toolTip()))
    if callable(getattr(widget, "text", None)):
        yield widget.text()
    if isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    if isinstance(widget, Board):
        yield from (f"{spot.row.text} {spot.row.tip}" for _, spot in widget.places())
    if isinstance(widget, QAbstractItemView | QComboBox) and (model := widget.model()):
        yield from (str(model.index(row, 0).data(role)) for row in range(model.rowCount()) for role in _ROLES)


def tells(window):
    seen = (each for each in (window, *window.findChildren(QWidget)) if each.isVisible())
    return any("Hush" in text for widget in seen for text in said_by(widget))


def steps_that_tell(window, qtbot):
    telling = set()
    for tab in TABS:
        window.go_to(tab.key)
        settle(qtbot, window)
        if tells(window):
            telling.add(tab.key)
    return telling


@pytest.mark.parametrize("hidden", Role)
def test_no_step_names_the_hidden_side(open_window, qtbot, hidden):
    window = open_window(planned(title=""))
    window.document.apply("Rename to Hush", lambda battle: with_secret_names(battle, hidden))
    window.document.notice.emit("Hush has left Boat 1.")
    assert tells(window)
    window.document.show_only(hidden.other)
    assert steps_that_tell(window, qtbot) == set()
