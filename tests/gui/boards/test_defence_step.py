import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.battle.edits import squads
from beachhead.battle.values import Battle
from beachhead.gui.defence.fortification_dialog import FortificationDialog
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.beach_gauge import limit_caption
from beachhead.setup.landing_only import shares_of
from beachhead.setup.values import Defender, Measure
from beachhead.setup.version_1 import Zone
from tests.gui.dragging import choose, drag, press
from tests.gui.driving import click, retype
from tests.support import army, ids, tactical, unit


@pytest.fixture
def step(open_window):
    force = army(
        tactical("t", points=150), unit("one", "trooper", points=1), unit("tank", "tank", points=849)
    )
    battle = squads.split(Battle(defender=Defender(force)), Role.DEFENDER, "t")
    return open_window(battle, "defence").go_to("defence")


def lines(step):
    return [(d.unit, d.half, d.zone, d.fortification) for d in step.document.battle.defender.deployment]


def test_exactly_15_percent_fits_and_one_point_more_does_not(step):
    assert "Any one would fit: T and One" in step.gauge.room.text()
    verdict = drag(step.waiting, ("T",), step.field, ("Beach",))
    assert verdict.text == "Fits. The beach then holds 150 of 1,000 points (15.0%)."
    assert step.gauge.room.text() == "Room for 0 points: no other unit fits."
    assert drag(step.waiting, ("One",), step.field, ("Fortification 1",)).tone is Tone.ERROR
    assert step.gauge.room.text() == "Over the limit by 1 point."


def test_halves_go_to_two_fortifications_and_come_together_again(step):
    click(step.ui.fill_button)
    press(step.field, "Fortification", "Beach")
    drag(step.field, ("Half 2",), step.field, ("Fortification 2",))
    assert lines(step)[:2] == [("t", 1, Zone.BEACH, "F1"), ("t", 2, Zone.BEACH, "F2")]
    assert (
        "both in one zone" in drag(step.field, ("Half 1",), step.field, ("Objective zone",), drop=False).text
    )
    press(step.field, "Half 1")
    choose(step.field, "To Fortification 2")
    assert lines(step)[0] == ("t", None, Zone.BEACH, "F2")


def test_capacity_reveal_and_removal(step):
    click(step.ui.fill_button)
    press(step.field, "Fortification 1")
    QTest.keyClick(step.field, Qt.Key.Key_F2)
    retype(step.findChild(FortificationDialog).ui.capacity_box, "9")
    press(step.field, "T")
    assert step.selection == ids(step.document.battle.defender.army.units[0])
    step.reveal(next(f for f in step.document.findings if f.code == "fortification-over-capacity"))
    QTest.keyClick(step.field, Qt.Key.Key_Delete)
    assert not step.document.battle.defender.fortifications
    assert {zone for _, _, zone, _ in lines(step)} == {Zone.OBJECTIVE}


@pytest.mark.parametrize(
    ("measure", "caption"), [(Measure.MODELS, "15% limit on models"), (Measure.STRICT, "15% limit")]
)
def test_the_gauge_names_the_measure_that_the_limit_is_on(measure, caption):
    assert limit_caption(shares_of(army(tactical("t", points=150)), measure, ())) == caption
