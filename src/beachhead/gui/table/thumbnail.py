"""Draws a scenario's map for its tile. It may run in the background."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from beachhead.battle.values import new_battle
from beachhead.gui.table.painting import Camera, measure_with, paint_drawing
from beachhead.scenario.values import Scenario
from beachhead.table_map.table import ALL_LAYERS, draw_table

_WIDTH, _HEIGHT = 420, 286
_TEXT_PIXELS = 13


def map_of(scenario: Scenario, *, dark: bool) -> QImage:
    battle = replace(new_battle(scenario), terrain=())
    width, depth = battle.table.shore, battle.table.depth
    scale = min(_WIDTH / width, _HEIGHT / depth)
    font = QGuiApplication.font()
    font.setPixelSize(_TEXT_PIXELS)
    drawing = draw_table(
        battle, None, layers=ALL_LAYERS, text_size=_TEXT_PIXELS / scale, measure=measure_with(font)
    )
    image = QImage(max(1, round(width * scale)), max(1, round(depth * scale)), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setFont(font)
        paint_drawing(painter, drawing, Camera(scale, QPointF()), None, dark=dark)
    return image
