"""The editor's map, worked by mouse or keyboard. A drag is previewed until it ends, so it is one edit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from beachhead.army.errors import RefusedError
from beachhead.gui.scenario_editor.drawing import drawn, group_of
from beachhead.gui.scenario_editor.editing import Draws, Editing, Tool
from beachhead.gui.scenario_editor.overlay import pixels_of
from beachhead.gui.scenario_editor.picture import MapPicture
from beachhead.gui.table.view import ARROWS
from beachhead.scenario.editing import shaping
from beachhead.scenario.editing.anchors import Snap
from beachhead.scenario.editing.paths import Path, change, get
from beachhead.scenario.editing.shaping import Grip, Pulls
from beachhead.scenario.lengths import Point
from beachhead.scenario.values import Scenario

Key = Qt.Key
Keys = Qt.KeyboardModifier

_STEP, _FINE_STEP, _LONG_STEP = 1, 0.1, 6
_TURN_STEP = 15
_REACH_PIXELS = 7
_PLACING_KEYS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)


@dataclass
class _Drag:
    verb: str
    began: QPointF
    result: Callable[[Snap, Point], Scenario]
    next_pick: Path = ()
    """What a click selects, if the mouse does not move."""
    moving: bool = False


class MapCanvas(MapPicture):
    def __init__(self, editing: Editing, parent: QWidget | None = None) -> None:
        super().__init__(editing, parent)
        self._drag: _Drag | None = None
        self._followed: tuple[Path, Tool | None] = ((), None)
        self._snaps: dict[bool, Snap] = {}

    def refresh(self) -> None:
        editing = self.editing
        if self._followed != (editing.selected, editing.tool):
            self._followed, self.points, self.pointer, self.grip_index = (
                (editing.selected, editing.tool),
                [],
                None,
                None,
            )
        self._drag, self.preview, self._snaps = None, None, {}
        self.setCursor(Qt.CursorShape.CrossCursor if editing.tool else Qt.CursorShape.ArrowCursor)
        self.redraw()

    def _snap(self, keys: Keys) -> Snap:
        """With Ctrl, nothing attracts the pointer and the grid is fine."""
        is_fine, editing = bool(keys & Keys.ControlModifier), self.editing
        reach = 1e-3 if is_fine else _REACH_PIXELS / self.camera.scale
        if is_fine not in self._snaps or self._snaps[is_fine].reach != reach:
            moving = () if editing.tool else editing.selected
            self._snaps[is_fine] = Snap(editing.scenario, _FINE_STEP if is_fine else _STEP, reach, moving)
        return self._snaps[is_fine]

    def _grip_at(self, pixel: QPointF) -> Grip | None:
        pixel_of = pixels_of(self)
        away = {grip: QLineF(pixel_of(*grip.at), pixel).length() for grip in self.grips()}
        return min((grip for grip in away if away[grip] <= _REACH_PIXELS), key=away.__getitem__, default=None)

    def paths_at(self, pixel: QPointF) -> list[Path]:
        at, reach = self.position_at(pixel), _REACH_PIXELS / self.camera.scale
        return [] if self.trial else shaping.things_at(self.editing.scenario, at, reach)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, editing = event.position(), self.editing
        if event.button() != Qt.MouseButton.LeftButton or self.trial:
            super().mousePressEvent(event)
        elif editing.tool:
            self._place(self._snap(event.modifiers()).point(self.position_at(pixel)))
        elif grip := self._grip_at(pixel):
            verb = "Turn" if grip.pulls is Pulls.TURN else "Reshape"
            self._drag = _Drag(verb, pixel, lambda snap, to: shaping.pulled(snap, editing.selected, grip, to))
        elif found := self.paths_at(pixel):
            self._grab(found, pixel)
        else:
            editing.select(())
            super().mousePressEvent(event)

    def _grab(self, found: list[Path], pixel: QPointF) -> None:
        """What is selected stays so under its own kind, and a second click goes to what lies under it."""
        selected, (x, y) = self.editing.selected, self.position_at(pixel)
        stays = selected in found and (selected[0] != "zones" or found[0][0] == "zones")
        path = selected if stays else found[0]
        self.editing.reveal_wanted.emit(path)
        below = found[(found.index(path) + 1) % len(found)] if stays else ()
        self._drag = _Drag(
            "Move", pixel, lambda snap, to: shaping.moved(snap, path, (to[0] - x, to[1] - y)), below
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, snap = event.position(), self._snap(event.modifiers())
        if drag := self._drag:
            drag.moving |= (pixel - drag.began).manhattanLength() >= QApplication.startDragDistance() / 2
            if drag.moving:
                with suppress(RefusedError):
                    self.show_preview((drag.result(snap, self.position_at(pixel)), self.editing.selected))
            return
        super().mouseMoveEvent(event)
        if self.editing.tool:
            self._point_at(snap.point(self.position_at(pixel)))
        elif not event.buttons():
            shape = Qt.CursorShape.SizeAllCursor if self._grip_at(pixel) else Qt.CursorShape.ArrowCursor
            self.setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        editing, snap, at = self.editing, self._snap(event.modifiers()), self.position_at(event.position())
        drag = self._drag if event.button() == Qt.MouseButton.LeftButton else None
        super().mouseReleaseEvent(event)
        if drag and drag.moving:
            editing.apply(f"{drag.verb} {editing.name_of(editing.selected)}", lambda _: drag.result(snap, at))
        elif drag:
            editing.select(drag.next_pick or editing.selected)
        elif editing.tool and editing.tool.draws is not Draws.POLYGON and self.points:
            self._place(snap.point(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click takes a corner out."""
        grip = self._grip_at(event.position())
        if grip and grip.pulls is Pulls.CORNER:
            self._remove_corner(grip.corner)
        else:
            self.mousePressEvent(event)

    def _point_at(self, at: Point) -> None:
        self.pointer, self.preview = at, None
        if tool := self.editing.tool:
            with suppress(RefusedError):
                if made := drawn(self._snap(Keys.NoModifier), tool, [*self.points, at]):
                    self.preview = made, (*group_of(tool), len(get(made, group_of(tool))) - 1)
        self.pointed.emit(at)
        self.update()

    def _place(self, at: Point) -> None:
        """A polygon ends at a corner that it has already, and any other shape as soon as it can."""
        tool, snap = self.editing.tool, self._snap(Keys.NoModifier)
        assert tool
        points = [*self.points, at]
        if tool.draws is Draws.POLYGON and (at not in self.points or len(self.points) < 3):
            self.points = list(dict.fromkeys(points))
        elif tool.draws in (Draws.RECTANGLE, Draws.CIRCLE) and not shaping.spans(
            points, both=tool.draws is Draws.RECTANGLE
        ):
            self.points = points[:1]
        else:
            self.points = []
            text = "Cut out a shape" if tool.cuts else f"Add a {tool.draws}"
            self.editing.add(text, lambda scenario: drawn(snap, tool, points) or scenario, group_of(tool))
            return
        self._point_at(at)

    def leaveEvent(self, event: QEvent) -> None:
        if self.editing.tool and not self.points:
            self.pointer, self.preview = None, None
            self.update()
        super().leaveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, editing = Key(event.key()), event.modifiers(), self.editing
        step = (
            _LONG_STEP if keys & Keys.ShiftModifier else _FINE_STEP if keys & Keys.ControlModifier else _STEP
        )
        right, down = ARROWS.get(key, (0, 0))
        by = (right * step, -down * step)
        if key == Key.Key_Escape and (self._drag or editing.tool or editing.selected):
            editing.select(editing.selected if self._drag or editing.tool else ())
        elif self._drag or self.trial:
            super().keyPressEvent(event)
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            editing.select_next(1 if key == Key.Key_PageDown else -1)
        elif not (
            self._tool_key(key, by)
            if editing.tool
            else editing.selected and self._selection_key(key, keys, by)
        ):
            super().keyPressEvent(event)

    def _tool_key(self, key: Key, by: Point) -> bool:
        frame = self.editing.scenario.frame
        x, y = self.pointer or (frame.width / 2, frame.depth / 2)
        if key in _PLACING_KEYS:
            self._place((x, y))
        elif key in ARROWS or key == Key.Key_Backspace:
            self.points = self.points[:-1] if key == Key.Key_Backspace else self.points
            self._point_at(self._snap(Keys.ControlModifier).point((x + by[0], y + by[1])))
        else:
            return False
        return True

    def _selection_key(self, key: Key, keys: Keys, by: Point) -> bool:
        editing, path = self.editing, self.editing.selected
        grips = [grip for grip in self.grips() if grip.pulls is not Pulls.TURN]
        grip: Grip | None = None if self.grip_index is None else get(grips, (self.grip_index,))
        sense = -1 if keys & Keys.ShiftModifier else 1
        if key == Key.Key_Space:
            stops = [None, *range(len(grips))]
            self.grip_index = stops[(stops.index(self.grip_index if grip else None) + sense) % len(stops)]
            self.update()
        elif key in ARROWS:
            self._nudge(grip, by)
        elif key in (Key.Key_Delete, Key.Key_Backspace) and grip and grip.pulls is Pulls.CORNER:
            self._remove_corner(grip.corner)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            editing.remove(path)
        elif key == Key.Key_R and path[0] == "terrain":
            angle = (get(editing.scenario, path).angle + sense * _TURN_STEP) % 360
            editing.apply(
                f"Turn {editing.name_of(path)}", lambda s: change(s, path, angle=angle), merge=f"turn {path}"
            )
        else:
            return False
        return True

    def _nudge(self, grip: Grip | None, by: Point) -> None:
        path, snap = self.editing.selected, replace(self._snap(Keys.ControlModifier), reach=0)

        def edit(_: Scenario) -> Scenario:
            if grip:
                return shaping.pulled(snap, path, grip, (grip.at[0] + by[0], grip.at[1] + by[1]))
            return shaping.moved(snap, path, by)

        has_moved = self.editing.apply(f"Nudge {self.editing.name_of(path)}", edit, merge=f"nudge {path}")
        if has_moved and grip and grip.pulls is Pulls.NEW_CORNER:
            self.grip_index = grip.corner

    def _remove_corner(self, index: int) -> None:
        path, self.grip_index = self.editing.selected, None
        self.editing.apply("Remove a corner", lambda scenario: shaping.without_corner(scenario, path, index))
