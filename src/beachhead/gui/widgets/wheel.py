"""Qt lets the wheel change any field that passes under the pointer while a page scrolls."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QWidget


class ScrollPastFields(QObject):
    """Makes the wheel scroll the page, and change a field only when that field has the focus."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.guard(*page.findChildren(QAbstractSpinBox), *page.findChildren(QComboBox))

    def guard(self, *fields: QWidget) -> None:
        for field in fields:
            if field.focusPolicy() is Qt.FocusPolicy.WheelFocus:
                field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False
