from dataclasses import replace

import pytest

from beachhead.play import casualties, report, score_questions, scoring, turns
from beachhead.play.score_questions import HowOften, WhoWon, result_of
from beachhead.play.situation import ForbiddenError, SquadKey
from beachhead.scenario.parts import Score, TableEdge
from tests.play.field import GUARDS, A, D, Field, scored
from tests.play.tabletop import Tabletop
from tests.play.test_landing import alone_in_a_craft, reopened

BANDS = "bands = [{ destroyed = 9, halved = 4 }, { up_to = 100, destroyed = 2, halved = 1 }]"
EACH_TURN = "when = 'each_turn'"


def test_each_place_held_at_the_end_scores_and_is_asked_about_only_then():
    table = scored("where = ['mill', 'well']", "points = 3").step(6)
    assert (table.question, table.totals) == (None, (0, 0))
    assert table.step().question.text == "Who holds the Mill?"
    assert result_of(table.hold(D).now) is None
    assert result_of(table.hold(None).now).text == "Victory for the defender, 3 to 0"


def test_holding_counts_from_its_first_turn_to_its_last():
    table = scored("where = ['mill']", EACH_TURN, "from_turn = 2", "until_turn = 3", top="turns = 4").step(3)
    assert (table.now.turn, table.question) == (2, None)
    with pytest.raises(ForbiddenError, match="Score turn 2 first"):
        table.step(3)
    table.hold(A).step(3).hold(A).step(3)
    assert result_of(table.now).text == "Victory for the attacker, 2 to 0"
    assert [row.attacker for row in report.score_by_turn(table.now)] == [0, 1, 1, 0, 2]


@pytest.mark.parametrize(
    ("caps", "by_turn"),
    [
        ("turn_cap = 4", [4, 4, 4]),
        ("turn_cap = 3", [3, 3, 3]),
        ("cap = 8", [4, 4, 0]),
        ("cap = 7\nturn_cap = 3", [3, 3, 1]),
    ],
)
def test_caps(caps, by_turn):
    table = scored("where = ['mill', 'well']", "points = 2", EACH_TURN, caps)
    for _ in range(3):
        table.step(3).hold(A, A)
    assert list(scoring.lines(table.now)[0].by_turn.values()) == by_turn


def test_one_answer_serves_two_scores_unless_only_some_units_can_hold():
    more = "[[score]]\nwhere = ['mill']\npoints = 10\n"
    more += "[[score]]\nwhere = ['mill']\npoints = 100\nwho = [{ has = ['tank'] }]"
    table = scored("where = ['mill']", EACH_TURN, more, top="turns = 1").step(3).hold(A)
    assert "Only units with a tank count" in table.question.text
    assert (table.hold(None).question, table.totals) == (None, (11, 0))


def test_holding_is_worth_nothing_to_a_side_that_lacks_the_score():
    table = scored("where = ['mill']", "side = 'attacker'", top="turns = 1").step(3).hold(D)
    assert result_of(table.now).text == "A draw, 0 to 0"


@pytest.mark.parametrize(
    ("span", "points"), [("from_turn = 2", 1), ("from_turn = 3", 0), ("until_turn = 1", 0)]
)
def test_a_score_for_the_end_needs_the_game_to_end_in_its_turns(span, points):
    table = scored("for = 'survive'", "who = [{ has = ['tank'] }]", span).step(3)
    table.do(turns.end_game)
    assert table.totals == (points, 0)


def test_reach_offers_only_admitted_units_that_are_on_the_table():
    wave = "[[wave]]\nid = 'late'\nside = 'attacker'"
    lines = "for = 'reach'", "side = 'attacker'", "where = ['north']", "points = 'cost'", wave
    table = (
        scored(*lines, top="turns = 1", waves={"boss": "late"}).kill(A, "truck").kill(A, "boys", 3).step(3)
    )
    assert [unit.id for unit in table.question.units] == ["boys"]
    assert (table.tick("boys").question, table.totals) == (None, (100, 0))


def test_reach_in_each_turn_counts_a_unit_again():
    table = scored("for = 'reach'", "side = 'defender'", "where = ['mill']", EACH_TURN)
    assert table.step(3).tick("line", "guns").step(3).tick().step(3).tick("line").totals == (0, 3)


def test_leaving_scores_once_by_the_right_edge_and_can_be_taken_back():
    table = scored(
        "for = 'exit'", "side = 'attacker'", "where = ['far']", "points = 3", "until_turn = 2"
    ).step()
    boys, truck, boss = (SquadKey(A, unit) for unit in ("boys", "truck", "boss"))
    assert (casualties.ways_out(table.now, boys), casualties.ways_out(table.now, SquadKey(D, "line"))) == (
        ["far"],
        [],
    )
    table.do(casualties.leave, truck, TableEdge.LEFT)
    table.do(casualties.leave, boys, TableEdge.FAR)
    assert table.totals == (3, 0)
    with pytest.raises(ForbiddenError, match="not on the table"):
        table.do(casualties.leave, boys, TableEdge.FAR)
    table.do(casualties.come_back, boys)
    assert table.totals == (0, 0)
    table.step(4).tick("boys").step().do(casualties.leave, boss, TableEdge.FAR)
    assert result_of(table.step(2).now).text == "Victory for the attacker, 3 to 0"


@pytest.mark.parametrize(
    ("points", "unit", "fallen", "expected"),
    [
        ("points = 2", "line", 4, 0),
        ("points = 2", "line", 5, 2),
        ("points = 'cost'", "guns", 3, 0),
        ("points = 'cost'", "guns", 4, 101),
        (BANDS, "line", 2, 0),
        (BANDS, "line", 3, 1),
        (BANDS, "line", 5, 2),
        (BANDS, "guns", 1, 0),
        (BANDS, "guns", 2, 4),
        (BANDS, "guns", 4, 9),
        ("bands = [{ up_to = 249, destroyed = 5 }]", "chief", 1, 0),
        ("who = [{ has = ['character'] }]", "line", 5, 0),
        ("who = [{ has = ['character'] }]", "chief", 1, 1),
    ],
)
def test_destroying(points, unit, fallen, expected):
    assert scored("for = 'destroy'", points).step().kill(D, unit, fallen).totals == (expected, 0)


def test_a_unit_halved_and_later_destroyed_scores_the_difference():
    table = scored("for = 'destroy'", BANDS).kill(D, "guns", 2).step(3).kill(D, "guns")
    assert scoring.lines(table.now)[0].by_turn == {1: 4, 2: 5}
    table.do(casualties.mark_casualty, D, GUARDS.units[1].models[0], False)
    assert scoring.lines(table.now)[0].by_turn == {1: 0, 2: 4}


def test_destroying_counts_only_in_its_turns_and_under_its_cap_for_a_turn():
    table = scored("for = 'destroy'", "from_turn = 2", "turn_cap = 1").step(2).kill(D, "line")
    assert table.totals == (0, 0)
    assert table.step().kill(D, "guns").kill(D, "chief").totals == (1, 0)


def test_a_bike_is_destroyed_although_its_rider_wades():
    battle = alone_in_a_craft("bike")
    battle = replace(battle, scenario=replace(battle.scenario, scores=(Score(goal=scoring.Goal.DESTROY),)))
    assert [
        scoring.totals(Tabletop(battle).advance(2).hit("B1", 6, 12, 6, roll).now)[D] for roll in (2, 3)
    ] == [0, 1]


def test_survivors_score_when_each_turn_is_over():
    table = (
        scored("for = 'survive'", "side = 'defender'", EACH_TURN, "from_turn = 2").step(4).kill(D, "line", 4)
    )
    assert table.totals == (0, 0)
    assert table.step().totals == (0, 3)
    assert table.kill(D, "line").step(2).totals == (0, 5)


def test_a_judged_score_is_a_counter_that_is_confirmed_at_the_end():
    table = scored("for = 'judged'", "side = 'attacker'", "points = 2", "cap = 5", "from_turn = 2").step()
    for ruling, why in (
        (score_questions.award, "not scored in turn 1"),
        (score_questions.withdraw, "nothing to take"),
    ):
        with pytest.raises(ForbiddenError, match=why):
            table.do(ruling, "Goal", A)
    table.step(2)
    for expected in (2, 4, 5):
        table.do(score_questions.award, "Goal", A)
        assert table.totals == (expected, 0)
    table.step(4).do(score_questions.withdraw, "Goal", A)
    assert isinstance(table.question, HowOften)
    table.do(score_questions.answer_count, table.question)
    assert result_of(table.now).text == "Victory for the attacker, 4 to 0"


MISSIONS = """
mission = 'mill'
[[score]]
for = 'destroy'
points = 7
mission = 'kill'
[[mission]]
id = 'mill'
[[mission]]
id = 'kill'
"""


def test_nothing_before_the_end_depends_on_which_mission_a_side_holds():
    seen, results = [], []
    for missions in (("mill", "kill"), ("kill", "mill"), ("kill", "kill")):
        table = scored("where = ['mill']", EACH_TURN, MISSIONS, top="turns = 2", missions=missions)
        table.step().kill(D, "chief").step(2)
        seen.append(
            (table.question, table.hold(A).step().totals, scoring.lines(table.now), table.battle.game)
        )
        table.step(2)
        results.append((table.hold(D) if table.question else table).totals)
    assert seen[0] == seen[1] == seen[2]
    assert results == [(1, 0), (7, 1), (7, 0)]


def test_without_scores_the_players_name_the_winner():
    table = Field("turns = 1").step(3)
    assert isinstance(table.question, WhoWon)
    table.do(score_questions.answer_winner, D)
    assert result_of(table.now).text == "Victory for the defender"


def test_answers_outlast_saving_and_a_new_score_put_before_theirs():
    table = scored("for = 'reach'", "side = 'attacker'", "where = ['north']", EACH_TURN).step(3).tick("boys")
    scenario = table.battle.scenario
    first = Score("Other", goal=scoring.Goal.REACH, where=("mill",))
    table.battle = reopened(
        replace(table.battle, scenario=replace(scenario, scores=(first, *scenario.scores)))
    )
    assert table.totals == (1, 0)
