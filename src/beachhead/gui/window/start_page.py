"""The first thing that a player sees."""

import textwrap
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from beachhead.gui.forms.start_page_form import Ui_StartPage
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.card_button import CardButton
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.window import kinds, recent_files
from beachhead.gui.window.examples import examples
from beachhead.gui.window.opening import Opener

_RECENT_SHOWN = 5


class StartPage(QWidget):
    def __init__(self, opener: Opener, show_data: Callable[[], object]) -> None:
        super().__init__()
        self._opener = opener
        self._recent: list[CardButton] = []
        self.ui = ui = Ui_StartPage()
        ui.setupUi(self)
        ui.title_row.insertWidget(0, Emblem("ferry", Tone.ACCENT, 4))
        for icon, title, text, slot in (
            (
                "file-import-outline",
                "Start from two lists",
                "Choose a roster or a spreadsheet for each side.",
                opener.start_from_lists,
            ),
            (
                "plus-circle-outline",
                "New battle",
                "Build, type or import the armies as you go.",
                lambda: opener.new(kinds.battles()),
            ),
            (
                "folder-open-outline",
                "Open a file",
                "A battle, list or scenario that you saved or were sent.",
                opener.choose_and_open,
            ),
            ("database-outline", "Game data", "Add the data that forces are built from.", show_data),
        ):
            _add(ui.start_cards, CardButton(icon, title, text), slot)
        for example in examples():
            card = CardButton(
                "flag-variant-outline",
                example.title,
                textwrap.shorten(example.objective, 170, placeholder="…"),
            )
            _add(ui.examples, card, partial(opener.open_example, example.path))

    def showEvent(self, event: QShowEvent) -> None:
        self.list_recent()
        super().showEvent(event)

    def list_recent(self) -> None:
        while self._recent:
            card = self._recent.pop()
            card.hide()
            card.deleteLater()
        for path in recent_files.recent()[:_RECENT_SHOWN]:
            self._recent.append(CardButton("history", path.stem, str(path.parent), wrap=False))
            _add(self.ui.recent, self._recent[-1], partial(self._opener.open, path))
        self.ui.no_recent.setVisible(not self._recent)


def _add(layout: QBoxLayout, card: CardButton, slot: Callable[[], object]) -> None:
    card.clicked.connect(lambda: slot())
    layout.addWidget(card)
    card.show()
