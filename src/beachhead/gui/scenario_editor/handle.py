"""The little that the editor knows of the document that holds its scenario."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from beachhead.army import Army, Role
from beachhead.gui.documents.document import Document
from beachhead.scenario.editing.paths import Edit
from beachhead.scenario.values import Scenario


class ScenarioHandle(ABC):
    """A scenario that can be edited, whether it is a document of its own or a battle's copy."""

    def __init__(self, document: Document[Any]) -> None:
        self.document = document

    @property
    @abstractmethod
    def scenario(self) -> Scenario: ...

    @property
    def armies(self) -> dict[Role, Army]:
        """Those with which to try the scenario first."""
        return {}

    def shows(self, role: Role) -> bool:
        """Whether that side's briefing may be seen."""
        return True

    def is_new(self, group: str, its_id: str) -> bool:
        """Whether no battle can know that part yet, so that its id may still follow its name."""
        return False

    def apply(self, text: str, edit: Edit, *, merge: str = "", notes: Sequence[str] = ()) -> bool:
        """Make an undoable edit, and tell the player `notes` and whatever the plan lost."""
        losses = self._apply(text, edit, merge)
        if losses is not None and (notes or losses):
            self.document.notice.emit("\n".join((*notes, *losses)))
        return losses is not None

    @abstractmethod
    def _apply(self, text: str, edit: Edit, merge: str) -> Sequence[str] | None:
        """Return what was lost, as sentences, or None if nothing changed."""


class DocumentHandle(ScenarioHandle):
    """A scenario that is a document of its own."""

    def __init__(self, document: Document[Scenario]) -> None:
        super().__init__(document)
        self._saved = document.value

    @property
    def scenario(self) -> Scenario:
        scenario: Scenario = self.document.value
        return scenario

    def is_new(self, group: str, its_id: str) -> bool:
        return all(part.id != its_id for part in getattr(self._saved, group))

    def _apply(self, text: str, edit: Edit, merge: str) -> Sequence[str] | None:
        if not self.document.modified:
            self._saved = self.scenario
        return () if self.document.apply(text, edit, merge=merge) else None
