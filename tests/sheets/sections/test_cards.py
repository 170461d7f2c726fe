"""The manifest, the cards, the fire plan and the defence sheet say the right things."""

from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Role
from beachhead.battle.values import Battle, with_side
from beachhead.setup.values import (
    Ammo,
    Arrival,
    Attacker,
    CombatSquads,
    Craft,
    Defender,
    Measure,
    Riding,
    Shot,
    VehicleCard,
)
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.sheets.options import Section
from tests.sheets.printed import pages_of, planned, printed, text_of, typical
from tests.support import army, ids, tactical, unit


def attacking(*units, **plan):
    return Battle(attacker=Attacker(army(*units), **plan))


def test_the_manifest_gives_every_way_in():
    mob, scouts = (
        unit("mob", "character", "3 trooper", points=40),
        unit("scouts", "2 trooper", traits="infiltrator"),
    )
    speeder, hero, lost = (
        unit("speeder", "skimmer", points=90),
        unit("hero", "character", points=10),
        unit("lost", "bike"),
    )
    battle = attacking(
        mob, scouts, speeder, hero, lost,
        craft=(Craft("B1", wave=Wave.SECOND, models=ids(mob), x=30),),
        arrivals=(Arrival("speeder"), Arrival("scouts", Wave.INFILTRATE, 10, 33)),
        riding=(Riding("speeder.1", ids(hero)),),
    )  # fmt: skip
    text = text_of(printed(battle, Section.MANIFEST))
    assert (
        "First wave · comes on in turn 1 · 2 models, 100 points Skimming Speeder: Skimmer Hero: Character"
        in text
    )
    assert "Boat 1 Mob: Character, 3× Trooper 3 of 5 + 1 30″ east Turn 3 40" in text
    assert "Scouts: 2× Trooper 10″ east, 33″ north" in text
    assert "Left behind · they have no way in · 1 model, 0 points None Lost: Bike" in text


def test_a_craft_card_has_its_own_armour_speed_cards_and_fates():
    bikes = unit("bikes", "2 bike")
    cards = (VehicleCard("Ablative armour", Decimal(15)),)
    craft = Craft("T1", CraftType.TRANSPORT, models=ids(bikes), armour=22, speed=11, cards=cards)
    text = text_of(printed(attacking(bikes, craft=(craft,)), Section.CRAFT_CARDS))
    for expected in (
        "Armour 22",
        "Move 11″ 9″ 7″",
        "sinks on 4+ 2+ any",
        "Ablative armour (15 points)",
        "☐☐ 2× Bike",
    ):
        assert expected in text
    assert "rider wades" in text
    assert "survives on 3+" not in text


@pytest.mark.parametrize(
    ("aboard", "traits", "expected"),
    [
        (["character"], "marine", "wades From aboard: basic weapons and pistols, no Rapid Fire."),
        (["trooper"], "", "3+ to wade From aboard: basic weapons and pistols."),
        (["tank"], "marine", "track damage at −2 From aboard: turret weapons only."),
        (["dreadnought"], "marine", "wades From aboard: does not fire."),
        (["bike"], "", "1–2 drives, 3+ rider wades"),
        (["2 trooper", "support_weapon"], "", "does not fire. The rest: basic weapons and pistols."),
    ],
)
def test_a_craft_card_says_what_its_own_passengers_may_fire_and_suffer(aboard, traits, expected):
    party = unit("party", *aboard, traits=traits)
    text = text_of(printed(attacking(party, craft=(Craft("B1", models=ids(party)),)), Section.CRAFT_CARDS))
    assert expected in text
    assert "First wave, lands turn 2" in text


def test_a_lone_hero_is_named_once_and_never_under_a_squads_band():
    mob, hero = unit("mob", "2 trooper"), unit("hero", "character", name="Character")
    battle = attacking(mob, hero, craft=(Craft("B1", models=(*ids(mob), *ids(hero))),))
    assert "sinks ☐ Character (berth) wades Mob ☐☐" in text_of(printed(battle, Section.CRAFT_CARDS))


def test_men_of_one_name_are_told_apart_by_their_job_and_their_own_wargear():
    kit = ("Armour", "Knife", "Rifle")
    mob = unit("mob", "2 trooper", "trooper heavy")
    gear = (kit, kit, (*kit, "Cannon"))
    men = (replace(man, name="Diver", wargear=each) for man, each in zip(mob.models, gear, strict=True))
    battle = attacking(replace(mob, models=tuple(men)), craft=(Craft("B1", models=ids(mob)),))
    assert "Mob: 2× Diver, Diver (heavy)" in text_of(printed(battle, Section.MANIFEST))
    text = text_of(printed(battle, Section.MANIFEST, Section.CRAFT_CARDS))
    assert "Boat 1 Mob (3)" in text
    assert "2× Diver 3+ to wade ☐ Diver · Cannon 3+ to wade" in text


@pytest.mark.parametrize("units", [20, 24, 28])
def test_a_defence_sheet_that_fits_on_a_page_is_not_split(units):
    battle = planned(army(), army(*(unit(f"mob{n}", "trooper", points=7) for n in range(units))))
    pages = pages_of(printed(battle, Section.SUMMARIES, Section.DEFENCE).pdf)
    assert "ever enter it" in next(page for page in pages if "Deployment" in page)


def test_a_manifest_longer_than_a_page_leaves_no_row_alone():
    def rows_by_page(boats):
        battle = attacking(craft=tuple(Craft(f"B{n}") for n in range(boats)))
        return [page.count("Nobody") for page in pages_of(printed(battle, Section.MANIFEST).pdf)]

    a_page = max(rows_by_page(70))
    splits = [rows_by_page(a_page + more) for more in (1, 2, 3)]
    assert all(len(split) == 2 for split in splits)
    assert all(rows >= 3 for split in splits for rows in split)


def test_the_cards_of_a_divided_squad_name_each_other():
    mob = unit("mob", "6 trooper")
    craft = (Craft("B1", models=ids(mob, 1, 2, 3)), Craft("B2", models=ids(mob, 4, 5, 6)))
    text = text_of(printed(attacking(mob, craft=craft), Section.CRAFT_CARDS))
    assert text.index("5″ coherency with Boat 2.") < text.index("5″ coherency with Boat 1.")


@pytest.mark.parametrize(("boats", "others"), [(21, "Boat 20 and Boat 21."), (22, "with 21 other craft.")])
def test_the_other_craft_of_a_huge_squad_are_counted(boats, others):
    mob = unit("mob", f"{boats} trooper")
    craft = tuple(Craft(f"B{n}", models=ids(mob, n)) for n in range(1, boats + 1))
    assert others in text_of(printed(attacking(mob, craft=craft), Section.CRAFT_CARDS))


def test_a_combat_squad_card_says_who_is_in_which_half():
    card = text_of(printed(typical(), Section.COMBAT_SQUADS)).split("Tactical Squad 2")[0]
    first, second = card.split("Half 2")
    assert all(each in first for each in ("Sergeant", "3× Marine", "Flamer marine", "☐ Overwatch", "Boat 1"))
    assert all(each in second for each in ("4× Marine", "Missile launcher marine", "☐ Overwatch", "2″", "6″"))


def test_an_illegal_split_is_printed_as_declared():
    squad = tactical("squad")
    split = CombatSquads("squad", (ids(squad, 1, 2), ids(squad, 9, 10), ()))
    text = text_of(
        printed(Battle(defender=Defender(army(squad), combat_squads=(split,))), Section.COMBAT_SQUADS)
    )
    assert "☐ Heavy ☐ Special" in text.split("Half 2")[1]


def test_the_fire_plan_gives_aim_points_and_dice():
    battle = with_side(typical(), Role.ATTACKER, shots=(Shot(12.5, 8, Ammo.SMOKE), Shot(60, 28)))
    text = text_of(printed(battle, Section.FIRE_PLAN))
    for expected in (
        "1 Smoke 12.5″ east, 8″ north",
        "2 Normal 60″ east, 28″ north",
        "4 Not yet aimed",
        "D3",
        "MISFIRE",
    ):
        assert expected in text


def test_the_defence_sheet_has_the_three_shares_and_who_may_be_on_the_beach():
    text = text_of(printed(typical(), Section.DEFENCE))
    for expected in (
        "13.6% 136 of 999 points",
        "23.3% 10 of 43 models",
        "12.5% 1 of 8 units",
        "Only Blue Squad may",
    ):
        assert expected in text
    assert text.count("Not in force") == 4


def test_the_defence_sheet_shows_a_share_over_the_limit_and_units_not_deployed():
    battle = with_side(typical(), Role.DEFENDER, deployment=typical().defender.deployment[:-1])
    battle = replace(battle, options=replace(battle.options, defence_measure=Measure.STRICT))
    text = text_of(printed(battle, Section.DEFENCE))
    assert (text.count("Over the limit"), text.count("Within the limit")) == (1, 5)
    assert "Not deployed Leman Russ" in text
