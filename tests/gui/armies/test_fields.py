"""The Undo keys, the wheel and pasted cells in a field, and what stays on the screen afterwards."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from beachhead.gui.deployment.craft_dialog import CraftDialog
from tests.gui.armies.test_editor import CTRL, Desk
from tests.gui.battles import planned
from tests.gui.driving import click, retype


@pytest.fixture
def desk(open_window):
    return Desk(open_window(planned()))


def model_field(desk, name):
    squad = desk.army.units[0]
    desk.editor.reveal(squad.models[0].id)
    field = getattr(desk.model, name)
    assert field.isVisible()
    return field


def undo(field):
    assert field.hasFocus()
    QTest.keyClick(field, Qt.Key.Key_Z, CTRL)


@pytest.mark.parametrize("name", ["name", "points", "count"])
def test_the_undo_key_takes_back_what_a_field_has_entered(desk, name):
    before, field = desk.army, model_field(desk, name)
    shown = field.text()
    retype(field, "7")
    assert desk.army != before
    undo(field)
    assert (desk.army, field.text()) == (before, shown)


@pytest.mark.parametrize("name", ["name", "points", "count"])
def test_the_undo_key_takes_back_unfinished_typing_first(desk, name):
    retype(desk.header.name, "Renamed")
    field = model_field(desk, name)
    shown = field.text()
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "7")
    undo(field)
    assert (desk.army.name, field.text()) == ("Renamed", shown)
    undo(field)
    assert not desk.window.document.modified


def test_a_lone_models_number_can_be_raised_again_and_again(desk):
    before, count = len(desk.army.model_by_id), model_field(desk, "count")
    count.setFocus()
    for _ in range(3):
        QTest.keyClick(desk.window.focusWidget(), Qt.Key.Key_Up)
    assert (count.isVisible(), count.value(), len(desk.army.model_by_id)) == (True, 4, before + 3)


def roll_wheel_over(field):
    window = field.window()
    spot = field.mapTo(window, field.rect().center())
    QTest.wheelEvent(window.windowHandle(), spot, QPoint(0, -120))


def test_the_wheel_changes_only_the_field_that_has_the_focus(desk):
    desk.tree.setFocus()
    roll_wheel_over(desk.unit.points)
    assert desk.army.units[0].points == 300
    desk.unit.points.setFocus()
    roll_wheel_over(desk.unit.points)
    assert desk.army.units[0].points == 299


def test_the_wheel_passes_over_the_fields_of_other_steps(desk):
    field = desk.window.go_to("options").ui.coherency
    field.clearFocus()
    roll_wheel_over(field)
    assert not desk.window.document.modified


def test_the_wheel_passes_over_a_new_vehicle_card(desk, qtbot):
    document = desk.window.document
    dialog = CraftDialog(
        document.battle.attacker.craft[0], "Boat 1", document, desk.window.installed_data, desk.window
    )
    with qtbot.waitActive(dialog):
        dialog.show()
    click(dialog.ui.add_button)
    [row] = dialog.rows
    qtbot.waitUntil(row.isVisible)
    row.points.setValue(30)
    roll_wheel_over(row.points)
    roll_wheel_over(dialog.ui.speed_box)
    assert (row.points.text(), dialog.ui.speed_box.value()) == ("30 pts", 10)
    dialog.reject()


def test_cells_pasted_into_a_name_become_one_line(desk):
    QGuiApplication.clipboard().setText("Red\tSquad\r\nFirst\n")
    desk.unit.name.setFocus()
    desk.unit.name.selectAll()
    QTest.keyClick(desk.unit.name, Qt.Key.Key_V, CTRL)
    QTest.keyClick(desk.unit.name, Qt.Key.Key_Return)
    assert desk.army.units[0].name == "Red Squad First"


def test_the_notice_of_a_loss_goes_when_the_loss_is_undone(desk):
    desk.press("Remove")
    assert desk.window.toast.isVisible()
    desk.window.menus.undo.trigger()
    assert not desk.window.toast.isVisible()


def test_a_button_is_not_left_lit_by_its_menu(desk):
    button = desk.header.more_button
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    button.menu().show()
    button.menu().hide()
    assert not button.underMouse()
