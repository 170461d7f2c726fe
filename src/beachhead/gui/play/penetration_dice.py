"""Takes a weapon's armour penetration: dice for the program to roll, or the total of real ones."""

import re
from functools import partial

from PySide6.QtWidgets import QWidget

from beachhead.gui.forms.play_penetration_form import Ui_PenetrationDice
from beachhead.gui.play.buttons import enlarged
from beachhead.gui.play.referee import Referee
from beachhead.odds.dice import DiceError, read_penetration
from beachhead.odds.weapons import Weapon, weapons_of
from beachhead.play import craft_hits

_ANOTHER = Weapon("", "")


class PenetrationDice(QWidget):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self.ui = ui = Ui_PenetrationDice()
        ui.setupUi(self)
        self._referee = referee
        self._weapons: list[Weapon] = []
        for column, share in enumerate((3, 2, 2)):
            ui.grid.setColumnStretch(column, share)
        enlarged(ui.total_button).clicked.connect(self._use_total)
        ui.total.returnPressed.connect(self._use_total)
        ui.dice.returnPressed.connect(self.roll)
        ui.weapon.currentIndexChanged.connect(self._take_weapon)

    def refresh(self) -> None:
        """The weapon stays as it was last time, since the same gun often fires again."""
        battle = self._referee.document.battle
        chosen = (
            Weapon(fire.name.strip() or fire.penetration, fire.penetration) for fire in battle.incoming_fire
        )
        weapons = [
            *dict.fromkeys((*(each for each in chosen if each.name), *weapons_of(battle.defender.army))),
            _ANOTHER,
        ]
        if weapons != self._weapons:
            self._weapons = weapons
            self.ui.weapon.clear()
            self.ui.weapon.addItems([weapon.name or "Another weapon" for weapon in weapons])
        self.ui.total.clear()
        self.ui.problem.hide()

    def roll(self) -> None:
        try:
            penetration = read_penetration(self.ui.dice.text())
        except DiceError as error:
            self._ask_again(self.ui.dice, str(error))
            return
        weapon, dice = self._weapons[self.ui.weapon.currentIndex()].name, self._referee.dice
        self._referee.rule(
            partial(craft_hits.roll_penetration, penetration=penetration, dice=dice, weapon=weapon)
        )

    def _take_weapon(self, index: int) -> None:
        if index >= 0:
            self.ui.dice.setText(self._weapons[index].penetration)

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
