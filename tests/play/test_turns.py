import re
from dataclasses import replace
from random import Random

import pytest

from beachhead.battle.values import new_battle
from beachhead.odds.supporting_fire.shots import ShotRoll
from beachhead.play import craft_hits, crossing, shots, troops, turns
from beachhead.play.plan_changes import change_of_plan
from beachhead.play.situation import ForbiddenError, Place, SquadKey
from beachhead.setup.values import Attacker, Craft
from tests.play.field import RAIDERS, A, D, Field
from tests.play.tabletop import Tabletop
from tests.scenario.written import scenario
from tests.support import ids


def roll_due(table):
    return next((due.roll for due in turns.due(table.now) if due.roll), None)


def captions(table):
    return [due.caption for due in turns.due(table.now) if due.caption]


def test_the_scenario_says_who_goes_first():
    table = Field("turns = 2\nfirst_turn = 'defender'\n[defender]\nname = 'The town watch'")
    assert [turns.title(table.step().now) for _ in range(5)] == [
        "Turn 1 of 2: the town watch",
        "Turn 1 of 2: attacker",
        "Turn 2 of 2: the town watch",
        "Turn 2 of 2: attacker",
        "The game is over",
    ]
    with pytest.raises(ForbiddenError, match="is over"):
        table.step()


def test_the_higher_die_goes_first():
    with pytest.raises(ForbiddenError, match="Roll for the first turn"):
        Field("first_turn = 'roll'").step()
    firsts = set()
    for seed in range(8):
        table = Field("first_turn = 'roll'")
        table.do(roll_due(table).thrown, Random(seed))
        attacker, defender = table.battle.game.log[0].rolls
        assert table.step().now.active is (A if attacker > defender else D)
        firsts.add(table.now.active)
    assert firsts == {A, D}


@pytest.mark.parametrize(
    ("extra", "rolls", "last"),
    [
        ("[3, 5]", [2], 1),
        ("[3, 5]", [3, 4], 2),
        ("[3, 5]", [3, 5], 3),
        ("[1, 7, 2]", [], 2),
        ("[1, 6]", [6], 3),
    ],
)
def test_the_roll_for_a_further_turn(extra, rolls, last):
    table, rolls = Field(f"turns = 1\nextra_turns = {extra}"), list(rolls)
    while not table.now.ended:
        if roll := roll_due(table):
            with pytest.raises(ForbiddenError, match="Roll for a further turn"):
                table.step()
            table.do(roll.given, rolls.pop(0))
        else:
            table.step()
    assert (table.now.turn, rolls) == (last, [])


def test_a_game_with_no_set_length_goes_on_until_the_players_end_it():
    table = Field("").step(41)
    assert turns.title(table.now) == "Turn 21: attacker"
    assert table.do(turns.end_game) == "The game ends in turn 21."


def test_each_reserve_rolls_once_in_each_of_its_sides_turns():
    wave = "[[wave]]\nid = 'relief'\nside = 'defender'\nrolls = [7, 4, 3]\nenters = ['left', 'north']"
    table = Field("turns = 6", wave, {"line": "relief", "guns": "relief"})
    assert [roll_due(table.step()) for _ in range(3)] == [None] * 3
    assert table.step().do(roll_due(table).given, 3) == "Line rolls 3, needing 4+, and must wait."
    assert table.do(roll_due(table).given, 4).endswith("and comes on from the left edge or in the north.")
    assert roll_due(table) is None
    assert [table.now.places(SquadKey(D, unit)) for unit in ("line", "guns")] == [
        {Place.WAITING},
        {Place.ON_THE_TABLE},
    ]
    table.step(2).do(roll_due(table).given, 2)
    assert roll_due(table.step(2)).faces == ("Waits",) * 2 + ("Arrives",) * 4


def test_waves_with_a_turn_and_waves_that_come_when_their_player_likes():
    parts = "[[wave]]\nid = 'column'\nside = 'defender'\nturn = 2\n[[wave]]\nid = 'spare'\nside = 'attacker'"
    table = Field("turns = 6", parts, {"line": "column", "boss": "spare"})
    boss = ["Bring on reserves: Boss"]
    assert [captions(table.step()) for _ in range(4)] == [boss, [], boss, ["Bring on the column"]]
    assert table.do(turns.due(table.now)[0].ruling) == "Line comes on from the far edge."
    assert captions(table) == []


def test_the_clubs_rules_come_up_in_their_turn_for_whom_they_concern():
    rule = "[[rule]]\ntitle = '{}'\ntext = 'Mind it.'\n{}\n".format
    parts = rule("Dusk", "turn = 2") + rule("Always", "") + rule("Tired", "turn = 2\nside = 'defender'")
    table = Field(parts=parts + rule("Bikes", "turn = 2\nwho = [{ has = ['bike'] }]"))
    shown = [[due.text.split(":")[0] for due in turns.due(table.step().now)] for _ in range(5)]
    assert shown == [[], [], ["Dusk"], ["Dusk", "Tired"], []]


def test_a_change_of_the_length_is_a_change_of_plan():
    battle = Field().step().battle
    assert not change_of_plan(replace(battle, scenario=replace(battle.scenario, title="New")), battle.game)
    assert change_of_plan(replace(battle, scenario=replace(battle.scenario, turns=4)), battle.game)


CROSSING = """
[bombardment]
shots = 1
[hits]
strikes_craft_on = 5
sinks_on = 6
leak_slows_by = 1
[sinking]
trooper_survives_on = 5
[[zone]]
id = "river"
ground = "water"
rect = [10, 0, 24, 48]
[[zone]]
id = "moor"
side = "defender"
rect = [40, 0, 72, 48]
[[craft]]
id = "raft"
speed = 6
armour = 9
holds = [{ places = 9 }]
[[craft]]
id = "pod"
holds = [{ places = 9 }]
[[wave]]
id = "west"
turn = 1
enters = ["left"]
by_craft = true
[[wave]]
id = "drop"
rolls = [4]
enters = ["moor"]
by_craft = true
"""


def river():
    craft = (
        Craft("R1", "raft", "west", ids(RAIDERS.units[0]), x=20),
        Craft("P1", "pod", "drop", ids(RAIDERS.units[2]), x=50, y=20),
    )
    return Tabletop(new_battle(scenario(CROSSING), attacker=Attacker(RAIDERS, craft=craft)))


def test_any_craft_follows_its_own_course():
    table = river()
    table.do(shots.fire_shot, ShotRoll(True, 2))
    assert shots.next_shot(table.now) is None
    assert table.advance().do(roll_due(table).given, 3) == "Pod 1 rolls 3, needing 4+, and must wait."
    assert (roll_due(table), table.now.voyages["R1"].to_go) == (None, 8)
    assert table.advance(2).do(roll_due(table).given, 4).endswith("and is put down in the moor.")
    assert not crossing.can_be_hit(table.now, table.craft("P1"))
    assert table.advance(2).battle.game.log[-1].text.startswith("Raft 1 lands, and may go 4″ further.")
    assert not re.search("beach|sea|boat", " ".join(entry.text for entry in table.battle.game.log))


def test_hits_and_sinking_use_the_scenarios_dice():
    table = river().advance(2).hit("R1", 4)
    assert craft_hits.open_question(table.now) is None
    assert (
        troops.craft_status(table.hit("R1", 5, 9, 5).now, table.craft("R1")) == "8″ to go · speed 5″ · 1 leak"
    )
    table.hit("R1", 5, 9, 4, 4, 5, 5, 6)
    assert (troops.craft_status(table.now, table.craft("R1")), len(table.now.lost)) == (
        "Sunk 8″ from the bank",
        1,
    )


def test_craft_that_share_a_squad_make_one_roll_to_arrive():
    boys, _, boss = RAIDERS.units
    loads = {"P1": ids(boys)[:2], "P2": ids(boss), "P3": ids(boys)[2:]}
    craft = [Craft(name, "pod", "drop", load, x=50, y=20) for name, load in loads.items()]
    table = Tabletop(new_battle(scenario(CROSSING), attacker=Attacker(RAIDERS, craft=craft))).advance()
    assert table.do(roll_due(table).given, 3).strip() == "Pod 1 and Pod 3 roll 3, needing 4+, and must wait."
    assert table.do(roll_due(table).given, 3) == "Pod 2 rolls 3, needing 4+, and must wait."
    assert roll_due(table) is None
    table.advance(2).do(roll_due(table).given, 4)
    assert [name for name in loads if table.now.voyages[name].to_go is not None] == ["P1", "P3"]
