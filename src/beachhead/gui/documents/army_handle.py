"""The little that the builder and the model editor know of the document that holds their army."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

from beachhead.army import Army, Unit
from beachhead.army.editing import NOT_PLACED, ArmyEdit, Placed
from beachhead.army.unit_edits import with_split
from beachhead.files.errors import at_most
from beachhead.gui.documents.document import Document
from beachhead.importing.losses import army_losses


def split_text(split: bool) -> str:
    return "Split into combat squads" if split else "Rejoin the combat squads"


class ArmyHandle(ABC):
    """An army that can be edited, whether it is a document of its own or part of one."""

    def __init__(self, document: Document[Any]) -> None:
        self.changed = document.changed
        """The army may be different. Emit it to have the army drawn again."""
        self.notice = document.notice

    @property
    @abstractmethod
    def army(self) -> Army: ...

    @property
    def placed(self) -> Placed:
        return NOT_PLACED

    def is_split(self, unit: Unit) -> bool:
        """Whether the unit fights as two combat squads."""
        return unit.split

    def set_split(self, unit_ids: Collection[str], split: bool) -> None:
        self.apply(split_text(split), lambda army: with_split(army, unit_ids, split))

    def apply(self, text: str, edit: ArmyEdit, *, merge: str = "") -> None:
        """Make an undoable edit, and tell the player what was lost by it."""
        losses = self._apply(text, edit, merge)
        if losses is None:
            # The field that asked for the edit may be showing a value that was refused.
            self.changed.emit()
        elif losses:
            self.notice.emit("\n".join(losses))

    @abstractmethod
    def losses_by(self, edit: ArmyEdit) -> Sequence[str]:
        """What the edit would lose, as sentences. It changes nothing, so a background job may call it."""

    @abstractmethod
    def _apply(self, text: str, edit: ArmyEdit, merge: str) -> Sequence[str] | None:
        """Return what was lost, as sentences, or None if nothing changed."""


class DocumentHandle(ArmyHandle):
    """An army that is a document of its own."""

    def __init__(self, document: Document[Army]) -> None:
        super().__init__(document)
        self._document = document

    @property
    def army(self) -> Army:
        return self._document.value

    def losses_by(self, edit: ArmyEdit) -> Sequence[str]:
        before = self.army
        return at_most([*army_losses(before, edit(before))])

    def _apply(self, text: str, edit: ArmyEdit, merge: str) -> Sequence[str] | None:
        before = self.army
        return (
            at_most([*army_losses(before, self.army)])
            if self._document.apply(text, edit, merge=merge)
            else None
        )
