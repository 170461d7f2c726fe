"""The list of findings. Rows are laid out as they are scrolled to, so hundreds cost no more than ten."""

from functools import lru_cache

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from beachhead.army import Finding
from beachhead.gui import theme
from beachhead.gui.theme import Tone
from beachhead.gui.window.verdict import ToDo

Entry = ToDo | Finding
Index = QModelIndex | QPersistentModelIndex

_BATCH = 16
_PAD = 6
_ROOT = QModelIndex()
_MARKS = {
    "To do": ("arrow-right-circle-outline", Tone.ACCENT),
    "Error": ("close-octagon", Tone.ERROR),
    "Warning": ("alert", Tone.WARNING),
}


def _sort_of(entry: Entry) -> str:
    return "To do" if isinstance(entry, ToDo) else entry.severity.capitalize()


class _Entries(QAbstractListModel):
    entries: tuple[Entry, ...] = ()
    fetched = 0

    def replace(self, entries: tuple[Entry, ...], rows_wanted: int) -> None:
        self.beginResetModel()
        self.entries, self.fetched = entries, min(len(entries), rows_wanted + _BATCH)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.fetched

    def canFetchMore(self, parent: Index) -> bool:
        return self.fetched < len(self.entries)

    def fetchMore(self, parent: Index) -> None:
        total = min(len(self.entries), self.fetched + _BATCH)
        self.beginInsertRows(_ROOT, self.fetched, total - 1)
        self.fetched = total
        self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        entry = self.entries[index.row()]
        return f"{_sort_of(entry)}: {entry.message}"


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "FindingList") -> None:
        super().__init__(view)
        self._view = view
        self._text_height = lru_cache(maxsize=2000)(self._measure)
        self._icons = {sort: theme.icon(*mark) for sort, mark in _MARKS.items()}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        message = self._view.entries[index.row()].message
        text = self._text_height(message, self._view.text_width, self._view.font().key())
        buttons = self._view.buttons_height if index == self._view.currentIndex() else 0
        return QSize(1, text + buttons + 2 * _PAD)

    def _measure(self, message: str, width: int, font_key: str) -> int:
        room = QRect(0, 0, width, 10_000)
        return self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, message).height()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, row = self._view.entries[index.row()], option.rect
        sort, line = _sort_of(entry), self._view.fontMetrics().height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(theme.colour(Tone.ACCENT) if focused else Qt.GlobalColor.transparent)
            painter.setBrush(theme.wash(_MARKS[sort][1], 0.11))
            painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), 5, 5)
        self._icons[sort].paint(painter, QRect(row.x() + _PAD, row.y() + _PAD, line + 1, line + 1))
        painter.setPen(option.palette.text().color())
        painter.drawText(self._view.text_room(row), Qt.TextFlag.TextWordWrap, entry.message)
        painter.restore()


class FindingList(QListView):
    chosen = Signal(object)
    """The player clicked an entry, or pressed Return on it."""
    current_changed = Signal()
    resized = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._buttons: QWidget | None = None
        self._model = _Entries(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Not on release: by then the rows have moved to make room for the buttons.
        self.pressed.connect(lambda index: self.chosen.emit(self.entries[index.row()]))
        self.selectionModel().currentChanged.connect(self.current_changed)
        self.current_changed.connect(self.scheduleDelayedItemsLayout)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._model.entries

    @property
    def current(self) -> Entry | None:
        row = self.currentIndex().row()
        return self.entries[row] if row >= 0 else None

    @property
    def text_width(self) -> int:
        return self.text_room(self.viewport().rect()).width()

    @property
    def buttons_height(self) -> int:
        height = self._buttons.sizeHint().height() if self._buttons else 0
        return height + _PAD if height else 0

    def text_room(self, row: QRect) -> QRect:
        return row.adjusted(self.fontMetrics().height() + 2 * _PAD, _PAD, -_PAD, 0)

    def adopt(self, buttons: QWidget) -> None:
        """Show these at the foot of whichever entry is current."""
        self._buttons = buttons
        buttons.setParent(self.viewport())

    def place_buttons(self) -> None:
        if self._buttons and (layout := self._buttons.layout()):
            layout.invalidate()
        self.doItemsLayout()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self._buttons:
            room = self.text_room(self.visualRect(self.currentIndex()))
            height = self._buttons.sizeHint().height()
            self._buttons.setGeometry(room.x(), room.bottom() - height - _PAD, room.width(), height)
            self._buttons.setVisible(self.current is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def show_entries(self, entries: tuple[Entry, ...]) -> None:
        """Stay on the same entry or, once that is mended, on the one that took its place."""
        if entries == self.entries:
            return
        current = self.current
        row = entries.index(current) if current in entries else max(0, self.currentIndex().row())
        row = min(row, len(entries) - 1)
        self._model.replace(entries, row)
        self.setCurrentIndex(self._model.index(row))
        self.executeDelayedItemsLayout()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.current:
            self.chosen.emit(self.current)
        else:
            super().keyPressEvent(event)
