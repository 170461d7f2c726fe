"""A large button with an icon, a title and a line or two of explanation."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout

from beachhead.gui import plain
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.styles import hint, styled


class CardButton(QPushButton):
    def __init__(
        self, icon_name: str, title: str, text: str, *, wrap: bool = True, tone: Tone = Tone.ACCENT
    ) -> None:
        super().__init__()
        styled(self, "card")
        self._title = styled(plain.label(wrap=True) if wrap else ElidedLabel(), "strong")
        self._text = hint() if wrap else styled(ElidedLabel(), "hint")
        words = self._words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(self._title)
        words.addWidget(self._text)
        words.addStretch()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 10, 12, 10)
        self._row.setSpacing(12)
        self._emblem = Emblem(icon_name, tone, 2)
        self._row.addWidget(self._emblem, alignment=Qt.AlignmentFlag.AlignTop)
        self._row.addLayout(words, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.set_text(title, text)

    def set_icon(self, icon_name: str, tone: Tone) -> None:
        self._emblem.show_icon(icon_name, tone)

    def set_text(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._text.setText(text)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        if self._words.indexOf(self._text) < 0:
            self.setToolTip(plain.tooltip(text))

    def make_slim(self) -> None:
        """One line high. The explanation becomes a tooltip."""
        self._row.setContentsMargins(8, 3, 4, 3)
        self._row.setSpacing(8)
        self._words.removeWidget(self._text)
        self._words.insertStretch(0)
        self._text.hide()
        self._row.setAlignment(self._emblem, Qt.AlignmentFlag.AlignVCenter)
        self._emblem.setFixedSize(self._emblem.size() * 0.75)

    def hold(self, button: QPushButton) -> None:
        """Put a second button on the card."""
        self._row.addWidget(button)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()
