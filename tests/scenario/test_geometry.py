from fractions import Fraction

import pytest

from beachhead.scenario.amounts import bound_of
from beachhead.scenario.geometry import bands_named, layout_of
from beachhead.scenario.lengths import Frame, sum_of
from beachhead.scenario.shipped import shipped
from beachhead.scenario.who import admits, described
from tests.scenario.written import scenario
from tests.support import unit

TABLE = Frame(60, 44, (24, 12, 6))


@pytest.mark.parametrize(
    ("length", "across", "deep"),
    [(6, 6, 6), ("50% + 6", 36, 28), ("100%-objective", 54, 38), (" Water + beach − 1.5 ", 34.5, 34.5)],
)
def test_a_percentage_is_of_the_table_in_that_direction(length, across, deep):
    assert TABLE.point((length, length)) == (across, deep)
    assert sum_of(sum_of(length).written()) == sum_of(length)


@pytest.mark.parametrize("length", ["", "6 6", "50% *2", "sea", "6 +", "1e9", 1e9, float("nan")])
def test_what_is_no_length(length):
    assert sum_of(length) is None


def test_shares_are_exact():
    assert bound_of("15%").of(Fraction(1000)) == 150
    assert bound_of("1/3").of(Fraction(999)) == 333
    assert bound_of("500").of(Fraction(10)) == 500
    assert [bound_of(each) for each in (None, "101%", "-1", "half")] == [None] * 4


@pytest.mark.parametrize(
    ("shape", "on_the_edge", "just_outside"),
    [
        ("rect = [0, 0, 20.1, 10]", (20.1, 10), (20.11, 10)),
        ("circle = [10, 10, 5]", (13, 14), (13, 14.01)),
        ("polygon = [[0, 0], [30, 0], [0, 10]]", (10, 20 / 3), (10, 6.68)),
        ("rect = [0, 0, 30, 30]\nminus = [{ circle = [10, 10, 5] }]", (13, 14), (13, 13.99)),
        ("rect = [0, 0, 30, 30]\nminus = [{ polygon = [[0, 0], [9, 0], [0, 9]] }]", (4, 5), (4, 4.99)),
        ("circle = [0, 0, 5]", (0, 1), (-0.01, 1)),
    ],
)
def test_edges_belong_to_their_shape(shape, on_the_edge, just_outside):
    area = layout_of(scenario(f'[[zone]]\nid = "a"\n{shape}')).areas["a"]
    assert area.contains(*on_the_edge)
    assert not area.contains(*just_outside)
    assert area.contains(*area.middle)


def test_later_zones_lie_over_earlier_ones_and_a_line_is_of_the_nearer_ground():
    river = '[[zone]]\nid = "river"\nground = "water"\nrect = [0, 6, "100%", 18]\n'
    layout = layout_of(scenario(river + '[[zone]]\nid = "island"\ncircle = [36, 12, 2]'))
    grounds = [layout.ground_at(*at) for at in ((9, 6), (9, 6.01), (9, 18), (9, 18.01), (36, 12), (73, 9))]
    assert grounds == ["land", "water", "water", "land", "land", None]


def test_the_landings_bands_follow_the_table_and_may_be_empty():
    assert bands_named(shipped()) == {"water", "beach", "objective"}
    assert layout_of(shipped(), TABLE).areas["forward"].rect == (0, 36, 60, 38)
    assert layout_of(shipped(), TABLE._replace(depth=42)).areas["forward"].is_empty


def test_who_admits_a_unit_that_fits_all_the_keys_of_any_one_table():
    tables = '{ only = ["trooper"], traits = ["marine"] }, '
    tables += '{ has = ["tank"], cards = ["ambush"] }, { categories = ["HQ"] }'
    who = scenario(f'[[wave]]\nid = "w"\nwho = [{tables}]').waves[0].who
    assert admits(who, unit("u", "2 trooper", traits="marine"))
    assert not admits(who, unit("u", "2 trooper"))
    assert not admits(who, mixed := unit("u", "trooper", "tank", traits="marine"))
    assert admits(who, mixed, ["ambush"])
    assert admits(who, unit("u", "monster", category=" hq"))
    assert described(who) == (
        "marine units made only of troopers, or units with a tank of a side that holds Ambush, or HQ units"
    )
