"""How the planner is to plan one battle. Every button that plans it shares these choices."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from beachhead.battle.values import Battle
from beachhead.setup.version_1 import Wave


class PlanChoices(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waves_in_use: set[str] = set()
        self.split_squads = QAction("Split every squad that may split", self, checkable=True)
        self.two_waves = QAction("Land in two waves", self, checkable=True)
        self.infiltrate = QAction("Start infiltrators on land", self, checkable=True)

    @property
    def waves(self) -> int:
        return 1 + self.two_waves.isChecked()

    def follow(self, battle: Battle) -> None:
        """Tick the waves that the plan uses, so that planning again keeps them."""
        attacker = battle.attacker
        in_use = {craft.wave for craft in attacker.craft} | {each.wave for each in attacker.arrivals}
        if in_use and in_use != self._waves_in_use:
            self.two_waves.setChecked(Wave.SECOND in in_use)
            self.infiltrate.setChecked(Wave.INFILTRATE in in_use)
        self._waves_in_use = in_use
