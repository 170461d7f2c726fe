from PySide6.QtGui import QTextDocument

from beachhead.army import Characteristic, Profile, Rule
from beachhead.gui.widgets.stat_lines import stat_lines


def profile(name, **stats):
    return Profile(name, "Ability", tuple(Characteristic(*stat) for stat in stats.items()))


def read(html):
    document = QTextDocument()
    document.setHtml(html)
    return document.toPlainText().split()


def test_marks_for_bold_type_are_not_shown():
    html = stat_lines([profile("Rage", Effect="Then **^^Fight^^**")], [Rule("Slow", "No **Run** 5+*")])
    assert read(html) == ["Ability", "Effect", "Rage", "Then", "Fight", "Slow", "No", "Run", "5+*"]


def test_an_empty_column_takes_no_room():
    html = stat_lines([profile("Axe", S="4", Special=" "), profile("Club", S="", Special="")], [])
    assert read(html) == ["Ability", "S", "Axe", "4", "Club"]


def test_prose_is_not_squeezed_between_other_columns():
    prose = "Pick a unit. " * 12
    assert "<table" not in stat_lines([profile("Rage", Timing="Any", Effect=prose)], [])
    assert "<table" in stat_lines([profile("Rage", Timing="Any", Effect="Pick a unit.")], [])
    assert "<table" not in stat_lines([profile("Rage", Effect=prose)], [])
