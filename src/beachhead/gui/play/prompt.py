"""The card that says what is due, with one main button that always does the next thing."""

import math
import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from beachhead.army import Role
from beachhead.gui import plain
from beachhead.gui.forms.play_prompt_form import Ui_Prompt
from beachhead.gui.play.aftermath import Aftermath
from beachhead.gui.play.buttons import Choices, big_button, enlarged, menu_button, shortened
from beachhead.gui.play.card import Action, Card
from beachhead.gui.play.penetration_dice import PenetrationDice
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.score_cards import UnitTicks, score_card
from beachhead.gui.play.shot_dice import ShotDice
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.menus import add_command
from beachhead.odds.sinking import passengers
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.odds.supporting_fire.shots import ShotRoll, dice_of, roll_shot
from beachhead.play import casualties, craft_hits, length, score_questions, shots, turns
from beachhead.play.craft_hits import Question, Stage
from beachhead.play.due import D6, Ruling
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.setup.plane import Projection
from beachhead.setup.values import Shot

_MAIN_BUTTON_LETTERS = 28
_LONGEST_MAIN_CAPTION = 36
_LONGEST_REMINDER = 320
_MOST_BUTTONS = 8
_MOST_RESULTS = 3
_SHOWN_ELSEWHERE = (Event.TURN, Event.TURN_OVER, Event.RULE)


class Prompt(QFrame):
    def __init__(self, referee: Referee, aftermath: Aftermath) -> None:
        super().__init__()
        self.ui = ui = Ui_Prompt()
        ui.setupUi(self)
        self._referee = referee
        self._card = Card("", "", "turns", None)
        self._on_face: Callable[[Situation, int], list[Entry]] | None = None
        self._aftermath = aftermath
        self.shot_dice = self._new_shot_dice()
        self.faces = Choices({face: str(face) for face in D6}, "Your die")
        self.penetration = PenetrationDice(referee)
        self.ticks = UnitTicks()
        self._others = QWidget()
        self._other_buttons = FlowLayout(self._others, spacing=4)
        for widget in (self.faces, self.penetration, self.ticks, self._others):
            ui.answers.addWidget(widget)
        ui.answers.setSpacing(4)
        enlarged(ui.main_button).setMinimumWidth(_MAIN_BUTTON_LETTERS * self.fontMetrics().averageCharWidth())
        ui.main_button.clicked.connect(lambda: self._card.main and self._card.main[1]())
        ui.cancel_button.clicked.connect(self.refresh)
        ui.rule_button.clicked.connect(lambda: referee.rule_wanted.emit(self._card.topic))
        self.faces.chosen.connect(self._answer)

    def first_stop(self) -> QWidget:
        """With no main button it is the card itself, where Space answers nothing."""
        return self.ui.main_button if self._card.main else self

    def minimumSizeHint(self) -> QSize:
        """Always wide enough for a shot's dice, so that the buttons stay where they are from roll to roll."""
        margins = self.ui.rows.contentsMargins() + self.contentsMargins()
        return (
            super()
            .minimumSizeHint()
            .expandedTo(QSize(self.shot_dice.minimumSizeHint().width() + margins.left() + margins.right(), 0))
        )

    def refresh(self) -> None:
        now = self._referee.now
        if question := craft_hits.open_question(now):
            self._show_question(question)
        elif shot := shots.next_shot(now):
            self._show(self._shot_card(shot))
        elif asked := score_questions.open_question(now):
            self._show(score_card(self._referee, asked, self.ticks))
        elif result := score_questions.result_of(now):
            self._show(self._aftermath.card(result))
        else:
            self._show(self._due_card())
        game = self._referee.document.battle.game
        latest = game.latest if game else ()
        results = craft_hits.summary_of_rolls(now, latest) or [
            entry.text for entry in latest if entry.text and entry.event not in _SHOWN_ELSEWHERE
        ]
        if len(results) > _MOST_RESULTS:
            results[_MOST_RESULTS - 1 :] = ["The log has the rest."]
        self.ui.result.setText(" ".join(results))

    def begin_hit(self, craft_id: str) -> None:
        """Nothing is logged until its first die is rolled."""
        now = self._referee.now
        try:
            self._show_question(craft_hits.new_hit(now, now.setup.attacker.craft_by_id[craft_id]))
        except ForbiddenError as refusal:
            self._referee.refused.emit(refusal)
        else:
            self.ui.result.clear()
            self.ui.main_button.setFocus()

    def point_arrow_at(self, x: float, y: float) -> None:
        """A click on the map gives the direction of the scatter die's arrow."""
        now = self._referee.now
        shot = shots.next_shot(now)
        if shot and shot.x is not None and shot.y is not None:
            direction = round(math.degrees(math.atan2(x - shot.x, y - shot.y)))
            self.shot_dice.point_arrow(shots.far_edge_bearing(now) + direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        face = event.key() - Qt.Key.Key_0
        if face in D6 and self.faces.isVisible():
            self._answer(face)
        elif event.text().isdecimal() and self.penetration.isVisible():
            self.penetration.ui.total.setFocus()
            self.penetration.ui.total.setText(event.text())
        elif event.key() == Qt.Key.Key_Escape:
            self.refresh()
        else:
            super().keyPressEvent(event)

    def _new_shot_dice(self) -> ShotDice:
        made = ShotDice(dice_of(self._referee.document.battle))
        made.rolled.connect(self._fire)
        self.ui.answers.insertWidget(0, made)
        return made

    def _doing(self, ruling: Ruling) -> Action:
        return partial(self._referee.rule, ruling)

    def _show(self, card: Card) -> None:
        ui, focused = self.ui, self.window().focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        self._card = card
        ui.title.setText(card.title)
        ui.text.setText(card.text)
        ui.main_button.setText(
            plain.caption(shortened(card.main[0], _LONGEST_MAIN_CAPTION)) if card.main else ""
        )
        if had_focus:
            self.setFocus()
        ui.main_button.setVisible(card.main is not None)
        if had_focus:
            self.first_stop().setFocus()
        ui.cancel_button.hide()
        self._show_others(card.others)
        for widget in (self.shot_dice, self.faces, self.penetration, self.ticks):
            widget.setVisible(widget is card.answers)

    def _show_others(self, others: Mapping[str, Action]) -> None:
        for button in self._others.findChildren(QPushButton):
            self._other_buttons.removeWidget(button)
            button.hide()
            button.deleteLater()
        names = list(others)
        shown = names if len(names) <= _MOST_BUTTONS else names[: _MOST_BUTTONS // 2]
        buttons = [big_button(shortened(name), others[name]) for name in shown]
        for name, button in zip(shown, buttons, strict=True):
            button.setToolTip(plain.tooltip(name))
            button.setMinimumWidth(0 if self._card.main else 2 * button.minimumHeight())

        def list_the_rest(menu: QMenu) -> None:
            for name in names[len(shown) :]:
                add_command(menu, name, others[name])

        if shown != names:
            buttons.append(menu_button(f"{len(names) - len(shown)} more", list_the_rest))
        for button in buttons:
            self._other_buttons.addWidget(button)
            button.show()
        self._others.setVisible(bool(others))

    def _die(self, meanings: Sequence[str], on_face: Callable[[Situation, int], list[Entry]]) -> QWidget:
        self._on_face = on_face
        for (face, button), meaning in zip(self.faces.buttons.items(), meanings, strict=True):
            button.setText(f"{face}\n{meaning}")
        return self.faces

    def _due_card(self) -> Card:
        now = self._referee.now
        dues = turns.due(now)
        others = {due.caption: self._doing(due.ruling) for due in dues if due.ruling and due.optional}
        first = next((due for due in dues if due.asks or due.roll or (due.ruling and not due.optional)), None)
        main: tuple[str, Action] | None = (turns.next_caption(now), self._doing(turns.next_turn))
        die = None
        if first and (roll := first.roll):
            main = first.caption, self._doing(lambda now: roll.thrown(now, self._referee.dice))
            die = self._die(roll.faces, roll.given) if roll.given else None
        elif first:
            main = (first.caption, self._doing(first.ruling)) if first.ruling else None
        lines = [textwrap.shorten(due.text, _LONGEST_REMINDER, placeholder="…") for due in dues if due.text]
        usual = "Play the turn on the table, and mark what happens below." if now.active else "All is ready."
        lines = lines or [usual]
        agreed = self._referee.document.battle.game_length.strip()
        if agreed and not now.setup.scenario.turns:
            lines.append(length.reminder(agreed, now.turn) or f"Agreed length: {shortened(agreed)}")
        title = "Due now" if first else "At the table"
        return Card(title, "\n".join(lines), "turns", main, die, self._casualties() or others)

    def _casualties(self) -> dict[str, Action]:
        """Straight after a hit on passengers, one button for each sort of model that may have fallen."""
        now, game = self._referee.now, self._referee.document.battle.game
        last = game.log[-1] if game and game.log else None
        craft = now.setup.attacker.craft_by_id.get(last.subject) if last else None
        if not (last and craft and last.event is Event.PASSENGERS_HIT):
            return {}
        fallen = partial(casualties.mark_casualty, side=Role.ATTACKER, lost=True)
        aboard = now.living(Role.ATTACKER, passengers(now.setup.attacker, craft))
        return {
            f"{name} falls": partial(self._referee.rule, partial(fallen, model=model))
            for model, name in zip(aboard, casualties.distinct_names(aboard), strict=True)
        }

    def _shot_card(self, shot: Shot) -> Card:
        now = self._referee.now
        if self.shot_dice.dice != (dice := dice_of(now.setup)):
            self.shot_dice.hide()
            self.shot_dice.deleteLater()
            self.shot_dice = self._new_shot_dice()
        title = f"Supporting fire: shot {len(now.shots) + 1} of {now.setup.scenario.shots}, {shot.ammo}"
        if shot.x is None or shot.y is None:
            text = "The plan has no aim point for it, so the map cannot show its fall."
        else:
            projection = Projection.of(now.setup.table)
            text = f"Aimed {from_corner(projection, shot.x, shot.y)} of the {projection.corner} corner."
        text += " Roll, or tap what your own dice show."
        self.shot_dice.clear(shots.far_edge_bearing(now))
        main = ("Roll the shot", lambda: self._fire(roll_shot(self._referee.dice, dice)))
        return Card(title, text, "supporting-fire", main, self.shot_dice)

    def _show_question(self, question: Question) -> None:
        card, dice = partial(Card, question.title, question.text, question.topic), self._referee.dice
        if question.stage is Stage.PENETRATION:
            self.penetration.refresh()
            self._show(card(("Roll its dice", self.penetration.roll), self.penetration))
        elif question.stage is Stage.TANK_VERDICT and question.model:
            verdict = partial(craft_hits.judge_tank, tank=question.model)
            survives, destroyed = (self._doing(partial(verdict, survives=lives)) for lives in (True, False))
            self._show(card(("It survives", survives), others={"It is destroyed": destroyed}))
        else:
            die = self._die(question.faces, lambda now, face: craft_hits.answer_with_d6(now, question, face))
            main: tuple[str, Action] = ("Roll the die", lambda: self._answer(dice.choice(D6)))
            if question.model:
                main = (
                    "Roll for all aboard",
                    self._doing(partial(craft_hits.roll_for_all_passengers, dice=dice)),
                )
            self._show(card(main, die))
        self.ui.cancel_button.setVisible(question.stage is Stage.LOCATION)

    def _fire(self, roll: ShotRoll) -> None:
        self._referee.rule(partial(shots.fire_shot, roll=roll))

    def _answer(self, face: int) -> None:
        if on_face := self._on_face:
            self._referee.rule(lambda now: on_face(now, face))
