"""What every step of the window has in common."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from beachhead.army import Finding
from beachhead.gui.documents.battle import BattleDocument


class Step(QWidget):
    """A page that draws the document. Only the one in view is redrawn after an edit."""

    step_wanted = Signal(str)
    """Asks the window for another step, by its key, such as "armies"."""
    help_wanted = Signal(str)
    """Asks the window for a rule's text, by topic or finding code."""

    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self._stale = True
        document.changed.connect(self._document_changed)

    def refresh(self) -> None:
        """Show `self.document.battle`, keeping selection, focus and scroll."""
        raise NotImplementedError

    def reveal(self, finding: Finding) -> None:
        """Bring the finding's subject into view and select it."""

    def first_stop(self) -> QWidget | None:
        """Where the keyboard starts, if not at the first control."""
        return None

    def heightForWidth(self, width: int) -> int:
        """The minimum height. Qt would give the preferred height, and so scroll a step that fits."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()
        super().showEvent(event)

    def _document_changed(self) -> None:
        self._stale = True
        if self.isVisible():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self.refresh()
