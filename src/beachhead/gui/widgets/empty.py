"""What a panel shows while it has nothing to show: why, and what to do next."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.widgets.styles import heading, hint, styled


class Emblem(QWidget):
    """An icon on its own, some lines of text high."""

    def __init__(self, name: str, tone: theme.Tone, lines: float, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        side = round(self.fontMetrics().height() * lines)
        self.setFixedSize(QSize(side, side))
        self._shown, self._icon = (name, tone), theme.icon(name, tone)

    def show_icon(self, name: str, tone: theme.Tone) -> None:
        if (name, tone) != self._shown:
            self._shown, self._icon = (name, tone), theme.icon(name, tone)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class EmptyState(QWidget):
    def __init__(self, icon_name: str, title: str, text: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.title, self.text = heading(title), hint(text)
        self._buttons = QHBoxLayout()
        self._buttons.addStretch()
        self._buttons.addStretch()
        column = QVBoxLayout(self)
        column.setSpacing(8)
        column.addStretch(2)
        column.addWidget(Emblem(icon_name, theme.Tone.MUTED, 3.2), alignment=Qt.AlignmentFlag.AlignHCenter)
        for label in (self.title, self.text):
            label.setWordWrap(True)
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(label)
        column.addSpacing(6)
        column.addLayout(self._buttons)
        column.addStretch(3)

    def set_text(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.text.setText(text)

    def add_button(
        self, text: str, slot: Callable[[], object], *, main: bool = True, first: bool = False
    ) -> QPushButton:
        button = styled(QPushButton(plain.caption(text)), "primary" if main else "")
        button.clicked.connect(lambda: slot())
        self._buttons.insertWidget(1 if first else self._buttons.count() - 1, button)
        return button
