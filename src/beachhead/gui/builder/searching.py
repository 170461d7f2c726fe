"""Finding names by a few letters, spelt rightly or not."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListView

_NEAR_ENOUGH = 75


class ArrowsGoTo(QObject):
    """Up and Down move through what was found, without leaving the search field."""

    def __init__(self, found: QListView, field: QLineEdit) -> None:
        super().__init__(found)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_arrow = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if is_arrow and event.type() is QEvent.Type.KeyPress and (found := self.parent()):
            QCoreApplication.sendEvent(found, event)
            return True
        return False


def holding(query: str, names: Iterable[str]) -> set[str]:
    words = query.casefold().split()
    return {name for name in names if all(word in name.casefold() for word in words)}


def matching(query: str, names: Iterable[str]) -> set[str]:
    """The names that contain every word of the query, or else the close matches."""
    words, every = query.casefold().split(), set(names)
    if found := holding(query, every):
        return found
    from rapidfuzz.fuzz import partial_ratio

    return {
        name for name in every if all(partial_ratio(word, name.casefold()) >= _NEAR_ENOUGH for word in words)
    }
