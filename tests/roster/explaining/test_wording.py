"""The data's names, which authors write for an editor, in sentences that a player would say."""

import pytest

from tests.roster.small_data import builder, category, entry, group, limit, modifier, tag, when


@pytest.mark.parametrize(
    ("name", "needs"),
    [
        ("Game size", "a choice of Small or Large"),
        ("Pick one", "a choice of Small or Large"),
        ("Tables (1 per game)", "1 choice from Tables"),
    ],
)
def test_a_group_is_not_named_if_that_would_say_nothing(name, needs):
    army = builder(entry("Game Size", group(name, limit("min", 1), entry("1. Small"), entry("2. Large"))))
    army.add("Game Size")
    assert army.errors == [f"Game Size needs {needs}."]


def test_a_group_of_models_is_counted_in_men():
    men = group("Rowers", limit("min", 4), entry("Oar", type="model"), entry("Pole", type="model"))
    army = builder(entry("Crew", men))
    army.add("Crew", "Oar")
    assert army.errors == ["Crew needs 4 Rowers, and has 1."]


@pytest.mark.parametrize(
    ("members", "needs"),
    [(["Ace", "Band"], "an Ace or a Band"), (["Ace", "Band", "Clan", "Den"], "a Core Mob (such as Ace)")],
)
def test_a_category_is_put_as_its_units(members, needs):
    kinds = [tag("categoryEntry", id=name, name="Core Mob") for name in ("core", "same")]
    units = [
        entry(name, category("core", primary=False), category("same", primary=False)) for name in members
    ]
    allowing = [modifier("set", "max", 1, when("atLeast", 1, kind, "force")) for kind in ("core", "same")]
    army = builder(*kinds, *units, entry("Cart", limit("max", 0, "force"), *allowing))
    army.add("Cart")
    assert army.errors == [f"Cart needs {needs}."]


def test_a_switch_is_called_an_option():
    hiding = modifier("set", "hidden", True, when("lessThan", 1, "Show Relics", "force"))
    army = builder(entry("Show Relics"), entry("Idol", hiding))
    army.add("Idol")
    assert army.errors == ["Idol needs the option “Show Relics”."]


def test_a_group_that_compares_is_put_into_words():
    counts = when("atLeast", 1, "Rats", "force"), when("atLeast", 1, "Cats", "force")
    showing = modifier("set", "hidden", False, tag("conditionGroup", *counts, type="greater"))
    army = builder(entry("Rats"), entry("Cats"), entry("Piper", showing, hidden=True))
    army.add("Piper")
    assert army.errors == ["Piper needs the number of Rats over the number of Cats."]
