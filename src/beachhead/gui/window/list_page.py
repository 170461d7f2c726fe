"""The page of a list that is open on its own, outside any battle."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QToolButton, QVBoxLayout

from beachhead.army import Army
from beachhead.gui.armies.page import ArmyPage
from beachhead.gui.documents.army_handle import DocumentHandle
from beachhead.gui.documents.document import Document
from beachhead.gui.page import Page, Services
from beachhead.gui.widgets.action_link import ActionLink
from beachhead.gui.widgets.wheel import ScrollPastFields


class ListPage(Page):
    prints = True
    takes_lists = True

    def __init__(self, document: Document[Army], services: Services) -> None:
        super().__init__()
        self.document = document
        self.army_page = ArmyPage(DocumentHandle(document), services.installed_data)
        self.army_page.share_wanted.connect(self._share)
        self.army_page.help_wanted.connect(self.help_wanted)
        holder = QScrollArea(widgetResizable=True)
        holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        holder.setWidget(self.army_page)
        ScrollPastFields(self.army_page)
        column = QVBoxLayout(self)
        column.addWidget(holder, 1)
        column.setContentsMargins(10, 6, 10, 10)
        for action in (services.undo, services.redo):
            button = QToolButton(self)
            ActionLink(button, action)
            button.setFixedSize(button.sizeHint())
            self.army_page.header.ui.actions.addWidget(button)

    @property
    def topic(self) -> str:
        return "models"

    def begin(self) -> None:
        self.army_page.focus_list()

    def take_lists(self, paths: Sequence[Path]) -> None:
        self.army_page.importer.take(paths[0])

    def show_print(self) -> None:
        self._share(to_print=True)

    def _share(self, *, to_print: bool = False) -> None:
        from beachhead.gui.sharing.dialog import show_share

        show_share(self.army_page, self.document, to_print=to_print)
