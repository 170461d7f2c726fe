"""The rows of the lists of craft and of squads."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from beachhead.gui import plain
from beachhead.gui.widgets.styles import hint, styled

Key = TypeVar("Key", bound=Hashable)
RowType = TypeVar("RowType", bound="Row")

_BATCH = 30


class Row(QFrame):
    """A card with a title, some detail under it, and buttons at its side. More can go in `column`, below."""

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
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(10, 5, 6, 5)
        self.column.setSpacing(4)
        line = QHBoxLayout()
        self.column.addLayout(line)
        line.setSpacing(4)
        line.addLayout(words, 1)
        for button in buttons:
            line.addWidget(button)

    def refresh(self) -> None:
        raise NotImplementedError


class RowList(QScrollArea, Generic[Key, RowType]):
    """Keeps one row for each key, so that focus and scrolling survive a refresh.

    Rows are made as they are scrolled to, since hundreds would take a second.
    """

    def __init__(self, make_row: Callable[[Key], RowType], when_empty: str) -> None:
        super().__init__()
        self.rows: dict[Key, RowType] = {}
        self._make_row = make_row
        self._keys: list[Key] = []
        self._most = _BATCH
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

        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def reveal(self, key: Key) -> None:
        if key in self._keys and key not in self.rows:
            self._most = self._keys.index(key) + _BATCH
            self.show_rows(self._keys)
            # A new row has its place only once the page has been laid out, and then resized.
            self._column.activate()
            QCoreApplication.sendEvent(self, QEvent(QEvent.Type.LayoutRequest))
        if row := self.rows.get(key):
            self.ensureWidgetVisible(row)

    def show_rows(self, keys: Iterable[Key]) -> None:
        self._keys = list(keys)
        keys = self._keys[: self._most]
        if keys != list(self.rows):
            for row in self.rows.values():
                self._column.removeWidget(row)
            for key in self.rows.keys() - keys:
                self.rows[key].hide()
                self.rows[key].deleteLater()
            self.rows = {key: self.rows.get(key) or self._make_row(key) for key in keys}
            for place, row in enumerate(self.rows.values()):
                self._column.insertWidget(place, row)
                row.show()
        self._empty.setVisible(not keys)
        for row in self.rows.values():
            row.refresh()

    def _scrolled(self, position: int) -> None:
        bar = self.verticalScrollBar()
        if len(self.rows) < len(self._keys) and position >= bar.maximum() - bar.pageStep():
            self._most += _BATCH
            self.show_rows(self._keys)
