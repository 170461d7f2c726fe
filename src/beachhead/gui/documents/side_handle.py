"""One side of an open battle, as an army to edit."""

from collections.abc import Sequence

from beachhead.army import Army, Role
from beachhead.army.editing import ArmyEdit, Placed
from beachhead.battle.edits.armies import edit_army, placed_in
from beachhead.battle.losses import what_was_lost
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.documents.battle import BattleDocument


class SideHandle(ArmyHandle):
    def __init__(self, document: BattleDocument, role: Role) -> None:
        super().__init__(document)
        self._document, self._role = document, role

    @property
    def army(self) -> Army:
        return self._document.battle.side(self._role).army

    @property
    def placed(self) -> Placed:
        return placed_in(self._document.battle, self._role)

    def losses_by(self, edit: ArmyEdit) -> Sequence[str]:
        before = self._document.battle
        return what_was_lost(before, edit_army(before, self._role, edit), self._role)

    def _apply(self, text: str, edit: ArmyEdit, merge: str) -> Sequence[str] | None:
        document, role = self._document, self._role
        before = document.battle
        if document.apply(
            text, lambda battle: edit_army(battle, role, edit), merge=merge and f"{role} {merge}"
        ):
            return what_was_lost(before, document.battle, role)
        return None
