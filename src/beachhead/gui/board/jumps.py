"""Buttons under a board too long for its view, that lead to its sections, and that take drops for them."""

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QPushButton, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.board.board import Board
from beachhead.gui.board.cards import Section, Target
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.styles import styled


class JumpButton(QPushButton):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self._target = board, Target("")
        self.setAcceptDrops(True)
        self.setToolTip("Click to go there, or drop something on this button.")
        self.clicked.connect(self._clicked)

    def lead_to(self, section: Section) -> None:
        self._target = Target(section.key)
        self.setText(plain.caption(section.title.text))
        self.setIcon(theme.icon(section.title.icon))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._board.receive(event):
            self._go_there()
            self._board.aim_at(self._target)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._board.mover.release()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setAccepted(self._board.put_down(self._target))

    def _clicked(self) -> None:
        self._go_there()
        self._board.put_down(self._target)

    def _go_there(self) -> None:
        self._board.verticalScrollBar().setValue(self._board.arrangement.rect_of(self._target).top())


class Jumps:
    def __init__(self, board: Board, holder: QWidget) -> None:
        self._board = board
        self._layout = FlowLayout(holder, spacing=6)
        self._buttons: list[JumpButton] = []
        self._shown: list[tuple[str, str, str]] = []
        self._layout.addWidget(styled(plain.label("Jump to, or drop on:"), "hint"))
        holder.hide()
        board.verticalScrollBar().rangeChanged.connect(lambda _, hidden: holder.setVisible(hidden > 0))

    def refresh(self) -> None:
        """Show a button for each of the board's sections. The buttons are reused, in order."""
        sections = self._board.sections
        shown = [(each.key, each.title.text, each.title.icon) for each in sections]
        if shown == self._shown:
            return
        self._shown = shown
        while len(self._buttons) < len(sections):
            self._buttons.append(JumpButton(self._board))
            self._layout.addWidget(self._buttons[-1])
        for button, section in zip(self._buttons, sections, strict=False):
            button.lead_to(section)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(sections))
