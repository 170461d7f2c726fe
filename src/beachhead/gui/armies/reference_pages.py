"""The codex and the collection on an army's page."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from beachhead.gui.armies.drawer import Drawer
from beachhead.gui.armies.header import ArmyHeader
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.list_pane import ListPane
from beachhead.gui.builder.offers_pane import OffersPane
from beachhead.gui.codex.pages import ListCodex
from beachhead.gui.collection.on_the_shelf import OnTheShelf
from beachhead.gui.collection.owned import Owned
from beachhead.gui.collection.panel import CollectionPanel


class ReferencePages(QObject):
    def __init__(self, page: QWidget, building: Building, header: ArmyHeader, drawer: Drawer) -> None:
        super().__init__(page)
        self.owned = owned = Owned(building.handle, page)
        self._on_the_shelf = on_the_shelf = OnTheShelf(building, owned)
        codex = header.add_action("book-open-variant", "Codex")
        drawer.add_page("codex", "Codex", codex, lambda parent: ListCodex(building, parent), letters=52)
        drawer.add_page(
            "collection",
            "Collection",
            header.add_action("package-variant", "Collection"),
            lambda parent: CollectionPanel(building, owned, on_the_shelf, parent),
            letters=48,
        )

    def mark_units_in(self, pane: ListPane) -> None:
        pane.remarks = self.owned.remarks

    def narrow(self, offers: OffersPane) -> None:
        offers.narrowed = self._on_the_shelf.narrowed
        self._on_the_shelf.changed.connect(offers.show_again)
