"""Squads whose men are an upgrade, guns and their crew, other languages, and guessed sizes."""

from dataclasses import replace

import pytest

from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.reading import read_army
from beachhead.roster.saved import SavedRule
from tests.importing.rosters import bearers, gun, hull, kinds, man, pick, profile, roster, units
from tests.support import SHARED


def line(name, heading, columns, values):
    return profile(name, heading, **dict(zip(columns.split(), values.split("|"), strict=True)))


def typed(name, unit_type, t=3, w=1):
    return profile(name, "Unit", Unit_Type=unit_type, WS=3, T=t, W=w, I=3, Ld=7)


def model(name, *parts, **fields):
    return pick(name, *parts, type="model", **fields)


def squad(name, *parts, **fields):
    return pick(name, *parts, type="unit", **fields)


def saying(selection, title, text):
    return replace(selection, rules=(SavedRule(title, description=text),))


SERGEANT = model("Sergeant", man("Sergeant", ld=8))


@pytest.mark.shared
def test_the_roster_of_known_faults():
    army = read_army(SHARED / "faults" / "kinds.ros").army
    found = {unit.name: "unknown size" if unit.size_guessed else kinds(unit) for unit in army.units}
    assert found == {
        "Shore Squad": {"trooper": 10},
        "Reef Gun Battery": {"support_weapon": 1, "trooper": 2},
        "Rapier Battery": {"support_weapon": 1, "trooper": 2},
        "Line Squad": "unknown size",
        "Surgeon": {"character": 1},
        "Capitán de Costa": {"character": 1},
        "Carro de Arrecife": {"tank": 1},
        "Andador de Arrecife": {"dreadnought": 1},
        "Bestia de Arrecife": {"monster": 1},
        "Jinetes": {"bike": 3},
    }
    assert sum(bool(each.crews) for each in army.model_by_id.values()) == 4


@pytest.mark.parametrize(
    ("options", "men"),
    [
        ([pick("Veteran w/ Lasgun", n=9)], 9),
        (
            [
                pick("Veteran w/ Lasgun", *gun("Lasgun").profiles, n=8),
                pick("Scout with Flamer", gun("Flamer")),
            ],
            9,
        ),
        ([pick("Veteran w/ Lasgun", n=8), pick("Veteran w/ Vox")], 9),
        ([pick("Recluta con fusil", n=4)], 4),
        ([pick("Marksmen", gun("Longlas", n=2), n=2)], 2),
        ([pick("Levies", n=12, pts=36)], 12),
    ],
)
def test_a_squads_men_may_be_an_upgrade(options, men):
    (unit,) = units(squad("Picket", SERGEANT, *options))
    assert (kinds(unit), unit.size_guessed) == ({"trooper": men + 1}, False)


@pytest.mark.parametrize(
    "option",
    [
        pick("Sword with shield", n=4),
        pick("Frag grenades", n=4),
        pick("Harpoon w/ line", *gun("Harpoon").profiles, n=4),
        pick("Harpoon and net", gun("Harpoon", n=4), gun("Net", n=4), n=4),
        pick("Fury", n=4, rules=["Fury"]),
    ],
)
def test_counted_equipment_is_not_men(option):
    assert kinds(*units(squad("Picket", SERGEANT, option))) == {"trooper": 1}


def test_an_option_adds_no_men_to_a_squad_that_lists_them():
    rest = model("Private", man("Private"), n=4)
    assert kinds(*units(squad("Picket", SERGEANT, rest, pick("Waders with studs", n=5)))) == {"trooper": 5}


INERT = profile("Old Faithful", "Unit", WS="-", T=7, W=2, I="-", Ld="-")


@pytest.mark.parametrize(
    "parts",
    [
        [model("Tube", typed("Tube", "Artillery", t=7), model("Ratings", typed("Rating", "Artillery"), n=2))],
        [model("Tube", typed("Tube", "Artillery", t=7)), model("Ratings", typed("Rating", "Artillery"), n=2)],
        [
            model("Sledge", typed("Sledge", "Infantry", t=5)),
            model("Gunner", typed("Gunner", "Infantry"), n=2),
        ],
        [model("Old Faithful", INERT), model("Rating", man("Rating", t=3), n=2)],
        [model("Tube", hull("Tube", Type="Artillery")), model("Rating", typed("Rating", "Artillery"), n=2)],
        [model("Tube", *gun("Tube").profiles), model("Loader", man("Loader"), n=2)],
        [saying(model("Old Faithful", INERT, man("Rating", t=3)), "Manned", "It has a crew of two.")],
    ],
)
def test_a_gun_is_told_from_its_crew(parts):
    (unit,) = units(squad("Shore Battery", *parts))
    (weapon,) = [m for m in unit.models if m.kind == "support_weapon"]
    assert [each.crews for each in unit.models if each is not weapon] == [weapon.id] * 2
    assert not unit.size_guessed


def test_a_model_only_a_little_tougher_than_a_gunner_is_no_gun():
    parts = (
        model("Bosun", typed("Bosun", "Infantry", t=5)),
        model("Gunner", typed("Gunner", "Infantry", t=4), n=2),
    )
    assert kinds(*units(squad("Gang", *parts))) == {"trooper": 3}


def test_the_crews_of_a_battery_are_one_unit():
    def crew():
        return squad("Crew", model("Old Faithful", INERT), model("Gunner", man("Gunner", t=3), n=2))

    assert list(map(kinds, units(squad("Battery", crew(), crew())))) == [{"support_weapon": 2, "trooper": 4}]


def test_a_battery_may_buy_its_guns_as_weapons():
    (unit,) = units(
        squad("Shore Guns", INERT, gun("Tube", n=2, pts=40), model("Loader", man("Loader", t=3), n=4))
    )
    assert [each.crews for each in unit.models if each.crews] == ["m1", "m1", "m2", "m2"]


@pytest.mark.parametrize(
    "root",
    [
        model("Old Faithful", INERT, man("Crew", t=3), pts=30),
        squad("Shore Battery", man("Crew", t=3), model("Old Faithful", INERT, pts=30)),
    ],
)
def test_a_crew_that_is_not_counted_is_a_guess(root):
    (unit,) = units(root)
    assert (kinds(unit), unit.size_guessed) == ({"support_weapon": 1, "trooper": 2}, True)


LANGUAGES = {
    "Spanish": (
        "Tipo HA HP F R H I A L S",
        "Personaje infantería|Criatura monstruosa|Motocicleta|Gravitatorio",
    ),
    "French": ("Type CC CT F E PV I A Cd Svg", "Infanterie (Personnage)|Créature Monstrueuse|Moto|Antigrav"),
    "German": ("Typ KG BF S W LP I A MW RW", "Charaktermodell|Monströse Kreatur|Motorrad|Schweber"),
    "Italian": ("Tipo AC AB Fo R Fe I A D TA", "Fanteria, Personaggio|Creatura Mostruosa|Moto|Aeromobile"),
}


@pytest.mark.parametrize(("columns", "types"), LANGUAGES.values(), ids=LANGUAGES)
def test_stat_lines_and_types_in_other_languages(columns, types):
    *living, flying = types.split("|")
    roots = [model("Xy", line("Xy", "P", columns, f"{each}|4|4|4|4|1|4|1|8|3+")) for each in living]
    first, _, skill, *_ = columns.split()
    roots.append(model("Xy", line("Xy", "P", f"{first} {skill} X Y Z", f"{flying}|4|10|10|10")))
    roots.append(model("Xy", line("Xy", "P", columns, "|4|4|6|6|4|4|3|8|3+")))
    found = [unit.models[0] for unit in units(*roots)]
    assert [each.kind for each in found] == ["character", "monster", "bike", "skimmer", "monster"]
    assert [each.guessed for each in found] == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ("3|12|11|10", "tank"),
        ("4|4|6|12|12|10|4|2", "dreadnought"),
        ("4|3|7|6|4|2|3|10|3+", "monster"),
        ("4|4|3|7|6|4|2|3|10|3+", "monster"),
        ("3|3|3|3(4)|1|3|1|7|5+", "trooper"),
    ],
)
def test_a_stat_line_in_an_unknown_language_is_read_by_its_shape(values, kind):
    columns = " ".join(f"Q{place}" for place in range(values.count("|") + 1))
    assert kinds(*units(pick("Xy", line("Xy", "Profil", columns, values)))) == {kind: 1}


def test_weapons_and_ranks_in_another_language():
    cannon = pick("Arpón", line("Arpón", "Arma", "Alcance F FP Tipo", "90cm|7|3|Pesada 1"))
    (unit,) = units(squad("Escuadra de costa", model("Sargento"), model("Soldado", n=4), cannon))
    assert [each.name for each in bearers(unit, "sergeant")] == ["Sargento"]
    assert [each.wargear for each in bearers(unit, "heavy")] == [("Arpón",)]


@pytest.mark.parametrize(
    ("root", "size"),
    [
        (squad("Line Squad", man("Private"), pts=50), 5),
        (squad("Escuadra de costa", man("Soldado"), pts=50), 5),
        (squad("Ogres", man("Ogre", w=3), pts=90), 3),
        (squad("Picket", man("Private"), man("Sergeant"), gun("Carbine", n=8), pts=50), 8),
        (squad("Picket", man("Private"), SERGEANT, pts=50), 5),
        (squad("Picket", man("Private"), pick("Additional Private", n=3, pts=15), pts=50), 8),
        (
            saying(squad("Line Squad", man("Private"), pts=50), "Composition", "1 Sergeant and 6-9 Privates"),
            7,
        ),
    ],
)
def test_a_size_that_is_not_given_is_a_guess(root, size):
    army, warnings = army_from_roster(roster(root))
    assert [(len(unit.models), unit.size_guessed) for unit in army.units] == [(size, True)]
    assert f"so {size} is a guess" in warnings[0]


@pytest.mark.parametrize(
    ("root", "size"),
    [
        (
            saying(squad("Line Squad", man("Private"), pts=50), "Composition", "1 Sergeant and 9 Privates."),
            10,
        ),
        (squad("Line Squad", man("Private"), pick("10 models"), pts=50), 10),
        (squad("Sniper", man("Sniper"), pts=20), 1),
        (model("Ogres", man("Ogre", w=3), pts=30), 1),
        (squad("Picket", man("Private"), SERGEANT), 1),
    ],
)
def test_a_size_that_is_given_is_no_guess(root, size):
    assert [(len(unit.models), unit.size_guessed) for unit in units(root)] == [(size, False)]


@pytest.mark.parametrize(
    ("mount", "kind"),
    [
        ("Motocicleta a reacción", "skimmer"),
        ("Moto de guerra", "bike"),
        ("Monter sur un cheval blanc", "bike"),
    ],
)
def test_a_mount_in_a_language_that_puts_the_noun_first(mount, kind):
    assert kinds(*units(model("Vidente", man("Vidente", w=3), pick(mount), keywords="CG"))) == {kind: 1}
