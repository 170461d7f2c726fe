import re
from dataclasses import replace
from itertools import permutations

import pytest

from beachhead.army import Characteristic, Finding, Profile, Rule, Severity
from beachhead.battle.values import Battle
from beachhead.importing.reading import read_army
from beachhead.setup.values import Attacker, Craft, VehicleCard
from beachhead.sheets.options import PackOptions, Section
from beachhead.sheets.pack import render_army
from beachhead.sheets.sections.profiles import tables_of
from tests.sheets.printed import layout_faults, opened, pages_of, planned, printed, text_of
from tests.support import SHARED, army, unit

ROSTERS = sorted(path for path in SHARED.glob("rosters/*") if path.suffix != ".tsv")
PROSE = "Whenever this unit is shot at from the sea, it may duck behind the nearest dune."


def profile(name, kind, **values):
    return Profile(name, kind, tuple(Characteristic(*pair) for pair in values.items()))


def armed(a_unit, *gear):
    return replace(a_unit, models=tuple(replace(model, wargear=gear) for model in a_unit.models))


def alone(*units, only=tuple(Section)):
    return render_army(army(*units), PackOptions(sections=frozenset(only)))


def test_values_go_under_their_own_headings_in_any_order_and_stat_lines_come_first():
    profiles = (
        profile("Harpoon", "Weapon", Range="12", S="4"),
        profile("Diver", "Unit", M="4", T="3"),
        profile("Net", "Weapon", S="1", Range="6"),
    )
    text = text_of(alone(unit("divers", "trooper", profiles=profiles)))
    assert "Unit M T Diver 4 3 Weapon Range S Harpoon 12 4 Net 6 1" in text


def test_a_vehicles_locations_stay_level_with_their_armour():
    hull = profile("Barge", "Vehicle", Speed="8", Location="Track\nHull\nTurret", Front="15\n20\n22")
    with opened(alone(unit("u", "tank", profiles=(hull,)), only=[Section.DATASHEETS]).pdf) as document:
        assert "Barge 8 Track 15\nHull 20\nTurret 22" in document.pages[0].extract_text()


def test_a_figure_stays_on_the_datasheet_however_much_prose_comes_with_it():
    field, lore = (
        profile("Field", "Armour", Save="3+", Special=PROSE),
        profile("Lore", "Gear", Sort="Old", Text=PROSE),
    )
    text = text_of(alone(unit("u", "trooper", profiles=(field, lore)), only=[Section.DATASHEETS]))
    assert f"Field 3+ Special: {PROSE} Rules: Lore" in text


def test_a_blank_stat_keeps_its_column_but_a_blank_remark_does_not():
    (table,) = tables_of(
        unit("u", "trooper", profiles=(profile("Doc", "Unit", M="4", BS="", T="3", Notes=""),))
    )
    assert (table.headings, table.rows[0].values) == (("M", "BS", "T"), ("4", "", "3"))


def test_rules_with_a_comma_in_a_name_are_listed_with_semicolons():
    band = unit("u", "trooper", rules=(Rule("Pipers, Play!"), Rule("Duck")))
    assert "Rules: Pipers, Play!; Duck" in text_of(alone(band, only=[Section.DATASHEETS]))


def test_equal_profiles_appear_once():
    diver = profile("Diver", "Unit", M="4", T="3")
    (table,) = tables_of(unit("u", "trooper", profiles=(diver, diver, replace(diver, name="Chief"))))
    assert [(row.name, row.values) for row in table.rows] == [("Diver, Chief", ("4", "3"))]


def test_weapons_are_counted_over_the_whole_unit():
    weapons = [
        profile(name, "Weapon", S="4", D="1") for name in ("harpoon", "➤ Flare - red", "Knife", "Mine")
    ]
    divers = unit("divers", "3 trooper", profiles=tuple(weapons), wargear=("Knife", "Mine", "Mine"))
    divers = armed(divers, "Harpoon", "Harpoon", "Flare")
    assert [row.carried for row in tables_of(divers)[0].rows] == [6, 3, 0, 2]
    assert "3× Trooper 6× Harpoon, 3× Flare" in text_of(alone(divers))


@pytest.mark.parametrize(
    ("gear", "weapon", "each"),
    [
        (["2 Harpoons"], "Harpoon", 2),
        (["Three nets", "Net"], "Net", 4),
        (["Flares"], "Flare: red", 1),
        (["Land & sea mines"], "Sea mines", 1),
        (["Speargun"], "Spear gun", 1),
        (["Hull Mounted gun", "Pintle mounted Gun"], "Gun", 2),
        (["Pistol/Knife"], "Diver's knife", 1),
        (["Two Sponson Mounted flare guns"], "Flare gun", 2),
        (["Harpoon x2"], "Harpoon", 2),
        (["1x Net per Diver"], "Net", 1),
        (["Knife (default)", "Knife"], "Knife", 2),
        (["Twin-linked Harpoons"], "Twin harpoon", 1),
        (["Jaws"], "Shark's Jaws", 1),
        (["Flare gun and Knife"], "Flare gun", 1),
        (["Knife and flare gun"], "Knife", 1),
        (["Knife and flare gun"], "Flare gun", 1),
        (["Flare gun and Knife", "Knife"], "Knife", 1),
        (["Storm gun"], "Gun", 0),
    ],
)
def test_wargear_is_matched_to_its_profile_however_the_list_spells_it(gear, weapon, each):
    barges = armed(unit("u", "2 tank", profiles=(profile(weapon, "Weapon", S="4", D="1"),)), *gear)
    assert tables_of(barges)[0].rows[0].carried == 2 * each


def test_tables_come_in_one_order_whatever_the_lists():
    profiles = (
        profile("Diver", "Unit", M="4", T="3"),
        profile("Harpoon", "Weapon", Range="12", S="4", D="1"),
        profile("Mine", "Weapon - Grenade", S="4", D="1"),
        profile("Knife", "Melee Weapons", Range="-", S="4", D="1", AP="0"),
        profile("Suit", "Armour", Save="3+", Depth="90"),
    )
    for shuffled in permutations(profiles):
        tables = tables_of(unit("u", "trooper", profiles=shuffled))
        assert [table.type for table in tables] == [each.type for each in profiles]


def test_a_short_datasheet_fills_the_summarys_page_when_the_first_is_too_tall():
    guns = tuple(profile(f"Gun{n}", "Gadget", S=str(n), D="1") for n in range(50))
    first = pages_of(alone(unit("big", "tank", profiles=guns), unit("small", "trooper", notes="Fits")).pdf)[0]
    assert "Notes: Fits" in first
    assert "Gun0" not in first


def test_units_that_are_just_alike_share_a_datasheet():
    divers = [
        armed(unit(f"u{n}", "2 trooper", name="Divers", points=20), gear) for n, gear in enumerate("ABA")
    ]
    text = text_of(alone(*divers, only=[Section.DATASHEETS]))
    assert "Divers 1 and 3 20 points each 2× Trooper 2× A" in text
    assert "Divers 2 20 points 2× Trooper 2× B" in text


def test_each_rule_is_printed_once_for_both_armies():
    ducks = unit("a", "trooper", rules=(Rule("Duck", PROSE),))
    also = unit("b", "trooper", profiles=(profile("Duck", "Ability", Description=f" {PROSE}\n"),))
    differs = unit("c", "trooper", name="Geese", rules=(Rule("Duck", "Quite another rule."),))
    text = text_of(
        printed(planned(army(ducks, also), army(ducks, differs)), Section.DATASHEETS, Section.RULES)
    )
    assert text.count(PROSE) == 1
    assert text.count("Rules: Duck") == 4
    assert "Duck (Geese) Quite another rule." in text


def test_one_text_under_several_names_or_typed_twice_is_printed_once():
    retyped = PROSE.upper().replace(", ", ",").removesuffix(".")
    rules = (Rule("Duck (2)", PROSE), Rule("Duck (3)", PROSE), Rule("duck (3)", retyped))
    ranges = (Rule("Reach", "Up to 1.5 inches."), Rule("Reach", "Up to 15 inches."))
    units = (unit(f"u{n}", "trooper", rules=(rule,)) for n, rule in enumerate((*rules, *ranges)))
    assert (
        f"order Duck (2), Duck (3) {PROSE} Reach (U3) Up to 1.5 inches. Reach (U4) Up to 15 inches."
    ) in text_of(alone(*units, only=[Section.RULES]))


def test_the_parts_of_an_armys_rule_are_one_entry_with_stat_lines_across_the_column():
    rules = (Rule("Kraken", 'Move: 8"\nHealth: 7\nSave: 5+'), Rule("Kraken", "1: Arm\n2: Eye\n3: Beak"))
    pack = render_army(replace(army(), rules=rules), PackOptions(sections=frozenset({Section.RULES})))
    assert 'Kraken Move: 8" · Health: 7 · Save: 5+ 1: Arm 2: Eye 3: Beak' in text_of(pack)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Anti-**^^Hero^^** (+1)", "Anti-Hero (+1)"),
        ("^^**Cavalry^^** or **^^Beast^**", "Cavalry or Beast"),
        ("***Note:*** is **cover,\nimpassable**", "Note: is cover, impassable"),
        ("5-6: Turret** **Gunner is hit", "5-6: Turret** **Gunner is hit"),
        ("3+**, 4+** or *", "3+**, 4+** or *"),
    ],
)
def test_marks_for_bold_type_are_dropped_but_footnote_stars_stay(typed, shown):
    spear = profile("Spear", "Weapon", S="4", Ability=typed)
    text = text_of(alone(unit("u", "trooper", profiles=(spear,), rules=(Rule("Duck", typed),))))
    assert f"Spear 4 {shown} Rules" in text
    assert f"Duck {shown}" in text


def test_a_short_ability_reads_as_a_sentence():
    beast = unit("u", "trooper", profiles=(profile("Beast", "Ability", Effect="Control is at most 1."),))
    assert "Beast: Control is at most 1." in text_of(alone(beast))


def test_the_attackers_total_counts_the_vehicle_cards_of_its_craft():
    craft = Craft("B1", cards=(VehicleCard("Plating", 30), VehicleCard("Engine", 5)))
    battle = Battle(attacker=Attacker(army(unit("u", "trooper", points=100)), craft=(craft,)))
    text = text_of(printed(battle, Section.SUMMARIES))
    assert "135 points 1 unit" in text
    assert "100 Cards on craft 35 Total 1 135" in text


def test_no_datasheet_that_fits_on_a_page_is_split():
    def squad(n):
        guns = tuple(profile(f"Gun{n}x{each}", "Weapon", S=str(each), D="1") for each in range(8 + n * 7))
        return unit(f"u{n}", "trooper", profiles=guns, notes=f"End{n}")

    for page in pages_of(alone(*map(squad, range(7)), only=[Section.DATASHEETS]).pdf):
        assert set(re.findall(r"Gun(\d)x", page)) == set(re.findall(r"End(\d)", page)) != set()


def test_what_is_larger_than_a_page_runs_over_and_loses_nothing():
    wide = profile("Wide", "Vehicle", **{f"Location{n}": f"v{n}v" for n in range(30)})
    guns = tuple(profile(f"Gun{n}x", "Weapon", S=str(n), D="1") for n in range(70))
    wordy = profile("Wordy", "Weapon", S="1", D="1", Special="word " * 3000 + "LASTCELL")
    huge = unit(
        "u", "tank", profiles=(wide, *guns, wordy), rules=(Rule("Long", "rule " * 5000 + "LASTRULE"),)
    )
    text = text_of(alone(huge))
    for expected in ("LASTCELL", "LASTRULE", *(f"v{n}v" for n in range(30)), *(gun.name for gun in guns)):
        assert expected in text


@pytest.mark.parametrize("units", [1, 60, 120, 190])
def test_a_summary_shrinks_to_one_page(units):
    pack = alone(*(unit(f"mob{n}", "trooper", points=7) for n in range(units)), only=[Section.SUMMARIES])
    assert pack.pages == 1
    assert len(set(re.findall(r"Mob\d+", text_of(pack)))) == units


def test_an_army_alone_shows_its_lists_errors():
    finding = Finding("list-too-many", Severity.ERROR, "Only one chief is allowed.")
    pack = render_army(replace(army(unit("u", "trooper")), list_findings=(finding,)), PackOptions())
    assert "Error: Only one chief is allowed." in pages_of(pack.pdf)[0]


@pytest.mark.shared
@pytest.mark.parametrize("path", ROSTERS, ids=lambda path: path.name)
def test_every_roster_prints_with_all_its_weapons_and_profiles(path):
    def letters(text):
        return re.sub(r"\W", "", text)

    force = read_army(path).army
    pack = render_army(force, PackOptions())
    text = letters(text_of(pack))
    for each in force.units:
        wanted = [*each.wargear, *(item for model in each.models for item in (model.name, *model.wargear))]
        wanted += [rule.name for rule in each.rules]
        # Long prose may run over a page, where the foot comes between its halves.
        wanted += [
            part for p in each.profiles for part in (p.name, *(c.value[:60] for c in p.characteristics))
        ]
        assert [name for name in wanted if letters(name) not in text] == []
    assert pack.warnings == ()


@pytest.mark.shared
@pytest.mark.parametrize(
    ("roster", "its_unit", "weapon", "carried"),
    [
        ("Real_List.rosz", "Spartan Assault Tank", "Lascannon array", 2),
        ("Real_List.rosz", "Assault Squad", "Krak grenades", 10),
        ("DarkAngelsTest.rosz", "Intercessor Squad", "Bolt rifle", 10),
        ("Ultramarines_10E.rosz", "Impulsor", "Fragstorm Grenade Launcher", 2),
        ("Test.rosz", "Kavalos Deathriders", "Hooves and Teeth", 5),
    ],
)
def test_a_weapon_that_a_roster_selects_once_may_be_several(roster, its_unit, weapon, carried):
    found = next(each for each in read_army(SHARED / "rosters" / roster).army.units if each.name == its_unit)
    assert [row.carried for table in tables_of(found) for row in table.rows if row.name == weapon] == [
        carried
    ]


@pytest.mark.shared
def test_a_real_rosters_datasheets_are_cleanly_set():
    force = read_army(SHARED / "rosters" / "DarkAngelsTest.rosz").army
    assert layout_faults(render_army(force, PackOptions()).pdf) == []
