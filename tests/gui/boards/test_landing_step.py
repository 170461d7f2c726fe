from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from beachhead.army import Role
from beachhead.battle.edits import squads
from beachhead.battle.values import Battle
from beachhead.gui.board.cards import Target
from beachhead.gui.deployment.craft_dialog import CraftDialog
from beachhead.gui.deployment.wording import WAITING
from beachhead.gui.theme import Tone
from beachhead.setup.values import Attacker, Owned, Riding
from tests.gui.dragging import choose, drag, drop_on, press, rows
from tests.gui.driving import click, find, retype, settle
from tests.support import army, tactical, unit


@pytest.fixture
def step(open_window):
    falcon = unit("falcon", "skimmer")
    force = army(
        tactical("t"),
        unit("hero", "character"),
        unit("rhino", "tank"),
        unit("scouts", "3 trooper", traits="infiltrator"),
        replace(falcon, models=(replace(falcon.models[0], capacity=1),)),
    )
    return open_window(Battle(attacker=Attacker(force)), "landing").go_to("landing")


def fleet(step):
    return step.document.battle.attacker.craft_by_id


def test_a_unit_dropped_on_a_wave_gets_craft(step):
    verdict = drag(step.waiting, ("T",), step.field, ("Second wave",))
    assert verdict.text == "Joins the second wave, in 2 new boats."
    assert [(each.wave, len(each.models)) for each in fleet(step).values()] == [("second", 5)] * 2


def test_a_target_says_whether_it_fits_before_the_drop(step):
    drag(step.waiting, ("T",), step.field, ("First wave",))
    before = step.document.battle
    said = {
        name: drag(step.waiting, (name,), step.field, ("Boat 1",), drop=False).text
        for name in ("Hero", "Scouts", "Rhino")
    }
    assert said["Hero"] == "Fits, and fills Boat 1."
    assert said["Scouts"] == "Does not fit. That would take 8 of 5 places."
    assert "needs a transport" in said["Rhino"]
    assert step.document.battle is before


def test_riders_skimmers_and_infiltrators(step):
    drag(step.waiting, ("Falcon",), step.field, ("Second wave",))
    assert not drag(step.waiting, ("Rhino",), step.field, ("Empty seat",)).allowed
    assert drag(step.waiting, ("Hero",), step.field, ("Empty seat",)).tone is Tone.GOOD
    assert drag(step.waiting, ("T",), step.field, ("Infiltrators",), drop=False).tone is Tone.ERROR
    drag(step.waiting, ("Scouts",), step.field, ("Infiltrators",))
    attacker = step.document.battle.attacker
    assert attacker.riding == (Riding("falcon.1", ("hero.1",)),)
    assert {each.unit: each.wave for each in attacker.arrivals} == {
        "falcon": "second",
        "scouts": "infiltrate",
    }


def test_the_keyboard_and_menus_do_what_a_drag_does(step):
    press(step.field, "Boat", "First wave")
    press(step.waiting, "Hero")
    QTest.keyClick(step.waiting, Qt.Key.Key_Space)
    QTest.keyClick(step.waiting, Qt.Key.Key_Tab)
    QTest.keyClick(step.field, Qt.Key.Key_Down)
    assert step.field.aim.tone is Tone.GOOD
    QTest.keyClick(step.field, Qt.Key.Key_Space)
    press(step.waiting, "Sergeant")
    press(step.waiting, "Heavy", modifier=Qt.KeyboardModifier.ControlModifier)
    choose(step.waiting, "Move Sergeant and Heavy", "Boat 1")
    assert fleet(step)["B1"].models == ("hero.1", "t.1", "t.9")
    press(step.field, "Heavy")
    QTest.keyClick(step.field, Qt.Key.Key_Delete)
    press(step.field, "Boat 1")
    choose(step.field, "Move to the second wave")
    assert (fleet(step)["B1"].wave, fleet(step)["B1"].models) == ("second", ("hero.1", "t.1"))


def test_a_pinned_craft_survives_loading(step):
    press(step.field, "Boat", "First wave")
    drag(step.waiting, ("Hero",), step.field, ("Boat 1",))
    drag(step.field, ("Boat 1",), step.field, ("Second wave",))
    press(step.field, "pin", "Boat 1")
    pinned = fleet(step)["B1"]
    click(find(step, "Load everything else"))
    assert (pinned.pinned, pinned.wave) == (True, "second")
    assert fleet(step)["B1"] == pinned
    assert not step.waiting.sections[0].cards


def test_names_cards_and_craft_owned(step):
    press(step.field, "Boat", "First wave")
    QTest.keyClick(step.field, Qt.Key.Key_F2)
    dialog = step.findChild(CraftDialog)
    click(dialog.ui.add_button)
    QTest.keyClicks(dialog.rows[0].name, "Plating")
    dialog.rows[0].points.setValue(30)
    dialog.ui.armour_box.setValue(14)
    retype(dialog.ui.name_edit, "<b>Gull")
    click(find(step, "Forced March"))
    retype(step.holdings.owned["boat"], "3")
    attacker = step.document.battle.attacker
    assert (attacker.craft[0].armour, attacker.craft[0].speed) == (14, None)
    assert "Plating, 30 pts" in [row.text for row in rows(step.field, "<b>Gull")]
    assert (attacker.cards, attacker.owned) == (("forced_march",), Owned(3, None))


def test_two_men_in_full_boats_change_places(step):
    drag(step.waiting, ("T",), step.field, ("First wave",))
    one, other = (fleet(step)[boat].models[0] for boat in ("B1", "B2"))
    step.field.reveal((one, other))
    choose(step.field, "Change places")
    assert (other in fleet(step)["B1"].models, one in fleet(step)["B2"].models) == (True, True)
    assert [len(each.models) for each in fleet(step).values()] == [5, 5]


def test_a_drop_that_fits_is_not_made_an_error_by_the_map(step):
    click(step.ui.plan_button)
    step.put(fleet(step)["B1"].models[:1], Target(WAITING))
    far = next(each for each in fleet(step).values() if each.type == "transport")
    step.mover.hold(step.waiting.sections[0].cards[0].title.ids)
    assert "close up on the map" in step.field.aim_at(Target("first", far.id)).text
    step.field.put_down(Target("first", far.id))
    assert "craft-out-of-coherency" not in [each.code for each in step.document.findings]


def test_a_vehicle_is_given_seats_from_its_menu(step):
    press(step.waiting, "Rhino")
    choose(step.waiting, "Seats for passengers")
    dialog = step.findChild(QInputDialog)
    dialog.setIntValue(10)
    dialog.accept()
    assert step.document.battle.attacker.army.unit_by_id["rhino"].models[0].capacity == 10


def test_a_wave_out_of_sight_takes_a_drop_on_its_button(open_window):
    force = army(*(tactical(f"t{n}") for n in range(8)))
    step = open_window(Battle(attacker=Attacker(force)), "landing").go_to("landing")
    click(step.ui.plan_button)
    drop_on(find(step, "Second wave"), step.field, ("Boat 3",))
    assert [each.id for each in fleet(step).values() if each.wave == "second"] == ["B3"]


def test_the_planners_choices_are_the_same_here_and_beside_the_findings(step, qtbot):
    QTest.keyClick(step.ui.waves_box, Qt.Key.Key_Down)
    click(step.ui.infiltrate_tick)
    step.window().ui.plan_action.trigger()
    settle(qtbot, step.window())
    attacker = step.document.battle.attacker
    waves = {each.wave for each in (*attacker.craft, *attacker.arrivals)}
    assert waves == {"first", "second", "infiltrate"}


def test_the_forecast_is_built_on_first_use_and_is_secret_too(step):
    assert step.forecast is None
    step.ui.tabs.setCurrentIndex(1)
    assert step.forecast.isVisible()
    step.document.show_only(Role.DEFENDER)
    assert not step.forecast.isVisible()


def test_a_huge_army_is_planned_in_the_background(open_window, qtbot):
    window = open_window(Battle(attacker=Attacker(army(*(tactical(f"t{n}") for n in range(40))))), "landing")
    step = window.go_to("landing")
    click(step.ui.plan_button)
    assert step.task.busy
    settle(qtbot, window)
    assert len(fleet(step)) == 80


def test_the_fix_moves_a_half_back_whole(step, qtbot):
    step.document.apply("Split", lambda battle: squads.split(battle, Role.ATTACKER, "t"))
    click(step.ui.plan_button)
    halves = {frozenset(half) for half in step.document.battle.attacker.split_of["t"].halves}
    one, other = (each for each in fleet(step).values() if "t.1" in each.models or "t.9" in each.models)
    step.put([model for model in other.models if model.startswith("t.")], Target("first", one.id))
    tools = step.window().workspace.panel.ui.findings.tools
    qtbot.waitUntil(lambda: any(t.isVisible() and t.finding.code == "boat-over-capacity" for t in tools))
    click(next(t.fix_button for t in tools if t.isVisible() and t.finding.code == "boat-over-capacity"))
    loads = {frozenset(m for m in each.models if m.startswith("t.")) for each in fleet(step).values()}
    assert loads - {frozenset()} == halves
