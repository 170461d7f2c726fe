from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Characteristic, Profile, Role
from beachhead.battle.values import with_side
from beachhead.gui.deployment.craft_dialog import CraftDialog
from beachhead.gui.forecast.chart import AFLOAT, BAR, NAME
from beachhead.odds.fire import Fire
from tests.gui.driving import click, click_row, find, retype, settle
from tests.play.tabletop import small_battle
from tests.support import army, unit


@pytest.fixture
def open_forecast(open_window, qtbot):
    def open_forecast(battle):
        landing = open_window(battle).go_to("landing")
        landing.ui.tabs.setCurrentWidget(landing.ui.forecast_page)
        qtbot.waitUntil(landing.forecast.isVisible)
        settle(qtbot, landing)
        return landing.forecast

    return open_forecast


def afloat(qtbot, panel):
    settle(qtbot, panel)
    assert panel.chart.isVisible()
    rows = map(panel.chart.topLevelItem, range(panel.chart.topLevelItemCount()))
    return {row.text(NAME): row.text(AFLOAT) for row in rows}


def offered(panel):
    panel.menu.aboutToShow.emit()
    return {action.text(): action for action in panel.menu.actions() if action.text()}


def test_one_click_gives_a_chart_that_follows_the_dice_and_the_hits(qtbot, open_forecast):
    panel = open_forecast(small_battle())
    click(find(panel, "Try one heavy gun"))
    card = panel.cards[0]
    retype(card.ui.penetration, "Auto")
    assert afloat(qtbot, panel) == dict.fromkeys(("First wave", "Boat 1", "Boat 2"), "48.1%")
    retype(card.ui.hits_2, "0")
    assert afloat(qtbot, panel)["Boat 1"] == "66.7%"
    bar = panel.chart.topLevelItem(1).data(BAR, Qt.ItemDataRole.AccessibleTextRole)
    assert bar == "Turn 2: 33.3%, Turn 3: 33.3%, Sunk: 33.3%"
    assert "has the most at stake" in panel.ui.headline.text()
    assert "rolls to hit, hits on passengers, and a sunken tank's" in panel.ui.notes.text()
    assert panel.document.battle.incoming_fire == (Fire("Heavy gun", "Auto", (1, 0, 1)),)
    click(card.ui.remove_button)
    settle(qtbot, panel)
    assert panel.empty.isVisible()
    assert not card.isVisible()


def armed():
    guns = {"Big <gun>": "3D6+9", "Kombi": "D6+?"}
    profiles = [
        Profile(name, "Weapon", (Characteristic("Armour Penetration", dice),)) for name, dice in guns.items()
    ]
    defenders = army(unit("u", "trooper", profiles=tuple(profiles)))
    return with_side(small_battle(), Role.DEFENDER, army=defenders, deployment=())


def test_the_defenders_weapons_are_offered_and_unknown_dice_asked_for(qtbot, open_forecast):
    panel = open_forecast(armed())
    assert list(offered(panel)) == ["Type the dice", "Big <gun>\t3D6+9", "Kombi\tyou give the dice"]
    offered(panel)["Kombi\tyou give the dice"].trigger()
    settle(qtbot, panel)
    assert not panel.chart.isVisible()
    assert "Kombi" in panel.empty.text.text()
    assert panel.cards[0].ui.problem.isVisible()
    QTest.keyClicks(panel.focusWidget(), "D6+5\r")
    assert afloat(qtbot, panel)["Boat 1"] == "100.0%"


def test_a_crafts_armour_is_changed_from_the_chart(qtbot, open_forecast):
    panel = open_forecast(replace(small_battle(), incoming_fire=(Fire("", "12"),)))
    click_row(panel.chart, panel.chart.model().index(1, NAME))
    click(panel.ui.craft_button)
    retype(panel.findChild(CraftDialog).ui.armour_box, "13")
    assert afloat(qtbot, panel) == {"First wave": "74.1%", "Boat 1": "100.0%", "Boat 2": "48.1%"}


def test_each_side_sees_only_its_own(qtbot, open_forecast):
    panel = open_forecast(replace(armed(), incoming_fire=(Fire("", "12"),)))
    panel.document.show_only(Role.ATTACKER)
    assert list(offered(panel)) == ["Type the dice"]
    panel.document.show_only(Role.DEFENDER)
    settle(qtbot, panel)
    assert not panel.chart.isVisible()


def test_weapons_chosen_from_a_hidden_list_are_left_out(qtbot, open_forecast):
    panel = open_forecast(replace(armed(), incoming_fire=(Fire("Big <gun>", "Auto"), Fire("Mine", "1"))))
    assert afloat(qtbot, panel)["Boat 1"] == "48.1%"
    panel.document.show_only(Role.ATTACKER)
    assert [card.isVisible() for card in panel.cards] == [False, True]
    assert afloat(qtbot, panel)["Boat 1"] == "100.0%"
    retype(panel.cards[1].ui.name, "Kombi")
    assert [card.isVisible() for card in panel.cards] == [False, True]
    assert [fire.name for fire in panel.document.battle.incoming_fire] == ["Big <gun>", "Kombi"]


def test_undo_in_a_field_takes_back_its_typing_or_else_the_last_edit(open_forecast):
    panel = open_forecast(small_battle())
    click(find(panel, "Try one heavy gun"))
    ui, before = panel.cards[0].ui, panel.document.battle
    for field, text in ((ui.penetration, "Auto"), (ui.hits_2, "0")):
        retype(field, text)
        assert panel.document.battle != before
        QTest.keyClick(field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        assert panel.document.battle == before
    ui.name.setFocus()
    QTest.keyClicks(ui.name, "s")
    QTest.keyClick(ui.name, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (ui.name.text(), panel.document.battle) == ("Heavy gun", before)
