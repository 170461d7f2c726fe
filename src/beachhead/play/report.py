"""The figures of a battle report: the score by turn, each side's losses and the log."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from beachhead.army import Role
from beachhead.army.wording import counted, listed, model_name, number, one_line, plural
from beachhead.play import scoring
from beachhead.play.game import Event, Game
from beachhead.play.situation import Situation, SquadKey
from beachhead.play.survivors import points_lost


class ScoreRow(NamedTuple):
    name: str
    attacker: Decimal | None
    """None where the side cannot score it."""
    defender: Decimal | None

    @property
    def cells(self) -> tuple[str, ...]:
        both = self.attacker, self.defender
        return self.name, *("–" if points is None else number(points) for points in both)


class Loss(NamedTuple):
    unit: str
    fallen: str
    outcome: str
    points: Decimal


def score_by_turn(now: Situation) -> list[ScoreRow]:
    """A row for each turn so far, one for what is won only at the end, and the total."""
    lines = scoring.lines(now)

    def row(name: str, final: bool, turn: int | None = None) -> ScoreRow:
        own = [[line for line in lines if line.side is side and line.is_final == final] for side in Role]
        sums = (
            sum((line.by_turn.get(turn, Decimal(0)) if turn else line.points for line in each), Decimal(0))
            for each in own
        )
        return ScoreRow(name, *sums)

    turns = range(1, now.scoring_turn + 1) if any(not line.is_final for line in lines) else ()
    rows = [row(f"Turn {turn}", False, turn) for turn in turns]
    if now.ended and any(line.is_final for line in lines):
        rows.append(row("At the end", True))
    return [*rows, ScoreRow("Total", *scoring.totals(now).values())]


def score_by_goal(now: Situation) -> list[ScoreRow]:
    points = {(line.key, line.side): line.points for line in scoring.lines(now)}
    keys = dict.fromkeys(key for key, _ in points)
    return [ScoreRow(key, *(points.get((key, side)) for side in Role)) for key in keys]


def mission_of(now: Situation, side: Role) -> str:
    """Its name once the game has ended, and otherwise nothing."""
    mission = now.setup.scenario.mission_by_id.get(now.setup.side(side).mission or "")
    return one_line(mission.label) if mission and now.ended else ""


def losses(now: Situation, side: Role) -> Iterator[Loss]:
    """Each unit that did not end the game whole, steady and on the table."""
    army = now.setup.side(side).army
    for unit in army.units:
        whole = SquadKey(side, unit.id)
        fell = {model: turn for model in unit.models if (turn := scoring.fell_in(now, side, model.id))}
        left = len(unit.models) - len(fell)
        outcome = []
        if fell:
            outcome.append(
                f"{left} of {len(unit.models)} left" if left else f"destroyed in turn {max(fell.values())}"
            )
        if left:
            living = now.living(side, unit.models)
            if wounds := sum(now.wounds[side, model.id] for model in living):
                outcome.append(f"{plural(wounds, 'wound')} taken")
            if any(squad in now.broken and now.survivors(squad) for squad in (whole, *whole.halves)):
                outcome.append("broken")
            if whole in now.exits:
                outcome.append(f"off the table in turn {now.exits[whole].turn}")
        if outcome:
            fallen = listed(counted(map(model_name, fell)))
            yield Loss(army.label[unit.id], fallen, ", ".join(outcome), points_lost(now, side, unit))


def losses_in_all(now: Situation, side: Role) -> str:
    army = now.setup.side(side).army
    fallen = sum(bool(scoring.fell_in(now, side, model)) for model in army.model_by_id)
    text = f"{fallen} of {plural(len(army.model_by_id), 'model')} lost"
    points = sum((loss.points for loss in losses(now, side)), Decimal(0))
    return f"{text}, worth {number(points)} of {plural(army.points, 'point')}" if army.points else text


def log_by_turn(game: Game | None) -> list[tuple[str, list[str]]]:
    """Each player turn in which something happened. A line that repeats stands once, with its count."""
    turns: list[tuple[str, list[str]]] = [("Before turn 1", [])]
    for entry in game.log if game else ():
        if entry.event is Event.TURN:
            turns.append((one_line(entry.text), []))
        elif entry.text:
            turns[-1][1].append(one_line(entry.text))
    return [(name, list(_without_repeats(lines))) for name, lines in turns if lines]


def _without_repeats(lines: list[str]) -> Iterator[str]:
    for line, run in groupby(lines):
        times = len(list(run))
        yield f"{line.removesuffix('.')} ({times} times)." if times > 1 else line
