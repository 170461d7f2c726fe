"""Building a game's codex in the background."""

from PySide6.QtCore import QObject, Signal

from beachhead.catalogue.game import GameData
from beachhead.codex.chapters import Chapter, chapter_of
from beachhead.codex.index import Codex
from beachhead.gui.background import Worker


class Loader(QObject):
    """Reads one faction in each job, so that closing the program never waits for a whole game."""

    progressed = Signal()
    arrived = Signal()
    """There is a new `codex`: first that of one faction, and then that of the whole game."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.game: GameData | None = None
        self.codex = Codex(())
        self.chapters: list[Chapter] = []
        self._factions: list[str] = []
        self._worker = Worker(self)

    @property
    def is_busy(self) -> bool:
        return self._worker.busy

    def load(self, game: GameData, first: str = "") -> None:
        """`first` is the id of the faction to read first."""
        if game is not self.game:
            self.game, self.chapters = game, []
            self._factions = sorted((one.id for one in game.factions), key=lambda its_id: its_id != first)
            self._read_next()
            self._take(Codex(()))

    def _read_next(self) -> None:
        game, read = self.game, tuple(self.chapters)
        assert game
        if len(read) == len(self._factions):
            self._worker.run(lambda: Codex(read), self._take)
            return
        faction = self._factions[len(read)]

        def job() -> tuple[Chapter, Codex | None]:
            chapter = chapter_of(game, faction)
            return chapter, None if read else Codex([chapter])

        self._worker.run(job, self._take_chapter)

    def _take_chapter(self, result: tuple[Chapter, Codex | None]) -> None:
        self.chapters.append(result[0])
        self._read_next()
        if result[1]:
            self._take(result[1])
        self.progressed.emit()

    def _take(self, codex: Codex) -> None:
        self.codex = codex
        self.arrived.emit()
        self.progressed.emit()
