from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from beachhead.gui.dialogs import ask, refuse, save_file
from tests.gui.driving import click, find


def when_shown(act):
    QTimer.singleShot(0, lambda: act(QApplication.activeModalWidget()))


@pytest.mark.parametrize(
    ("act", "answer"),
    [
        (lambda box: click(find(box, "Drop")), "Drop"),
        (lambda box: QTest.keyClick(box, Qt.Key.Key_Return), "Keep & go"),
        (lambda box: QTest.keyClick(box, Qt.Key.Key_Escape), None),
        (lambda box: box.close(), None),
    ],
)
def test_a_question_gives_the_choice_that_was_made(qapp, act, answer):
    when_shown(act)
    assert ask(None, "Title", "<b>Text", "Keep & go", "Drop") == answer


def test_a_players_title_becomes_a_safe_file_name(qapp, tmp_path):
    def accept(dialog):
        suggested = Path(dialog.selectedFiles()[0]).name
        dialog.findChild(QLineEdit).setText(str(tmp_path / suggested))
        dialog.accept()

    when_shown(accept)
    assert save_file(None, "Save", "../Gull: Point?.pdf", "PDF (*.pdf)") == tmp_path / "Gull Point.pdf"


def test_our_own_fault_is_not_blamed_on_a_file():
    with pytest.raises(KeyError):
        refuse(None, KeyError())
