"""The Options step: what the two players agree on before they plan."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from beachhead.army import Finding, Role
from beachhead.army.wording import words
from beachhead.battle.edits.options import Words, hold_card, set_options, set_words
from beachhead.battle.secrecy import as_known_to
from beachhead.checks.rule import fault_of
from beachhead.files.limits import MAX_INCHES
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.options_form import Ui_Options
from beachhead.gui.step import Step
from beachhead.gui.widgets.fields import WindowUndo, show_number, show_text
from beachhead.setup.landing_only import card_name
from beachhead.setup.values import Measure
from beachhead.setup.version_1 import StrategyCard


class OptionsStep(Step):
    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self.ui = ui = Ui_Options()
        ui.setupUi(self)
        self._words: dict[Words, QLineEdit | QPlainTextEdit] = {
            "title": ui.title,
            "game_length": ui.game_length,
            "objective": ui.objective,
            "house_rules": ui.house_rules,
        }
        self._title_hint = ui.title.placeholderText()
        for name, field in self._words.items():
            field.textChanged.connect(partial(self._typed, name))
        WindowUndo(self, *self._words.values(), ui.coherency)

        ui.measure.addItems(["Points", "Models", "Units", "All three (strict)"])
        ui.measure.activated.connect(lambda index: self._set(defence_measure=list(Measure)[index]))
        ui.one_character.clicked.connect(lambda on: self._set(one_character_per_boat=on))
        ui.passengers.clicked.connect(lambda on: self._set(passengers_in_tanks=on))
        ui.coherency.setMaximum(MAX_INCHES)
        ui.coherency.valueChanged.connect(lambda inches: self._set("coherency", squadron_coherency=inches))

        self.cards: dict[tuple[Role, str], QCheckBox] = {}
        for role, column in ((Role.ATTACKER, ui.attacker_ticks), (Role.DEFENDER, ui.defender_ticks)):
            for card in StrategyCard:
                tick = self.cards[role, card] = QCheckBox(card_name(card))
                tick.setAccessibleName(f"The {role} holds {tick.text()}")
                tick.clicked.connect(partial(self._ticked, role, card))
                column.addWidget(tick)
        for link, topic in (
            (ui.measure_rule, "defence"),
            (ui.one_character_rule, "boats"),
            (ui.passengers_rule, "riding"),
            (ui.coherency_rule, "divided-squads"),
            (ui.cards_rule, "strategy-cards"),
        ):
            link.clicked.connect(lambda _=False, topic=topic: self.help_wanted.emit(topic))

    def refresh(self) -> None:
        ui, battle = self.ui, self.document.battle
        known = as_known_to(battle, self.document.viewer)
        for name, field in self._words.items():
            show_text(field, getattr(known, name))
        is_hidden = known.title != battle.title
        ui.title.setReadOnly(is_hidden)
        ui.title.setPlaceholderText(
            "Hidden, because it names the other side" if is_hidden else self._title_hint
        )
        ui.measure.setCurrentIndex(list(Measure).index(battle.options.defence_measure))
        ui.one_character.setChecked(battle.options.one_character_per_boat)
        ui.passengers.setChecked(battle.options.passengers_in_tanks)
        show_number(ui.coherency, battle.options.squadron_coherency)
        for (role, card), tick in self.cards.items():
            tick.setChecked(card in battle.side(role).cards)
        ui.attacker_cards.setVisible(self.document.shows(Role.ATTACKER))
        ui.defender_cards.setVisible(self.document.shows(Role.DEFENDER))

    def reveal(self, finding: Finding) -> None:
        for place, tick in self.cards.items():
            if place == (finding.side, fault_of(finding).item):
                tick.setFocus()

    def _typed(self, name: Words, *_: object) -> None:
        field = self._words[name]
        text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        self.document.apply(
            f"Change the {words(name)}", lambda battle: set_words(battle, name, text), merge=name
        )

    def _set(self, merge: str = "", **changes: object) -> None:
        self.document.apply("Change an option", lambda battle: set_options(battle, **changes), merge=merge)

    def _ticked(self, role: Role, card: str, *_: object) -> None:
        held = self.cards[role, card].isChecked()
        self.document.apply(f"Change the {role}'s cards", lambda battle: hold_card(battle, role, card, held))
