"""A set's rules as sentences, each with its switch and its buttons."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QToolButton, QVBoxLayout, QWidget

from beachhead.army.house_rules import HouseRule
from beachhead.gui import plain, theme
from beachhead.gui.house.commands import change_rule
from beachhead.gui.house.ruling import Ruling
from beachhead.gui.widgets.styles import hint, styled
from beachhead.house.edits import with_rule, without_rule
from beachhead.house.finding import faction_of
from beachhead.house.layer import lost_rules
from beachhead.house.sentences import sentence

_HOW = (
    "Right-click a unit, an option, a category or an error about a limit. "
    "You can change its cost or its limit, ban it, or give it an option of your own."
)


class RuleRow(QWidget):
    def __init__(self, parent: QWidget, ruling: Ruling, rule: HouseRule) -> None:
        super().__init__(parent)
        self._ruling, self._rule = ruling, rule
        self.switch, self.text, self.remark = QCheckBox(self), plain.label(wrap=True), hint()
        self.switch.setToolTip("Switch the rule on or off")
        self.switch.clicked.connect(self._switch)
        self.edit, self.remove = QToolButton(self), QToolButton(self)
        self.edit.clicked.connect(lambda: change_rule(ruling, self._rule))
        self.remove.clicked.connect(self._remove)
        grid, top = QGridLayout(self), Qt.AlignmentFlag.AlignTop
        grid.setContentsMargins(0, 0, 0, 4)
        grid.setSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.switch, 0, 0, top)
        grid.addWidget(self.text, 0, 1)
        grid.addWidget(self.remark, 1, 1)
        buttons = (
            (self.edit, "pencil-outline", "Change the rule"),
            (self.remove, "trash-can-outline", "Remove the rule"),
        )
        for column, (button, icon, tip) in enumerate(buttons, 2):
            button.setIcon(theme.icon(icon))
            button.setToolTip(tip)
            button.setAccessibleName(tip)
            grid.addWidget(button, 0, column, 2, 1, top)

    def show_rule(self, rule: HouseRule, *, is_lost: bool) -> None:
        self._rule, is_linked = rule, self._ruling.building.is_linked
        self.text.setText(sentence(rule))
        styled(self.text, "hint" if rule.off else "")
        self.switch.setChecked(not rule.off)
        self.switch.setAccessibleName(self.text.text())
        self.remark.setText("It no longer finds its entry in the data." if is_lost else rule.faction.name)
        styled(self.remark, "warning" if is_lost else "hint")
        for control in (self.switch, self.remove):
            control.setEnabled(is_linked)
        self.edit.setEnabled(is_linked and not is_lost)

    def _switch(self, is_on: bool) -> None:
        rule = replace(self._rule, off=not is_on)
        self._ruling.edit(f"Switch a house rule {'on' if is_on else 'off'}", lambda old: with_rule(old, rule))

    def _remove(self) -> None:
        self._ruling.edit("Remove a house rule", lambda old: without_rule(old, self._rule.id))


class RuleList(QScrollArea):
    def __init__(self, parent: QWidget, ruling: Ruling) -> None:
        super().__init__(parent, widgetResizable=True)
        self._ruling, self._holder = ruling, QWidget()
        self.rows: list[RuleRow] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._holder)
        for surface in (self._holder, self.viewport()):
            surface.setAutoFillBackground(False)
        self._how, self._column = hint(), QVBoxLayout(self._holder)
        self._column.setContentsMargins(0, 4, 0, 0)
        self._column.addWidget(self._how)
        self._column.addStretch(1)

    def refresh(self) -> None:
        building, rules = self._ruling.building, self._ruling.rules.rules if self._ruling.rules else ()
        lost: set[HouseRule] = set()
        if building.is_linked:
            lost = {
                *lost_rules(building.roster),
                *(r for r in rules if not faction_of(r, building.roster.data)),
            }
        self._how.setText(
            _HOW if building.is_linked else "House rules can be changed once the list is in the builder."
        )
        while len(self.rows) > len(rules):
            gone = self.rows.pop()
            gone.hide()
            gone.deleteLater()
        for place, rule in enumerate(rules):
            if place == len(self.rows):
                self.rows.append(RuleRow(self._holder, self._ruling, rule))
                self._column.insertWidget(place, self.rows[place])
            self.rows[place].show_rule(rule, is_lost=rule in lost)
