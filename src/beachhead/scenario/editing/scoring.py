"""Edits to scores and secret missions."""

from dataclasses import replace
from decimal import Decimal
from enum import StrEnum

from beachhead.army import Role
from beachhead.scenario.editing.paths import Path, append, change, get, put
from beachhead.scenario.editing.references import add
from beachhead.scenario.parts import CostBand, Goal, Mission, Score, TableEdge
from beachhead.scenario.values import Scenario

GOAL_NAMES = {
    Goal.HOLD: "Hold ground",
    Goal.REACH: "Reach a place",
    Goal.EXIT: "Leave the table",
    Goal.DESTROY: "Destroy the enemy",
    Goal.SURVIVE: "Survive",
    Goal.JUDGED: "A deed of your own",
}
_COST_BANDS = (
    CostBand(Decimal(150), Decimal(1)),
    CostBand(Decimal(300), Decimal(2), Decimal(1)),
    CostBand(None, Decimal(4), Decimal(2)),
)


class Reward(StrEnum):
    POINTS = "points"
    COST = "the unit's cost"
    BANDS = "by bands of cost"


def reward_of(score: Score) -> Reward:
    return Reward.BANDS if score.bands else Reward.COST if score.points == "cost" else Reward.POINTS


def rewards_for(goal: Goal) -> tuple[Reward, ...]:
    if goal in (Goal.HOLD, Goal.JUDGED):
        return (Reward.POINTS,)
    return tuple(Reward) if goal is Goal.DESTROY else (Reward.POINTS, Reward.COST)


def with_reward(scenario: Scenario, path: Path, reward: Reward) -> Scenario:
    if reward is reward_of(get(scenario, path)):
        return scenario
    points = "cost" if reward is Reward.COST else Decimal(1)
    return change(scenario, path, points=points, bands=_COST_BANDS if reward is Reward.BANDS else ())


def has_details(score: Score) -> bool:
    """Whether it is kept to some turns or units, or capped."""
    return (score.from_turn, score.until_turn, score.cap, score.turn_cap, score.who) != (
        1,
        None,
        None,
        None,
        (),
    )


def add_score(scenario: Scenario, goal: Goal) -> Scenario:
    side = Role.ATTACKER if goal in (Goal.REACH, Goal.EXIT) else None
    return append(scenario, ("scores",), Score(GOAL_NAMES[goal], side, goal, _usual_place(scenario, goal)))


def with_goal(scenario: Scenario, index: int, goal: Goal) -> Scenario:
    """A score for something else keeps only what still applies."""
    score, path = scenario.scores[index], ("scores", index)
    if goal is score.goal:
        return scenario
    name = GOAL_NAMES[goal] if score.name == GOAL_NAMES[score.goal] else score.name
    where = score.where if {score.goal, goal} == {Goal.HOLD, Goal.REACH} else _usual_place(scenario, goal)
    scenario = put(scenario, path, replace(score, goal=goal, name=name, where=where))
    return scenario if reward_of(score) in rewards_for(goal) else with_reward(scenario, path, Reward.POINTS)


def _usual_place(scenario: Scenario, goal: Goal) -> tuple[str, ...]:
    zones = tuple(zone.id for zone in scenario.zones_of(Role.DEFENDER)[:1])
    markers = tuple(scenario.marker_by_id)
    return {Goal.HOLD: markers or zones, Goal.REACH: zones or markers, Goal.EXIT: (TableEdge.FAR.value,)}.get(
        goal, ()
    )


def for_holding(scenario: Scenario, *markers: str) -> Scenario:
    name = f"Hold the objective{'s' * (len(markers) > 1)}"
    return append(scenario, ("scores",), Score(name, where=markers))


def add_mission(scenario: Scenario) -> Scenario:
    """A secret mission, with a score that only its holder can earn."""
    scenario = add(scenario, "missions", Mission("mission", "Mission 1"))
    score = Score(
        "Mission accomplished", goal=Goal.JUDGED, points=Decimal(3), mission=scenario.missions[-1].id
    )
    return append(scenario, ("scores",), score)
