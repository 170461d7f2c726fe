"""The list of findings. Rows are laid out as they are scrolled to, so hundreds cost no more than ten."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from beachhead.army import Finding
from beachhead.battle.verdict import ToDo
from beachhead.checks.rule import rule_of, waiver_of
from beachhead.gui import theme
from beachhead.gui.theme import Tone
from beachhead.gui.window.finding_tools import FindingTools

Entry = ToDo | Finding
Index = QModelIndex | QPersistentModelIndex

_BATCH = 16
_PAD = 6
_GAP = 4
_ROOT = QModelIndex()
_MARKS = {
    "To do": ("arrow-right-circle-outline", Tone.ACCENT),
    "Error": (theme.SIGNS[Tone.ERROR], Tone.ERROR),
    "Warning": (theme.SIGNS[Tone.WARNING], Tone.WARNING),
}


def _sort_of(entry: Entry) -> str:
    return "To do" if isinstance(entry, ToDo) else entry.severity.capitalize()


def _has_rule(entry: Entry) -> bool:
    """A list's own findings have no help topic."""
    return isinstance(entry, Finding) and bool(rule_of(entry).topic)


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
        entry = self._view.entries[index.row()]
        text = self._text_height(entry.message, self._view.text_width, self._view.font().key())
        tools = self._view.tools_height + _PAD if self._view.has_tools(entry) else 0
        return QSize(1, text + tools + 2 * _PAD + _GAP)

    def _measure(self, message: str, width: int, font_key: str) -> int:
        room = QRect(0, 0, width, 10_000)
        return self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, message).height()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, row = self._view.entries[index.row()], option.rect.adjusted(0, 0, 0, -_GAP)
        sort, line = _sort_of(entry), self._view.fontMetrics().height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        pointed_at = option.state & QStyle.StateFlag.State_MouseOver
        painter.setPen(theme.colour(Tone.ACCENT) if focused else Qt.GlobalColor.transparent)
        painter.setBrush(theme.wash(_MARKS[sort][1], 0.18 if pointed_at else 0.09))
        painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), 5, 5)
        self._icons[sort].paint(painter, QRect(row.x() + _PAD, row.y() + _PAD, line + 1, line + 1))
        painter.setPen(option.palette.text().color())
        painter.drawText(self._view.text_room(row), Qt.TextFlag.TextWordWrap, entry.message)
        painter.restore()


class FindingList(QListView):
    chosen = Signal(object)
    """The player clicked an entry, or pressed Return on it."""
    fix_wanted = Signal(object)
    waiver_wanted = Signal(object)
    rule_wanted = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.name_fix: Callable[[Finding], str] = lambda _: ""
        self._fixable: set[Entry] = set()
        """Of the entries that have no rule."""
        self.tools: list[FindingTools] = []
        """A pool of button rows, reused for whichever findings are in view."""
        # Looking for a fix may take a trial edit, which must not hold up the repaint after a drop.
        self._offer_soon = QTimer(self, singleShot=True, interval=20)
        self._offer_soon.timeout.connect(self._offer_tools)
        self._model = _Entries(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(self.entries[index.row()]))
        self.verticalScrollBar().valueChanged.connect(lambda: self._offer_soon.start())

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
    def tools_height(self) -> int:
        return self.fontMetrics().height() + 10

    def has_tools(self, entry: Entry) -> bool:
        can_waive = isinstance(entry, Finding) and (entry.is_error or waiver_of(entry) is not None)
        return can_waive or _has_rule(entry) or entry in self._fixable

    def text_room(self, row: QRect) -> QRect:
        return row.adjusted(self.fontMetrics().height() + 2 * _PAD, _PAD, -_PAD, 0)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._offer_soon.start()

    def show_entries(self, entries: tuple[Entry, ...]) -> None:
        """Stay on the same entry or, once that is fixed, on the one that took its place."""
        fixable: set[Entry] = {
            one for one in entries if isinstance(one, Finding) and not _has_rule(one) and self.name_fix(one)
        }
        if (entries, fixable) == (self.entries, self._fixable):
            self._offer_soon.start()
            return
        self._fixable = fixable
        current = self.current
        row = entries.index(current) if current in entries else max(0, self.currentIndex().row())
        row = min(row, len(entries) - 1)
        for tools in self.tools:
            if tools.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            tools.hide()
        self._model.replace(entries, row)
        self.setCurrentIndex(self._model.index(row))
        self.executeDelayedItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.current:
            self.chosen.emit(self.current)
        else:
            super().keyPressEvent(event)

    def _offer_tools(self) -> None:
        used = 0
        for row in range(max(0, self.indexAt(QPoint(_PAD, 0)).row()), self._model.rowCount()):
            entry, rect = self.entries[row], self.visualRect(self._model.index(row))
            if rect.top() > self.viewport().height():
                break
            if isinstance(entry, Finding) and self.has_tools(entry):
                tools = self.tools[used] if used < len(self.tools) else self._more_tools()
                used += 1
                top = rect.bottom() - _GAP - _PAD - self.tools_height
                tools.setGeometry(rect.x() + _PAD, top, rect.width() - 2 * _PAD, self.tools_height)
                tools.offer(entry, self.name_fix(entry), has_rule=_has_rule(entry))
                tools.show()
        for spare in self.tools[used:]:
            spare.hide()

    def _more_tools(self) -> FindingTools:
        tools = FindingTools(self.viewport())
        tools.fix_wanted.connect(self.fix_wanted)
        tools.waiver_wanted.connect(self.waiver_wanted)
        tools.rule_wanted.connect(self.rule_wanted)
        self.tools.append(tools)
        return tools
