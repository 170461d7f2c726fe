"""Draws the map's shapes with Qt: on the screen, and into PNG and SVG files."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen, QPolygonF

from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds
from beachhead.table_map.labels import Measure
from beachhead.table_map.looks import Look, looks
from beachhead.table_map.shapes import LINE_SPACING, Circle, Line, Polygon, Shape, Text
from beachhead.table_map.table import Drawing

_MEASURING_SIZE = 100
_SMALLEST_TEXT = 10


@dataclass(frozen=True)
class Camera:
    """Picture inches to pixels."""

    scale: float
    origin: QPointF
    """The pixel of the table's north-west corner."""

    def pixel(self, point: Point) -> QPointF:
        return self.origin + QPointF(*point) * self.scale

    def rectangle(self, box: Bounds) -> QRectF:
        return QRectF(self.pixel((box.left, box.top)), self.pixel((box.right, box.bottom)))

    def inches(self, pixel: QPointF) -> Point:
        point = (pixel - self.origin) / self.scale
        return point.x(), point.y()


class Wash(Protocol):
    """Something painted over the ground and under everything that stands on it."""

    def paint(self, painter: QPainter, camera: Camera, *, dark: bool) -> None: ...


def text_sizes(font: QFont) -> range:
    """In pixels, from the map's usual size down to the least that a crowded map may use."""
    usual = max(_SMALLEST_TEXT, round(QFontInfo(font).pixelSize() * 0.88))
    return range(usual, max(_SMALLEST_TEXT, round(usual * 0.7)) - 1, -1)


def measure_with(font: QFont) -> Measure:
    """Measures bold text, which is the wider."""
    metrics = QFontMetricsF(_sized(font, _MEASURING_SIZE, bold=True))

    @lru_cache(maxsize=4096)
    def width(text: str) -> float:
        return metrics.horizontalAdvance(text) / _MEASURING_SIZE

    return width


def paint_drawing(
    painter: QPainter, drawing: Drawing, camera: Camera, wash: Wash | None, *, dark: bool
) -> None:
    painter.save()
    painter.setClipRect(camera.rectangle(drawing.bounds))
    paint_shapes(painter, drawing.shapes[: drawing.ground], camera, dark=dark)
    if wash:
        wash.paint(painter, camera, dark=dark)
    paint_shapes(painter, drawing.shapes[drawing.ground :], camera, dark=dark)
    painter.restore()


def paint_shapes(painter: QPainter, shapes: Iterable[Shape], camera: Camera, *, dark: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    look_of, font = looks(dark=dark), painter.font()
    for shape in shapes:
        look = look_of[shape.style]
        painter.setPen(_pen(look))
        painter.setBrush(_brush(look))
        match shape:
            case Polygon(points=points):
                painter.drawPolygon(QPolygonF([camera.pixel(point) for point in points]))
            case Line(points=points):
                painter.drawPolyline(QPolygonF([camera.pixel(point) for point in points]))
            case Circle(centre=centre, radius=radius):
                painter.drawEllipse(camera.pixel(centre), radius * camera.scale, radius * camera.scale)
            case Text():
                _paint_text(painter, shape.text, camera.rectangle(shape.box), look, font)
    painter.restore()


def _paint_text(painter: QPainter, text: str, box: QRectF, look: Look, font: QFont) -> None:
    if look.fill:
        rounding = box.height() / (2 if look.line else 5)
        painter.drawRoundedRect(box, rounding, rounding)
    painter.setFont(_sized(font, round(box.height() / LINE_SPACING), bold=look.bold))
    painter.setPen(QColor(look.ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _sized(font: QFont, pixels: int, *, bold: bool) -> QFont:
    sized = QFont(font)
    sized.setPixelSize(max(1, pixels))
    sized.setBold(bold)
    return sized


@lru_cache(maxsize=256)
def _pen(look: Look) -> QPen:
    if not look.line:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(look.line), look.width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if look.dashes:
        pen.setDashPattern([length / max(look.width, 1) for length in look.dashes])
    return pen


@lru_cache(maxsize=256)
def _brush(look: Look) -> QBrush:
    if not look.fill:
        return QBrush()
    fill = QColor(look.fill)
    fill.setAlphaF(look.opacity)
    return QBrush(fill)
