"""Buttons under a board too long for its view, that lead to its sections, and that take drops for them."""

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QPushButton, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.board.board import Board
from beachhead.gui.board.cards import Target
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.styles import styled


class JumpButton(QPushButton):
    def __init__(self, board: Board, section: str) -> None:
        super().__init__()
        self._board, self._target = board, Target(section)
        self.setAcceptDrops(True)
        self.setToolTip("Click to go there, or drop something on this button.")
        self.clicked.connect(self._clicked)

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
        self.buttons: dict[str, JumpButton] = {}
        self._layout.addWidget(styled(plain.label("Jump to, or drop on:"), "hint"))
        holder.hide()
        board.verticalScrollBar().rangeChanged.connect(lambda _, hidden: holder.setVisible(hidden > 0))

    def offer(self, section: str, title: str, icon: str) -> None:
        button = self.buttons[section] = JumpButton(self._board, section)
        button.setText(plain.caption(title))
        button.setIcon(theme.icon(icon))
        self._layout.addWidget(button)

    def refresh(self) -> None:
        shown = {section.key for section in self._board.sections}
        for key, button in self.buttons.items():
            if button.isHidden() == (key in shown):
                button.setVisible(key in shown)
