"""The battle's scenario, and the exceptions to it that the players have agreed."""

from functools import partial

from PySide6.QtWidgets import QGroupBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.battle.edits.options import unwaive
from beachhead.gui import plain, theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.flow import flow
from beachhead.gui.widgets.styles import hint, styled
from beachhead.scenario.sentences import first_turn_sentence, length_sentence
from beachhead.scenario.values import Scenario

_LONGEST_STORY = 420


class ScenarioBox(QGroupBox):
    def __init__(self) -> None:
        super().__init__("Scenario")
        self.name, self.story = styled(plain.label(wrap=True), "strong"), hint()
        self.switch_button = QPushButton(theme.icon("map-search-outline"), "Use another scenario…")
        self.rules_button = QPushButton(theme.icon("pencil-ruler"), "Change its rules")
        buttons, column = QWidget(), QVBoxLayout(self)
        flow(buttons, self.switch_button, self.rules_button)
        for widget in (self.name, self.story, buttons):
            column.addWidget(widget)

    def show_scenario(self, scenario: Scenario) -> None:
        story = " ".join(scenario.story.split())
        is_long = len(story) > _LONGEST_STORY
        brief = f"{story[:_LONGEST_STORY].rsplit(' ', 1)[0]}…" if is_long else story
        self.name.setText(scenario.label)
        self.story.setText(
            " ".join((brief, length_sentence(scenario), first_turn_sentence(scenario))).strip()
        )
        self.story.setToolTip(plain.tooltip(story * is_long))


class ExceptionsBox(QGroupBox):
    """It lists every waiver, since one whose error is gone has no finding from which to withdraw it."""

    def __init__(self, document: BattleDocument) -> None:
        super().__init__("Agreed exceptions")
        column = QVBoxLayout(self)
        for waiver in document.battle.waived:
            button, row = styled(QPushButton("Unwaive"), "link"), QHBoxLayout()
            button.setAccessibleName(f"Unwaive {waiver.code}")
            edit = partial(unwaive, code=waiver.code)
            button.clicked.connect(
                lambda _=False, edit=edit: document.apply("Withdraw an agreed exception", edit)
            )
            row.addWidget(plain.label(f"{waiver.reason or 'No reason given'} ({waiver.code})", wrap=True), 1)
            row.addWidget(button)
            column.addLayout(row)
