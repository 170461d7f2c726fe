"""What only the table shows, asked at the end of a turn or of the game, and the result that follows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from beachhead.army import Role, Unit
from beachhead.army.wording import listed, number, plural
from beachhead.play import casualties, scoring
from beachhead.play.game import Entry, Event
from beachhead.play.situation import Count, ForbiddenError, Situation, SquadKey
from beachhead.scenario.parts import Goal, Score, When
from beachhead.scenario.sentences import capital, places_named, side_name, the_place
from beachhead.scenario.who import described
from beachhead.setup.naming import whose


@dataclass(frozen=True)
class WhoHolds:
    text: str
    place: str
    key: str


@dataclass(frozen=True)
class WhichUnits:
    """Those that have reached a place, or have left by an edge."""

    text: str
    key: str
    score: Score
    side: Role
    units: tuple[Unit, ...]


@dataclass(frozen=True)
class HowOften:
    text: str
    key: str
    side: Role


@dataclass(frozen=True)
class WhoWon:
    text: str = "Who has won?"


ScoreQuestion = WhoHolds | WhichUnits | HowOften | WhoWon


@dataclass(frozen=True)
class Result:
    winner: Role | None
    """None for a draw."""
    text: str


def open_question(now: Situation) -> ScoreQuestion | None:
    return next(_questions(now), None) if now.turn_is_over else None


def has_any_after_this_turn(now: Situation) -> bool:
    return open_question(replace(now, turn_is_over=True)) is not None


def result_of(now: Situation) -> Result | None:
    """None until the game has ended and every question is answered."""
    if not now.ended or open_question(now):
        return None
    totals, scenario = scoring.totals(now), now.setup.scenario
    least, most = sorted(totals.values())
    if now.verdict and not scenario.scores:
        winner, margin = now.verdict.side if now.verdict.event is Event.WON else None, ""
    else:
        winner = max(totals, key=totals.__getitem__) if most > least else None
        margin = f", {number(most)} to {number(least)}"
    return Result(
        winner, f"Victory for {side_name(scenario, winner)}{margin}" if winner else f"A draw{margin}"
    )


def answer_holder(now: Situation, question: WhoHolds, holder: Role | None) -> list[Entry]:
    scenario = now.setup.scenario
    by = side_name(scenario, holder) if holder else "nobody"
    text = f"{capital(the_place(scenario, question.place))}: held by {by}."
    event = Event.HELD if holder else Event.NOT_HELD
    return [Entry(event, text, question.place, holder or Role.ATTACKER, target=question.key)]


def answer_units(now: Situation, question: WhichUnits, chosen: Collection[str]) -> list[Entry]:
    squads = [SquadKey(question.side, unit.id) for unit in question.units if unit.id in chosen]
    names = listed(map(now.name, squads)) or f"none of {whose(now.setup.scenario, question.side)} units"
    counted = Entry(Event.COUNTED, f"{question.key}: {names}.", side=question.side, target=question.key)
    if question.score.goal is Goal.REACH:
        return [counted, *(squad.entry(Event.REACHED, "", question.key) for squad in squads)]
    edge = casualties.edges_of(question.score)[0]
    left = [entry for squad in squads for entry in casualties.leave(now, squad, edge)]
    return [*left, replace(counted, text="")]


def answer_count(now: Situation, question: HowOften) -> list[Entry]:
    times = plural(scoring.times_awarded(now, question.key, question.side), "time")
    text = f"{question.key}: {times} in all for {side_name(now.setup.scenario, question.side)}."
    return [Entry(Event.COUNTED, text, side=question.side, target=question.key)]


def answer_winner(now: Situation, winner: Role | None) -> list[Entry]:
    if not winner:
        return [Entry(Event.DRAWN, "The players agree on a draw.")]
    return [Entry(Event.WON, f"The players give it to {side_name(now.setup.scenario, winner)}.", side=winner)]


def award(now: Situation, key: str, side: Role) -> list[Entry]:
    """Count one more of a judged score."""
    if not scoring.counts_in(scoring.scores_by_key(now.setup.scenario)[key], now.scoring_turn):
        raise ForbiddenError(f"“{key}” is not scored in turn {now.scoring_turn}.", "scoring")
    return [
        Entry(Event.AWARDED, f"{key}: one for {side_name(now.setup.scenario, side)}.", side=side, target=key)
    ]


def withdraw(now: Situation, key: str, side: Role) -> list[Entry]:
    name = side_name(now.setup.scenario, side)
    if not scoring.times_awarded(now, key, side):
        raise ForbiddenError(f"There is nothing to take from {name} for “{key}”.", "scoring")
    return [Entry(Event.WITHDRAWN, f"{key}: one fewer for {name}.", side=side, target=key)]


def _questions(now: Situation) -> Iterator[ScoreQuestion]:
    scenario, turn = now.setup.scenario, now.scoring_turn
    if now.ended and not (scenario.scores or now.verdict):
        yield WhoWon()
    for key, score in scoring.scores_by_key(scenario).items():
        sides = [side for side in Role if scoring.may_score(now, score, side)]
        if not (sides and _is_asked(now, score)):
            continue
        if score.goal is Goal.HOLD:
            yield from _who_holds(now, scoring.hold_key(key, score), score)
            continue
        for side in (side for side in sides if Count(turn, side, key) not in now.counted):
            if score.goal is Goal.JUDGED:
                text = f"“{key}”: how often has it been earned by {side_name(scenario, side)} in all?"
                yield HowOften(text, key, side)
            else:
                yield from _which_units(now, key, score, side)


def _is_asked(now: Situation, score: Score) -> bool:
    if score.goal in (Goal.DESTROY, Goal.SURVIVE) or not scoring.counts_in(score, now.scoring_turn):
        return False
    is_last_chance = score.goal in scoring.DEEDS and score.until_turn == now.scoring_turn
    return score.when is When.EACH_TURN or now.ended or is_last_chance


def _who_holds(now: Situation, key: str, score: Score) -> Iterator[WhoHolds]:
    only = f" Only {described(score.who)} count." if score.who else ""
    for place in score.where:
        if (now.scoring_turn, place, key) not in now.holders:
            yield WhoHolds(f"Who holds {the_place(now.setup.scenario, place)}?{only}", place, key)


def _which_units(now: Situation, key: str, score: Score, side: Role) -> Iterator[WhichUnits]:
    scenario = now.setup.scenario
    units = scoring.units_for(now, score, side)
    if present := tuple(unit for unit in units if casualties.is_on_the_table(now, SquadKey(side, unit.id))):
        where = places_named(scenario, score.where, "or")
        if score.goal is Goal.EXIT:
            state = f"has left by {where or 'any edge'}, and is not yet marked"
        else:
            state = f"is {'at' if set(score.where) <= set(scenario.marker_by_id) else 'in'} {where}"
        yield WhichUnits(
            f"Tap each of {whose(scenario, side)} units that {state}.", key, score, side, present
        )
