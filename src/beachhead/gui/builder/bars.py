"""A bar for each category: what is spent against its limits."""

from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from beachhead.gui import theme
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.roster.views.spending import Bar

_THICKNESS = 5
_MOST_BARS = 6


class Gauge(QWidget):
    clicked = Signal(str)
    """With the category's id."""

    def __init__(self, bar: Bar) -> None:
        super().__init__()
        self.bar = bar
        self.scale = Decimal(0)
        """The full length of a bar of points that has no maximum."""

    def sizeHint(self) -> QSize:
        letters = self.fontMetrics()
        # Measured as if each figure had four digits, so that bars hold still as the list grows.
        spare = letters.horizontalAdvance("0") * max(
            0, (4 if self.bar.unit else 1) - len(str(int(self.bar.spent)))
        )
        wide = letters.horizontalAdvance(self.bar.text) + spare + letters.height() + 6
        return QSize(wide, letters.height() + _THICKNESS + 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self.bar.category_id)

    def paintEvent(self, event: QPaintEvent) -> None:
        bar, side = self.bar, self.fontMetrics().height()
        tone = Tone.ERROR if bar.is_over else Tone.WARNING if bar.is_short else Tone.GOOD
        icon = "alert-circle" if bar.is_over else "progress-alert" if bar.is_short else "check"
        whole = max(bar.spent, bar.most or (self.scale if bar.unit else 0), bar.least or 0) or 1
        is_limited = bar.least is not None or bar.most is not None
        track = QRectF(0, self.height() - _THICKNESS, self.width(), _THICKNESS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            theme.icon(icon, tone).paint(painter, QRect(0, 1, side - 2, side - 2))
            painter.setPen(self.palette().text().color() if tone is Tone.GOOD else theme.colour(tone))
            painter.drawText(
                self.rect().adjusted(side + 2, 0, 0, 0), int(Qt.AlignmentFlag.AlignTop), bar.text
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().midlight())
            painter.drawRoundedRect(track, 2, 2)
            painter.setBrush(theme.colour(tone) if is_limited else self.palette().mid().color())
            track.setWidth(self.width() * float(max(bar.spent, Decimal(0)) / whole))
            painter.drawRoundedRect(track, 2, 2)
            for bound in (bar.least, bar.most):
                if bound and bound < whole:
                    notch = QRectF(self.width() * float(bound / whole) - 1, track.top(), 2, _THICKNESS)
                    painter.fillRect(notch, self.palette().text())


class Bars(QWidget):
    category_wanted = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.gauges: list[Gauge] = []
        self._flow = FlowLayout(self, spacing=12)

    def show_bars(self, bars: Sequence[Bar], scale: Decimal) -> None:
        """Of many categories, only those in use or compulsory have a bar, to leave the room to the list."""
        if len(bars) > _MOST_BARS:
            bars = [bar for bar in bars if not bar.is_idle or bar.unit]
        while len(self.gauges) > len(bars):
            gauge = self.gauges.pop()
            self._flow.removeWidget(gauge)
            gauge.hide()
            gauge.deleteLater()
        for bar in bars[len(self.gauges) :]:
            self.gauges.append(Gauge(bar))
            self.gauges[-1].clicked.connect(self.category_wanted)
            self._flow.addWidget(self.gauges[-1])
        for gauge, bar in zip(self.gauges, bars, strict=True):
            if gauge.accessibleName() != bar.text:
                gauge.bar = bar
                gauge.setAccessibleName(bar.text)
                gauge.setToolTip("Click to see these units" if bar.category_id else "")
                gauge.updateGeometry()
            gauge.scale = scale
        self.update()
