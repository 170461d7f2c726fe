"""The prompt's cards for the questions of the score."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from beachhead.army import Role
from beachhead.gui import plain, theme
from beachhead.gui.play.buttons import enlarged, shortened
from beachhead.gui.play.card import Action, Card
from beachhead.gui.play.referee import Referee
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.play import score_questions as questions
from beachhead.play import scoring
from beachhead.play.due import Ruling
from beachhead.play.score_questions import HowOften, ScoreQuestion, WhichUnits, WhoHolds
from beachhead.play.words import side_titles


class UnitTicks(QWidget):
    """A button for each unit, which stays down once it is tapped."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._asked: object = None
        self._flow = FlowLayout(self, spacing=4)

    @property
    def chosen(self) -> set[str]:
        return {unit for unit, button in self.buttons.items() if button.isChecked()}

    def ask(self, question: WhichUnits, turn: int, names: dict[str, str]) -> None:
        if (question, turn) == self._asked:
            return
        self._asked = question, turn
        for button in self.buttons.values():
            self._flow.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = {
            unit: enlarged(QPushButton(plain.caption(shortened(name)))) for unit, name in names.items()
        }
        for button in self.buttons.values():
            button.setCheckable(True)
            button.toggled.connect(partial(_show_tick, button))
            _show_tick(button, False)
            self._flow.addWidget(button)
            button.show()


def _show_tick(button: QPushButton, is_on: bool) -> None:
    button.setIcon(theme.icon("checkbox-marked" if is_on else "checkbox-blank-outline"))


def score_card(referee: Referee, question: ScoreQuestion, ticks: UnitTicks) -> Card:
    now = referee.now
    occasion = "For the final score." if now.ended else f"For the score of turn {now.turn}."
    sides: dict[str, Role | None] = {name: role for role, name in side_titles(now.setup).items()}

    def doing(ruling: Ruling) -> Action:
        return partial(referee.rule, ruling)

    match question:
        case WhoHolds():
            held = partial(questions.answer_holder, question=question)
            others = {
                name: doing(partial(held, holder=side)) for name, side in (sides | {"Nobody": None}).items()
            }
            return Card(question.text, occasion, "scoring", None, others=others)
        case WhichUnits():
            label = now.setup.side(question.side).army.label
            ticks.ask(question, now.turn, {unit.id: label[unit.id] for unit in question.units})
            done = doing(lambda now: questions.answer_units(now, question, ticks.chosen))
            return Card(question.text, occasion, "scoring", ("That is all", done), ticks)
        case HowOften():
            times = scoring.times_awarded(now, question.key, question.side)
            others = {"One more": doing(partial(questions.award, key=question.key, side=question.side))}
            if times:
                others["One fewer"] = doing(partial(questions.withdraw, key=question.key, side=question.side))
            done = doing(partial(questions.answer_count, question=question))
            return Card(
                question.text,
                f"{occasion} So far: {times}.",
                "scoring",
                ("That is right", done),
                None,
                others,
            )
    winners = sides | {"A draw": None}
    others = {name: doing(partial(questions.answer_winner, winner=side)) for name, side in winners.items()}
    return Card(question.text, "This scenario has no scores.", "scoring", None, others=others)
