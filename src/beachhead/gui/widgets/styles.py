"""The named looks of the application's style sheet. A form sets the same `look` property."""

from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from beachhead.gui import plain

Look = Literal[
    "",
    "title",
    "heading",
    "strong",
    "hint",
    "primary",
    "link",
    "card",
    "chip",
    "field",
    "roomy",
    "error",
    "warning",
    "good",
]
Widget = TypeVar("Widget", bound=QWidget)


def styled(widget: Widget, look: Look) -> Widget:
    if (widget.property("look") or "") != look:
        widget.setProperty("look", look)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def heading(text: str = "") -> QLabel:
    return styled(plain.label(text), "heading")


def hint(text: str = "") -> QLabel:
    return styled(plain.label(text, wrap=True), "hint")


def primary(button: QPushButton) -> QPushButton:
    return styled(button, "primary")
