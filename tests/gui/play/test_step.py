import gc
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton

from beachhead.army import Role
from beachhead.battle.storage.battle_file import open_battle
from beachhead.battle.values import Battle, with_side
from beachhead.play import craft_hits, crossing
from beachhead.play.game import Event
from beachhead.setup.values import Shot
from beachhead.table_map.shapes import Style
from tests.gui.driving import click, find, retype, settle
from tests.play.tabletop import Tabletop, small_battle
from tests.play.test_landing import reopened
from tests.support import LISTS


@pytest.fixture
def open_play(open_window):
    return lambda battle: open_window(battle, "play").go_to("play")


def press(step, *captions):
    for caption in captions:
        click(find(step, caption))


def choose(button, *captions):
    menu = button.menu()
    menu.aboutToShow.emit()
    for caption in captions:
        action = next(each for each in menu.actions() if each.text() == caption)
        menu = next((each for each in menu.findChildren(QMenu) if each.title() == caption), None)
    action.trigger()


def open_tab(step, page):
    tabs, index = step.ui.tabs.tabBar(), step.ui.tabs.indexOf(page)
    assert tabs.isTabVisible(index)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())
    QTest.qWait(1)


def log_of(step):
    return step.ui.log.toPlainText().splitlines()


def play_a_player_turn(step):
    """The defender hits every craft at sea once; the program rolls everything."""
    main = step.prompt.ui.main_button
    for row in list(step.craft.rows.values()):
        if step.referee.now.active is Role.DEFENDER and row.hit_button.isVisible():
            click(row.hit_button)
            click(main)
            while craft_hits.open_question(step.referee.now):
                if step.prompt.penetration.isVisible():
                    retype(step.prompt.penetration.ui.dice, "3D6+9")
                else:
                    click(main)
    for reserves in step.prompt.findChildren(QPushButton):
        if reserves is not main and reserves.isVisible() and reserves.text().startswith("Bring on"):
            click(reserves)
            break
    time = step.referee.now.time
    while step.referee.now.time == time:
        click(main if main.isVisible() else find(step, "8″"))


@pytest.mark.parametrize("example", ["gull-point", "saltmarsh-strand"])
def test_an_example_battle_is_played_to_the_end_with_a_save_and_a_reopen(
    qtbot, open_window, answers, tmp_path, example
):
    planned = open_battle(LISTS.parent / f"{example}.beachhead").battle
    window = open_window(planned, "play")
    step = window.go_to("play")
    dice = step.referee.dice = Random(4)
    for _ in range(4):
        play_a_player_turn(step)
    assert step.ui.turn_title.text() == "Turn 2: defender"
    assert not crossing.is_over(step.referee.now)
    log, path = log_of(step), tmp_path / "halfway.beachhead"
    answers.files.append(path)
    QTest.keyClick(window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    window.close()

    window = open_window()
    answers.files.append(path)
    QTest.keyClick(window, Qt.Key.Key_O, Qt.KeyboardModifier.ControlModifier)
    settle(qtbot, window)
    step = window.go_to("play")
    step.referee.dice = dice
    assert (step.ui.turn_title.text(), log_of(step)) == ("Turn 2: defender", log)
    assert not step.ui.plan_bar.isVisible()
    while not crossing.is_over(step.referee.now):
        assert step.referee.now.turn < 12
        play_a_player_turn(step)

    battle = window.document.battle
    events = [entry.event for entry in battle.game.log]
    sunk = events.count(Event.SANK)
    assert events.count(Event.SHOT) == 4
    assert 0 < sunk < len(planned.attacker.craft)
    assert f"{len(planned.attacker.craft) - sunk} craft landed and {sunk} sank" in step.prompt.ui.text.text()
    assert log_of(step) == [entry.text for entry in battle.game.log if entry.text]
    bar = step.ui.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    assert replace(battle, game=None) == planned

    press(step, "End the game")
    assert step.prompt.ui.title.text() == "Who holds the objective zone?"
    press(step, "Attacker")
    assert step.prompt.ui.title.text() == "Victory for the attacker, 1 to 0"
    assert step.ui.score_button.text().split() == ["Attacker", "1", "–", "0", "Defender"]


def test_real_dice_for_the_shots_are_drawn_where_they_fell(open_play):
    step = open_play(small_battle())
    assert step.prompt.ui.text.text().startswith("Aimed 20″ east, 25″ north of the south-west corner.")
    press(step, "Scatter die: east", "Artillery die: 6", "Radius: 2″", "Artillery die: MISFIRE")
    press(step, "Radius: 3″", "Artillery die: 10")
    QTest.mouseClick(step.map, Qt.MouseButton.LeftButton, pos=step.map.pixel_of(50, 25 - 22.5).toPoint())
    blasts = [shape for shape in step.map.drawing.shapes if shape.style is Style.FALLEN_BLAST]
    assert [blast.radius for blast in blasts] == [2, 3]
    assert [*blasts[0].centre, *blasts[1].centre] == pytest.approx([26, 23, 28, 29], abs=0.2)
    assert "A dud" in log_of(step)[1]


def test_a_hit_with_real_dice_step_by_step(open_play):
    step = open_play(Tabletop().advance(2).battle)
    row, dice = step.craft.rows["B1"], step.prompt.penetration.ui
    press(step, "Boat 1: takes a hit", "Your die: 3", "Roll its dice")
    assert "No roll is given" in dice.problem.text()
    retype(dice.total, "12")
    QTest.keyClick(step.focusWidget(), Qt.Key.Key_3)
    assert row.title.text() == "Boat 1 · 10″ to go · speed 8″ · 1 leak"
    press(step, "Boat 1: takes a hit", "Your die: 6")
    retype(dice.dice, "Auto")
    press(
        step, "Your die: 2", "Your die: 2", "Undo the last step", *(f"Your die: {face}" for face in "31456")
    )
    assert row.detail.text().splitlines() == [
        "Sergeant, 2× Trooper and Special: wades at half move, 10″ to go; does not shoot",
        "Trooper: lost",
    ]
    press(step, "End the defender's turn", "Move the craft", "4″")
    assert "half move (2″), 8″ to go" in row.detail.text()
    press(step, "Boat 1: waders ashore")
    assert "Special: ashore" in row.detail.text()


def test_a_whole_hit_is_typed_without_the_mouse(open_play):
    step = open_play(Tabletop().advance(2).battle)
    press(step, "Boat 1: takes a hit")
    for key in "512\r1":
        QTest.keyClick(step.focusWidget(), Qt.Key.Key_Return if key == "\r" else key)
    assert log_of(step)[-2].startswith("Penetration: 12 against")
    assert step.craft.rows["B1"].title.text().endswith("1 leak")


def test_a_hit_on_passengers_offers_them_as_casualties(open_play):
    step = open_play(Tabletop().advance(2).battle)
    press(step, "Boat 1: takes a hit", "Your die: 2", "Sergeant falls")
    assert "Sergeant: lost" in step.craft.rows["B1"].detail.text()


def test_a_craft_names_its_squads_and_says_what_they_may_fire_in_their_own_turn(open_play):
    step = open_play(Tabletop().advance().battle)
    row = step.craft.rows["B2"]
    assert (row.subtitle.text(), "no Rapid Fire" in row.detail.text()) == ("Marines, half 2", True)
    press(step, "End the attacker's turn")
    assert row.detail.text() == "4× Trooper and Heavy"


def test_a_small_map_keeps_its_room_for_craft_and_shots(open_play):
    step = open_play(small_battle())
    step.ui.right.setSizes([200, 400])
    QTest.qWait(1)

    def names():
        return {shape.text for shape in step.map.drawing.shapes if shape.style is Style.NAME}

    assert "West bunker" not in names()
    step.map.zoom_by(3)
    assert "West bunker" in names()


def test_a_hit_begun_on_the_map_can_be_cancelled(open_play):
    battle = Tabletop().advance(2).battle
    step = open_play(battle)
    QTest.mouseClick(step.map, Qt.MouseButton.LeftButton, pos=step.map.pixel_of(34, 8).toPoint())
    assert step.prompt.ui.title.text() == "A hit on Boat 2"
    press(step, "Cancel the hit")
    assert (step.prompt.ui.main_button.text(), step.document.battle) == ("End the defender's turn", battle)


def test_distance_and_casualties_are_corrected_from_a_crafts_menu(open_play):
    step = open_play(Tabletop().advance(2).battle)
    row = step.craft.rows["B1"]
    choose(row.more_button, "Casualties", "Sergeant")
    assert "Sergeant: lost" in row.detail.text()
    choose(row.more_button, "Correct the distance to go…")
    dialog = row.findChild(QInputDialog)
    dialog.setDoubleValue(12.5)
    dialog.accept()
    assert "12.5″ to go" in row.title.text()


def test_the_gap_and_overwatch_show_what_follows_and_refuse_with_the_rule(qtbot, open_play):
    step = open_play(Tabletop().advance(3).battle)
    open_tab(step, step.pairs)
    facts = step.pairs.facts
    assert facts["Enemy fire"].text().startswith("One target")
    press(step, "Gap: Over 2″", "Gap: Over 6″")
    assert facts["Enemy fire"].text().startswith("Two targets")
    assert "Neither half may choose" in step.refusal.words.text()
    refused = find(step, "Gap: Over 6″")
    assert step.refusal.geometry().contains(
        refused.mapTo(step, refused.rect().center()) + QPoint(0, refused.height())
    )
    assert [button.isChecked() for button in step.pairs.gap.buttons.values()] == [False, True, False]
    press(step, "Half 1: overwatch", "Half 2: overwatch")
    assert [half.watch_button.isChecked() for half in step.pairs.halves] == [True, False]
    with qtbot.waitSignal(step.help_wanted) as wanted:
        press(step, "Read the rule")
    assert wanted.args == ["overwatch"]
    choose(step.pairs.halves[1].order_buttons[Event.FIRED], "With its heavy weapon", "At Town")
    assert log_of(step)[-1] == "Marines, half 2 fires its heavy weapon at Town."
    assert not step.refusal.isVisible()
    press(step, "End the attacker's turn", "Fire at a charging unit")
    assert "may not fire again" in facts["Overwatch"].text()


def test_a_squad_breaks_and_rallies(open_play):
    step = open_play(Tabletop().advance(3).battle)
    open_tab(step, step.armies[Role.DEFENDER])
    press(step, "Picket: breaks on the beach")
    assert "must leave the beach" in step.prompt.ui.result.text()
    press(step, "Picket: rallies")
    rows = step.armies[Role.DEFENDER].rows.values()
    assert [(row.beach_button.isVisible(), row.break_button.isVisible()) for row in rows] == [
        (False, True)
    ] * 2


def test_starting_afresh_asks_first_and_keeps_the_plan(open_play, answers):
    step = open_play(Tabletop().advance(2).battle)
    answers.choices += [None, "Start afresh"]
    press(step, "Start afresh")
    assert step.document.battle.game
    press(step, "Start afresh")
    assert (step.document.battle, log_of(step)) == (small_battle(), [])


def test_play_goes_on_after_the_craft_being_hit_is_deleted(open_play):
    step = open_play(Tabletop().advance(2).hit("B1", 6).battle)
    step.document.apply(
        "Delete", lambda battle: with_side(battle, Role.ATTACKER, craft=battle.attacker.craft[1:])
    )
    assert "Passed over: 2 entries" in step.ui.plan_news.text()
    press(step, "Play on", "End the defender's turn", "Move the craft")
    assert not step.ui.plan_bar.isVisible()
    assert "1 craft landed and 0 sank" in step.prompt.ui.text.text()


def test_the_plans_stay_secret_until_both_sides_are_shown(open_play):
    step = open_play(small_battle())
    step.document.show_only(Role.DEFENDER)
    assert not step.map.isVisible()
    press(step, "Show both sides and play")
    assert step.map.isVisible()


def test_an_empty_battle_says_what_to_do(open_play):
    assert open_play(Battle()).no_plan.isVisible()


def test_tab_goes_through_the_step_in_reading_order(open_play):
    step = open_play(Tabletop().advance(2).battle)
    QTest.qWait(1)
    step.prompt.ui.main_button.setFocus()
    stops = []
    for _ in range(9):
        QTest.keyClick(step.focusWidget(), Qt.Key.Key_Tab)
        stops.append(step.focusWidget())
    craft = [button for row in step.craft.rows.values() for button in (row.hit_button, row.more_button)]
    ui = step.ui
    assert stops == [step.prompt.ui.rule_button, ui.tabs.tabBar(), *craft, step.map, ui.undo_button, ui.log]


def test_with_large_fonts_a_pair_takes_the_whole_width(open_play):
    step = open_play(Tabletop().advance(3).battle)
    open_tab(step, step.pairs)
    assert step.map.isVisible()
    font = step.font()
    font.setPixelSize(20)
    step.setFont(font)
    open_tab(step, step.craft)
    assert step.map.isVisible()
    open_tab(step, step.pairs)
    assert not step.map.isVisible()


def test_the_main_button_stays_put_from_the_shots_to_the_first_turn(open_play):
    step = open_play(small_battle())
    main, places = step.prompt.ui.main_button, set()
    for _ in range(6):
        QTest.qWait(1)
        places.add(main.mapTo(step, main.rect().topRight()).toTuple())
        click(main)
    assert len(places) == 1


def test_space_after_a_break_does_not_break_the_next_squad(open_play):
    step = open_play(Tabletop().advance(2).battle)
    open_tab(step, step.armies[Role.DEFENDER])
    click(next(iter(step.armies[Role.DEFENDER].rows.values())).beach_button)
    QTest.keyClick(step.focusWidget(), Qt.Key.Key_Space)
    events = [entry.event for entry in step.document.battle.game.log]
    assert events[-2:] == [Event.BROKE_ON_BEACH, Event.TURN]


def test_rolling_for_all_aboard_names_every_loss(open_play, monkeypatch):
    step = open_play(Tabletop().advance(2).hit("B1", 3, 12, 6).battle)
    rolls = iter((6, 5, 4, 2, 1))
    monkeypatch.setattr(step.referee.dice, "choice", lambda _: next(rolls))
    press(step, "Roll for all aboard")
    assert step.prompt.ui.result.text() == "Lost: Trooper and Special. Wading: Sergeant and 2× Trooper."


def test_the_log_follows_its_end_after_the_keyboard_has_been_round_the_step(open_play):
    step = open_play(Tabletop().advance(30).battle)
    QTest.qWait(1)
    assert step.ui.log.verticalScrollBar().isVisible()
    step.prompt.ui.main_button.setFocus()
    QTest.keyClick(step.focusWidget(), Qt.Key.Key_Tab)
    gc.collect()
    press(step, "Skip to the next turn")
    bar = step.ui.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0


def test_news_of_a_changed_plan_does_not_push_the_log_out_of_the_window(open_play):
    battle = Tabletop().advance(2).battle
    step = open_play(with_side(battle, Role.ATTACKER, craft=battle.attacker.craft[:1]))
    step.window().resize(1280, 700)
    QTest.qWait(20)
    assert step.ui.plan_bar.isVisible()
    assert step.height() <= step.parentWidget().height()


def test_pressing_on_does_not_cost_waders_of_unknown_move_their_turn(open_play):
    step = open_play(Tabletop().advance(2).hit("B1", 6, 12, 6, *[3] * 5).battle)
    press(step, "End the defender's turn")
    for _ in range(4):
        QTest.keyClick(step.focusWidget(), Qt.Key.Key_Space)
    assert (step.ui.turn_title.text(), step.prompt.ui.main_button.isVisible()) == ("Turn 2: attacker", False)
    assert "Still in the water: 5 models" in step.prompt.ui.text.text()
    press(step, "Skip to the next turn")
    assert "5 models in the water did not move." in log_of(step)


def test_dice_typed_for_a_weapon_of_the_list_are_remembered(open_play):
    battle = Tabletop().advance(2).battle
    units = [replace(each, wargear=("Lascannon", "Mortar")) for each in battle.defender.army.units]
    step = open_play(with_side(battle, Role.DEFENDER, army=replace(battle.defender.army, units=units)))
    dice = step.prompt.penetration.ui
    press(step, "Boat 1: takes a hit", "Your die: 3")
    assert [dice.weapon.itemText(n) for n in range(3)] == ["Lascannon", "Mortar", "Another weapon"]
    retype(dice.dice, "D3+2")
    assert log_of(step)[-1].startswith("Lascannon: ")

    step = open_play(reopened(step.document.battle))
    dice = step.prompt.penetration.ui
    press(step, "Boat 2: takes a hit", "Your die: 3")
    assert dice.dice.text() == "D3+2"
    dice.weapon.setCurrentIndex(1)
    assert dice.dice.text() == ""


def test_blasts_clear_when_the_game_begins_and_smoke_when_the_players_say(open_play):
    step = open_play(with_side(small_battle(), Role.ATTACKER, shots=(Shot(20, 25), Shot(40, 25, "smoke"))))

    def falls():
        return [
            each.style
            for each in step.map.drawing.shapes
            if each.style in (Style.FALLEN_BLAST, Style.FALLEN_SMOKE)
        ]

    press(step, *("Scatter die: HIT", "Artillery die: 2", "Radius: 2″") * 2)
    assert falls() == [Style.FALLEN_BLAST, Style.FALLEN_SMOKE]
    press(step, "Skip to the next turn")
    assert falls() == [Style.FALLEN_SMOKE]
    press(step, "Clear the smoke")
    assert falls() == []
