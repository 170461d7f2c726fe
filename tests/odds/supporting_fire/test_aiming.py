from dataclasses import replace
from itertools import combinations

import pytest

from beachhead.odds.supporting_fire.aiming import (
    Goal,
    NothingToAimAtError,
    expected_smoke_cover,
    suggest_shots,
)
from beachhead.setup.values import Ammo, Attacker, Craft, Deployment, Footprint, Footprints, Shot, Table
from beachhead.setup.version_1 import Wave, Zone
from benchmarks.aiming import SIX_CLOSE, grid_search, scattered, score, with_boats, with_fortifications
from tests.setup.landing import expected_fortifications_hit
from tests.support import army, tactical


def aims(shots):
    return [(shot.x, shot.y) for shot in shots]


def aimed(setup, shots):
    return replace(setup, attacker=replace(setup.attacker, shots=shots))


@pytest.mark.parametrize(
    ("goal", "setup", "figure"),
    [
        (Goal.FORTIFICATIONS, scattered(5, seed=11), expected_fortifications_hit),
        (Goal.SMOKE, with_boats((20, 6), (24, 6), (40, 0)), expected_smoke_cover),
    ],
)
def test_the_suggestion_is_within_two_percent_of_a_grid_search(goal, setup, figure):
    shots = suggest_shots(setup, goal)
    ours = score(setup, goal, aims(shots))
    assert ours >= 0.98 * score(setup, goal, grid_search(setup, goal, starts=10, pairs=False))
    assert figure(aimed(setup, shots)) == pytest.approx(ours, rel=0.01)


def test_it_beats_aiming_straight_at_six_fortifications_that_stand_close():
    centres = [(fort.x, fort.y) for fort in SIX_CLOSE.defender.fortifications]
    straight = max(
        expected_fortifications_hit(aimed(SIX_CLOSE, tuple(Shot(*aim) for aim in four)))
        for four in combinations(centres, 4)
    )
    suggested = aimed(SIX_CLOSE, suggest_shots(SIX_CLOSE, Goal.FORTIFICATIONS))
    assert expected_fortifications_hit(suggested) > straight * 1.2


def test_it_does_not_know_who_is_in_a_fortification():
    empty = with_fortifications(*((x, 27) for x in (5, 20, 35, 50, 65)))
    inside = Deployment("u1", zone=Zone.BEACH, fortification="F5")
    held = replace(empty, defender=replace(empty.defender, army=army(tactical("u1")), deployment=(inside,)))
    assert suggest_shots(held, Goal.FORTIFICATIONS) == suggest_shots(empty, Goal.FORTIFICATIONS)


def test_a_fortification_inland_is_shot_at_from_the_beachs_very_edge():
    setup = replace(with_fortifications((30, 32.25)), table=Table(water=20.1, beach=10.2))
    assert {shot.y for shot in suggest_shots(setup, Goal.FORTIFICATIONS)} == {20.1 + 10.2}


def test_each_shot_may_keep_its_ammunition():
    craft = (Craft("B1", x=60), Craft("B2", wave=Wave.SECOND, x=35))
    setup = replace(
        with_fortifications((10, 25)), attacker=Attacker(craft=craft, shots=(Shot(), Shot(ammo=Ammo.SMOKE)))
    )
    shots = suggest_shots(setup, Goal.AS_CHOSEN)
    assert [shot.ammo for shot in shots] == [Ammo.NORMAL, Ammo.SMOKE, Ammo.NORMAL, Ammo.NORMAL]
    assert [shot.x for shot in shots] == pytest.approx([10, 60, 10, 10], abs=3)


@pytest.mark.parametrize(
    ("setup", "goal", "missing"),
    [
        (with_boats((10, 0)), Goal.FORTIFICATIONS, "No fortification"),
        (with_fortifications((30, 47)), Goal.FORTIFICATIONS, "within reach"),
        (replace(SIX_CLOSE, table=Table(shore=-5)), Goal.FORTIFICATIONS, "within reach"),
        (with_boats((None, None)), Goal.SMOKE, "No craft"),
        (replace(with_boats((10, 0)), table=Table(water=0)), Goal.SMOKE, "water to cross"),
    ],
)
def test_with_nothing_to_aim_at_it_says_what_is_missing(setup, goal, missing):
    with pytest.raises(NothingToAimAtError, match=missing):
        suggest_shots(setup, goal)


def test_a_vast_table_is_searched_on_a_coarser_grid():
    setup = replace(
        with_fortifications((5000, 5000)),
        table=Table(10_000, 10_000, 6000, 1000),
        footprints=Footprints(fortification=Footprint(900, 900)),
    )
    shots = suggest_shots(setup, Goal.FORTIFICATIONS)
    assert expected_fortifications_hit(aimed(setup, shots)) == pytest.approx(1 - (1 / 6) ** 4)
