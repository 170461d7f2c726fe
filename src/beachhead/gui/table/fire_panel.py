"""The odds of the supporting fire, and suggestions for aiming it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidgetItem, QWidget

from beachhead.army import Role
from beachhead.army.wording import number, percent, plural
from beachhead.battle.edits.shots import set_ammo, set_shots
from beachhead.battle.values import Battle
from beachhead.gui import plain
from beachhead.gui.background import Worker
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.table_fire_form import Ui_TableFire
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.odds.supporting_fire.aiming import (
    Goal,
    NothingToAimAtError,
    expected_smoke_cover,
    suggest_shots,
)
from beachhead.odds.supporting_fire.chances import fortification_chances
from beachhead.odds.supporting_fire.shots import aims_of
from beachhead.setup.geometry import Point
from beachhead.setup.values import Ammo, Shot
from beachhead.table_map.shapes import Sort, Thing

_GOALS = {
    "Most fortifications hit": Goal.FORTIFICATIONS,
    "Smoke for the first wave": Goal.SMOKE,
    "Both, smoke as ticked": Goal.AS_CHOSEN,
}
_HEAT = {
    "Hidden": (),
    "All shots": (Ammo.NORMAL, Ammo.SMOKE),
    "Normal shots": (Ammo.NORMAL,),
    "Smoke": (Ammo.SMOKE,),
}


class FirePanel(QWidget):
    heat_changed = Signal()

    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._document = document
        self.worker = Worker(self)
        self._asked_about: Battle | None = None
        ui = self.ui = Ui_TableFire()
        ui.setupUi(self)
        self.smoke_ticks: list[QCheckBox] = []
        self._ticks_row = FlowLayout(ui.smoke_ticks, spacing=4)
        ui.heat_box.addItems(list(_HEAT))
        ui.heat_box.setCurrentIndex(1)
        ui.heat_box.currentIndexChanged.connect(self.heat_changed)
        ui.odds.header().setStretchLastSection(False)
        ui.odds.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        ui.odds.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        ui.suggest_button.clicked.connect(self._suggest)
        self.worker.busy_changed.connect(
            lambda busy: ui.suggest_button.setText("Searching…" if busy else "Suggest aim points")
        )
        document.changed.connect(self._forget_if_stale)
        self._follow(document.battle)

    def heated_aims(self, battle: Battle) -> tuple[Point, ...]:
        kinds = _HEAT[self.ui.heat_box.currentText()]
        return tuple(aim for ammo in kinds for aim in aims_of(battle.attacker.shots, ammo))

    def show_battle(self, battle: Battle) -> None:
        shots, odds = battle.attacker.shots, self.ui.odds
        self._follow(battle)
        for index, tick in enumerate(self.smoke_ticks):
            tick.setVisible(index < max(battle.scenario.shots, len(shots)))
            tick.setEnabled(index < len(shots))
            tick.setChecked(index < len(shots) and shots[index].ammo is Ammo.SMOKE)
        chances = fortification_chances(battle)
        while odds.topLevelItemCount() > len(chances):
            odds.takeTopLevelItem(0)
        for index, (fort_id, chance) in enumerate(chances.items()):
            row = odds.topLevelItem(index) or QTreeWidgetItem(odds)
            row.setText(0, battle.defender.label[fort_id])
            row.setToolTip(0, plain.tooltip(battle.defender.label[fort_id]))
            row.setText(1, percent(chance))
            row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        lines = []
        if not aims_of(shots):
            lines.append("No shot is aimed. Ask for a suggestion, or add shots to the map.")
        elif chances:
            lines.append(
                f"Expect to hit {number(sum(chances.values()))} of {plural(len(chances), 'fortification')}."
            )
        else:
            lines.append("Add fortifications to the map to see their chances.")
        if aims_of(shots, Ammo.SMOKE) and battle.scenario.craft_waves:
            lines.append(
                f"Expect smoke over {percent(expected_smoke_cover(battle))} of the first wave's run."
            )
        self.ui.summary.setText(" ".join(lines))

    def _follow(self, battle: Battle) -> None:
        """One tick for each shot. Smoke is suggested only for craft to cross under."""
        for index in range(len(self.smoke_ticks), battle.scenario.shots):
            tick = QCheckBox(str(index + 1), self.ui.smoke_ticks)
            tick.setAccessibleName(f"Shot {index + 1} is smoke")
            tick.clicked.connect(partial(self._set_smoke, index))
            self._ticks_row.addWidget(tick)
            self.smoke_ticks.append(tick)
        goals, box = list(_GOALS)[: None if battle.scenario.craft_waves else 1], self.ui.goal_box
        if box.count() != len(goals):
            box.clear()
            box.addItems(goals)

    def _set_smoke(self, index: int, *_: object) -> None:
        ammo = Ammo.SMOKE if self.smoke_ticks[index].isChecked() else Ammo.NORMAL
        shot = Thing(Sort.SHOT, str(index))
        self._document.apply(f"Change shot {index + 1}", lambda battle: set_ammo(battle, shot, ammo))

    def _suggest(self) -> None:
        self._asked_about = self._document.battle
        goal = _GOALS[self.ui.goal_box.currentText()]
        self.worker.run(partial(suggest_shots, self._asked_about, goal), self._take, self._give_up)

    def _forget_if_stale(self) -> None:
        document = self._document
        if self.worker.busy and (
            document.battle is not self._asked_about or not document.shows(Role.ATTACKER)
        ):
            self.worker.abandon()
            document.notice.emit("The plan changed during the search for aim points. Ask again.")

    def _take(self, shots: tuple[Shot, ...]) -> None:
        if not self._document.apply("Suggest aim points", lambda battle: set_shots(battle, shots)):
            self._document.notice.emit("The shots are already on the best points found.")

    def _give_up(self, error: Exception) -> None:
        if not isinstance(error, NothingToAimAtError):
            raise error
        self._document.notice.emit(str(error))
