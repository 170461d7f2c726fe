"""An open battle: a document with findings, which can hide one side from the other player."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from beachhead.army import Finding, Role
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.gui.documents.document import Document


class BattleDocument(Document[Battle]):
    viewer_changed = Signal()
    leaving = Signal()

    def __init__(self, battle: Battle | None = None, parent: QObject | None = None) -> None:
        super().__init__(battle or Battle(), parent)
        self._findings: tuple[Finding, ...] | None = None
        self._viewer: Role | None = None

    @property
    def battle(self) -> Battle:
        return self.value

    @property
    def findings(self) -> tuple[Finding, ...]:
        if self._findings is None:
            self._findings = check(self.battle)
        return self._findings

    @property
    def viewer(self) -> Role | None:
        """The one side whose plan may be shown, when two players share the computer."""
        return self._viewer

    def show_only(self, role: Role | None) -> None:
        self._viewer = role
        self.notices_outdated.emit()
        self.changed.emit()
        self.viewer_changed.emit()

    def shows(self, role: Role | None) -> bool:
        return role is None or self._viewer in (None, role)

    def reset(self, battle: Battle | None, path: Path | None = None) -> None:
        self.leaving.emit()
        self.path = path
        self._viewer = None
        self.undo_stack.clear()
        self.undo_stack.setClean()
        self._set(battle or Battle())

    def _undo_refusal(self, before: Battle, after: Battle, verb: str) -> str:
        """One player must not undo the other's hidden work, nor swap the sides back and so see it."""
        if self._viewer and before.side(hidden := self._viewer.other) != after.side(hidden):
            return f"That change was to the {hidden}, who is hidden. Show both sides to {verb} it."
        return ""

    def _set(self, value: Battle) -> None:
        self._findings = None
        super()._set(value)
