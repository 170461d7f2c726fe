import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from beachhead.army import Kind, Role
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import new_battle
from beachhead.scenario.parts import TerrainType
from beachhead.scenario.shipped import shipped
from beachhead.setup.plane import Bounds, Projection
from beachhead.setup.values import Attacker, Craft, Defender, Edge, Table, Terrain
from beachhead.table_map.looks import looks
from beachhead.table_map.regions import Region
from beachhead.table_map.shapes import Pattern, Polygon, Sort, Style, Text, Thing, bounds_of, thing_of
from beachhead.table_map.symbols import kind_of, sign
from beachhead.table_map.table import bare_setup, draw_scenario, draw_table
from beachhead.table_map.terrain import terrain_shapes
from tests.recorded.outputs import example
from tests.scenario.written import KINDS, kind, scenario
from tests.support import unit

SHIPPED = ("amphibious", "pitched-battle", "five-beacons", "river-crossing", "airborne-drop", "siege")
ALL = {name: shipped(name) for name in SHIPPED} | {f"kind {name}": kind(name) for name in KINDS}
SEA_WORDS = re.compile(r"\b(sea|shore|beach|boats?|craft|landing|inland|ashore|aboard)\b", re.IGNORECASE)
LAKE = """
zone = [
    { id = "lake", ground = "water", rect = [10, 0, 40, "100%"] },
    { id = "isle", circle = [25, 8, 4] },
    { id = "camp", side = "defender", rect = [60, 0, "100%", "100%"] },
]
craft = [{ id = "punt", speed = 12, footprint = [2, 4], holds = [{ places = 4 }] }]
wave = [
    { id = "west", turn = 1, enters = ["left"], by_craft = true },
    { id = "east", turn = 2, enters = ["right"], by_craft = true },
    { id = "drop", turn = 3, enters = ["isle"], by_craft = true },
    { id = "last", turn = 4, enters = ["left"], by_craft = true },
]
"""


@cache
def planned(name):
    armies = example("gull-point")
    battle = new_battle(
        ALL[name], attacker=Attacker(armies.attacker.army), defender=Defender(armies.defender.army)
    )
    return plan_everything(battle, None, combat_squads=True, waves=1, infiltrate=False)


def texts(drawing, style=None):
    return [each for each in drawing.shapes if isinstance(each, Text) and style in (None, each.style)]


def body_of(drawing, thing):
    return next(each for each in drawing.shapes if thing_of(each) == thing)


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("edge", [Edge.SOUTH, Edge.EAST])
def test_every_zone_and_marker_is_named_and_no_labels_collide(name, edge):
    battle = planned(name)
    drawing = draw_table(replace(battle, table=replace(battle.table, sea_edge=edge)), text_size=1)
    labels, parts = texts(drawing), (*battle.scenario.zones, *battle.scenario.markers)
    assert {part.label for part in parts} <= {each.text for each in labels}
    assert not any(one.box.grown(-1e-6).overlaps(other.box) for one, other in combinations(labels, 2))
    if not battle.scenario.craft:
        assert not SEA_WORDS.search(
            " ".join([*(each.text for each in labels), *(each.caption for each in drawing.key)])
        )


@pytest.mark.parametrize("name", ["siege", "river-crossing", "kind sabotage"])
@pytest.mark.parametrize("viewer", Role)
def test_a_map_for_one_side_has_none_of_the_others_units(name, viewer):
    battle = planned(name)
    drawing = draw_table(as_known_to(battle, viewer), viewer)
    assert drawing == draw_table(battle, viewer)
    things = filter(None, map(thing_of, drawing.shapes))
    assert all(thing.side is viewer for thing in things if thing.sort is Sort.UNIT)


def test_a_zone_keeps_its_cut_out_and_its_name_stays_off_it():
    drawing = draw_scenario(kind("last-stand"))
    ring = body_of(drawing, Thing(Sort.ZONE, "ring"))
    region = Region((ring.points, *ring.other_rings))
    assert (region.holds(Bounds(2, 2, 4, 3)), region.holds(Bounds(35, 23, 37, 24))) == (True, False)
    assert region.holds(texts(drawing, Style.ATTACKER_ZONE_NAME)[0].box)


def test_a_later_zone_of_land_is_an_island():
    water = next(each for each in draw_scenario(scenario(LAKE)).ground if each.style is Style.WATER)
    region = Region((water.points, *water.other_rings))
    assert (region.holds(Bounds(24, 39, 26, 41)), region.holds(Bounds(24, 9, 26, 11))) == (False, True)


def test_craft_wait_at_the_first_water_from_their_edge_or_stand_in_their_zone():
    spots = {"west": (30, None), "east": (20, None), "drop": (25, 8), "last": (30, None)}
    fleet = tuple(Craft(f"P{n}", "punt", wave, x=x, y=y) for n, (wave, (x, y)) in enumerate(spots.items()))
    drawing = draw_table(replace(bare_setup(scenario(LAKE)), attacker=Attacker(craft=fleet)))
    hulls = [bounds_of(body_of(drawing, Thing(Sort.CRAFT, each.id))) for each in fleet]
    expected = [(6, 17, 10, 19), (40, 27, 44, 29), (24, 38, 26, 42), (0.7, 17, 4.7, 19)]
    assert hulls == [pytest.approx(each) for each in expected]
    assert sorted(each.text for each in texts(drawing, Style.LANDING_TURN)) == ["3/6", "4"]
    assert {each.text for each in texts(drawing, Style.ATTACKER_ZONE_NAME)} == {"West", "Last"}


def test_waves_without_craft_have_arrows_on_each_of_their_edges():
    arrows = [
        bounds_of(each)
        for each in draw_scenario(kind("breakout")).shapes
        if each.style is Style.DEFENDER_ENTRY
    ]
    assert {(each.left == 0, each.right == 72) for each in arrows} == {(True, False), (False, True)}


def test_measurements_and_text_are_there_only_when_wanted():
    quarters = kind("quarters")
    assert {each.text for each in texts(draw_scenario(quarters, measured=True), Style.MEASUREMENT)} == {
        "36″",
        "24″",
        "6″",
    }
    assert not texts(draw_scenario(quarters), Style.MEASUREMENT)
    thumbnail = draw_scenario(quarters, text_size=0)
    assert (texts(thumbnail), thumbnail.bounds) == ([], (0, 0, 72, 48))


@pytest.mark.parametrize("terrain_type", TerrainType)
@pytest.mark.parametrize("size", [(8, 5), (0.25, 0.25), (0.25, 10_000), (10_000, 10_000)])
def test_terrain_of_any_size_is_the_same_every_time_and_has_few_points(terrain_type, size):
    projection, piece = Projection.of(Table()), Terrain("t", terrain_type, "", 30, 20, *size, 30)
    footprint, *shapes = terrain_shapes.__wrapped__(projection, piece)
    assert tuple(shapes) == terrain_shapes.__wrapped__(projection, piece)[1:]
    assert isinstance(footprint, Polygon)
    assert all(isinstance(each, Pattern) for each in shapes)
    assert 0 < sum(len(figure) for each in shapes for figure in each.figures) < 10_000
    assert all(bounds_of(footprint).grown(0.6 + min(size) / 4).holds(bounds_of(each)) for each in shapes)
    plain = looks(ink_saving=True)
    assert any(plain[each.style].line for each in shapes)


def test_each_kind_has_its_own_sign_and_a_gun_speaks_for_its_crew():
    assert len({sign((0, 0), 1, each)[0] for each in Kind}) == len(Kind)
    assert kind_of(unit("u", "trooper", "trooper", "support_weapon").models) is Kind.SUPPORT_WEAPON
    assert kind_of(unit("u", "tank", "trooper", "trooper").models) is Kind.TROOPER


@pytest.mark.parametrize("how", [{}, {"dark": True}, {"ink_saving": True}])
def test_every_style_has_a_look(how):
    assert set(looks(**how)) == set(Style)
