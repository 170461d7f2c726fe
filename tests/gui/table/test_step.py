import re
from dataclasses import replace

import pytest
from lxml import etree
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.gui.table.export import Picture
from beachhead.setup.values import Ammo, Edge, Footprint, Shot, Terrain
from beachhead.setup.version_1 import StrategyCard, Zone
from beachhead.table_map.shapes import LINE_SPACING, Sort, Style, Thing
from tests.gui.driving import click, find, retype, settle
from tests.setup.landing import expected_fortifications_hit, landing

LEFT = Qt.MouseButton.LeftButton


def drag(step, start, end, keys=Qt.KeyboardModifier.NoModifier):
    canvas = step.canvas
    start, end = (at if isinstance(at, QPointF) else canvas.pixel_of(*at) for at in (start, end))
    QTest.mousePress(canvas, LEFT, pos=start.toPoint())
    for pixel in ((start + end) / 2, end):
        QTest.mouseMove(canvas, pixel.toPoint())
    QTest.mouseRelease(canvas, LEFT, keys, end.toPoint())


def pick(menu, *texts):
    for text in texts:
        action = next(action for action in menu.actions() if action.text().startswith(text))
        menu = next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None)
    assert action.isEnabled()
    action.trigger()


def choose(step, button, *texts):
    menu = find(step, button).menu()
    menu.aboutToShow.emit()
    pick(menu, *texts)


def right_click(step, at, *texts):
    pixel = step.canvas.pixel_of(*at).toPoint()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, step.canvas.mapToGlobal(pixel))
    QApplication.sendEvent(step.canvas, event)
    menu = QApplication.activePopupWidget()
    pick(menu, *texts)
    menu.close()


def codes(step):
    return [finding.code for finding in step.document.findings]


@pytest.mark.parametrize("edge", Edge)
def test_a_drag_is_one_edit_and_breaks_coherency(open_step, edge):
    step = open_step(landing(sea_edge=edge))
    drag(step, (20, -2), (10, 3))
    boat = step.document.battle.attacker.craft[0]
    assert (boat.x, boat.y, step.document.undo_stack.count()) == (10, None, 1)
    assert codes(step) == ["craft-out-of-coherency"]
    assert Style.INCOHERENT in {entry.style for entry in step.canvas.drawing.key}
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
    assert step.gauge.by_limit["beach"].bars.readings[0].amount == 0


def test_defenders_drop_into_a_fortification(open_step):
    step = open_step()
    mime = step.pieces.mimeData([step.pieces.rows[Thing(Sort.UNIT, "d3", None, Role.DEFENDER)]])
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


def test_one_sides_view_and_its_exports_keep_the_others_secrets(qtbot, open_step, answers, tmp_path):
    step = open_step()
    choose(step, "Show", "Attacker")
    assert step.document.viewer is Role.ATTACKER
    assert not step.gauge.isVisible()
    assert {thing.side for thing in step.pieces.rows if thing.sort is Sort.UNIT} == {Role.ATTACKER}
    answers.files += [tmp_path / "map.svg", tmp_path / "map.png"]
    choose(step, "Export", "As SVG")
    settle(qtbot, step)
    choose(step, "Export", "As PNG")
    settle(qtbot, step)
    words = "".join(etree.parse(tmp_path / "map.svg").getroot().itertext())
    assert ("Fortification 1" in words, "West bunker" in words) == (True, False)
    assert all(
        name.endswith(", sans-serif") for name in etree.parse(tmp_path / "map.svg").xpath("//@font-family")
    )
    assert "Lascannon" not in words
    assert QImage(str(tmp_path / "map.png")).width() > 2000


def test_a_name_listed_in_a_zone_is_dragged_to_a_spot(open_step):
    step = open_step()
    name = next(shape for shape in step.canvas.drawing.shapes if shape.style is Style.IN_THE_ZONE)
    drag(step, step.canvas.camera.pixel(name.box.centre), (60, 40))
    line = step.document.battle.defender.deployment[2]
    assert (name.text, line.x, line.y) == ("Conscripts", 60, 40)


def test_shift_drags_all_of_a_squads_craft(open_step):
    step = open_step()
    drag(step, (20, -2), (10, -2), Qt.KeyboardModifier.ShiftModifier)
    assert [craft.x for craft in step.document.battle.attacker.craft] == [10, 14, 24, 29, 44]


def test_right_click_menus_change_move_add_and_remove(open_step):
    step = open_step()
    right_click(step, (34, 14), "Fires", "Normal")
    right_click(step, (60, 10), "Move Shot 4 here")
    assert step.document.battle.attacker.shots[3] == Shot(60, 10)
    right_click(step, (60, 10), "Remove")
    right_click(step, (8, 24), "Add here", "Smoke shot")
    assert step.document.battle.attacker.shots[3:] == (Shot(8, 24, Ammo.SMOKE),)


def test_infiltrators_are_added_on_land(open_step):
    battle = landing()
    step = open_step(replace(battle, attacker=replace(battle.attacker, arrivals=())))
    assert "model-not-embarked" in codes(step)
    choose(step, "Add", "Infiltrators", "Scouts")
    assert (codes(step), step.selection.thing) == ([], Thing(Sort.UNIT, "a4", None, Role.ATTACKER))


def test_the_wheel_zooms_about_the_pointer_and_the_ground_pans(open_step):
    step = open_step()
    canvas, pixel = step.canvas, step.canvas.pixel_of(60, 12)
    scale, none = canvas.camera.scale, (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    wheel = QWheelEvent(pixel, pixel, QPoint(), QPoint(0, 480), *none, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(canvas, wheel)
    assert canvas.camera.scale > 2 * scale
    assert canvas.position_at(pixel) == pytest.approx((60, 12))
    drag(step, pixel, pixel + QPointF(60, 0))
    assert canvas.position_at(pixel + QPointF(60, 0)) == pytest.approx((60, 12), abs=0.1)
    click(find(step, "Show the whole table"))
    assert (canvas.camera.scale, step.document.battle) == (scale, landing())


def test_every_preset_is_a_legal_table_and_footprints_are_typed(open_step):
    step = open_step()
    step.ui.tabs.setCurrentIndex(1)
    ui, tables = step.sizes.ui, set()
    for _ in range(ui.preset_box.count() - 1):
        QTest.keyClick(ui.preset_box, Qt.Key.Key_Down)
        tables.add(step.document.battle.table)
        assert codes(step) == []
    assert len(tables) == ui.preset_box.count() - 1
    retype(step.sizes.footprints["boat"][1], "3")
    assert step.document.battle.footprints.boat == Footprint(3, 4)


def test_the_next_player_sees_neither_the_ruler_nor_the_close_up(open_step):
    step = open_step()
    step.document.show_only(Role.DEFENDER)
    scale = step.canvas.camera.scale
    step.document.show_only(Role.ATTACKER)
    click(find(step, "Ruler"))
    drag(step, (20, 27), (48, 26))
    click(find(step, "Zoom in"))
    step.document.show_only(Role.DEFENDER)
    assert (step.canvas.ruler, step.canvas.camera.scale) == (None, scale)
    assert "east" not in step.ui.readout.text()


def test_large_text_gives_way_to_a_small_map_and_grows_back_on_zooming(open_step):
    canvas = open_step().canvas
    font = canvas.font()
    font.setPixelSize(25)
    canvas.setFont(font)

    def text_pixels():
        name = next(shape for shape in canvas.drawing.shapes if shape.style is Style.ZONE_NAME)
        return round(name.box.height * canvas.camera.scale / LINE_SPACING)

    assert text_pixels() == 15
    canvas.zoom_by(3)
    assert text_pixels() == 22


def test_a_bare_table_says_what_to_do(open_step):
    assert "Press Add" in open_step(Battle()).piece.ui.advice.text()


def test_infiltrators_with_no_spot_are_offered_one(open_step):
    battle = landing()
    waiting = replace(battle.attacker.arrivals[0], x=None, y=None)
    step = open_step(replace(battle, attacker=replace(battle.attacker, arrivals=(waiting,))))
    right_click(step, (60, 33), "Add here", "Infiltrators", "Scouts")
    assert step.document.battle.attacker.arrivals == (replace(waiting, x=60, y=33),)
    assert step.selection.thing == Thing(Sort.UNIT, "a4", None, Role.ATTACKER)


def test_a_garrison_dragged_forward_is_told_that_its_fortification_is_the_cause(open_step):
    step = open_step()
    drag(step, (21.6, 27), (21.6, 33))
    assert codes(step) == ["forward-not-allowed"]
    assert "Move West bunker to the beach" in step.document.findings[0].message


@pytest.mark.parametrize(
    ("tab", "name"), [(0, "name_box"), (0, "x_box"), (0, "capacity_box"), (1, "water_box")]
)
def test_undo_works_from_the_field_that_made_the_edit(open_step, tab, name):
    step = open_step()
    before = step.document.battle
    step.selection.select(Thing(Sort.FORTIFICATION, "F1", None, Role.DEFENDER))
    step.ui.tabs.setCurrentIndex(tab)
    field = getattr((step.piece, step.sizes)[tab].ui, name)
    retype(field, "16")
    assert step.document.battle != before
    QTest.keyClick(field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert step.document.battle == before


def test_the_attacker_sees_and_moves_a_fortification_without_its_name_or_capacity(open_step):
    battle = landing()
    fort = replace(battle.defender.fortifications[0], name="Sniper nest", capacity=17)
    forts = (fort, *battle.defender.fortifications[1:])
    step = open_step(Battle(defender=replace(battle.defender, fortifications=forts)))
    choose(step, "Show", "Attacker")
    drag(step, (fort.x, fort.y), (fort.x + 3, fort.y))
    moved = step.document.battle.defender.fortifications[0]
    assert (moved.name, moved.capacity, round(moved.x - fort.x)) == ("Sniper nest", 17, 3)
    shown = [getattr(shape, "text", "") for shape in step.canvas.drawing.shapes]
    shown += [row.text(0) for row in step.pieces.rows.values()]
    assert "Sniper" not in " ".join(shown)
    assert step.piece.ui.title.text() == "Fortification 1"
    assert not step.piece.ui.name_box.isVisible()
    assert not step.piece.ui.capacity_box.isVisible()


@pytest.mark.parametrize("character", ["\x1b", "\x00", "\x08", "\ufffe", "\ud800"])
def test_a_control_character_in_a_name_does_not_break_the_svg(qapp, character):
    battle = Battle(terrain=(Terrain("t", name=f"Old{character}<mill>&", x=30, y=35),))
    words = "".join(etree.fromstring(Picture(battle).svg()).itertext())
    assert re.search("Old.?<mill>&", words)
