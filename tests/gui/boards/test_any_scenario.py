"""The boards, steps and options of scenarios other than the landing."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.edits import squads
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.values import new_battle
from beachhead.gui.theme import Tone
from beachhead.scenario.parts import Wave
from beachhead.scenario.shipped import shipped
from beachhead.setup.starts import starts
from beachhead.setup.values import Attacker, Defender
from tests.gui.dragging import choose, drag, press, rows
from tests.gui.driving import click, find, settle
from tests.support import army, tactical, unit


def battle_in(scenario, force=None):
    force = force or army(
        tactical("t", points=200),
        unit("hero", "character", points=100),
        unit("bikes", "3 bike", points=150),
        unit("tank", "tank", points=550),
    )
    scenario = shipped(scenario) if isinstance(scenario, str) else scenario
    return new_battle(scenario, attacker=Attacker(force), defender=Defender(force))


def places(step):
    return {start.name: start.place for start in starts(step.document.battle, step.role)}


def tabs(window):
    bar = window.workspace.ui.steps
    return [bar.tabText(index) for index in range(bar.count()) if bar.isTabVisible(index)]


def errors(window):
    return [finding.code for finding in window.document.findings if finding.is_error]


@pytest.mark.parametrize(
    ("key", "zone", "wave"),
    [("landing", "The trenches", "Second assault"), ("defence", "The town", "The relief")],
)
def test_either_side_deploys_and_holds_back_by_drag_key_and_menu(open_window, key, zone, wave):
    step = open_window(battle_in("siege"), key).go_to(key)
    assert drag(step.waiting, ("Tank",), step.field, (zone,)).tone is Tone.GOOD
    press(step.waiting, "T")
    choose(step.waiting, f"To the {wave.lower().removeprefix('the ')}")
    press(step.waiting, "Hero")
    QTest.keyClick(step.waiting, Qt.Key.Key_Space)
    QTest.keyClick(step.waiting, Qt.Key.Key_Tab)
    QTest.keyClick(step.field, Qt.Key.Key_End)
    QTest.keyClick(step.field, Qt.Key.Key_Space)
    label = {name: step.document.battle.scenario.place_by_id[its].label for name, its in places(step).items()}
    assert label == {"T": wave, "Hero": wave, "Tank": zone}
    press(step.field, "Tank")
    QTest.keyClick(step.field, Qt.Key.Key_Backspace)
    assert "Tank" not in places(step)


def test_the_attacker_has_fortifications_and_places_each_half(open_window):
    step = open_window(squads.split(battle_in("siege"), Role.ATTACKER, "t"), "landing").go_to("landing")
    press(step.field, "The trenches")
    choose(step.field, "Add a fortification")
    drag(step.waiting, ("Half 2",), step.field, ("Fortification 1",))
    drag(step.waiting, ("Half 1",), step.field, ("The trenches",))
    battle = step.document.battle
    lines = [(line.half, line.zone, line.fortification) for line in battle.attacker.deployment]
    assert lines == [(1, "trenches", None), (2, "trenches", "F1")]
    assert not battle.defender.fortifications


def test_a_gauge_has_a_least_and_a_most(open_window):
    step = open_window(battle_in("siege"), "defence").go_to("defence")
    gauge = step.gauges.by_limit["relief"]
    assert gauge.caption.text() == "The relief: at least 15% and at most 50% of points"
    assert gauge.room.text() == "Short by 150 points."
    verdict = drag(step.waiting, ("Bikes",), step.field, ("The relief",))
    assert verdict.text == "Fits. The relief then holds 150 of 1,000 points (15.0%)."
    assert gauge.room.text() == "Room for 350 points."
    assert "and 50% is the most" in drag(step.waiting, ("Tank",), step.field, ("The relief",)).text
    assert gauge.room.text() == "Over the limit by 200 points."


def test_the_gauge_of_a_limit_with_no_name_follows_the_name_of_its_place(open_window):
    siege = shipped("siege")
    waves = (replace(wave, name="Odsiecz & co") if wave.id == "relief" else wave for wave in siege.waves)
    renamed = replace(
        siege, waves=tuple(waves), limits=tuple(replace(each, name="") for each in siege.limits)
    )
    step = open_window(battle_in(renamed), "defence").go_to("defence")
    assert step.gauges.by_limit["relief"].caption.text().startswith("Odsiecz & co: at least")


def test_a_craft_card_shows_the_scenarios_holds(open_window):
    step = open_window(battle_in("river-crossing"), "landing").go_to("landing")
    press(step.field, "Raft", "First crossing")
    assert [row.text for row in rows(step.field, "Raft 1")].count("Empty place") == 10
    assert (
        drag(step.waiting, ("T",), step.field, ("Raft 1",)).text == "Fits in Raft 1, leaving the tiller free."
    )
    verdict = drag(step.waiting, ("Bikes",), step.field, ("Second crossing",))
    assert verdict.text == "Joins the second crossing, in 1 new pontoon."
    assert "Room for a bike" in [row.text for row in rows(step.field, "Pontoon 1")]


def test_the_steps_follow_the_scenario_and_its_undo(open_window):
    window = open_window(battle_in("amphibious"), "landing")
    step, landing = window.go_to("landing"), tabs(window)
    assert (landing[2], step.ui.tabs.tabBar().isVisible()) == ("Landing", True)
    window.document.apply("Change", partial(change_scenario, scenario=shipped("siege")))
    assert (tabs(window)[2], step.ui.tabs.tabBar().isVisible()) == ("Attack", False)
    assert [section.key for section in step.field.sections] == ["trenches", "second"]
    assert "Landing" not in [action.text() for action in window.ui.view_menu.actions()]
    siege = shipped("siege")
    alone = replace(siege, zones=siege.zones_of(Role.DEFENDER), waves=siege.waves_of(Role.DEFENDER))
    window.document.apply("Change", lambda battle: replace(battle, scenario=alone))
    assert (tabs(window), window.workspace.step_key) == ([*landing[:2], *landing[3:]], "options")
    window.document.undo()
    window.document.undo()
    assert tabs(window) == landing


def test_the_planner_offers_as_many_waves_as_the_scenario_has(open_window, qtbot):
    river = shipped("river-crossing")
    third = Wave("third", turn=3, by_craft=True)
    window = open_window(battle_in(replace(river, waves=(*river.waves, third))), "landing")
    step = window.go_to("landing")
    assert not step.ui.infiltrate_tick.isVisible()
    QTest.keyClick(step.ui.waves_box, Qt.Key.Key_End)
    click(step.ui.plan_button)
    assert set(places(step).values()) == {"first", "second", "third"}


def test_planning_says_which_limit_cannot_be_met(open_window, qtbot, answers):
    window = open_window(battle_in("siege", army(unit("tank", "tank", points=500))))
    click(find(window, "Plan everything"))
    qtbot.waitUntil(lambda: bool(answers.told), timeout=30_000)
    assert "no legal set-up for the garrison" in answers.told[0]
    assert "“Relief” cannot be met" in answers.told[0]
    assert "besiegers" not in answers.told[0]


def test_an_error_is_waived_and_unwaived_from_its_finding(open_window, qtbot, answers):
    window = open_window(battle_in("siege", army(unit("tank", "tank", points=500))))
    click(find(window, "Plan everything"))
    settle(qtbot, window)
    (code,) = errors(window)

    def use(caption):
        tools = window.workspace.panel.ui.findings.tools
        qtbot.waitUntil(
            lambda: any(
                t.waive_button.isVisible() and t.waive_button.accessibleName() == caption for t in tools
            )
        )
        click(find(window.workspace.panel, caption))

    answers.texts += ["", "It is a small game", "Again"]
    use("Waive")
    assert errors(window) == [code]
    use("Waive")
    assert not errors(window)
    assert any("It is a small game" in finding.message for finding in window.document.findings)
    use("Unwaive")
    assert errors(window) == [code]
    use("Waive")
    click(find(window.go_to("options"), f"Unwaive {code}"))
    assert window.document.battle.waived == ()


def test_options_has_missions_and_nothing_that_does_not_apply(open_window):
    window = open_window(battle_in("pitched-battle"), "options")
    step, missions = window.go_to("options"), shipped("pitched-battle").missions
    assert step.cards is None
    assert not any(
        each.isVisible() for each in (step.ui.coherency, step.ui.one_character, step.ui.passengers)
    )
    QTest.keyClick(step.missions.boxes[Role.DEFENDER], Qt.Key.Key_End)
    assert window.document.battle.defender.mission == missions[-1].id
    window.document.show_only(Role.ATTACKER)
    click(find(step, "Draw the attacker's mission"))
    assert window.document.battle.attacker.mission in [mission.id for mission in missions]
    assert not step.missions.boxes[Role.DEFENDER].isVisible()
    assert step.missions.texts[Role.DEFENDER].text() == ""
