"""Offering only the units that the player's spare miniatures can make."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from beachhead.army import Unit
from beachhead.catalogue.book import Book
from beachhead.collection.needs import default_units, needs_of_unit
from beachhead.gui.background import Worker
from beachhead.gui.builder.building import Building
from beachhead.gui.collection.owned import Owned
from beachhead.importing.inference.names import tidy
from beachhead.roster.views.offers import OfferCategory


class OnTheShelf(QObject):
    changed = Signal()

    def __init__(self, building: Building, owned: Owned) -> None:
        super().__init__(owned)
        self._building, self._owned, self._worker = building, owned, Worker(self)
        self.is_on = False
        self._asked: Book | None = None
        self._units: Mapping[str, Sequence[Unit]] | None = None

    def turn(self, is_on: bool) -> None:
        self.is_on = is_on
        self.changed.emit()

    def narrowed(self, offered: Sequence[OfferCategory]) -> Sequence[OfferCategory]:
        """Everything is offered until the faction's units have been worked out, in the background."""
        if not self.is_on:
            return offered
        game, book = self._building.roster.data, self._building.selected_node().force.option.book
        if book is not self._asked:
            self._asked, self._units = book, None
            self._worker.run(lambda: default_units(game, book.id), self._take)
        if (units := self._units) is None:
            return offered
        shared, faction, system = self._owned.shared_out, tidy(book.name), self._building.army.game_system

        def is_owned(key: str) -> bool:
            each = (needs_of_unit(unit, faction, system, shared.collection) for unit in units.get(key, ()))
            return shared.has_enough_left_for(need.sort for needs in each for need in needs)

        kept = (replace(one, offers=tuple(o for o in one.offers if is_owned(o.key))) for one in offered)
        return [one for one in kept if one.offers]

    def _take(self, units: Mapping[str, Sequence[Unit]]) -> None:
        self._units = units
        self.changed.emit()
