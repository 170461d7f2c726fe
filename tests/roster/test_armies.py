"""Real armies on the community's 2nd edition, and the faults that players have met in other builders."""

import pytest

from beachhead.catalogue.cards import vehicle_cards
from beachhead.roster.choosing import amount_of, apply_fix
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import errors_of, problems_of
from beachhead.roster.saving import to_saved
from beachhead.roster.views.costing import cost_lines
from beachhead.roster.views.spending import spending
from tests.roster.armies import Builder, dark_angels, game, imperial_guard, orks

pytestmark = pytest.mark.shared


@pytest.mark.parametrize(
    ("build", "total", "units", "bar"),
    [
        (dark_angels, 1498, [121, 33, 354, 334, 381, 175, 50, 50], "Squads 1,069, at least 375"),
        (orks, 993, [79, 18, 18, 18, 213, 235, 77, 100, 145, 45, 45], "Mobs 625, at least 250"),
        (imperial_guard, 999, [141, 60, 117, 276, 120, 80, 205], "Command 201, at most 500"),
    ],
)
def test_the_three_armies(build, total, units, bar):
    roster = build()
    evaluation, [force] = evaluate(roster), roster.forces
    assert [evaluation.points_of(unit.id) for unit in force.selections] == units
    assert [sum(line.points for line in cost_lines(roster, unit.id)) for unit in force.selections] == units
    assert (evaluation.points, problems_of(evaluation.roster), evaluation.diagnostics) == (total, (), ())
    assert bar in [one.text for one in spending(roster, force.id)]


def test_an_empty_list_reports_only_what_it_lacks_and_one_character_fits():
    army = Builder("Dark Angels", 500)
    assert army.errors == ["The list needs at least 125 pts of Squads."]
    army.add("Dark Angels Master")
    assert army.errors == ["The list needs at least 125 pts of Squads."]


def test_one_deathwing_model_takes_the_heavy_weapon_and_the_others_keep_theirs():
    deathwing = to_saved(dark_angels()).forces[0].selections[4]
    guns = [one.name for man in deathwing.selections for one in man.selections if "Ranged" in one.group]
    assert sorted(guns) == ["Assault Cannon"] + ["Storm Bolter"] * 4


def test_a_second_heavy_weapon_among_the_deathwing_is_one_error():
    army = Builder("Dark Angels", 1000)
    for man in army.held(army.add("Deathwing Squad"), "Deathwing Terminator"):
        army.pick(man, "Power Fist", "Heavy Flamer")
    assert [error for error in army.errors if "Heavy Weapons" in error] == [
        "Deathwing Squad, Deathwing Terminator 1: "
        "At most 1 choice from Terminator Heavy Weapons may be taken in Deathwing Squad, not 4."
    ]


def test_a_veteran_sergeant_is_charged_once():
    army = Builder("Dark Angels", 1000)
    army.add("Tactical Squad", "Veteran Sergeant")
    assert army.points == 305


def test_a_weapons_team_takes_the_place_of_two_guardsmen():
    army = Builder("Imperial Guard", 1000)
    squad = army.add("Imperial Guard Squad", "Heavy Weapons Team")
    assert amount_of(army.roster, squad, army.option(squad, "Guardsman").key) == 7
    army.pick(squad, (0, "Heavy Weapons Team"))
    assert amount_of(army.roster, squad, army.option(squad, "Guardsman").key) == 9


def test_the_ork_dreadnought_says_what_it_needs():
    army = Builder("Orks", 1000)
    army.add("Gretchin Mobs", (20, "Gretchin Mobs"))
    army.add("Ork Dreadnought", (2, "Power Claw"), (2, "Lascannon"))
    [error] = [one for one in errors_of(army.roster) if one.kind == "too-many"]
    assert error.message == "Ork Dreadnought needs a Mekaniak and a Painboy."
    names = [unit.option.name for unit in apply_fix(army.roster, error.fix).forces[0].selections]
    assert names[2:] == ["Mekaniak", "Painboy"]


def test_the_generic_vehicle_cards():
    cards = {card.name: card.points for card in vehicle_cards(game())}
    assert (len(cards), cards["Reinforced Armour"], cards["Ceramite Armour"]) == (9, 10, 50)
