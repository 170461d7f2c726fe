"""The editor's map as a picture: the table, drawn as everywhere else, with the selection over it."""

from dataclasses import replace

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from beachhead.battle.values import Battle
from beachhead.gui import theme
from beachhead.gui.scenario_editor import overlay
from beachhead.gui.scenario_editor.editing import Editing
from beachhead.gui.table.view import MapView
from beachhead.scenario.editing import shaping
from beachhead.scenario.editing.paths import Path, get
from beachhead.scenario.editing.shaping import Grip
from beachhead.scenario.geometry import Layout, Outline
from beachhead.scenario.lengths import Point
from beachhead.scenario.parts import Zone
from beachhead.scenario.tape import Key, Tape, tapes_of
from beachhead.scenario.values import Scenario
from beachhead.table_map.table import ALL_LAYERS, Layer, bare_setup

_KEYS: dict[object, Key] = {"zones": "zone", "markers": "marker", "terrain": "terrain"}
_STALK_PIXELS = 22


def _without_prose(scenario: Scenario) -> Scenario:
    """So that the map is not drawn again for each letter of a story."""
    attacker, defender = (replace(side, briefing="") for side in (scenario.attacker, scenario.defender))
    return replace(scenario, story="", rules=(), missions=(), attacker=attacker, defender=defender)


class MapPicture(MapView):
    """A drag is drawn over a stored picture of the table, so it is as quick on a crowded map."""

    def __init__(self, editing: Editing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.editing = editing
        self.trial: Battle | None = None
        """A planned battle, shown in place of the empty table."""
        self.with_tapes = True
        self.preview: tuple[Scenario, Path] | None = None
        """What a drag or a tool would make, and which thing in it is changing."""
        self.points: list[Point] = []
        self.pointer: Point | None = None
        self.grip_index: int | None = None
        self._bare = bare_setup(editing.scenario)
        self._stored: tuple[object, object, QPixmap] | None = None
        self.setAccessibleName("Map of the scenario")

    def redraw(self) -> None:
        """While something is dragged, its tapes are drawn with it, and not in the stored picture."""
        scenario = self.editing.scenario
        if self.trial:
            self.show_table(self.trial, layers=ALL_LAYERS & ~Layer.SCATTER)
            return
        if (drawn := _without_prose(scenario)) != self._bare.scenario:
            self._bare = bare_setup(drawn)
        is_busy = self.preview or self.editing.tool
        self.show_table(self._bare, tapes=() if is_busy else self._tapes_of(scenario, self.editing.selected))

    def show_preview(self, preview: tuple[Scenario, Path] | None) -> None:
        self.preview = preview
        self.redraw()

    def grips(self) -> list[Grip]:
        editing = self.editing
        if not editing.selected or editing.tool or self.trial:
            return []
        scenario = self.preview[0] if self.preview else editing.scenario
        return shaping.grips_of(scenario, editing.selected, _STALK_PIXELS / self.camera.scale)

    def paint_map(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self._table())
        if self.trial:
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scenario, path = self.preview or (self.editing.scenario, self.editing.selected)
        if self.preview:
            overlay.paint_tapes(painter, self, self._tapes_of(scenario, path))
        if path:
            part = get(scenario, path)
            cuts = (
                [(*path, "minus", index) for index in range(len(part.minus))]
                if isinstance(part, Zone)
                else []
            )
            outlines = [shaping.outline_at(scenario, each) for each in (path, *cuts)]
            overlay.paint_outline(painter, self, outlines, filled=bool(self.preview))
        if self.pointer and self.editing.tool:
            if self.points and not self.preview:
                overlay.paint_outline(
                    painter, self, [Outline(polygon=(*self.points, self.pointer))], filled=False
                )
            for point in (*self.points[:1], self.pointer):
                overlay.paint_pointer(painter, self, point)
        grips = self.grips()
        overlay.paint_grips(
            painter, self, grips, None if self.grip_index is None else get(grips, (self.grip_index,))
        )
        painter.restore()

    def _tapes_of(self, scenario: Scenario, path: Path) -> list[Tape]:
        """Those of one thing, or else all but the terrain's, which would bury the map."""
        # Not layout_of: a drag's many scenarios would push the real ones out of its cache.
        layout = Layout(scenario, scenario.frame)
        only = (_KEYS[path[0]], get(scenario, path[:2]).id) if path else None
        return [each for each in tapes_of(layout, only) if only or each.key != "terrain"] * self.with_tapes

    def _table(self) -> QPixmap:
        drawing, ratio = self.drawing, self.devicePixelRatioF()
        view = (self.camera, self.size(), ratio, theme.is_dark())
        if not self._stored or self._stored[0] is not drawing or self._stored[1] != view:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(self.palette().base().color())
            with QPainter(picture) as painter:
                painter.setFont(self.font())
                super().paint_map(painter)
            self._stored = drawing, view, picture
        return self._stored[2]
