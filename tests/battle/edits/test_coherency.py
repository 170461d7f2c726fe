from dataclasses import replace
from functools import partial
from random import Random

import pytest

from beachhead.battle.edits import craft, landing
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.values import Battle
from beachhead.setup.values import Attacker
from tests.support import army, errors, unit


@pytest.fixture
def loaded():
    """Six boats far apart, each with a squad of three."""
    return landing.load_everything(
        Battle(attacker=Attacker(army(*(unit(f"s{n}", "3 trooper") for n in range(6)))))
    )


def shore(battle):
    return {each.id: each.x for each in battle.attacker.craft}


def move(battle, men, source, target):
    ids = battle.attacker.craft_by_id[source].models[:men]
    return partial(landing.to_craft, ids=ids, craft_id=target)


def test_two_boats_that_come_to_share_a_squad_close_up_and_the_rest_stay(loaded):
    edit = move(loaded, 1, "B1", "B6")
    assert errors(edit(loaded)) == {"craft-out-of-coherency"}
    after = closing_up(edit)(loaded)
    assert errors(after) == set()
    assert {each for each, x in shore(after).items() if x != shore(loaded)[each]} <= {"B1", "B6"}


def test_a_pinned_craft_stays_where_it_is(loaded):
    pinned = craft.pin(loaded, ["B6"], True)
    after = closing_up(move(pinned, 1, "B1", "B6"))(pinned)
    assert (errors(after), shore(after)["B6"]) == (set(), shore(loaded)["B6"])


def test_a_move_that_overfills_a_boat_leaves_the_map_alone(loaded):
    full = closing_up(move(loaded, 2, "B5", "B6"))(loaded)
    assert shore(closing_up(move(full, 1, "B1", "B6"))(full)) == shore(full)


def test_craft_that_the_player_left_apart_are_not_moved_by_another_edit(loaded):
    apart = move(loaded, 1, "B1", "B6")(loaded)
    assert shore(closing_up(partial(replace, title="Gull"))(apart)) == shore(apart)


@pytest.mark.parametrize("seed", range(10))
def test_no_run_of_moves_that_fit_leaves_an_error(loaded, seed):
    battle, dice = loaded, Random(seed)
    for _ in range(12):
        source = dice.choice([each for each in battle.attacker.craft if each.models])
        target = dice.choice([each for each in battle.attacker.craft if len(each.models) < 5])
        battle = closing_up(move(battle, 1, source.id, target.id))(battle)
        assert errors(battle) == set()
