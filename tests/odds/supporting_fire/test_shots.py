import math
from fractions import Fraction
from random import Random

import pytest

from beachhead.odds.supporting_fire.chances import (
    chances_for,
    cover_at,
    fortification_chances,
    scatter_odds,
)
from beachhead.odds.supporting_fire.heat import heat_map
from beachhead.odds.supporting_fire.shots import Fall, ShotRoll, fall_of, roll_shot
from beachhead.scenario.parts import Bombardment
from beachhead.setup.plane import Box, Projection
from beachhead.setup.values import Ammo, Attacker, Defender, Edge, Fortification, Setup, Shot, Table

TRIALS = 20_000

SHOT = chances_for(Bombardment())


def sampled_blast(dice, aim):
    """The dice as the rules tell them, with none of the product's code: a centre and a radius, or None."""
    scatter, artillery = dice.randint(1, 6), dice.randint(1, 6)
    if artillery == 6:
        return None
    moved = 0 if scatter <= 2 else 2 * artillery * 1j ** dice.uniform(0, 4)
    return complex(*aim) + moved, dice.randint(1, 3)


def sampled_share(aims, touches):
    dice = Random(7)
    volleys = ([sampled_blast(dice, aim) for aim in aims] for _ in range(TRIALS))
    return sum(any(blast and touches(*blast) for blast in volley) for volley in volleys) / TRIALS


def close_to(chance):
    return pytest.approx(chance, abs=4 * math.sqrt(chance * (1 - chance) / TRIALS) + 1e-9)


def test_a_shot_is_a_dud_one_time_in_six_and_on_target_five_in_eighteen():
    ninths = dict.fromkeys((2, 4, 6, 8, 10), Fraction(1, 9))
    assert scatter_odds(Bombardment()) == {None: Fraction(1, 6), 0: Fraction(5, 18)} | ninths


@pytest.mark.parametrize("hit", [True, False])
def test_a_misfire_is_a_dud_whatever_the_scatter_die_shows(hit):
    assert fall_of(30, 25, ShotRoll(hit, None, 90, 3)) is None


def test_a_hit_ignores_the_number_and_the_arrow():
    assert fall_of(30, 25, ShotRoll(True, 10, 90, 2)) == Fall(30, 25, 2)


@pytest.mark.parametrize(
    ("direction", "spot"), [(0, (30, 31)), (90, (36, 25)), (180, (30, 19)), (270, (24, 25))]
)
def test_an_arrow_turns_clockwise_from_inland(direction, spot):
    fall = fall_of(30, 25, ShotRoll(False, 6, direction, 1))
    assert (fall.x, fall.y) == pytest.approx(spot)


def test_rolled_shots_converge_on_the_odds():
    dice, box = Random(1), Box(33, 28, 4, 2, 30)
    falls = [fall_of(30, 25, roll_shot(dice, Bombardment())) for _ in range(TRIALS)]
    assert falls.count(None) / TRIALS == close_to(1 / 6)
    assert sum(bool(fall and fall.touches(box)) for fall in falls) / TRIALS == close_to(
        SHOT.to_hit(30, 25, box)
    )


def test_the_aim_point_is_covered_on_target_or_by_a_large_blast_that_scatters_two():
    assert SHOT.to_cover(0) == pytest.approx(5 / 18 + 1 / 9 * 2 / 3)


def test_nothing_is_covered_beyond_thirteen_inches():
    assert SHOT.to_cover(12.9) > 0
    assert SHOT.to_cover(13.01) == 0


@pytest.mark.parametrize("spot", [(30.5, 25), (32, 26), (36, 20), (41, 25)])
def test_cover_by_several_shots_matches_sampling(spot):
    aims = [(30, 25), (33, 27)]
    sampled = sampled_share(aims, lambda centre, radius: abs(centre - complex(*spot)) <= radius)
    assert sampled == close_to(cover_at(*spot, aims, Bombardment()))


@pytest.mark.parametrize(("x", "y", "angle"), [(30, 25, 0), (33, 28, 45), (33, 28, 135), (38, 25, 90)])
def test_a_turned_fortifications_chance_matches_sampling(x, y, angle):
    def touches(centre, radius):
        own = (centre - complex(x, y)) * 1j ** (angle / 90)
        return abs(own - complex(min(max(own.real, -2), 2), min(max(own.imag, -1), 1))) <= radius

    setup = Setup(
        attacker=Attacker(shots=(Shot(30, 25), Shot(31, 24), Shot(x, y, Ammo.SMOKE), Shot())),
        defender=Defender(fortifications=(Fortification("F1", x=x, y=y, angle=angle), Fortification("F2"))),
    )
    (chance,) = fortification_chances(setup).values()
    assert sampled_share([(30, 25), (31, 24)], touches) == close_to(chance)


def test_a_footprint_of_no_size_is_a_spot():
    for distance in (0.5, 1.7, 2.5, 4.2, 9.9):
        assert SHOT.to_hit(0, 0, Box(distance, 0, 0, 0)) == pytest.approx(SHOT.to_cover(distance))


def test_only_a_dud_misses_a_footprint_that_fills_the_table():
    assert SHOT.to_hit(0, 0, Box(0, 0, 40, 40)) == pytest.approx(5 / 6)


@pytest.mark.parametrize("edge", Edge)
def test_the_heat_map_holds_the_cover_of_each_square(edge):
    projection, aims = Projection.of(Table(sea_edge=edge)), [(5, 25), (9, 22)]
    heat = heat_map(projection, aims, Bombardment())
    for spot in [(5.1, 25.1), (7.1, 23.1), (14.1, 30.1), (60.1, 10.1)]:
        column, row = (int(side / heat.cell) for side in projection.to_picture(*spot))
        middle = projection.to_table((column + 0.5) * heat.cell, (row + 0.5) * heat.cell)
        assert heat.rows[row][column] == pytest.approx(cover_at(*middle, aims, Bombardment()), abs=0.003)
