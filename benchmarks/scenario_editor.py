"""python -m benchmarks.scenario_editor: a frame of dragging a corner, and the edit at its end."""

import math
import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace

from beachhead.scenario.parts import Feature, Zone
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario

_FRAME_MILLISECONDS = 10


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


def drag_times(scenario: Scenario) -> tuple[float, float]:
    """The median frame and the median drop, each until all is repainted, in milliseconds."""
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    from beachhead.gui.app import MainWindow, application
    from beachhead.gui.window import kinds
    from beachhead.gui.window.recovery import Work

    app, window = application(), MainWindow()
    editor = window.start(Work(kinds.scenarios(), scenario)).page.editor
    window.resize(1280, 720)
    window.show()
    editor.editing.select(("zones", len(scenario.zones) - 1))
    QTest.qWait(200)
    canvas, frames, drops = editor.map.canvas, [], []
    for way in (1, -1) * 4:
        pixel = canvas.pixel_of(*canvas.grips()[0].at).toPoint()
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=pixel)
        for _ in range(20):
            pixel += QPoint(3, 1) * way
            start = time.process_time()
            QTest.mouseMove(canvas, pixel)
            app.processEvents()
            frames.append(time.process_time() - start)
        start = time.process_time()
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=pixel)
        app.processEvents()
        drops.append(time.process_time() - start)
    assert window.document.undo_stack.count() == len(drops)
    window.document.undo_stack.setClean()
    window.close()
    return statistics.median(frames) * 1000, statistics.median(drops) * 1000


def main() -> bool:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    usual, missed = shipped("river-crossing"), False
    print("| scenario | a frame | the drop |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEACHHEAD_HOME"] = home
        for name, scenario in (("the river crossing", usual), ("the same, crowded", crowded(usual))):
            frame, drop = drag_times(scenario)
            print(f"| {name} | {frame:.1f} ms | {drop:.0f} ms |")
            missed |= frame > _FRAME_MILLISECONDS
    return missed


if __name__ == "__main__":
    sys.exit(main())
