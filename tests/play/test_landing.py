from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from beachhead.army import Characteristic, Profile, Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import play
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.battle.values import Battle, with_side
from beachhead.odds.dice import read_penetration
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import forecast
from beachhead.odds.supporting_fire.shots import ShotRoll, roll_shot
from beachhead.play import casualties, craft_hits, crossing, gap, morale, shots, troops, turns, wading
from beachhead.play.craft_hits import Stage
from beachhead.play.game import MAX_ENTRIES, Entry, Event, Game
from beachhead.play.picture import picture
from beachhead.play.plan_changes import change_of_plan
from beachhead.play.situation import ForbiddenError
from beachhead.scenario.parts import Bombardment
from beachhead.setup.values import Arrival, Attacker, Craft, Edge, Table
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave
from beachhead.table_map.shapes import Style
from tests.play.tabletop import FIRST, MARINES, ONE, PAIR, Tabletop, small_battle
from tests.support import army, ids, unit


def with_attacker(**changes):
    return Tabletop(with_side(small_battle(), Role.ATTACKER, **changes))


def alone_in_a_craft(model, **fields):
    passenger = unit("u", model, points=30, **fields)
    return Battle(attacker=Attacker(army(passenger), craft=(Craft("B1", models=ids(passenger)),)))


def captions(table):
    return [due.caption for due in turns.due(table.now) if due.ruling]


def test_shots_are_logged_and_drawn_where_they_fell():
    table = Tabletop()
    assert "Hits West bunker: Strength 5" in table.do(shots.fire_shot, ShotRoll(True, 8, 90, 1))
    assert "Falls 6″ east of its aim point, radius 2″" in table.do(shots.fire_shot, ShotRoll(False, 6, 90, 2))
    assert "A dud" in table.do(shots.fire_shot, ShotRoll(True, None))
    assert "off the table" not in table.do(shots.fire_shot, ShotRoll(False, 10, 180, 3))
    blasts = [
        (each.centre, each.radius) for each in picture(table.now).shapes if each.style is Style.FALLEN_BLAST
    ]
    assert blasts == [((20, 23), 1), ((26, 23), 2), ((20, 33), 3)]
    with pytest.raises(ForbiddenError, match="are 4 shots"):
        table.do(shots.fire_shot, ShotRoll(True, 2))


def test_directions_are_those_of_the_map():
    table = Tabletop(replace(small_battle(), table=Table(sea_edge=Edge.WEST)))
    assert "Falls 4″ east" in table.do(shots.fire_shot, ShotRoll(False, 4, 0))


def test_a_shot_that_the_plan_left_out_can_still_be_fired():
    table = with_attacker(shots=())
    assert "On target" in table.do(shots.fire_shot, ShotRoll(True, 2))
    assert "3 shots not fired" in table.do(turns.next_turn)


def test_each_wave_is_due_in_its_turn():
    speeder = unit("speeder", "skimmer")
    craft = (Craft("B1", models=FIRST), Craft("T1", CraftType.TRANSPORT, Wave.SECOND))
    table = with_attacker(
        army=army(MARINES, speeder), craft=craft, arrivals=(Arrival("speeder", Wave.SECOND),)
    )
    table.do(turns.next_turn)
    assert captions(table) == ["Bring on the first wave"]
    with pytest.raises(ForbiddenError, match="comes on in turn 2"):
        table.do(crossing.sail, [table.craft("T1")])
    table.do(turns.due(table.now)[0].ruling)
    assert captions(table) == []
    table.advance().do(turns.next_turn)
    assert (turns.title(table.now), captions(table)) == (
        "Turn 2: attacker",
        ["Move the craft", "Bring on the second wave"],
    )
    assert table.do(turns.due(table.now)[1].ruling).endswith("12″ to go. Speeder comes on from the sea edge.")
    assert "Boat 1 did not move" in table.do(turns.next_turn)
    table.advance(2).do(turns.next_turn)
    assert "lands, and may go 4″ up the beach. Its troops get half a move" in table.do(
        turns.due(table.now)[0].ruling
    )
    assert crossing.is_over(table.now)


def test_reserves_wait_until_called_and_a_divided_squad_comes_together():
    craft = [replace(each, wave=Wave.RESERVE) for each in small_battle().attacker.craft]
    table = with_attacker(craft=(*craft, Craft("B3", wave=Wave.RESERVE))).advance(5)
    assert captions(table) == ["Bring on reserves: Boat 1 and Boat 2", "Bring on reserves: Boat 3"]
    table.do(turns.due(table.now)[1].ruling)
    assert [voyage.to_go for voyage in table.now.voyages.values()] == [10, 10, None]


def test_forced_march_is_offered_with_its_card():
    table = with_attacker(cards=(StrategyCard.FORCED_MARCH,))
    table.do(turns.next_turn)
    assert "Forced March" in turns.due(table.now)[1].text
    table.do(turns.due(table.now)[2].ruling)
    assert table.now.voyages["B1"].to_go == 4


@pytest.mark.parametrize(
    ("rolls", "status"),
    [
        ((2,), "10″ to go · speed 10″ · no leaks"),
        ((3, 11), "10″ to go · speed 10″ · no leaks"),
        ((3, 12, 3), "10″ to go · speed 8″ · 1 leak"),
        ((3, 12, 4, 3, 3, 3, 3, 3), "Sunk 10″ from the beach"),
    ],
)
def test_a_hit_at_each_boundary(rolls, status):
    table = Tabletop().advance(2).hit("B1", *rolls)
    assert troops.craft_status(table.now, table.craft("B1")) == status
    assert craft_hits.open_question(table.now) is None


@pytest.mark.parametrize(("damage", "sunk"), [((1, 1), False), ((1, 2), True), ((1, 1, 1), True)])
def test_leaks_add_up(damage, sunk):
    table = Tabletop().advance(2)
    for roll in damage:
        table.hit("B1", 6, 12, roll)
    assert table.now.voyages["B1"].sunk is sunk


def test_changed_armour_and_speed_are_used():
    table = with_attacker(craft=(Craft("B1", armour=15, speed=7),)).advance(2).hit("B1", 6, 14)
    assert craft_hits.open_question(table.now) is None
    assert table.hit("B1", 6, 15, 1).advance().now.voyages["B1"].to_go == 20 - 7 - 5


def test_a_hit_must_be_finished_and_needs_a_craft_at_sea():
    with pytest.raises(ForbiddenError, match="not at sea"):
        Tabletop().hit("B1", 6)
    table = Tabletop().advance(2).hit("B1", 6)
    for interruption in (lambda: table.hit("B2", 6), table.advance):
        with pytest.raises(ForbiddenError, match="Finish the hit on Boat 1"):
            interruption()


WADES = "wades at half move, 10″ to go; does not shoot"


@pytest.mark.parametrize(
    ("model", "rolls", "lot"),
    [
        ("trooper", (2,), "lost"),
        ("trooper", (3,), WADES),
        ("character", (), WADES),
        ("trooper terminator", (), WADES),
        ("bike", (2,), "driven at quarter move, 10″ to go; does not fire"),
        ("bike", (3,), "destroyed; the rider wades at half move, 10″ to go; does not shoot"),
        ("dreadnought", (), WADES),
        ("monster", (), WADES),
        ("support_weapon", (2,), "lost"),
        ("support_weapon", (3,), WADES),
    ],
)
def test_each_row_of_the_sinking_table(model, rolls, lot):
    table = Tabletop(alone_in_a_craft(model)).advance(2).hit("B1", 6, 12, 6, *rolls)
    assert craft_hits.open_question(table.now) is None
    assert troops.passenger_lines(table.now, table.craft("B1"))[0].split(": ")[1] == lot


@pytest.mark.parametrize(
    ("survives", "lot"),
    [(True, "drives at quarter speed, 10″ to go; fires turret weapons only"), (False, "lost")],
)
def test_a_tank_rolls_once_at_minus_two_and_the_players_judge(survives, lot):
    table = Tabletop(alone_in_a_craft("tank")).advance(2).hit("B1", 6, 12, 6, 5)
    assert "5−2 = 3 on its track damage table" in table.battle.game.log[-1].text
    assert craft_hits.roll_for_all_passengers(table.now, Random(1)) == []
    table.do(craft_hits.judge_tank, craft_hits.open_question(table.now).model, survives)
    assert troops.passenger_lines(table.now, table.craft("B1")) == [f"Tank: {lot}"]


def test_a_wader_goes_at_half_his_own_move_until_ashore():
    profiles = (Profile("Hero", "Unit", (Characteristic("M", "5"),)),)
    table = Tabletop(alone_in_a_craft("character", profiles=profiles)).advance(2).hit("B1", 6, 12, 6)
    boat = table.craft("B1")
    assert "half move (2.5″)" in troops.passenger_lines(table.now, boat)[0]
    table.do(wading.all_ashore, boat)
    assert troops.passenger_lines(table.now, boat) == ["Character: ashore"]


def test_who_may_fire_from_aboard():
    table = Tabletop().advance()
    assert troops.passenger_lines(table.now, table.craft("B2")) == [
        "4× Trooper: basic weapons and pistols, no Rapid Fire",
        "Heavy: basic weapons and pistols, not the heavy weapon, no Rapid Fire",
    ]
    for model, line in (
        ("tank", "Tank: turret weapons only"),
        ("trooper", "Trooper: basic weapons and pistols"),
    ):
        table = Tabletop(alone_in_a_craft(model)).advance()
        assert troops.passenger_lines(table.now, table.craft("B1")) == [line]


def test_a_passenger_already_shot_does_not_roll():
    table = Tabletop().advance(2)
    table.do(casualties.mark_casualty, Role.ATTACKER, MARINES.models[0], True)
    assert len(craft_hits.unresolved_passengers(table.hit("B1", 6, 12, 6).now)) == 4


def test_seeded_games_converge_on_the_forecast():
    battle, dice, games = alone_in_a_craft("5 trooper"), Random(7), 1200
    (expected,) = forecast(battle, [Fire("", "2D6+5", (2,))]).craft
    gun, launched = read_penetration("2D6+5"), Tabletop(battle).advance(2).battle
    ends, drowned = Counter(), 0
    for _ in range(games):
        table = Tabletop(launched)
        while not crossing.is_over(table.now):
            for _ in range(2):
                if table.now.voyages["B1"].at_sea:
                    table.hit("B1", dice.randint(1, 6))
                while question := craft_hits.open_question(table.now):
                    if question.stage is Stage.PENETRATION:
                        table.do(craft_hits.roll_penetration, gun, dice)
                    else:
                        table.do(craft_hits.answer_with_d6, question, dice.randint(1, 6))
            table.advance(2)
        ends["sunk" if table.now.voyages["B1"].sunk else table.now.turn] += 1
        drowned += len(table.now.lost)
    odds = {"sunk": expected.sunk, **expected.lands}
    assert {end: count / games for end, count in ends.items()} == pytest.approx(odds, abs=0.04)
    assert drowned / games == pytest.approx(expected.models_lost, abs=0.1)


def test_seeded_shots_converge_on_their_odds():
    now, dice = Tabletop().now, Random(3)
    texts = [shots.fire_shot(now, roll_shot(dice, Bombardment()))[0].text for _ in range(3000)]
    shares = [sum(result in text for text in texts) / len(texts) for result in ("A dud", "On target")]
    assert shares == pytest.approx([1 / 6, 5 / 18], abs=0.025)


def reopened(battle):
    return battle_from_bytes(battle_text(battle).encode(), "game").battle


def test_a_game_is_saved_apart_from_the_plan_and_undone_a_click_at_a_time():
    table = Tabletop(replace(small_battle(), incoming_fire=(Fire("Odd", "D6+?", (0, 2), CraftType.BOAT),)))
    planned = table.battle
    table.do(shots.fire_shot, ShotRoll(False, 6, 33, 2))
    table.do(turns.next_turn)
    before_the_wave = table.battle
    table.do(turns.due(table.now)[0].ruling)
    opened = reopened(table.battle)
    assert opened == table.battle
    assert change_of_plan(opened, opened.game) == ""
    assert play.take_back(opened) == before_the_wave
    assert play.take_back(play.take_back(before_the_wave)) == play.start_afresh(opened) == planned


def test_a_battle_from_before_the_referee_opens_unchanged():
    battle = battle_from_bytes(b'{"format": "beachhead-battle", "version": 1, "title": "Old"}', "old").battle
    assert battle == Battle(title="Old", incoming_fire=(), game=None)


def test_a_game_outlives_the_loss_of_its_craft_and_army():
    table = Tabletop().advance(2).hit("B1", 6, 12, 6, 1, 3, 3, 3, 3)
    table.do(gap.set_gap, PAIR, Event.APART)
    table.do(morale.mark_broken, ONE, on_beach=True)
    table.hit("B2", 6)
    table.battle = reopened(replace(table.battle, attacker=Attacker()))
    assert "Passed over: 13 entries" in change_of_plan(table.battle, table.battle.game)
    assert turns.title(table.advance().now) == "Turn 2: attacker"
    accepted = play.accept_plan(table.battle)
    assert change_of_plan(accepted, accepted.game) == ""


def test_new_armour_is_reported_and_rewrites_nothing():
    battle = Tabletop().advance(2).hit("B1", 6, 12, 1).battle
    first, second = battle.attacker.craft
    renamed = with_side(battle, Role.ATTACKER, craft=(replace(first, name="Gull"), second))
    assert change_of_plan(renamed, renamed.game) == ""
    plated = with_side(battle, Role.ATTACKER, craft=(replace(first, armour=30), second))
    assert "The plan has changed" in change_of_plan(plated, plated.game)
    assert Tabletop(plated).now.voyages["B1"].leaks == 1


def test_nothing_is_logged_that_the_file_would_refuse():
    with pytest.raises(RefusedError, match="log is full"):
        play.record(Battle(game=Game(log=(Entry(),) * MAX_ENTRIES)), [Entry()])
    with pytest.raises(RefusedError, match="too far"):
        play.record(Battle(), [Entry(Event.SHOT, x=10_005)])


def test_namesakes_are_told_apart_by_their_traits():
    models = [replace(model, name="Guard") for model in unit("squad", "2 trooper", "trooper heavy").models]
    assert casualties.distinct_names(models) == ["Guard", "Guard", "Guard (heavy)"]
    assert casualties.distinct_names(models[2:]) == ["Guard"]
