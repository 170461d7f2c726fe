"""The odds against a brute-force enumeration that shares no code with them."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from itertools import product

import pytest

from beachhead.odds.craft import SUNK, after_penetration, craft_odds
from beachhead.odds.dice import read_penetration
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import forecast
from beachhead.odds.supporting_fire.chances import scatter_odds
from beachhead.scenario.parts import Bombardment, Hits
from beachhead.setup.values import Attacker, Craft, Riding, Setup, Table
from beachhead.setup.version_1 import CraftType, Wave
from tests.support import army, ids, unit

SIX = range(1, 7)


@cache
def one_hit(leaks, sides, bonus, armour):
    """Every way that all the dice of a hit can fall."""
    ways = Counter()
    for where, damage, *dice in product(SIX, SIX, *(range(1, side + 1) for side in sides)):
        if leaks == "sunk" or where <= 2 or sum(dice) + bonus < armour:
            ways[leaks] += 1
        else:
            ways[leaks + 1 if damage + 2 * leaks <= 3 else "sunk"] += 1
    return {after: Fraction(count, ways.total()) for after, count in ways.items()}


def paths(leaks, weapons, armour):
    if not weapons:
        yield leaks, Fraction(1)
        return
    for after, chance in one_hit(leaks, *weapons[0], armour).items():
        yield from ((end, chance * rest) for end, rest in paths(after, weapons[1:], armour))


def voyages(to_go, speed, armour, fire, turn, leaks=0):
    """(The landing turn or "sunk", its chance) for each path. The last of `fire` repeats."""
    to_go -= speed - 2 * leaks
    if to_go <= 0:
        yield turn, Fraction(1)
        return
    for after, chance in paths(leaks, fire[0], armour):
        rest = voyages(to_go, speed, armour, fire[1:] or fire, turn + 1, after)
        yield from ((end, chance * more) for end, more in ([("sunk", 1)] if after == "sunk" else rest))


def summed(pairs):
    total = Counter()
    for end, chance in pairs:
        total[end] += chance
    return total


@pytest.mark.parametrize("hits", [0, 1, 2, 5])
@pytest.mark.parametrize("armour", [12, 20])
@pytest.mark.parametrize(
    ("text", "sides", "bonus"),
    [
        ("3D6+9", (6, 6, 6), 9),
        ("D6+D4+4", (6, 4), 4),
        ("D20-1", (20,), -1),
        ("D6+5", (6,), 5),
        ("12", (), 12),
    ],
)
def test_hits_equal_the_enumeration(text, sides, bonus, armour, hits):
    ends = summed(paths(0, [(sides, bonus)] * hits, armour))
    odds = craft_odds(armour, read_penetration(text), hits, Hits())
    assert (odds.intact, odds.leaking, odds.sunk) == (ends[0], ends[1] + ends[2], ends["sunk"])


def test_sunk_after_one_two_and_three_penetrations():
    once = after_penetration(0, Hits())
    again = partial(after_penetration, dice=Hits())
    sunk = [once.map(again, repeat=more, star=False).probability(SUNK) for more in range(3)]
    assert sunk == [Fraction(1, 2), Fraction(11, 12), 1]


def test_a_shot_is_a_dud_or_on_target():
    assert (scatter_odds(Bombardment())[None], scatter_odds(Bombardment())[0]) == (
        Fraction(1, 6),
        Fraction(5, 18),
    )


def test_auto_beats_any_armour_but_may_strike_the_passengers():
    assert craft_odds(100, read_penetration("AUTO"), 1, Hits()).sunk == Fraction(1, 3)


def test_a_subtracted_die_counts_against():
    assert craft_odds(12, read_penetration("D2-D2+11"), 1, Hits()).intact == 1 - Fraction(2, 3) * Fraction(
        1, 4
    )


MEN = unit("men", "5 trooper", points=100)
AUTO = [Fire("Gun", "Auto")]


def landing(*craft, units=(MEN,), water=20, **fields):
    return Setup(table=Table(water=water), attacker=Attacker(army(*units), craft=craft, **fields))


@pytest.mark.parametrize(
    ("craft", "water", "start"),
    [
        (Craft("c"), 20, (20, 10, 12, 1)),
        (Craft("c", CraftType.TRANSPORT, Wave.SECOND), 20, (20, 8, 20, 2)),
        (Craft("c", y=6), 24.5, (18.5, 10, 12, 1)),
        (Craft("c", wave=Wave.RESERVE, armour=15, speed=7), 20, (20, 7, 15, 3)),
        (Craft("c"), 10, (10, 10, 12, 1)),
    ],
)
def test_a_crossing_equals_the_enumeration(craft, water, start):
    big, small = ((6, 6, 6), 9), ((6, 4), 4)
    fire = [Fire("", "3D6+9", (0, 1)), Fire("", "D6+D4+4", (2, 1, 0))]
    to_go, speed, armour, turn = start
    ends = summed(voyages(to_go, speed, armour, [[small, small], [big, small], [big]], turn))
    (figures,) = forecast(landing(craft, water=water), fire).craft
    assert figures.sunk == ends.pop("sunk", 0)
    assert figures.lands == dict(ends)
    assert figures.adrift == 0


def test_a_leak_costs_a_turn_and_so_another_hit():
    (boat,) = forecast(landing(Craft("B1")), AUTO).craft
    assert boat.lands == {2: Fraction(1, 3), 3: Fraction(1, 3) * (Fraction(1, 3) + Fraction(1, 9))}


def test_a_craft_stopped_by_leaks_is_adrift():
    figures = forecast(landing(Craft("B1", speed=2), water=4), AUTO)
    assert (figures.total.lands, figures.total.adrift) == ({2: Fraction(1, 3)}, Fraction(1, 3))
    assert "adrift" in figures.notes[-1]


def test_an_endless_sea_is_not_followed_for_ever():
    assert forecast(landing(Craft("B1", speed=1), water=10_000), [Fire("", "D6")]).total.adrift == 1


@pytest.mark.parametrize(
    ("model", "loss"),
    [
        *((kind, Fraction(1, 3)) for kind in ("trooper", "support_weapon")),
        *((kind, 0) for kind in ("trooper terminator", "character", "dreadnought", "monster", "tank")),
        ("bike", Fraction(2, 3)),
    ],
)
def test_losses_go_by_kind(model, loss):
    two = unit("u", f"2 {model}", points=90)
    (craft,) = forecast(landing(Craft("c", models=ids(two, 1)), units=[two]), AUTO).craft
    assert (craft.models_lost, craft.points_lost) == (craft.sunk * loss, craft.sunk * loss * 45)


def test_riders_in_a_tank_are_at_stake_too():
    tank = unit("tank", "tank", points=50)
    craft = Craft("T1", CraftType.TRANSPORT, models=ids(tank))
    setup = landing(craft, units=(MEN, tank), riding=(Riding("tank.1", ids(MEN)),))
    (figures,) = forecast(setup, AUTO).craft
    assert (figures.models, figures.points, figures.points_lost) == (6, 150, figures.sunk * 100 / 3)


def test_waves_add_up_and_the_dearest_load_has_most_at_stake():
    men = replace(MEN, models=(replace(MEN.models[0], points=Decimal(60)), *MEN.models[1:]))
    craft = (
        Craft("B1", models=ids(men, 2, 3, 4)),
        Craft("B2", models=ids(men, 1)),
        Craft("B3", wave=Wave.SECOND),
    )
    figures = forecast(landing(*craft, units=[men]), AUTO)
    first, second = figures.waves
    sunk = figures.craft[0].sunk
    assert (first.points, first.points_lost, first.all_afloat) == (90, sunk * 30, (1 - sunk) ** 2)
    assert (sorted(second.lands), figures.turns) == ([3, 4], [2, 3, 4])
    assert sum(figures.total.lands.values()) + figures.total.sunk == 1
    assert figures.most_at_stake.id == "B2"
    assert "Boat 2 has the most at stake" in figures.headline


def test_fire_at_transports_spares_the_boats():
    fire = [Fire("Gun", "Auto", at=CraftType.TRANSPORT)]
    figures = forecast(landing(Craft("B1", models=ids(MEN)), Craft("T1", CraftType.TRANSPORT)), fire)
    assert [craft.sunk > 0 for craft in figures.craft] == [False, True]
    assert figures.most_at_stake is None
    assert figures.fire_lines == ("Gun (Auto): 1 hit on each transport in every turn at sea.",)


def test_one_unread_weapon_withholds_all_figures():
    figures = forecast(landing(Craft("B1")), [*AUTO, Fire("Kombi", "D6+?")])
    assert not figures.ready
    assert "Kombi" in figures.headline


def test_absurd_fire_is_refused_but_the_heaviest_real_fire_is_not():
    figures = forecast(landing(Craft("B1")), [Fire("", "9D97", (20,))] * 20)
    assert not figures.ready
    assert "too much fire" in figures.headline
    assert forecast(landing(Craft("T1", CraftType.TRANSPORT)), [Fire("", "D6+2D12+8", (10,))] * 20).ready
