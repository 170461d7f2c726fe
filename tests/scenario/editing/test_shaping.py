import pytest
import shapely.affinity

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.scenario.editing import placing, shaping, starts
from beachhead.scenario.editing.anchors import Snap
from beachhead.scenario.editing.placing import Flip
from beachhead.scenario.editing.shaping import Pulls
from beachhead.scenario.geometry import layout_of
from beachhead.scenario.parts import Ground, TerrainType
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from tests.scenario.written import KINDS, kind, scenario

ZONE, PIECE = ("zones", 0), ("terrain", 0)


def zone(shape):
    return scenario(f'[[zone]]\nid = "z"\n{shape}')


def snap(made, path=ZONE):
    return Snap(made, 1, 0.7, path)


def pull(made, at, to, path=ZONE):
    grip = next(grip for grip in shaping.grips_of(made, path) if grip.at == pytest.approx(at))
    return shaping.pulled(snap(made, path), path, grip, to)


@pytest.mark.parametrize(
    ("start", "end", "rect"),
    [
        ((-3, 0.4), (71.6, 17.8), (0, 0, "100%", 18)),
        ((80, 60), (36.3, 33), ("50%", "100% - 15", "100%", "100%")),
        ((30, 20), (44, 29), ("50% - 6", "50% - 4", "50% + 8", "50% + 5")),
    ],
)
def test_a_drawn_rectangle_is_measured_from_the_edge_or_the_middle(start, end, rect):
    blank = Snap(Scenario(), 1, 0.7)
    assert shaping.rectangle(blank, blank.point(start), blank.point(end)).rect == rect


def test_a_side_drawn_to_another_zone_shares_its_sum():
    beside = Snap(zone('rect = [0, 0, "100%", "30% + 1"]'), 1, 0.7)
    assert shaping.rectangle(beside, beside.point((0, 15)), (72, 21)).rect == (
        0,
        "30% + 1",
        "100%",
        "30% + 6.6",
    )


def test_a_drag_rewrites_only_what_it_holds():
    made = zone('rect = ["10%+1", "25%", "100%-3", "50% + 6"]')
    assert pull(made, (69, 30), (69.2, 33)).zones[0].rect == ("10%+1", "25%", "100%-3", "50% + 9")
    assert shaping.moved(snap(made), ZONE, (0, 2)).zones[0].rect == ("10%+1", "25% + 2", "100%-3", "50% + 8")


def test_a_hand_that_wavers_across_a_drag_spoils_no_sum():
    made = zone('rect = ["10%", "33%", "40%", "90%"]')
    assert pull(made, (28.8, 15.84), (31, 16.2)).zones[0].rect == ("10%", "33%", "40% + 2.2", "90%")
    assert shaping.moved(snap(made), ZONE, (2, -0.3)).zones[0].rect == (
        "10% + 1.8",
        "33%",
        "40% + 1.8",
        "90%",
    )


def test_a_drag_keeps_the_bands_that_a_length_names():
    beach = ("zones", 2)
    assert pull(shipped(), (36, 30), (36, 33), beach).zones[2].rect == (
        0,
        "water",
        "100%",
        "water + beach + 3",
    )


def test_a_side_stops_short_of_the_opposite_one_and_a_shape_stays_on_the_table():
    made = zone("rect = [10, 10, 20, 20]")
    assert pull(made, (20, 15), (2, 15)).zones[0].rect == (10, 10, 11, 20)
    assert shaping.moved(snap(made), ZONE, (500, -500)).zones[0].rect == ("100% - 10", 0, "100%", 10)


def test_a_zone_takes_its_cut_outs_along():
    made = zone("rect = [2, 2, 12, 12]\nminus = [{ circle = [7, 7, 2] }]")
    assert shaping.moved(snap(made), ZONE, (3, 1)).zones[0].minus[0].circle == (10, 8, 2)


def test_a_polygon_gains_and_loses_corners():
    made = pull(zone("polygon = [[0, 0], [10, 0], [0, 10]]"), (5, 5), (9, 9))
    assert made.zones[0].polygon == ((0, 0), (10, 0), (9, 9), (0, 10))
    with pytest.raises(RefusedError):
        shaping.without_corner(shaping.without_corner(made, ZONE, 0), ZONE, 0)


def test_a_typed_size_grows_away_from_the_edge():
    made = zone('rect = [0, "100% - 12", "100%", "100%"]')
    assert shaping.resized(made, ZONE, 1, 15.5).zones[0].rect == (0, "100% - 15.5", "100%", "100%")
    assert shaping.with_side_at(made, (*ZONE, "rect", 3), 6).zones[0].rect == (0, 6, "100%", "100% - 12")


def test_a_turned_piece_is_sized_about_its_opposite_corner():
    made = scenario('[[terrain]]\nid = "t"\nx = 20\ny = 14\nwidth = 8\ndepth = 4\nangle = 90')
    piece = pull(made, (22, 10), (25, 8), PIECE).terrain[0]
    assert (piece.x, piece.y, piece.width, piece.depth) == (21.5, 13, 10, 7)
    turner = next(grip for grip in shaping.grips_of(made, PIECE) if grip.pulls is Pulls.TURN)
    assert shaping.pulled(snap(made, PIECE), PIECE, turner, (10, 24.5)).terrain[0].angle == 315


@pytest.mark.parametrize("flip", Flip)
@pytest.mark.parametrize("name", KINDS)
def test_a_copy_is_the_reflection_on_any_table(name, flip):
    made = kind(name)
    frame = made.frame._replace(width=90, depth=66)
    scale = [-1 if axis in flip.value else 1 for axis in (0, 1)]
    for index, original in enumerate(made.zones):
        after = placing.copied(made, ("zones", index), flip)
        areas, copy = layout_of(after, frame).areas, after.zones[-1]
        expected = shapely.affinity.scale(areas[original.id].geometry, *scale, origin=(45, 33))
        assert areas[copy.id].geometry.symmetric_difference(expected).area < 1e-6
        assert copy.side == (original.side and original.side.other)


def test_a_bridge_spans_the_water_under_it():
    bridge = placing.add_terrain(starts.river(Scenario()), TerrainType.BRIDGE, (20, 6)).terrain[0]
    assert (bridge.x, bridge.y, bridge.depth) == (20, 11, 16)


def test_a_zone_is_named_for_what_it_is_until_the_author_names_it():
    made = placing.add_zone(Scenario(), shaping.rectangle(Snap(Scenario()), (0, 40), (72, 48)))
    assert (made.zones[0].name, made.zones[0].side) == ("Defender's zone", Role.DEFENDER)
    flooded = placing.change_zone(made, ZONE, ground=Ground.WATER).zones[0]
    assert (flooded.name, flooded.side) == ("Water", None)
    named = placing.change_zone(zone('name = "Moat"\nrect = [0, 0, 5, 5]'), ZONE, ground=Ground.WATER)
    assert named.zones[0].name == "Moat"
