"""The open battle: its undo stack, its findings and its file. Every edit in the window goes through here."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

# The start page needs no battle, and appears sooner without the code for one.
if TYPE_CHECKING:
    from beachhead.army import Finding, Role
    from beachhead.battle.values import Battle, Edit

_UNDO_STEPS = 1000


class BattleDocument(QObject):
    changed = Signal()
    """The battle is another value, or another side is looking at it."""
    viewer_changed = Signal()
    history_changed = Signal()
    """There is something else to undo or redo, or the battle has become saved or unsaved."""
    notice = Signal(str)
    """Something to tell the player that needs no answer."""
    exported = Signal(str, object)
    """A notice about a file just written, which the player may want to open."""
    retracing = Signal()
    """An edit is about to be undone or redone, so what was last said may no longer be true."""
    leaving = Signal()
    """Another battle is about to take this one's place, and may use the same ids for other things."""

    def __init__(self, battle: Battle | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._battle = battle
        self._findings: tuple[Finding, ...] | None = None
        self._viewer: Role | None = None
        self.path: Path | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_STEPS)
        # Listen to us and not to the stack, which still signals while it is being destroyed.
        self.undo_stack.indexChanged.connect(self.history_changed)
        self.undo_stack.cleanChanged.connect(self.history_changed)

    @property
    def battle(self) -> Battle:
        if self._battle is None:
            from beachhead.battle.values import Battle

            self._battle = Battle()
        return self._battle

    @property
    def findings(self) -> tuple[Finding, ...]:
        if self._findings is None:
            from beachhead.checks.checker import check

            self._findings = check(self.battle)
        return self._findings

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def viewer(self) -> Role | None:
        """The one side whose plan may be shown, when two players share the computer."""
        return self._viewer

    def show_only(self, role: Role | None) -> None:
        self._viewer = role
        self.changed.emit()
        self.viewer_changed.emit()

    def shows(self, role: Role | None) -> bool:
        return role is None or self._viewer in (None, role)

    def apply(self, text: str, edit: Edit, *, merge: str = "") -> bool:
        """Make an undoable edit, and say whether anything changed.

        Edits in a row with the same `merge` key, such as the keystrokes of one name, are undone as one.
        """
        from beachhead.battle.values import RefusedError

        try:
            after = edit(self.battle)
        except RefusedError as refusal:
            self.notice.emit(str(refusal))
            return False
        if after == self.battle:
            return False
        self.undo_stack.push(_Change(self, text, self.battle, after, merge))
        return True

    def undo(self) -> None:
        if self._may_cross(self.undo_stack.index() - 1, "undo"):
            self.retracing.emit()
            self.undo_stack.undo()

    def redo(self) -> None:
        if self._may_cross(self.undo_stack.index(), "redo"):
            self.retracing.emit()
            self.undo_stack.redo()

    def _may_cross(self, index: int, verb: str) -> bool:
        """One player must not undo the other's secret work unseen, nor unswap the sides and see it."""
        change = self.undo_stack.command(index)
        if self._viewer and isinstance(change, _Change) and change.touches(hidden := self._viewer.other):
            self.notice.emit(f"That change was to the {hidden}, who is hidden. Show both sides to {verb} it.")
            return False
        return True

    def reset(self, battle: Battle | None, path: Path | None = None) -> None:
        """Start on another battle, or an empty one, with nothing to undo."""
        self.leaving.emit()
        self.path = path
        self._viewer = None
        self.undo_stack.clear()
        # Clearing an empty stack does nothing, and that of a recovered battle is empty but not clean.
        self.undo_stack.setClean()
        self._become(battle)

    def _become(self, battle: Battle | None) -> None:
        self._battle = battle
        self._findings = None
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(
        self, document: BattleDocument, text: str, before: Battle, after: Battle, merge: str
    ) -> None:
        super().__init__(text)
        self._document, self._before, self._after, self._merge = document, before, after, merge

    def touches(self, role: Role) -> bool:
        return self._before.side(role) != self._after.side(role)

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other._merge != self._merge:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._document._become(self._after)

    def undo(self) -> None:
        self._document._become(self._before)
