"""The units on offer, worked out once for each state of the roster."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from beachhead.gui.background import Worker
from beachhead.roster import edits
from beachhead.roster.values import Roster
from beachhead.roster.views.offers import OfferCategory, offers

_MOST_AT_ONCE = 80
"""Pricing an entry can take 2 ms, so a force with more than this is priced in the background."""


class Offered(QObject):
    arrived = Signal()
    """The background job has ended, and the units are worth asking for again."""

    def __init__(self, parent: QObject, *, hidden: bool = False) -> None:
        """Explaining what is `hidden` is slow for any force."""
        super().__init__(parent)
        self._hidden = hidden
        self._asked: tuple[Roster, str] | None = None
        self._known: dict[str, tuple[OfferCategory, ...]] = {}
        self._worker = Worker(self)
        # The background job has results of its own, so that the two threads share none.
        self._memo: dict[Any, Any] = {}

    def of(self, roster: Roster, force_id: str) -> tuple[OfferCategory, ...] | None:
        """While the background job runs, the last answer for that force, if there has been one."""
        if not (self._asked and self._asked[0] is roster and self._asked[1] == force_id):
            self._ask(roster, force_id)
        return self._known.get(force_id)

    def _ask(self, roster: Roster, force_id: str) -> None:
        if self._asked and self._asked[0].memo is not roster.memo:
            self._memo, self._known = {}, {}
        self._asked, hidden = (roster, force_id), self._hidden
        if not hidden and len(edits.node_of(roster, force_id).menu.entries) <= _MOST_AT_ONCE:
            self._worker.abandon()
            self._known[force_id] = offers(roster, force_id)
            return
        twin = replace(roster, memo=self._memo)

        def keep(by_category: tuple[OfferCategory, ...]) -> None:
            self._known[force_id] = by_category
            self.arrived.emit()

        self._worker.run(lambda: offers(twin, force_id, hidden=hidden), keep)
