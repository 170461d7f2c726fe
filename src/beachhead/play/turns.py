"""The course of a game: who goes first, what is due in each turn, the roll for a further one, and the end."""

from collections.abc import Iterator
from functools import partial
from random import Random

from beachhead.army import Role
from beachhead.army.wording import listed, one_line, plural
from beachhead.play import arrivals, crossing, score_questions
from beachhead.play.craft_hits import refuse_during_a_hit
from beachhead.play.due import D6, Due, Roll, needing
from beachhead.play.game import Entry, Event
from beachhead.play.shots import next_shot
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.play.words import side_title
from beachhead.scenario.parts import ClubRule
from beachhead.scenario.sentences import NEVER, first_turn_sentence, side_name
from beachhead.scenario.who import admits
from beachhead.setup.naming import whose
from beachhead.setup.values import Setup


def title(now: Situation) -> str:
    if now.ended:
        return "The game is over"
    if now.active:
        return _turn_title(now.setup, now.turn, now.active)
    return f"End of turn {now.turn}" if now.time else "Before turn 1"


def due(now: Situation) -> list[Due]:
    """What the game calls for, in order. Shots, hits and the questions of the score have their own steps."""
    if now.ended:
        return []
    if now.turn_is_over:
        return list(_roll_for_further_turn(now))
    if not now.active:
        return list(_before_the_game(now))
    craft, waders = crossing.moves_due(now)
    moves = [*craft, *arrivals.required(now), *waders]
    rules = (
        Due(_rule_text(rule)) for rule in _rules_of(now.setup, now.turn) if rule.side in (None, now.active)
    )
    return [
        *rules,
        *(moves or crossing.ask_for_move(now)),
        *arrivals.optional(now),
        *crossing.reminders(now),
    ]


def can_skip(now: Situation) -> bool:
    """Whether there is a player turn to pass over, or shots that stand before turn 1."""
    return bool(now.active or (next_shot(now) and _first(now)))


def next_caption(now: Situation) -> str:
    """What `next_turn` would do."""
    if now.active:
        return f"End {whose(now.setup.scenario, now.active)} turn"
    return f"Begin turn {now.turn + 1}"


def next_turn(now: Situation) -> list[Entry]:
    """End the player turn, passing over whatever is still due in it, or begin the next game turn."""
    refuse_during_a_hit(now)
    _refuse_unless_settled(now)
    entries = list(crossing.moves_not_made(now))
    if next_shot(now):
        unfired = now.setup.scenario.shots - len(now.shots)
        entries.append(Entry(Event.NOTE, f"{plural(unfired, 'shot')} not fired."))
    first = _first(now) or Role.ATTACKER
    if not now.first and first is Role.DEFENDER:
        entries.append(Entry(Event.GOES_FIRST, side=first))
    if now.active is first.other:
        needs = _needed_to_play_on(now)
        if needs == NEVER:
            return [*entries, _ending(now)]
        if needs > 1 or score_questions.has_any_after_this_turn(now):
            return [*entries, Entry(Event.TURN_OVER, f"End of turn {now.turn}.")]
    if now.active is first:
        return [*entries, Entry(Event.TURN, _turn_title(now.setup, now.turn, first.other))]
    entries.append(Entry(Event.TURN, _turn_title(now.setup, now.turn + 1, first)))
    return entries + [Entry(Event.RULE, _rule_text(rule)) for rule in _rules_of(now.setup, now.turn + 1)]


def end_game(now: Situation) -> list[Entry]:
    """The players stop here. The turn in progress is scored as if it had been played out."""
    refuse_during_a_hit(now)
    if now.ended or not now.time:
        raise ForbiddenError("The game is over." if now.ended else "The game has not begun.", "turns")
    return [_ending(now)]


def go_first(now: Situation, side: Role, rolls: tuple[int, ...] = ()) -> list[Entry]:
    if now.time:
        raise ForbiddenError("The game has begun.", "turns")
    faces = (f"{side_title(now.setup, role)}: {face}. " for role, face in zip(Role, rolls, strict=False))
    text = f"{''.join(faces)}The first turn goes to {side_name(now.setup.scenario, side)}."
    return [Entry(Event.GOES_FIRST, text, side=side, rolls=rolls)]


def roll_off(now: Situation, dice: Random) -> list[Entry]:
    """The higher die goes first. A tie would be rolled again, so the two dice differ."""
    attacker, defender = dice.sample(D6, 2)
    return go_first(now, Role.ATTACKER if attacker > defender else Role.DEFENDER, (attacker, defender))


def roll_to_play_on(now: Situation, roll: int) -> list[Entry]:
    needs = _needed_to_play_on(now)
    rolled = f"For a further turn: {roll}, needing {needing(needs)}."
    if roll >= needs:
        return [Entry(Event.FURTHER_TURN, f"{rolled} There is a turn {now.turn + 1}.", rolls=(roll,))]
    return [Entry(Event.NOTE, rolled, rolls=(roll,)), _ending(now)]


def _turn_title(setup: Setup, turn: int, side: Role) -> str:
    length = setup.scenario.turns
    name = side_name(setup.scenario, side) if setup.scenario.side(side).name.strip() else side
    return f"Turn {turn}{f' of {length}' if length and turn <= length else ''}: {name}"


def _first(now: Situation) -> Role | None:
    """None until the players have rolled for it."""
    first = now.setup.scenario.first_turn
    return now.first or (None if first == "roll" else Role(first))


def _needed_to_play_on(now: Situation) -> int:
    """The D6 that gives another turn after this one: 1 where there is one anyway, and 7 after the last."""
    scenario = now.setup.scenario
    if scenario.turns is None or now.turn < scenario.turns or now.has_further_turn:
        return 1
    return next(iter(scenario.extra_turns[now.turn - scenario.turns :]), NEVER)


def _ending(now: Situation) -> Entry:
    return Entry(Event.ENDED, f"The game ends in turn {now.turn}.")


def _refuse_unless_settled(now: Situation) -> None:
    if now.ended:
        raise ForbiddenError("The game is over.", "turns")
    if not _first(now):
        raise ForbiddenError("Roll for the first turn before you begin.", "turns")
    if score_questions.open_question(now):
        raise ForbiddenError(f"Score turn {now.turn} first.", "scoring")
    if now.turn_is_over and _needed_to_play_on(now) > 1:
        raise ForbiddenError("Roll for a further turn first.", "turns")


def _before_the_game(now: Situation) -> Iterator[Due]:
    scenario = now.setup.scenario
    if scenario.shots:
        yield Due("The supporting fire is over.")
    yield from (Due(one_line(step)) for step in scenario.steps)
    yield from arrivals.set_up_on_table(now)
    if lacking := [role for role in Role if scenario.missions_of(role) and not now.setup.side(role).mission]:
        names = listed(side_name(scenario, role) for role in lacking)
        yield Due(f"Draw a secret mission for {names}, in the Score tab.")
    if not _first(now):
        yield Due(
            "Roll for the first turn, or say who has it.", "Roll for the first turn", roll=Roll(roll_off)
        )
        for role in Role:
            yield Due("", f"{side_title(now.setup, role)} first", partial(go_first, side=role), optional=True)
    elif not (scenario.shots or now.first):
        yield Due(first_turn_sentence(scenario))


def _roll_for_further_turn(now: Situation) -> Iterator[Due]:
    needs = _needed_to_play_on(now)
    if needs == NEVER:
        yield Due("That was the last turn.", "End the game", end_game)
    elif needs > 1:
        faces = tuple("Play on" if face >= needs else "Ends" for face in D6)
        roll = Roll(lambda now, dice: roll_to_play_on(now, dice.choice(D6)), roll_to_play_on, faces)
        yield Due(
            f"There is a turn {now.turn + 1} on {needing(needs)}.", "Roll for a further turn", roll=roll
        )


def _rules_of(setup: Setup, turn: int) -> Iterator[ClubRule]:
    for rule in setup.scenario.rules:
        sides = [setup.side(role) for role in Role if rule.side in (None, role)]
        units = ((unit, side.cards) for side in sides for unit in side.army.units)
        if rule.turn == turn and (not rule.who or any(admits(rule.who, *each) for each in units)):
            yield rule


def _rule_text(rule: ClubRule) -> str:
    return ": ".join(filter(None, (one_line(rule.title), one_line(rule.text))))
