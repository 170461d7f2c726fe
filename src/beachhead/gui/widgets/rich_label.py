"""A label whose rich text changes with the selection."""

import math
from functools import lru_cache

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPaintEvent, QPalette, QTextDocument
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

_TEXTS_KEPT = 32


class RichLabel(QLabel):
    """Unlike a QLabel, it lays each text out once, and asks for a new layout only when its height changes."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._text, self._height = "", 0
        self._document = lru_cache(_TEXTS_KEPT)(self._laid_out)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleDescription(self._fitted().toPlainText())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QEvent) -> None:
        self._fitted()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._document.cache_clear()
            self._fitted()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, self.palette().color(self.foregroundRole()))
        with QPainter(self) as painter:
            painter.translate(self.contentsRect().topLeft())
            self._fitted().documentLayout().draw(painter, context)

    def _fitted(self) -> QTextDocument:
        room = self.contentsRect()
        document = self._document(self._text, room.width())
        margins = self.contentsMargins()
        height = math.ceil(document.size().height()) + margins.top() + margins.bottom()
        if height != self._height:
            self._height = height
            self.updateGeometry()
        return document

    def _laid_out(self, text: str, width: int) -> QTextDocument:
        document = QTextDocument()
        document.setDefaultFont(self.font())
        document.setDocumentMargin(0)
        document.setHtml(text)
        document.setTextWidth(width)
        return document
