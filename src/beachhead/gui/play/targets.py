"""Buttons and rows large enough to hit while leaning over the table."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QScrollArea, QVBoxLayout, QWidget

from beachhead.gui import plain
from beachhead.gui.widgets.fresh_menu import give_menu
from beachhead.gui.widgets.styles import hint, styled

Key = TypeVar("Key", bound=Hashable)
RowType = TypeVar("RowType", bound=QWidget)

_LINES_HIGH = 2.3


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
    """A row of buttons. A click only asks: the owner says which one is shown as chosen."""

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
            # The bold type keeps the choice from resting on colour alone.
            styled(button, "primary" if key == choice else "")

    def _ask(self, key: Key) -> None:
        self.show_choice(self.choice)
        self.chosen.emit(key)


class Row(QFrame):
    """A card with a line of news, some detail under it, and buttons at its side."""

    def __init__(self, *buttons: QPushButton) -> None:
        super().__init__()
        styled(self, "card")
        self.title, self.subtitle, self.detail = plain.label(wrap=True), plain.label(wrap=True), hint()
        bold = self.title.font()
        bold.setBold(True)
        self.title.setFont(bold)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.subtitle)
        words.addWidget(self.detail)
        self.subtitle.hide()
        line = QHBoxLayout(self)
        line.setContentsMargins(10, 5, 6, 5)
        line.setSpacing(4)
        line.addLayout(words, 1)
        for button in buttons:
            line.addWidget(button)


class RowList(QScrollArea, Generic[Key, RowType]):
    """Keeps one row for each key, so that focus and scrolling outlast a refresh."""

    def __init__(self, make_row: Callable[[Key], RowType], when_empty: str) -> None:
        super().__init__()
        self.rows: dict[Key, RowType] = {}
        self._make_row = make_row
        self._empty = hint(when_empty)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 6, 0, 0)
        self._column.setSpacing(4)
        self._column.addWidget(self._empty)
        self._column.addStretch()
        self.setWidget(page)

    def keep_rows(self, keys: Iterable[Key]) -> None:
        keys = list(keys)
        if keys != list(self.rows):
            for row in self.rows.values():
                self._column.removeWidget(row)
            for key in self.rows.keys() - keys:
                self.rows[key].hide()
                self.rows[key].deleteLater()
            self.rows = {key: self.rows.get(key) or self._make_row(key) for key in keys}
            for place, row in enumerate(self.rows.values()):
                self._column.insertWidget(place, row)
        self._empty.setVisible(not keys)
