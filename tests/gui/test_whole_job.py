"""From two lists to a printed landing, with clicks, drops and keys alone."""

import pdfplumber
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from beachhead.army import Role
from beachhead.gui.theme import Tone
from tests.gui.dragging import drag, press, rows
from tests.gui.driving import click, drop_files, find, settle
from tests.support import LISTS


def test_the_whole_job(open_window, answers, qtbot, tmp_path):
    def shortcut(key):
        QTest.keyClick(window, key, Qt.KeyboardModifier.ControlModifier)
        settle(qtbot, window)

    def visit(title):
        tabs = window.workspace.ui.steps
        index = [tabs.tabText(each) for each in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())
        return window.workspace.ui.step_pages.currentWidget().widget()

    def errors():
        return [finding.message for finding in window.document.findings if finding.is_error]

    window = open_window()
    drop_files(window, LISTS / "dark-angels.csv", LISTS / "imperial-guard.csv")
    settle(qtbot, window)
    assert [window.document.battle.side(role).points for role in Role] == [1498, 999]

    press(visit("Combat squads").boards[Role.ATTACKER], "Split all")
    landing = visit("Landing")
    click(find(landing, "Load everything"))
    loaded = window.document.battle
    assert len(loaded.attacker.combat_squads) == 2
    assert sorted(craft.type for craft in loaded.attacker.craft) == ["boat"] * 6 + ["transport"] * 2

    verdict = drag(landing.field, ("Marine", "Boat 2"), landing.field, ("Boat 1",))
    why = "Boat 1 holds 6 of 5 places. Move one Marine to Boat 2, which has room."
    assert verdict.tone is Tone.ERROR
    assert why in errors()
    assert why in [row.text for row in rows(landing.field, "Boat 1")]
    shortcut(Qt.Key.Key_Z)
    assert window.document.battle == loaded

    defence = visit("Defence")
    assert drag(defence.waiting, ("Blue Squad",), defence.field, ("Beach",)).tone is Tone.GOOD
    click(find(defence, "The rest to the objective zone"))
    assert "136 of 999 points" in defence.gauges.by_limit["beach"].bars.accessibleDescription()
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.workspace.panel.ui.findings.tools))
    click(find(window, "Aim for me"))
    assert window.document.findings == ()

    saved, pack, planned = tmp_path / "gull.beachhead", tmp_path / "gull.pdf", window.document.battle
    answers.files += [saved, saved, pack]
    shortcut(Qt.Key.Key_S)
    assert window.close()
    window = open_window()
    shortcut(Qt.Key.Key_O)
    assert window.document.battle == planned

    click(find(window, "Print the pack"))
    assert not window.workspace.panel.ui.print_button.isVisible()
    printing = visit("Print")
    settle(qtbot, window)
    click(printing.findChild(QAbstractButton, "save_button"))
    settle(qtbot, window)
    qtbot.waitUntil(pack.exists)
    with pdfplumber.open(pack) as pdf:
        text = " ".join(page.extract_text_simple() for page in pdf.pages)
    for words in ("Boat 6", "Transport 2", "Tactical Squad 2", "Blue Squad"):
        assert words in text
    assert answers.told == []
