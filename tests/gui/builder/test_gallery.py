from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QListView

from beachhead.gui.data.dialog import DataDialog
from tests.catalogue.test_addresses import serve_json
from tests.catalogue.test_installed import SECOND, factions, server, whole  # noqa: F401
from tests.gui.driving import click, find, retype


def test_a_gallery_asks_which_game_and_adds_it(window, server, qtbot):  # noqa: F811
    server.pages["/wars.bsr"] = whole(SECOND)
    games = [{"name": f"game-{n}", "repositoryBsrUrl": "/gone.bsr"} for n in range(9)]
    games.append({"name": "wars", "description": "Little Wars", "repositoryBsrUrl": "/wars.bsr"})
    window.ui.data_action.trigger()
    dialog = window.findChild(DataDialog)
    retype(dialog.ui.address, serve_json(server, "/gallery.json", repositories=games))
    qtbot.waitUntil(lambda: dialog.findChild(QInputDialog) is not None)
    chooser = dialog.findChild(QInputDialog)
    choices = next(view for view in chooser.findChildren(QListView) if view.isVisible())
    QTest.keyClicks(choices, "Lit")
    assert chooser.textValue() == "Little Wars"
    click(find(chooser, "OK"))
    qtbot.waitUntil(lambda: factions() == ["Blue"])
