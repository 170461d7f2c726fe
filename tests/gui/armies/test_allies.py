from dataclasses import replace
from decimal import Decimal
from random import Random

from beachhead import read_army
from beachhead.army import Finding, Role, Severity
from beachhead.battle.values import Battle
from beachhead.gui.library.picker import ArmyPicker
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import library_folder
from beachhead.library.lists import add_list, open_list
from beachhead.planning.plan import plan
from beachhead.play.scoring import fell_in
from beachhead.sheets.report_text import report_text
from tests.battle.edits.test_allies import SAMS, allied, subtotals
from tests.gui.battles import planned
from tests.gui.builder.player import Player
from tests.gui.driving import click, drop_files, find, settle
from tests.gui.play.test_step import play_a_player_turn, press
from tests.support import LISTS


def panel_rows(window):
    rows = window.workspace.panel.player_rows[Role.ATTACKER]
    return [(name.text(), subtotal.text()) for name, subtotal in rows if name.isVisible()]


def add_sam(window, answers):
    answers.texts.append("Sam")
    click(find(window, "Add an ally to the attacker"))
    return window.go_to("armies")


def test_an_ally_is_added_imported_renamed_and_removed_with_undo(qtbot, open_window, answers):
    window = open_window(before := planned())
    assert not window.go_to("armies").players.isVisible()
    step = add_sam(window, answers)
    assert step.page.empty.isVisible()
    drop_files(window, LISTS / "imperial-guard.csv")
    settle(qtbot, window)
    battle = window.document.battle
    assert subtotals(battle)[1] == ("Sam", "Imperial Guard", 999)
    assert (battle.attacker.craft, step.page.building.army.name) == (before.attacker.craft, "Imperial Guard")
    click(step.players.buttons[0])
    assert step.page.building.army.units == before.attacker.army.units
    answers.texts.append("Ann")
    click(step.players.rename_button)
    assert step.cards[Role.ATTACKER].accessibleName() == "Attacker: Ann and Sam"
    assert panel_rows(window) == [("Ann", f"{before.attacker.points} pts"), ("Sam", "999 pts")]
    click(step.players.share_craft)
    assert window.document.battle.attacker.share_craft
    click(step.players.buttons[1])
    click(step.players.remove_button)
    assert (step.players.isVisible(), panel_rows(window)) == (False, [])
    assert window.document.battle.attacker.army.units == before.attacker.army.units
    window.document.undo_stack.undo()
    assert window.document.battle.played_by(Role.ATTACKER) == "Ann and Sam"
    window.document.show_only(Role.DEFENDER)
    assert (step.players.isVisible(), panel_rows(window)) == (False, [])
    window.document.undo_stack.setIndex(0)
    assert window.document.battle == before


def test_a_dropped_list_goes_to_the_ally_in_view(qtbot, open_window, answers):
    window = open_window(planned())
    add_sam(window, answers)
    step = add_sam(window, answers)
    drop_files(window, LISTS / "imperial-guard.csv")
    settle(qtbot, window)
    assert [(label, points) for label, _, points in subtotals(step.document.battle)[1:]] == [
        ("Sam 1", 0),
        ("Sam 2", 999),
    ]


def test_an_allys_finding_leads_to_their_list_and_their_limit_is_their_own(open_window):
    over = Finding("list-over-points", Severity.ERROR, "Too many points.")
    window = open_window(plan(allied(second=replace(SAMS, points_limit=Decimal(50), list_findings=(over,)))))
    assert panel_rows(window) == [("Ann", "100 pts"), ("Sam", "55 of 50")]
    step = window.go_to("armies")
    step.reveal(*window.document.findings)
    assert (step.page.building.army.name, step.players.buttons[1].isChecked()) == ("Otters", True)


def test_an_allys_list_comes_from_the_library_and_its_newer_version_is_offered(qtbot, open_window, answers):
    path = add_list(library_folder(), SAMS)
    window = open_window(before := planned())
    add_sam(window, answers)
    click(find(window, "From my library…"))
    answers.files.append(path)
    click(window.findChild(ArmyPicker).file_button)
    settle(qtbot, window)
    saved = open_list(path)[0]
    save_army(replace(saved, units=saved.units[:1]), path)
    sources = window.workspace.sources
    sources.watch.timeout.emit()
    qtbot.waitUntil(sources.isVisible)
    assert "Sam's list" in sources.text.text()
    click(sources.take_button)
    settle(qtbot, window)
    first, sams = window.document.battle.attacker.armies
    assert (first.units, sams.points) == (before.attacker.army.units, 30)


def test_each_ally_is_in_the_report_and_carries_their_own_survivors_forward(open_window, answers):
    window = open_window(plan(allied()), "play")
    step = window.go_to("play")
    step.referee.dice = Random(4)
    for _ in range(5):
        play_a_player_turn(step)
    press(step, "End the game", "Nobody", "Carry Sam's survivors forward")
    (saved,) = (library_folder() / "Armies").iterdir()
    survivors = read_army(saved).army
    assert survivors.name == "Otters (survivors)"
    sams = window.document.battle.attacker.armies[1].model_by_id
    standing = {each for each in sams if not fell_in(step.referee.now, Role.ATTACKER, each)}
    assert survivors.model_by_id.keys() == standing != set()
    told = "Herons, 100 points, played by Ann; Otters, 55 points, played by Sam."
    assert told in report_text(window.document.battle)


def test_two_allies_build_their_lists_from_the_same_data(open_window, answers):
    window = open_window(Battle())
    first = Player(window).start("Harbour Marines", 500)
    first.add("Tactical Squad")
    before = first.army
    second = Player(window)
    second.side = add_sam(window, answers).page
    second.start("Harbour Marines", 300)
    second.add("Tactical Squad")
    second.add("Commodore")
    own, sams = window.document.battle.attacker.armies
    assert (own.units, own.roster, own.points_limit) == (before.units, before.roster, 500)
    assert ({unit.name for unit in sams.units}, sams.points_limit) == ({"Tactical Squad", "Commodore"}, 300)
    assert not second.side.building.hand_changes()
    click(second.step.players.buttons[0])
    first.add("Wader")
    assert window.document.battle.attacker.armies[1].units == sams.units
    assert not first.side.building.hand_changes()
