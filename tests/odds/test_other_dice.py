"""The odds follow a scenario's own dice, craft and zones."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import hypot
from random import Random

import pytest

from beachhead.army import Kind
from beachhead.battle.values import new_battle
from beachhead.odds.craft import craft_odds
from beachhead.odds.dice import read_penetration
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import forecast
from beachhead.odds.sinking import fates
from beachhead.odds.supporting_fire.aiming import Goal, suggest_shots
from beachhead.odds.supporting_fire.chances import chances_for
from beachhead.odds.supporting_fire.shots import fall_of, roll_shot
from beachhead.scenario.parts import Bombardment, Hits, Sinking
from beachhead.setup.values import Attacker, Craft, Defender, Fortification
from tests.scenario.written import scenario
from tests.support import army, ids, unit

CANAL = """
bombardment = { shots = 3, zones = ["yard"] }
hits = { strikes_craft_on = 1, sinks_on = 6, leak_adds = 0, leak_slows_by = 0 }
sinking = { trooper_survives_on = 5 }
zone = [{ id = "yard", circle = [20, 24, 9] }, { id = "canal", ground = "water", rect = [4, 0, 19, "100%"] }]
craft = [
    { id = "punt", speed = 5, armour = 5, holds = [{ places = 6 }] },
    { id = "pod", holds = [{ places = 6 }] },
]
wave = [{ id = "late", rolls = [7, 6, 3], enters = ["left"], by_craft = true }]
"""


def canal(craft_type):
    squad = unit("u", "6 trooper", points=60)
    attacker = Attacker(army(squad), craft=(Craft("C1", craft_type, "late", ids(squad), x=24),))
    defender = Defender(fortifications=(Fortification("F1", x=33, y=24),))
    return new_battle(scenario(CANAL), attacker=attacker, defender=defender)


@pytest.mark.parametrize(("on", "sinks_on", "adds"), list(product((1, 5, 7), (1, 3, 7), (0, 1, 4))))
def test_hits_equal_a_walk_through_every_roll(on, sinks_on, adds):
    ways = Counter({0: 1})
    for _ in range(8):
        before, ways = ways, Counter()
        for leaks, where, armour, damage in product(before, *[range(1, 7)] * 3):
            is_holed = leaks != "sunk" and where >= on and armour >= 3
            after = leaks if not is_holed else "sunk" if damage + adds * leaks >= sinks_on else leaks + 1
            ways[after] += before[leaks]
    odds = craft_odds(3, read_penetration("D6"), 8, Hits(on, sinks_on, adds))
    assert (odds.intact, odds.sunk) == (Fraction(ways[0], ways.total()), Fraction(ways["sunk"], ways.total()))
    assert odds.intact + odds.leaking + odds.sunk == 1


def test_a_crossing_from_another_edge_with_the_scenarios_dice():
    figures = forecast(canal("punt"), [Fire("Gun", "Auto", at="punt")])
    # It comes on in turn 3, is shot at twice, and lands with its third move.
    assert figures.total.lands == {5: Fraction(25, 36)}
    assert figures.total.models_lost == Fraction(11, 36) * 4
    assert figures.fire_lines == ("Gun (Auto): 1 hit on each punt in every turn on the water.",)


def test_a_craft_without_armour_is_never_sunk():
    assert forecast(canal("pod"), [Fire("Gun", "Auto")]).total.lands == {3: 1}


def test_the_sinking_table_quotes_the_scenarios_rolls():
    table = fates(Sinking(5, 7, 2, 1))
    kinds = (Kind.TROOPER, Kind.SUPPORT_WEAPON, Kind.BIKE, Kind.TANK)
    briefs = ["5+ to wade", "lost", "1 drives, 2+ rider wades", "track damage at +1"]
    assert [table[kind].brief for kind in kinds] == briefs
    assert [table[kind].chance_of_loss * 6 for kind in kinds[:3]] == [4, 6, 5]


def test_other_dice_for_a_shot_agree_with_rolling_them():
    dice, random = Bombardment(hit_faces=1, distances=(3, 3, 7), misfire_faces=0, radii=(2, 5)), Random(1)
    falls = [fall_of(0, 0, roll_shot(random, dice)) for _ in range(20_000)]
    covered = sum(hypot(fall.x - 4, fall.y) <= fall.radius for fall in falls) / len(falls)
    assert chances_for(dice).to_cover(4) == pytest.approx(covered, abs=0.01)


@pytest.mark.parametrize("goal", [Goal.FORTIFICATIONS, Goal.SMOKE])
def test_suggested_shots_are_as_many_as_the_scenario_gives_and_inside_its_zones(goal):
    shots = suggest_shots(canal("punt"), goal)
    assert len(shots) == 3
    assert all(hypot(shot.x - 20, shot.y - 24) <= 9 for shot in shots)
    assert all((shot.x > 20) == (goal is Goal.FORTIFICATIONS) for shot in shots)
