"""How much of the defence stands on the beach, against the 15% line."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from beachhead.army.wording import listed, number, percent, plural
from beachhead.checks.reporting import some_of
from beachhead.gui import plain, theme
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.status import StatusLabel
from beachhead.gui.widgets.styles import styled
from beachhead.setup.landing_only import BEACH_LIMIT, Share, shares, would_still_fit
from beachhead.setup.values import Setup

_LINE_AT = 0.6
"""How far along a bar the limit stands, which leaves room to see an excess."""


def figures(share: Share) -> str:
    return f"{number(share.on_beach)} of {number(share.total)} {share.measure}"


def limit_caption(now: tuple[Share, ...]) -> str:
    """The caption names the measure that counts, since another may pass the line in a legal plan."""
    counted = [share.measure for share in now if share.counts]
    which = f" on {listed(counted)}" if len(counted) < len(now) else ""
    return f"{number(BEACH_LIMIT * 100)}% limit{which}"


def room_left(setup: Setup, now: tuple[Share, ...]) -> str:
    """By how much the beach is over, or what would still fit."""
    limits = [share for share in now if share.counts]
    if over := [share for share in limits if share.is_over]:
        return f"Over the limit by {listed(plural(-share.room, share.measure[:-1]) for share in over)}."
    room = f"Room for {listed(plural(share.room, share.measure[:-1]) for share in limits)}"
    names = [setup.defender.army.label[unit.id] for unit in would_still_fit(setup)]
    if not names:
        return f"{room}: no other unit fits."
    return f"{room}. {'Would fit' if len(names) == 1 else 'Any one would fit'}: {some_of(names)}."


class _Bars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: tuple[Share, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        em = self.fontMetrics().height()
        return QSize(12 * em, em + 3 * (em + 13))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, limit = self.fontMetrics().height(), round(self.width() * _LINE_AT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, share in enumerate(self.shares):
                self._paint_share(painter, share, QRect(0, index * (em + 13), self.width(), em), limit)
            painter.setFont(self.font())
            painter.setPen(theme.colour(Tone.MUTED))
            caption = limit_caption(self.shares)
            wide = self.fontMetrics().horizontalAdvance(caption) + 2
            below = QRect(min(limit - wide // 2, self.width() - wide), self.height() - em - 1, wide, em)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, caption)

    def _paint_share(self, painter: QPainter, share: Share, line: QRect, limit: int) -> None:
        tone = (Tone.ERROR if share.is_over else Tone.GOOD) if share.counts else Tone.MUTED
        ink = self.palette().windowText().color()
        font = self.font()
        font.setBold(share.counts)
        painter.setFont(font)
        painter.setPen(theme.colour(tone))
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, percent(share.fraction))
        room = line.width() - painter.fontMetrics().horizontalAdvance(f" {percent(share.fraction)}")
        painter.setPen(ink if share.counts else theme.colour(Tone.MUTED))
        text = figures(share)
        if painter.fontMetrics().horizontalAdvance(text) > room:
            brief = text.replace(" of ", "/").replace("points", "pts")
            text = painter.fontMetrics().elidedText(brief, Qt.TextElideMode.ElideRight, room)
        painter.drawText(line, Qt.AlignmentFlag.AlignLeft, text)
        track = QRectF(0, line.bottom() + 3, line.width(), 7)
        filled = QRectF(track)
        filled.setWidth(max(0.0, min(track.width(), float(share.fraction / BEACH_LIMIT) * limit)))
        painter.setPen(Qt.PenStyle.NoPen)
        for rect, colour in ((track, theme.wash(Tone.MUTED, 0.2)), (filled, theme.wash(tone, 0.9))):
            painter.setBrush(colour)
            painter.drawRoundedRect(rect, 3.5, 3.5)
        painter.setPen(QPen(ink, 2))
        painter.drawLine(limit, line.bottom() + 2, limit, line.bottom() + 11)


class BeachGauge(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bars, self.room = _Bars(), StatusLabel()
        self.bars.setAccessibleName("Share of the defence on the beach")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.bars)
        column.addWidget(self.room)

    def show_setup(self, setup: Setup) -> None:
        now = shares(setup)
        if now != self.bars.shares:
            self.bars.shares = now
            lines = (
                f"{figures(share)}, {percent(share.fraction)}: "
                + ("15% is the most allowed" if share.counts else "not a limit in this battle")
                for share in now
            )
            self.bars.setAccessibleDescription("\n".join(lines))
            self.bars.setToolTip(plain.tooltip(self.bars.accessibleDescription()))
            self.bars.update()
        self.room.setText(room_left(setup, now))
        styled(self.room, "error" if any(share.counts and share.is_over for share in now) else "")
