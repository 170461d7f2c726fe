"""A field that appears over a counter, to type its number."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRegularExpression, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QAbstractScrollArea, QLineEdit


class NumberEntry(QLineEdit):
    """Return or a click elsewhere takes the number, and Escape drops it."""

    def __init__(
        self, view: QAbstractScrollArea, over: QRect, text: str, entered: Callable[[int], object]
    ) -> None:
        super().__init__(text, view.viewport())
        self._view, self._entered, self._is_done = view, entered, False
        self.setAccessibleName("How many")
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setGeometry(over)
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self._finish(keep=event.key() != Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)
        # A key that the field has no use for must not reach the list behind it.
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._finish(keep=True)

    def _finish(self, *, keep: bool) -> None:
        if self._is_done:
            return
        self._is_done = True
        if self.hasFocus():
            self._view.setFocus()
        self.hide()
        self.deleteLater()
        if keep and self.text().isdecimal():
            self._entered(int(self.text()))
