"""Buttons large enough to hit while leaning over the table."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from beachhead.gui import plain
from beachhead.gui.widgets.menus import give_menu
from beachhead.gui.widgets.styles import styled

Key = TypeVar("Key", bound=Hashable)

_LINES_HIGH = 2.3
_LONGEST_CAPTION = 52


def shortened(caption: str, most: int = _LONGEST_CAPTION) -> str:
    caption = " ".join(caption.split())
    return caption if len(caption) <= most else f"{caption[: most - 1]}…"


def enlarged(button: QPushButton) -> QPushButton:
    button.setMinimumHeight(round(button.fontMetrics().height() * _LINES_HIGH))
    return button


def big_button(text: str, slot: Callable[[], object]) -> QPushButton:
    button = enlarged(QPushButton(plain.caption(text)))
    button.clicked.connect(lambda: slot())
    return button


def menu_button(text: str, fill: Callable[[QMenu], object]) -> QPushButton:
    return give_menu(enlarged(QPushButton(text)), fill)


class Choices(QWidget, Generic[Key]):
    """A row of buttons. A click emits `chosen`, and the owner then calls `show_choice`."""

    chosen = Signal(object)

    def __init__(self, captions: Mapping[Key, str], name: str) -> None:
        super().__init__()
        self.choice: Key | None = None
        self.buttons: dict[Key, QPushButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for key, caption in captions.items():
            button = self.buttons[key] = enlarged(QPushButton(caption))
            button.setCheckable(True)
            button.setAccessibleName(f"{name}: {caption}")
            button.clicked.connect(lambda _=False, key=key: self._ask(key))
            row.addWidget(button)

    def show_choice(self, choice: Key | None) -> None:
        self.choice = choice
        for key, button in self.buttons.items():
            button.setChecked(key == choice)
            # The primary style is bold, so the choice does not show by colour alone.
            styled(button, "primary" if key == choice else "")

    def _ask(self, key: Key) -> None:
        self.show_choice(self.choice)
        self.chosen.emit(key)
