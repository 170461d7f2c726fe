"""Takes a weapon's armour penetration: dice for the program to roll, or the total of real ones."""

import re
from functools import partial

from PySide6.QtWidgets import QWidget

from beachhead.gui.forms.play_penetration_form import Ui_PenetrationDice
from beachhead.gui.play.buttons import enlarged
from beachhead.gui.play.referee import Referee
from beachhead.odds.dice import DiceError, read_penetration
from beachhead.play import craft_hits
from beachhead.play.game import Entry
from beachhead.play.situation import Situation


class PenetrationDice(QWidget):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self.ui = ui = Ui_PenetrationDice()
        ui.setupUi(self)
        self._referee = referee
        self._weapons: dict[str, str] = {}
        """The dice of each. The last has no name, and is any other weapon."""
        for column, share in enumerate((3, 2, 2)):
            ui.grid.setColumnStretch(column, share)
        enlarged(ui.total_button).clicked.connect(self._use_total)
        ui.total.returnPressed.connect(self._use_total)
        ui.dice.returnPressed.connect(self.roll)
        ui.weapon.currentIndexChanged.connect(self._take_weapon)

    def refresh(self) -> None:
        """The weapon stays as it was last time, since the same gun often fires again."""
        forecast = self._referee.document.battle.incoming_fire
        before, self._weapons = (
            self._weapons,
            craft_hits.weapons_to_offer(self._referee.now, forecast) | {"": ""},
        )
        if list(before) != list(self._weapons):
            self.ui.weapon.clear()
            self.ui.weapon.addItems([name or "Another weapon" for name in self._weapons])
        elif before != self._weapons:
            self._take_weapon(self.ui.weapon.currentIndex())
        self.ui.total.clear()
        self.ui.problem.hide()

    def roll(self) -> None:
        try:
            penetration = read_penetration(self.ui.dice.text())
        except DiceError as error:
            self._ask_again(self.ui.dice, str(error))
            return
        weapon, typed = list(self._weapons)[self.ui.weapon.currentIndex()], self.ui.dice.text().strip()

        def rolled(now: Situation) -> list[Entry]:
            entries = craft_hits.roll_penetration(now, penetration, self._referee.dice, weapon)
            is_new = weapon and typed != self._weapons[weapon]
            return [*entries, craft_hits.remember_dice(weapon, typed)] if is_new else entries

        self._referee.rule(rolled)

    def _take_weapon(self, index: int) -> None:
        if index >= 0:
            self.ui.dice.setText(list(self._weapons.values())[index])

    def _use_total(self) -> None:
        typed = self.ui.total.text().strip()
        if re.fullmatch(r"-?[0-9]+", typed):
            self._referee.rule(partial(craft_hits.give_penetration, total=int(typed)))
        else:
            self._ask_again(
                self.ui.total, "Add up your dice and the weapon's bonus, and type the whole number."
            )

    def _ask_again(self, field: QWidget, problem: str) -> None:
        self.ui.problem.setText(problem)
        self.ui.problem.show()
        field.setFocus()
