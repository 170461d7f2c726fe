import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Finding, Role, Severity
from beachhead.battle.document import Battle, with_side
from beachhead.gui.window.steps import step_of
from beachhead.gui.window.verdict import ToDo
from beachhead.scenario.setup import Craft, StrategyCard
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, click_row, find, settle


def panel_of(window):
    return window.workspace.panel.ui


def with_ambush(battle):
    return with_side(battle, Role.ATTACKER, cards=(StrategyCard.AMBUSH,))


@pytest.mark.parametrize(("battle", "verdict"), [(Battle, "Armies first"), (unplanned, "Not legal yet")])
def test_before_a_plan_there_are_things_to_do_and_no_errors(open_window, battle, verdict):
    panel = panel_of(open_window(battle(), "scenario"))
    assert panel.verdict.text() == verdict
    assert [type(entry) for entry in panel.findings.entries] == [ToDo, ToDo]


def test_a_real_error_shows_even_before_a_plan(open_window):
    panel = panel_of(open_window(with_ambush(unplanned()), "scenario"))
    assert panel.findings.entries[-1].code == "card-must-be-redrawn"


def test_one_click_plans_everything_and_one_undo_takes_it_back(open_window, qtbot):
    window = open_window(unplanned(), "scenario")
    window.workspace.panel.split_squads.trigger()
    click(find(window, "Plan everything"))
    settle(qtbot, window)
    assert panel_of(window).verdict.text() == "Legal"
    assert window.document.battle.attacker.combat_squads
    click(window.workspace.ui.undo_button)
    assert window.document.battle == unplanned()


def test_a_finding_leads_to_its_subject_its_rule_and_its_mend(open_window, qtbot):
    window = open_window(with_ambush(planned()))
    panel = panel_of(window)
    assert (panel.verdict.text(), panel.advice.text()) == ("Not legal", "1 error")
    click_row(panel.findings, panel.findings.model().index(0))
    assert window.go_to(window.workspace.step_key).cards[Role.ATTACKER, StrategyCard.AMBUSH].hasFocus()
    click(panel.rule_button)
    assert window.rules.topic.key == "strategy-cards"
    click(panel.mend_button)
    assert panel.verdict.text() == "Legal"


def test_the_keyboard_reaches_the_last_of_hundreds_of_findings(open_window):
    battle = planned()
    empty = tuple(Craft(f"E{n}") for n in range(300))
    window = open_window(with_side(battle, Role.ATTACKER, craft=battle.attacker.craft + empty), "scenario")
    findings = panel_of(window).findings
    assert findings.model().rowCount() < 60
    QTest.keyClick(window, Qt.Key.Key_F8)
    for _ in range(310):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Down)
    assert findings.current.subjects == ("E299",)


def test_the_one_side_switch_hides_the_other_side_and_leaves_it_unplanned(open_window, qtbot):
    window = open_window(with_ambush(unplanned()), "scenario")
    QTest.keyClick(window.workspace.ui.viewer_box, Qt.Key.Key_End)
    panel = panel_of(window)
    assert (panel.attacker_name.text(), panel.attacker_points.text()) == ("Hidden", "")
    assert {entry.side for entry in panel.findings.entries} == {Role.DEFENDER}
    click(find(window, "Plan everything"))
    settle(qtbot, window)
    assert panel.verdict.text() == "This side is legal"
    assert window.document.battle.attacker == with_ambush(unplanned()).attacker


@pytest.mark.parametrize(
    ("code", "side", "step"),
    [
        ("combat-squad-weapons", Role.DEFENDER, "squads"),
        ("combat-squads-apart", Role.ATTACKER, "landing"),
        ("combat-squads-apart", Role.DEFENDER, "defence"),
        ("shot-off-limits", Role.ATTACKER, "table"),
        ("table-impossible", None, "table"),
        ("list-over-the-limit", Role.DEFENDER, "armies"),
    ],
)
def test_each_finding_goes_to_the_step_that_mends_it(code, side, step):
    assert step_of(Finding(code, Severity.ERROR, "", side=side)) == step
