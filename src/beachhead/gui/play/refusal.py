"""Says why an order is refused, beside the place that was clicked."""

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.widgets.styles import styled
from beachhead.play.situation import ForbiddenError

_LETTERS_WIDE = 72
_CLEAR = 4


class Refusal(QFrame):
    """Floats over its parent until it is clicked, or the game moves on."""

    rule_wanted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("refusal")
        self._over, self._topic = parent, ""
        self.words = styled(plain.label(wrap=True), "error")
        rule = styled(QPushButton("Read the rule"), "link")
        rule.clicked.connect(lambda: self.rule_wanted.emit(self._topic))
        line = QHBoxLayout(self)
        line.setContentsMargins(10, 8, 6, 8)
        line.addWidget(self.words, 1)
        line.addWidget(rule)
        self.hide()

    def show_beside(self, refusal: ForbiddenError, clicked: QRect) -> None:
        """Below what was clicked, or above it if there is no room."""
        self._topic = refusal.topic
        self.words.setText(f"Not allowed. {refusal}")
        edge, paper = theme.colour(theme.Tone.ERROR).name(), self.palette().base().color().name()
        self.setStyleSheet(
            f"#refusal {{ background: {paper}; border: 2px solid {edge}; border-radius: 8px; }}"
        )
        room = self._over.rect()
        width = min(_LETTERS_WIDE * self.fontMetrics().averageCharWidth(), room.width())
        self.ensurePolished()
        self.resize(width, self.heightForWidth(width))
        x = max(min(clicked.center().x() - width // 2, room.width() - width), 0)
        below = clicked.bottom() + _CLEAR
        self.move(
            QPoint(
                x, below if below + self.height() <= room.height() else clicked.top() - _CLEAR - self.height()
            )
        )
        self.show()
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
