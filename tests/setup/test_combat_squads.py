import pytest

from beachhead.setup.combat_squads import automatic_split, why_not_split
from tests.support import ids, tactical, unit


def test_the_sergeant_goes_with_the_special_weapon():
    squad = tactical("t")
    assert automatic_split(squad).halves == (ids(squad, 1, 2, 3, 4, 10), ids(squad, 5, 6, 7, 8, 9))


def test_a_sergeant_with_the_heavy_weapon_leaves_the_special_one():
    squad = unit("t", "trooper sergeant heavy", "trooper special", "8 trooper", traits="tactical")
    first, second = automatic_split(squad).halves
    assert ("t.2" in first, "t.1" in second) == (True, True)


@pytest.mark.parametrize(
    ("models", "traits", "reason"),
    [
        (["10 trooper"], "", "Only a tactical squad"),
        (["9 trooper", "character"], "tactical", "It has 9 troopers"),
        (
            ["6 trooper heavy", "trooper special", "3 trooper"],
            "tactical",
            "cannot be put in different halves",
        ),
        (["trooper heavy special", "9 trooper"], "tactical", "cannot be put in different halves"),
    ],
)
def test_a_squad_that_may_not_split_says_why(models, traits, reason):
    squad = unit("t", *models, traits=traits)
    assert reason in why_not_split(squad)
    assert automatic_split(squad) is None


@pytest.mark.parametrize(
    "models", [["5 trooper heavy", "5 trooper special"], ["7 trooper heavy", "3 trooper"]]
)
def test_many_weapons_can_still_split(models):
    assert why_not_split(unit("t", *models, traits="tactical")) is None
