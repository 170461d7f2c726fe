"""The planner against the checker and brute force. Set SEEDS in the environment to run more cases."""

import os
import random
from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Role
from beachhead.battle.values import new_battle
from beachhead.checks.checker import check
from beachhead.planning.plan import plan
from beachhead.planning.reasons import obstacles
from beachhead.scenario.parts import Wave
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from beachhead.setup.starts import starts
from beachhead.setup.values import Attacker, Defender, Options
from tests.planning import brute, exact
from tests.planning.random_armies import EVERYTHING, ON_FOOT, random_army, with_attachments
from tests.planning.random_scenarios import random_fleet, random_scenario
from tests.support import army, unit

TINY = ("trooper", "2 trooper", "3 trooper", "4 trooper", "character", "character, trooper", "bike", "tank",
        "support_weapon, trooper crew", "skimmer", "2 trooper, bike")  # fmt: skip


def seeds(usual):
    return pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", usual))))


def tiny_army(rng, units):
    points = (Decimal(rng.choice((rng.randint(20, 400), 100, 200))) / 2 for _ in range(units))
    return army(*(unit(f"u{at}", *rng.choice(TINY).split(", "), points=p) for at, p in enumerate(points)))


def cut_to(force, most):
    """As many of its first units as brute force can load."""
    units = force.units
    while sum(len(brute.pieces(each)) for each in units) > most:
        units = units[:-1]
    return army(*units)


def errors(battle):
    return [finding for finding in check(battle) if finding.severity == "error"]


def places_in(battle, role):
    place = {start.unit.id: start.place for start in starts(battle, role)}
    return [(each, place[each.id]) for each in battle.side(role).army.units]


def sides(scenario, attacker=None, defender=None, **fields):
    return new_battle(
        scenario, attacker=Attacker(attacker or army()), defender=Defender(defender or army()), **fields
    )


@seeds(60)
def test_a_plan_is_legal_whenever_one_is_and_has_the_best_places(seed):
    rng = random.Random(seed)
    scenario, role = random_scenario(rng), Role.ATTACKER if seed % 3 else Role.DEFENDER
    scenario = replace(scenario, limits=scenario.limits_of(role))
    has_craft = role == Role.ATTACKER and scenario.craft
    scenario = (
        scenario if role == Role.ATTACKER else replace(scenario, craft=(), waves=scenario.waves_of(role))
    )
    force = tiny_army(rng, rng.randint(1, 7))
    force = cut_to(force, 8) if has_craft else force
    battle = plan(sides(scenario, **{role: force}))
    legal = list(brute.legal_set_ups(scenario, role, force.units))
    assert bool(errors(battle)) == bool(obstacles(battle, role)) == (not legal), errors(battle)
    # Avoiding a needless split, and the nearest miss of advice, may rank before these preferences.
    is_plain = not has_craft or all(each.most is None for each in scenario.craft)
    if legal and is_plain:
        got = brute.merit(scenario, role, places_in(battle, role))
        best = max(brute.merit(scenario, role, places) for places in legal)
        assert got == best if best[1] == 0 else got[:2] == best[:2]


@seeds(12)
def test_a_full_army_is_planned_legally_or_told_why_not(seed):
    rng = random.Random(seed)
    scenario = random_scenario(rng)
    armies = (with_attachments(rng, random_army(rng, rng.randint(3, 12))) for _ in Role)
    options = Options(squadron_coherency=rng.choice((5, 2, 20)))
    choices = {"combat_squads": seed % 2 == 0, "waves": rng.randint(1, 3)}
    battle = plan(sides(scenario, *armies, options=options), **choices)
    reasons = [reason for role in Role for reason in obstacles(battle, role)]
    assert bool(errors(battle)) == bool(reasons), (errors(battle), reasons)
    warnings = {finding.code for finding in check(battle)}
    assert warnings.isdisjoint({"unit-outside-zone", "too-close", "shot-off-limits", "shots-unplanned"})
    assert warnings.isdisjoint({"craft-out-of-coherency", "combat-squads-apart"})
    if all(each.most is None for each in scenario.craft):
        assert "squad-split-needlessly" not in warnings
    # A unit in a zone with a `who` is taken for the player's choice, which may decide a tie differently.
    assert plan(battle, **choices) == battle or any(zone.who for zone in scenario.zones)


@seeds(12)
def test_any_fleet_takes_the_fewest_craft_and_shares_fewest(seed):
    rng = random.Random(seed)
    scenario = Scenario(craft=random_fleet(rng, plain=True), waves=(Wave("over", turn=1, by_craft=True),))
    force = cut_to(tiny_army(rng, 6), 10 - len(scenario.craft))
    battle = plan(sides(scenario, force))
    assert check(battle) == ()
    owners = [{force.unit_of[model].id for model in craft.models} for craft in battle.attacker.craft]
    assert (len(owners), sum(len(its) > 1 for its in owners)) == brute.best_loading(
        scenario.craft, force.units
    )


def landing_with(places):
    boat, transport = shipped().craft
    return replace(
        shipped(),
        craft=(replace(boat, holds=(replace(boat.holds[0], places=places), boat.holds[1])), transport),
    )


@seeds(17)
def test_craft_of_4_to_20_places_equal_the_exact_method(seed):
    rng, places = random.Random(seed), 4 + seed % 17
    shapes = rng.choice([EVERYTHING, ON_FOOT, ("squad", "led", "led", "small")])
    force = random_army(rng, rng.randint(3, 12), [each for each in shapes if each != "guns" or places > 4])
    options = Options(one_character_per_boat=seed % 5 == 0)
    battle = plan(
        sides(landing_with(places), force, options=options), combat_squads=places > 4 and seed % 2 == 0
    )
    assert check(battle) == ()
    best = exact.best_loading(force.units, battle.attacker.split_of, options.one_character_per_boat, places)
    assert exact.loading_of(battle.attacker)[:4] == best[:4]
