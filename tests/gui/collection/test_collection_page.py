import pytest
from PySide6.QtGui import QGuiApplication

from beachhead.catalogue.game import open_game
from beachhead.files.resources import resource
from beachhead.gui.builder.rows import Form
from beachhead.importing.reading import army_from_bytes
from beachhead.roster import edits
from tests.gui.armies.test_page import LonePlayer
from tests.gui.builder.player import place_of, press, texts, wait
from tests.gui.driving import click, find

TYPED = b"Unit,Model,Count,Points,Wargear\nCrew,Sailor,4,40,Ladle\nCrew,Sailor,1,30,Lascannon\n"


def opened(player):
    click(find(player.window.header, "Collection"))
    return player.window.drawer.open("collection")


def marks(units):
    return [text for text in texts(units) if text.startswith("Not on the shelf")]


def tick(button, text):
    button.menu().aboutToShow.emit()
    next(one for one in button.menu().actions() if one.text() == text).trigger()


@pytest.fixture
def typed(qtbot):
    def typed():
        player = LonePlayer(qtbot)
        player.handle.apply("Type", lambda _: army_from_bytes(TYPED, "crew.csv", None, relink=False).army)
        return player, player.window.editor.pane.units

    return typed


def test_a_built_list_is_marked_and_offered_what_is_left(qtbot):
    player, game = LonePlayer(qtbot), open_game(resource("starter"))
    player.window.building.start(edits.start_roster(game, game.find("Harbour Marines").id, 500))
    player.add("Commodore")
    assert not marks(player.units)
    panel = opened(player)
    assert not player.window.reference.owned.path.exists()
    click(panel.own_all)
    player.add("Commodore")
    assert marks(player.units) == ["Not on the shelf: Commodore"]
    click(panel.copy)
    assert "\n1× Commodore\n" in QGuiApplication.clipboard().text()
    press(panel.rows, place_of(panel.rows, "Commodore"), "more")
    assert not marks(player.units)

    def offered():
        return [line.row.text for line in player.page.offers.list.lines if line.row.form is Form.OFFER]

    click(panel.only_owned)
    wait(player.window)
    assert offered() == []
    press(panel.rows, place_of(panel.rows, "Commodore"), "more")
    qtbot.waitUntil(lambda: offered() == ["Commodore"])
    click(panel.only_owned)
    assert "Tactical Squad" in offered()


def test_a_typed_list_takes_a_stand_in_and_is_told_apart_by_other_wargear(typed):
    player, units = typed()
    panel = opened(player)
    for _ in range(5):
        press(panel.rows, place_of(panel.rows, "Sailor"), "more")
    assert marks(units) == ["Not on the shelf: Sailor with Lascannon"]
    press(panel.rows, place_of(panel.rows, "Sailor with Lascannon"))
    tick(panel.stand_in, "Sailor")
    assert not marks(units)
    press(panel.rows, place_of(panel.rows, "Sailor"))
    tick(panel.tell_apart, "Ladle")
    assert marks(units) == ["Not on the shelf: 4× Sailor with Ladle"]


def test_two_windows_keep_each_others_changes(typed):
    first, second = opened(typed()[0]), opened(typed()[0])
    for panel in (first, second, first):
        press(panel.rows, place_of(panel.rows, "Sailor"), "more")
    assert first.rows.lines[place_of(first.rows, "Sailor")].row.amount == 3


def test_a_damaged_file_is_set_aside_for_the_spare_copy(typed):
    player, _ = typed()
    panel, owned = opened(player), player.window.reference.owned
    click(panel.own_all)
    owned.path.write_text("{oops")
    owned.look()
    assert owned.path.name in texts(panel.rows)[0]
    press(panel.rows, place_of(panel.rows, "Set it aside, and use the spare copy"))
    assert panel.summary.text() == "You have every miniature that this list needs."
    assert owned.path.with_stem("Collection damaged").read_text() == "{oops"
