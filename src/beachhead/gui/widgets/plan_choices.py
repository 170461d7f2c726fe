"""How the planner is to plan. Every button that plans shares these, and they follow the plan in hand."""

from typing import Self

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from beachhead.gui.documents.battle import BattleDocument
from beachhead.setup.values import Wave


class PlanChoices(QObject):
    def __init__(self, document: BattleDocument) -> None:
        super().__init__(document)
        self._document = document
        self._waves_in_use: set[Wave] = set()
        self.split_squads = QAction("Split every squad that may split", self, checkable=True)
        self.two_waves = QAction("Land in two waves", self, checkable=True)
        self.infiltrate = QAction("Start infiltrators on land", self, checkable=True)
        document.changed.connect(self._follow_plan)
        document.leaving.connect(self._forget)
        self._follow_plan()

    @classmethod
    def of(cls, document: BattleDocument) -> Self:
        return document.findChild(cls) or cls(document)

    @property
    def waves(self) -> int:
        return 1 + self.two_waves.isChecked()

    def _forget(self) -> None:
        """Or a look at a battle in two waves would plan the player's own in two."""
        self._waves_in_use = set()
        for choice in (self.split_squads, self.two_waves, self.infiltrate):
            choice.setChecked(False)

    def _follow_plan(self) -> None:
        """Or planning again would fold a second wave into the first without being asked."""
        attacker = self._document.battle.attacker
        in_use = {craft.wave for craft in attacker.craft} | {each.wave for each in attacker.arrivals}
        if in_use and in_use != self._waves_in_use:
            self.two_waves.setChecked(Wave.SECOND in in_use)
            self.infiltrate.setChecked(Wave.INFILTRATE in in_use)
        self._waves_in_use = in_use
