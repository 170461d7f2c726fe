"""The 2nd-edition map, and inference on the 3rd, through the engine on the community's data."""

import json
from dataclasses import replace

import pytest

from beachhead.catalogue.options import root_menu
from beachhead.files.resources import resource
from beachhead.importing.from_roster import army_from_roster
from beachhead.roster import edits
from beachhead.roster.saving import to_saved
from beachhead.setup.combat_squads import why_not_split
from tests.importing.rosters import bearers, kinds
from tests.roster import armies
from tests.roster.armies import Builder, game
from tests.support import SHARED
from tools.map_ids import ids_of

pytestmark = pytest.mark.shared


def without_group_names(holder):
    """As BattleScribe saves it."""
    selections = tuple(replace(without_group_names(each), group="") for each in holder.selections)
    return replace(holder, selections=selections)


def units_of(roster, unit_id=None, *, named_groups=True):
    saved = to_saved(roster)
    force = saved.forces[0] if named_groups else without_group_names(saved.forces[0])
    force = replace(force, selections=tuple(each for each in force.selections if unit_id in (None, each.id)))
    return army_from_roster(replace(saved, costs=(), forces=(force,)))[0].units


def renamed(selection, name):
    children = tuple(renamed(each, name) for each in selection.selections)
    return replace(selection, name=name(selection.name), selections=children)


def test_a_renamed_combat_squad_keeps_its_five_men():
    faction = next(each for each in game().factions if "Ultramarines" in each.name)
    start = edits.start_roster(game(), faction.id, 1500)
    option = next(
        o for o in root_menu(game().book(faction.id)).entries if o.name == "Space Marine Combat Squad"
    )
    roster, its_id = edits.select(start, start.forces[0].id, option.key)
    saved = to_saved(roster)
    squad = replace(
        next(s for s in saved.forces[0].selections if s.id == its_id), name="Combat Squad - Tactical"
    )

    def models(catalogue_id):
        force = replace(
            saved.forces[0], selections=(squad,), catalogue_id=catalogue_id, catalogue_name="Other"
        )
        return kinds(*army_from_roster(replace(saved, forces=(force,)))[0].units)

    assert models(faction.id) == {"trooper": 5}
    orks = next(each for each in game().factions if "Orks" in each.name)
    assert models(orks.id) != {"trooper": 5}


def test_the_recorded_ids_are_those_of_the_data():
    recorded = json.loads(resource("model_maps", "wh40k-2nd-edition.ids.json").read_bytes())
    assert recorded == ids_of(SHARED / "data" / "wh40k-2nd-edition")


@pytest.mark.parametrize("build", [armies.dark_angels, armies.orks, armies.imperial_guard])
def test_an_army_keeps_its_models_when_every_entry_is_renamed(build):
    roster = build()
    saved = to_saved(roster)
    roots = tuple(renamed(each, "{} (revised)".format) for each in saved.forces[0].selections)
    army, _ = army_from_roster(replace(saved, forces=(replace(saved.forces[0], selections=roots),)))
    assert list(map(kinds, army.units)) == list(map(kinds, units_of(roster)))


def test_every_root_entry_has_models_and_none_is_a_guess():
    tried = 0
    for faction in game().factions:
        start = edits.start_roster(game(), faction.id, 1500)
        for option in root_menu(game().book(faction.id)).entries:
            found = units_of(*edits.select(start, start.forces[0].id, option.key))
            models = [model for unit in found for model in unit.models]
            assert not any(model.guessed for model in models), option.name
            assert not any(unit.size_guessed for unit in found), option.name
            assert models or option.name.startswith("Show"), option.name
            guns = [model.id for model in models if model.kind == "support_weapon"]
            assert {model.crews for model in models if model.crews} == set(guns), option.name
            tried += 1
    assert tried >= 395


@pytest.mark.parametrize("named_groups", [True, False])
@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (
            armies.dark_angels,
            {"character": 2, "trooper": 26, "dreadnought": 1, "support_weapon": 1, "tank": 1},
        ),
        (armies.orks, {"character": 4, "trooper": 43, "bike": 6, "dreadnought": 1, "support_weapon": 1}),
        (armies.imperial_guard, {"character": 2, "trooper": 39, "tank": 2}),
    ],
)
def test_the_three_armies(build, expected, named_groups):
    found = units_of(build(), named_groups=named_groups)
    assert kinds(*found) == expected
    assert [[m.traits for m in u.models] for u in found] == [
        [m.traits for m in u.models] for u in units_of(build())
    ]


def test_the_chimera_leaves_its_squad_with_its_points():
    assert [unit.points for unit in units_of(armies.imperial_guard())] == [
        141,
        60,
        117,
        136,
        140,
        120,
        80,
        205,
    ]


@pytest.mark.parametrize(
    ("catalogue", "name", "choices", "expected"),
    [
        ("Dark Angels", "Space Marine Combat Squad", ["Devastator"], {"trooper": 5}),
        ("Dark Angels", "Master of the Ravenwing", ["Ravenwing Land Speeder"], {"skimmer": 1}),
        ("Dark Angels", "Librarian", ["Codicier", "Space Marine Bike"], {"bike": 1}),
        ("Ultramarines", "Bike Squadron", [(5, "Marine Bikers"), "Space Marine Attack Bike"], {"bike": 6}),
        ("Space Wolves", "Rune Priest", ["Rune Priest", "Night Wing the Psyber Raven"], {"character": 1}),
        ("Space Wolves", "Tarantula", [(2, "Tarantula Turrets")], {"support_weapon": 2, "trooper": 2}),
        ("Eldar", "Guardian Squad", [(8, "Guardian"), "Mount on Jetbikes"], {"skimmer": 8}),
        ("Eldar", "Anti-Grav Platform Weapon", [], {"support_weapon": 1, "trooper": 2}),
        ("Squats", "Bike Squad", [], {"bike": 5}),
        ("Sisters", "Battle Sisters Squad", ["Battle Sister Heavy Weapon"], {"trooper": 6}),
        ("Orks", "Warboss", ["Warboar", "Gretchin Assistants"], {"bike": 1, "trooper": 1}),
        ("Orks", "Ork Nobz Bike", [], {"bike": 1}),
        ("Chaos", "Chaos Space Marine Bikers", ["Aspiring Champion"], {"bike": 4}),
        ("Chaos", "Chaos Space Marine Terminators", ["Plague Marine"], {"trooper": 3}),
        ("Chaos", "Chaos Lord", ["Beast of Nurgle"], {"bike": 1}),
        ("Chaos", "Beast of Nurgle", [], {"trooper": 3}),
        ("Chaos", "Greater Daemon", ["Bloodthirster"], {"monster": 1}),
        ("Chaos", "Khorne Daemons", ["Bloodletters / Juggernaut of Khorne"], {"bike": 3}),
        ("Imperial Guard", "Penal Squad", [], {"trooper": 10}),
        ("Imperial Guard", "Penal Squad", ["Heavy Weapons Team"], {"trooper": 10}),
        ("Orks", "Freebooter Pirates", ["Upgrade to Flash Gitz"], {"trooper": 5}),
        ("Orks", "Gretchin Mobs", ["Upgrade to Super Gretchin"], {"trooper": 10}),
        ("Orks", "Snotling Herd", ["Upgrade to Super Snotlings"], {"trooper": 2}),
        (
            "Space Wolves",
            "Blood Claw Pack",
            ["5 Man Battle Pack / Space Marine Bike"],
            {"bike": 5, "trooper": 5},
        ),
        ("Space Wolves", "Blood Claw Pack", ["10 Man Battle Pack / Space Marine Bike"], {"bike": 10}),
        ("Imperial Guard", "Command Squad", [(2, "Heavy Weapons Team")], {"character": 1, "trooper": 4}),
        ("Imperial Guard", "Storm Troopers", ["Heavy Weapons Team"], {"trooper": 10}),
        ("Tyranids", "Biovores", [(3, "Spore Mine")], {"monster": 1}),
    ],
)
def test_entries_with_their_options(catalogue, name, choices, expected):
    army = Builder(catalogue, 1500)
    unit_id = army.add(name, *choices)
    assert kinds(*units_of(army.roster, unit_id)) == expected


def test_a_squad_with_no_models_chosen_is_counted_at_its_smallest_with_a_warning():
    army = Builder("Space Wolves", 1500)
    unit_id = army.add("Servitor Bodyguard")
    assert "no models chosen yet" in army_from_roster(to_saved(army.roster))[1][0]
    army.pick(unit_id, (2, "Servitor"))
    found, warnings = army_from_roster(to_saved(army.roster))
    assert (kinds(*found.units), warnings) == ({"trooper": 2}, ())


THIRD = SHARED / "data" / "wh40k-3rd-edition"


@pytest.mark.parametrize("named_groups", [True, False])
@pytest.mark.parametrize(
    ("folder", "catalogue", "name", "more"),
    [
        *(
            (armies.SECOND_EDITION, each, "Tactical Squad", [])
            for each in ("Blood Angels", "Dark Angels", "Ultramarines")
        ),
        (THIRD, "Space Marines (1999).cat", "Space Marine Tactical Squad", [(9, "Space Marine")]),
        (
            THIRD,
            "Space Marines (1999).cat",
            "Space Marine Tactical Squad",
            [(9, "Space Marine"), "Veteran Space Marine Sergeant"],
        ),
        (THIRD, "Salamanders (2000).cat", "Salamanders Tactical Squad", [(9, "Space Marine")]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_tactical_squads_can_split(folder, catalogue, name, more, named_groups):
    army = Builder(catalogue, 1500, game(folder))
    unit_id = army.add(name, *more, "Heavy Weapons > Heavy Bolter", "Special Weapons > Flamer")
    (unit,) = units_of(army.roster, unit_id, named_groups=named_groups)
    (heavy,), (special,), (sergeant,) = (bearers(unit, trait) for trait in ("heavy", "special", "sergeant"))
    assert why_not_split(unit) is None
    assert ("Heavy Bolter" in heavy.wargear, "Flamer" in special.wargear) == (True, True)
    assert len({heavy, special, sergeant}) == 3


def test_grey_hunters_are_marines_but_not_tactical():
    army = Builder("Space Wolves", 1500)
    unit_id = army.add("Grey Hunter Pack")
    assert units_of(army.roster, unit_id)[0].traits == ("marine",)
