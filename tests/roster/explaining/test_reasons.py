"""Limits that the data writes loosely, and the words that a player reads."""

import pytest

from beachhead.roster import edits
from beachhead.roster.choosing import apply_fix
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.explaining.naming import some
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.saving import to_saved
from beachhead.roster.views.offers import offers
from beachhead.roster.views.option_tree import option_tree
from tests.roster.armies import Builder
from tests.roster.small_data import (
    builder,
    category,
    each,
    entry,
    exactly,
    files,
    game_of,
    group,
    limit,
    link,
    modifier,
    shared,
    tag,
    when,
)


def reasons(army):
    by_category = offers(army.roster, army.force, hidden=True)
    return [offer.why_not.text for category in by_category for offer in category.offers if offer.why_not]


def children(army):
    return to_saved(army.roster).forces[0].selections[-1].selections


def test_what_is_written_in_a_link_does_not_have_that_link_in_its_id():
    inner = link("Chief", entry("Cloak", limit("min", 1)), id="inner")
    army = builder(
        shared(entry("Chief", entry("Sword", limit("min", 1)))),
        shared(entry("Guard", inner)),
        link("Guard", id="outer"),
    )
    army.add("Guard", "Chief")
    [chief] = children(army)
    assert [one.entry_id for one in chief.selections] == ["outer::inner::Sword", "outer::Cloak"]


def test_an_entry_is_found_by_the_end_of_its_key():
    army = builder(
        shared(entry("Gun")), shared(entry("Tank", link("Gun", id="a"), link("Gun", id="b"))), link("Tank")
    )
    tank = army.add("Tank")
    army.roster = edits.select(army.roster, tank, "b::Gun")[0]
    assert [one.entry_id for one in children(army)] == ["to Tank::b::Gun"]


def test_a_condition_on_the_parent_that_names_nothing_counts_its_own_entry():
    army = builder(entry("Tank", modifier("set", "pts", 9, when("atLeast", 2, "")), pts=1), entry("Bike"))
    army.add("Tank")
    army.add("Bike")
    assert army.points == 1
    army.add("Tank")
    assert army.points == 18


def test_unique_wargear_whose_limit_does_not_look_inside_units_is_a_warning():
    army = builder(entry("Chief", entry("Crown", limit("max", 1, "roster"))))
    army.add("Chief", "Crown")
    assert problems_of(army.roster) == ()
    army.add("Chief", "Crown")
    [problem] = problems_of(army.roster)
    assert (problem.level, problem.message) == (
        "warning",
        "The data seems to allow only 1 Crown in the list, not 2. Check the army's rules.",
    )


def test_such_a_limit_on_what_every_unit_must_have_is_passed_over():
    army = builder(entry("Mob", entry("Leader", limit("min", 1), limit("max", 1, "roster"))))
    army.add("Mob")
    army.add("Mob")
    assert problems_of(army.roster) == ()


def test_a_wide_minimum_on_wargear_can_be_met():
    army = builder(entry("Chief", entry("Banner", limit("min", 1, "force"))))
    chief = army.add("Chief")
    assert ([one.name for one in children(army)], army.errors) == (["Banner"], [])
    army.pick(chief, (0, "Banner"))
    assert army.errors == ["The list needs a Banner."]


@pytest.mark.parametrize(("default", "taken"), [("deleted", ["Mail"]), ("none", [])])
def test_a_groups_only_entry_stands_in_for_a_default_that_is_gone(default, taken):
    army = builder(entry("Chief", group("Armour", limit("min", 1), entry("Mail"), default=default)))
    army.add("Chief")
    assert [one.name for one in children(army)] == taken


def test_a_fix_that_must_empty_a_group_does_not_bring_its_default_back():
    claws = entry("Claws", modifier("set", "hidden", True, when("atLeast", 1, "Hand")))
    hand = group("Hand", *exactly(1), entry("Sword"), entry("Axe"), default="Sword")
    army = builder(entry("Chief", claws, hand))
    chief = army.add("Chief", "Axe")
    army.roster = apply_fix(army.roster, option_tree(army.roster, chief, hidden=True)[0].why_not.fix)
    assert option_tree(army.roster, chief, hidden=True)[0].why_not is None


@pytest.mark.parametrize(
    ("written", "shown"),
    [("**Chapter**", "Chapter"), (".Teleport ", "Teleport"), (".50 Calibre", ".50 Calibre"), ("**", "**")],
)
def test_markup_is_left_out_of_names(written, shown):
    assert tidy(written) == shown


@pytest.mark.parametrize(
    "phrase",
    [
        "an Axe",
        "a Mark of Wolves",
        "Fiends of Night",
        "Scale Armour",
        "Add Bodyguard",
        "Ulf of the North",
        "Boyz",
    ],
)
def test_only_a_countable_thing_has_an_article(phrase):
    assert some(1, phrase.removeprefix("an ").removeprefix("a ")) == phrase


def test_an_error_has_no_markup():
    army = builder(entry("**Lord**", group(".Mount", limit("min", 1), entry("Horse"), entry("Boar"))))
    army.add("**Lord**")
    assert army.errors == ["Lord needs 1 choice from Mount."]


def test_a_keyword_is_not_called_a_thing_to_buy():
    army = builder(entry("Cart", modifier("set", "hidden", True, when("lessThan", 1, "Marked", "force"))))
    assert reasons(army) == ["Cart needs something that counts as Marked."]


def test_a_closed_category_is_one_sentence():
    opens = modifier("increment", "max", 1, each("Chief", "force"))
    army = builder(
        entry("Chief"), entry("Tank", category("Troops")), force=[category("Troops", limit("max", 0), opens)]
    )
    assert reasons(army) == ["Tank needs a Chief."]


def test_a_unit_with_no_place_is_sent_to_the_force_that_has_one():
    cult = tag("forceEntry", category("Marked", primary=False), id="Cult", name="Cult")
    army = builder(entry("Zealot", category("Marked")), cult)
    army.roster, army.force = edits.add_force(army.roster, "host", "Army")
    assert reasons(army) == ["The force Army has no place for Marked. Cult has."]


def test_another_catalogue_is_named_without_being_loaded():
    only = modifier("set", "hidden", True, when("notInstanceOf", 1, "guild", "primary-catalogue"))
    guild = tag("catalogue", id="guild", name="The Guild", gameSystemId="game")
    army = Builder("Host", None, game_of(files(entry("Cart", only)) | {"guild.cat": guild[1].encode()}))
    assert reasons(army) == ["Cart is only for The Guild."]


def test_groups_that_share_places_are_spoken_of_as_choices():
    heavy = group("Heavy", limit("max", 1), modifier("decrement", "max", 1, each("Special")), entry("Cannon"))
    army = builder(entry("Squad", heavy, group("Special", entry("Flamer"))))
    army.add("Squad", "Cannon", (3, "Flamer"))
    assert army.errors == ["Squad: Cannon cannot be taken with 3 choices from Special."]


def test_a_limits_own_message_is_not_reworded_whatever_it_starts_with():
    mount = group("Mount", limit("min", 1, message="Needs a steed."), entry("Horse"), entry("Boar"))
    army = builder(entry("Lord", mount))
    army.add("Lord")
    assert army.errors == ["Lord: Needs a steed."]


def test_a_problem_under_its_unit_leaves_out_the_units_name():
    mount = group("Mount", limit("min", 1), entry("Horse"), entry("Boar"))
    army = builder(entry("Guard", entry("Lord", mount), entry("Flag", limit("max", 1))))
    guard = army.add("Guard", "Lord", (2, "Flag"))
    roster = edits.rename(army.roster, guard, "Ours, mostly")
    assert sorted((one.message, one.brief) for one in problems_of(roster)) == [
        ("Ours, mostly, Lord needs 1 choice from Mount.", "Lord needs 1 choice from Mount."),
        ("Ours, mostly: At most 1 Flag may be taken, not 2.", "At most 1 Flag may be taken, not 2."),
    ]
