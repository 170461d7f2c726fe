"""Showing one of the window's actions on a page's button."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from beachhead.gui import plain


class ActionLink(QObject):
    """Use it instead of `setDefaultAction`, after which PySide discards the action with the button."""

    def __init__(self, button: QToolButton, action: QAction) -> None:
        super().__init__(button)
        self._button, self._action = button, action
        button.setIcon(action.icon())
        button.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._button.setText(plain.caption(self._action.iconText()))
        self._button.setToolTip(self._action.toolTip())
        self._button.setEnabled(self._action.isEnabled())
