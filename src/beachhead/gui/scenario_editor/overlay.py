"""What the editor draws over the map: the selection and its handles, the tapes, and the shape being drawn."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from beachhead.gui import theme
from beachhead.gui.table.view import MapView
from beachhead.gui.theme import Tone
from beachhead.scenario.editing.shaping import Grip, Pulls
from beachhead.scenario.geometry import Outline
from beachhead.scenario.lengths import Point
from beachhead.scenario.tape import Tape

_HANDLE = 4
_TICK = 4
_CROSS = 9
_ALONG = (0.5, 0.25, 0.75, 0.12, 0.88)
"""Where on its tape a distance may be written, in order of preference."""


def pixels_of(view: MapView) -> Callable[[float, float], QPointF]:
    """The view's `pixel_of`, without working its camera out again for each point."""
    camera, projection = view.camera, view.projection
    return lambda x, y: camera.pixel(projection.to_picture(x, y))


def path_of(view: MapView, outline: Outline) -> QPainterPath:
    path, pixel_of = QPainterPath(), pixels_of(view)
    if rect := outline.rect:
        path.addRect(QRectF(pixel_of(*rect[:2]), pixel_of(*rect[2:])).normalized())
    elif circle := outline.circle:
        radius = circle[2] * view.camera.scale
        path.addEllipse(pixel_of(*circle[:2]), radius, radius)
    else:
        path.addPolygon(QPolygonF([pixel_of(*corner) for corner in outline.polygon or ()]))
        path.closeSubpath()
    return path


def paint_outline(painter: QPainter, view: MapView, outlines: Sequence[Outline], *, filled: bool) -> None:
    """The first outline is the shape, and any others are cut out of it."""
    paths = [path_of(view, outline) for outline in outlines]
    if filled:
        area = paths[0]
        for cut in paths[1:]:
            area = area.subtracted(cut)
        painter.fillPath(area, theme.wash(Tone.ACCENT, 0.28))
    painter.strokePath(paths[0], QPen(view.palette().base(), 4))
    painter.strokePath(paths[0], QPen(theme.colour(Tone.ACCENT), 2))
    for cut in paths[1:]:
        painter.strokePath(cut, QPen(theme.colour(Tone.ACCENT), 1.5, Qt.PenStyle.DashLine))


def paint_grips(painter: QPainter, view: MapView, grips: Sequence[Grip], current: Grip | None) -> None:
    """`current` is the one that the arrow keys move."""
    accent, pixel_of = theme.colour(Tone.ACCENT), pixels_of(view)
    for grip in grips:
        is_faint = grip.pulls is Pulls.NEW_CORNER
        size, at = _HANDLE + 2 * (grip == current) - is_faint, pixel_of(*grip.at)
        painter.setPen(QPen(accent, 1 if is_faint else 2))
        painter.setBrush(accent if grip == current else view.palette().base())
        if is_faint or grip.pulls is Pulls.TURN:
            painter.drawEllipse(at, size + 1, size + 1)
        else:
            painter.drawRect(QRectF(at, at).adjusted(-size, -size, size, size))


def paint_pointer(painter: QPainter, view: MapView, at: Point) -> None:
    pixel = view.pixel_of(*at)
    for pen in (QPen(view.palette().base(), 4), QPen(theme.colour(Tone.ACCENT), 2)):
        painter.setPen(pen)
        for arm in (QPointF(_CROSS, 0), QPointF(0, _CROSS)):
            painter.drawLine(pixel - arm, pixel + arm)


def paint_tapes(painter: QPainter, view: MapView, tapes: Iterable[Tape]) -> None:
    """Each distance is written where it covers no other, if there is such a place."""
    ink, letters = view.palette().text().color(), QFontMetricsF(view.font())
    pixel_of = pixels_of(view)
    lines = [(QLineF(pixel_of(*tape.start), pixel_of(*tape.end)), tape.text) for tape in tapes]
    painter.setPen(QPen(ink, 1))
    for line, _ in lines:
        across = line.normalVector().unitVector()
        tick = QPointF(across.dx(), across.dy()) * _TICK
        painter.drawLines([line, *(QLineF(end - tick, end + tick) for end in (line.p1(), line.p2()))])
    taken: list[QRectF] = []
    painter.setBrush(view.palette().base())
    for line, text in lines:
        plate = QRectF(0, 0, letters.horizontalAdvance(text) + 8, letters.height())
        places = [plate.translated(line.pointAt(along) - plate.center()) for along in _ALONG]
        taken.append(next((each for each in places if not any(map(each.intersects, taken))), places[0]))
        painter.drawRoundedRect(taken[-1], 4, 4)
        painter.drawText(taken[-1], Qt.AlignmentFlag.AlignCenter, text)
