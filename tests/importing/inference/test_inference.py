"""Shapes that data authors give to units, in rosters of our own invention."""

from dataclasses import replace

import pytest

from beachhead.roster.saved import SavedRule
from tests.importing.rosters import bearers, gun, hull, kinds, man, pick, profile, units


def watchmen(n=4):
    return pick("Watchman", man("Watchman"), n=n, type="model")


def saying(selection, name, text):
    return replace(selection, rules=(SavedRule(name, description=text),))


def crew_of(unit):
    guns = [model.id for model in unit.models if model.kind == "support_weapon"]
    return [sum(model.crews == each for model in unit.models) for each in guns]


def test_a_gun_with_only_its_crews_stat_lines_has_a_man_for_each():
    guns = pick("Big Gun", man("Deckhand"), man("Deckhand"), man("Deckhand"), n=2, type="model")
    (unit,) = units(pick("Battery", guns, pick("Spare Crew", man("Deckhand"), n=2, type="model")))
    assert crew_of(unit) == [4, 4]


@pytest.mark.parametrize(
    ("text", "men"), [("It has two Deckhands as crew.", 2), ("It needs a crew of 3.", 3), ("It is loud.", 1)]
)
def test_a_rule_may_say_how_many_crew_a_gun_has(text, men):
    (unit,) = units(saying(pick("Field Gun", man("Deckhand"), type="model"), "Gunnery", text))
    assert crew_of(unit) == [men]


def test_a_gun_with_its_own_stat_line_gets_no_crew_that_the_list_lacks():
    assert kinds(*units(pick("Field Gun", man("Field Gun", t=7, w=2), type="model"))) == {"support_weapon": 1}


@pytest.mark.parametrize(
    "platform",
    [gun("Harpoon", group="Heavy Weapon Platform"), pick("Weapon Platform", gun("Harpoon"), type="model")],
    ids=["weapon", "model"],
)
def test_a_platform_in_a_squad_is_crewed_by_two_of_its_men(platform):
    (unit,) = units(pick("Line Squad", watchmen(5), platform, keywords="Infantry"))
    assert (kinds(unit), crew_of(unit)) == ({"trooper": 5, "support_weapon": 1}, [2])


def test_the_crews_pistols_are_not_the_guns():
    crew = pick("Gunner", man("Gunner"), n=2)
    (unit,) = units(pick("Field Gun", crew, gun("Pistol", n=2), pick("Sight"), type="model"))
    assert [model.wargear for model in unit.models] == [("Sight",), ("Pistol",), ("Pistol",)]


@pytest.mark.parametrize("name", ["Heavy Weapon Team", "Mortar Team"])
def test_a_team_with_two_stat_lines_is_two_men(name):
    (unit,) = units(pick("Line Squad", watchmen(3), pick(name, man("Loader"), man("Loader"), type="model")))
    assert (len(unit.models), len(bearers(unit, "heavy"))) == (5, 2)


def test_bikes_listed_one_by_one_seat_one_man_each():
    bikes = [pick("Bike", hull("Bike")) for _ in range(2)]
    assert kinds(*units(pick("Line Squad", watchmen(), *bikes))) == {"bike": 2, "trooper": 2}


def test_a_mount_for_part_of_a_squad_seats_only_that_part():
    half = pick("5 Man Section", pick("Bike"))
    assert kinds(*units(pick("Line Squad", watchmen(10), half))) == {"bike": 5, "trooper": 5}


def test_upgrades_that_look_like_men_add_none():
    sergeant = pick(
        "Watch Sergeant",
        man("Veteran Sergeant"),
        pick("Old Hand", type="model", rules=["Grit"]),
        type="model",
    )
    (unit,) = units(pick("Line Squad", watchmen(), sergeant, pick("Veteran Sergeant")))
    assert len(unit.models) == 5


def test_a_sergeant_with_only_his_weapons_profile_is_a_man():
    (unit,) = units(pick("Line Squad", watchmen(), gun("Veteran Sergeant"), type="unit"))
    assert (len(unit.models), len(bearers(unit, "sergeant"))) == (5, 1)


def test_one_entry_may_hold_several_heroes_and_their_followers():
    first = pick("Engineer", man("Engineer"), keywords="Independent Character")
    second = pick(
        "Engineer", man("Engineer"), pick("Helper", man("Helper")), keywords="Independent Character"
    )
    assert kinds(*units(pick("Engineers", first, second, type="model"))) == {"character": 2, "trooper": 1}


def test_a_medic_is_no_sergeant_and_a_signaller_keeps_his_comm_link():
    (unit,) = units(pick("Staff", watchmen(), pick("Medic", man("Medic", ld=8)), pick("Vox", watchmen(1))))
    assert (bearers(unit, "sergeant"), len(bearers(unit, "comm_link"))) == ([], 1)


def test_a_hero_bought_with_his_men_is_a_character():
    (unit,) = units(pick("Old Tom and his Lads", pick("Old Tom", man("Old Tom", w=2)), watchmen()))
    assert kinds(unit) == {"character": 1, "trooper": 4}


def test_a_retinue_with_a_transport_leaves_no_empty_unit():
    guards = pick("Guard Squad", watchmen(), pts=40)
    retinue = pick("Retinue", guards, pick("Wagon", hull("Wagon"), pts=50), pts=5)
    hero, squad, wagon = units(pick("Warden", man("Warden", w=3), retinue, keywords="Character", pts=70))
    assert [unit.points for unit in (hero, squad, wagon)] == [70, 45, 50]
    assert hero.attached_to == squad.id


def test_a_walkers_drop_pod_is_a_tank_and_a_unit():
    pod = pick("Drop Pod", hull("Drop Pod", Capacity=5), type="model", keywords="Dreadnought")
    found = units(pick("Strider", hull("Strider", WS=4), pod))
    assert [kinds(unit) for unit in found] == [{"dreadnought": 1}, {"tank": 1}]


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        (pick("Gull", hull("Gull"), rules=["Super-Heavy Flyer"]), "skimmer"),
        (pick("Sky Throne", hull("Sky Throne", WS=5), rules=["Skimmer"]), "skimmer"),
        (pick("Kraken", man("Kraken", t=5, w=3), rules=["Tyranid Monstrous Creatures"]), "monster"),
        (pick("Sea Hound", man("Sea Hound"), rules=["Cavalry"]), "trooper"),
        (pick("Lancer", man("Lancer"), rules=["Cavalry"]), "bike"),
        (pick("Strike Tank", hull("Strike Tank")), "tank"),
        (pick("Trukk Boy", man("Trukk Boy")), "trooper"),
        (pick("Seer", man("Seer"), profile("Bolt", "Transport", Front_Armor='48"', S=9, AP=2)), "trooper"),
        (pick("Warden", man("Warden"), pick("Sled", rules=["Jetbikes"]), type="model"), "skimmer"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_kinds(entry, kind):
    assert kinds(*units(entry)) == {kind: 1}


@pytest.mark.parametrize("name", ["Air Strike", "Punji Traps"])
def test_what_never_stands_on_the_table_keeps_its_cost_and_needs_no_place(name):
    (unit,) = units(pick(name, type="unit", pts=30))
    assert (unit.points, unit.models) == (30, ())


@pytest.mark.parametrize(
    ("text", "places"),
    [("1 squad", 10), ("1 squad of 12", 12), ("1 Watch squad plus a single character", 11), ("Many", None)],
)
def test_capacity_in_squads(text, places):
    assert units(pick("Wagon", hull("Wagon", Capacity=text)))[0].models[0].capacity == places


@pytest.mark.parametrize(
    ("rule", "infiltrates"),
    [("Superb Infiltrators", True), ("Hidden Deployment", True), ("No Infiltrators", False)],
)
def test_infiltration_by_other_names(rule, infiltrates):
    (unit,) = units(pick("Line Squad", watchmen(), rules=[rule]))
    assert ("infiltrator" in unit.traits) is infiltrates


def test_allies_keep_their_own_allegiance():
    marines = pick("Kill Team", pick("Space Marine", man("Space Marine"), n=5))
    assert units(marines, catalogue="Imperial Guard")[0].traits == ("marine",)
    assert units(pick("Squad", watchmen(), keywords="Inducted Imperial Guard"))[0].traits == (
        "imperial_guard",
    )


def test_terminator_armour_may_be_a_rule():
    (unit,) = units(pick("Warden", man("Warden"), rules=["Terminator Armour"]))
    assert unit.models[0].traits == ("terminator",)


def test_a_units_weapon_option_arms_all_of_it():
    (unit,) = units(pick("Line Squad", watchmen(), gun("Long Rifle", "Heavy 1", group="Unit Weapon Options")))
    assert {(model.wargear, model.traits) for model in unit.models} == {(("Long Rifle",), ())}


def test_the_leader_of_a_marine_armys_servants_is_no_marine():
    herd = pick("Herd", pick("Cultist", man("Cultist"), n=4), pick("Herd Leader", man("Herd Leader")))
    assert units(herd, catalogue="Chaos Space Marines")[0].traits == ()


def test_a_launcher_in_place_of_a_melee_weapon_is_still_heavy():
    (unit,) = units(pick("Line Squad", watchmen(), gun("Missile Launcher", group="Melee Weapon", pts=5)))
    assert len(bearers(unit, "heavy")) == 1


def test_a_squads_weapon_goes_to_a_man_of_its_commonest_sort():
    (unit,) = units(pick("Line Squad", watchmen(), pick("Medic", man("Medic")), gun("Flamer", pts=5)))
    assert [model.name for model in bearers(unit, "special")] == ["Watchman"]


def test_listed_steeds_find_riders_before_the_rest_are_mounted():
    (unit,) = units(pick("Line Squad", watchmen(), pick("Mount on Steeds"), pick("Boar", n=2), pick("Horse")))
    assert sorted(model.wargear for model in unit.models) == [
        ("Boar",),
        ("Boar",),
        ("Horse",),
        ("Mount on Steeds",),
    ]


def test_a_gun_bought_for_some_of_a_squads_mounts_is_not_on_all():
    mount = pick("Mount on Bikes", gun("Carbine"), gun("Heavy Bolter", n=2, pts=30))
    (unit,) = units(pick("Line Squad", watchmen(), mount))
    assert [
        (model.wargear.count("Carbine"), model.wargear.count("Heavy Bolter")) for model in unit.models
    ] == [(1, 0), (1, 0), (1, 1), (1, 1)]


def test_jump_packs_listed_once_are_on_every_man():
    (unit,) = units(pick("Line Squad", watchmen(), pick("Jump Pack", pts=12)))
    assert ({model.wargear for model in unit.models}, unit.wargear) == ({("Jump Pack",)}, ())
