"""The units on offer, worked out once for each state of the roster."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from beachhead.gui.background import Worker
from beachhead.roster.offers import Shelf, offers
from beachhead.roster.values import Roster

_Known = tuple[Roster, str, tuple[Shelf, ...]]


class Shelves(QObject):
    arrived = Signal()
    """The hidden units have been explained, and are worth asking for again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._offered: _Known | None = None
        self._all: _Known | None = None
        self._asked: tuple[Roster, str] | None = None
        self._worker = Worker(self)
        # The background job has results of its own, so that the two threads share none.
        self._memo: dict[Any, Any] = {}

    def offered(self, roster: Roster, force_id: str) -> tuple[Shelf, ...]:
        if not (self._offered and self._offered[0] is roster and self._offered[1] == force_id):
            self._offered = roster, force_id, offers(roster, force_id)
        return self._offered[2]

    def with_hidden(self, roster: Roster, force_id: str) -> tuple[Shelf, ...]:
        """Explaining them can take a second, during which this gives the last answer for that force."""
        if not (self._asked and self._asked[0] is roster and self._asked[1] == force_id):
            if self._asked and self._asked[0].memo is not roster.memo:
                self._memo, self._all = {}, None
            self._asked, twin = (roster, force_id), replace(roster, memo=self._memo)
            self._worker.run(lambda: (roster, force_id, offers(twin, force_id, hidden=True)), self._keep)
        return self._all[2] if self._all and self._all[1] == force_id else self.offered(roster, force_id)

    def _keep(self, known: _Known) -> None:
        self._all = known
        self.arrived.emit()
