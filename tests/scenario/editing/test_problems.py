import random
from itertools import product

import pytest

from beachhead.army import Role
from beachhead.scenario.editing import starts
from beachhead.scenario.editing.contradictions import contradictions
from beachhead.scenario.editing.problems import problems_of
from beachhead.scenario.shipped import shipped, shipped_files
from tests.scenario.written import KINDS, kind, scenario

SOUND = """
turns = 4
[[zone]]
id = "camp"
side = "attacker"
rect = [0, 0, "100%", 9]
[[zone]]
id = "town"
side = "defender"
rect = [0, 39, "100%", 48]
[[zone]]
id = "ridge"
side = "defender"
rect = [0, 30, "100%", 39]
[[wave]]
id = "relief"
side = "defender"
[[score]]
for = "destroy"
"""
RIVER = '[[zone]]\nid = "river"\nground = "water"\nrect = [0, 9, "100%", 15]\n'
CROSSING = '[[wave]]\nid = "crossing"\nby_craft = true\n'
EVERYONE = "trooper = 1, character = 1, support_weapon = 1, bike = 1, dreadnought = 1, monster = 1"


def raft(tank):
    return f'[[craft]]\nid = "raft"\nholds = [{{ places = 4, takes = {{ {EVERYONE}{tank} }} }}]\n'


def limit(its_id, places, **bounds):
    keys = "".join(f"{key} = {value!r}\n" for key, value in bounds.items())
    return f'[[limit]]\nid = "{its_id}"\nside = "defender"\nin = {places!r}\n{keys}'


def written(text):
    """An attacker who crosses has no camp."""
    sound = SOUND.replace('side = "attacker"', "") if CROSSING in text else SOUND
    return scenario(sound + text, unfinished=True)


def found(text):
    return problems_of(written(text))


@pytest.mark.parametrize("made", [*map(shipped, shipped_files()), *map(kind, KINDS), scenario(SOUND)])
def test_a_sound_scenario_has_no_problems(made):
    assert problems_of(made) == ()


@pytest.mark.parametrize(
    ("text", "path", "said"),
    [
        ('[[marker]]\nid = "well"\nat = [72.5, 4]', ("markers", 0), "Well: it is off the table."),
        ('[[terrain]]\nid = "t"\ny = -1', ("terrain", 0), "Building: it is off the table."),
        (
            '[[zone]]\nid = "x"\npolygon = [[0, 0], [9, 9], [9, 0], [0, 9]]',
            ("zones", 3, "polygon"),
            "crosses itself",
        ),
        ('[[zone]]\nid = "x"\nside = "defender"\ncircle = [9, 11, 3]', ("zones", 3), "overlaps the Camp"),
        (RIVER + '[[zone]]\nid = "x"\nrect = [0, 9, 5, 20]', ("zones", 4), "makes that part dry land"),
        (raft(", tank = 4"), ("craft", 0), "No wave comes by craft"),
        (RIVER + CROSSING, ("craft",), "and there are none"),
        (RIVER + CROSSING + raft(""), ("craft",), "No craft takes tanks."),
        (CROSSING + raft(", tank = 4"), ("waves", 1), "no zone is water"),
        ('[[wave]]\nid = "late"\nturn = 5', ("waves", 1), "the game is over by then"),
        ('[[wave]]\nid = "late"\nrolls = [7, 7, 7, 7, 2]', ("waves", 1), "no roll ever"),
        ('[[score]]\nfor = "hold"', ("scores", 1), "nowhere to hold"),
        (limit("a", ["camp"], at_most=5), ("limits", 0), "where the defender cannot start"),
        (
            limit("a", ["town"], at_least="60%") + limit("b", ["ridge"], at_least="41%"),
            ("limits", 1),
            "contradict",
        ),
        (limit("a", ["town"], at_least=501) + limit("b", [], at_most=500), ("limits", 1), "contradict"),
        (limit("a", ["town", "ridge", "relief"], at_most="99%"), ("limits", 0), "has nowhere to start"),
    ],
)
def test_each_problem_is_found_at_its_place_and_its_fix_removes_it(text, path, said):
    (problem,) = found(text)
    assert problem.path == path
    assert said in problem.text
    if problem.fix:
        assert problem.text not in [each.text for each in problems_of(problem.fix[1](written(text)))]


@pytest.mark.parametrize(
    "text",
    [
        '[[marker]]\nid = "well"\nat = [72, 0]',
        '[[wave]]\nid = "late"\nturn = 4',
        limit("a", ["town"], at_least="60%") + limit("b", ["ridge"], at_least="40%"),
        limit("a", ["town", "ridge"], at_most="60%") + limit("b", ["relief"], at_most="40%"),
        limit("a", ["town"], at_least="60%") + limit("b", ["ridge"], at_least="60%", measure="models"),
    ],
)
def test_what_is_just_possible_is_no_problem(text):
    assert found(text) == ()


def test_a_kind_too_big_for_its_hold_is_not_taken():
    assert [each.text for each in found(RIVER + CROSSING + raft(", tank = 5"))] == [
        "Raft: a hold has too few places for a tank.",
        "No craft takes tanks.",
    ]


def test_a_kind_that_can_start_in_a_zone_needs_no_craft():
    assert problems_of(scenario(SOUND + RIVER + CROSSING + raft(""))) == ()


def test_the_fixes_alone_make_a_blank_scenario_playable():
    made = starts.blank()
    assert [each.is_error for each in problems_of(made)] == [True, True, False]
    for _ in range(3):
        made = problems_of(made)[0].fix[1](made)
    assert problems_of(made) == ()


def test_limits_called_contradictory_fit_no_division_of_an_army():
    dice, places, called = random.Random(11), ["town", "ridge", "relief"], 0
    divisions = [
        dict(zip(places, each, strict=True))
        for each in product(range(0, 101, 5), repeat=3)
        if sum(each) == 100
    ]
    for _ in range(120):
        limits = [
            (
                dice.sample(places, dice.randint(1, 2)),
                dice.choice(["at_least", "at_most"]),
                dice.randrange(10, 100, 10),
            )
            for _ in range(3)
        ]
        text = "".join(limit(n, where, **{key: f"{share}%"}) for n, (where, key, share) in enumerate(limits))
        for indexes in contradictions(scenario(SOUND + text), Role.DEFENDER):
            called += 1
            named = [limits[index] for index in indexes]
            assert not any(
                all(
                    (sum(map(each.get, where)) - share) * (1 if key == "at_least" else -1) >= 0
                    for where, key, share in named
                )
                for each in divisions
            )
    assert called > 20
