from dataclasses import replace

import pytest
from lxml import etree
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from beachhead.army import Role
from beachhead.battle.edits import table
from beachhead.scenario.setup import Edge, StrategyCard, Zone
from beachhead.scenario.shapes import Sort, Style, Thing
from beachhead.scenario.supporting_fire_aiming import expected_fortifications_hit
from tests.gui.driving import click, find, retype, settle
from tests.scenario.landing import landing

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_step(open_window):
    return lambda battle=None: open_window(battle or landing(), "table").go_to("table")


def drag(step, start, end):
    canvas = step.canvas
    start, end = (at if isinstance(at, QPointF) else canvas.pixel_of(*at) for at in (start, end))
    QTest.mousePress(canvas, LEFT, pos=start.toPoint())
    for pixel in ((start + end) / 2, end):
        QTest.mouseMove(canvas, pixel.toPoint())
    QTest.mouseRelease(canvas, LEFT, pos=end.toPoint())


def choose(step, button, text):
    menu = find(step, button).menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(text)).trigger()


def codes(step):
    return [finding.code for finding in step.document.findings]


@pytest.mark.parametrize("edge", Edge)
def test_a_drag_is_one_edit_and_breaks_coherency(open_step, edge):
    step = open_step(landing(sea_edge=edge))
    drag(step, (20, -2), (10, 3))
    boat = step.document.battle.attacker.craft[0]
    assert (boat.x, boat.y, step.document.undo_stack.count()) == (10, None, 1)
    assert codes(step) == ["craft-out-of-coherency"]
    assert Style.INCOHERENT in dict(step.canvas.drawing.key)
    choose(step, "Arrange", "Space out")
    assert codes(step) == []


def test_forced_march_lets_a_craft_six_out(open_step):
    battle = landing()
    step = open_step(replace(battle, attacker=replace(battle.attacker, cards=(StrategyCard.FORCED_MARCH,))))
    drag(step, (44, -3), (44, 12))
    assert step.document.battle.attacker.craft[-1].y == 6


def test_a_garrison_counts_where_its_fortification_stands(open_step):
    step = open_step()
    drag(step, (21.6, 27), (21.6, 44))
    assert step.document.battle.defender.deployment[0].zone is Zone.OBJECTIVE
    assert step.gauge.bars.shares[0].on_beach == 0


def test_pieces_keep_to_their_band_when_the_table_changes():
    battle = table.set_table(landing(), replace(landing().table, shore=36, water=24))
    assert [(fort.x, fort.y) for fort in battle.defender.fortifications] == [(10, 31), (25, 31)]


def test_defenders_drop_into_a_fortification(open_step):
    step = open_step()
    mime = step.pieces.mimeData([step.pieces.rows[Thing(Sort.DEFENDERS, "d3")]])
    how, pixel = (
        (Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier),
        step.canvas.pixel_of(50, 27),
    )
    QApplication.sendEvent(step.canvas, QDragEnterEvent(pixel, *how))
    QApplication.sendEvent(step.canvas, QDropEvent(pixel, *how))
    assert step.document.battle.defender.deployment[2].fortification == "F2"
    assert codes(step) == ["beach-over-limit"]


def test_terrain_is_added_typed_resized_turned_and_removed(open_step):
    step = open_step()
    choose(step, "Add", "Ruin")
    for box, text in (
        (step.piece.ui.name_box, "<Mill>"),
        (step.piece.ui.x_box, "60"),
        (step.piece.ui.y_box, "10"),
    ):
        retype(box, text)
    drag(step, (63, 12), (65, 14))
    drag(step, step.canvas.handles().stalk.p2(), (70, 11))
    step.canvas.setFocus()
    QTest.keyClick(step.canvas, Qt.Key.Key_R)
    QTest.keyClick(step.canvas, Qt.Key.Key_Up)
    ruin = step.document.battle.terrain[-1]
    assert (ruin.name, ruin.x, ruin.y, ruin.width, ruin.depth, ruin.angle) == ("<Mill>", 61, 11.5, 8, 6, 105)
    QTest.keyClick(step.canvas, Qt.Key.Key_Delete)
    assert step.document.battle == landing()


def test_the_ruler_measures_and_moves_nothing(open_step):
    step = open_step()
    click(find(step, "Ruler"))
    drag(step, (20, 27), (23, 31))
    assert step.ui.readout.text().startswith("5″")
    assert step.document.battle == landing()


def test_a_finding_reveals_its_shot(open_step):
    step = open_step()
    drag(step, (34, 14), (34, 33))
    step.selection.select(None)
    step.reveal(step.document.findings[0])
    assert step.canvas.selected == Thing(Sort.SHOT, "3")


def test_a_suggestion_improves_the_odds(open_step, qtbot):
    step = open_step()
    step.ui.tabs.setCurrentIndex(2)
    click(find(step, "Suggest aim points"))
    settle(qtbot, step)
    assert expected_fortifications_hit(step.document.battle) > expected_fortifications_hit(landing())


def test_one_sides_view_and_its_exports_keep_the_others_secrets(open_step, answers, tmp_path):
    step = open_step()
    choose(step, "Show", "Attacker")
    assert step.document.viewer is Role.ATTACKER
    assert not step.gauge.isVisible()
    assert Sort.DEFENDERS not in {thing.sort for thing in step.pieces.rows}
    answers.files += [tmp_path / "map.svg", tmp_path / "map.png"]
    choose(step, "Export", "As SVG")
    choose(step, "Export", "As PNG")
    words = "".join(etree.parse(tmp_path / "map.svg").getroot().itertext())
    assert "West bunker" in words
    assert "Lascannon" not in words
    assert QImage(str(tmp_path / "map.png")).width() > 2000
