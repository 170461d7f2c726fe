from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.battle.values import Battle
from beachhead.gui.armies.import_preview import ImportPreview
from beachhead.importing.text.lines import Role
from tests.gui.driving import click, drop_files, settle

TEXT = "HQ\nOla (70 pts)\n• 1x Sabre\n• 2x Wisp\n\nRhino (60 pts)"


def shown(qtbot, window):
    settle(qtbot, window)
    dialog = next(dialog for dialog in window.findChildren(ImportPreview) if dialog.isVisible())
    qtbot.waitUntil(dialog.ui.import_button.isEnabled)
    return dialog


def click_row(table, row, press=QTest.mouseClick):
    press(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualItemRect(table.item(row, 1)).center())


def test_a_dropped_text_is_corrected_in_the_preview(open_window, qtbot, tmp_path):
    window, path = open_window(Battle()), tmp_path / "list.txt"
    path.write_text(TEXT, encoding="utf-8")
    drop_files(window, path)
    dialog = shown(qtbot, window)
    view = dialog.ui.lines_part
    table = view.ui.lines
    assert [table.item(row, 0).text() for row in range(5)] == [
        "Heading",
        "Unit",
        "Wargear",
        "Wargear",
        "Unit",
    ]
    click_row(table, 3)
    click(view.buttons[Role.MODELS])
    qtbot.waitUntil(lambda: table.item(3, 0).text() == "Models (chosen)")
    click_row(table, 4)
    click_row(table, 4, QTest.mouseDClick)
    field = table.focusWidget()
    QTest.keyClicks(field, "Rhino (65 pts)")
    QTest.keyClick(field, Qt.Key.Key_Tab)
    qtbot.waitUntil(lambda: "135 points, 2 units, 3 models" in dialog.ui.summary.text())
    click(dialog.ui.import_button)
    assert window.document.battle.attacker.points == 135
