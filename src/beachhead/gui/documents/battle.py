"""An open battle: a document with findings, which can hide one side from the other player."""

from PySide6.QtCore import QObject

from beachhead.army import Finding, Role
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.gui.documents.document import Document
from beachhead.gui.documents.plan_choices import PlanChoices

VIEWERS = {None: "Both sides", Role.ATTACKER: "Attacker only", Role.DEFENDER: "Defender only"}


def viewer_of(view: str) -> Role | None:
    return next((role for role in Role if role == view), None)


class BattleDocument(Document[Battle]):
    def __init__(self, battle: Battle, parent: QObject | None = None) -> None:
        super().__init__(battle, parent)
        self._findings: tuple[Finding, ...] | None = None
        self.plan_choices = PlanChoices(self)
        self.plan_choices.follow(battle)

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
        return viewer_of(self.view)

    def show_only(self, role: Role | None) -> None:
        self.set_view(role.value if role else "")

    def shows(self, role: Role | None) -> bool:
        return role is None or self.viewer in (None, role)

    def _undo_refusal(self, before: Battle, after: Battle, verb: str) -> str:
        """One player must not undo the other's hidden work, nor swap the sides back and so see it."""
        if self.viewer and before.side(hidden := self.viewer.other) != after.side(hidden):
            return f"That change was to the {hidden}, who is hidden. Show both sides to {verb} it."
        return ""

    def _set(self, value: Battle) -> None:
        self._findings = None
        self.plan_choices.follow(value)
        super()._set(value)
