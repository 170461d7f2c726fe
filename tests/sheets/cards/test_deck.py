import re
from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Army, Rule
from beachhead.importing.from_roster import army_from_roster
from beachhead.roster.saved import (
    SavedCategory,
    SavedCost,
    SavedForce,
    SavedRoster,
    SavedRule,
    SavedSelection,
)
from beachhead.sheets.cards.deck import render_cards
from beachhead.sheets.cards.wargear import wargear_cards
from beachhead.sheets.options import PackOptions, Paper
from tests.exporting.armies import profile, typed, with_house_rules
from tests.sheets.printed import layout_faults, opened, repeated, text_of


def item(its_id, name, group):
    cost, rule = SavedCost("pts", "points", Decimal(15)), SavedRule(name, description=f"{name} glows.")
    return SavedSelection(its_id, name, group=group, costs=(cost,), rules=(rule,))


def with_cards():
    def model(name, category, *items):
        return SavedSelection(
            name, name, type="model", categories=(SavedCategory(category),), selections=items
        )

    units = (
        model("Chief", "Character", item("a", "Halo", "Wargear Cards::Rare"), item("b", "Axe", "Weapons")),
        model("Seer", "Character", item("c", "Halo", "Wargear Cards::Rare")),
        model("Tank", "Vehicle", item("d", "Ram", "Cards")),
    )
    return army_from_roster(SavedRoster("r", "Host", forces=(SavedForce("f", "Force", selections=units),)))[0]


def test_equal_units_share_a_card_that_has_their_rules():
    text = text_of(render_cards(repeated(typed(), 2), PackOptions()))
    assert text.count("Searing: Gulls burns.") == 1
    assert all(words in text for words in ("Gulls 1 and 2", "60 pts each", "Gulls gun ×3 24 D3"))


def test_equal_wargear_shares_a_card_and_ordinary_weapons_have_none():
    found = [
        (card.name, card.sort, [u.name for u in units]) for card, units in wargear_cards(with_cards()).items()
    ]
    assert found == [("Halo", "Wargear card", ["Chief", "Seer"]), ("Ram", "Vehicle card", ["Tank"])]


@pytest.mark.parametrize("paper", Paper)
def test_the_cut_marks_give_playing_cards(paper):
    pdf = render_cards(with_cards(), PackOptions(paper=paper)).pdf
    with opened(pdf) as document:
        marks = [line for line in document.pages[-1].lines if max(line["width"], line["height"]) < 12]
        xs = sorted({round(line["x0"] * 25.4 / 72, 2) for line in marks if not line["width"]})
        ys = sorted({round(line["y0"] * 25.4 / 72, 2) for line in marks if not line["height"]})
    assert (xs[1] - xs[0], xs[2] - xs[1], ys[1] - ys[0]) == pytest.approx((63, 63, 88), abs=0.02)
    assert layout_faults(pdf) == []


def test_long_text_and_long_tables_continue_on_other_cards():
    words = [f"w{n}x" for n in range(2200)]
    army = typed(
        " ".join(words[:60]),
        rules=(Rule("Saga", " ".join(words[60:1500])),),
        profiles=(
            *(profile(word, "Weapon", Range=word.upper(), Damage="1") for word in words[1500:1560]),
            profile("Wide", "Wide", **dict.fromkeys(words[1560:1590], "1")),
            profile(" ".join(words[1590:]), "Tall", A="1", B="2"),
        ),
    )
    pack = render_cards(with_house_rules(replace(army, name="Host"), "Club"), PackOptions())
    text = text_of(pack)
    assert set(re.findall(r"w\d+x", text)) == set(words)
    places = re.findall(r"(\d+) of (\d+)", text)
    assert places == [(str(n + 1), str(len(places))) for n in range(len(places))] != []
    assert text.count("House rules: Club") == len(places) + 1
    assert layout_faults(pack.pdf) == []


def test_an_empty_army_says_so():
    assert "no units" in text_of(render_cards(Army(), PackOptions()))
