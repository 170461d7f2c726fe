"""A frame of dragging a zone's corner, until all is repainted."""

import math
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from beachhead.gui.app import MainWindow, application
from beachhead.gui.scenario_editor.editor import ScenarioEditor
from beachhead.gui.window import kinds
from beachhead.gui.window.recovery import Work
from beachhead.scenario.parts import Feature, Zone
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from benchmarks.measuring import Measure, Row, compared


def crowded(scenario: Scenario) -> Scenario:
    """With a zone of 24 corners on top, 20 more zones and 100 more pieces of terrain."""
    ring = tuple(
        (36 + round(15 * math.cos(n * math.pi / 12), 1), 24 + round(15 * math.sin(n * math.pi / 12), 1))
        for n in range(24)
    )
    zones = [Zone(f"zone{n}", circle=(3 + n * 3, 44, 2)) for n in range(20)]
    terrain = [
        Feature(f"piece{n}", x=4 + n % 20 * 3, y=4 + n // 20 * 8, width=2, depth=2) for n in range(100)
    ]
    return replace(
        scenario,
        zones=(*scenario.zones, *zones, Zone("ring", polygon=ring)),
        terrain=(*scenario.terrain, *terrain),
    )


def frame_time(editor: ScenarioEditor) -> float:
    """Drags a corner of the selected zone away and back."""
    canvas, frames = editor.map.canvas, []
    for way in (1, -1):
        pixel = canvas.pixel_of(*canvas.grips()[0].at).toPoint()
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=pixel)
        for _ in range(8):
            pixel += QPoint(9, 3) * way
            start = time.process_time()
            QTest.mouseMove(canvas, pixel)
            QApplication.processEvents()
            frames.append(time.process_time() - start)
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=pixel)
        QApplication.processEvents()
    return statistics.median(frames) * 1000


def rows(base: Measure, data: Path) -> Iterator[Row]:
    application()
    usual = shipped("river-crossing")
    for name, scenario in (("drag a zone's corner", usual), ("the same on a crowded map", crowded(usual))):
        window = MainWindow()
        editor = window.start(Work(kinds.scenarios(), scenario)).page.editor
        window.resize(1280, 720)
        window.show()
        editor.editing.select(("zones", len(scenario.zones) - 1))
        QTest.qWait(200)
        yield compared(name, partial(frame_time, editor), base, 0.4, rounds=5)
        assert window.document.undo_stack.count() == 10, "A drag missed its corner."
        window.document.undo_stack.setClean()
        window.close()
