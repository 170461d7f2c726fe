from random import Random

import pytest

from beachhead.army import Characteristic, Profile
from beachhead.odds.dice import DiceError, Penetration, read_penetration
from beachhead.odds.weapons import Weapon, wargear_without_profile, weapons_of
from tests.support import SHARED, army, unit


@pytest.mark.parametrize(
    ("text", "dice", "bonus"),
    [
        ("3D6+9", (6, 6, 6), 9),
        ("d6 + 2D12 + 8", (6, 12, 12), 8),
        ("D20-1", (20,), -1),
        (" 10+2D3+D6\n", (3, 3, 6), 10),
        ("D6+3+5", (6,), 8),
        ("2 D6 − D3", (6, 6, -3), 0),
        ("-1+D6", (6,), -1),
        ("12", (), 12),
        ("100D10", (10,) * 100, 0),
    ],
)
def test_a_sum_is_read(text, dice, bonus):
    assert read_penetration(text) == Penetration(dice, bonus)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "-", "Special", "D6+?", "D6+-", "S+D6", "D+4", "Var", "None", "D6+", "D6 6", "1 2"),
        *("0D6", "D0", "D6*2", "1.5", "٣D6", "D6²", "101D2", "D1001", "D600+D600", "D6+10001", "9" * 5000),
        "99999999999999D99999999999999",
    ],
)
def test_anything_else_is_refused_and_never_zero(text):
    with pytest.raises(DiceError) as refusal:
        read_penetration(text)
    assert refusal.value.mend
    assert len(str(refusal.value)) < 200


def test_a_roll_covers_every_face_with_its_sign():
    dice = Random(1)
    rolls = {read_penetration("D3-D2").roll(dice) for _ in range(100)}
    assert rolls == {(first, -second) for first in (1, 2, 3) for second in (1, 2)}


def profile(name, **values):
    return Profile(name, "", tuple(Characteristic(k.replace("_", " "), v) for k, v in values.items()))


def test_strength_comes_from_the_weapon_or_its_user():
    profiles = (
        profile("Nob", WS="4", S="4"),
        profile("Axe", Strength="As user", Armour_Penetration="S+D6"),
        profile("Big axe", Strength="+2", Armour_Penetration="S+D6"),
        profile("Hammer", Strength="7", Armour_Penetration="S+D6"),
        profile("Odd gun", Strength="?", Armour_Penetration="S+D6"),
        profile("Later gun", S="4", AP="-1"),
    )
    found = weapons_of(army(*(unit(name, "trooper", profiles=profiles) for name in "ab")))
    assert [(weapon.name, weapon.penetration, weapon.readable) for weapon in found] == [
        ("Axe (Strength 4)", "4+D6", True),
        ("Big axe (Strength 6)", "6+D6", True),
        ("Hammer (Strength 7)", "7+D6", True),
        ("Odd gun", "S+D6", False),
    ]


def test_a_typed_list_offers_its_wargear_by_name():
    typed = army(unit("u", "trooper", wargear=("Mortar", "Lasgun", "Lasgun")))
    assert wargear_without_profile(typed) == ("Lasgun", "Mortar")


@pytest.mark.shared
def test_every_form_in_the_second_edition_is_read_or_asked_for():
    from lxml import etree

    written = {
        (value.text or "").strip()
        for path in (SHARED / "data" / "wh40k-2nd-edition").glob("*.[cg][as]t")
        for value in etree.parse(path).iterfind(".//{*}characteristic[@name='Armour Penetration']")
    }
    asked = {text for text in written if not Weapon("", text).readable}
    assert len(written) > 70
    assert asked == {
        *("", "-", "None", "Special", "Var", "Various", "As Grenade"),
        *("S+D6", "D6+?", "D6+-", "D+4", "D+5", "7+D+D12"),
    }
