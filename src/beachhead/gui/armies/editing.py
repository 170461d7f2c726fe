"""Edits to one side's army."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from beachhead.army import Army, Role
from beachhead.battle.losses import what_was_lost
from beachhead.battle.values import Battle
from beachhead.gui.documents.battle import BattleDocument

Rest = ParamSpec("Rest")


@dataclass(frozen=True)
class Editing:
    document: BattleDocument
    role: Role

    @property
    def army(self) -> Army:
        return self.document.battle.side(self.role).army

    def apply(
        self,
        text: str,
        edit: Callable[Concatenate[Battle, Role, Rest], Battle],
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> None:
        """Make the edit, and tell the player what it cost their plan."""
        before = self.document.battle
        if not self.document.apply(text, lambda battle: edit(battle, self.role, *args, **kwargs)):
            # The field that asked for it may be showing a value that was refused.
            self.document.changed.emit()
        elif losses := what_was_lost(before, self.document.battle, self.role):
            self.document.notice.emit("\n".join(losses))
