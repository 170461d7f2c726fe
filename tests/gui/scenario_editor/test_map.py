import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from beachhead.scenario.editing import starts
from beachhead.scenario.parts import Shape, TerrainType
from tests.gui.driving import click, find, retype
from tests.gui.scenario_editor.authoring import LEFT, drag, field, keys, open_editor, pick, problems, tap, use


@pytest.fixture
def blank(open_window):
    return open_editor(open_window(), starts.blank())


@pytest.fixture
def facing(open_window):
    return open_editor(open_window(), starts.facing_zones(starts.blank()))


def document(editor):
    return editor.editing.handle.document


def test_a_rectangle_dragged_to_the_edges_fits_any_table_and_is_copied_for_the_other_side(blank):
    use(blank, "Rectangle")
    drag(blank, (-1, -1), (20, 5), (35.8, 10.2))
    pick(field(blank, "Copy for the other side"), "half-turn")
    assert [(zone.name, zone.rect) for zone in blank.editing.scenario.zones] == [
        ("Attacker's zone", (0, 0, "50%", 10)),
        ("Defender's zone", ("50%", "100% - 10", "100%", "100%")),
    ]
    assert blank.editing.selected == ("zones", 1)


def test_one_drag_is_one_undo_and_escape_abandons_one(facing):
    before = facing.editing.scenario
    tap(facing, 30, 5)
    drag(facing, (36, 12), (36, 14), (36, 20), release=False)
    assert facing.editing.scenario is before
    keys(facing, "Esc")
    QTest.mouseRelease(facing.map.canvas, LEFT)
    assert facing.editing.scenario is before
    drag(facing, (72, 12), (60, 14), (50, 20), (44, 16))
    assert facing.editing.scenario.zones[0].rect == (0, 0, 44, 16)
    assert document(facing).undo_stack.count() == 1
    document(facing).undo()
    assert facing.editing.scenario == before


def test_a_polygon_is_clicked_out_and_a_circle_cut_from_it(blank):
    use(blank, "Polygon")
    for corner in ((0, 0), (36, 0), (10, 10), (0, 24), (0, 0)):
        tap(blank, *corner)
    pick(field(blank, "Cut out"), "circle")
    drag(blank, (0, 0), (3, 4))
    (zone,) = blank.editing.scenario.zones
    assert zone.polygon == ((0, 0), ("50%", 0), (10, 10), (0, "50%"))
    assert zone.minus == (Shape(circle=(0, 0, 5)),)


def test_a_corner_dragged_across_the_outline_is_a_fault_that_leads_to_the_zone(open_window):
    editor = open_editor(open_window(), starts.opposite_corners(starts.blank()))
    tap(editor, 5, 5)
    drag(editor, (18, 12), (30, 20))
    drag(editor, (36, 0), (10, 40))
    keys(editor, "Esc")
    assert problems(editor)[0] == "Attacker's zone: the outline crosses itself."
    row = editor.problems.visualItemRect(editor.problems.topLevelItem(0))
    QTest.mouseClick(editor.problems.viewport(), LEFT, pos=row.center())
    assert editor.editing.selected == ("zones", 0)


def test_a_zone_is_drawn_moved_and_reshaped_by_keyboard_alone(blank):
    QTest.keyClick(find(blank.map, "Rectangle"), Qt.Key.Key_Space)
    keys(blank, "Space", "Shift+Right", "Up", "Up", "Return")
    assert blank.editing.scenario.zones[0].rect == ("50%", "50%", "50% + 6", "50% + 2")
    keys(blank, "Left", "Space", "Down", "Ctrl+Down")
    assert blank.editing.scenario.zones[0].rect == ("50% - 1", "50% - 1.1", "50% + 5", "50% + 2")
    keys(blank, "PgDown")
    assert blank.editing.selected == ()
    keys(blank, "PgDown", "Del")
    assert blank.editing.scenario.zones == ()


def test_terrain_is_placed_turned_and_given_notes(facing):
    pick(find(facing.map, "Terrain"), "Wood")
    tap(facing, 12, 24)
    keys(facing, "R", "R")
    QTest.keyClicks(field(facing, "Notes"), "Blocks sight")
    drag(facing, (12, 24), (14, 27))
    (wood,) = facing.editing.scenario.terrain
    assert (wood.type, wood.x, wood.y, wood.angle) == (TerrainType.WOOD, 14, "50% + 3", 30)
    assert wood.notes == "Blocks sight"
    assert document(facing).undo_stack.count() == 4


def test_a_second_click_reaches_the_zone_underneath_and_zones_change_order(open_window):
    editor = open_editor(open_window(), starts.defenders_zone(starts.facing_zones(starts.blank())))
    tap(editor, 20, 42)
    assert editor.editing.selected == ("zones", 2)
    tap(editor, 20, 42)
    lower = editor.editing.scenario.zones[1]
    click(field(editor, "Raise"))
    assert (editor.editing.scenario.zones[2], editor.editing.selected) == (lower, ("zones", 2))


def test_a_length_that_is_none_is_refused_and_the_field_shows_the_old_one(facing):
    told = []
    document(facing).notice.connect(told.append)
    tap(facing, 30, 5)
    retype(field(facing, "Far side"), "a foot")
    assert ("not a length" in told[0], field(facing, "Far side").text()) == (True, "12")
    retype(field(facing, "Far side"), "25%+1,5")
    assert facing.editing.scenario.zones[0].rect[3] == "25% + 1.5"
