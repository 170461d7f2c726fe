"""What the builder's lists are made of, and how one line is laid out and drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette, QPen

from beachhead.gui import theme
from beachhead.gui.theme import Tone
from beachhead.roster.saved import SavedSelection

Action = Callable[[], object]

_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap) | int(Qt.TextFlag.TextDontClip)
_CENTRED = int(Qt.AlignmentFlag.AlignCenter)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class Form(Enum):
    PLAIN = auto()
    HEADING = auto()
    REMARK = auto()
    LINK = auto()
    RADIO = auto()
    TICK = auto()
    COUNTER = auto()
    OFFER = auto()


@dataclass(frozen=True, slots=True)
class Row:
    key: str
    """Identifies the row across edits, so that the cursor and the folds are kept."""
    text: str
    form: Form = Form.PLAIN
    points: str = ""
    aside: str = ""
    note: str = ""
    amount: int = 0
    tone: Tone | None = None
    icon: str = ""
    tip: str = ""
    subject: str = ""
    """The selection, force or entry that it stands for."""
    parts: Callable[[], Sequence[SavedSelection]] | None = None
    """Gives the selections whose stat lines are shown for this row."""
    press: Action | None = None
    more: Action | None = None
    fewer: Action | None = None
    children: Callable[[], Sequence["Row"]] | None = None
    folded: bool | None = None
    """Whether it starts folded. None if it cannot be folded."""

    @property
    def spoken(self) -> str:
        state = {
            Form.RADIO: "chosen" if self.amount else "not chosen",
            Form.TICK: "ticked" if self.amount else "not ticked",
            Form.COUNTER: f"{self.amount} taken",
        }.get(self.form, "")
        return ", ".join(filter(None, (self.text, state, self.aside, self.points, self.note, self.tip)))


class Line(NamedTuple):
    """A row as it is shown, with its place in the tree."""

    row: Row
    depth: int
    is_open: bool


class Parts(NamedTuple):
    height: int
    mark: QRect
    text: QRect
    note: QRect
    aside: QRect
    points: QRect
    fewer: QRect
    more: QRect


class Drawing:
    """Measures and paints lines in one font."""

    def __init__(self, font: QFont) -> None:
        self._plain, self._bold, self._small = QFont(font), QFont(font), QFont(font)
        self._bold.setWeight(QFont.Weight.DemiBold)
        self._small.setPointSizeF(font.pointSizeF() * 0.92)
        self._letters = QFontMetrics(font)
        self._unit = self._letters.height()
        self._height = lru_cache(2048)(self._measured_height)

    def parts(self, line: Line, width: int) -> Parts:
        row, unit = line.row, self._unit
        pad = 2 if row.form in (Form.REMARK, Form.LINK) else 4
        left, right = 5 + line.depth * (unit * 3 // 4), width - 7

        def from_right(wide: int, gap: int) -> QRect:
            nonlocal right
            right -= wide + gap
            return QRect(right + gap, 1, wide, unit + 2 * pad - 2)

        mark = fewer = more = aside = points = note = QRect()
        if row.folded is not None or row.icon or row.form in (Form.RADIO, Form.TICK):
            mark = QRect(left, pad, unit, unit)
            left += unit + 5
        if row.form is Form.OFFER:
            more = from_right(unit + 8, 6)
        if row.points or row.form is Form.COUNTER:
            bold = QFontMetrics(self._bold)
            least = bold.horizontalAdvance("00 each") if row.form is Form.COUNTER else 0
            points = from_right(max(least, bold.horizontalAdvance(row.points)), 8)
        if row.form is Form.COUNTER:
            more = from_right(unit + 8, self._letters.horizontalAdvance("000"))
            fewer = from_right(unit + 8, 6)
        if row.aside:
            aside = from_right(min(width // 3, QFontMetrics(self._small).horizontalAdvance(row.aside) + 2), 6)
        text = self._filled(row.form, row.text, left, pad, right)
        bottom = text.bottom() + 1
        if row.note and not line.is_open:
            note = self._filled(Form.REMARK, row.note, left, bottom, width - 7 - more.width())
            bottom = note.bottom() + 1
        return Parts(bottom + pad, mark, text, note, aside, points, fewer, more)

    def paint(self, painter: QPainter, line: Line, parts: Parts, palette: QPalette) -> None:
        row, muted = line.row, theme.colour(Tone.MUTED)
        ink = theme.colour(row.tone) if row.tone else palette.text().color()
        if row.form is Form.LINK:
            ink = theme.colour(Tone.ACCENT)
        for rect, text, font, colour, flags in (
            (parts.text, row.text, self._font(row.form), ink, _WRAPPED),
            (parts.note, row.note, self._small, muted, _WRAPPED),
            (parts.aside, self._aside(row, parts), self._small, ink if row.tone else muted, _RIGHT),
            (parts.points, row.points, self._font(row.form), ink, _RIGHT),
        ):
            if text and rect.isValid():
                painter.setFont(font)
                painter.setPen(colour)
                painter.drawText(rect, flags, text)
        if row.form in (Form.RADIO, Form.TICK):
            _indicator(painter, row, parts.mark, palette)
        elif row.folded is not None:
            theme.icon("chevron-down" if line.is_open else "chevron-right", muted).paint(painter, parts.mark)
        elif row.icon:
            theme.icon(row.icon, ink).paint(painter, parts.mark)
        if parts.more.isValid():
            _button(painter, parts.more, palette, is_plus=True, is_live=not row.tip)
        if parts.fewer.isValid():
            _button(painter, parts.fewer, palette, is_plus=False, is_live=row.fewer is not None)
            painter.setFont(self._bold if row.amount else self._plain)
            painter.setPen(palette.text().color() if row.amount else muted)
            painter.drawText(
                QRect(parts.fewer.topRight(), parts.more.bottomLeft()), _CENTRED, str(row.amount)
            )

    def _aside(self, row: Row, parts: Parts) -> str:
        letters = QFontMetrics(self._small)
        return row.aside and letters.elidedText(row.aside, Qt.TextElideMode.ElideRight, parts.aside.width())

    def _font(self, form: Form) -> QFont:
        if form in (Form.HEADING, Form.LINK):
            return self._bold
        return self._small if form is Form.REMARK else self._plain

    def _filled(self, form: Form, text: str, left: int, top: int, right: int) -> QRect:
        width = max(40, right - left)
        return QRect(left, top, width, self._height(form, text or " ", width))

    def _measured_height(self, form: Form, text: str, width: int) -> int:
        return (
            QFontMetrics(self._font(form)).boundingRect(QRect(0, 0, width, 10_000), _WRAPPED, text).height()
        )


def _indicator(painter: QPainter, row: Row, mark: QRect, palette: QPalette) -> None:
    box = QRectF(mark).adjusted(1.5, 1.5, -1.5, -1.5)
    strong, white = palette.accent().color(), QColor(Qt.GlobalColor.white)
    painter.setPen(strong if row.amount else palette.mid().color() if row.tip else theme.colour(Tone.MUTED))
    painter.setBrush(strong if row.amount else palette.midlight() if row.tip else palette.base())
    radius = box.width() / 2 if row.form is Form.RADIO else 3
    painter.drawRoundedRect(box, radius, radius)
    if row.amount and row.form is Form.RADIO:
        painter.setBrush(white)
        painter.drawEllipse(box.center(), radius / 2, radius / 2)
    elif row.amount:
        theme.icon("check-bold", white).paint(painter, mark.adjusted(2, 2, -2, -2))


def _button(painter: QPainter, rect: QRect, palette: QPalette, *, is_plus: bool, is_live: bool) -> None:
    box = QRectF(rect).adjusted(0.5, 1.5, -0.5, -1.5)
    painter.setPen((palette.mid() if is_live else palette.midlight()).color())
    painter.setBrush(palette.button() if is_live else QColor(Qt.GlobalColor.transparent))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QPen(theme.colour(Tone.ACCENT) if is_live else palette.mid().color(), 1.6))
    arm, middle = box.height() / 5, box.center()
    for reach in (QPointF(arm, 0), QPointF(0, arm))[: 1 + is_plus]:
        painter.drawLine(middle - reach, middle + reach)
