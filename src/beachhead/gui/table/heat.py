"""The heat map of supporting fire as a picture, and its scale of colours."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor, QImage, QPainter

from beachhead.gui.table.painting import Camera
from beachhead.odds.supporting_fire.heat import heat_map
from beachhead.scenario.parts import Bombardment
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Bounds, Projection

LEVELS = (0.005, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5)
"""The chance at which each colour starts. Most of a shot's reach is faint, so the steps grow."""

_COLOURS = ("#fde68a", "#fcc94d", "#f99b3d", "#ee6a45", "#cc3d5c", "#962a78", "#541a7a")
_OPACITIES = (0.35, 0.55, 0.65, 0.72, 0.78, 0.8, 0.82)


def level_colours(*, dark: bool) -> list[QColor]:
    """Likelier is darker on a light map and lighter on a dark one."""
    colours = [QColor(name) for name in (reversed(_COLOURS) if dark else _COLOURS)]
    for colour, opacity in zip(colours, _OPACITIES, strict=True):
        colour.setAlphaF(opacity)
    return colours


@dataclass(frozen=True)
class Heat:
    projection: Projection
    aims: tuple[Point, ...]
    dice: Bombardment

    def paint(self, painter: QPainter, camera: Camera, *, dark: bool) -> None:
        image, covered = _picture(self, dark)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(camera.rectangle(covered), image)
        painter.restore()


@lru_cache(maxsize=2)
def _picture(heat: Heat, dark: bool) -> tuple[QImage, Bounds]:
    odds = heat_map(heat.projection, heat.aims, heat.dice)
    width, height = len(odds.rows[0]), len(odds.rows)
    levels = bytes(bisect_right(LEVELS, chance) if chance else 0 for row in odds.rows for chance in row)
    image = QImage(levels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([0, *(colour.rgba() for colour in level_colours(dark=dark))])
    return (
        image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied),
        Bounds(0, 0, width * odds.cell, height * odds.cell),
    )
