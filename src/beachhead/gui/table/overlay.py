"""What the editor draws over the map: the selection, its handles and the ruler."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from beachhead.army.wording import inches
from beachhead.gui import theme
from beachhead.gui.table.view import MapView
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Box
from beachhead.table_map.shapes import Thing, bounds_of, thing_of
from beachhead.table_map.things import box_of

_HANDLE = 4
_GRAB = 7
_STALK = 20
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


@dataclass(frozen=True)
class Handles:
    stalk: QLineF | None = None
    """The distance from the back of the selected thing to the knob that turns it."""
    corners: dict[Point, QPointF] = field(default_factory=dict)

    def turns_at(self, pixel: QPointF) -> bool:
        return self.stalk is not None and QLineF(self.stalk.p2(), pixel).length() <= _GRAB

    def corner_at(self, pixel: QPointF) -> Point | None:
        return next(
            (corner for corner, at in self.corners.items() if QLineF(at, pixel).length() <= _GRAB), None
        )


def handles_of(box: Box | None, view: MapView, *, resizable: bool) -> Handles:
    if box is None:
        return Handles()
    back, knob = (box.to_table(0, box.depth / 2 + out) for out in (0, _STALK / view.camera.scale))
    corners: dict[Point, QPointF] = {
        corner: view.pixel_of(*at)
        for corner, at in zip(_CORNERS, box.outline(*_CORNERS), strict=True)
        if resizable
    }
    return Handles(QLineF(view.pixel_of(*back), view.pixel_of(*knob)), corners)


def paint_selection(painter: QPainter, view: MapView, thing: Thing, handles: Handles) -> None:
    # Its labels come last, and stand in for a thing that has no shape.
    bodies = [each for each in view.drawing.shapes if thing_of(each) == thing]
    if not bodies:
        return
    if box := box_of(view.setup, thing):
        outline = QPolygonF([view.pixel_of(*corner) for corner in box.outline()])
    else:
        outline = QPolygonF(view.camera.rectangle(bounds_of(bodies[0])).adjusted(-2, -2, 2, 2))
    paper, accent = view.palette().base().color(), theme.colour(theme.Tone.ACCENT)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for pen in (QPen(paper, 4), QPen(accent, 2)):
        painter.setPen(pen)
        painter.drawPolygon(outline)
        if handles.stalk:
            painter.drawLine(handles.stalk)
    painter.setBrush(paper)
    if handles.stalk:
        painter.drawEllipse(handles.stalk.p2(), _HANDLE + 1, _HANDLE + 1)
    for corner in handles.corners.values():
        painter.drawRect(QRectF(corner, corner).adjusted(-_HANDLE, -_HANDLE, _HANDLE, _HANDLE))
    painter.restore()


def paint_ruler(painter: QPainter, view: MapView, start: Point, end: Point) -> None:
    line, length = QLineF(view.pixel_of(*start), view.pixel_of(*end)), math.dist(start, end)
    paper, ink = view.palette().base().color(), view.palette().text().color()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for pen in (QPen(paper, 5), QPen(ink, 2)):
        painter.setPen(pen)
        painter.drawLine(line)
        painter.drawEllipse(line.p1(), 2, 2)
        painter.drawEllipse(line.p2(), 2, 2)
    plate = QRectF(view.fontMetrics().boundingRect(inches(length))).adjusted(-6, -2, 6, 2)
    plate.moveCenter(line.center() - QPointF(0, plate.height()))
    painter.setBrush(ink)
    painter.drawRoundedRect(plate, 4, 4)
    painter.setPen(paper)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, inches(length))
    painter.restore()
