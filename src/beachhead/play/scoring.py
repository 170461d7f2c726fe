"""The score, worked out from the state of the game.

Holding, reaching and surviving are judged at the end of a turn or of the game. Destroying, leaving and
judged deeds count in the turn in which they happen.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from beachhead.army import Role, Unit
from beachhead.army.values import numbered
from beachhead.army.wording import one_line
from beachhead.play.situation import Count, Situation, SquadKey
from beachhead.scenario.parts import Goal, Score, When
from beachhead.scenario.sentences import in_order_of_cost
from beachhead.scenario.values import Scenario
from beachhead.scenario.who import admits

DEEDS = (Goal.DESTROY, Goal.EXIT, Goal.JUDGED)
_NOTHING = Decimal(0)


@dataclass(frozen=True)
class Line:
    """What one side has from one score."""

    key: str
    score: Score
    side: Role
    by_turn: Mapping[int, Decimal]

    @property
    def points(self) -> Decimal:
        return sum(self.by_turn.values(), _NOTHING)

    @property
    def is_final(self) -> bool:
        """Whether it is won only when the game ends."""
        return self.score.when is When.END and self.score.goal not in DEEDS


def scores_by_key(scenario: Scenario) -> dict[str, Score]:
    """A score has no id, so the log knows it by its name, which outlasts a change in the order of scores."""
    names = numbered(one_line(score.name) or score.goal.capitalize() for score in scenario.scores)
    return dict(zip(names, scenario.scores, strict=True))


def may_score(now: Situation, score: Score, side: Role) -> bool:
    """Until the game ends, a side may hold any of its missions, for all that the other player knows."""
    if score.side not in (None, side):
        return False
    if not score.mission:
        return True
    if now.ended:
        return now.setup.side(side).mission == score.mission
    return any(mission.id == score.mission for mission in now.setup.scenario.missions_of(side))


def counts_in(score: Score, turn: int) -> bool:
    return score.from_turn <= turn <= (score.until_turn or turn)


def hold_key(key: str, score: Score) -> str:
    """Scores that any unit can win share one answer about each place."""
    return key if score.who else ""


def units_for(now: Situation, score: Score, owner: Role) -> list[Unit]:
    side = now.setup.side(owner)
    return [unit for unit in side.army.units if unit.models and admits(score.who, unit, side.cards)]


def lines(now: Situation) -> list[Line]:
    """All that both players may know, which leaves out the missions until the game ends."""
    return [
        Line(key, score, side, _by_turn(now, key, score, side))
        for key, score in scores_by_key(now.setup.scenario).items()
        for side in Role
        if may_score(now, score, side) and (now.ended or not score.mission)
    ]


def totals(now: Situation) -> dict[Role, Decimal]:
    every = lines(now)
    return {side: sum((line.points for line in every if line.side is side), _NOTHING) for side in Role}


def times_awarded(now: Situation, key: str, side: Role) -> int:
    return sum(times for count, times in now.awards.items() if count[1:] == (side, key))


def fell_in(now: Situation, side: Role, model_id: str) -> int | None:
    """The game turn in which a model was lost. A bike counts as lost even though its rider wades."""
    wrecked = now.wrecked.get(model_id) if side is Role.ATTACKER else None
    return wrecked or now.lost.get((side, model_id))


def models_left(now: Situation, side: Role, unit: Unit, turn: int) -> int:
    """At the end of that game turn."""
    falls = (fell_in(now, side, model.id) for model in unit.models)
    return sum(fell is None or fell > turn for fell in falls)


def _by_turn(now: Situation, key: str, score: Score, side: Role) -> dict[int, Decimal]:
    by_turn, so_far = {}, _NOTHING
    for turn in _turns_scored(now, score):
        points = _earned(now, key, score, side, turn)
        if score.turn_cap is not None:
            points = min(points, score.turn_cap)
        if score.cap is not None:
            points = min(points, score.cap - so_far)
        by_turn[turn] = points
        so_far += points
    return by_turn


def _turns_scored(now: Situation, score: Score) -> Iterator[int]:
    last = now.scoring_turn
    if score.goal in DEEDS:
        turns = range(1, last + 1)
    elif score.when is When.EACH_TURN:
        turns = range(1, last + now.turn_is_over)
    else:
        turns = range(last, last + now.ended)
    return (turn for turn in turns if counts_in(score, turn))


def _earned(now: Situation, key: str, score: Score, side: Role, turn: int) -> Decimal:
    each = _NOTHING if isinstance(score.points, str) else score.points
    match score.goal:
        case Goal.HOLD:
            holders = (now.holders.get((turn, place, hold_key(key, score))) for place in set(score.where))
            return each * sum(holder is side for holder in holders)
        case Goal.JUDGED:
            return each * now.awards[Count(turn, side, key)]
        case Goal.DESTROY:
            enemy = side.other
            gains = (
                _for_damage(score, unit, models_left(now, enemy, unit, turn))
                - _for_damage(score, unit, models_left(now, enemy, unit, turn - 1))
                for unit in units_for(now, score, enemy)
            )
            return sum(gains, _NOTHING)
    units = (unit for unit in units_for(now, score, side) if _scores(now, key, score, side, unit, turn))
    return sum((_for_unit(score, unit) for unit in units), _NOTHING)


def _scores(now: Situation, key: str, score: Score, side: Role, unit: Unit, turn: int) -> bool:
    if score.goal is Goal.REACH:
        return unit.id in now.reached.get(Count(turn, side, key), ())
    if score.goal is Goal.EXIT:
        left = now.exits.get(SquadKey(side, unit.id))
        return left is not None and left.turn == turn and (not score.where or left.edge in score.where)
    return models_left(now, side, unit, turn) > 0


def _for_unit(score: Score, unit: Unit) -> Decimal:
    return unit.points if isinstance(score.points, str) else score.points


def _for_damage(score: Score, unit: Unit, left: int) -> Decimal:
    """A unit is halved when it has half its models or fewer."""
    if not score.bands:
        return _NOTHING if left else _for_unit(score, unit)
    fitting = (
        band for band in in_order_of_cost(score.bands) if band.up_to is None or unit.points <= band.up_to
    )
    band = next(fitting, None)
    if not band or 2 * left > len(unit.models):
        return _NOTHING
    return band.halved if left else band.destroyed
