"""The map that can be edited. A drag is only previewed until it ends, so that it is one edit."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
)
from PySide6.QtWidgets import QApplication, QWidget

from beachhead.army import Role
from beachhead.battle.edits import positions
from beachhead.battle.edits.terrain import reshape
from beachhead.battle.values import Battle, Edit
from beachhead.gui.table import overlay
from beachhead.gui.table.view import ARROWS, MapView
from beachhead.gui.widgets.payload import MIME_TYPE
from beachhead.setup.geometry import Point
from beachhead.setup.plane import Box
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import box_of, placings

THING_MIME_TYPE = f"{MIME_TYPE}-thing"
STEP = 0.5
TURN_STEP = 15

_FINE_STEP = 0.1
_LONG_STEP = 3
_FINE = Qt.KeyboardModifier.ControlModifier
_TOGETHER = Qt.KeyboardModifier.ShiftModifier


def thing_to_mime(thing: Thing) -> QMimeData:
    mime = QMimeData()
    mime.setData(THING_MIME_TYPE, json.dumps(thing).encode())
    return mime


def _thing_from(mime: QMimeData) -> Thing | None:
    if not mime.hasFormat(THING_MIME_TYPE):
        return None
    sort, its_id, half, side = json.loads(bytes(mime.data(THING_MIME_TYPE).data()))
    return Thing(Sort(sort), its_id, half, side and Role(side))


def _snapped(value: float, keys: Qt.KeyboardModifier) -> float:
    step = _FINE_STEP if keys & _FINE else STEP
    return round(round(value / step) * step, 2)


@dataclass
class _Drag:
    verb: str
    began: QPointF
    edit_for: Callable[[Point, Qt.KeyboardModifier], Edit]
    moving: bool = False


class MapCanvas(MapView):
    picked = Signal(object)
    """The player has selected a `Thing`, or None."""
    previewed = Signal(object)
    """The `Edit` that the drag would make if it ended here, or None when it is over."""
    edit_wanted = Signal(str, object)
    """A verb, and the `Edit` to make to the selected thing."""
    measured = Signal()
    menu_wanted = Signal(QPoint, object)
    """A pixel, and the table position there if it was the mouse that asked."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.selected: Thing | None = None
        self.measuring = False
        self.ruler: tuple[Point, Point] | None = None
        self._drag: _Drag | None = None
        self._ruling = False
        self.setAcceptDrops(True)

    def select(self, thing: Thing | None) -> None:
        """With the ruler out, this measures from the last thing selected."""
        known = placings(self.setup, self.viewer)
        ends = [known[each].position for each in (self.selected, thing) if each and each in known]
        if self.measuring and thing != self.selected and len(ends) == 2 and ends[0] and ends[1]:
            self._measure_between(ends[0], ends[1])
        self.selected = thing
        self.update()

    def things_at(self, pixel: QPointF) -> list[Thing]:
        """Zones and markers are the scenario's, and are not moved here."""
        return [thing for thing in super().things_at(pixel) if thing.sort not in (Sort.ZONE, Sort.MARKER)]

    def set_measuring(self, measuring: bool) -> None:
        self.measuring, self.ruler = measuring, None
        self.setCursor(Qt.CursorShape.CrossCursor if measuring else Qt.CursorShape.ArrowCursor)
        self.measured.emit()
        self.update()

    def forget_the_viewer(self) -> None:
        """Clear the ruler and the zoom, which would show the next player where the last was looking."""
        self.ruler = None
        self.fit()

    def cancel_drag(self) -> None:
        self._drag = None

    def handles(self) -> overlay.Handles:
        box = box_of(self.setup, self.selected) if self.selected and not self.measuring else None
        return overlay.handles_of(
            box, self, resizable=bool(self.selected and self.selected.sort is Sort.TERRAIN)
        )

    def paint_map(self, painter: QPainter) -> None:
        super().paint_map(painter)
        if placing := self.selected and placings(self.setup, self.viewer).get(self.selected):
            shown = placing.inside or placing.thing
            overlay.paint_selection(painter, self, shown, self.handles())
        if self.ruler:
            overlay.paint_ruler(painter, self, *self.ruler)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif self.measuring:
            self._ruling = True
            self._measure_between(self._spot(event), self._spot(event))
        elif drag := self._drag_of_handle(pixel):
            self._drag = drag
        elif things := self.things_at(pixel):
            # What is already selected can be pulled out from under something else, unless it is the ground.
            thing = (
                self.selected
                if self.selected in things and self.selected.sort is not Sort.TERRAIN
                else things[0]
            )
            self.picked.emit(thing)
            self._drag = self._drag_of(thing, pixel)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._ruling and self.ruler:
            self._measure_between(self.ruler[0], self._spot(event))
        elif drag := self._drag:
            drag.moving |= (pixel - drag.began).manhattanLength() >= QApplication.startDragDistance() / 2
            if drag.moving:
                self.previewed.emit(drag.edit_for(self.position_at(pixel), event.modifiers()))
        else:
            super().mouseMoveEvent(event)
            if not self.measuring and not event.buttons():
                grabbable = self._drag_of_handle(pixel) or self.things_at(pixel)
                self.setCursor(Qt.CursorShape.SizeAllCursor if grabbable else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
            return
        drag, self._drag, self._ruling = self._drag, None, False
        if drag and drag.moving:
            edit = drag.edit_for(self.position_at(event.position()), event.modifiers())
            self.previewed.emit(None)
            self.edit_wanted.emit(drag.verb, edit)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, thing = Qt.Key(event.key()), self.selected
        placing = placings(self.setup, self.viewer).get(thing) if thing else None
        if key == Qt.Key.Key_Escape and self._drag:
            self._drag = None
            self.previewed.emit(None)
        elif key == Qt.Key.Key_Escape and thing:
            self.picked.emit(None)
        elif key in ARROWS and placing and placing.position and not placing.inside and not self._drag:
            keys = event.modifiers()
            step = _LONG_STEP if keys & _TOGETHER else _FINE_STEP if keys & _FINE else STEP
            (across, down), (right, below) = self.projection.to_picture(*placing.position), ARROWS[key]
            x, y = self.projection.to_table(across + right * step, down + below * step)
            self.edit_wanted.emit("Nudge", lambda battle: positions.move(battle, placing.thing, x, y))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        x, y = (_snapped(each, event.modifiers()) for each in self.position_at(QPointF(event.pos())))
        self.menu_wanted.emit(event.pos(), (x, y) if event.reason() == event.Reason.Mouse else None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if thing := _thing_from(event.mimeData()):
            self.picked.emit(thing)
            event.acceptProposedAction()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        if edit := self._edit_of_drop(event):
            self.previewed.emit(edit)
            event.acceptProposedAction()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.previewed.emit(None)

    def dropEvent(self, event: QDropEvent) -> None:
        if edit := self._edit_of_drop(event):
            self.previewed.emit(None)
            self.edit_wanted.emit("Place", edit)
            event.acceptProposedAction()
            self.setFocus()

    def _edit_of_drop(self, event: QDropEvent) -> Edit | None:
        thing, (x, y) = _thing_from(event.mimeData()), self._spot(event)
        return (lambda battle: positions.move(battle, thing, x, y)) if thing else None

    def _spot(self, event: QMouseEvent | QDropEvent) -> Point:
        x, y = self.position_at(event.position())
        return _snapped(x, event.modifiers()), _snapped(y, event.modifiers())

    def _measure_between(self, start: Point, end: Point) -> None:
        self.ruler = (start, end)
        self.measured.emit()
        self.update()

    def _drag_of(self, thing: Thing, pixel: QPointF) -> _Drag:
        grabbed = self.position_at(pixel)
        start = placings(self.setup, self.viewer)[thing].position or grabbed

        def edit_for(at: Point, keys: Qt.KeyboardModifier) -> Edit:
            x, y = (_snapped(start[axis] + at[axis] - grabbed[axis], keys) for axis in (0, 1))
            move = positions.move_squadron if keys & _TOGETHER else positions.move
            return lambda battle: move(battle, thing, x, y)

        return _Drag("Move", pixel, edit_for)

    def _drag_of_handle(self, pixel: QPointF) -> _Drag | None:
        thing, handles = self.selected, self.handles()
        box = box_of(self.setup, thing) if thing else None
        if thing is None or box is None:
            return None

        def turning(at: Point, keys: Qt.KeyboardModifier) -> Edit:
            step = 1 if keys & _FINE else TURN_STEP
            angle = round(math.degrees(math.atan2(at[0] - box.x, at[1] - box.y)) / step) * step
            return lambda battle: positions.turn(battle, thing, angle)

        if handles.turns_at(pixel):
            return _Drag("Turn", pixel, turning)
        corner = handles.corner_at(pixel)
        if corner is None:
            return None

        def resizing(at: Point, keys: Qt.KeyboardModifier) -> Edit:
            def edit(battle: Battle) -> Battle:
                return reshape(battle, thing, _pulled(box, corner, at, keys))

            return edit

        return _Drag("Resize", pixel, resizing)


def _pulled(box: Box, corner: Point, to: Point, keys: Qt.KeyboardModifier) -> Box:
    """The box with one corner pulled, while the opposite one stays."""
    across, deep = box.to_own(*to)
    width = max(STEP, _snapped(across * corner[0] + box.width / 2, keys))
    depth = max(STEP, _snapped(deep * corner[1] + box.depth / 2, keys))
    x, y = box.to_table((width - box.width) / 2 * corner[0], (depth - box.depth) / 2 * corner[1])
    return replace(box, x=x, y=y, width=width, depth=depth)
