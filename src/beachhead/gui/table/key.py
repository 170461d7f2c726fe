"""The key to the map: only what is on it, wrapped to the width that there is."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from beachhead.gui import theme
from beachhead.gui.table.heat import LEVELS, level_colours
from beachhead.gui.table.painting import Camera, paint_shapes, text_sizes
from beachhead.setup.plane import Bounds
from beachhead.table_map.key import Entry, key_sample
from beachhead.table_map.looks import looks
from beachhead.table_map.shapes import Style

Entries = Sequence[Entry]

_TALLEST = 72


class Key:
    def __init__(self, entries: Entries, with_heat: bool, font: QFont, width: int) -> None:
        self._font, metrics = font, QFontMetrics(font)
        self._line = line = metrics.height()
        items: list[tuple[Entry | int | None, str]] = [(entry, entry.caption) for entry in entries]
        if with_heat:
            items += [
                (None, "Chance to be covered, at least"),
                *((n, f"{at * 100:g}%") for n, at in enumerate(LEVELS)),
            ]
        self._places: list[tuple[Entry | int | None, str, QRectF, QRectF]] = []
        x = y = 0.0
        for sample, caption in items:
            sample_width = 0 if sample is None else line * 1.2
            text_width = metrics.horizontalAdvance(caption) + line * 0.9
            if x and (sample is None or x + sample_width + text_width > width):
                x, y = 0, y + line + 3
            text = QRectF(x + sample_width * 1.2, y, text_width, line)
            self._places.append((sample, caption, QRectF(x, y, sample_width, line), text))
            x = text.right() - sample_width * 0.2
        self.height = round(y + line + 1) if items else 0

    def paint(self, painter: QPainter, *, dark: bool) -> None:
        painter.setFont(self._font)
        for sample, caption, box, text in self._places:
            if isinstance(sample, Entry):
                room = Bounds(box.left() + 1, box.top() + 1, box.right(), box.bottom() - 1)
                paint_shapes(painter, key_sample(sample, room), Camera(1, QPointF()), dark=dark)
            elif sample is not None:
                painter.fillRect(box.adjusted(0, 1, 0, -1), level_colours(dark=dark)[sample])
            painter.setPen(QColor(looks(dark=dark)[Style.SCALE].ink))
            painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, caption)


class KeyStrip(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entries: Entries = ()
        self._with_heat = False
        self.setAccessibleName("Key to the map")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_key(self, entries: Entries, *, with_heat: bool) -> None:
        if (entries, with_heat) == (self._entries, self._with_heat):
            return
        self._entries, self._with_heat = entries, with_heat
        self.setAccessibleDescription("; ".join(entry.caption for entry in entries))
        self.updateGeometry()
        self.update()

    def _key(self, width: int) -> Key:
        """The key, in smaller type if it would take too much of the map's room."""
        font = self.font()
        for size in text_sizes(self.font()):
            font.setPixelSize(size)
            key = Key(self._entries, self._with_heat, font, width)
            if key.height <= _TALLEST:
                break
        return key

    def heightForWidth(self, width: int) -> int:
        return self._key(width).height

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._key(self.width()).paint(painter, dark=theme.is_dark())
