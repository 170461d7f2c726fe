"""What the parts of the Play step share: the game as it stands, the dice, and the way to add to it."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from beachhead.battle.edits.play import record
from beachhead.battle.values import Battle
from beachhead.gui.documents.battle import BattleDocument
from beachhead.play.due import Ruling
from beachhead.play.replay import situation_of
from beachhead.play.situation import ForbiddenError, Situation

_LONGEST_UNDO_TEXT = 50


class Referee(QObject):
    refused = Signal(ForbiddenError)
    rule_wanted = Signal(str)

    def __init__(self, document: BattleDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.dice = Random()
        self._read: tuple[Battle, Situation] | None = None

    @property
    def now(self) -> Situation:
        battle = self.document.battle
        if self._read is None or self._read[0] is not battle:
            self._read = battle, situation_of(battle, battle.game)
        return self._read[1]

    def rule(self, ruling: Ruling) -> None:
        """Log what the ruling says, or show why it is refused."""
        try:
            entries = ruling(self.now)
        except ForbiddenError as refusal:
            self.refused.emit(refusal)
            return
        if entries:
            said = next((entry.text for entry in entries if entry.text), "Score")
            self.document.apply(said[:_LONGEST_UNDO_TEXT], partial(record, entries=entries))
