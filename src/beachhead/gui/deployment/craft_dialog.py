"""One craft's name, wave, armour, speed and vehicle cards."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QToolButton,
    QWidget,
)

from beachhead.army import Army
from beachhead.army.wording import number, plural
from beachhead.battle.edits import craft as edits
from beachhead.battle.values import Battle
from beachhead.gui import theme
from beachhead.gui.background import Worker
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.craft_dialog_form import Ui_CraftDialog
from beachhead.gui.help.rules import RulesViewer
from beachhead.gui.widgets.points_box import PointsBox
from beachhead.gui.widgets.styles import primary, styled
from beachhead.gui.widgets.tab_order import tab_as_laid_out
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.setup.course import armour_of, speed_of
from beachhead.setup.values import Craft, VehicleCard


class CardRow(QWidget):
    """A card's name, typed or chosen from those on offer, and its points."""

    changed = Signal()

    def __init__(self, card: VehicleCard, offered: Sequence[VehicleCard]) -> None:
        super().__init__()
        self._offered: Sequence[VehicleCard] = ()
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.name.setEditText(card.name)
        self.name.setAccessibleName("Name of the card")
        if typing := self.name.lineEdit():
            typing.setPlaceholderText("Name of the card")
        self.points = PointsBox()
        self.points.setSuffix(" pts")
        self.points.show_points(card.points)
        self.points.setAccessibleName("Points of the card")
        self._as_given = self.points.value(), card.points
        self.remove = QToolButton(autoRaise=True)
        self.remove.setIcon(theme.icon("close"))
        self.remove.setAccessibleName("Remove the card")
        self.remove.setToolTip("Remove the card")
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((self.name, 1), (self.points, 0), (self.remove, 0)):
            line.addWidget(widget, stretch)
        self.offer(offered)
        self.name.activated.connect(self._take_price)
        self.points.valueChanged.connect(self.changed)

    @property
    def card(self) -> VehicleCard:
        shown, exact = self._as_given
        points = exact if self.points.value() == shown else Decimal(f"{self.points.value():.15g}")
        return VehicleCard(self.name.currentText().strip(), points)

    def offer(self, offered: Sequence[VehicleCard]) -> None:
        self._offered, typed = offered, self.name.currentText()
        with QSignalBlocker(self.name):
            self.name.addItems([f"{each.name} ({number(each.points)} pts)" for each in offered])
            self.name.setCurrentIndex(-1)
            self.name.setEditText(typed)

    def _take_price(self, index: int) -> None:
        if index >= 0:
            self.name.setEditText(self._offered[index].name)
            self.points.setValue(float(self._offered[index].points))


class CraftDialog(QDialog):
    def __init__(
        self, craft: Craft, label: str, document: BattleDocument, installed: InstalledData, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._craft = craft
        self._offered: Sequence[VehicleCard] = ()
        self.rows: list[CardRow] = []
        ui = self.ui = Ui_CraftDialog()
        ui.setupUi(self)
        self._wheel = ScrollPastFields(self)
        self.setWindowTitle(label)
        ui.name_edit.setPlaceholderText(label)
        ui.name_edit.setText(craft.name)
        battle, its_type = document.battle, document.battle.type_of(craft)
        for wave in battle.scenario.craft_waves:
            ui.wave_box.addItem(wave.label, wave.id)
        ui.wave_box.setCurrentIndex(max(0, ui.wave_box.findData(str(craft.wave))))
        for box, usual, now in (
            (ui.armour_box, its_type.armour, armour_of(battle, craft)),
            (ui.speed_box, its_type.speed, speed_of(battle, craft)),
        ):
            if usual is None:
                box.setMinimum(0)
                box.setSpecialValueText("None")
            box.setValue(now or 0)
        ui.pinned_tick.setChecked(craft.pinned)
        ui.card_rows.addStretch()
        for card in craft.cards:
            self._add(card)
        self._show_total()
        ui.add_button.setIcon(theme.icon("plus"))
        ui.add_button.clicked.connect(lambda: self._add(VehicleCard()).name.setFocus())
        primary(ui.buttons.button(QDialogButtonBox.StandardButton.Ok))
        rule = styled(
            ui.buttons.addButton("Rule for vehicle cards", QDialogButtonBox.ButtonRole.HelpRole), "link"
        )
        rule.setAutoDefault(False)
        rule.clicked.connect(lambda: self._rules.show_topic("vehicle-cards", document.battle))
        ui.buttons.accepted.connect(self.accept)
        ui.buttons.rejected.connect(self.reject)
        self._look_for_cards(document.battle.attacker.army, installed)

    @cached_property
    def _rules(self) -> RulesViewer:
        """The dialog is modal, so it needs a viewer of its own."""
        return RulesViewer(self)

    def edit(self, battle: Battle) -> Battle:
        ui, craft_id = self.ui, self._craft.id
        battle = edits.rename(battle, craft_id, ui.name_edit.text())
        battle = edits.set_wave(battle, (craft_id,), ui.wave_box.currentData())
        armour, speed = ui.armour_box.value() or None, ui.speed_box.value() or None
        battle = edits.set_hull(battle, craft_id, armour=armour, speed=speed)
        battle = edits.pin(battle, (craft_id,), ui.pinned_tick.isChecked())
        cards = (row.card for row in self.rows)
        return edits.set_cards(battle, craft_id, (card for card in cards if card != VehicleCard()))

    def _look_for_cards(self, army: Army, installed: InstalledData) -> None:
        from beachhead.gui.data.cards import offered_cards

        Worker(self).run(lambda: offered_cards(army, installed.games()), self._offer)

    def _offer(self, offered: Sequence[VehicleCard]) -> None:
        self._offered = offered
        for row in self.rows:
            row.offer(offered)

    def _add(self, card: VehicleCard) -> CardRow:
        row = CardRow(card, self._offered)
        self.ui.card_rows.insertWidget(len(self.rows), row)
        self.rows.append(row)
        self._wheel.guard(row.name, row.points)
        tab_as_laid_out(self)
        row.changed.connect(self._show_total)
        row.remove.clicked.connect(lambda: self._remove(row))
        self._show_total()
        return row

    def _remove(self, row: CardRow) -> None:
        self.rows.remove(row)
        self.ui.add_button.setFocus()
        row.hide()
        row.deleteLater()
        self._show_total()

    def _show_total(self) -> None:
        points = sum((row.card.points for row in self.rows), Decimal(0))
        self.ui.total.setText(f"Cards: {plural(points, 'point')}" if self.rows else "No cards")


def edit_craft(document: BattleDocument, installed: InstalledData, parent: QWidget, craft: Craft) -> None:
    label = document.battle.craft_label[craft.id]
    dialog = CraftDialog(craft, label, document, installed, parent)
    dialog.accepted.connect(lambda: document.apply(f"Change {label}", dialog.edit))
    dialog.open()
