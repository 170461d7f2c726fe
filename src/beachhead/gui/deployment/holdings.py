"""What bears on a side's loading: the strategy cards that it holds, and the craft that its player owns."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QPushButton, QSpinBox, QVBoxLayout, QWidget

from beachhead.army import Role
from beachhead.battle.edits.craft import set_owned
from beachhead.battle.edits.options import hold_card
from beachhead.files.limits import MAX_MODELS
from beachhead.gui import plain
from beachhead.gui.deployment.wording import card_tip
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.fields import count_of, show_count
from beachhead.gui.widgets.flow import flow
from beachhead.gui.widgets.styles import hint, styled
from beachhead.scenario.sentences import capital
from beachhead.setup.naming import card_name


class Holdings(QWidget):
    """It is made for one scenario."""

    help_wanted = Signal(str)

    def __init__(self, document: BattleDocument, role: Role) -> None:
        super().__init__()
        self._document, self._role, self.scenario = document, role, document.battle.scenario
        self.ticks: dict[str, QCheckBox] = {}
        self.owned: dict[str, QSpinBox] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        if self.scenario.card_by_id:
            self._add_cards(column)
        form = QFormLayout()
        form.setSpacing(4)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        column.addLayout(form)
        for each in self.scenario.craft:
            box = self.owned[each.id] = QSpinBox(minimum=-1, maximum=MAX_MODELS)
            box.setKeyboardTracking(False)
            box.setSpecialValueText("Not counted")
            box.setAccessibleName(f"{capital(each.nouns)} owned")
            box.setToolTip("You are warned if the plan needs more than you own.")
            box.valueChanged.connect(partial(self._set_owned, each.id))
            label = plain.label(box.accessibleName())
            form.addRow(label, box)

    def refresh(self) -> None:
        battle = self._document.battle
        for card, tick in self.ticks.items():
            tick.setChecked(card in battle.side(self._role).cards)
        for craft_type, box in self.owned.items():
            show_count(box, battle.owned_of(craft_type))

    def _add_cards(self, column: QVBoxLayout) -> None:
        rule = styled(QPushButton("Rule"), "link")
        rule.setAccessibleName("Rule for strategy cards")
        rule.clicked.connect(lambda: self.help_wanted.emit("strategy-cards"))
        heading, ticks = QHBoxLayout(), QWidget()
        heading.addWidget(hint("Strategy cards held"), 1)
        heading.addWidget(rule)
        for card in self.scenario.card_by_id.values():
            tick = self.ticks[card.id] = QCheckBox(plain.caption(card_name(self.scenario, card.id)))
            tick.setToolTip(plain.tooltip(card_tip(self._document.battle, self._role, card)))
            tick.clicked.connect(partial(self._hold, card.id))
        flow(ticks, *self.ticks.values())
        column.addLayout(heading)
        column.addWidget(ticks)

    def _hold(self, card: str, *_: object) -> None:
        held = self.ticks[card].isChecked()
        name = f"{'Hold' if held else 'Discard'} {card_name(self.scenario, card)}"
        self._document.apply(name, partial(hold_card, role=self._role, card=card, held=held))

    def _set_owned(self, craft_type: str, *_: object) -> None:
        edit = partial(set_owned, craft_type=craft_type, count=count_of(self.owned[craft_type]))
        self._document.apply("Set craft owned", edit, merge="owned")
