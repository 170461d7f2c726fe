"""The forecast as a chart: for each wave and craft, a bar of how its crossing ends, and its figures."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from beachhead.army.wording import percent, plural
from beachhead.gui import plain, theme
from beachhead.odds.forecast import CraftForecast, Figures, Forecast

NAME, BAR, AFLOAT, MODELS_LOST, POINTS_LOST = range(5)

_HEADINGS = ("Craft", "The turn it lands,\nor how it ends", "Afloat", "Models\nlost", "Points\nlost")
_DATA = Qt.ItemDataRole.UserRole
_WIDEST_NAME = 22
_SHADES = (0.32, 0.16, 0.5)


class _Part(NamedTuple):
    name: str
    share: float
    tone: theme.Tone
    strength: float


def _parts(figures: Figures) -> list[_Part]:
    """A turn has the same shade in every bar, and differs from its neighbours."""
    parts = [
        _Part(f"Turn {turn}", float(share), theme.Tone.ACCENT, _SHADES[turn % len(_SHADES)])
        for turn, share in sorted(figures.lands.items())
    ]
    parts.append(_Part("Adrift", float(figures.adrift), theme.Tone.WARNING, 0.35))
    parts.append(_Part("Sunk", float(figures.sunk), theme.Tone.ERROR, 0.25))
    return [part for part in parts if part.share]


class _Bars(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, round(option.fontMetrics.height() * 2.4))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        room = QRectF(option.rect).adjusted(4, 2, -4, -2)
        left = room.left()
        painter.save()
        for part in _parts(index.data(_DATA)):
            width = room.width() * part.share
            box = QRectF(left, room.top(), max(1, width - 1), room.height())
            left += width
            painter.fillRect(box, option.palette.base())
            painter.fillRect(box, theme.wash(part.tone, part.strength))
            if part.tone is theme.Tone.ERROR:
                painter.fillRect(box, QBrush(theme.wash(part.tone, 0.25), Qt.BrushStyle.BDiagPattern))
            share = f"{part.share:.0%}"
            brief = part.name.replace("Turn ", "T")
            captions = (f"{part.name}: {share}", f"{part.name}\n{share}", f"{brief}\n{share}", "")
            caption = next(
                text for text in captions if option.fontMetrics.size(0, text).width() <= box.width()
            )
            painter.setPen(option.palette.text().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, caption)
        painter.restore()


class Chart(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Forecast for each wave and craft")
        self.setHeaderLabels(_HEADINGS)
        self.setRootIsDecorated(False)
        self.setIndentation(0)
        self.setItemDelegateForColumn(BAR, _Bars(self))
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Interactive)
        header.setSectionResizeMode(BAR, QHeaderView.ResizeMode.Stretch)
        _align_figures(self.headerItem())

    @property
    def craft_id(self) -> str | None:
        """The craft of the selected row."""
        figures = self.currentIndex().siblingAtColumn(BAR).data(_DATA)
        return figures.id if isinstance(figures, CraftForecast) else None

    def show_forecast(self, forecast: Forecast) -> None:
        selected, scrolled, worst = self.craft_id, self.verticalScrollBar().value(), forecast.most_at_stake
        self.clear()
        for wave in forecast.waves:
            self._add_sum(wave)
            for craft in wave.craft:
                row = self._add(craft, f", armour {craft.armour}, speed {craft.speed}″")
                if craft is worst:
                    row.setIcon(NAME, theme.icon("alert", theme.Tone.WARNING))
                    row.setData(NAME, Qt.ItemDataRole.AccessibleDescriptionRole, "Most at stake")
                    _mark(row, theme.wash(theme.Tone.WARNING), self.font())
                if craft.id == selected:
                    self.setCurrentItem(row)
        if len(forecast.waves) > 1:
            self._add_sum(forecast.total)
        widest = _WIDEST_NAME * self.fontMetrics().averageCharWidth()
        self.setColumnWidth(NAME, min(self.sizeHintForColumn(NAME) + 8, widest))
        self.verticalScrollBar().setValue(scrolled)

    def _add_sum(self, figures: Figures) -> None:
        row = self._add(figures, f", {figures.craft_count} craft, all afloat {percent(figures.all_afloat)}")
        bold = QFont(self.font())
        bold.setBold(True)
        _mark(row, theme.wash(theme.Tone.MUTED), bold)

    def _add(self, figures: Figures, detail: str) -> QTreeWidgetItem:
        models = f"{float(figures.models_lost):.1f}\nof {figures.models}"
        points = f"{round(figures.points_lost):,}\nof {round(figures.points):,}"
        row = QTreeWidgetItem(self, [figures.label, "", percent(figures.afloat), models, points])
        row.setData(BAR, _DATA, figures)
        ends = ", ".join(f"{part.name}: {percent(part.share)}" for part in _parts(figures))
        row.setData(BAR, Qt.ItemDataRole.AccessibleTextRole, ends)
        for column in range(len(_HEADINGS)):
            about = f"{figures.label}{detail}, {plural(figures.models, 'model')}"
            row.setToolTip(column, plain.tooltip(f"{about}\n{ends}"))
        _align_figures(row)
        return row


def _align_figures(row: QTreeWidgetItem) -> None:
    for column in (AFLOAT, MODELS_LOST, POINTS_LOST):
        row.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


def _mark(row: QTreeWidgetItem, tint: QColor, font: QFont) -> None:
    for column in range(len(_HEADINGS)):
        row.setBackground(column, tint)
        row.setFont(column, font)
