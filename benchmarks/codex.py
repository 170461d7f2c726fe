"""A key in the codex until its results are painted, with a whole game searched."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from beachhead.catalogue.game import open_game
from beachhead.gui.app import application
from beachhead.gui.codex.panel import CodexPanel
from benchmarks.measuring import Measure, Row, compared

_LARGEST_GAME = "wh40k-3rd-edition"
_TYPED = ("lascannon", "tactcal sqaud", "power fist", "marine dreadnought", "move or fire")


def key_time(panel: CodexPanel, searches: Iterator[str]) -> float:
    """The median key of the next search."""
    panel.search.clear()
    keys = []
    for letter in next(searches):
        start = time.process_time()
        QTest.keyClicks(panel.search, letter)
        QApplication.processEvents()
        keys.append(time.process_time() - start)
    return statistics.median(keys) * 1000


def rows(base: Measure, data: Path) -> Iterator[Row]:
    app = application()
    folder = data / _LARGEST_GAME
    window, game = QWidget(), open_game(folder)
    panel = CodexPanel(window, Qt.Orientation.Horizontal)
    panel.resize(840, 500)
    window.show()
    panel.show_game(game, game.factions[0].id)
    while panel.loader.is_busy:
        time.sleep(0.01)
        app.processEvents()
    typing = partial(key_time, panel, iter(_TYPED))
    yield compared(f"a key in the codex of {folder.name}", typing, base, 0.5, len(_TYPED))
    window.close()
