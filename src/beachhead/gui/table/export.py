"""The map as a PNG or SVG file: always on white, with its key beneath."""

import math
import re
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from beachhead.army import Role
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import Battle
from beachhead.gui.table.heat import Heat
from beachhead.gui.table.key import Key
from beachhead.gui.table.painting import Camera, measure_with, paint_drawing
from beachhead.table_map.table import ALL_LAYERS, Layer, draw_table, frame_of, scale_to_fit

_LONGEST_SIDE = 1200
_NARROWEST = 400
_TEXT_PIXELS = 14
_MARGIN = 12
_PNG_SHARPNESS = 2
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
"""The characters that XML forbids. Qt writes them into an SVG as they are."""


@dataclass(frozen=True)
class Picture:
    battle: Battle
    viewer: Role | None = None
    layers: Layer = ALL_LAYERS
    heat: Heat | None = None

    def png(self) -> bytes:
        page = _Page(self)
        image = QImage(page.size * _PNG_SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SHARPNESS)
        with QPainter(image) as painter:
            page.paint(painter)
        file = _memory_file()
        image.save(file, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes, which Qt refuses.
        return bytes(file.data().data())

    def svg(self) -> bytes:
        page, file, generator = _Page(self), _memory_file(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(file)
        generator.setSize(page.size)
        generator.setViewBox(QRect(0, 0, page.size.width(), page.size.height()))
        generator.setTitle("The table")
        generator.setDescription("A map made with Beachhead")
        with QPainter(generator) as painter:
            page.paint(painter)
        svg = _NOT_XML.sub("", bytes(file.data().data()).decode())
        # Qt gives a clipping path a fill-rule, but SVG needs a clip-rule to keep a zone's holes.
        svg = re.sub(r"(<clipPath [^>]*>\s*<path [^>]*?)fill-rule", r"\1clip-rule", svg)
        # Qt names only this computer's font. A browser without that font would use a serif one.
        return re.sub(r'font-family="([^"\']*)"', r'''font-family="'\1', sans-serif"''', svg).encode()


class _Page:
    def __init__(self, picture: Picture) -> None:
        self._heat = picture.heat
        self._font = QGuiApplication.font()
        self._font.setPixelSize(_TEXT_PIXELS)
        known = as_known_to(picture.battle, picture.viewer)
        frame = frame_of(known, picture.viewer)
        scale = scale_to_fit(frame, _LONGEST_SIDE, _LONGEST_SIDE, _TEXT_PIXELS)
        self._drawing = draw_table(
            known,
            picture.viewer,
            layers=picture.layers,
            text_size=_TEXT_PIXELS / scale,
            measure=measure_with(self._font),
        )
        bounds = self._drawing.bounds
        self._camera = Camera(scale, QPointF(-bounds.left, -bounds.top) * scale)
        width, self._key_top = (
            max(_NARROWEST, math.ceil(bounds.width * scale)),
            math.ceil(bounds.height * scale),
        )
        self._key = Key(self._drawing.key, bool(self._heat), self._font, width - 2 * _MARGIN)
        self.size = QSize(width, self._key_top + self._key.height + _MARGIN)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self.size.width(), self.size.height(), Qt.GlobalColor.white)
        painter.setFont(self._font)
        paint_drawing(painter, self._drawing, self._camera, self._heat, dark=False)
        painter.translate(_MARGIN, self._key_top)
        self._key.paint(painter, dark=False)


def _memory_file() -> QBuffer:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    return file
