import re

import pytest

from beachhead.scenario import sentences
from beachhead.scenario.parts import Counted
from tests.scenario.written import KINDS, kind, scenario

PLACES = """
[defender]
name = "The mill guard"
[[zone]]
id = "bank"
side = "defender"
rect = [0, 0, 9, 9]
[[marker]]
id = "hill"
name = "Hill 203"
[[wave]]
id = "relief"
side = "defender"
"""


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("at_most = 1500", "Each side may have at most 1,500 points."),
        (
            'side = "defender"\nin = ["bank"]\nat_most = "25%"\nmeasure = "points"',
            "The mill guard may have at most 25% of the army's points in the bank.",
        ),
        (
            'in = ["bank", "relief"]\nat_least = "1/4"\nat_most = "50%"',
            "Each side must have from 1/4 to 50% of the army in the bank and the relief together.",
        ),
        ('at_least = 1\nat_most = 1\nmeasure = "units"', "Each side must have exactly 1 unit."),
        (
            'at_most = "50%"\nmeasure = "points"\nadvice = true\nwho = [{ has = ["tank"] }]',
            "Each side should have at most 50% of the army's points in units with a tank.",
        ),
    ],
)
def test_a_limit_says_its_side_bounds_measure_and_places(keys, said):
    made = scenario(f'{PLACES}[[limit]]\nid = "a"\n{keys}')
    assert sentences.limit_sentence(made, made.limits[0]) == said


def test_a_battle_gives_the_measure_of_a_share_only():
    made = scenario('[[limit]]\nid = "a"\nat_most = "10%"\n[[limit]]\nid = "b"\nat_most = 10')
    assert [sentences.measure_of(each, Counted.MODELS) for each in made.limits] == ["models", "points"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("turn = 2", "Arrives from the far edge in turn 2."),
        ('enters = ["left", "bank"]', "from the left edge or in the bank in a turn of its player's choice."),
        ("rolls = [7, 4, 4, 1]", "needs 4+ in turns 2 and 3 and no roll from turn 4."),
        ("rolls = [6, 7]", "needs a 6 in turn 1."),
        ("rolls = [7]", "no roll ever brings it on."),
    ],
)
def test_a_wave_says_where_and_when(keys, said):
    made = scenario(PLACES + keys)
    assert sentences.wave_sentence(made, made.waves[0]).endswith(said)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            'where = ["hill", "bank"]\npoints = 2\nwhen = "each_turn"\nfrom_turn = 2\ncap = 9',
            "Each side: 2 points for holding each of Hill 203 and the bank, at the end of each turn from "
            "turn 2. At most 9 points in the game.",
        ),
        (
            'for = "destroy"\nbands = [{ destroyed = 2, halved = 1 }, { up_to = 100, destroyed = 1 }]',
            "Each side: points for each enemy unit, by its cost. Up to 100: 1 if destroyed. "
            "Any dearer: 2 if destroyed, 1 if halved.",
        ),
        (
            'for = "exit"\nside = "attacker"\nwhere = ["far"]\npoints = "cost"',
            "The attacker: its cost in points for each of its units that leaves by the far edge.",
        ),
    ],
)
def test_a_score_says_what_earns_it(keys, said):
    made = scenario(f"{PLACES}[[score]]\n{keys}")
    assert sentences.score_sentence(made, made.scores[0]) == said


def test_a_craft_says_every_hold_and_what_each_kind_fills():
    made = scenario(
        '[[craft]]\nid = "ferry"\nmost = 2\nholds = [{ places = 8, takes = { trooper = 1, tank = 6 } }]'
    )
    assert sentences.craft_sentence(made.craft[0]) == (
        "Each ferry has 8 places for troopers (1 each) or tanks (6 each). It arrives in its first move, "
        "and is not shot at on the way in. There are 2 ferries."
    )


def test_extra_turns_stop_at_one_that_is_never_played():
    said = sentences.length_sentence(scenario("turns = 4\nextra_turns = [3, 7, 2]"))
    assert said == "The game lasts 4 turns. Then roll a D6 after each turn: play turn 5 on 3+."


@pytest.mark.parametrize("name", KINDS)
def test_no_sentence_shows_a_key_or_a_missing_value(name):
    made = kind(name)
    said = [
        *(sentences.limit_sentence(made, each) for each in made.limits),
        *(sentences.wave_sentence(made, each) for each in made.waves),
        *(sentences.score_sentence(made, each) for each in made.scores),
    ]
    assert said
    assert not re.search(r"_|None|  | \.", " ".join(said))
