import random
from dataclasses import replace

import pytest

from beachhead.roster import choosing, edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.saving import to_saved
from tests.roster.armies import Builder, game
from tests.roster.small_data import builder, entry, exactly, group, host
from tests.support import SHARED


def held(army, unit=0):
    return [(one.name, one.number) for one in to_saved(army.roster).forces[0].selections[unit].selections]


def test_compulsory_wargear_follows_the_number_of_men():
    army = host()
    squad = army.add("Squad", (7, "Trooper"))
    assert held(army) == [("Trooper", 7), ("Knife", 7), ("Corporal", 1)]
    army.roster = choosing.set_number(army.roster, army.held(squad, "Trooper")[0], 5)
    assert held(army) == [("Trooper", 5), ("Knife", 5), ("Corporal", 1)]


def test_a_radio_button_replaces_the_old_choice_and_the_default_comes_back():
    army = host()
    squad = army.add("Squad", "Veteran")
    assert (held(army)[-1], len(held(army)), army.points) == (("Veteran", 1), 3, 45)
    army.pick(squad, (0, "Veteran"))
    assert (held(army)[-1], army.points) == (("Corporal", 1), 40)


def test_in_a_full_group_the_default_gives_way():
    army = builder(
        entry("Squad", group("Men", *exactly(5), entry("Rifleman"), entry("Gunner"), default="Rifleman"))
    )
    squad = army.add("Squad", (2, "Gunner"))
    assert held(army) == [("Rifleman", 3), ("Gunner", 2)]
    army.pick(squad, (1, "Gunner"))
    assert held(army) == [("Rifleman", 4), ("Gunner", 1)]


def test_one_model_is_split_off_to_take_its_own_weapon():
    army = host()
    [troopers] = army.held(army.add("Squad"), "Trooper")
    army.roster, one = edits.split(army.roster, troopers)
    army.pick(one, "Rifle")
    first, second, *_ = to_saved(army.roster).forces[0].selections[0].selections
    assert (first.number, first.selections, second.number, second.selections[0].name) == (3, (), 1, "Rifle")
    assert (army.points, army.errors) == (41, [])


def test_editing_a_copy_leaves_the_original_alone():
    army = host()
    squad = army.add("Squad", "Veteran / Sword")
    [before] = to_saved(army.roster).forces[0].selections
    army.roster, copy = edits.duplicate(army.roster, squad)
    army.pick(copy, (9, "Trooper"), (0, "Veteran / Sword"))
    army.roster = edits.rename(army.roster, copy, "Second")
    original, changed = to_saved(army.roster).forces[0].selections
    assert original is before
    assert (changed.custom_name, evaluate(army.roster).points_of(copy)) == ("Second", 95)


def test_an_edit_prices_again_only_the_units_that_it_can_change():
    army = host()
    army.add("Squad")
    army.add("Walker")
    squad, walker = evaluate(army.roster).units
    army.add("Walker")
    assert evaluate(army.roster).units[0] is squad
    assert evaluate(army.roster).units[1] is not walker


def test_ids_are_never_used_twice():
    army = host()
    first = army.add("Medic")
    army.roster = edits.remove(army.roster, first)
    assert army.add("Medic") != first


def random_edit(dice, roster):
    evaluation = evaluate(roster)
    node = dice.choice([*evaluation.nodes.values(), *evaluation.forces, *evaluation.forces])
    fixes = [problem.fix for problem in problems_of(evaluation.roster) if problem.fix]
    roll = dice.random()
    if roll < 0.05:
        return edits.set_points_limit(roster, dice.choice([None, 200, 1000]))
    if roll < 0.08 and len(roster.forces) < 3:
        return edits.duplicate_force(roster, node.force.id)[0]
    if roll < 0.15 and fixes:
        return choosing.apply_fix(roster, dice.choice(fixes))
    if roll < 0.3 or not node.menu.entries:
        force = node.force
        return edits.select(roster, force.id, dice.choice(force.menu.entries).key)[0]
    if roll < 0.8 or node.is_force:
        return choosing.choose(roster, node.id, dice.choice(node.menu.entries).key, dice.choice([0, 1, 1, 2]))
    return dice.choice(
        [edits.remove(roster, node.id), edits.split(roster, node.id)[0], edits.duplicate(roster, node.id)[0]]
    )


def assert_like_a_fresh_evaluation(roster, seed, steps):
    dice, history = random.Random(seed), [roster]
    for _ in range(steps):
        roster = dice.choice(history) if dice.random() < 0.05 else random_edit(dice, roster)
        history.append(roster)
        fresh = evaluate(replace(roster, memo={}))
        assert problems_of(roster) == problems_of(fresh.roster)
        assert to_saved(roster) == to_saved(fresh.roster)
        ids = [one.id for force in roster.forces for unit in force.selections for one in unit.walk()]
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_and_undos_evaluate_as_a_fresh_roster_does(seed):
    assert_like_a_fresh_evaluation(host(500).roster, seed, 60)


@pytest.mark.shared
@pytest.mark.parametrize(
    ("folder", "catalogue"),
    [
        ("wh40k-2nd-edition", "Orks"),
        ("wh40k-2nd-edition", "Imperial Guard"),
        ("wh40k-3rd-edition", "Space Marines (1999)"),
        ("wh40k-10e-f7d9351a", "Ultramarines"),
    ],
)
def test_random_edits_on_real_data(folder, catalogue):
    assert_like_a_fresh_evaluation(Builder(catalogue, 1000, game(SHARED / "data" / folder)).roster, 1, 40)
