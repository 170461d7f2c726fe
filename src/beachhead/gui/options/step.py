"""The Options step: what the two players agree on before they plan."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QPlainTextEdit, QWidget

from beachhead.army import Finding, Role
from beachhead.army.wording import listed, words
from beachhead.battle.edits.options import Words, set_options, set_words
from beachhead.battle.secrecy import as_known_to
from beachhead.checks.rule import fault_of
from beachhead.files.limits import MAX_INCHES
from beachhead.gui import plain
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.options_form import Ui_Options
from beachhead.gui.options.secrets import CardsBox, MissionsBox
from beachhead.gui.options.terms import ExceptionsBox, ScenarioBox
from beachhead.gui.step import Step
from beachhead.gui.widgets.fields import WindowUndo, show_number, show_text
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.scenario.sentences import measure_of
from beachhead.scenario.values import Scenario
from beachhead.setup.naming import a_craft
from beachhead.setup.values import Measure, Waiver

_Box = TypeVar("_Box", bound=QWidget)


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

        self.scenario_box = ScenarioBox()
        ui.terms_column.insertWidget(0, self.scenario_box)
        self.cards: CardsBox | None = None
        self.missions: MissionsBox | None = None
        self.exceptions: ExceptionsBox | None = None
        self._scenario: Scenario | None = None
        self._waived: tuple[Waiver, ...] = ()
        ui.terms_column.addStretch(1)
        for link, topic in (
            (ui.measure_rule, "limits"),
            (ui.one_character_rule, "loading"),
            (ui.passengers_rule, "riding"),
            (ui.coherency_rule, "divided-squads"),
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
        if battle.scenario != self._scenario:
            self._follow_scenario(battle.scenario)
        if battle.waived != self._waived:
            self._waived = battle.waived
            made = ExceptionsBox(self.document) if battle.waived else None
            self.exceptions = self._replace(self.exceptions, made, ui.words_column)
        for box in filter(None, (self.cards, self.missions)):
            box.refresh()

    def reveal(self, finding: Finding) -> None:
        for place, tick in self.cards.ticks.items() if self.cards else ():
            if place == (finding.side, fault_of(finding).item):
                tick.setFocus()

    def show_mission(self, role: Role) -> None:
        if self.missions and role in self.missions.boxes:
            self.missions.boxes[role].setFocus()

    def _follow_scenario(self, scenario: Scenario) -> None:
        """Show only the options that make a difference in it."""
        ui, document, self._scenario = self.ui, self.document, scenario
        self.scenario_box.show_scenario(scenario)
        has_craft = bool(scenario.craft_waves)
        types = scenario.craft if has_craft else ()
        barring = [each for each in types if any(hold.option_bars_characters for hold in each.holds)]
        ui.one_character.setText(
            plain.caption(f"Only one character in {listed(map(a_craft, barring), 'or')}")
        )
        shown = (
            (
                any(not measure_of(each) for each in scenario.limits),
                ui.measure_label,
                ui.measure,
                ui.measure_rule,
            ),
            (has_craft, ui.coherency_label, ui.coherency, ui.coherency_rule),
            (bool(barring), ui.one_character, ui.one_character_rule),
            (
                any(hold.takes.tank for each in types for hold in each.holds),
                ui.passengers,
                ui.passengers_rule,
            ),
        )
        for applies, *widgets in shown:
            for widget in widgets:
                widget.setVisible(applies)
        ui.rules_box.setVisible(any(row[0] for row in shown))
        missions = MissionsBox(document) if scenario.missions else None
        self.missions = self._replace(self.missions, missions, ui.secrets_column)
        self.cards = self._replace(
            self.cards, CardsBox(document) if scenario.card_by_id else None, ui.secrets_column
        )
        for box in filter(None, (self.cards, self.missions)):
            box.help_wanted.connect(self.help_wanted)
            ScrollPastFields(box)

    def _replace(self, old: QWidget | None, new: _Box | None, column: QBoxLayout) -> _Box | None:
        if old:
            old.hide()
            old.deleteLater()
        if new:
            column.addWidget(new)
            new.show()
        return new

    def _typed(self, name: Words, *_: object) -> None:
        field = self._words[name]
        text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        self.document.apply(
            f"Change the {words(name)}", lambda battle: set_words(battle, name, text), merge=name
        )

    def _set(self, merge: str = "", **changes: object) -> None:
        self.document.apply("Change an option", lambda battle: set_options(battle, **changes), merge=merge)
