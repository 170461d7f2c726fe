"""The log of a game, in order, scrolled to its end."""

from itertools import takewhile

from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from beachhead.gui import theme
from beachhead.play.game import Entry, Event

_TONES = {Event.TURN: theme.Tone.MUTED, Event.ENDED: theme.Tone.MUTED, Event.SANK: theme.Tone.ERROR}


class LogView:
    """One paragraph for each entry. Only what has changed is rewritten, so that a long game stays quick."""

    def __init__(self, view: QTextEdit) -> None:
        self._view = view
        self._shown: tuple[Entry, ...] = ()
        # Ask for the bar each time: PySide drops its wrapper once anything walks the view's children.
        view.verticalScrollBar().rangeChanged.connect(lambda _, end: view.verticalScrollBar().setValue(end))

    def show_log(self, log: tuple[Entry, ...]) -> None:
        log = tuple(entry for entry in log if entry.text)
        if log == self._shown:
            return
        kept = len(list(takewhile(bool, (old == new for old, new in zip(self._shown, log, strict=False)))))
        if kept < len(self._shown):
            self._view.clear()
            kept = 0
        cursor = QTextCursor(self._view.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for index in range(kept, len(log)):
            if index:
                cursor.insertBlock()
            _write(cursor, log[index])
        cursor.endEditBlock()
        self._shown = log
        self._view.moveCursor(QTextCursor.MoveOperation.End)


def _write(cursor: QTextCursor, entry: Entry) -> None:
    paragraph, letters = QTextBlockFormat(), QTextCharFormat()
    paragraph.setBottomMargin(4)
    if entry.event in _TONES:
        paragraph.setBackground(theme.wash(_TONES[entry.event]))
        letters.setFontWeight(QFont.Weight.Bold)
    cursor.setBlockFormat(paragraph)
    cursor.insertText(" ".join(entry.text.split()), letters)
