"""How the builder leads a player: what comes first, what is found, and the fixes."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.battle.values import Battle
from beachhead.catalogue import installed
from beachhead.gui.builder.cost_limits import CostLimitsDialog
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.rows import Form
from beachhead.roster.ordering import leaders_first
from tests.gui.builder.player import Player, choose_action, shown, texts, wait
from tests.gui.builder.test_building import errors, names
from tests.gui.builder.test_data import entry as priced
from tests.gui.builder.test_data import reopened, write_game
from tests.gui.driving import click, drop_files, find, retype
from tests.roster.small_data import category, entry, exactly, files, group, limit, link, shared, tag

Key, Held = Qt.Key, Qt.KeyboardModifier


def install(tmp_path, *parts, force=()):
    (tmp_path / "game").mkdir()
    for name, data in files(*parts, force=force).items():
        (tmp_path / "game" / name).write_bytes(data)
    installed.add(str(tmp_path / "game"))


def hosting(window, tmp_path, *parts, force=()):
    install(tmp_path, *parts, force=force)
    return Player(window).start("Host", 500)


def fixes_beside_findings(window):
    QTest.qWait(40)
    tools = window.workspace.panel.ui.findings.tools
    return {one.fix_button.accessibleName(): one for one in tools if one.fix_button.isVisible()}


def test_well_known_categories_are_put_in_order_and_the_rest_stay():
    listed = ["Set-up", "Support", "Squads", "Allies", "Characters "]
    assert leaders_first(listed, str) == ["Set-up", "Characters ", "Squads", "Allies", "Support"]


def test_a_lists_finding_names_its_side_and_its_unit_and_has_its_fix(player, open_window, tmp_path):
    player.add("Commodore")
    QTest.keyClick(player.units, Key.Key_Delete)
    player.add("Tactical Squad")
    player.add("Wader")
    subjects = {one.message: one.subjects for one in player.window.document.findings}
    assert subjects["Wader needs a Shipwright."] == (player.army.units[-1].id,)
    assert "Attacker: The list needs at least 125 pts of Troops (25%), and has 104." in subjects
    player.window.ui.swap_action.trigger()
    window = reopened(open_window, player.window.document.battle, tmp_path).window
    tools = fixes_beside_findings(window)["Add a Shipwright"]
    assert (tools.rule_button.isVisible(), window.document.modified) == (False, False)
    click(tools.fix_button)
    assert "Shipwright" in [unit.name for unit in window.document.battle.defender.army.units]
    assert "Add a Shipwright" not in fixes_beside_findings(window)


def test_an_imported_rosters_errors_are_found_unasked(player, open_window, tmp_path):
    player.add("Wader")
    (tmp_path / "list.ros").write_text(player.army.roster, "utf-8")
    window = open_window(Battle())
    drop_files(window, tmp_path / "list.ros")
    wait(window)
    importer = Player(window)
    assert ("Wader needs a Shipwright." in errors(importer), importer.page.isVisible()) == (True, True)
    window.document.undo()
    wait(window)
    assert (errors(importer), window.document.undo_stack.canRedo()) == ([], True)


def test_other_costs_have_a_bar_and_can_be_limited(window, tmp_path):
    installed.add(str(write_game(tmp_path / "wars", priced("a", "Hussar", 10))))
    player = Player(window).start("Red", 100)
    player.add("Hussar")
    player.add("Hussar")
    assert player.units.lines[0].row.aside == "PL 2"
    choose_action(player.side.army_menu, "Limits on other")
    retype(shown(window, CostLimitsDialog).boxes["l"], "1")
    assert player.units.lines[0].row.aside == "PL 2, at most 1"
    assert errors(player) == ["Attacker: The list costs 2 PL, which is 1 over its limit of 1."]


def test_a_large_catalogue_is_priced_in_the_background_and_keeps_up(window, tmp_path):
    units = (entry(f"Unit {n}", category("Troops"), limit("max", 1, "roster"), pts=n) for n in range(81))
    player = hosting(window, tmp_path, *units)
    offers = player.page.offers.list
    assert len(offers.lines) == 82
    player.add("Unit 0")
    player.page.offers.search.setText("Unit 0")
    assert offers.lines[1].row.tip == ""
    wait(window)
    assert (offers.lines[1].row.amount, "At most 1" in offers.lines[1].row.tip) == (1, True)


def test_of_many_categories_only_those_in_use_or_compulsory_have_a_bar(window, tmp_path):
    slots = [f"Slot {n}" for n in range(7)]
    force = [category(name, limit("min" if name == "Slot 1" else "max", 1, id=name)) for name in slots]
    kinds = (tag("categoryEntry", id=name, name=name) for name in slots)
    player = hosting(window, tmp_path, *kinds, entry("Spy", category("Slot 3"), pts=5), force=force)
    player.add("Spy")
    bars = [(line.row.text, line.row.aside) for line in player.units.lines if line.row.form is Form.CATEGORY]
    assert bars == [("Slot 1", "0 taken, at least 1"), ("Slot 3", "1 taken, at most 1")]


def test_a_click_on_a_bar_goes_to_its_units(player):
    player.page.offers.search.setText("comm")
    player.click_list("Support")
    assert (player.page.offers.search.text(), player.page.offers.list.current.text) == ("", "Support")


def test_what_must_be_chosen_comes_first_with_its_alternatives_together(window, tmp_path):
    corporal = entry("Corporal", entry("Sword", limit("max", 1), pts=2))
    leader = group("Leader", *exactly(1), corporal, entry("Veteran"), default="Corporal")
    hats = group("Hats", *exactly(1), entry("Cap"), default="Cap")
    extras = group("Extras", entry("Flag", limit("max", 1)))
    squad = entry("Squad", category("Troops"), extras, leader, entry("Boots", *exactly(1)), hats)
    player = hosting(window, tmp_path, squad)
    player.add("Squad", "Options of Corporal > Sword")
    rows = ["Leader", "Corporal", "Veteran", "Options of Corporal", "Sword", "Extras", "Flag"]
    assert texts(player.options) == ["Comes with Boots, Cap", *rows]
    assert [chip.text() for chip in player.page.details.taken.chips] == ["Corporal", "Sword · 2"]


def test_one_models_compulsory_choice_is_offered_to_the_rest_unless_it_is_rationed(window, tmp_path):
    ration = limit("max", 1, "roster", includeChildSelections=True)
    arms = group("Arms", *exactly(1), entry("Axe", pts=1), entry("Club"), entry("Relic", ration))
    rider = entry("Rider", *exactly(4), arms, type="model")
    player = hosting(window, tmp_path, entry("Troop", category("Troops"), rider, type="unit"))
    player.add("Troop", "Rider 1 > Relic")
    assert not [line for line in player.units.lines if line.row.form is Form.LINK]
    player.take("Rider 2 > Axe")
    assert texts(player.units).count("Give Axe to the other 2") == 1
    player.click_list("Give Axe to the other 2")
    assert (player.army.points, errors(player)) == (3, [])


def test_what_the_army_has_only_once_can_be_moved_to_another_unit(window, tmp_path):
    once = limit("max", 1, "roster", includeChildSelections=True)
    heroes = (entry(name, category("Heroes"), link("Banner"), pts=5) for name in ("Chief", "Smith"))
    player = hosting(window, tmp_path, shared(entry("Banner", once, pts=10)), *heroes)
    player.add("Smith", "Banner")
    player.add("Chief", "Banner")
    assert player.row("Banner").tip.endswith("Smith has it.")
    player.take("Move it here")
    assert ([unit.points for unit in player.army.units], errors(player)) == ([5, 15], [])


def test_each_search_has_its_key_and_return_adds_the_nearest_name(window, tmp_path):
    heroes = (
        entry(name, category("Heroes"), entry("Hat"), pts=5)
        for name in ("Azra, Master of Keys", "Gun Master")
    )
    player = hosting(window, tmp_path, *heroes)
    QTest.keyClicks(player.page.offers.search, "master\r")
    assert names(player) == ["Gun Master"]
    for held, field in (
        (Held.ControlModifier, player.page.offers.search),
        (Held.ControlModifier | Held.ShiftModifier, player.page.details.ui.search),
    ):
        player.options.setFocus()
        QTest.keyClick(player.options, Key.Key_F, held)
        assert field.hasFocus()


def test_a_new_force_starts_on_installed_data_and_says_which_game_has_a_faction(player, window, tmp_path):
    install(tmp_path)
    player.page.building.installed.reload()
    choose_action(player.side.army_menu, "Build another")
    wait(window)
    ui = shown(window, NewForceDialog).ui
    assert ui.game.currentText() == "Game"
    QTest.keyClicks(ui.search, "salt")
    assert ui.status.text().endswith("Try Tidewater (starter game).")
    ui.game.setCurrentIndex(1)
    QTest.keyClick(ui.search, Key.Key_Down)
    assert ui.factions.currentItem().text() == "Saltmarsh Guard"


def test_a_unit_added_from_the_search_is_undone_from_there(player):
    search = player.page.offers.search
    retype(search, "wader")
    assert names(player) == ["Wader"]
    QTest.keyClick(search, Key.Key_Z, Held.ControlModifier)
    assert (names(player), search.text()) == ([], "wader")


def test_return_takes_the_option_that_was_searched_for(player):
    player.add("Limpet Carrier")
    bare, search = player.army.points, player.page.details.ui.search
    player.page.details.find_option()
    retype(search, "bilge")
    assert player.row("Bilge pump").amount == 1
    QTest.keyClick(search, Key.Key_Z, Held.ControlModifier)
    assert (player.row("Bilge pump").amount, player.army.points) == (0, bare)


def test_a_search_chooses_the_faction_that_is_nearest_to_it(window, tmp_path):
    folder = write_game(tmp_path / "wars", priced("a", "Hussar", 10))
    (folder / "Dark.cat").write_text('<catalogue id="dark" name="Dark Red" gameSystemId="sys"/>')
    installed.add(str(folder))
    click(find(Player(window).side, "Build a force…"))
    wait(window)
    ui = shown(window, NewForceDialog).ui
    assert ui.factions.currentItem().text() == "Dark Red"
    QTest.keyClicks(ui.search, "red")
    assert ui.factions.currentItem().text() == "Red"
