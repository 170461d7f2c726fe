"""Each kind of scenario, played with seeded dice, casualties and answers."""

import re
from random import Random

import pytest

from beachhead.army import Role
from beachhead.battle.edits.options import draw_mission
from beachhead.battle.edits.play import take_back
from beachhead.battle.storage.battle_file import open_battle
from beachhead.battle.values import new_battle
from beachhead.odds.supporting_fire.shots import dice_of, roll_shot
from beachhead.planning.plan import plan
from beachhead.play import casualties, picture, report, scoring, shots, turns
from beachhead.play import score_questions as questions
from beachhead.play.replay import situation_of
from beachhead.setup.values import Attacker, Defender
from beachhead.sheets.report_text import report_text
from beachhead.table_map.table import draw_table
from tests.play.tabletop import Tabletop
from tests.play.test_landing import reopened
from tests.scenario.written import KINDS, kind
from tests.support import LISTS

SEA_WORDS = re.compile(r"\b(sea|shore|ashore|beach|boats?|craft|landing|inland|aboard)\b", re.IGNORECASE)


def click(table, dice):
    now = table.now
    if shots.next_shot(now):
        return table.do(shots.fire_shot, roll_shot(dice, dice_of(now.setup)))
    match questions.open_question(now):
        case questions.WhoHolds() as asked:
            return table.do(questions.answer_holder, asked, dice.choice([*Role, None]))
        case questions.WhichUnits() as asked:
            return table.do(questions.answer_units, asked, [dice.choice(asked.units).id])
    side = dice.choice(list(Role))
    living = now.living(side, now.setup.side(side).army.model_by_id.values())
    if now.active and living and dice.random() < 0.7:
        return table.do(casualties.mark_casualty, side, dice.choice(living), True)
    due = next((due for due in turns.due(now) if due.roll or due.ruling), None)
    if due and due.roll:
        return table.do(due.roll.thrown, dice)
    return table.do(due.ruling if due else turns.next_turn)


@pytest.mark.parametrize("name", KINDS)
def test_a_game_comes_to_a_result_that_adds_up_and_can_be_undone(name):
    lists, dice, scenario = (
        open_battle(LISTS.parent / "gull-point.beachhead").battle,
        Random(name),
        kind(name),
    )
    sides = {"attacker": Attacker(lists.attacker.army), "defender": Defender(lists.defender.army)}
    battle = plan(new_battle(scenario, **sides), combat_squads=True)
    for role in Role if scenario.missions else ():
        battle = draw_mission(battle, role, dice)
    table = Tabletop(battle)
    while not questions.result_of(table.now):
        before = table.battle
        click(table, dice)
        assert table.battle != before == take_back(table.battle)
    now = table.now
    assert scenario.turns <= now.turn <= scenario.turns + len(scenario.extra_turns)
    *by_turn, total = report.score_by_turn(now)
    for rows in (by_turn, report.score_by_goal(now)):
        assert [sum(row[column] or 0 for row in rows) for column in (1, 2)] == list(total[1:])
    opened = reopened(table.battle)
    assert scoring.totals(situation_of(opened, opened.game)) == scoring.totals(now)
    drawn = picture.picture(now)
    assert draw_table(picture.table_of(now), extra=drawn.shapes, labels=drawn.labels).pieces
    assert scenario.craft or not SEA_WORDS.findall(report_text(opened))
