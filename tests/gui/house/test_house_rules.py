import json
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from beachhead.army import Kind, Role
from beachhead.army.house_rules import NewCost
from beachhead.battle.values import Battle
from beachhead.catalogue import installed
from beachhead.files.reading import fingerprint
from beachhead.gui.house.panel import HouseRulesPanel
from beachhead.gui.house.rule_dialogs import RuleDialog
from beachhead.house.edits import new_rule, with_rule
from beachhead.house.file import read_rules, save_rules
from beachhead.importing.saved_army import save_army
from beachhead.library import house_rules as shelf
from beachhead.library.folder import library_folder
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from tests.gui.audit import faults
from tests.gui.builder.player import Player, choose_action, place_of, shown, texts, wait
from tests.gui.driving import click, drop_files, find
from tests.house.data import game, rules, spot
from tests.support import SHARED


def right_click(view, place, command):
    index = view.model().index(place)
    view.scrollTo(index)
    where = view.visualRect(index).topLeft() + view.parts(place).text.center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=where)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, where, view.viewport().mapToGlobal(where))
    QApplication.sendEvent(view.viewport(), event)
    choose_action(shown(view.window(), QMenu), f"House rule: {command}")
    return shown(view.window(), RuleDialog)


def on_offer(player, name, command):
    offers = player.page.offers.list
    return right_click(offers, max(n for n, text in enumerate(texts(offers)) if text == name), command)


def fill(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, str(text))


def keep(dialog):
    window = dialog.parent().window()
    click(dialog.keep)
    QTest.qWait(130)
    wait(window)


def price(player, name, points):
    dialog = on_offer(player, name, "change its cost")
    fill(dialog.points, points)
    keep(dialog)


def panel(player):
    return shown(player.window, HouseRulesPanel)


def sentences(player):
    return [row.text.text() for row in panel(player).list.rows]


def errors(player):
    return [one.message for one in player.army.list_findings if one.is_error]


def in_library():
    return list(shelf.kept_rules(library_folder())[0].values())


def started(window, faction, points, role=Role.ATTACKER):
    player = Player(window, role)
    data = next(one for one in window.installed_data.games() if not installed.is_starter(one))
    player.page.building.start(edits.start_roster(data, data.find(faction).id, points))
    wait(window)
    return player


@pytest.fixture
def data(tmp_path):
    made = game(tmp_path / "data")
    installed.add(str(tmp_path / "data"))
    return made


@pytest.fixture
def player(open_window, data):
    player = started(open_window(Battle()), "Newts", 200)
    player.add("Wader", "Pike")
    return player


def test_a_rule_is_made_changed_switched_off_removed_and_undone_and_the_library_follows(player):
    price(player, "Wader", 25)
    assert (sentences(player), player.army.points) == (["Wader costs 25 points."], 28)
    (row,) = panel(player).list.rows
    click(row.edit)
    dialog = shown(player.window, RuleDialog)
    fill(dialog.points, 30)
    keep(dialog)
    assert (sentences(player), player.army.points) == (["Wader costs 30 points."], 33)
    click(row.switch)
    assert (player.army.points, player.army.house_mark) == (23, "")
    click(row.remove)
    assert sentences(player) == []
    for points in (23, 33, 28):
        player.window.document.undo_stack.undo()
        assert (player.army.points, in_library()) == (points, [player.army.house_rules])
        assert evaluate(player.page.building.roster).points == points
    player.window.document.undo_stack.undo()
    assert (player.army.points, player.army.house_rules, in_library()) == (23, None, [])


def test_a_limit_is_lifted_from_its_error(player):
    player.add("Wader")
    player.add("Wader")
    (error,) = errors(player)
    dialog = right_click(player.units, place_of(player.units, error), "change or lift the limit on Wader")
    assert dialog.amount.value() == 2
    click(dialog.lifted)
    keep(dialog)
    assert sentences(player) == ["There is no upper limit on the number of Wader in a force."]
    assert not errors(player)


@pytest.mark.parametrize(
    ("row", "amount", "said"),
    [
        ("Line", 10, "For the force “Patrol”, at most 10% of the points may be spent on Line in the list."),
        ("Patrol", 0, "At most 0× Patrol may be taken in the list."),
    ],
)
def test_a_category_and_a_force_take_limits(player, row, amount, said):
    dialog = right_click(player.units, place_of(player.units, row), "change or lift its limit")
    fill(dialog.amount, amount)
    keep(dialog)
    assert sentences(player) == [said]
    (error,) = errors(player)
    assert "house rule" in error


@pytest.mark.parametrize("command", ["change its cost", "change or lift", "ban it", "give it an option"])
def test_each_dialog_fits_and_can_be_worked_by_keyboard(open_window, command):
    player = Player(open_window(Battle())).start("Harbour Marines", 500)
    dialog = on_offer(player, "Tactical Squad", command)
    if command == "give it an option":
        for what in ("rule", "model", "weapon", "model"):
            click(find(dialog, f"Add a {what}"))
        QTest.keyClick(dialog.models[0].stats.type, Qt.Key.Key_Down)
        fill(dialog.name, "Mascot")
    QTest.qWait(20)
    assert dialog.height() <= 680
    assert not [
        fault for look in (faults.clipped, faults.unnamed, faults.tab_faults) for fault in look(dialog)
    ]


def test_an_option_is_banned_everywhere(player):
    dialog = right_click(player.options, player.line("Pike"), "ban it")
    click(dialog.everywhere)
    keep(dialog)
    assert errors(player) == ["Wader: Pike is banned by a house rule in “My house rules”."]
    player.add("Diver")
    assert "Pike" not in texts(player.options)


def test_a_unit_of_ones_own_is_typed_in_and_changed_again(player):
    click(player.side.house.button)
    click(find(panel(player), "Add a unit of your own…"))
    dialog = shown(player.window, RuleDialog)
    fill(dialog.name, "<b>Toads</b> & Co")
    assert not dialog.keep.isEnabled()
    (model,) = dialog.models
    for field, text in ((model.name, "Toad"), (model.least, 3), (model.points, 7)):
        fill(field, text)
    QTest.keyClicks(model.kind, "Mon")
    click(find(dialog, "Add a weapon"))
    fill(dialog.weapons[0].name, "Tongue")
    click(find(dialog, "Add a rule"))
    fill(dialog.rules[0].name, "Hop")
    fill(dialog.rules[0].text, "It ignores puddles.")
    keep(dialog)
    player.add("<b>Toads</b> & Co")
    unit = player.army.units[-1]
    assert (unit.points, unit.rules[0].text) == (21, "It ignores puddles.")
    assert [(one.kind, one.wargear) for one in unit.models] == [(Kind.MONSTER, ("Tongue",))] * 3
    dialog = on_offer(player, "<b>Toads</b> & Co", "change what you have added")
    fill(dialog.models[0].name, "Frog")
    fill(dialog.models[0].points, 8)
    keep(dialog)
    unit = player.army.units[-1]
    assert (unit.points, [one.name for one in unit.models], errors(player)) == (24, ["Frog"] * 3, [])


def test_two_lists_with_different_rules_share_no_results(player, answers):
    price(player, "Wader", 25)
    other = started(player.window, "Newts", 200, Role.DEFENDER)
    other.add("Wader", "Pike")
    assert other.army.points == 23
    answers.choices = ["Start a new set"]
    price(other, "Wader", 40)
    player = Player(player.window)
    player.add("Wader")
    assert (player.army.points, other.army.points) == (53, 43)
    assert sorted(one.name for one in in_library()) == ["My house rules", "My house rules 2"]


def test_a_saved_list_opens_in_the_builder_where_the_library_lacks_its_rules(player, open_window, tmp_path):
    price(player, "Wader", 25)
    shelf.set_aside(library_folder(), player.army.house_rules.id)
    save_army(player.army, path := tmp_path / "Sent.beachhead-army")
    window = open_window()
    window.opener.open(path)
    wait(window)
    wait(window)
    building = window.current.page.army_page.building
    assert (building.is_linked, evaluate(building.roster).points, in_library()) == (True, 28, [])


def test_a_dropped_file_is_copied_and_never_written_and_its_newer_version_is_offered(
    player, data, answers, tmp_path
):
    sent = rules(data, new_rule(spot(data, "Wader"), NewCost(25)))
    save_rules(sent, path := tmp_path / "Club.beachhead-rules")
    before, answers.choices = fingerprint(path), ["Use them"]
    drop_files(player.window, path)
    wait(player.window)
    assert (player.army.points, in_library()) == (28, [sent])
    price(player, "Diver", 1)
    assert fingerprint(path) == before

    mine = player.army.house_rules
    newer = with_rule(mine, new_rule(spot(data, "Wader"), NewCost(30)))
    save_rules(newer, path)
    answers.choices = ["Replace mine", None]
    drop_files(player.window, path)
    wait(player.window)
    assert player.army.points == 28
    assert read_rules(library_folder() / "Deleted/House rules/Club.beachhead-rules")[0] == mine
    click(find(panel(player), "Use the newer version"))
    assert player.army.points == 33
    player.window.document.undo_stack.undo()
    price(player, "Diver", 2)
    assert (player.army.points, in_library()) == (28, [newer])


def test_a_list_opened_later_is_told_of_a_newer_version_and_of_a_rule_that_an_update_has_lost(
    player, data, open_window, tmp_path
):
    price(player, "Wader", 25)
    price(player, "Diver", 5)
    save_army(player.army, path := tmp_path / "Old.beachhead-army")
    price(player, "Wader", 30)
    game(tmp_path / "data", ('"diver', '"eel'), ('"Diver"', '"Eel"'))
    installed.add(str(tmp_path / "data"))
    window = open_window()
    window.opener.open(path)
    wait(window)
    wait(window)
    page = window.current.page.army_page
    assert "newer version" in page.house.button.toolTip()
    click(page.house.button)
    rules_panel = shown(window, HouseRulesPanel)
    assert [row.remark.text() for row in rules_panel.list.rows] == [
        "Newts",
        "It no longer finds its entry in the data.",
    ]
    assert (page.building.army.points, page.building.verdict().headline) == (28, "Legal, 1 warning")
    click(find(rules_panel, "Use the newer version"))
    assert page.building.army.points == 33
    assert not rules_panel.take.isVisible()


def test_a_file_is_saved_and_a_damaged_one_is_refused(player, answers, tmp_path):
    price(player, "Wader", 25)
    answers.files = [path := tmp_path / "Out.beachhead-rules", path]
    click(find(panel(player), "Save as a file…"))
    assert read_rules(path)[0] == player.army.house_rules
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 9}))
    click(find(panel(player), "Open a file…"))
    assert "newer Beachhead" in answers.told[0]
    assert player.army.points == 28


@pytest.fixture
def second_edition(open_window):
    installed.add(str(SHARED / "data" / "wh40k-2nd-edition"))
    return open_window(Battle())


@pytest.mark.shared
def test_the_veteran_sergeant_is_given_his_price(second_edition):
    player = started(second_edition, "Ultramarines", 1000)
    player.add("Tactical Squad", "Sergeant Type > Veteran Sergeant")
    assert player.army.points == 300
    dialog = right_click(player.options, player.line("Sergeant Type > Veteran Sergeant"), "change its cost")
    fill(dialog.points, 5)
    keep(dialog)
    assert sentences(player) == ["Veteran Sergeant costs 5 points in Tactical Squad."]
    assert player.army.points == 305
    player.tab("Cost")
    assert "Veteran Sergeant, by a house rule in “My house rules”" in texts(player.page.details.ui.costs)


@pytest.mark.shared
def test_the_second_commissar_is_refused(second_edition):
    player = started(second_edition, "Imperial Guard", 1000)
    for name in ("Command HQ", "Commissar", "Commissar"):
        player.add(name)
    assert not [one for one in errors(player) if "Commissar" in one]
    dialog = on_offer(player, "Commissar", "change or lift its limit")
    fill(dialog.amount, 1)
    keep(dialog)
    assert sentences(player) == ["At most 1 Commissar may be taken in a force."]
    assert [one for one in errors(player) if "At most 1 Commissar" in one and "house rule" in one]


@pytest.mark.shared
def test_the_agents_are_held_to_a_quarter(second_edition):
    player = started(second_edition, "Imperial Agents", 1000)
    assert "25%" in player.page.building.roster.forces[0].option.name
    player.add("Inquisitor")
    building = player.page.building
    quarter = player.army.points * 4

    def is_over(limit):
        building.set_limit(Decimal(limit))
        return any("At most" in one and "Imperial Agents" in one for one in errors(player))

    assert not is_over(quarter - 1)
    dialog = right_click(player.units, place_of(player.units, "Imperial Agents"), "change or lift its limit")
    QTest.keyClick(dialog.measure, Qt.Key.Key_End)
    fill(dialog.amount, 25)
    keep(dialog)
    assert "at most 25% of the points may be spent on Imperial Agents" in sentences(player)[0]
    assert (is_over(quarter), is_over(quarter - 1)) == (False, True)
