"""The battle's panel of findings can be folded into a strip that still shows the verdict."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QToolButton, QVBoxLayout

from beachhead.army import Finding
from beachhead.battle.verdict import verdict_of
from beachhead.gui import plain, theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.settings import read_setting, write_setting
from beachhead.gui.window.verdict_panel import MARKS, VerdictPanel

_FOLDED = "window/findings_folded"


class FoldedPanel(QFrame):
    """Stands in the panel's place while that is folded away. The choice is remembered."""

    def __init__(self, document: BattleDocument, panel: VerdictPanel) -> None:
        super().__init__()
        self.setObjectName("verdict_panel")
        self._document, self._panel = document, panel
        self._is_playing = False
        unfold, self._verdict = QToolButton(self), QToolButton(self)
        unfold.setIcon(theme.icon("chevron-double-left"))
        unfold.setAccessibleName("Show the findings")
        unfold.setToolTip("Show the findings")
        self._verdict.setIconSize(QSize(22, 22))
        self._verdict.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 8, 3, 8)
        for button in (unfold, self._verdict):
            button.clicked.connect(lambda: self._choose(folded=False))
            column.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.setFixedWidth(self.fontMetrics().height() + 30)
        panel.fold_wanted.connect(lambda: self._choose(folded=True))
        document.changed.connect(self._refresh)

    def restore(self) -> None:
        """Call it once both are in the window."""
        self._fold(read_setting(_FOLDED, False))

    def give_way(self, to_a_game: bool) -> None:
        """A game needs the room, so it starts with the panel folded, whatever was chosen for planning."""
        if to_a_game != self._is_playing:
            self._is_playing = to_a_game
            self._fold(to_a_game or read_setting(_FOLDED, False))

    def _choose(self, *, folded: bool) -> None:
        if not self._is_playing:
            write_setting(_FOLDED, folded)
        self._fold(folded)

    def _fold(self, folded: bool) -> None:
        self._panel.setVisible(not folded)
        self.setVisible(folded)
        self._refresh()

    def _refresh(self) -> None:
        if self.isHidden():
            return
        verdict = verdict_of(self._document.battle, self._document.viewer)
        findings = sum(isinstance(entry, Finding) for entry in verdict.entries)
        self._verdict.setIcon(theme.icon(*MARKS[verdict.state]))
        self._verdict.setText(str(findings) if findings else "")
        self._verdict.setAccessibleName(verdict.headline)
        self._verdict.setToolTip(plain.tooltip(f"{verdict.headline}\n{verdict.advice}"))
