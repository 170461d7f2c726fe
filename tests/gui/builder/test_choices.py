"""Typed numbers, swaps, switches, battle sizes and searches for wargear."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from beachhead.army import Characteristic, Profile, Role, model_edits
from beachhead.battle.values import new_battle
from beachhead.exporting.forms import Form
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.widgets.stat_lines import stat_lines
from tests.exporting.armies import text_of
from tests.gui.builder.player import Player, choose_action, place_of, press, shown, texts, wait
from tests.gui.builder.test_building import by_hand, errors, names
from tests.gui.builder.test_guidance import hosting
from tests.gui.driving import click, find
from tests.roster.small_data import category, entry, exactly, group, limit, modifier, tag, when
from tests.scenario.written import scenario


def men(player):
    return len(player.army.model_by_id)


def test_a_number_is_typed_or_all_are_taken(player, window):
    player.add("Tactical Squad")
    for keys, wanted in (("7\r", 8), ("5\x1b", 8), ("\b\r", 8)):
        press(player.options, player.line("Marine"), "amount")
        for key in keys:
            named = {"\r": Qt.Key.Key_Return, "\x1b": Qt.Key.Key_Escape, "\b": Qt.Key.Key_Backspace}
            QTest.keyClick(window.focusWidget(), named.get(key, key))
        assert men(player) == wanted
    QTest.keyClick(player.options, "5")
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert men(player) == 6
    press(player.options, player.line("Marine"), "all")
    assert men(player) == 10


def test_a_weapon_is_swapped_even_in_a_full_group(window, tmp_path):
    arms = group("Arms", *exactly(2), entry("Claw"), entry("Saw", pts=3), entry("Drill", pts=7))
    player = hosting(window, tmp_path, entry("Walker", category("Heroes"), arms, pts=50, type="model"))
    player.add("Walker", "Claw", "Saw")
    click(find(player.page.details, "Saw · 3"))
    choose_action(shown(window, QMenu), "Drill")
    assert (sorted(player.army.units[0].models[0].wargear), errors(player)) == (["Claw", "Drill"], [])


def test_a_switch_is_never_counted_shown_or_printed(window, tmp_path):
    unless_shown = modifier("set", "hidden", "true", when("lessThan", 1, "Show Cards"))
    cards = (entry(name, limit("max", 1), unless_shown, pts=5) for name in ("Cloak", "Halo", "Visor"))
    pack = group("Cards", limit("max", 3), entry("Show Cards", limit("max", 1)), *cards)
    hero = entry("Hero", category("Heroes"), pack, entry("FlightCapable", *exactly(1)), pts=9, type="model")
    player = hosting(window, tmp_path, hero)
    player.add("Hero")
    assert texts(player.options) == ["Cards", "Cloak", "Halo", "Visor"]
    player.take("Cloak")
    player.take("Halo")
    assert (player.row("Cards").aside, errors(player)) == ("Up to 2 (has 2)", [])
    assert player.army.units[0].models[0].wargear == ("Cloak", "Halo")
    assert player.row("Visor").tip.startswith("At most 2 ")
    read = text_of(player.army, Form.TEXT) + player.heading("Hero").note
    assert ("Show" in read, "Capable" in read) == (False, False)


def test_a_search_adds_the_unit_with_the_weapon_or_nothing(window, tmp_path):
    smith = entry("Smith", category("Heroes"), entry("Shock Cannon", limit("max", 1), pts=25), pts=18)
    switch = entry("Show Allied Tanks", hidden="true")
    player = hosting(window, tmp_path, smith, entry("Chief", category("Heroes"), pts=9), switch)
    for typed, points in (("shoe", 0), ("shock", 43)):
        player.page.offers.search.selectAll()
        QTest.keyClicks(player.page.offers.search, typed)
        wait(window)
        QTest.keyClick(player.page.offers.search, Qt.Key.Key_Return)
        assert (player.army.points, "Show Allied Tanks" in texts(player.units)) == (points, False)
    assert names(player) == ["Smith"]


def test_the_offers_hold_still_when_a_unit_unlocks_others(player):
    offers = player.page.offers.list

    def tops():
        return [offers.visualRect(offers.model().index(n)).top() for n in range(len(offers.lines))]

    before, wader = tops(), place_of(offers, "Wader")
    assert offers.lines[wader].row.tip
    player.add("Shipwright")
    QTest.qWait(200)
    assert (tops(), offers.lines[wader].row.tip) == (before, "")


@pytest.mark.parametrize(
    ("count", "button", "after"),
    [
        (8, "Put that number into the list", 8),
        (8, "Go back to the list's", 7),
        (5, "Put that number into the list", 5),
    ],
)
def test_a_count_changed_among_the_models_has_one_total_and_is_settled(player, count, button, after):
    player.add("Tactical Squad", ("Marine", 2))
    marines = [model.id for model in player.army.units[0].models if model.name == "Marine"]
    if count > 7:
        by_hand(player, model_edits.duplicate_models, marines[:1])
    else:
        by_hand(player, model_edits.remove_models, marines[:2])
    totals = {player.side.header.ui.total.text(), player.heading("Troops").points, str(player.army.points)}
    assert totals == {player.heading("Tactical Squad").points}
    player.click_list(button)
    assert (men(player), player.army.points) == (after, 4 + 20 * after)
    assert not any("by hand" in text for text in texts(player.units))


def test_the_limit_follows_the_battle_size_which_is_kept_for_print(window, tmp_path):
    sizes = group(
        "Size", limit("max", 1), entry("Raid (750 Point limit)"), entry("War (51-100 PL / 751-1,250 Points)")
    )
    faction = tag("categoryEntry", id="Faction: Gulls", name="Faction: Gulls")
    hero = entry("Hero", category("Heroes"), category("Faction: Gulls", primary=False), pts=5, type="model")
    player = hosting(window, tmp_path, entry("Battle Size", sizes), faction, hero)
    player.add("Battle Size", "War (51-100 PL / 751-1,250 Points)")
    assert player.army.points_limit == 1250
    player.take("Raid (750 Point limit)")
    assert (player.army.points_limit, player.army.settings) == (750, ("Battle Size: Raid (750 Point limit)",))
    player.side.header.ui.limit.setValue(800)
    player.add("Hero")
    assert (player.army.points_limit, player.army.units[0].keywords) == (800, ("Heroes", "Faction: Gulls"))


def test_armour_by_location_is_a_table_and_a_narrow_table_stays_one():
    stats = {"M": "6", "Armour Location": "Legs\nBody", "Front": "17\n21", "Rear": "15\n19"}
    walker = Profile("Walker", "Vehicle", tuple(Characteristic(*one) for one in stats.items()))
    for letters in (20, 200):
        body = stat_lines([walker], (), letters).partition("<b>Body</b>")[2].partition("</tr>")[0]
        assert (">21<" in body, "17" in body) == (True, False)


def test_a_new_force_starts_from_the_scenarios_limit_for_its_side(open_window):
    limits = """
        [[limit]]
        id = "small"
        side = "defender"
        at_most = 650
        [[limit]]
        id = "few"
        measure = "models"
        at_most = 30
        [[limit]]
        id = "tanks"
        who = [{ only = ["tank"] }]
        at_most = 200
    """
    window = open_window(new_battle(scenario(limits)))
    for role, points in ((Role.DEFENDER, 650), (Role.ATTACKER, 1000)):
        click(find(Player(window, role).side, "Build a force…"))
        dialog = shown(window, NewForceDialog)
        assert dialog.ui.limit.points == points
        dialog.reject()


def test_a_battles_findings_fold_away_and_stay_so(player, window, open_window):
    width = player.side.width()
    click(find(window, "Fold the findings away"))
    QTest.qWait(20)
    assert player.side.width() > width + 150
    other = open_window(window.document.battle)
    assert not other.workspace.panel.isVisible()
    click(find(other, "Show the findings"))
    assert other.workspace.panel.isVisible()
