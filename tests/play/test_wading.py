import pytest

from beachhead.army import Characteristic, Profile
from beachhead.battle.edits.play import take_back
from beachhead.play import craft_hits, gap, troops, turns, wading
from beachhead.play.game import Event
from beachhead.play.picture import picture
from beachhead.play.situation import ForbiddenError
from tests.play.tabletop import PAIR, Tabletop
from tests.play.test_landing import alone_in_a_craft


def to_go(table, craft="B1"):
    return [party.to_go for party in wading.parties(table.now, table.craft(craft))]


def tap(table, caption):
    return table.do(next(due.ruling for due in turns.due(table.now) if due.caption == caption))


def test_a_listed_move_is_halved_each_turn_until_the_beach():
    profiles = (Profile("Hero", "Unit", (Characteristic("M", "5"),)),)
    table = Tabletop(alone_in_a_craft("character", profiles=profiles)).advance(2).hit("B1", 6, 12, 6)
    assert [to_go(table.advance(2)) for _ in range(4)] == [[7.5], [5], [2.5], []]
    assert troops.passenger_lines(table.now, table.craft("B1")) == ["Character: ashore"]


def test_an_unknown_move_is_asked_for_once_for_the_whole_unit():
    table = Tabletop().advance(2).hit("B1", 6, 12, 6, 1, 3, 3, 3, 3).hit("B2", 6, 12, 6, *[3] * 5).advance()
    assert to_go(table) == [10]
    assert "2″ through the water, 8″ to go" in tap(table, "4″")
    tap(table, "Move the waders")
    assert (to_go(table), to_go(table, "B2"), wading.yet_to_wade(table.now)) == ([8], [8], [])
    assert to_go(table.advance(2)) == [6]
    assert "4 wading" in [label.lines[0][1] for label in picture(table.now).labels]
    assert to_go(Tabletop(take_back(table.battle))) == [8]


def test_a_tank_drives_at_a_quarter_of_its_speed():
    table = Tabletop(alone_in_a_craft("tank")).advance(2).hit("B1", 6, 12, 6, 5)
    table.do(craft_hits.judge_tank, craft_hits.open_question(table.now).model, True)
    tap(table.advance(), "12″")
    assert to_go(table) == [7]


def test_a_correction_neither_spends_the_move_nor_sets_the_pace():
    table = Tabletop(alone_in_a_craft("character")).advance(2).hit("B1", 6, 12, 6).advance()
    table.do(wading.place, wading.yet_to_wade(table.now)[0], 12)
    assert [(party.to_go, party.pace) for party in wading.yet_to_wade(table.now)] == [(12, None)]


def test_nobody_wades_in_the_enemys_turn_or_the_turn_of_the_sinking():
    for turns_played, why in ((2, "attacker's turn"), (1, "no move is left")):
        table = Tabletop(alone_in_a_craft("character")).advance(turns_played).hit("B1", 6, 12, 6)
        with pytest.raises(ForbiddenError, match=why):
            table.do(wading.wade, wading.parties(table.now, table.craft("B1")), 4)


def test_the_gap_follows_from_where_the_craft_and_waders_are():
    table = Tabletop().advance(2)
    assert gap.gap_of(table.now, PAIR) is Event.TOGETHER
    table.hit("B1", 6, 12, 6, *[3] * 5).advance()
    assert gap.gap_of(table.now, PAIR) is Event.STRETCHED
    # The boats are 1.5″ apart across their course, so 5.8″ along it makes just under 6″.
    for to_go, expected in (
        (5.9, Event.STRETCHED),
        (5.8, Event.APART),
        (1.4, Event.APART),
        (1.3, Event.TOGETHER),
    ):
        table.do(wading.place, wading.parties(table.now, table.craft("B1"))[0], to_go)
        assert gap.gap_of(table.now, PAIR) is expected
    table.advance(2).do(gap.set_gap, PAIR, Event.STRETCHED)
    assert gap.gap_of(table.now, PAIR) is Event.STRETCHED


def test_once_all_have_landed_the_gap_is_the_players_to_give():
    table = Tabletop().advance(2).hit("B1", 6, 12, 6, *[3] * 5).advance()
    table.do(wading.all_ashore, table.craft("B1"))
    table.advance(2).do(gap.set_gap, PAIR, Event.APART)
    assert gap.gap_of(table.advance(2).now, PAIR) is Event.APART
    with pytest.raises(ForbiddenError, match="past 6″"):
        table.do(gap.set_gap, PAIR, Event.STRETCHED)
