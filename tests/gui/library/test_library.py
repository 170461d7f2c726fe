import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.army.unit_edits import rename_army
from beachhead.files.resources import resource
from beachhead.gui.armies.import_preview import ImportPreview
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.library.comparing import ComparisonDialog
from beachhead.gui.library.maps import picture_name
from beachhead.gui.library.new_battle import NewBattleDialog
from beachhead.gui.library.painting import spoken
from beachhead.gui.library.picker import ArmyPicker
from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import Section, choose_folder, library_folder
from beachhead.library.listing import list_library
from beachhead.library.lists import add_list, open_list
from beachhead.library.shipped import shipped_entries
from beachhead.scenario.file import open_scenario
from beachhead.scenario.writing import save_scenario
from tests.gui.driving import click, click_row, find, settle
from tests.support import LISTS


@pytest.fixture
def paths():
    lists = {"Angels": "dark-angels.csv", "Guard": "imperial-guard.csv"}
    return {
        n: add_list(library_folder(), replace(read_army(LISTS / f).army, name=n)) for n, f in lists.items()
    }


@pytest.fixture
def wait(qtbot):
    def wait(window):
        settle(qtbot, window)
        qtbot.waitUntil(lambda: not window.library.is_reading, timeout=30_000)
        settle(qtbot, window)

    return wait


@pytest.fixture
def window(paths, open_window, wait):
    wait(window := open_window())
    return window


def names(view):
    return sorted(entry.name for entry in view.entries)


def select(view, name):
    click_row(view, view.model().index([entry.name for entry in view.entries].index(name)))


def choose(menu, *path):
    for text in path:
        menu.aboutToShow.emit()
        action = next(each for each in menu.actions() if each.text().partition("\t")[0] == text)
        assert action.isEnabled()
        menu = action.menu() or action.trigger()


def dialog(window, kind):
    (found,) = (each for each in window.findChildren(kind) if each.isVisible())
    return found


def opened(window, wait, name):
    select(view := window.start_page.browser.list, name)
    QTest.keyClick(view, Qt.Key.Key_Return)
    wait(window)
    return window.current


def limit_to(current, points):
    current.document.apply("Limit", lambda army: replace(army, points_limit=points))


def test_a_new_list_takes_two_clicks_saves_itself_and_its_faction_is_remembered(open_window, qtbot, wait):
    window = open_window()
    click(find(window, "Write a list"))
    wait(window)
    factions = dialog(window, NewForceDialog).ui.factions
    factions.setCurrentRow(last := factions.count() - 1)
    click(dialog(window, NewForceDialog).ui.start_button)
    qtbot.waitUntil(lambda: window.document.path is not None, timeout=10_000)
    assert open_list(window.document.path)[0].roster == window.document.value.roster != ""
    assert window.library_menu.saved.text() == "Saved"
    click(find(window, "Back to the library"))
    wait(window)
    assert len(window.start_page.browser.list.entries) == 1
    click(find(window, "Write a list"))
    wait(window)
    assert dialog(window, NewForceDialog).ui.factions.currentRow() == last > 0


def test_a_list_that_was_never_started_leaves_no_file(open_window, wait):
    window = open_window()
    click(find(window, "Write a list"))
    dialog(window, NewForceDialog).reject()
    click(find(window, "Back to the library"))
    assert (window.current, list_library(library_folder()).files) == (None, {})


def test_search_folders_rename_duplicate_and_delete(window, answers, wait):
    page, browser = window.start_page, window.start_page.browser
    view, menu = browser.list, browser.more_button.menu()
    QTest.keyClicks(page.search, "gua")
    assert names(view) == ["Guard"]
    page.search.clear()
    select(view, "Angels")
    choose(menu, "Duplicate")
    wait(window)
    answers.texts += ["<b>Wing</b> & co", "Club"]
    view.setFocus()
    QTest.keyClick(view, Qt.Key.Key_F2)
    wait(window)
    choose(menu, "Move to folder", "New folder…")
    wait(window)
    assert [(each.name, each.folder) for each in view.selected] == [("<b>Wing</b> & co", "Club")]
    QTest.keyClick(view, Qt.Key.Key_Delete)
    assert names(view) == ["Angels", "Guard"]
    QTest.keyClick(view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    wait(window)
    QTest.keyClick(browser.folders, Qt.Key.Key_Down)
    assert names(view) == ["<b>Wing</b> & co"]


def test_a_deleted_list_can_be_restored_in_a_later_run(window, open_window, wait):
    opened(window, wait, "Guard")
    window.ui.close_action.trigger()
    assert len(window.start_page.recent) == 1
    choose(window.start_page.browser.more_button.menu(), "Delete")
    wait(window)
    assert window.start_page.recent == []
    browser = (later := open_window()).start_page.browser
    QTest.keyClick(browser.folders, Qt.Key.Key_End)
    assert names(browser.list) == ["Guard"]
    click(browser.restore_button)
    wait(later)
    assert names(browser.list) == ["Angels", "Guard"]


def test_a_file_damaged_outside_is_shown_and_explained(window, paths, answers, wait):
    paths["Guard"].write_text('{"format": "beachhead-army", "version": 2, "units": [')
    window.start_page.watch.timeout.emit()
    wait(window)
    assert opened(window, wait, "Guard") is None
    assert "Guard.beachhead-army" in answers.told[0]
    assert opened(window, wait, "Angels").name == "Angels"


def test_two_windows_keep_both_versions_of_a_list(window, open_window, wait):
    first = opened(window, wait, "Guard")
    wait(other := open_window())
    second = opened(other, wait, "Guard")
    limit_to(first, 1)
    first.self_saving.timer.timeout.emit()
    second.self_saving.watch.timeout.emit()
    assert (second.document.value.points_limit, second.document.modified) == (1, False)
    limit_to(first, 2)
    limit_to(second, 3)
    for each in (first, second):
        each.self_saving.timer.timeout.emit()
    assert [open_list(each.document.path)[0].points_limit for each in (first, second)] == [2, 3]
    assert "both versions are kept" in other.toast.label.text()


def test_an_open_list_follows_its_file_and_its_file_follows_its_name(window, paths, wait):
    current, its_id = opened(window, wait, "Guard"), open_list(paths["Guard"])[0].id
    (folder := paths["Guard"].with_name("Club")).mkdir()
    paths["Guard"].rename(folder / "x.beachhead-army")
    current.document.apply("Rename", lambda army: rename_army(army, "Cadians"))
    window.ui.close_action.trigger()
    assert open_list(folder / "Cadians.beachhead-army")[0].id == its_id
    assert len(list_library(library_folder()).files) == 2


def test_a_library_that_vanishes_loses_no_work(open_window, answers, wait, tmp_path):
    choose_folder(stick := tmp_path / "stick")
    path = add_list(stick, replace(read_army(LISTS / "dark-angels.csv").army, name="Angels"))
    wait(window := open_window())
    current = opened(window, wait, "Angels")
    stick.rename(tmp_path / "unplugged")
    limit_to(current, 5)
    answers.choices.append(None)
    window.ui.close_action.trigger()
    assert (window.current, window.library_menu.saved.text()) == (current, "Not saved")
    (tmp_path / "unplugged").rename(stick)
    current.self_saving.watch.timeout.emit()
    assert open_list(path)[0].points_limit == 5
    shutil.rmtree(stick)
    window.ui.close_action.trigger()
    assert window.start_page.missing.isVisible()


def test_the_library_moves_from_the_start_page(window, answers, wait, tmp_path):
    answers.files.append(tmp_path)
    answers.choices.append("Move them")
    click(find(window, "Move the library"))
    wait(window)
    assert opened(window, wait, "Guard").document.path == tmp_path / "Armies" / "Guard.beachhead-army"


def test_a_list_elsewhere_saves_in_place_until_it_is_put_in_the_library(open_window, wait, tmp_path):
    save_army(read_army(LISTS / "dark-angels.csv").army, path := tmp_path / "mine.beachhead-army")
    window = open_window()
    window.opener.open(path)
    wait(window)
    limit_to(window.current, 5)
    window.current.settle()
    assert open_list(path)[0].points_limit is None
    window.ui.save_action.trigger()
    assert (open_list(path)[0].points_limit, list_library(library_folder()).files) == (5, {})
    choose(window.library_menu.menu, "Save this list in the library")
    assert window.current.self_saving.applies


def test_a_variant_is_compared_with_its_original(window, answers, wait):
    opened(window, wait, "Angels")
    answers.texts.append("<i>Small</i>")
    click(find(window, "Make a variant…"))
    wait(window)
    dropped = window.document.value.units[-1]
    window.document.apply("Drop", lambda army: replace(army, units=army.units[:-1]))
    click(find(window, "Compare…"))
    wait(window)
    picker = dialog(window, ArmyPicker)
    assert names(picker.lists[Section.ARMIES]) == ["Angels", "Guard"]
    select(picker.lists[Section.ARMIES], "Angels")
    click(picker.choose_button)
    wait(window)
    compared = dialog(window, ComparisonDialog)
    click(compared.only_differences)
    assert compared.table.toPlainText().split()[:3] == ["Added,", f"+{dropped.points}", "pts"]
    click(compared.swap_button)
    assert "1 removed" in compared.summary.text()


def start_battle(window, wait, scenario):
    view = window.start_page.browser.list
    select(view, "Angels")
    other = view.visualRect(view.model().index(1 - view.currentIndex().row()))
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, other.center()
    )
    click(find(window, "Use in a battle"))
    wait(window)
    select(dialog(window, NewBattleDialog).scenarios, scenario)
    click(dialog(window, NewBattleDialog).start_button)
    wait(window)
    return window.workspace


def test_a_battle_offers_a_newer_list_and_keeps_its_plan(window, paths, wait):
    page = start_battle(
        window, wait, open_scenario(resource("scenarios", "amphibious.beachhead-scenario"))[0].title
    )
    page.plan()
    wait(window)
    before = window.document.battle
    assert (before.attacker.army.name, before.defender.army.name) == ("Angels", "Guard")
    assert not page.sources.isVisible()
    old = open_list(paths["Angels"])[0]
    save_army(replace(old, units=(replace(old.units[0], points=1), *old.units[1:])), paths["Angels"])
    page.sources.watch.timeout.emit()
    wait(window)
    window.document.show_only(Role.DEFENDER)
    assert not page.sources.isVisible()
    window.document.show_only(None)
    click(page.sources.take_button)
    wait(window)
    after = window.document.battle
    assert (after.attacker.army.units[0].points, page.sources.isVisible()) == (1, False)
    assert after.attacker.craft == before.attacker.craft != ()


def test_a_battle_offers_a_newer_scenario(window, wait):
    window.start_page.show_section(Section.SCENARIOS)
    select(view := window.start_page.browser.list, "Convoy")
    click(find(window, "Make a copy"))
    wait(window)
    path = window.library.path_of(view.selected[0])
    view.repaint()
    wait(window)
    assert not view.maps.picture(view.selected[0], path).isNull()
    click(find(window, "New battle"))
    wait(window)
    save_scenario(replace(open_scenario(path).scenario, turns=3), path)
    window.workspace.sources.watch.timeout.emit()
    wait(window)
    click(window.workspace.sources.take_button)
    wait(window)
    assert (window.document.battle.scenario.turns, window.workspace.sources.isVisible()) == (3, False)


def test_an_army_goes_from_another_battle_into_a_battle_and_the_library(open_window, answers, wait):
    window = open_window()
    window.ui.new_action.trigger()
    click(find(window, "From my library…"))
    answers.files.append(resource("examples", "gull-point.beachhead"))
    answers.choices.append("The defender's")
    click(dialog(window, ArmyPicker).file_button)
    wait(window)
    army = window.document.battle.attacker.army
    assert army.units
    for answer in ([], ["Replace that list"], ["Save as a new list"]):
        answers.choices += answer
        choose(window.library_menu.menu, "Save the attacker's army in the library")
        wait(window)
    saved = [open_list(library_folder() / file)[0].units for file in list_library(library_folder()).files]
    assert (saved, window.workspace.sources.isVisible()) == ([army.units] * 2, False)


def test_a_battle_with_a_hidden_side_is_listed_without_its_armies(open_window, wait):
    (folder := library_folder() / "Battles").mkdir(parents=True)
    shutil.copy(resource("examples", "gull-point.beachhead"), folder / "Friday.beachhead")
    wait(window := open_window())
    window.start_page.show_section(Section.BATTLES)
    assert "Imperial Guard" in spoken(window.start_page.browser.list.entries[0])
    opened(window, wait, "Gull Point").document.show_only(Role.ATTACKER)
    window.ui.close_action.trigger()
    (entry,) = window.start_page.browser.list.entries
    assert (entry.name, "Imperial Guard" in spoken(entry)) == ("Friday", False)


def test_a_new_battle_is_offered_the_library_to_save_in(open_window, answers):
    window = open_window()
    window.ui.new_action.trigger()
    answers.files.append(None)
    window.ui.save_action.trigger()
    assert answers.folders == [library_folder() / "Battles"]


def test_the_shipped_maps_are_those_of_the_shipped_scenarios():
    wanted = {picture_name(entry, dark=dark) for entry in shipped_entries() for dark in (False, True)}
    assert {path.name for path in resource("scenario_maps").iterdir()} == wanted, "run tools/scenario_maps.py"


def test_a_list_is_pasted_on_the_start_page(window, wait, answers, qapp):
    qapp.clipboard().clear()
    click(find(window, "Paste a list"))
    assert (answers.told, window.document) == (["Copy the text of an army list first."], None)
    qapp.clipboard().setText("HQ\nWarden (70 pts)\n\nTroops\n5x Scouts (60 pts)")
    QTest.keyClick(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    wait(window)
    window.findChild(ImportPreview).accept()
    wait(window)
    assert (window.document.value.points, len(window.document.value.model_by_id)) == (130, 6)
