"""One player's list in an open battle, as an army to edit."""

from collections.abc import Collection, Sequence

from beachhead.army import Army, Role, Unit
from beachhead.army.editing import ArmyEdit, Placed
from beachhead.army.unit_edits import with_split
from beachhead.battle.edits import squads
from beachhead.battle.edits.armies import edit_list, placed_in
from beachhead.battle.losses import what_was_lost
from beachhead.battle.values import Battle
from beachhead.gui.documents.army_handle import ArmyHandle, split_text
from beachhead.gui.documents.battle import BattleDocument


class SideHandle(ArmyHandle):
    def __init__(self, document: BattleDocument, role: Role, player: int = 0) -> None:
        super().__init__(document)
        self._document, self._role, self._player = document, role, player

    @property
    def army(self) -> Army:
        """It is empty once the player has left the battle."""
        armies = self._document.battle.side(self._role).armies
        return armies[self._player] if self._player < len(armies) else Army()

    @property
    def placed(self) -> Placed:
        return placed_in(self._document.battle, self._role)

    def is_split(self, unit: Unit) -> bool:
        return unit.id in self._document.battle.side(self._role).split_of

    def set_split(self, unit_ids: Collection[str], split: bool) -> None:
        """The battle's own splits may differ from the list's marks, so both are set."""
        role = self._role

        def edit(battle: Battle) -> Battle:
            battle = edit_list(battle, role, self._player, lambda army: with_split(army, unit_ids, split))
            for unit_id in unit_ids:
                if split != (unit_id in battle.side(role).split_of):
                    battle = (squads.split if split else squads.rejoin)(battle, role, unit_id)
            return battle

        self._document.apply(split_text(split), edit)

    def losses_by(self, edit: ArmyEdit) -> Sequence[str]:
        before = self._document.battle
        return what_was_lost(before, edit_list(before, self._role, self._player, edit), self._role)

    def _apply(self, text: str, edit: ArmyEdit, merge: str) -> Sequence[str] | None:
        document, role, player = self._document, self._role, self._player
        before = document.battle
        if document.apply(
            text,
            lambda battle: edit_list(battle, role, player, edit),
            merge=merge and f"{role} {player} {merge}",
        ):
            return what_was_lost(before, document.battle, role)
        return None
