"""How long an edit on the map takes, from the change to the repainted window."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from functools import partial

from beachhead.battle.edits import positions
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.values import Battle
from beachhead.table_map.shapes import Sort
from beachhead.table_map.things import placings
from benchmarks.battles import TENFOLD, USUAL, unplanned
from benchmarks.measuring import Measure, Row, compared


def edit_time(battle: Battle) -> float:
    """Moves a fortification to and fro."""
    from PySide6.QtTest import QTest

    from beachhead.gui.app import MainWindow, application

    app, window = application(), MainWindow()
    window.start_on(battle, "table")
    window.resize(1280, 720)
    window.show()
    QTest.qWait(200)
    fort = next(each for each in placings(battle).values() if each.thing.sort is Sort.FORTIFICATION)
    (x, y), times = fort.position, []
    for step in range(1, 21):
        start = time.process_time()
        window.document.apply("Move", partial(positions.move, thing=fort.thing, x=x + step / 10, y=y))
        app.processEvents()
        times.append(time.process_time() - start)
    window.document.undo_stack.setClean()
    window.close()
    return statistics.median(times) * 1000


def rows(base: Measure) -> Iterator[Row]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEACHHEAD_HOME"] = home
        for size, target in ((USUAL, 0.5), (TENFOLD, 2)):
            battle = plan_everything(unplanned(size), None, combat_squads=True, waves=1, infiltrate=False)
            yield compared(
                f"an edit on the map, at {size:,} points a side", partial(edit_time, battle), base, target, 3
            )
