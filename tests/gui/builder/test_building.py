from decimal import Decimal

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from beachhead.army import Kind, Role, model_edits, unit_edits
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.edits.options import plan_everything
from beachhead.catalogue import installed
from beachhead.gui.builder.rows import Form
from beachhead.gui.deployment.craft_dialog import CraftDialog
from beachhead.importing.reading import read_army
from beachhead.odds.weapons import weapons_of
from tests.gui.builder import armies
from tests.gui.builder.player import Player, choose_action, place_of, press, texts, wait
from tests.gui.driving import click, find, retype
from tests.gui.sharing.sharing import share
from tests.support import SHARED

Key = Qt.Key


def names(player):
    return [unit.name for unit in player.army.units]


def errors(player):
    return [one.message for one in player.window.document.findings if one.code.startswith("list-")]


def by_hand(player, edit, *arguments):
    assert player.window.document.apply(
        "By hand", lambda battle: edit_army(battle, player.role, lambda army: edit(army, *arguments))
    )


def test_radios_counters_and_ticks_change_the_army_and_undo_takes_each_back(player):
    player.add("Tactical Squad", ("Marine", 5), "Chain gun", "Harpoon launcher", "Torch gun")
    assert (player.army.points, len(player.army.model_by_id)) == (104 + 100 + 32 + 8, 10)
    player.take("Heavy Weapons > None")
    player.add("Limpet Carrier", "Smoke pots", "Bilge pump", "Smoke pots")
    seen = []
    for _ in range(5):
        seen.append(player.army.points)
        QTest.keyClick(player.options, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert seen == [287, 292, 277, 272, 212]
    assert player.side.stack.currentWidget() is player.page
    assert player.side.header.ui.left.text() == "256 left"


def test_an_error_says_why_and_its_button_fixes_it(player):
    player.add("Wader")
    assert "Wader needs a Shipwright." in errors(player)
    player.click_list("Add a Shipwright")
    assert names(player) == ["Shipwright", "Wader"]
    assert "Wader needs a Shipwright." not in errors(player)


def test_a_unit_on_offer_shows_its_stat_lines_and_what_it_needs_before_it_is_added(player):
    offers, details = player.page.offers.list, player.page.details.ui
    press(offers, place_of(offers, "Wader"))
    assert (details.why_not.text(), names(player)) == ("Wader needs a Shipwright.", [])
    assert "Crusher claw" in details.stats.toPlainText()
    click(find(player.page, "Add a Shipwright"))
    assert not details.why_not.isVisible()
    click(find(player.page, "Add for 95 points"))
    assert names(player) == ["Shipwright", "Wader"]


def test_an_option_past_its_limit_says_why_and_can_be_taken_anyway(player):
    player.add("Limpet Carrier", "Smoke pots", "Bilge pump", "Tuned engine")
    why = player.row("Tuned engine").tip
    assert (player.army.points, "2" in why, why in texts(player.options)) == (80, True, True)
    player.take("Take it anyway")
    assert player.army.points == 100
    assert any("Generic Vehicle Cards" in message for message in errors(player))


def test_an_option_can_be_read_before_it_is_taken(player):
    player.add("Tactical Squad")
    tip = player.options.model().index(player.line("Harpoon launcher")).data(Qt.ItemDataRole.ToolTipRole)
    assert "<b>Harpoon launcher</b>" in tip
    assert player.army.points == 104


def test_bars_follow_the_limit_and_the_cost_is_explained(player):
    player.add("Commodore", "Arc hammer")
    player.tab("Cost")
    costs = [(line.row.text, line.row.points) for line in player.page.details.ui.costs.lines]
    assert costs == [("Commodore", "85"), ("Arc hammer", "9"), ("In all", "94")]
    assert player.heading("Troops").aside == "at least 125"
    retype(player.side.header.ui.limit, "1000")
    assert (player.heading("Troops").aside, player.army.points_limit) == ("at least 250", 1000)


def test_a_copy_is_independent_and_names_and_notes_stay_text(player):
    player.add("Commodore")
    click(find(player.page, "Duplicate"))
    player.take("Arc hammer")
    player.rename('<b>"Salt" & Co')
    notes = player.page.details.ui.notes
    player.page.details.ui.tabs.setCurrentWidget(notes)
    QTest.keyClicks(notes, "Red hat")
    listed = [(unit.name, unit.points, unit.notes) for unit in player.army.units]
    assert listed == [("Commodore", 85, ""), ('<b>"Salt" & Co', 94, "Red hat")]
    player.window.document.undo_stack.undo()
    assert notes.toPlainText() == ""


def test_a_list_is_built_from_the_keyboard(window):
    player = Player(window).start("Harbour Marines", 500)
    search = player.page.offers.search
    assert search.hasFocus()
    for typed in ("tactcal", "pathf"):
        QTest.keyClicks(search, typed)
        QTest.keyClick(search, Key.Key_Return)
    assert names(player) == ["Tactical Squad", "Pathfinder Squad"]
    player.options.setFocus()
    for key in (Key.Key_Home, Key.Key_Right, Key.Key_Plus, Key.Key_Left):
        QTest.keyClick(player.options, key)
    assert (player.options.hasFocus(), player.options.current.amount, player.army.points) == (True, 5, 204)
    player.units.setFocus()
    QTest.keyClick(player.units, Key.Key_Delete)
    assert (names(player), player.page.details.ui.name.text()) == (["Tactical Squad"], "Tactical Squad")


def test_tab_goes_from_the_search_to_the_offers_the_list_and_the_options(player, window):
    player.add("Commodore")
    page, stops = player.page, []
    page.offers.search.setFocus()
    while len(stops) < 16:
        QTest.keyClick(window.focusWidget(), Key.Key_Tab)
        stops.append(window.focusWidget())
    lists = [page.offers.list, page.units, player.options]
    assert [stop for stop in stops if stop in lists][:3] == lists


def test_allies_are_a_further_force_with_units_of_their_own(player):
    player.add("Commodore")
    player.page.offers.search.setText("commodore")
    choose_action(player.side.army_menu, "Add allies")
    player.pick_force("Saltmarsh Guard")
    player.add("Watch Squad")
    player.click_list("Commodore")
    player.add("Shipwright")
    forces = player.page.building.roster.forces
    assert [len(force.selections) for force in forces] == [2, 1]
    assert player.army.points == 85 + 44 + 35


def test_a_click_on_a_finding_goes_to_its_unit_from_another_step(player, window):
    player.add("Wader")
    player.add("Commodore")
    click(find(player.side, "Models"))
    window.go_to("landing")
    finding = next(one for one in window.document.findings if "Shipwright" in one.message)
    window.workspace.panel.ui.findings.chosen.emit(finding)
    assert (player.page.isVisible(), player.page.details.ui.name.text()) == (True, "Wader")


def test_the_plan_and_corrected_kinds_survive_and_losses_are_told(player, window):
    player.add("Commodore")
    player.add("Tactical Squad", "Marine")
    by_hand(player, model_edits.set_kind, [player.army.units[0].models[0].id], Kind.TROOPER)
    window.document.apply("Plan", lambda battle: plan_everything(battle, Role.ATTACKER, False, 1, False))
    craft, notices = window.document.battle.attacker.craft, []
    window.document.notice.connect(notices.append)
    player.take("Torch gun")
    assert (window.document.battle.attacker.craft, notices) == (craft, [])
    assert player.army.units[0].models[0].kind is Kind.TROOPER
    player.take("Marine", -1)
    assert "Tactical Squad lost 1 seat" in notices[0]


def test_units_removed_moved_and_added_among_the_models_stay_so(player):
    for name in ("Commodore", "Shipwright", "Limpet Carrier"):
        player.add(name)
    commodore, _, carrier = player.army.unit_by_id
    by_hand(player, unit_edits.remove_units, [commodore])
    by_hand(player, unit_edits.move_unit, carrier, 0)
    by_hand(player, unit_edits.add_unit, "Stowaway")
    by_hand(player, unit_edits.rename_army, "Gulls")
    player.take("Smoke pots")
    assert (names(player), player.army.name) == (["Limpet Carrier", "Shipwright", "Stowaway"], "Gulls")
    assert "Stowaway (0 points) was added by hand, and is not in the list." in texts(player.units)


def test_what_the_list_cannot_hold_is_said_and_can_be_given_up(player):
    player.add("Tactical Squad")
    (squad,) = player.army.units
    by_hand(player, model_edits.remove_models, [next(m.id for m in squad.models if m.name == "Marine")])
    assert any("you removed Marine by hand" in text for text in texts(player.units))
    by_hand(player, unit_edits.set_unit_points, squad.id, 7)
    player.take("Torch gun")
    assert player.army.points == 7
    player.click_list("Go back to the list's")
    assert player.army.points == 112
    assert not any("by hand" in text for text in texts(player.units))


def test_every_export_holds_the_list(player, answers, tmp_path):
    player.add("Commodore", "Arc hammer")
    for start, name in (
        ("Roster (.rosz", "a.rosz"),
        ("Roster, not", "a.ros"),
        ("Plain", "a.txt"),
        ("Markdown", "a.md"),
    ):
        answers.files.append(tmp_path / name)
        share(player.side, start, "save_button")
    assert [read_army(tmp_path / name).army.points for name in ("a.rosz", "a.ros")] == [94, 94]
    for start, name in (("Plain", "a.txt"), ("Markdown", "a.md")):
        assert "Arc hammer" in share(player.side, start) == (tmp_path / name).read_text("utf-8")


def test_craft_are_offered_the_cards_of_the_armys_game(player, window):
    player.add("Tactical Squad")
    window.document.apply("Plan", lambda battle: plan_everything(battle, Role.ATTACKER, False, 1, False))
    dialog = CraftDialog(
        window.document.battle.attacker.craft[0], "Boat 1", window.document, window.installed_data, window
    )
    dialog.show()
    click(dialog.ui.add_button)
    wait(window)
    box = dialog.rows[0].name
    assert box.itemText(1) == "Extra plating (25 pts)"
    for _ in range(2):
        QTest.keyClick(box, Key.Key_Down)
    (card,) = dialog.edit(window.document.battle).attacker.craft[0].cards
    assert (card.name, card.points) == ("Extra plating", Decimal(25))


def test_each_side_has_its_own_list_and_they_can_be_swapped(player, window):
    player.add("Commodore")
    defender = Player(window, Role.DEFENDER).start("Saltmarsh Guard", None)
    defender.add("Watch Squad")
    assert defender.army.points_limit == 500
    window.ui.swap_action.trigger()
    defender.add("Shipwright")
    assert (names(defender), names(player)) == (["Commodore", "Shipwright"], ["Watch Squad"])


@pytest.mark.shared
def test_the_dark_angels_are_built_by_clicks(window):
    installed.add(str(SHARED / "data" / "wh40k-2nd-edition"))
    player = Player(window).start("Dark Angels", 1500)
    for unit in armies.DARK_ANGELS:
        player.add(*unit)
    built = [(unit.points, len(unit.models)) for unit in player.army.units]
    assert built == [(121, 1), (33, 1), (354, 10), (334, 10), (381, 5), (175, 1), (50, 2), (50, 1)]
    assert (player.army.points, errors(player)) == (1498, [])
    carried = [" ".join(model.wargear) for model in player.army.units[4].models]
    assert [sum(name in each for each in carried) for name in ("Assault Cannon", "Storm Bolter")] == [1, 4]
    player.add("Deathwing Squad")
    player.step.reveal(next(one for one in window.document.findings if "Terminator 3" in one.message))
    top = player.options.indexAt(QPoint(20, 4))
    assert (top.data(), player.options.hasFocus()) == ("Deathwing Terminator 3", True)
    player.click_list("Deathwing Squad 1")
    assert player.row("Deathwing Terminator 2 > Power Fist").form is Form.RADIO


@pytest.mark.shared
def test_one_of_a_team_is_equipped_differently_and_the_forecast_knows_the_weapons(window):
    installed.add(str(SHARED / "data" / "wh40k-2nd-edition"))
    player = Player(window, Role.DEFENDER).start("Imperial Guard", 1000)
    player.add("Imperial Guard Squad", "Heavy Weapons Team", "Autocannon", "Equip one of them differently")
    player.take("Guardsman 2 > Weapons > Laspistol")
    squad = player.army.units[-1]
    pistols = [model.name for model in squad.models if "Laspistol" in model.wargear]
    assert (squad.points, len(squad.models), sorted(pistols)) == (116, 10, ["Guardsman", "Sergeant"])
    assert "Autocannon" in [weapon.name for weapon in weapons_of(player.army) if weapon.readable]
