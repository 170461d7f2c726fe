from dataclasses import replace

import pytest

from beachhead.army import Role
from beachhead.battle.values import with_side
from beachhead.odds.fire import Fire
from beachhead.setup.values import Defender, Terrain
from beachhead.setup.version_1 import StrategyCard
from beachhead.sheets.options import Copy, Section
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
    forts = tuple(
        replace(fort, capacity=3, name=f"Mek shop {fort.id}") for fort in typical().defender.fortifications
    )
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
        battle, title="The Quagga's last stand", terrain=(Terrain("t", name="Zebra B's hideout", x=9, y=40),)
    )
    assert all(name in everything_in(printed(battle, Section.BRIEFING)) for name in ("Zebra", "Quagga"))
    secret = everything_in(printed(battle, *Section, copy=Copy(reader.value)))
    assert "Zebra" not in secret
    assert "Quagga" not in secret
    assert all(label in secret for label in battle.side(reader).army.label.values())


def test_a_secret_copy_has_its_own_errors_only():
    battle = with_side(typical(), Role.DEFENDER, deployment=())
    assert "✓ Legal" in text_of(printed(battle, Section.BRIEFING, copy=Copy.ATTACKER))
    assert "Not legal. The defender's plan has 8" in text_of(
        printed(battle, Section.BRIEFING, copy=Copy.DEFENDER)
    )


def test_agreed_terms_that_name_an_enemy_are_printed_with_a_warning():
    pack = printed(
        replace(typical(), objective="Destroy the leman russ"), Section.BRIEFING, copy=Copy.ATTACKER
    )
    assert "Destroy the leman russ" in text_of(pack)
    assert pack.warnings == ("The defender's troops are named in the objective, which this copy prints.",)
