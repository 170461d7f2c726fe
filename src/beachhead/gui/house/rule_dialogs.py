"""The dialogs for a cost, a limit and a ban. Each shows the sentence that it will make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from beachhead.army.house_rules import Ban, Change, HouseRule, Measure, NewCost, NewLimit, Scope
from beachhead.army.wording import plural
from beachhead.files.limits import MAX_POINTS
from beachhead.gui import plain
from beachhead.gui.widgets.points_box import PointsBox
from beachhead.gui.widgets.styles import hint, primary, styled
from beachhead.house.edits import new_rule
from beachhead.house.finding import Spot, named
from beachhead.house.limits import scopes_of
from beachhead.house.prices import listed_price, priced_parts
from beachhead.house.sentences import scope_words, sentence

Done = Callable[[HouseRule], object]
_MEASURES = {Measure.NUMBER: "of them", Measure.POINTS: "points", Measure.PERCENT: "% of the points"}


class RuleDialog(QDialog):
    """`spot` is in the plain data. `old` is the rule that is being changed, if any."""

    def __init__(self, parent: QWidget, title: str, spot: Spot, old: HouseRule | None, done: Done) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 70)
        self.spot, self._old = spot, old
        self.form, self.column = QFormLayout(), QVBoxLayout(self)
        self.everywhere = QCheckBox("Also wherever else this faction offers it", self)
        self.everywhere.setChecked(bool(old and old.everywhere))
        self.everywhere.toggled.connect(self.show_sentence)
        self.sentence = styled(plain.label(wrap=True), "strong")
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.keep = buttons.addButton("Keep the rule", QDialogButtonBox.ButtonRole.AcceptRole)
        primary(self.keep).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.column.setSpacing(10)
        self.column.addLayout(self.form)
        for widget in (self.everywhere, self.sentence, buttons):
            self.column.addWidget(widget)
        self.accepted.connect(lambda: done(self.rule()))

    def change(self) -> Change:
        return Ban(True)

    def rule(self, change: Change | None = None) -> HouseRule:
        is_everywhere = self._is_in_a_unit() and self.everywhere.isChecked()
        made = new_rule(self.spot, change or self.change(), everywhere=is_everywhere)
        return replace(made, id=self._old.id, off=self._old.off) if self._old else made

    def show_sentence(self) -> None:
        self.everywhere.setVisible(self._is_in_a_unit())
        self.sentence.setText(sentence(self.rule()))

    def _is_in_a_unit(self) -> bool:
        return Scope.HOLDER in scopes_of(self.spot)


class BanDialog(RuleDialog):
    def __init__(self, parent: QWidget, spot: Spot, old: HouseRule | None, done: Done) -> None:
        super().__init__(parent, f"Ban {named(spot.option).name}", spot, old, done)
        self.form.addRow(hint("It is no longer offered, and a list that has it is not legal."))
        self.show_sentence()


class CostDialog(RuleDialog):
    def __init__(self, parent: QWidget, spot: Spot, old: HouseRule | None, done: Done) -> None:
        super().__init__(parent, f"Cost of {named(spot.option).name}", spot, old, done)
        self._parts = [spot] if old else priced_parts(spot)
        self.part, self.points, self._was = QComboBox(self), PointsBox(self), hint()
        self.points.setAccessibleName("New cost")
        self.points.setMinimum(-MAX_POINTS)
        self.points.setSuffix(" points")
        self.part.addItems([named(one.option).name for one in self._parts])
        self.part.setCurrentIndex(next((n for n, one in enumerate(self._parts) if listed_price(one)), 0))
        self.form.addRow("Cost of", self.part)
        self.form.setRowVisible(self.part, len(self._parts) > 1)
        self.form.addRow("New cost", self.points)
        self.form.addRow("", self._was)
        self.part.currentIndexChanged.connect(self._show_part)
        self.points.valueChanged.connect(self.show_sentence)
        self._show_part()
        if old and isinstance(old.change, NewCost):
            self.points.setValue(float(old.change.cost))
        self.points.setFocus()
        self.points.selectAll()

    def change(self) -> Change:
        return NewCost(self.points.points or Decimal(0))

    def _show_part(self) -> None:
        self.spot = self._parts[self.part.currentIndex()]
        price = listed_price(self.spot)
        inside = " Anything priced inside it is extra." if self.spot.option.children else ""
        self._was.setText(f"The data says {plural(price, 'point')} for each.{inside}")
        self.points.setValue(float(price))
        self.show_sentence()


class LimitDialog(RuleDialog):
    def __init__(
        self, parent: QWidget, spot: Spot, old: HouseRule | None, done: Done, present: Sequence[NewLimit] = ()
    ) -> None:
        """`present` are its limits in the list as it stands, with the one to change first."""
        super().__init__(parent, f"Limit on {named(spot.option).name}", spot, old, done)
        self._present, self._scopes = present, scopes_of(spot)
        self.bound, self.measure, self.scope = QComboBox(self), QComboBox(self), QComboBox(self)
        self.amount, self.lifted = PointsBox(self), QCheckBox("Lift this limit altogether", self)
        self.bound.addItems(["At most", "At least"])
        self.measure.addItems(list(_MEASURES.values()))
        self.scope.addItems([scope_words(new_rule(spot, Ban(True)), one) for one in self._scopes])
        row = QHBoxLayout()
        fields = (self.bound, self.amount, self.measure, self.scope)
        for field, name in zip(fields, ("Bound", "Amount", "Measure", "Where"), strict=True):
            field.setAccessibleName(name)
            row.addWidget(field, int(field is self.scope))
        for before, after in pairwise((*fields, self.lifted, self.everywhere, self.keep)):
            self.setTabOrder(before, after)
        if not old:
            now = dict.fromkeys(sentence(new_rule(spot, one)) for one in present)
            self.form.addRow("Now", hint("\n".join(now) or "It has no limit of its own."))
        self.form.addRow("New limit", row)
        self.form.addRow("", self.lifted)
        first = NewLimit("most", Measure.NUMBER, self._scopes[0], Decimal(1))
        self._fill(old.change if old and isinstance(old.change, NewLimit) else next(iter(present), first))
        self.bound.activated.connect(self._follow_bound)
        for box in (self.bound, self.measure, self.scope):
            box.currentIndexChanged.connect(self.show_sentence)
        self.amount.valueChanged.connect(self.show_sentence)
        self.lifted.toggled.connect(self.show_sentence)
        self.show_sentence()
        self.amount.setFocus()
        self.amount.selectAll()

    def change(self) -> NewLimit:
        measure, amount = list(_MEASURES)[self.measure.currentIndex()], self.amount.points or Decimal(0)
        return NewLimit(
            "least" if self.bound.currentIndex() else "most",
            measure,
            self._scopes[self.scope.currentIndex()],
            None
            if self.lifted.isChecked()
            else Decimal(int(amount))
            if measure is Measure.NUMBER
            else amount,
        )

    def show_sentence(self) -> None:
        limit = self.change()
        self.amount.setEnabled(limit.amount is not None)
        super().show_sentence()
        is_too_much = limit.measure is Measure.PERCENT and (limit.amount or 0) > 100
        self.keep.setEnabled(not is_too_much)
        if is_too_much:
            self.sentence.setText("Type a share from 0 to 100.")

    def _fill(self, limit: NewLimit) -> None:
        self.bound.setCurrentIndex(int(limit.bound == "least"))
        self.measure.setCurrentIndex(list(_MEASURES).index(limit.measure))
        self.scope.setCurrentIndex(self._scopes.index(limit.scope) if limit.scope in self._scopes else 0)
        self.amount.setValue(float(limit.amount or 0))
        self.lifted.setChecked(limit.amount is None)

    def _follow_bound(self) -> None:
        if same := [one for one in self._present if one.bound == self.change().bound]:
            self._fill(same[0])
