from beachhead.scenario.geometry import layout_of
from beachhead.scenario.tape import directions_of, tapes_of
from tests.scenario.written import scenario

TABLE = """
[table]
width = 60
depth = 40
[[zone]]
id = "home"
rect = [0, 0, "100%", 9]
[[zone]]
id = "ditch"
rect = [10, 9, "100%", "100% - 5"]
minus = [{ circle = ["50%", "50%", 4] }]
[[marker]]
id = "well"
at = [50, 7]
[[terrain]]
id = "road"
type = "road"
x = 14
y = "50%"
width = 40
depth = 3
angle = 90
"""


def pulls(layout, only=None):
    return [(tape.id, tape.edge, tape.text) for tape in tapes_of(layout, only)]


def test_each_line_is_measured_once_from_the_nearer_edge():
    assert pulls(layout_of(scenario(TABLE))) == [
        ("home", "near", "9″"),
        ("ditch", "left", "10″"),
        ("ditch", "far", "5″"),
        ("ditch", "left", "30″"),
        ("ditch", "near", "20″"),
        ("ditch", None, "4″"),
        ("well", "right", "10″"),
        ("well", "near", "7″"),
        ("road", "left", "14″"),
    ]


def test_one_zone_alone_has_the_line_that_it_shares():
    assert ("ditch", "near", "9″") in pulls(layout_of(scenario(TABLE)), ("zone", "ditch"))


def test_the_directions_follow_the_table():
    made = scenario(TABLE)
    assert [each.text for each in directions_of(layout_of(made, made.frame._replace(width=48)))] == [
        "Everything within 9″ of the attacker's edge.",
        "Everything between 9″ and 35″ from the attacker's edge and within 38″ of the right edge; "
        "less a circle of radius 4″, with its middle at the centre of the table.",
        "2″ beyond the right edge and 7″ from the attacker's edge, and held from within 3″.",
        "40″ by 3″, with its middle 14″ from the left edge and 20″ from the attacker's edge, "
        "turned 90° clockwise.",
    ]
