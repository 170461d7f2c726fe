import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.army.unit_edits import set_points_limit
from beachhead.battle.edits import armies, craft, landing, lines, options, places
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.values import Battle, with_side
from beachhead.battle.verdict import ToDo
from beachhead.checks.checker import check
from beachhead.checks.rule import step_of
from beachhead.setup.values import Craft
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave, Zone
from tests.checks.cases import FAULTY
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, click_row, find, settle


def panel_of(window):
    return window.workspace.panel.ui


def tools_in(window, qtbot):
    """The buttons of the findings in view, once they are there."""
    pool = panel_of(window).findings.tools
    qtbot.waitUntil(lambda: any(each.isVisible() for each in pool))
    return [each for each in pool if each.isVisible()]


def with_ambush(battle):
    return with_side(battle, Role.ATTACKER, cards=(StrategyCard.AMBUSH,))


@pytest.mark.parametrize(("battle", "verdict"), [(Battle, "Armies first"), (unplanned, "Not legal yet")])
def test_before_a_plan_there_are_things_to_do_and_no_errors(open_window, battle, verdict):
    panel = panel_of(open_window(battle(), "options"))
    assert panel.verdict.text() == verdict
    assert [type(entry) for entry in panel.findings.entries] == [ToDo, ToDo]


def test_a_real_error_shows_even_before_a_plan(open_window):
    panel = panel_of(open_window(with_ambush(unplanned()), "options"))
    assert panel.findings.entries[-1].code == "card-must-be-redrawn"
    assert panel.advice.text() == "There is no plan so far. Also 1 error."


def test_one_click_plans_everything_and_one_undo_takes_it_back(open_window, qtbot):
    window = open_window(unplanned(), "options")
    window.document.plan_choices.split_squads.trigger()
    click(find(window, "Plan everything"))
    settle(qtbot, window)
    assert panel_of(window).verdict.text() == "Legal"
    assert window.document.battle.attacker.combat_squads
    click(window.workspace.ui.undo_button)
    assert window.document.battle == unplanned()


def test_a_finding_leads_to_its_subject_its_rule_and_its_fix(open_window, qtbot):
    window = open_window(with_ambush(planned()))
    panel = panel_of(window)
    assert (panel.verdict.text(), panel.advice.text()) == ("Not legal", "1 error")
    click_row(panel.findings, panel.findings.model().index(0))
    assert window.go_to(window.workspace.step_key).cards.ticks[Role.ATTACKER, StrategyCard.AMBUSH].hasFocus()
    [tools] = tools_in(window, qtbot)
    click(tools.rule_button)
    assert window.rules.topic.key == "strategy-cards"
    click(tools.fix_button)
    assert panel.verdict.text() == "Legal"


def with_empty_boats(battle, count):
    empty = tuple(Craft(f"E{n}") for n in range(count))
    return with_side(battle, Role.ATTACKER, craft=battle.attacker.craft + empty)


def test_every_finding_in_view_has_its_own_fix(open_window, qtbot):
    window = open_window(with_empty_boats(with_ambush(planned()), 2), "options")
    tools = tools_in(window, qtbot)
    assert [each.fix_button.text() for each in tools] == ["Discard", "Remove it", "Remove it"]
    click(tools[2].fix_button)
    assert [craft.id for craft in window.document.battle.attacker.craft if not craft.models] == ["E0"]
    assert window.workspace.step_key == "options"


def test_the_buttons_follow_the_scroll(open_window, qtbot):
    window = open_window(with_empty_boats(planned(), 14), "options")
    findings = panel_of(window).findings
    assert len(tools_in(window, qtbot)) < 14
    findings.scrollToBottom()
    qtbot.waitUntil(lambda: tools_in(window, qtbot)[-1].finding.subjects == ("E13",))
    last = tools_in(window, qtbot)[-1]
    assert findings.visualRect(findings.model().index(13)).contains(last.geometry())


def test_the_keyboard_fixes_one_finding_after_another(open_window, qtbot):
    window = open_window(with_empty_boats(planned(), 2), "options")
    QTest.keyClick(window, Qt.Key.Key_F8)
    for _ in range(2):
        tools_in(window, qtbot)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)
    assert window.document.battle == planned()


def test_the_planner_leaves_a_side_that_was_planned_by_hand(open_window, qtbot):
    by_hand = places.to_place(
        unplanned(), Role.DEFENDER, unplanned().defender.army.unit_by_id, Zone.OBJECTIVE
    )
    window = open_window(by_hand, "options")
    click(find(window, "Plan the attack"))
    settle(qtbot, window)
    assert panel_of(window).verdict.text() == "Legal"
    assert window.document.battle.defender == by_hand.defender


def test_planning_again_keeps_two_waves_and_the_legal_side(open_window, qtbot):
    battle = plan_everything(unplanned(), None, combat_squads=False, waves=2, infiltrate=False)
    battle = places.to_place(battle, Role.DEFENDER, battle.defender.army.unit_by_id, Zone.OBJECTIVE)
    window = open_window(lines.withdraw(battle, Role.ATTACKER, ["captain"]), "landing")
    window.document.apply("Add", lambda b: craft.add(b, CraftType.TRANSPORT, Wave.SECOND))
    window.document.apply("Seat", lambda b: landing.to_craft(b, ["captain"], b.attacker.craft[-1].id))
    assert window.go_to("landing").ui.waves_box.currentText() == "in two waves"
    click(find(window, "Re-plan the attack"))
    settle(qtbot, window)
    assert {craft.wave for craft in window.document.battle.attacker.craft} == {Wave.FIRST, Wave.SECOND}
    assert window.document.battle.defender == battle.defender


def test_the_planner_is_not_offered_for_what_it_cannot_fix(open_window):
    assert not panel_of(open_window(with_ambush(planned()), "options")).plan_button.isVisible()


@pytest.mark.parametrize(("limit", "said"), [(None, ""), (400, "of 400"), (399, "1 over 399")])
def test_the_total_stands_beside_its_limit(open_window, limit, said):
    panel = panel_of(
        open_window(
            armies.edit_army(planned(), Role.DEFENDER, lambda army: set_points_limit(army, limit)), "options"
        )
    )
    assert (panel.defender_points.text(), panel.defender_limit.text()) == ("400 pts", said)


@pytest.mark.parametrize(("step", "topic"), [("defence", "deployment"), ("squads", "combat-squads")])
def test_f1_opens_the_rules_of_the_step_in_view(open_window, step, topic):
    window = open_window(planned(), step)
    QTest.keyClick(window, Qt.Key.Key_F1)
    assert window.rules.topic.key == topic


@pytest.mark.parametrize(("viewer", "undone"), [(Role.ATTACKER, False), (Role.DEFENDER, True), (None, True)])
def test_undo_does_not_reach_into_the_hidden_side(open_window, viewer, undone):
    window = open_window(unplanned(), "options")
    window.document.apply("Fill the beach", lambda battle: options.plan_side(battle, Role.DEFENDER))
    window.document.show_only(viewer)
    click(window.workspace.ui.undo_button)
    assert (window.document.battle == unplanned()) is undone
    assert window.toast.isVisible() is not undone


@pytest.mark.parametrize("number", range(1, 9))
def test_a_steps_shortcut_takes_the_keyboard_into_it(open_window, number):
    window = open_window(planned(), "options")
    QTest.keyClick(window, Qt.Key.Key_F8)
    QTest.keyClick(window, str(number), Qt.KeyboardModifier.ControlModifier)
    assert window.workspace.ui.step_pages.currentWidget().isAncestorOf(window.focusWidget())


def test_redo_cannot_swap_the_hidden_army_into_view(open_window):
    window = open_window(unplanned(), "options")
    window.document.apply("Swap sides", armies.swap_sides)
    click(window.workspace.ui.undo_button)
    window.document.show_only(Role.ATTACKER)
    click(window.workspace.ui.redo_button)
    assert panel_of(window).attacker_name.text() == "Marines"


def test_the_keyboard_reaches_the_last_of_hundreds_of_findings(open_window):
    window = open_window(with_empty_boats(planned(), 300), "options")
    findings = panel_of(window).findings
    assert findings.model().rowCount() < 60
    QTest.keyClick(window, Qt.Key.Key_F8)
    for _ in range(310):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Down)
    assert findings.current.subjects == ("E299",)


def test_the_one_side_switch_hides_the_other_side_and_leaves_it_unplanned(open_window, qtbot):
    window = open_window(with_ambush(unplanned()), "options")
    QTest.keyClick(window.workspace.ui.viewer_box, Qt.Key.Key_End)
    panel = panel_of(window)
    assert (panel.attacker_name.text(), panel.attacker_points.text()) == ("Hidden", "")
    assert {entry.side for entry in panel.findings.entries} == {Role.DEFENDER}
    click(find(window, "Plan the defence"))
    settle(qtbot, window)
    assert panel.verdict.text() == "This side is legal"
    assert window.document.battle.attacker == with_ambush(unplanned()).attacker


@pytest.mark.parametrize(
    ("code", "side", "steps"),
    [
        ("combat-squad-weapons", Role.DEFENDER, "squads"),
        ("combat-squads-apart", Role.ATTACKER, "landing table"),
        ("combat-squads-apart", Role.DEFENDER, "defence table"),
        ("shot-off-limits", Role.ATTACKER, "table"),
        ("table-impossible", None, "table"),
    ],
)
def test_each_finding_goes_to_the_step_that_fixes_it(code, side, steps):
    findings = [finding for _, faulty, battle in FAULTY if faulty == code for finding in check(battle)]
    assert {step_of(finding) for finding in findings if finding.side is side} == set(steps.split())
