"""An army as a document of its own, with no battle around it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Army
from beachhead.gui.armies.import_preview import ImportPreview
from beachhead.gui.armies.page import ArmyPage
from beachhead.gui.builder.building import list_fix
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.army_handle import DocumentHandle
from beachhead.gui.documents.document import Document
from beachhead.roster import edits
from tests.gui.builder.player import Player, choose_action, shown, texts, wait
from tests.gui.driving import click, find


class LonePlayer(Player):
    def __init__(self, qtbot):
        self.document, self.installed = Document(Army()), InstalledData()
        self.handle = DocumentHandle(self.document)
        self.window = self.side = ArmyPage(self.handle, self.installed)
        self.notices = []
        self.document.notice.connect(self.notices.append)
        qtbot.addWidget(self.window)
        self.window.resize(1280, 660)
        with qtbot.waitActive(self.window):
            self.window.show()

    @property
    def army(self):
        return self.document.value


@pytest.fixture
def player(qtbot):
    return LonePlayer(qtbot)


def test_a_force_is_built_and_an_edit_undone(player):
    player.start("Harbour Marines", 500)
    player.add("Commodore")
    player.add("Tactical Squad")
    before = player.army
    assert [unit.name for unit in before.units] == ["Commodore", "Tactical Squad"]
    player.page.building.change("Overfill", lambda roster: edits.set_points_limit(roster, 1))
    assert any("over its limit" in finding.message for finding in player.army.list_findings)
    player.document.undo()
    assert player.army == before
    assert not any("over its limit" in text for text in texts(player.units))


def test_a_finding_of_the_list_offers_its_fix(player):
    player.start("Harbour Marines", 500)
    player.add("Wader")
    (finding,) = (one for one in player.army.list_findings if one.subjects)
    label, fix = list_fix(player.handle, player.installed, finding)
    fix()
    assert (label, finding in player.army.list_findings) == ("Add a Shipwright", False)


def test_a_list_is_imported_and_a_removed_unit_is_announced(player, answers, tmp_path):
    (tmp_path / "crew.csv").write_text("Unit,Count,Points\nCooks,3,21\nDeck Crew,6,60\n")

    def take_the_list():
        wait(player.window)
        preview = shown(player.window, ImportPreview)
        click(preview.ui.import_button)

    answers.files += [tmp_path / "crew.csv"] * 2
    click(find(player.side, "Import a list…"))
    take_the_list()
    click(find(player.side, "Remove"))
    assert player.army.points == 60
    choose_action(player.side.army_menu, "Replace with")
    take_the_list()
    assert player.notices == ["Cooks, which you had removed, is still in the list and has come back."]


def test_remove_ignores_a_selected_id_that_now_names_part_of_a_unit(player):
    player.start("Harbour Marines", 500)
    player.add("Tactical Squad")
    building = player.page.building
    (squad,) = building.roster.forces[0].selections
    building.selected, before = squad.selections[0].id, player.army
    player.handle.changed.emit()
    player.units.setFocus()
    QTest.keyClick(player.units, Qt.Key.Key_Delete)
    assert player.army == before
    assert not find(player.side, "Remove this force").isEnabled()
