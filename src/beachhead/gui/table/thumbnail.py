"""Draws a scenario's map for its tile. It may run in the background."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from beachhead.gui.table.painting import Camera, paint_shapes
from beachhead.scenario.values import Scenario
from beachhead.table_map.table import draw_scenario

_TILE = QSize(420, 286)
_FULL_LINES_AT = 8
"""Pixels to the inch. A smaller map has finer lines."""


def map_of(scenario: Scenario, *, dark: bool, largest: QSize = _TILE) -> QImage:
    """The table with no text, as large as fits."""
    drawing = draw_scenario(scenario, text_size=0)
    table = drawing.bounds
    scale = min(largest.width() / table.width, largest.height() / table.height)
    size = QSize(max(1, round(table.width * scale)), max(1, round(table.height * scale)))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        fineness = min(1, scale / _FULL_LINES_AT)
        paint_shapes(painter, drawing.shapes, Camera(scale, QPointF()), dark=dark, fineness=fineness)
    return image
