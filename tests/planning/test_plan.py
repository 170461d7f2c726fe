import random
from dataclasses import replace
from itertools import pairwise, product

import pytest

from beachhead.army import Role
from beachhead.checks.checker import check
from beachhead.importing.reading import read_army
from beachhead.planning import subsets
from beachhead.planning.plan import plan
from beachhead.setup.gauges import gauges
from beachhead.setup.values import (
    Attacker,
    Defender,
    Fortification,
    Measure,
    Options,
    Riding,
    Setup,
    Shot,
    Table,
    VehicleCard,
)
from beachhead.setup.version_1 import Wave, Zone
from beachhead.setup.ways_in import WaysIn
from tests.checks.cases import boat, falcon
from tests.planning import exact
from tests.planning.random_armies import EVERYTHING, ON_FOOT, random_army, with_attachments
from tests.support import LISTS, army, ids, tactical, unit


def planned(*units, options=None, **choices):
    return plan(Setup(options or Options(), attacker=Attacker(army(*units))), **choices).attacker


def manifest(attacker):
    """Each craft as the sorted unit ids of its passengers, such as "aab"."""
    unit_of = attacker.army.unit_of
    return sorted("".join(sorted(unit_of[each].id for each in craft.models)) for craft in attacker.craft)


def on_beach(setup):
    return [line.unit for line in setup.defender.deployment if line.zone is Zone.BEACH]


def beach_points(setup):
    return gauges(setup, Role.DEFENDER)[0].readings[0]


def wave_of(attacker):
    ways = WaysIn(Setup(attacker=attacker))
    return {each.id: ways.place_of(each.models[0]) for each in attacker.army.units}


@pytest.mark.parametrize(
    ("name", "boats", "transports"), [("dark-angels", 6, 2), ("orks-from-a-spreadsheet", 9, 4)]
)
def test_the_example_lists(name, boats, transports):
    attacker, guard = (read_army(LISTS / f"{each}.csv").army for each in (name, "imperial-guard"))
    battle = plan(Setup(attacker=Attacker(attacker), defender=Defender(guard)), combat_squads=True)
    assert check(battle) == ()
    assert exact.loading_of(battle.attacker)[:2] == (transports, boats)
    assert [guard.unit_by_id[each].name for each in on_beach(battle)] == ["Blue Squad"]
    assert (beach_points(battle).amount, beach_points(battle).total) == (136, 999)


@pytest.mark.parametrize("seed", range(120))
def test_every_plan_passes_the_checker(seed):
    rng = random.Random(seed)
    options = Options(rng.choice(list(Measure)), rng.random() < 0.3, False, rng.choice([5, 5, 2.2, 0]))
    attacker = Attacker(with_attachments(rng, random_army(rng, rng.randint(0, 18))))
    setup = Setup(
        options,
        Table(shore=rng.choice([72, 72, 20, 7.3])),
        attacker=attacker,
        defender=Defender(random_army(rng, 9)),
    )
    choices = {"combat_squads": seed % 2 == 0, "waves": rng.choice([1, 2]), "infiltrate": seed % 3 == 0}
    battle = plan(setup, **choices)
    assert check(battle) == ()
    assert plan(battle, **choices) == battle


@pytest.mark.parametrize("seed", range(120))
def test_loading_equals_integer_programming(seed):
    rng = random.Random(seed)
    force = random_army(
        rng, rng.randint(1, 20), rng.choice([EVERYTHING, ON_FOOT, ("squad", "led", "led", "small")])
    )
    one_character = seed % 6 == 0
    attacker = planned(
        *force.units, options=Options(one_character_per_boat=one_character), combat_squads=seed % 2 == 0
    )
    got, best = exact.loading_of(attacker), exact.best_loading(force.units, attacker.split_of, one_character)
    assert got[:4] == best[:4]
    if len(force.units) <= 7:
        assert got.squares == best.squares


@pytest.mark.parametrize("seed", range(12))
def test_two_waves_equal_trying_every_division(seed):
    rng = random.Random(seed)
    units = random_army(
        rng, rng.randint(2, 5), ("small", "led", "hero", "lone", "bikes", "squad", "skimmers")
    ).units

    def score(in_second):
        waves = [
            [u for u, late in zip(units, in_second, strict=True) if late == side] for side in (False, True)
        ]
        first, second = map(exact.best_loading, waves)
        gap = abs(sum(u.points for u in waves[0]) - sum(u.points for u in waves[1]))
        return first.transports + second.transports, first.boats + second.boats, gap

    attacker = planned(*units, waves=2)
    chosen = [wave is Wave.SECOND for wave in wave_of(attacker).values()]
    divisions = [(False, *rest) for rest in product((False, True), repeat=len(units) - 1) if any(rest)]
    assert set(chosen) == {False, True}
    assert (*exact.loading_of(attacker)[:2], score(chosen)[2]) == min(map(score, divisions))


@pytest.mark.parametrize("measure", list(Measure))
@pytest.mark.parametrize("seed", range(15))
def test_the_beach_equals_trying_every_subset(seed, measure):
    rng = random.Random(seed)
    force = random_army(rng, rng.randint(8, 16))
    if seed % 2:
        force = replace(force, units=tuple(replace(u, points=u.points // 50 * 10 + 10) for u in force.units))
    battle = plan(Setup(Options(measure), defender=Defender(force)))
    assert on_beach(battle) == exact.best_beach(force, measure)
    forts = [line.fortification for line in battle.defender.deployment if line.zone is Zone.BEACH]
    assert len(set(forts)) == len(forts)


def test_a_beach_too_large_to_solve_exactly_is_still_legal_and_nearly_full(monkeypatch):
    monkeypatch.setattr(subsets, "_MOST_SUMS", 2_000)
    force = random_army(random.Random(1), 150, ("lone", "small", "vehicle", "squad"))
    battle = plan(Setup(Options(Measure.STRICT), defender=Defender(force)))
    assert check(battle) == ()
    assert beach_points(battle).fraction > 0.145


def test_two_led_squads_share_the_boats_of_a_squad_of_six():
    led = [unit(name, "character", "2 trooper") for name in "bc"]
    assert manifest(planned(unit("a", "6 trooper"), *led)) == ["aaabbb", "aaaccc"]


def test_parts_are_even():
    assert manifest(planned(unit("a", "6 trooper"))) == ["aaa", "aaa"]
    assert (
        manifest(planned(unit("a", "6 trooper"), unit("b", "3 trooper"), unit("c", "2 trooper")))[0] == "aaa"
    )


def test_a_foot_place_is_used_only_to_save_a_boat():
    tank, lone = unit("t", "tank"), unit("l", "trooper")
    assert manifest(planned(tank, lone, unit("a", "5 trooper"))) == ["aaaaa", "lt"]
    assert manifest(planned(tank, lone, unit("a", "4 trooper"))) == ["aaaal", "t"]
    assert manifest(planned(tank, unit("a", "6 trooper"))) == ["aaa", "aaa", "t"]


def test_an_attached_character_goes_with_his_squad_unless_that_costs_a_boat():
    squads = [unit("a", "5 trooper"), unit("b", "5 trooper")]
    assert manifest(planned(*squads, unit("h", "character", attached_to="b"))) == ["aaaaa", "bbbbbh"]
    small = [unit("c", "3 trooper"), unit("d", "2 trooper"), squads[0]]
    heroes = [unit("h", "character", attached_to="c"), unit("i", "character", attached_to="d")]
    assert manifest(planned(*small, *heroes)) == ["aaaaai", "cccddh"]


def test_two_waves_need_two_units():
    assert set(wave_of(planned(tactical("a"), combat_squads=True, waves=2)).values()) == {Wave.FIRST}
    pair = planned(unit("a", "2 trooper"), unit("h", "character", attached_to="a"), waves=2)
    assert set(wave_of(pair).values()) == {Wave.FIRST, Wave.SECOND}


def test_a_character_leaves_his_squads_wave_only_to_save_craft():
    led, plain = unit("a", "character", "5 trooper", points=100), unit("b", "5 trooper", points=10)
    hero = unit("h", "character", attached_to="a", points=90)
    assert manifest(planned(led, plain, hero, waves=2)) == ["aaaaaa", "bbbbbh"]
    # Here parting them would only make the points equal.
    waves = wave_of(planned(unit("a", "5 trooper", points=100), plain, hero, waves=2))
    assert waves["a"] is waves["h"] is not waves["b"]


def test_two_waves_part_as_few_characters_from_their_squads_as_they_can():
    squad = unit("a", "skimmer", points=100)
    heroes = [unit(name, "bike", attached_to="a", points=25) for name in "hijk"]
    waves = wave_of(planned(squad, *heroes, waves=2))
    assert sum(waves[hero.id] is waves["a"] for hero in heroes) == 2


def test_the_foot_place_goes_to_the_trooper_who_has_no_character():
    lone = [unit("l", "trooper"), unit("m", "trooper")]
    others = [unit("t", "tank"), unit("a", "4 trooper"), unit("h", "character", attached_to="l")]
    assert manifest(planned(*lone, *others)) == ["aaaahl", "mt"]


def test_infiltrators_go_by_craft_unless_asked():
    scouts = unit("s", "5 trooper", traits="infiltrator")
    assert wave_of(planned(scouts)) == {"s": Wave.FIRST}
    assert wave_of(planned(scouts, infiltrate=True)) == {"s": Wave.INFILTRATE}


def test_a_pinned_craft_is_kept_and_the_rest_of_its_squad_joins_it():
    squad, others = unit("a", "8 trooper"), unit("b", "5 trooper")
    pinned = boat(7, ids(squad, 1, 2, 3), wave=Wave.SECOND, x=60, pinned=True)
    battle = plan(Setup(attacker=Attacker(army(squad, others), craft=(pinned,))))
    assert check(battle) == ()
    assert battle.attacker.craft_by_id["B7"] == pinned
    assert wave_of(battle.attacker) == {"a": Wave.SECOND, "b": Wave.FIRST}


def test_names_and_cards_follow_their_passengers():
    first, second = unit("a", "5 trooper"), unit("b", "5 trooper")
    fitted = boat(1, ids(second, 1, 2), name="Sea Hag", cards=(VehicleCard("Armour", 30),))
    attacker = plan(Setup(attacker=Attacker(army(first, second), craft=(fitted,)))).attacker
    assert replace(attacker.craft_by_id["B1"], x=None) == replace(fitted, models=ids(second))


def test_the_planner_seats_nobody_in_a_skimmer_but_keeps_the_players_riders():
    squad = unit("a", "5 trooper")
    assert manifest(planned(squad, falcon)) == ["aaaaa"]
    riding = (Riding(*ids(falcon), ids(squad)),)
    attacker = plan(Setup(attacker=Attacker(army(squad, falcon), riding=riding))).attacker
    assert (attacker.craft, attacker.riding) == ((), riding)


def test_craft_that_fit_the_shore_do_not_overlap():
    attacker = planned(*read_army(LISTS / "orks-from-a-spreadsheet.csv").army.units)
    half = {"boat": 1.25, "transport": 2}
    spans = sorted((craft.x - half[craft.type], craft.x + half[craft.type]) for craft in attacker.craft)
    assert all(left[1] <= right[0] for left, right in pairwise([(0, 0), *spans, (72, 72)]))


def test_shots_go_to_the_fortifications_or_else_along_the_beach():
    assert [(shot.x, shot.y) for shot in planned().shots] == [(9, 25), (27, 25), (45, 25), (63, 25)]
    forts = (Fortification("F1", x=10, y=22), Fortification("F2", x=50, y=28), Fortification("F3", x=5, y=45))
    shots = plan(Setup(defender=Defender(fortifications=forts))).attacker.shots
    assert shots == (Shot(10, 22), Shot(50, 28)) * 2


def test_filling_the_beach_uses_the_players_fortifications_that_have_room():
    force = army(unit("a", "6 trooper", points=10), unit("b", "tank", points=90))
    forts = (Fortification("F1", capacity=5, x=5, y=25), Fortification("F2", capacity=6, x=50, y=25))
    defender = plan(Setup(defender=Defender(force, fortifications=forts))).defender
    assert (defender.fortifications, defender.deployment[0].fortification) == (forts, "F2")
