"""The Victory tab: the game's length, the scores and the secret missions."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from beachhead.army import Role
from beachhead.gui.scenario_editor.panels.waves import rolls_line
from beachhead.gui.scenario_editor.panels.who import who_choice, who_lines
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Card, Line, Note, Part
from beachhead.scenario.editing import scoring
from beachhead.scenario.editing.paths import append
from beachhead.scenario.editing.scoring import Reward
from beachhead.scenario.parts import CostBand, Goal, Score, TableEdge, When
from beachhead.scenario.sentences import place_name, score_sentence, side_name

_GOALS = (
    ("holding", Goal.HOLD),
    ("each of its units in", Goal.REACH),
    ("each unit that leaves by", Goal.EXIT),
    ("each enemy unit destroyed", Goal.DESTROY),
    ("each unit that survives", Goal.SURVIVE),
    ("a deed that the players judge", Goal.JUDGED),
)
_WHEN = (("the game", When.END), ("each turn", When.EACH_TURN))


def cards(top: At) -> Iterator[Card]:
    scenario, scores, missions = top.scenario, top("scores"), top("missions")
    firsts = [*((side_name(scenario, role), role.value) for role in Role), ("the winner of a roll", "roll")]
    game: list[Line] = [
        [Note("The game", "strong")],
        ["It lasts", top("turns").number("Turns", none="as agreed"), "turns" if scenario.turns else None],
        rolls_line(top("extra_turns"), scenario.turns + 1, "Then roll") if scenario.turns else [],
        ["The first turn goes to", top("first_turn").choice("First turn", firsts)],
    ]
    yield Card(("turns",), game, "timer-sand")
    kinds = [(name, partial(scoring.add_score, goal=goal)) for goal, name in scoring.GOAL_NAMES.items()]
    about = Note("The side with the most points at the end wins.")
    adders = [scores.menu("Add a score", kinds), missions.adder("Add a secret mission", scoring.add_mission)]
    yield Card(scores.path, [[None if scores.value else about], adders])
    for at in missions.items():
        lines: list[Line] = [
            [at.name(), at.remover()],
            ["A secret mission for", at("side").side("either side")],
            [at("text").prose("Orders", "What the side that draws it must do.")],
        ]
        yield Card(at.path, lines, "incognito", tone_of(at.value.side))
    for at in scores.items():
        yield Card(at.path, _score(at), "trophy-outline", tone_of(at.value.side))


def _score(at: At) -> list[Line]:
    score: Score = at.value
    scenario, index = at.scenario, int(at.path[1])
    goal = at("goal").choice("Scored for", _GOALS, lambda s, new: scoring.with_goal(s, index, new))
    missions = [("any mission", None), *((each.label, each.id) for each in scenario.missions)]
    is_detailed = at.is_open or scoring.has_details(score)
    lines: list[Line] = [
        [at("name").entry("Name", scoring.GOAL_NAMES[score.goal]), at.remover()],
        [at("side").side("each side", starts=True), "scores", *_reward(at), "for", goal, _where(at)],
        *(_band(band, number) for number, band in enumerate(at("bands").items(), 1)),
        [
            at.link("Another band", lambda s: append(s, (*at.path, "bands"), CostBand(Decimal(50))))
            if score.bands
            else None
        ],
        [
            "at the end of",
            at("when").choice("When", _WHEN),
            None if scoring.has_details(score) else at.unfolder(),
        ],
        ["if its side has", at("mission").choice("Mission", missions)] if scenario.missions else [],
    ]
    if is_detailed:
        lines += [
            [
                "From turn",
                at("from_turn").number("From turn"),
                "to",
                at("until_turn").number("Until turn", none="the last"),
            ],
            [
                "At most",
                at("turn_cap").number("Most in a turn", Decimal, none="any", least=0),
                "a turn, and",
                at("cap").number("Most in the game", Decimal, none="any", least=0),
                "in the game",
            ],
            ["Count", who_choice(at("who"))] if score.goal is not Goal.JUDGED else [],
            *who_lines(at("who")),
            [Note(score_sentence(scenario, score))],
        ]
    return lines


def _reward(at: At) -> list[Part]:
    score: Score = at.value
    reward, rewards = scoring.reward_of(score), scoring.rewards_for(score.goal)
    amount: list[Part] = [at("points").number("Points", Decimal)] if reward is Reward.POINTS else []
    if rewards == (reward,):
        return [*amount, "point" if score.points == 1 else "points"]
    options = [(each.value, each) for each in rewards]
    return [
        *amount,
        at.choice("Reward", options, lambda s, new: scoring.with_reward(s, at.path, new), reward),
    ]


def _where(at: At) -> Part | None:
    scenario, goal = at.scenario, at.value.goal
    if goal not in (Goal.HOLD, Goal.REACH, Goal.EXIT):
        return None
    ids = TableEdge if goal is Goal.EXIT else (*scenario.marker_by_id, *scenario.zone_by_id)
    options = [(place_name(scenario, each), str(each)) for each in ids]
    return at("where").several("Where", options, "choose where…", "and" if goal is Goal.HOLD else "or")


def _band(at: At, number: int) -> Line:
    return [
        "Up to",
        at("up_to").number(f"Band {number} up to", Decimal, none="any cost", least=0),
        "destroyed",
        at("destroyed").number(f"Band {number} destroyed", Decimal),
        "halved",
        at("halved").number(f"Band {number} halved", Decimal),
        at.remover(f"band {number}"),
    ]
