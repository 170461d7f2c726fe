"""The dialog for a unit or an option of one's own."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QScrollArea, QSpinBox, QVBoxLayout, QWidget

from beachhead.army import Kind, Rule
from beachhead.army.house_rules import (
    MAX_OF_A_MODEL,
    MAX_PARTS,
    HouseRule,
    OwnEntry,
    OwnModel,
    OwnWeapon,
    Place,
)
from beachhead.army.wording import one_line
from beachhead.files.limits import MAX_POINTS
from beachhead.gui import plain, theme
from beachhead.gui.house.own_cards import Card, ModelCard, RuleCard, StatLine, WeaponCard, name_field
from beachhead.gui.house.rule_dialogs import Done, RuleDialog
from beachhead.gui.widgets.fields import count_of, show_count
from beachhead.gui.widgets.points_box import PointsBox
from beachhead.gui.widgets.styles import heading, styled
from beachhead.house.finding import Spot, named
from beachhead.house.own_entries import headings

_Card = TypeVar("_Card", bound=Card)


class OwnDialog(RuleDialog):
    """It makes a unit if `spot` is a category, and otherwise an option of `spot`."""

    def __init__(self, parent: QWidget, spot: Spot, old: HouseRule | None, done: Done) -> None:
        self._is_unit = spot.place is Place.CATEGORY
        self._what = "unit" if self._is_unit else "option"
        title = (
            "A unit of your own" if self._is_unit else f"An option of your own for {named(spot.option).name}"
        )
        super().__init__(parent, title, spot, old, done)
        book, force = spot.option.book, spot.force
        self._of_models, self._of_weapons = (headings(book, for_models=one) for one in (True, False))
        self.models: list[ModelCard] = []
        self.weapons: list[WeaponCard] = []
        self.rules: list[RuleCard] = []
        self._cards: tuple[Sequence[Card], ...] = self.models, self.weapons, self.rules
        blank = OwnEntry("", models=(OwnModel("", Kind.TROOPER),)) if self._is_unit else OwnEntry("", most=1)
        own = old.change if old and isinstance(old.change, OwnEntry) else blank
        slots = force.slots if force else ()
        self._categories = [
            one for one in slots if one is spot.option or (force and one.key in force.categories)
        ]
        self._lay_out_top(own)
        self._lay_out_cards()
        for model in own.models:
            self._add_model(model)
        for weapon in own.weapons:
            self._add_weapon(weapon)
        for rule in own.rules:
            self._add_rule(rule)
        letters, room = self.fontMetrics(), parent.window().size()
        self.resize(
            min(letters.horizontalAdvance("0") * 125, room.width()),
            min(letters.height() * 44, room.height() - 60),
        )
        self.sentence.setMinimumHeight(0)
        self.show_sentence()
        self.name.setFocus()

    def change(self) -> OwnEntry:
        return OwnEntry(
            one_line(self.name.text()),
            self.points.points or Decimal(0),
            count_of(self.most),
            tuple(card.value() for card in self.models),
            tuple(card.value() for card in self.weapons),
            tuple(card.value() for card in self.rules),
        )

    def show_sentence(self) -> None:
        if self._is_unit:
            self.spot = Spot(self._categories[self.category.currentIndex()], self.spot.force)
        for card in self.weapons:
            card.offer(self.models)
        super().show_sentence()
        lack = self._lack()
        self.keep.setEnabled(not lack)
        styled(self.sentence, "warning" if lack else "strong")
        if lack:
            self.sentence.setText(lack)
        for button, cards in zip(self._adders, self._cards, strict=True):
            button.setEnabled(len(cards) < MAX_PARTS)

    def _lack(self) -> str:
        """What must be put right before it can be kept."""
        if not one_line(self.name.text()):
            return f"Give the {self._what} a name."
        if self._is_unit and not self.models:
            return "A unit needs a model."
        for what, cards in (("model", self.models), ("weapon", self.weapons), ("rule", self.rules)):
            if not all(card.title for card in cards):
                return f"Give each {what} a name."
        twice = [name for name, n in Counter(card.title for card in self.models).items() if n > 1]
        return f"Two models are called {twice[0]}. Rename one." if twice else ""

    def _lay_out_top(self, own: OwnEntry) -> None:
        self.name, self.category = name_field(self, f"Name of the {self._what}", own.name), QComboBox(self)
        self.category.addItems([named(one).name for one in self._categories])
        self.category.setCurrentIndex(self._categories.index(self.spot.option) if self._is_unit else -1)
        self.category.setAccessibleName("Category")
        self.category.setVisible(self._is_unit)
        self.points, self.most = PointsBox(self), QSpinBox(self, maximum=MAX_OF_A_MODEL)
        self.points.setMinimum(-MAX_POINTS)
        self.points.setValue(float(own.points))
        self.most.setSpecialValueText("any number")
        show_count(self.most, own.most)
        row = QHBoxLayout()
        row.addWidget(self.name, 1)
        row.addWidget(self.category)
        price = "Points besides its models" if self._is_unit else "Points"
        for caption, field in ((price, self.points), ("At most", self.most)):
            field.setAccessibleName(caption)
            row.addWidget(plain.label(caption))
            row.addWidget(field)
        self.form.addRow(row)
        for signal in (self.name.textChanged, self.category.currentIndexChanged, self.points.valueChanged):
            signal.connect(self.show_sentence)

    def _lay_out_cards(self) -> None:
        self._area, holder = QScrollArea(self, widgetResizable=True), QWidget()
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setWidget(holder)
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 6, 0)
        self._places: dict[type, QVBoxLayout] = {}
        self._adders: list[QPushButton] = []
        for kind, what, add in (
            (ModelCard, "model", lambda: self._add_model(OwnModel("", Kind.TROOPER))),
            (WeaponCard, "weapon", lambda: self._add_weapon(OwnWeapon(""))),
            (RuleCard, "rule", lambda: self._add_rule(Rule(""))),
        ):
            button = QPushButton(theme.icon("plus"), f"Add a {what}", holder, autoDefault=False)
            button.clicked.connect(lambda _=False, add=add: self._begin(add()))
            top, cards = QHBoxLayout(), QVBoxLayout()
            top.addWidget(heading(f"{what.capitalize()}s"), 1)
            top.addWidget(button)
            column.addLayout(top)
            column.addLayout(cards)
            self._places[kind] = cards
            self._adders.append(button)
        column.addStretch(1)
        self.column.insertWidget(1, self._area, 1)

    def _add_model(self, model: OwnModel) -> Card:
        return self._add(ModelCard(self, self._of_models, model), self.models)

    def _add_weapon(self, weapon: OwnWeapon) -> Card:
        return self._add(WeaponCard(self, self._of_weapons, weapon, self.models), self.weapons)

    def _add_rule(self, rule: Rule) -> Card:
        return self._add(RuleCard(self, rule), self.rules)

    def _add(self, card: _Card, cards: list[_Card]) -> _Card:
        def remove() -> None:
            cards.remove(card)
            card.hide()
            card.deleteLater()
            self.show_sentence()

        cards.append(card)
        self._places[type(card)].addWidget(card)
        card.show()
        card.removed.connect(remove)
        card.changed.connect(self.show_sentence)
        self._order_tabs()
        return card

    def _order_tabs(self) -> None:
        """Tab goes down the page, whatever the order in which the cards were added."""
        chain: list[QWidget] = [self.name, self.category, self.points, self.most]
        for button, cards in zip(self._adders, self._cards, strict=True):
            inside = (one for card in cards for one in card.findChildren(QWidget))
            chain += [button, *(one for one in inside if _takes_tab(one))]
        for before, after in pairwise([*chain, self.everywhere, self.keep]):
            self.setTabOrder(before, after)

    def _begin(self, card: Card) -> None:
        self.show_sentence()
        card.name.setFocus()
        QTimer.singleShot(0, card, lambda: self._area.ensureWidgetVisible(card))


def _takes_tab(widget: QWidget) -> bool:
    is_field = not widget.focusProxy() and isinstance(widget.parent(), Card | StatLine)
    return is_field and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
