"""python -m benchmarks.codex [DATA]: reading a whole game into the codex, and a key until it is painted."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import DEFAULT_DATA

_KEY_MILLISECONDS = 14
_GAMES = ("wh40k-2nd-edition", "wh40k-3rd-edition", "wh40k-10e-*")
_TYPED = ("lascannon", "tactcal sqaud", "power fist", "marine dreadnought", "move or fire")


def measure(folder: Path) -> tuple[float, list[float]]:
    """The seconds of reading, and the milliseconds of each key."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QWidget

    from beachhead.catalogue.game import open_game
    from beachhead.gui.app import application
    from beachhead.gui.codex.panel import CodexPanel

    app, window, game = application(), QWidget(), open_game(folder)
    panel = CodexPanel(window, Qt.Orientation.Horizontal)
    panel.resize(840, 500)
    window.show()
    start = time.process_time()
    panel.show_game(game, game.factions[0].id)
    while panel.loader.is_busy:
        time.sleep(0.01)
        app.processEvents()
    reading, keys = time.process_time() - start, []
    for words in _TYPED:
        panel.search.clear()
        for letter in words:
            start = time.process_time()
            QTest.keyClicks(panel.search, letter)
            app.processEvents()
            keys.append((time.process_time() - start) * 1000)
    return reading, sorted(keys)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    data, is_missed = Path(sys.argv[1]) if sys.argv[1:] else DEFAULT_DATA, False
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEACHHEAD_HOME"] = home
        for folder in (one for pattern in _GAMES for one in sorted(data.glob(pattern))):
            seconds, times = measure(folder)
            median, slow = statistics.median(times), times[len(times) * 19 // 20]
            print(
                f"{folder.name}: read in {seconds:.1f} s; a key {median:.1f} ms, 1 in 20 over {slow:.1f} ms"
            )
            is_missed |= median > _KEY_MILLISECONDS
    sys.exit(is_missed)
