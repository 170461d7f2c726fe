import random
from contextlib import suppress
from dataclasses import replace

import pytest

from beachhead.army import Kind, ModelTrait
from beachhead.army.editing import checked
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_MODELS, MAX_TEXT_LINES
from beachhead.importing.reading import read_army
from beachhead.importing.text.lines import Role
from beachhead.importing.text.reading import NoListError, read_text, text_list
from tests.importing.text.lists import LAYOUTS, PAGE, SHAPE, read, shape
from tests.support import SHARED

BEFORE = "Posts: 470\nHi all, here is my 300 pts list for Saturday:\n"
AFTER = "\n\nI could swap the Rhino for a Razorback (75 pts). Thoughts?\nCheers\nBob"
CHANGES = {
    "as written": lambda text: text,
    "stripped": lambda text: "\n".join(line.strip() for line in text.splitlines()),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "dashes": lambda text: text.replace("•", "-"),
    "stars": lambda text: text.replace("•", "*"),
    "quoted": lambda text: BEFORE + "\n".join(f"> {line}" for line in text.splitlines()) + AFTER,
    "BBCode": lambda text: f"{BEFORE}[quote=Al][code]{text}[/code][/quote]{AFTER}".replace("• ", "[*]"),
    "fenced": lambda text: f"{BEFORE}```text\n{text}\n```{AFTER}",
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_army(layout, change):
    assert shape(read(CHANGES[change](LAYOUTS[layout])).army) == SHAPE


@pytest.mark.shared
@pytest.mark.parametrize("change", CHANGES)
def test_the_reference_lists(change):
    for path in (SHARED / "lists" / "text").glob("*.txt"):
        army = read(CHANGES[change](path.read_text(encoding="utf-8"))).army
        assert shape(army) == [(80, 1), (150, 10), (75, 1)], path.name


@pytest.mark.parametrize("layout", ["app", "app in French", "markdown", "War Organ"])
def test_the_name_faction_and_limit_are_read(layout):
    army, warnings = read(LAYOUTS[layout])
    assert (army.name, army.faction, army.points_limit, warnings) == ("Dune Patrol", "Gulls", 2000, ())


def test_a_web_page_is_read_in_any_unicode(tmp_path):
    path = tmp_path / "list.html"
    path.write_text(PAGE, encoding="utf-16")
    army = read_army(path).army
    assert (shape(army), army.name, army.units[2].name) == (SHAPE, "Dune Patrol", "Skiff & crew")
    assert [unit.models[0].kind for unit in army.units] == [Kind.CHARACTER, Kind.TROOPER, Kind.SKIMMER]


def test_wargear_goes_to_its_bearers_and_kinds_are_guesses():
    army = read(LAYOUTS["tournament"]).army
    captain, squad, rhino = army.units
    assert (captain.models[0].wargear, captain.notes) == (("Sabre", "Pearl"), "Warlord")
    assert [model.wargear for model in squad.models] == [("Sabre",), *[("Carbine",)] * 4, ("Flamer",)]
    assert squad.models[-1].traits == (ModelTrait.SPECIAL,)
    assert (rhino.models[0].kind, rhino.models[0].wargear) == (Kind.TANK, ("Storm bolter",) * 2)
    assert all(model.guessed for model in army.model_by_id.values())


@pytest.mark.parametrize(
    "text",
    [
        "10x Boyz (80 pts)\nAttached Unit 1\nOla (50 points)\n• Attached as: Leader\n"
        "10x Boyz (80 points)\n• Attached as: Bodyguard",
        "10x Boyz (80 pts)\nWarboss (50 pts)\n  • Leading: Boyz[2]\n10x Boyz (80 pts)",
        "10x Boyz (80 pts)\nWarboss (50 pts)\n10x Boyz (80 pts)\n  Attached to Warboss",
    ],
)
def test_a_character_joins_his_squad(text):
    assert [unit.attached_to for unit in read(text).army.units] == [None, "u3", None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Warboss with klaw\n20x Boyz (nob)\n- Trukk\n3 Zzap gunz", [(0, 1), (0, 20), (0, 1), (0, 3)]),
        ("2x Scout squads, 5 scouts. Pts: 75 each\n10 Boyz 6 pts each", [(75, 5), (75, 5), (60, 10)]),
        ("Captain - 100 pts\n+ Power fist 25 pts\nRhino - 35 pts\nTotal: 160", [(125, 1), (35, 1)]),
        ("Captain - 125 pts\n+ Power fist 25 pts\nRhino - 35 pts\nTotal: 160", [(125, 1), (35, 1)]),
        ("Old Rex (400 pts)\nArmiger (140 pts)\nArmiger (140 pts)", [(400, 1), (140, 1), (140, 1)]),
        ("Tanks - Away (1,200 Points)\n\nVEHICLES\n\nBaneblade (1,200 Points)", [(1200, 1)]),
        ('"Da Ladz (90 pts)\n• 10x Boy\n  • 10x Choppa', [(90, 10)]),
        ("<html><p>Warboss\x01 (80 pts)<br>10x Boyz (90 pts)</p>", [(80, 1), (90, 10)]),
        ("Ligne 1 : 5 Gardes [80pts]\n|\tQG 1 : [Meneur] Juge [55pts] Lame", [(80, 5), (55, 1)]),
        ("- Buggy (1 model): 45\n    2× Crew (Pistol)\n- Kannon (3 models): 40", [(45, 1), (40, 3)]),
        ("Bike Squad (90pts) [2x Biker]\n····Biker Sergeant (30pts) [Bolt pistol]", [(90, 3)]),
    ],
)
def test_other_ways_to_write_a_list(text, expected):
    assert shape(read(text).army) == expected


def test_a_stale_total_and_a_missing_size_are_warnings():
    army, warnings = read("Raid (500 points)\n\nTROOPS\nScout Squad (70 points)")
    assert army.points == 70
    assert "line 1: The total says 500 points, but the units add up to 70." in warnings[0]
    assert '"Scout Squad"' in warnings[1]


@pytest.mark.parametrize(
    "text",
    [
        "I took my Captain (80 points) to the club.\nA Rhino shot him, and it cost me 15 points.",
        "Buns\n\nNeeds:\n- 2 eggs\n- 1 pt milk\n- 100 g flour\n\n1. Whisk for 2 minutes.\n2. Fry.",
        "def f(squad):\n    points = 80\n    for marine in squad:\n        points += 15\n    return points",
        "Shopping\n2x milk\n6 eggs\n1 pack of ham\nBread - 2\nKnife",
        "2024-05-01 10:00:01 INFO scout started (12)\n2024-05-01 10:00:02 WARN tank level: 80",
        "Question 1 (20 points)\nQuestion 2 (30 points)\nEssay (50 points)\nTotal: 100 points",
        "Rovers - 47 pts\nUnited - 41 pts\nRangers - 38 pts\nCity - 33 pts\nTown - 12 pts",
        "<html><body><p>Welcome to the club.</p><ul><li>Opening hours</li><li>2 tables</li></ul>",
    ],
)
def test_text_that_is_no_list_is_refused(text):
    with pytest.raises(NoListError, match=r"list\.txt"):
        read(text)


def test_each_line_has_a_role_that_can_be_corrected():
    text = text_list("HQ\nOla (70 pts)\n• 1x Sabre\n• 2x Wisp\nRhino (60 pts)", "list")
    assert read_text(text).roles == {1: "Heading", 2: "Unit", 3: "Wargear", 4: "Wargear", 5: "Unit"}
    reading = read_text(replace(text, corrections={4: Role.MODELS, 5: Role.IGNORED}))
    assert shape(reading.imported.army) == [(70, 2)]
    assert (reading.roles[4], reading.roles[5]) == (Role.MODELS, Role.IGNORED)


def test_the_limits():
    assert len(read(f"{MAX_MODELS}x Boyz (5 pts)").army.model_by_id) == MAX_MODELS
    with pytest.raises(InputError, match=r"line 2.*models"):
        read(f"{MAX_MODELS}x Boyz (5 pts)\nWarboss (5 pts)")
    with pytest.raises(InputError, match=r"line 1.*points"):
        read("Warboss (1,000,001 pts)")
    with pytest.raises(InputError, match="20,000 lines"):
        read("Warboss (5 pts)\n" * (MAX_TEXT_LINES + 1))


def test_shuffled_lines_with_any_corrections_give_a_sound_army_or_a_message():
    chance, lines, armies = random.Random(13), "\n".join(LAYOUTS.values()).splitlines(), 0
    for _ in range(200):
        text = text_list("\n".join(chance.choices(lines, k=12)), "list")
        corrections = {chance.randint(1, 12): chance.choice(list(Role)) for _ in range(2)}
        with suppress(InputError):
            checked(read_text(replace(text, corrections=corrections)).imported.army)
            armies += 1
    assert armies > 100


@pytest.mark.parametrize("signature", ["Gulls 3000 pts | Crabs 1500 pts", "Space Marines - 2000 points"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_armies_in_a_signature_are_not_units(layout, signature):
    assert shape(read(f"{LAYOUTS[layout]}\n\nWhat do you think?\n______\n{signature}").army) == SHAPE


@pytest.mark.parametrize("quote", ["{}", "[code]{}[/code]"])
def test_a_page_is_read_inside_a_post(quote):
    assert shape(read(BEFORE + quote.format(PAGE) + AFTER).army) == SHAPE


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Warboss\n2x10 Boyz\n2 mobs of 5 Nobz", [(0, 1), (0, 10), (0, 10), (0, 5), (0, 5)]),
        ("Warboss - 80 pts\n2 x 10 Boyz - 171 pts", [(80, 1), (86, 10), (85, 10)]),
        ("Warboss - 80 pts\n2x10 Boyz - 90 pts each", [(80, 1), (90, 10), (90, 10)]),
        ("HQ  Warboss\nT   12 Boyz\nEL\t5 Kommandos", [(0, 1), (0, 12), (0, 5)]),
        ("500-Point Raid\n\nWarboss\nTen Boyz\nfive Kommandos", [(0, 1), (0, 10), (0, 5)]),
        ("Captain - 90\n\nScout Squad - 85\n5 men, flamer", [(90, 1), (85, 5)]),
        ("Captain\nScouts - 3 w/ Pistols, 2 w/ Flamers", [(0, 1), (0, 5)]),
        ("Warboss\n10 Boyz\nGretchin (12)", [(0, 1), (0, 10), (0, 12)]),
        ("Reef Warden with power sword\n5 Scouts\n10 Marines", [(0, 1), (0, 5), (0, 10)]),
        ("HQ 1 : Warden (70), Orb (20) [90pts]\nTroops 1 : 5 Scouts (60) [60pts]", [(90, 1), (60, 5)]),
        ("HQ\nWarboss [80pts]\nTroops\nGretchin (40) [120pts]", [(80, 1), (120, 40)]),
        (
            "HQ\nWarboss [80pts]\nBoyz x10 [90pts]\n\nElites\n3x Nobz\n5 Kommandos",
            [(80, 1), (90, 10), (0, 3), (0, 5)],
        ),
        ("- NUMBER OF UNITS: 12\nChar1:1x Warden (70 포인트)\n5x Scouts (60 포인트)", [(70, 1), (60, 5)]),
        ("Reavers [70pts]\n. A: blades\n. . 7x Reavers: 7x Pistol\n. Outcast w/ smasher", [(70, 8)]),
    ],
)
def test_the_shorthand_of_forums(text, units):
    assert shape(read(text).army) == units
