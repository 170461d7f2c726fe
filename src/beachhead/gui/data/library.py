"""The games that this window has loaded, and the live roster behind each state of an army."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QObject, Signal

from beachhead.army import Army
from beachhead.catalogue import library
from beachhead.catalogue.game import GameData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.roster.values import Roster

Games = Callable[[], tuple[GameData, ...]]

_STATES_KEPT = 1100
"""More than can be undone."""


@dataclass(frozen=True)
class Live:
    roster: Roster
    as_listed: Army
    """What it gives, before any change by hand."""


class Library(QObject):
    changed = Signal()
    """Data was added, updated or removed, so every roster must be linked again."""

    def __init__(self, document: BattleDocument) -> None:
        super().__init__(document)
        self.games: Games = cache(library.games)
        """Slow the first time, and safe to call from a background job."""
        self._live: dict[str, Live] = {}

    def live(self, army: Army) -> Live | None:
        return self._live.get(army.roster)

    def keep(self, live: Live) -> None:
        self._live.pop(live.as_listed.roster, None)
        self._live[live.as_listed.roster] = live
        if len(self._live) > _STATES_KEPT:
            del self._live[next(iter(self._live))]

    def reload(self) -> None:
        self.games = cache(library.games)
        self._live.clear()
        self.changed.emit()


def library_of(document: BattleDocument) -> Library:
    return document.findChild(Library) or Library(document)
