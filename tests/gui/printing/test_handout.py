from beachhead.gui.printing.handout import show_handout
from beachhead.scenario.shipped import shipped
from tests.gui.driving import click
from tests.gui.printing.test_print_step import choose
from tests.sheets.printed import text_of


def test_the_handout_is_previewed_for_one_side_and_saved(qtbot, open_window, answers, tmp_path):
    scenario = shipped("river-crossing")
    dialog = show_handout(open_window(), scenario)
    choose(dialog.ui.copy, "The defender")
    qtbot.waitUntil(lambda: dialog.is_current and dialog.preview.is_sharp, timeout=30_000)
    text = text_of(pack := dialog.preview.pack)
    assert (scenario.defender.briefing in text, scenario.attacker.briefing in text) == (True, False)
    answers.files.append(path := tmp_path / "handout.pdf")
    click(dialog.ui.save_button)
    assert path.read_bytes() == pack.pdf
    assert dialog.ui.about.text() == f"Saved {pack.pages} pages as handout.pdf."
    assert dialog.ui.open_button.isVisible()
    click(dialog.ui.close_button)
