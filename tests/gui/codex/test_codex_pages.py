import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from beachhead.catalogue import installed
from beachhead.gui.window import kinds
from beachhead.gui.window.recovery import Work
from beachhead.roster import edits
from tests.codex.test_codex import rule
from tests.gui.armies.test_page import LonePlayer
from tests.gui.audit.walk import come_to_rest, full_battle
from tests.gui.builder.player import choose_action, texts, wait
from tests.gui.driving import click, find
from tests.roster.small_data import category, entry, exactly, files, profile, shared, tag


@pytest.fixture(autouse=True)
def game(tmp_path):
    gun = entry("Sun Cannon", profile("Sun Cannon", "Weapon", Range=48, Special="Slow Fire"), *exactly(1))
    parts = (
        tag("publication", id="b", name="Book of Guns"),
        shared(rule("Slow Fire", "It counts as Jammed &lt;i&gt;.", 'publicationId="b" page="7"')),
        shared(rule("Jammed", "It misses a turn.")),
        entry("Gun Tank", gun, category("Troops"), pts=120),
    )
    for name, content in files(*parts).items():
        (tmp_path / name).write_bytes(content)
    installed.add(str(tmp_path))


@pytest.fixture
def player(qtbot):
    player = LonePlayer(qtbot)
    game = next(one for one in player.installed.games() if one.id == "game")
    player.window.building.start(edits.start_roster(game, "host", 500))
    return player


def follow(browser, words):
    found = browser.document().find(words)
    assert not found.isNull(), browser.toPlainText()
    found.setPosition(found.selectionStart())
    found.movePosition(QTextCursor.MoveOperation.Right)
    QTest.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=browser.cursorRect(found).center())


def look_up(panel, words):
    wait(panel)
    QTest.keyClicks(panel.search, words)
    QTest.keyClick(panel.search, Qt.Key.Key_Return)


def test_links_are_followed_and_a_unit_is_added(player):
    click(find(player.window.header, "Codex"))
    panel = player.window.drawer.open("codex")
    look_up(panel, "sun canon")
    assert (texts(panel.results), panel.add.isVisible(), panel.back.isVisible()) == (
        ["Sun Cannon"],
        False,
        False,
    )
    follow(panel.view, "Slow Fire")
    assert "Book of Guns: Slow Fire p. 7" in panel.view.toPlainText()
    assert "Jammed <i>." in panel.view.toPlainText()
    click(panel.back)
    follow(panel.view, "Gun Tank")
    click(find(panel, "Add for 120 points"))
    assert [(unit.name, unit.points) for unit in player.army.units] == [("Gun Tank", 120)]


def test_the_datasheet_links_its_rules_and_goes_back(player):
    player.add("Gun Tank")
    player.tab("Datasheet")
    sheet = player.page.details.ui.stats
    before = sheet.toPlainText()
    follow(sheet, "Slow Fire")
    assert "Book of Guns" in sheet.toPlainText()
    follow(sheet, "Jammed")
    assert "It misses a turn." in sheet.toPlainText()
    follow(sheet, "Back")
    follow(sheet, "Back")
    assert sheet.toPlainText() == before


def test_it_opens_with_no_list_and_searches_any_installed_game(open_window):
    window = open_window()
    click(find(window.start_page, "Codex"))
    dialog = window.library_jobs.codex
    look_up(dialog.panel, "commodore")
    assert (dialog.panel.game.currentText(), dialog.panel.view.article) == ("Game", None)
    QTest.keyClick(dialog.panel.game, Qt.Key.Key_Down)
    wait(dialog)
    assert dialog.panel.title.text() == "Commodore"
    dialog.close()
    window.library_menu.menu.aboutToShow.emit()
    window.library_menu.menu.blockSignals(True)
    choose_action(window.library_menu.menu, "Codex")
    assert dialog.isVisible()


def test_the_offers_make_room_for_the_codex_in_a_small_window(open_window):
    window = open_window()
    army_page = window.start(Work(kinds.lists(), full_battle().attacker.army)).page.army_page
    come_to_rest(window)
    page = army_page.roster_pages.page
    for offers_show in (False, True):
        click(find(army_page, "Codex"))
        come_to_rest(window)
        assert (page.offers.isVisible(), page.details.isVisible()) == (offers_show, True)
