import pytest

from beachhead.battle.values import new_battle
from beachhead.setup.course import course_of
from beachhead.setup.plane import Box
from beachhead.setup.values import Craft
from tests.scenario.written import scenario

MARSH = new_battle(
    scenario("""
zone = [
    { id = "river", ground = "water", polygon = [[0, 6], [72, 6], [72, 30], [0, 18]] },
    { id = "lake", ground = "water", rect = [10, 36, 30, 44] },
    { id = "island", rect = [50, 12, 60, 14] },
]
craft = [{ id = "raft", speed = 6, holds = [{ places = 5 }] }]
wave = [{ id = "all", turn = 2, by_craft = true, enters = ["near", "far", "left", "right", "island"] }]
""")
)


@pytest.mark.parametrize(
    ("enters", "x", "y", "start", "end", "turn"),
    [
        (None, 0, None, (0, 6), (0, 18), 3),
        ("near", 12, None, (12, 6), (12, 20), 4),
        ("near", 12, 2, (12, 8), (12, 20), 3),
        ("near", 54, None, (54, 6), (54, 12), 2),
        ("far", 12, None, (12, 44), (12, 36), 3),
        ("left", 40, None, (10, 40), (30, 40), 5),
        ("right", 40, None, (30, 40), (10, 40), 5),
        ("left", 2, None, (0, 2), (0, 2), 2),
        ("island", 55, 13, (55, 13), (55, 13), 2),
    ],
)
def test_a_craft_crosses_the_first_water_in_its_path(enters, x, y, start, end, turn):
    course = course_of(MARSH, Craft("R1", "raft", "all", x=x, y=y, enters=enters))
    assert (*course.start, *course.stops[-1], course.landing_turn) == pytest.approx((*start, *end, turn))


def test_a_craft_that_is_not_on_the_map_is_timed_at_the_middle_of_its_edge():
    course = course_of(MARSH, Craft("R1", "raft", "all"))
    assert (course.start, course.stops, course.distance) == (None, (), pytest.approx(18))


@pytest.mark.parametrize(
    ("other", "gap"), [(Box(0, 0, 1, 40), 0), (Box(24, 5.5, 2, 2), 5), (Box(0, 10, 4, 2, 90), 7.5)]
)
def test_the_gap_between_footprints_is_edge_to_edge(other, gap):
    assert Box(0, 0, 40, 1).gap_to(other) == pytest.approx(gap)
