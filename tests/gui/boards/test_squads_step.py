from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.gui.theme import Tone
from beachhead.setup.values import Attacker, Defender
from tests.gui.dragging import choose, drag, press, rows
from tests.gui.driving import click, find
from tests.support import army, tactical, unit


def opened(open_window):
    guard = army(unit("red", "10 trooper"), unit("few", "9 trooper", traits="tactical"))
    window = open_window(Battle(attacker=Attacker(army(tactical("t"))), defender=Defender(guard)), "squads")
    step = window.go_to("squads")
    return window.document, step, step.boards[Role.ATTACKER], step.boards[Role.DEFENDER]


def first_half(document):
    return set(document.battle.attacker.split_of["t"].halves[0])


def test_a_tick_splits_and_rejoins(open_window):
    document, _, board, _ = opened(open_window)
    press(board, "Split")
    assert first_half(document) == {"t.1", "t.2", "t.3", "t.4", "t.10"}
    QTest.keyClick(board, Qt.Key.Key_Space)
    assert not document.battle.attacker.combat_squads


def test_men_swap_by_click_drag_and_menu(open_window):
    document, step, board, _ = opened(open_window)
    press(board, "Split")
    press(board, "Special")
    press(board, "Heavy")
    assert "t.9" in first_half(document)
    document.undo_stack.undo()
    verdict = drag(board, ("Sergeant",), board, ("Heavy",))
    assert verdict.tone is Tone.ERROR
    assert "are in one combat squad" in verdict.text
    step.reveal(next(each for each in document.findings if each.code == "combat-squad-weapons"))
    assert set(board.selection) == {"t.9", "t.10"}
    choose(board, "Swap with", "Sergeant")
    assert first_half(document) == {"t.1", "t.2", "t.3", "t.4", "t.10"}


def test_a_squad_says_why_it_may_not_split_and_can_be_marked(open_window):
    document, _, _, board = opened(open_window)
    assert "It has 9 troopers" in rows(board, "Few")[-1].text
    press(board, "Mark as tactical", "Red")
    press(board, "Split", "Red")
    assert list(document.battle.defender.split_of) == ["red"]


def test_the_other_side_is_hidden_and_no_army_leads_to_armies(open_window, qtbot):
    document, _, attackers, defenders = opened(open_window)
    document.show_only(Role.DEFENDER)
    assert (attackers.isVisible(), defenders.isVisible()) == (False, True)
    step = open_window(Battle(), "landing").go_to("landing")
    with qtbot.waitSignal(step.step_wanted) as wanted:
        click(find(step, "Go to Armies"))
    assert wanted.args == ["armies"]
