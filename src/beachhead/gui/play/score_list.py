"""The score in full: the secret missions, and what each side has from each score."""

from functools import partial

from beachhead.army import Role
from beachhead.army.wording import number
from beachhead.battle.edits.options import draw_mission
from beachhead.gui import dialogs
from beachhead.gui.play.buttons import big_button, shortened
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.rows import Row, RowList
from beachhead.play import report, score_questions, scoring
from beachhead.play.words import side_titles
from beachhead.scenario.parts import Goal
from beachhead.scenario.sentences import score_sentence


class TurnsRow(Row):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self.title.setText("Turn by turn")

    def refresh(self) -> None:
        rows = report.score_by_turn(self._referee.now)
        self.detail.setText(
            "   ·   ".join("{}: {} to {}".format(*row.cells).replace(" ", "\xa0") for row in rows)
        )


class MissionRow(Row):
    def __init__(self, referee: Referee, side: Role) -> None:
        self._referee, self._side = referee, side
        draw = partial(draw_mission, role=side, dice=referee.dice)
        self.draw_button = big_button("Draw one", partial(referee.document.apply, "Draw a mission", draw))
        self.look_button = big_button("Look in private", self._look)
        super().__init__(self.draw_button, self.look_button)

    def refresh(self) -> None:
        now = self._referee.now
        name = side_titles(now.setup)[self._side]
        mission = now.setup.scenario.mission_by_id.get(now.setup.side(self._side).mission or "")
        self.title.setText(f"{name} · {report.mission_of(now, self._side) or 'secret mission'}")
        hidden = "It and its points stay hidden until the game ends." if mission else "None has been drawn."
        self.detail.setText(mission.text if mission and now.ended else hidden)
        self.draw_button.setVisible(not mission)
        self.look_button.setVisible(bool(mission) and not now.ended)
        for button in (self.draw_button, self.look_button):
            button.setAccessibleName(f"{name}: {button.text().lower()}")

    def _look(self) -> None:
        setup = self._referee.now.setup
        scenario, name = setup.scenario, side_titles(setup)[self._side]
        if dialogs.ask(self, name, "The other player should look away.", "Show the mission"):
            mission = scenario.mission_by_id[setup.side(self._side).mission or ""]
            scores = (
                score_sentence(scenario, each) for each in scenario.scores if each.mission == mission.id
            )
            dialogs.ask(
                self,
                name,
                "\n\n".join(filter(None, (mission.label, mission.text, *scores))),
                cancel="Hide it",
            )


class ScoreRow(Row):
    def __init__(self, referee: Referee, key: str) -> None:
        self._referee, self._key = referee, key
        self.counters = {
            (side, ruling): big_button("", partial(referee.rule, partial(ruling, key=key, side=side)))
            for side in Role
            for ruling in (score_questions.award, score_questions.withdraw)
        }
        super().__init__(*self.counters.values())
        self.subtitle.show()

    def refresh(self) -> None:
        now, key = self._referee.now, self._key
        score, names = scoring.scores_by_key(now.setup.scenario)[key], side_titles(now.setup)
        lines = [line for line in scoring.lines(now) if line.key == key]
        self.title.setText(key)
        if lines and (now.ended or not lines[0].is_final):
            self.subtitle.setText(
                "   ·   ".join(f"{names[line.side]}: {number(line.points)}" for line in lines)
            )
        else:
            self.subtitle.setText("Counted when the game ends")
        self.detail.setText(score_sentence(now.setup.scenario, score))
        for (side, ruling), button in self.counters.items():
            adds = ruling is score_questions.award
            button.setVisible(score.goal is Goal.JUDGED and scoring.may_score(now, score, side))
            button.setEnabled(adds or bool(scoring.times_awarded(now, key, side)))
            button.setText(f"+1 {shortened(names[side], 16)}".replace("&", "&&") if adds else "−1")
            button.setAccessibleName(f"{key}, {names[side]}: one {'more' if adds else 'fewer'}")


Key = tuple[str, str]


class ScoreList(RowList[Key, Row]):
    def __init__(self, referee: Referee) -> None:
        super().__init__(self._make, "This scenario has no scores, so the players say who has won.")
        self._referee = referee

    def refresh(self) -> None:
        now = self._referee.now
        scenario = now.setup.scenario
        keys: list[Key] = [("turns", "")] if scenario.scores else []
        keys += (("mission", side) for side in Role if scenario.missions_of(side))
        # A mission's counter is there for every side that might hold it, so that it gives nothing away.
        keys += (
            ("score", key)
            for key, score in scoring.scores_by_key(scenario).items()
            if any(scoring.may_score(now, score, side) for side in Role)
            and (now.ended or not score.mission or score.goal is Goal.JUDGED)
        )
        self.show_rows(keys)

    def _make(self, key: Key) -> Row:
        match key:
            case "mission", side:
                return MissionRow(self._referee, Role(side))
            case "score", name:
                return ScoreRow(self._referee, name)
        return TurnsRow(self._referee)
