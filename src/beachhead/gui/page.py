"""What the window needs of the widget that shows a document."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from beachhead.gui.data.installed import InstalledData
from beachhead.gui.library.library import Library


class Services(NamedTuple):
    """What the window lends to every page."""

    undo: QAction
    redo: QAction
    installed_data: InstalledData
    library: Library


class Page(QWidget):
    """Shows one document for as long as it is open, and is destroyed when it closes.

    Every widget, timer, worker and dialog that works on the document must have the page as an ancestor.
    """

    help_wanted = Signal(str)
    """Asks the window for a rule's text, by topic or finding code."""
    battle_wanted = Signal(object)
    """Asks the window to close this document and open a new `Battle`."""

    prints = False
    """Whether the page has `show_print`."""
    takes_lists = False
    """Whether the page has `take_lists`."""

    @property
    def topic(self) -> str:
        """The rule that F1 opens."""
        return ""

    def begin(self) -> None:
        """Show what the player is likely to want first. Called when the page is in the window."""

    def show_print(self) -> None:
        raise NotImplementedError

    def take_lists(self, paths: Sequence[Path]) -> None:
        """Import army lists into the document."""
        raise NotImplementedError
