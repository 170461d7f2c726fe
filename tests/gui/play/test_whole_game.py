import re
from dataclasses import replace
from random import Random

import pytest
from pypdfium2 import PdfDocument
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from beachhead import read_army
from beachhead.army import Characteristic, Profile, Role
from beachhead.battle.storage.battle_file import open_battle
from beachhead.battle.values import new_battle, with_side
from beachhead.library.folder import library_folder
from beachhead.planning.plan import plan
from beachhead.play import score_questions
from beachhead.scenario.shipped import shipped
from beachhead.setup.values import Attacker, Defender
from tests.gui.driving import click, settle
from tests.gui.play.test_step import log_of, open_tab, play_a_player_turn, press
from tests.play.field import RAIDERS, A, D, Field, scored
from tests.play.test_any_game import SEA_WORDS
from tests.support import LISTS, army, tactical, unit


def planned(name):
    marines = army(
        tactical("marines"), unit("captain", "character", points=90), unit("tank", "tank", points=110)
    )
    guard = army(*(unit(f"squad{n}", "6 trooper", points=60 + 20 * n) for n in range(4)), name="Guard")
    return plan(
        new_battle(shipped(name), attacker=Attacker(marines), defender=Defender(guard)), combat_squads=True
    )


def words_in_view(step):
    buttons = [each for each in step.findChildren(QAbstractButton) if each.isVisible()]
    texts = [each.text() for each in (*buttons, *step.findChildren(QLabel)) if each.isVisible()]
    tabs = step.ui.tabs
    texts += (tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n))
    return "\n".join(
        (*texts, *(each.toolTip() + " " + each.accessibleName() for each in buttons), *log_of(step))
    )


def score(step):
    return re.search(r"(\d+) – (\d+)", step.ui.score_button.text()).group(1, 2)


def test_a_land_battle_is_played_to_a_winner_with_a_save_and_a_reopen(qtbot, open_window, answers, tmp_path):
    battle = with_side(with_side(planned("pitched-battle"), A, mission="heads"), D, mission="crossroads")
    window = open_window(replace(battle, title="<b>Ash</b> & Elm"), "play")
    step = window.go_to("play")
    names = step.armies[A], step.armies[D]
    attacker, defender = (step.ui.tabs.tabText(step.ui.tabs.indexOf(each)) for each in names)
    press(step, f"{defender} first", "Begin turn 1")
    assert step.referee.now.active is D
    open_tab(step, step.armies[D])
    press(step, *["Squad0, Trooper: mark a casualty"] * 2)
    assert score(step) == ("0", "0")
    press(step, "Squad0, Trooper: mark a casualty", "Squad1: breaks")
    assert score(step) == ("1", "0")
    press(step, "Squad3: destroyed")
    click(step.prompt.ui.main_button)
    open_tab(step, step.pairs)
    press(step, "Half 2: overwatch")
    click(step.prompt.ui.main_button)
    press(step, "Fire at a charging unit")
    open_tab(step, step.scores)
    assert not re.search("Cut off the head|Seize the crossroads|leaders wiped out", words_in_view(step))

    log, path = log_of(step), tmp_path / "halfway.beachhead"
    answers.files.append(path)
    QTest.keyClick(window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    window.close()
    window = open_window()
    answers.files.append(path)
    QTest.keyClick(window, Qt.Key.Key_O, Qt.KeyboardModifier.ControlModifier)
    settle(qtbot, window)
    step = window.go_to("play")
    assert (step.referee.now.turn, log_of(step), score(step)) == (2, log, ("3", "0"))
    assert not step.ui.plan_bar.isVisible()

    for _ in range(6):
        click(step.prompt.ui.main_button)
    assert re.fullmatch("Who holds the crossroads\\?", step.prompt.ui.title.text(), re.IGNORECASE)
    press(step, defender)
    assert step.prompt.ui.title.text().casefold().endswith(f"{defender}, 8 to 3".casefold())
    assert "Mission: Cut off the head" in step.prompt.ui.text.text()

    press(step, "Copy the report as text")
    answers.files.append(report := tmp_path / "report.pdf")
    press(step, "Save the battle report")
    settle(qtbot, window)
    pages = PdfDocument(report.read_bytes())
    printed = " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())
    for text in (QGuiApplication.clipboard().text(), printed):
        for part in (
            "<b>Ash</b> & Elm",
            "8 to 3, after 4 turns",
            "Turn 4",
            "3 of 6 left",
            "Seize the crossroads",
        ):
            assert part in text
        assert "goes on overwatch" in text
        assert attacker in text
        assert not SEA_WORDS.search(text)

    click([each for each in step.prompt.findChildren(QAbstractButton) if "survivors" in each.text()][-1])
    survivors = read_army(library_folder() / "Armies" / "Guard (survivors).beachhead-army").army
    assert [(len(each.models), each.points) for each in survivors.units] == [(3, 30), (6, 80), (6, 100)]


@pytest.mark.parametrize(
    "name", ["siege", "breakout", "convoy", "airborne-drop", "five-beacons", "river-crossing"]
)
def test_each_shipped_scenario_is_played_to_a_result_in_its_own_words(open_window, name):
    battle = planned(name)
    step = open_window(battle, "play").go_to("play")
    step.referee.dice = Random(2)
    seen = ""
    for _ in range(200):
        if score_questions.result_of(step.referee.now):
            break
        seen += words_in_view(step)
        main = step.prompt.ui.main_button
        click(main) if main.isVisible() else press(step, step.ui.tabs.tabText(1))
    assert re.match("Victory|A draw", step.prompt.ui.title.text())
    assert (
        battle.scenario.turns
        <= step.referee.now.turn
        <= battle.scenario.turns + len(battle.scenario.extra_turns)
    )
    for page in (*step.armies.values(), step.pairs, step.scores):
        open_tab(step, page)
        seen += words_in_view(step)
    assert battle.scenario.craft or not SEA_WORDS.findall(seen)


def test_real_dice_for_reserves_and_for_a_further_turn(open_window):
    wave = "[[wave]]\nid = 'late'\nrolls = [4]"
    step = open_window(Field("turns = 1\nextra_turns = [5]", wave, {"boss": "late"}).battle, "play").go_to(
        "play"
    )
    press(step, "Begin turn 1", "Your die: 3", "End the attacker's turn", "End the defender's turn")
    QTest.keyClick(step.focusWidget(), Qt.Key.Key_5)
    press(step, "Begin turn 2", "Your die: 4")
    assert log_of(step)[-1] == "Boss rolls 4, needing 4+, and comes on from the attacker's edge."


def test_units_are_ticked_for_reaching_and_a_judged_score_has_a_counter(open_window):
    judged = "[[score]]\nname = 'Valour'\nfor = 'judged'\nside = 'defender'\npoints = 5"
    table = scored("for = 'reach'", "side = 'attacker'", "where = ['north']", judged, top="turns = 1").step(2)
    step = open_window(table.battle, "play").go_to("play")
    click(step.ui.score_button)
    press(
        step,
        "Valour, Defender: one more",
        "End the defender's turn",
        "Boys",
        "Truck",
        "Boss",
        "Truck",
        "That is all",
    )
    assert score(step) == ("2", "5")
    press(step, "One fewer", "That is right")
    assert step.prompt.ui.title.text() == "Victory for the attacker, 2 to 0"


def test_a_tap_takes_a_wound_and_the_stat_lines_are_there_to_read(open_window):
    stats = Profile("Character", "Unit", [Characteristic(*each) for each in zip("MSTW", "4552", strict=True)])
    units = (*RAIDERS.units[:2], replace(RAIDERS.units[2], profiles=(stats,)))
    table = scored("for = 'exit'", "where = ['far']").step()
    step = open_window(
        with_side(table.battle, Role.ATTACKER, army=replace(RAIDERS, units=units)), "play"
    ).go_to("play")
    boss = list(step.armies[A].rows.values())[2]
    assert boss.subtitle.text().split() == ["M", "4", "·", "S", "5", "·", "T", "5", "·", "W", "2"]
    press(step, "Boss: stats", "Boss, Character: mark a wound")
    assert (boss.stats.isVisible(), boss.chips[0].take_button.text()) == (True, "Character  W 1/2")
    press(step, "Boss, Character: mark a wound")
    assert boss.detail.text() == "Destroyed."
    press(step, *["Boss, Character: give one back"] * 2, "Boss: leaves by the far edge")
    assert (boss.chips[0].take_button.text(), score(step)) == ("Character  W 2/2", ("1", "0"))
    assert (boss.chips[0].take_button.isEnabled(), boss.destroy_button.isVisible()) == (False, False)
    press(step, "Boss: has not left", "Boss: destroyed")
    assert score(step) == ("0", "0")


def test_the_card_says_when_the_agreed_turns_are_up(open_window):
    step = open_window(replace(Field("").battle, game_length="Two turns"), "play").go_to("play")
    said = []
    for _ in range(5):
        click(step.prompt.ui.main_button)
        said.append(step.prompt.ui.text.text().splitlines()[-1].split(".")[0])
    assert said == ["Agreed length: Two turns"] * 2 + ["This is the last turn"] * 2 + ["Turn 2 was the last"]


def test_the_findings_make_room_for_a_game_and_come_back(open_window):
    window = open_window(Field().battle, "table")
    shown = []
    for key in ("play", "table"):
        window.go_to(key)
        shown.append(window.workspace.panel.isVisible())
    assert shown == [False, True]


def test_a_mission_is_drawn_in_secret_and_shown_only_when_asked_for(open_window, answers):
    window = open_window(Field(parts="[[mission]]\nid = 'burn_it'").battle, "play")
    step = window.go_to("play")
    assert "Draw a secret mission for the attacker and the defender" in step.prompt.ui.text.text()
    open_tab(step, step.scores)
    press(step, "Attacker: draw one", "Begin turn 1")
    assert (step.document.battle.attacker.mission, "Burn it" in words_in_view(step)) == ("burn_it", False)
    answers.choices += ["Show the mission", None]
    press(step, "Attacker: look in private")
    assert "Burn it" in str(answers.asked[-1])
    assert not window.go_to("options").missions.boxes[A].isVisible()
    answers.choices.append("End the game")
    press(window.go_to("play"), "End the game")
    assert "Burn it" in words_in_view(step)
    assert window.go_to("options").missions.boxes[A].isVisible()


def test_a_landing_of_built_lists_gives_a_report_a_map_and_survivors(qtbot, open_window, answers, tmp_path):
    window = open_window(open_battle(LISTS.parent / "saltmarsh-strand.beachhead").battle, "play")
    step = window.go_to("play")
    step.referee.dice = Random(4)
    for _ in range(5):
        play_a_player_turn(step)
    press(step, "End the game", "Nobody")
    assert step.prompt.ui.title.text() == "A draw, 0 to 0"
    answers.files += [tmp_path / "report.pdf", tmp_path / "map.png"]
    press(step, "Save the battle report")
    settle(qtbot, window)
    press(step, "Save the map", "Carry the attacker's survivors forward")
    printed = "".join(
        page.get_textpage().get_text_range() for page in PdfDocument((tmp_path / "report.pdf").read_bytes())
    )
    assert printed.count(" sinks.") == sum(voyage.sunk for voyage in step.referee.now.voyages.values()) > 0
    assert not QImage(str(tmp_path / "map.png")).isNull()
    (saved,) = (library_folder() / "Armies").iterdir()
    before, after = window.document.battle.attacker.army, read_army(saved).army
    now = step.referee.now
    assert len(after.model_by_id) == len(before.model_by_id) - len(now.lost) - len(now.wrecked)
    assert 0 < after.points < before.points
