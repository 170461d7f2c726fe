"""The cards on which a player describes a model, a weapon or a rule of their own."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from beachhead.army import Characteristic, Kind, Profile, Rule
from beachhead.army.house_rules import MAX_NAME, MAX_OF_A_MODEL, OwnModel, OwnWeapon
from beachhead.army.wording import one_line, words
from beachhead.gui import plain, theme
from beachhead.gui.widgets.points_box import PointsBox
from beachhead.gui.widgets.styles import styled
from beachhead.house.edits import new_id

Headings = Mapping[str, Sequence[str]]
"""The columns of each type of stat line."""
_ACROSS, _SHORT_HEADING = 12, 4


def name_field(parent: QWidget, what: str, text: str = "") -> QLineEdit:
    field = QLineEdit(text, parent, maxLength=MAX_NAME, placeholderText=what)
    field.setAccessibleName(what)
    return field


class StatLine(QWidget):
    """A field for each column of the chosen type of stat line."""

    def __init__(self, parent: QWidget, headings: Headings, profile: Profile | None) -> None:
        super().__init__(parent)
        self._headings = dict(headings)
        self._typed = {one.name: one.value for one in profile.characteristics} if profile else {}
        if profile:
            self._headings[profile.type] = list(
                dict.fromkeys([*headings.get(profile.type, ()), *self._typed])
            )
        self.fields: dict[str, QLineEdit] = {}
        self._cells: list[QWidget] = []
        self.type = QComboBox(self)
        self.type.setAccessibleName("Type of stat line")
        self.type.addItems(list(self._headings))
        self.type.setCurrentText(profile.type if profile else "")
        self.type.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 18)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        self._grid.addWidget(styled(plain.label("Stat line"), "hint"), 0, 0)
        self._grid.addWidget(self.type, 1, 0)
        self.type.currentIndexChanged.connect(self._lay_out)
        self._lay_out()
        self.setHidden(not self._headings)

    def profile(self, name: str) -> Profile | None:
        values = tuple(Characteristic(key, field.text().strip()) for key, field in self.fields.items())
        return Profile(name, self.type.currentText(), values) if any(one.value for one in values) else None

    def _lay_out(self) -> None:
        self._typed |= {key: field.text() for key, field in self.fields.items()}
        for cell in self._cells:
            self._grid.removeWidget(cell)
            cell.hide()
            cell.deleteLater()
        self.fields, self._cells = {}, []
        for column in range(1, _ACROSS + 1):
            self._grid.setColumnStretch(column, 0)
        before: QWidget = self.type
        for n, heading in enumerate(self._headings.get(self.type.currentText(), ())):
            label = styled(plain.label(heading, self, wrap=True), "hint")
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            field = self.fields[heading] = QLineEdit(self._typed.get(heading, ""), self)
            field.setAccessibleName(heading)
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setMinimumWidth(self.fontMetrics().horizontalAdvance("00000"))
            row, column = 2 * (n // _ACROSS), 1 + n % _ACROSS
            self._grid.addWidget(label, row, column)
            self._grid.addWidget(field, row + 1, column)
            self._grid.setColumnStretch(column, 1 + (len(heading) > _SHORT_HEADING))
            self.setTabOrder(before, field)
            before = field
            self._cells += [label, field]


class Card(QFrame):
    changed = Signal()
    removed = Signal()

    def __init__(self, parent: QWidget, what: str, name: str) -> None:
        super().__init__(parent)
        styled(self, "card")
        self.name = name_field(self, f"Name of the {what}", name)
        self.name.textChanged.connect(self.changed)
        self._what, self._row, self._column = what, QHBoxLayout(), QVBoxLayout(self)
        self._column.setContentsMargins(8, 6, 8, 8)
        self._column.addLayout(self._row)
        self._row.addWidget(self.name, 1)

    @property
    def title(self) -> str:
        return one_line(self.name.text())

    def _add(self, caption: str, field: QWidget, name: str) -> None:
        field.setAccessibleName(name)
        if caption:
            self._row.addWidget(plain.label(caption))
        self._row.addWidget(field)

    def _remove_button(self) -> None:
        button = QToolButton(self)
        button.setIcon(theme.icon("trash-can-outline"))
        button.setToolTip(f"Remove this {self._what}")
        button.clicked.connect(self.removed)
        self._add("", button, button.toolTip())


class ModelCard(Card):
    def __init__(self, parent: QWidget, headings: Headings, model: OwnModel) -> None:
        super().__init__(parent, "model", model.name)
        self._id = model.id or model.name or new_id()
        self.kind = QComboBox(self)
        self.kind.addItems([words(kind).capitalize() for kind in Kind])
        self.kind.setCurrentIndex(list(Kind).index(model.kind))
        self.least = QSpinBox(self, minimum=0, maximum=MAX_OF_A_MODEL, value=model.least)
        self.most = QSpinBox(self, minimum=max(1, model.least), maximum=MAX_OF_A_MODEL, value=model.most)
        self.least.valueChanged.connect(lambda least: self.most.setMinimum(max(1, least)))
        self.points = PointsBox(self)
        self.points.show_points(model.points)
        self._add("", self.kind, "Kind of model")
        self._add("From", self.least, "Fewest models")
        self._add("to", self.most, "Most models")
        self._add("Points each", self.points, "Points each")
        self._remove_button()
        self.stats = StatLine(self, headings, model.profile)
        self._column.addWidget(self.stats)
        for box in (self.least, self.most, self.points):
            box.valueChanged.connect(self.changed)

    def value(self) -> OwnModel:
        kind, points = list(Kind)[self.kind.currentIndex()], self.points.points or Decimal(0)
        least, most = self.least.value(), self.most.value()
        return OwnModel(self.title, kind, points, least, most, self.stats.profile(self.title), self._id)


class WeaponCard(Card):
    def __init__(
        self, parent: QWidget, headings: Headings, weapon: OwnWeapon, models: Sequence[ModelCard]
    ) -> None:
        super().__init__(parent, "weapon", weapon.name)
        self._id = weapon.id or weapon.name or new_id()
        self.carrier = QComboBox(self)
        self.carrier.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 34)
        self._models: Sequence[ModelCard] = ()
        self._add("", self.carrier, "Carried by")
        self._remove_button()
        self.stats = StatLine(self, headings, weapon.profile)
        self._column.addWidget(self.stats)
        self.offer(models)
        names = [one.title for one in models]
        if weapon.carried_by and weapon.carried_by in names:
            self.carrier.setCurrentIndex(1 + names.index(weapon.carried_by))

    def offer(self, models: Sequence[ModelCard]) -> None:
        """It stays with its model when that is renamed."""
        chosen, self._models = self._chosen(), list(models)
        self.carrier.clear()
        self.carrier.addItems([f"Carried by {name}" for name in ("every model", *(m.title for m in models))])
        self.carrier.setCurrentIndex(1 + models.index(chosen) if chosen in models else 0)
        self.carrier.setVisible(bool(models))

    def value(self) -> OwnWeapon:
        model = self._chosen()
        return OwnWeapon(self.title, model.title if model else "", self.stats.profile(self.title), self._id)

    def _chosen(self) -> ModelCard | None:
        place = self.carrier.currentIndex()
        return self._models[place - 1] if place > 0 else None


class RuleCard(Card):
    def __init__(self, parent: QWidget, rule: Rule) -> None:
        super().__init__(parent, "rule", rule.name)
        self._remove_button()
        self.text = QPlainTextEdit(rule.text, self)
        self.text.setPlaceholderText("What the rule says")
        self.text.setAccessibleName("What the rule says")
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + 16)
        self._column.addWidget(self.text)

    def value(self) -> Rule:
        return Rule(self.title, self.text.toPlainText().strip())
