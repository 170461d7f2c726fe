"""How the planner is to plan one battle. Every button that plans it shares these choices."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.setup.naming import has_sea

_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def in_waves(count: int) -> str:
    return f"in {_NUMBERS.get(count, count)} wave{'s' * (count > 1)}"


class PlanChoices(QObject):
    waves_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waves_in_use: set[str] = set()
        self.waves = 1
        self.most_waves = 1
        """How many of the attacker's waves have a turn."""
        self.split_squads = QAction("Split every squad that may split", self, checkable=True)
        self.infiltrate = QAction(self, checkable=True)

    def set_waves(self, count: int) -> None:
        if (count := max(1, min(count, self.most_waves))) != self.waves:
            self.waves = count
            self.waves_changed.emit()

    def follow(self, battle: Battle) -> None:
        """Offer what the scenario has, and choose the waves in use, so that planning again keeps them."""
        waves = battle.scenario.waves
        timed = [
            each.id for each in battle.scenario.waves_of(Role.ATTACKER) if each.turn and not each.on_table
        ]
        on_table = {wave.id for wave in waves if wave.on_table}
        self.most_waves = max(1, len(timed))
        self.infiltrate.setVisible(bool(on_table))
        self.infiltrate.setText(f"Infiltrators start {'on land' if has_sea(battle) else 'on the table'}")
        in_use, count = battle.attacker.waves | battle.defender.waves, self.waves
        if in_use and in_use != self._waves_in_use:
            count = max((number for number, wave in enumerate(timed, 1) if wave in in_use), default=count)
            self.infiltrate.setChecked(not on_table.isdisjoint(in_use))
        self.set_waves(count)
        self._waves_in_use = in_use
