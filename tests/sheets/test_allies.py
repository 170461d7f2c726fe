from dataclasses import replace
from decimal import Decimal

from beachhead.army import Role
from beachhead.battle.edits.allies import add_ally, rename_player
from beachhead.planning.plan import plan
from beachhead.setup.players import craft_of
from beachhead.sheets.options import Copy
from tests.battle.edits.test_allies import SAMS, allied
from tests.sheets.printed import layout_faults, pages_of, printed, text_of


def test_each_ally_has_a_subtotal_and_sheets_of_their_own():
    battle = plan(allied(second=replace(SAMS, points_limit=Decimal(50))))
    pack = printed(battle)
    pages, page_of = pages_of(pack.pdf), dict(pack.bookmarks)
    assert "Ann, Herons: 100 points Sam, Otters: 55 points" in pages[0]
    anns, sams = (pages[page_of[name] - 1] for name in ("Ann: Herons", "Sam: Otters"))
    for text, own, others in ((anns, "Outrider", "Courier"), (sams, "Courier", "Outrider")):
        assert (own in text, others in text) == (True, False)
    assert ("Scouts 2" in anns, "Scouts 1" in sams, sams.count("Scouts 2")) == (False, False, 2)
    assert ("of 50 points" in anns, "of 50 points" in sams) == (False, True)
    labels = battle.craft_label
    for player, text in enumerate((anns, sams)):
        own = {labels[craft.id] for craft in craft_of(battle.attacker, player)}
        assert {label for label in labels.values() if label in text} == own


def test_a_secret_copy_has_the_readers_allies_and_only_the_names_of_the_others():
    battle = plan(allied())
    assert "Courier" in text_of(printed(battle, copy=Copy.ATTACKER))
    theirs = text_of(printed(battle, copy=Copy.DEFENDER))
    assert "Ann and Sam" in theirs
    assert not any(secret in theirs for secret in ("Otters", "Courier", "55 points"))


def test_many_players_with_long_names_fit():
    battle = rename_player(allied(), Role.ATTACKER, 0, "<b>Ann</b> & " * 6)
    for number in range(6):
        battle = add_ally(battle, Role.ATTACKER, replace(SAMS, name="Otters " * 20), f"{'W' * 60}{number}")
    pack = printed(plan(battle))
    assert "<b>Ann</b> &" in pages_of(pack.pdf)[0]
    assert not layout_faults(pack.pdf)
