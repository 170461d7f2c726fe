"""Tool buttons that drop their captions where there is no room for them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

_AROUND_THE_CAPTION = 42
"""The icon and the padding, in pixels."""


def show_captions(buttons: Sequence[QToolButton], room: int) -> None:
    needed = sum(one.fontMetrics().horizontalAdvance(one.text()) + _AROUND_THE_CAPTION for one in buttons)
    styles = Qt.ToolButtonStyle
    for button in buttons:
        button.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if needed <= room else styles.ToolButtonIconOnly
        )
