from dataclasses import replace

import pytest
from lxml import etree
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from beachhead.army import Role
from beachhead.battle.values import new_battle
from beachhead.gui.table.canvas import thing_to_mime
from beachhead.gui.table.export import Picture
from beachhead.gui.table.thumbnail import map_of
from beachhead.scenario.shipped import shipped
from beachhead.setup.values import Attacker, Craft
from beachhead.table_map.shapes import Sort, Style, Thing
from beachhead.table_map.things import placings
from tests.gui.driving import find, retype
from tests.gui.table.test_step import LEFT, choose, codes, drag, right_click
from tests.scenario.written import kind, scenario
from tests.table_map.test_scenarios import LAKE, SEA_WORDS, planned


def drop(step, thing, at):
    mime, pixel = thing_to_mime(thing), step.canvas.pixel_of(*at)
    how = Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(pixel, *how), QDropEvent(pixel, *how)):
        QApplication.sendEvent(step.canvas, event)


def known(step):
    return placings(step.document.battle)


@pytest.mark.parametrize(("role", "inside"), [(Role.ATTACKER, (10, 10)), (Role.DEFENDER, (10, 38))])
def test_either_side_deploys_by_dragging(open_step, role, inside):
    step = open_step(planned("pitched-battle"))
    before = step.document.battle
    unit = next(each for thing, each in known(step).items() if thing.side is role and not thing.half)
    drag(step, unit.position, inside)
    assert known(step)[unit.thing].position == pytest.approx(inside, abs=0.5)
    assert step.document.battle.side(role.other) == before.side(role.other)
    drag(step, inside, (50, 24))
    assert "unit-outside-zone" in codes(step)


def test_a_combat_squad_is_dragged_from_its_other_half(open_step):
    step = open_step(planned("pitched-battle"))
    first = next(each for thing, each in known(step).items() if thing.half == 1)
    (x, y), second = first.position, first.thing._replace(half=2)
    drag(step, (x + 1, y), (x + 1, y + 5))
    assert [known(step)[each].position for each in (first.thing, second)] == [(x, y), (x, y + 5)]
    assert Style.PAIRED in {shape.style for shape in step.canvas.drawing.shapes}
    drop(step, second, (x + 10.5, y))
    assert "combat-squads-apart" in codes(step)


def test_the_attacker_fortifies_and_holds_a_unit_back(open_step):
    step = open_step(planned("five-beacons"))
    unit = next(thing for thing in known(step) if thing.side is Role.ATTACKER)
    right_click(step, (6, 8), "Add here", "Attacker's fortification")
    drop(step, unit, (6, 8))
    assert known(step)[unit].inside == Thing(Sort.FORTIFICATION, "F1", None, Role.ATTACKER)
    box = step.piece.ui.choice_box
    box.activated.emit(box.findText("Reserve"))
    assert (known(step)[unit].place, known(step)[unit].position) == ("west_reserve", None)


def test_a_craft_from_the_left_edge_slides_along_it(open_step):
    step = open_step(
        new_battle(scenario(LAKE), attacker=Attacker(craft=(Craft("P1", "punt", "west", x=30),)))
    )
    drag(step, (8, 30), (20, 20))
    assert known(step)[Thing(Sort.CRAFT, "P1")].position == (10, 20)
    assert (step.piece.ui.x_box.isEnabled(), step.piece.ui.y_box.isEnabled()) == (False, True)
    retype(step.sizes.footprints["punt"][1], "3")
    assert step.document.battle.footprint_of("punt").width == 3


def test_a_battle_on_land_has_no_bands_no_fire_and_no_word_of_the_sea(open_step):
    step = open_step(planned("pitched-battle"))
    step.selection.select(next(iter(known(step))))
    tabs, words = step.ui.tabs, []
    assert [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)] == ["Pieces", "Size"]
    for index in (0, 1):
        tabs.setCurrentIndex(index)
        for widget in filter(QWidget.isVisible, step.findChildren(QWidget)):
            words += [widget.accessibleName(), widget.toolTip(), str(widget.property("text"))]
    for name in ("Add", "Arrange", "Show"):
        (menu := find(step, name).menu()).aboutToShow.emit()
        words += [action.text() for action in menu.actions()]
    assert "Width" in words
    assert not [word for word in words if SEA_WORDS.search(word) or "shot" in word or "Water" in word]


def test_the_fire_panel_has_the_scenarios_shots(open_step):
    battle = planned("siege")
    step = open_step(replace(battle, attacker=replace(battle.attacker, shots=battle.attacker.shots[:5])))
    choose(step, "Add", "Smoke shot")
    step.ui.tabs.setCurrentIndex(2)
    assert [tick.isChecked() for tick in step.fire.smoke_ticks if tick.isVisible()] == [False] * 5 + [True]


def test_notes_on_terrain_are_typed_and_read_out(open_step):
    step = open_step(planned("pitched-battle"))
    wood = next(each for each in step.document.battle.terrain if each.type == "wood")
    step.selection.select(Thing(Sort.TERRAIN, wood.id))
    retype(step.piece.ui.notes_box, "Half speed")
    step.canvas.pointed.emit((wood.x, wood.y))
    assert step.ui.readout.text().endswith(f"{wood.label}: Half speed")


def test_the_kept_backdrop_follows_the_terrain(open_step):
    step = open_step(new_battle(shipped("pitched-battle")))
    wood = next(each for each in step.document.battle.terrain if each.type == "wood")

    def corner():
        return step.canvas.grab().toImage().pixelColor(step.canvas.pixel_of(63, 6.5).toPoint()).lightness()

    bare = corner()
    drag(step, (wood.x, wood.y), (62, 5))
    assert corner() < bare - 20


def test_a_thumbnail_has_the_tables_shape_and_its_water(qapp):
    image = map_of(shipped("river-crossing"), dark=False, largest=QSize(144, 144))
    river, land = image.pixelColor(70, 75), image.pixelColor(40, 94)
    assert image.size() == QSize(144, 96)
    assert (river.blue() > river.red(), land.green() > land.blue()) == (True, True)


def test_an_svg_clips_a_zone_round_its_cut_out_and_nothing_after_it(qapp):
    svg = etree.fromstring(Picture(new_battle(kind("last-stand"))).svg())
    paths = {clip.get("id"): clip[0] for clip in svg.iterfind(".//{*}clipPath")}
    assert any(path.get("d").count("M") > 1 and path.get("clip-rule") == "evenodd" for path in paths.values())
    scale = next(text for text in svg.iterfind(".//{*}text") if text.text == "12″")
    for clip in filter(None, (group.get("clip-path") for group in scale.iterancestors())):
        assert paths[clip.removeprefix("url(#").removesuffix(")")].get("d").startswith("M0,0 ")


def test_the_gauges_are_of_the_selected_units_side(open_step):
    step = open_step(planned("airborne-drop"))
    for role in Role:
        step.selection.select(next(thing for thing in known(step) if thing.side is role))
        assert list(step.gauge.by_limit) == [limit.id for limit in shipped("airborne-drop").limits_of(role)]
