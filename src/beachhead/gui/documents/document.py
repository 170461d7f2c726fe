"""An open army, scenario or battle. Every edit in the window goes through a document."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from beachhead.army.errors import RefusedError

T = TypeVar("T")

_UNDO_STEPS = 1000


class Document(QObject, Generic[T]):
    """An immutable value, the file that it belongs to, and its undo stack."""

    changed = Signal()
    """The value has changed, or must be shown in another way."""
    view_changed = Signal()
    history_changed = Signal()
    """There is something else to undo or redo, or the document has become saved or unsaved."""
    notice = Signal(str)
    """Something to tell the player that needs no answer."""
    exported = Signal(str, object)
    """A notice about a file just written, and its path."""
    notices_outdated = Signal()
    """Earlier notices may no longer be true, as after an undo."""

    def __init__(self, value: T, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._value = value
        self.path: Path | None = None
        self.fingerprint: str | None = None
        """The file's fingerprint when it was last read or written, to notice changes made outside."""
        self.view = ""
        """Which part may be shown, such as one side of a battle; "" for all. It is not saved in the file."""
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_STEPS)
        # Others connect to the document, because the stack still signals while it is being destroyed.
        self.undo_stack.indexChanged.connect(self.history_changed)
        self.undo_stack.cleanChanged.connect(self.history_changed)

    @property
    def value(self) -> T:
        return self._value

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    def set_view(self, view: str) -> None:
        self.view = view
        self.notices_outdated.emit()
        self.changed.emit()
        self.view_changed.emit()

    def apply(self, text: str, edit: Callable[[T], T], *, merge: str = "") -> bool:
        """Make an undoable edit, and say whether anything changed.

        Edits in a row with the same `merge` key, such as the keystrokes of one name, are undone as one.
        """
        try:
            after = edit(self._value)
        except RefusedError as refusal:
            self.notice.emit(str(refusal))
            return False
        if after == self._value:
            return False
        self.undo_stack.push(_Change(self, text, self._value, after, merge))
        return True

    def undo(self) -> None:
        self._step(self.undo_stack.index() - 1, "undo", self.undo_stack.undo)

    def redo(self) -> None:
        self._step(self.undo_stack.index(), "redo", self.undo_stack.redo)

    def _step(self, index: int, verb: str, move: Callable[[], None]) -> None:
        change = self.undo_stack.command(index)
        if not isinstance(change, _Change):
            return
        if refusal := self._undo_refusal(change.before, change.after, verb):
            self.notice.emit(refusal)
        else:
            self.notices_outdated.emit()
            move()

    def _undo_refusal(self, before: T, after: T, verb: str) -> str:
        """Why this change may not be undone or redone now, or "" if it may."""
        return ""

    def _set(self, value: T) -> None:
        self._value = value
        self.changed.emit()


class _Change(QUndoCommand, Generic[T]):
    def __init__(self, document: Document[T], text: str, before: T, after: T, merge: str) -> None:
        super().__init__(text)
        self._document, self.before, self.after, self._merge = document, before, after, merge

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other._merge != self._merge:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self._document._set(self.after)

    def undo(self) -> None:
        self._document._set(self.before)
