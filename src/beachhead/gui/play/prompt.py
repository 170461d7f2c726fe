"""The card that says what is due, with one main button that always does the next thing."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from beachhead.army import Role
from beachhead.gui import plain
from beachhead.gui.forms.play_prompt_form import Ui_Prompt
from beachhead.gui.play.buttons import Choices, big_button, enlarged
from beachhead.gui.play.penetration_dice import PenetrationDice
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.shot_dice import ShotDice
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.odds.sinking import passengers
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.odds.supporting_fire.shots import ShotRoll, roll_shot
from beachhead.play import craft_hits, shots, troops, turns
from beachhead.play.craft_hits import D6, Question, Stage
from beachhead.play.game import Event
from beachhead.play.situation import ForbiddenError
from beachhead.setup.landing_only import SHOTS
from beachhead.setup.plane import Projection
from beachhead.setup.values import Shot

_MAIN_BUTTON_LETTERS = 28
_LONGEST_CAPTION = 44
_MOST_RESULTS = 3


class Prompt(QFrame):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self.ui = ui = Ui_Prompt()
        ui.setupUi(self)
        self._referee = referee
        self._question: Question | None = None
        self._main: Callable[[], object] = self.refresh
        self._topic = "turns"
        self.shot_dice = ShotDice()
        self.faces = Choices({face: str(face) for face in D6}, "Your die")
        self.penetration = PenetrationDice(referee)
        self._others = QWidget()
        self._other_buttons = FlowLayout(self._others, spacing=4)
        self._answers = (self.shot_dice, self.faces, self.penetration, self._others)
        for widget in self._answers:
            ui.answers.addWidget(widget)
        enlarged(ui.main_button).setMinimumWidth(_MAIN_BUTTON_LETTERS * self.fontMetrics().averageCharWidth())
        ui.main_button.clicked.connect(lambda: self._main())
        ui.cancel_button.clicked.connect(self.refresh)
        ui.rule_button.clicked.connect(lambda: referee.rule_wanted.emit(self._topic))
        self.shot_dice.rolled.connect(self._fire)
        self.faces.chosen.connect(self._answer)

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
            self._show_shot(shot)
        else:
            self._show_dues()
        game = self._referee.document.battle.game
        latest = game.latest if game else ()
        results = craft_hits.summary_of_rolls(now, latest) or [
            entry.text for entry in latest if entry.text and entry.event is not Event.TURN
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
            self.shot_dice.point_arrow(shots.inland_bearing(now) + direction)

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

    def _show(
        self,
        words: tuple[str, str, str],
        main: tuple[str, Callable[[], object]],
        answers: QWidget | None = None,
        others: dict[str, Callable[[], object]] | None = None,
        question: Question | None = None,
    ) -> None:
        """`words` are the title, the text and the key of the rule."""
        ui, had_focus = self.ui, self.isAncestorOf(self.window().focusWidget() or self.window())
        title, text, self._topic = words
        caption, self._main = main
        self._question = question
        ui.title.setText(title)
        ui.text.setText(text)
        ui.main_button.setText(caption)
        if had_focus:
            ui.main_button.setFocus()
        ui.cancel_button.setVisible(question is not None and question.stage is Stage.LOCATION)
        for button in self._others.findChildren(QPushButton):
            self._other_buttons.removeWidget(button)
            button.hide()
            button.deleteLater()
        for name, slot in (others or {}).items():
            button = big_button(
                name if len(name) <= _LONGEST_CAPTION else f"{name[:_LONGEST_CAPTION]}…", slot
            )
            button.setToolTip(plain.tooltip(name))
            self._other_buttons.addWidget(button)
            button.show()
        for widget in self._answers:
            widget.setVisible(widget is answers or (widget is self._others and bool(others)))

    def _show_dues(self) -> None:
        now, rule = self._referee.now, self._referee.rule
        dues = turns.due(now)
        actions = [(due, partial(rule, due.ruling)) for due in dues if due.ruling]
        required = [(due.caption, action) for due, action in actions if not due.optional]
        ending = (
            f"End the {now.active}'s turn" if now.active else "Begin turn 1",
            partial(rule, turns.next_turn),
        )
        text = "\n".join(due.text for due in dues if due.text) or "Play the rest of the turn on the table."
        title = "Due now" if required else "The landing is over" if turns.is_over(now) else "At the table"
        optional: dict[str, Callable[[], object]] = {
            due.caption: action for due, action in actions if due.optional
        }
        optional = self._casualties() or optional
        self._show((title, text, "turns"), required[0] if required else ending, others=optional)

    def _casualties(self) -> dict[str, Callable[[], object]]:
        """Straight after a hit on passengers, one button for each sort of model that may have fallen."""
        now, game = self._referee.now, self._referee.document.battle.game
        last = game.log[-1] if game and game.log else None
        craft = now.setup.attacker.craft_by_id.get(last.subject) if last else None
        if not (last and craft and last.event is Event.PASSENGERS_HIT):
            return {}
        fallen = partial(troops.mark_casualty, side=Role.ATTACKER, lost=True)
        aboard = now.living(Role.ATTACKER, passengers(now.setup.attacker, craft))
        return {
            f"{name} falls": partial(self._referee.rule, partial(fallen, model=model))
            for model, name in zip(aboard, troops.distinct_names(aboard), strict=True)
        }

    def _show_shot(self, shot: Shot) -> None:
        now = self._referee.now
        title = f"Supporting fire: shot {len(now.shots) + 1} of {SHOTS}, {shot.ammo}"
        if shot.x is None or shot.y is None:
            text = "The plan has no aim point for it, so the map cannot show its fall."
        else:
            projection = Projection.of(now.setup.table)
            text = f"Aimed {from_corner(projection, shot.x, shot.y)} of the {projection.corner} corner."
        text += " Roll, or tap what your own dice show."
        self.shot_dice.clear(shots.inland_bearing(now))
        main = ("Roll the shot", lambda: self._fire(roll_shot(self._referee.dice)))
        self._show((title, text, "supporting-fire"), main, self.shot_dice)

    def _show_question(self, question: Question) -> None:
        words, rule, dice = (
            (question.title, question.text, question.topic),
            self._referee.rule,
            self._referee.dice,
        )
        if question.stage is Stage.PENETRATION:
            self.penetration.refresh()
            self._show(words, ("Roll its dice", self.penetration.roll), self.penetration, question=question)
        elif question.stage is Stage.TANK_VERDICT and question.model:
            verdict = partial(craft_hits.judge_tank, tank=question.model)
            survives, destroyed = (partial(rule, partial(verdict, survives=lives)) for lives in (True, False))
            self._show(
                words, ("It survives", survives), others={"It is destroyed": destroyed}, question=question
            )
        else:
            for (face, button), meaning in zip(self.faces.buttons.items(), question.faces, strict=True):
                button.setText(f"{face}\n{meaning}")
            main: tuple[str, Callable[[], object]] = ("Roll the die", lambda: self._answer(dice.choice(D6)))
            if question.model:
                main = (
                    "Roll for all aboard",
                    partial(rule, partial(craft_hits.roll_for_all_passengers, dice=dice)),
                )
            self._show(words, main, self.faces, question=question)

    def _fire(self, roll: ShotRoll) -> None:
        self._referee.rule(partial(shots.fire_shot, roll=roll))

    def _answer(self, face: int) -> None:
        if self._question:
            self._referee.rule(partial(craft_hits.answer_with_d6, question=self._question, roll=face))
