import csv
from decimal import Decimal
from functools import cache

import pytest

from beachhead.army import Rule
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_MODELS, MAX_POINTS
from beachhead.importing.from_roster import army_from_roster
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.saved import SavedCost
from tests.importing.rosters import bearers, gun, hull, kinds, man, pick, profile, roster, units
from tests.support import SHARED


def squad(*more, name="Line Squad", men=9, **fields):
    return pick(
        name, pick("Watchmen", man("Watchman"), n=men), pick("Sergeant", man("Sergeant")), *more, **fields
    )


def test_weapons_on_the_squad_go_to_two_men_by_their_groups():
    (unit,) = units(
        squad(gun("Harpoon", group="Options::Heavy Weapons"), gun("Net", group="Special Weapons"))
    )
    assert kinds(unit) == {"trooper": 10}
    assert [(m.name, m.traits, m.wargear) for m in unit.models if m.traits] == [
        ("Sergeant", ("sergeant",), ()),
        ("Watchman", ("special",), ("Net",)),
        ("Watchman", ("heavy",), ("Harpoon",)),
    ]


def test_without_groups_a_weapon_is_known_by_its_profile_or_its_name():
    (unit,) = units(squad(gun("Harpoon", "Heavy 1"), gun("Flamer"), gun("Hand flamer", pts=2)))
    assert [m.wargear for m in bearers(unit, "heavy") + bearers(unit, "special")] == [
        ("Harpoon",),
        ("Flamer",),
    ]
    assert unit.wargear == ("Hand flamer",)


def test_a_weapon_that_everybody_has_is_not_special():
    (unit,) = units(pick("Burners", pick("Burner", man("Burner"), gun("Flamer", n=5), n=5)))
    assert {(model.traits, model.wargear) for model in unit.models} == {((), ("Flamer",))}


def test_part_of_a_group_may_carry_something_else():
    arms = gun("Rifle", n=3), gun("Harpoon", group="Heavy Weapons"), gun("Pistol", n=8)
    (unit,) = units(pick("Divers", pick("Diver", man("Diver"), *arms, n=4)))
    assert sorted(sorted(model.wargear) for model in unit.models) == [
        ["Harpoon", "Pistol", "Pistol"],
        *[["Pistol", "Pistol", "Rifle"]] * 3,
    ]


def test_a_free_rifle_listed_once_is_everybodys():
    (unit,) = units(squad(gun("Rifle")))
    assert {model.wargear for model in unit.models} == {("Rifle",)}


def test_a_nested_transport_becomes_a_unit_with_its_points():
    carrier = pick("Carrier", hull("Carrier", Capacity="1 squad of 12"), gun("Turret", pts=5), pts=50)
    men, transport = units(squad(carrier, pts=100))
    assert (kinds(men), men.points) == ({"trooper": 10}, 100)
    assert (kinds(transport), transport.points, transport.models[0].capacity) == ({"tank": 1}, 55, 12)


def test_a_platoon_is_its_squads():
    found = units(pick("Platoon", squad(type="unit", pts=60), squad(type="unit", men=4, pts=30), pts=5))
    assert [(len(unit.models), unit.points) for unit in found] == [(10, 65), (5, 30)]


def test_a_hero_is_attached_to_the_retinue_bought_with_him():
    hero, retinue = units(pick("Warden", man("Warden", w=3), squad(type="unit"), keywords="Character"))
    assert (kinds(hero), hero.attached_to) == ({"character": 1}, retinue.id)


@pytest.mark.parametrize(
    ("keywords", "kind"),
    [
        ("Infantry", "trooper"),
        ("Infantry, Character, Fly", "character"),
        ("Character, Biker", "bike"),
        ("Mounted, Fly", "skimmer"),
        ("Vehicle", "tank"),
        ("Vehicle, Fly", "skimmer"),
        ("Vehicle, Walker, Character", "dreadnought"),
        ("Vehicle, Artillery", "support_weapon"),
        ("Monster, Character, Fly", "monster"),
    ],
)
def test_keywords_decide_before_names(keywords, kind):
    (unit,) = units(pick("Thing", man("Thing", w=4), type="model", keywords=keywords))
    assert (unit.models[0].kind, unit.models[0].guessed) == (kind, False)


def test_a_kind_from_a_name_is_marked_as_a_guess():
    (unit,) = units(pick("Dune Buggy", gun("Rifle"), type="model"))
    assert (unit.models[0].kind, unit.models[0].guessed) == ("bike", True)
    assert "name" in unit.models[0].reason


def test_one_mount_seats_a_whole_squad_and_a_heros_seats_only_him():
    (riders,) = units(squad(pick("Mount on jetbikes")))
    (hero,) = units(
        pick("Warden", man("Warden"), pick("Bike"), pick("Hound", man("Hound"), n=2), keywords="Hero")
    )
    assert (kinds(riders), kinds(hero)) == ({"skimmer": 10}, {"bike": 1, "trooper": 2})


def test_a_vehicles_crew_are_no_models_but_a_guns_are():
    crew = pick("Crew", man("Crewman"), n=2)
    tank, battery = units(
        pick("Crawler", hull("Crawler"), crew), pick("Field Gun", pick("Crew", man("Crew"), n=2))
    )
    assert kinds(tank) == {"tank": 1}
    weapon, *men = battery.models
    assert weapon.kind == "support_weapon"
    assert [(each.traits, each.crews) for each in men] == [(("crew",), weapon.id)] * 2


def test_a_man_typed_as_an_upgrade_is_counted_and_so_is_a_number_in_a_name():
    odd = pick("Watchman w/ Special Weapon", gun("Net"))
    (unit,) = units(pick("Watch", man("Watchman"), pick("5 Watchmen", n=2), odd, type="unit"))
    assert (kinds(unit), len(bearers(unit, "special"))) == ({"trooper": 11}, 1)


def test_the_one_man_with_better_leadership_is_the_sergeant():
    (unit,) = units(pick("Herd", pick("Goat", man("Goat"), n=4), pick("Old Horn", man("Old Horn", ld=8))))
    assert [model.name for model in bearers(unit, "sergeant")] == ["Old Horn"]


def test_unit_traits():
    tactical, scouts = units(
        squad(name="Tactical Squad", custom_name="Squad Alpha"),
        squad(name="Tactical Drones", rules=["Infiltrators"]),
        catalogue="Space Marines",
    )
    (guard,) = units(squad(pick("Vox-caster")), catalogue="Astra Militarum")
    assert (tactical.name, tactical.traits) == ("Squad Alpha", ("tactical", "marine"))
    assert scouts.traits == ("marine", "infiltrator")
    assert (guard.traits, len(bearers(guard, "comm_link"))) == (("imperial_guard",), 1)


def test_a_setting_is_no_unit_but_its_rules_stay_and_so_does_any_cost():
    doctrine = pick("Doctrine", profile("Stand Fast", "Abilities", Description="Hold."))
    army, _ = army_from_roster(roster(doctrine, pick("Orbital strike", pts=40)))
    assert [(unit.name, unit.points, unit.models) for unit in army.units] == [("Orbital strike", 40, ())]
    assert army.rules == (Rule("Stand Fast", "Hold."),)


def test_a_stale_header_is_a_warning_and_the_roster_text_is_kept():
    header = (SavedCost("pts", "points", Decimal(480)),)
    army, warnings = army_from_roster(roster(squad(pts=65), costs=header, cost_limits=header))
    assert (army.points, army.points_limit) == (65, 480)
    assert "480" in warnings[0]
    assert army_from_roster(read_roster(army.roster.encode(), "again"))[0].units == army.units


def test_limits():
    assert len(units(squad(men=MAX_MODELS - 1))[0].models) == MAX_MODELS
    for roots in ([squad(men=MAX_MODELS)], [squad(men=2500)] * 2, [squad(pts=MAX_POINTS), squad(pts=1)]):
        with pytest.raises(InputError, match="limit of"):
            units(*roots)


@cache
def real(name):
    return army_from_roster(read_roster((SHARED / "rosters" / name).read_bytes(), name))


@pytest.mark.shared
def test_real_rosters_give_their_points_and_only_the_stale_one_warns():
    with (SHARED / "rosters" / "expected.tsv").open(encoding="utf-8") as file:
        expected = {row["file"]: Decimal(row["points"]) for row in csv.DictReader(file, delimiter="\t")}
    assert {name: real(name)[0].points for name in expected} == expected
    assert [name for name in expected if real(name)[1]] == ["psychomancer.rosz"]
    assert all(model.reason for name in expected for model in real(name)[0].model_by_id.values())


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("TacticalSquad.rosz", {"trooper": 8}),
        ("DarkAngelsTest.rosz", {"character": 2, "trooper": 15}),
        ("Ultramarines_10E.rosz", {"character": 3, "trooper": 13, "bike": 3, "tank": 2, "skimmer": 1}),
        ("Necron_1845.rosz", {"character": 3, "trooper": 70, "skimmer": 1}),
        ("MESBGMordor750WithTroll.rosz", {"character": 3, "trooper": 32, "bike": 5, "monster": 1}),
        (
            "Lots_o_Letters.rosz",
            {"character": 3, "trooper": 45, "bike": 6, "support_weapon": 1, "monster": 1},
        ),
        ("Test.rosz", {"bike": 10, "trooper": 2}),
        ("Ork_Test_KT21.rosz", {"trooper": 8}),
    ],
)
def test_real_rosters_give_their_models(name, expected):
    assert kinds(*real(name)[0].units) == expected


@pytest.mark.shared
def test_json_and_xml_of_one_list_give_the_same_models():
    one, other = (real(f"fec_001_ghb_kitchen_sink.{suffix}")[0] for suffix in ("json", "ros"))
    assert [(u.name, u.points, kinds(u)) for u in one.units] == [
        (u.name, u.points, kinds(u)) for u in other.units
    ]


@pytest.mark.parametrize(("wounds", "models"), [(1, 2), (2, 1)])
def test_a_weapons_team_is_two_men_unless_it_has_their_wounds(wounds, models):
    (unit,) = units(squad(pick("Heavy Weapon Team", man("Watchman", w=wounds), gun("Harpoon"))))
    assert len(bearers(unit, "heavy")) == models
