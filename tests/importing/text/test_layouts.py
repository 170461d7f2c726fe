import pytest

from tests.importing.text.lists import read, shape

UNITS = "CHARACTERS\n\nOla (70 points)\n• 1x Sabre\n\nRhino (60 points)\n• 1x Storm bolter"


@pytest.mark.parametrize("title", ["10x the fun", "- test -", "Troops", "Total", "Scout spam"])
def test_the_line_above_the_battle_size_is_the_title(title):
    text = f"{title} (100 points)\n\nGulls\nStrike Force (2000 points)\nBeach Boyz\n\n{UNITS}"
    assert shape(read(text).army) == [(70, 1), (60, 1)]


@pytest.mark.parametrize("title", ["10x the fun", "Scout spam"])
def test_a_title_with_faction_and_detachment_is_no_unit(title):
    assert shape(read(f"{title} - Gulls - Raid (100 Points)\n\n{UNITS}").army) == [(70, 1), (60, 1)]


@pytest.mark.parametrize(
    ("below", "models"),
    [
        (". 4x Reaver: 4x Pistol\n. Tidecaller: Conch", 5),
        (". 4x Reaver: 4x Pistol\n. Tidecaller [9pts]\n. . Conch", 5),
        (". 4x Reaver: 4x Pistol\n. Banner Enchantment: Gale", 4),
        (". 3x Reaver Swarms", 3),
        ("• 4x Reaver: Pistol\n• Master of Tides", 4),
        ("• 1x Tidecaller\n• 1x Conch\n• 4x Reaver\n• 4x Pistol", 5),
        ("• 1x Shrine Token\n• 4x Reaver\n• 4x Pistol", 4),
        ("• 4x Reaver\n• 4x Pistol\n4x Knife\n• 1x Tidecaller\n• 1x Conch", 5),
        ("• 3x Eel\n• 3x Fangs\n• 5x Crab\n• 5x Claws", 8),
    ],
)
def test_models_with_unknown_names(below, models):
    assert shape(read(f"TROOPS\nReavers [70pts]\n{below}").army) == [(70, models)]


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Captain\nScout Squad x2 (5 men each)", [(0, 1), (0, 5), (0, 5)]),
        ("Captain - 90 pts\n2x Scout Squads, 5 scouts each - 150 pts", [(90, 1), (75, 5), (75, 5)]),
        ("Captain\n3 Scouts (2 pistols each)", [(0, 1), (0, 3)]),
        ("14 Boyz, Nob\n10 Boyz, Nob\n10 Boyz + Nob", [(0, 15), (0, 10), (0, 11)]),
        ("Warboss\n14 Boyz, including Nob", [(0, 1), (0, 14)]),
        ("Core - Reef Host\nCaptain - 90 pts\n5 Scouts - 70 pts", [(90, 1), (70, 5)]),
        ("Captain - 90 pts\n5 Scouts\nRhino - 35 pts", [(90, 1), (0, 5), (35, 1)]),
        ("Captain (90 pts)\n5x Scouts\nRhino (35 pts)", [(90, 1), (0, 5), (35, 1)]),
        ("Captain (90 pts)\nLeading Scout Squad\n5x Scout Squad (35 pts)", [(90, 1), (35, 5)]),
        ("Tactical Squad - 90 pts\n5 Marines\nRhino - 35 pts", [(90, 5), (35, 1)]),
        ("Warboss\n\nSandcrusha\n\n10 Boyz\n\nBob", [(0, 1), (0, 1), (0, 10)]),
        ("Warboss\n\nSecond wave\n10 Boyz", [(0, 1), (0, 10)]),
    ],
)
def test_typed_units_are_told_from_their_parts(text, units):
    assert shape(read(text).army) == units


@pytest.mark.parametrize(
    "text",
    [
        "Attached Units:\nOla + Reavers (130 pts)\nOla (70 pts)\n• Sabre\nReavers (60 pts)\n• 5x Reaver\n"
        "\nKim (50 pts)\n• Sabre",
        "Angeschlossene Einheiten\nAngeschlossene Einheit 1\n\n"
        "Ola (70 Punkte)\n• Angeschlossen als: Anführer\n\n"
        "Reavers (60 Punkte)\n• Angeschlossen als: Leibwächter\n• 5x Reaver\n\n"
        "WEITERE DATENBLÄTTER\n\nKim (50 Punkte)",
    ],
)
def test_a_heading_over_attached_units_is_no_unit(text):
    army = read(text).army
    assert shape(army) == [(70, 1), (60, 5), (50, 1)]
    assert [unit.attached_to for unit in army.units] == ["u2", None, None]


def test_a_plus_in_a_name_does_not_make_a_heading():
    assert shape(read("Captain + Ola (130 pts)\nRhino (60 pts)").army) == [(130, 1), (60, 1)]


def test_a_free_reference_is_no_unit():
    text = "TROOPS\nTide Reference (0 pts)\n\nRhino (0 pts)\n\nOla (60 pts)"
    assert shape(read(text).army) == [(0, 1), (60, 1)]


@pytest.mark.parametrize(("unit", "knives", "models"), [("Reavers", 4, 4), ("Reavers", 1, 1), ("Rex", 4, 1)])
def test_a_squad_without_model_lines_is_counted_by_its_wargear(unit, knives, models):
    assert shape(read(f"{unit} (60 pts)\n• 4x Pistol\n• {knives}x Knife").army) == [(60, models)]
