from dataclasses import replace

import pytest

from beachhead.army import Role
from beachhead.battle.values import with_side
from beachhead.odds.fire import Fire
from beachhead.setup.values import Defender, Fortification, StrategyCard, Terrain
from beachhead.sheets.options import Copy, Section
from beachhead.sheets.secrecy import as_known_to
from tests.sheets.printed import example, opened, outline_of, planned, printed, renamed, text_of, typical


def everything_in(pack):
    with opened(pack.pdf) as document:
        return " ".join(
            map(str, (text_of(pack), outline_of(pack.pdf), document.metadata, pack.title, pack.warnings))
        )


@pytest.mark.parametrize("cut_outs", [False, True])
def test_the_defenders_copy_is_the_same_whoever_attacks(cut_outs):
    orks = planned(example("orks-from-a-spreadsheet"), example("imperial-guard"), infiltrate=True).attacker
    illegal = replace(orks, craft=orks.craft[1:], cards=tuple(StrategyCard), shots=())
    other = replace(typical(), attacker=illegal, incoming_fire=(Fire("Lascannon", "3D6+9"),))
    packs = [printed(each, *Section, copy=Copy.DEFENDER, cut_outs=cut_outs) for each in (typical(), other)]
    assert packs[0] == packs[1]


@pytest.mark.parametrize("cut_outs", [False, True])
def test_the_attackers_copy_is_the_same_whoever_holds_the_fortifications(cut_outs):
    forts = tuple(replace(fort, capacity=3) for fort in typical().defender.fortifications)
    illegal = Defender(example("orks-from-a-spreadsheet"), (StrategyCard.AMBUSH,), fortifications=forts)
    other = replace(typical(), defender=illegal, incoming_fire=(Fire("Smasha", "3D6"),))
    packs = [printed(each, *Section, copy=Copy.ATTACKER, cut_outs=cut_outs) for each in (typical(), other)]
    assert packs[0] == packs[1]


@pytest.mark.parametrize("reader", Role)
def test_no_name_of_the_other_side_gets_out(reader):
    hidden = replace(
        renamed(typical().side(reader.other).army, *(f"Zebra {n}" for n in "abcdefgh")), name="Quagga"
    )
    battle = with_side(typical(), reader.other, army=hidden)
    battle = replace(
        battle, title="The Quagga's last stand", terrain=(Terrain("t", name="Zebras' hideout", x=9, y=40),)
    )
    assert all(name in everything_in(printed(battle, Section.BRIEFING)) for name in ("Zebra", "Quagga"))
    secret = everything_in(printed(battle, *Section, copy=Copy(reader.value)))
    assert "Zebra" not in secret
    assert "Quagga" not in secret
    assert all(label in secret for label in battle.side(reader).army.label.values())


def test_a_secret_copy_has_its_own_errors_only():
    battle = with_side(typical(), Role.DEFENDER, deployment=())
    assert "Legal. The attacker's plan" in text_of(printed(battle, Section.BRIEFING, copy=Copy.ATTACKER))
    assert "Not legal. The defender's plan has 8" in text_of(
        printed(battle, Section.BRIEFING, copy=Copy.DEFENDER)
    )


@pytest.mark.parametrize(
    ("fort", "label"),
    [
        (Fortification("F4", "West bunker"), "West bunker"),
        (Fortification("F4", "Blue Squad's bunker"), "Fortification 4"),
        (Fortification("F4", "RATLINGS' nest"), "Fortification 4"),
        (Fortification("F4", "Lascannon pit"), "Fortification 4"),
        (Fortification("F4", "Sniper nest"), "Fortification 4"),
        (Fortification("F4", "Heavy battery on the point"), "Heavy battery on the point"),
        (Fortification("F4", "Battle bunker"), "Battle bunker"),
        (Fortification("F4", "North Point"), "Fortification 4"),
        (Fortification("F4", "狙撃手の塔"), "Fortification 4"),
        (Fortification("blue-squad"), "Fortification 1"),
    ],
)
def test_the_attacker_sees_a_fortification_but_not_a_name_made_from_a_unit(fort, label):
    guard = renamed(example("imperial-guard"), "North Point", "狙撃手分隊")
    battle = with_side(typical(), Role.DEFENDER, army=guard, fortifications=(fort,), deployment=())
    assert list(as_known_to(battle, Role.ATTACKER).defender.label.values()) == [label]


@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        ("Imperial Bay", True),
        ("The guard house", True),
        ("Heavy weather at Command Rock", True),
        ("The Imperial Guard's last stand", False),
        ("Blue Lagoon, by Lascannon Hill", True),
        ("Where Blue Squad waits", False),
        ("The leman russ shed", False),
    ],
)
def test_a_title_or_terrain_is_hidden_only_for_a_whole_name(name, is_kept):
    known = as_known_to(replace(typical(), title=name, terrain=(Terrain("t", name=name),)), Role.ATTACKER)
    assert {known.title, known.terrain[0].name} == {name if is_kept else ""}


def test_agreed_terms_that_name_an_enemy_are_printed_with_a_warning():
    pack = printed(
        replace(typical(), objective="Destroy the leman russ"), Section.BRIEFING, copy=Copy.ATTACKER
    )
    assert "Destroy the leman russ" in text_of(pack)
    assert pack.warnings == ("The defender's troops are named in the objective, which this copy prints.",)
