import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from beachhead.army import Role
from beachhead.battle.edits.options import plan_everything
from beachhead.gui import look, theme
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, find, settle


def entries_under(menu):
    for action in menu.actions():
        yield action
        if action.menu():
            yield from entries_under(action.menu())


def pick(window, *captions):
    """Down from the menu bar, as a player must."""
    menu = window.menuBar()
    for caption in captions:
        (action,) = (each for each in menu.actions() if each.text().replace("&", "") == caption)
        if menu := action.menu():
            menu.aboutToShow.emit()
    action.trigger()


def test_every_command_and_menu_of_the_form_hangs_from_the_menu_bar(open_window):
    window = open_window()
    parts = [part.menuAction() if isinstance(part, QMenu) else part for part in vars(window.ui).values()]
    reached = list(entries_under(window.menuBar()))
    assert [part.text() for part in parts if isinstance(part, QAction) and part not in reached] == []


def test_the_view_menu_hides_a_side_and_darkens_the_window(open_window, qapp):
    window = open_window(planned())
    pick(window, "View", "Show", "Defender only")
    assert window.document.viewer is Role.DEFENDER
    try:
        pick(window, "View", "Appearance", "Dark")
        assert theme.is_dark()
    finally:
        look.apply(qapp, "light")


@pytest.mark.parametrize("way", ["enter", "go_to"])
def test_the_keyboard_enters_play_at_the_roll_and_not_at_skip(open_window, way):
    window = open_window(planned())
    window.workspace.enter("landing")
    getattr(window.workspace, way)("play")
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)
    assert window.document.battle.game.log[0].text.startswith("Shot 1")


def test_the_key_for_play_goes_to_the_roll_from_the_tabs_too(open_window):
    window = open_window(planned())
    window.workspace.ui.steps.setFocus()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_8, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)
    assert window.document.battle.game.log[0].text.startswith("Shot 1")


def test_another_battle_starts_with_nothing_selected(open_window):
    window = open_window(planned())
    window.go_to("armies").show_side(Role.DEFENDER)
    landing, table = window.go_to("landing"), window.go_to("table")
    held = tuple(window.document.battle.attacker.army.model_by_id)[:1]
    landing.field.select(held)
    landing.mover.hold(held)
    table.selection.select(next(iter(table.selection.known())))
    window.start_on(planned("Another"))
    landing, table = window.go_to("landing"), window.go_to("table")
    assert (landing.selection, landing.mover.held, table.selection.thing) == ((), (), None)
    assert window.go_to("armies").role is Role.ATTACKER


def test_the_arrows_pass_over_play_without_leaving_the_tabs(open_window):
    window = open_window(planned(), "print")
    window.workspace.ui.steps.setFocus()
    for key, reached in ((Qt.Key.Key_Right, "play"), (Qt.Key.Key_Left, "print")):
        QTest.keyClick(window.focusWidget(), key)
        assert window.workspace.step_key == reached


def test_each_battle_is_planned_by_its_own_choices(open_window, qtbot):
    in_two_waves = plan_everything(unplanned(), None, combat_squads=True, waves=2, infiltrate=False)
    window = open_window(in_two_waves)
    assert window.document.plan_choices.waves == 2
    window.document.plan_choices.split_squads.trigger()
    window.start_on(unplanned())
    click(find(window, "Plan everything"))
    settle(qtbot, window)
    assert window.document.battle == planned()
