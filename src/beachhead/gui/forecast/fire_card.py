"""One weapon of the incoming fire, for the player to fill in."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from beachhead.gui import theme
from beachhead.gui.forms.fire_card_form import Ui_FireCard
from beachhead.gui.widgets.fields import on_typed, show_number, show_text
from beachhead.odds.dice import problem_with
from beachhead.odds.fire import MAX_HITS_A_TURN, Fire
from beachhead.scenario.parts import CraftType

_A_LONG_ROLL = "  2D6+D10+10  "


class FireCard(QFrame):
    edited = Signal(Fire)
    removed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ui = ui = Ui_FireCard()
        ui.setupUi(self)
        self._fire = Fire()
        self._fleet: tuple[CraftType, ...] | None = None
        self._hits = (ui.hits_1, ui.hits_2, ui.hits_3)
        ui.remove_button.setIcon(theme.icon("close"))
        # Taking the focus commits a half-typed field before the cards move up.
        ui.remove_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        ui.remove_button.clicked.connect(self.removed)
        ui.penetration.setMinimumWidth(self.fontMetrics().horizontalAdvance(_A_LONG_ROLL))
        ui.target.activated.connect(lambda index: self._edit(at=ui.target.itemData(index)))
        on_typed(ui.name, lambda text: self._edit(name=text))
        on_typed(ui.penetration, lambda text: self._edit(penetration=text))
        for box in self._hits:
            box.setMaximum(MAX_HITS_A_TURN)
            box.valueChanged.connect(lambda: self._edit(hits=tuple(each.value() for each in self._hits)))

    def show_fire(self, fire: Fire, fleet: tuple[CraftType, ...]) -> None:
        self._fire, ui = fire, self.ui
        show_text(ui.name, fire.name)
        show_text(ui.penetration, fire.penetration)
        if fleet != self._fleet:
            self._fleet = fleet
            ui.target.clear()
            ui.target.addItem("at all craft", None)
            for each in fleet:
                ui.target.addItem(f"at {each.nouns}", str(each.id))
        ui.target.setCurrentIndex(ui.target.findData(str(fire.at)) if fire.at else 0)
        for turn, box in enumerate(self._hits, 1):
            show_number(box, fire.hits_in(turn))
        ui.problem.setText(problem_with(fire.penetration))
        ui.problem.setVisible(bool(ui.problem.text()))

    def _edit(self, **changes: Any) -> None:
        if (edited := replace(self._fire, **changes)) != self._fire:
            self.edited.emit(edited)
