from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Army, Role
from beachhead.battle.values import Battle
from beachhead.setup.values import Defender, Measure, Options
from tests.gui.driving import click, find, retype


def test_every_option_and_card_is_set(open_window):
    window = open_window(Battle(), "options")
    step = window.go_to("options")
    QTest.keyClick(step.ui.measure, Qt.Key.Key_End)
    click(step.ui.one_character)
    click(step.ui.passengers)
    retype(step.ui.coherency, "7")
    click(find(step, "The defender holds Flank March"))
    battle = window.document.battle
    assert battle.options == Options(Measure.STRICT, True, True, 7)
    assert (battle.attacker.cards, battle.defender.cards) == ((), ("flank_march",))


def test_typing_is_undone_a_field_at_a_time(open_window):
    window = open_window(Battle(), "options")
    ui = window.go_to("options").ui
    retype(ui.title, "Gull <b>Point")
    retype(ui.objective, "Take the town")
    assert window.document.battle.objective == "Take the town\n"
    QTest.keyClick(ui.objective, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert window.document.battle == Battle(title="Gull <b>Point")
    assert ui.objective.toPlainText() == ""


def test_the_other_sides_cards_are_hidden(open_window):
    window = open_window(Battle(), "options")
    window.document.show_only(Role.ATTACKER)
    assert {role for (role, _), tick in window.go_to("options").cards.ticks.items() if tick.isVisible()} == {
        Role.ATTACKER
    }


def test_a_title_that_names_the_hidden_side_is_hidden_and_kept(open_window):
    battle = Battle(defender=Defender(Army(name="Kessel Rifles")), title="The Kessel Rifles hold out")
    window = open_window(battle, "options")
    title = window.go_to("options").ui.title
    window.document.show_only(Role.ATTACKER)
    QTest.keyClicks(title, "x")
    assert (title.text(), window.document.battle) == ("", battle)
    window.document.show_only(Role.DEFENDER)
    assert (title.text(), title.isReadOnly()) == (battle.title, False)
