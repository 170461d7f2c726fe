"""Edits that may take longer than a blink, such as the planners'."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle, Edit
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.task import Task


class SlowEdit(Task):
    def __init__(self, owner: QWidget, document: BattleDocument) -> None:
        super().__init__(owner)
        self._document = document

    def apply(self, name: str, edit: Edit, done: Callable[[bool], object]) -> None:
        """`done` is told whether anything changed. If the battle changes meanwhile, the edit starts again."""
        document, before = self._document, self._document.battle

        def finish(after: Battle) -> None:
            if document.battle is before:
                done(document.apply(name, lambda _: after))
            else:
                self.apply(name, edit, done)

        self.run(f"{name}…", lambda: edit(before), finish, self._refused)

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, RefusedError):
            raise error
        self._document.notice.emit(str(error))
