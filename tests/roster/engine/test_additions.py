"""New Recruit's additions to modifiers, conditions, scopes and limits."""

from decimal import Decimal

import pytest

from beachhead.roster import edits
from beachhead.roster.choosing import amount_of, choose
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.saving import to_saved
from beachhead.roster.views.offers import offers
from beachhead.roster.views.option_tree import option_tree
from tests.roster.small_data import (
    builder,
    category,
    cost,
    each,
    entry,
    exactly,
    group,
    limit,
    link,
    modifier,
    profile,
    shared,
    tag,
    when,
)

NEW = {"type": "catalogue"}
DEEP = {"includeChildSelections": True}


def stats(army):
    """The first value of every profile in the list, by its name."""
    waiting, found = list(to_saved(army.roster).forces[0].selections), {}
    for one in waiting:
        waiting += one.selections
        found |= {each.name: each.characteristics[0].value for each in one.profiles}
    return found


def combining(kind, *parts, **attributes):
    return tag("conditionGroup", *parts, type=kind, **attributes)


def number_of(name):
    return when("atLeast", 1, name, "force")


def zoo(*parts, cats=0, dogs=0):
    """A keeper who costs 1 point for each time that the parts let his modifier apply."""
    army = builder(entry("Keeper", modifier("increment", "pts", 1, *parts)), entry("Cat"), entry("Dog"))
    for name in ["Keeper", *["Cat"] * cats, *["Dog"] * dogs]:
        army.add(name)
    assert evaluate(army.roster).diagnostics == ()
    return army.points


@pytest.mark.parametrize(("root", "points", "value"), [(NEW, 12, "7"), ({}, 6, "2")])
def test_modifiers_apply_by_type_only_in_new_recruits_files(root, points, value):
    changes = [modifier("ceil", "pts", 12), modifier("multiply", "pts", 3), modifier("set", "pts", 6)]
    value_of_x = tag("characteristic", name="X", typeId="X", value=1)
    stat = tag("profile", value_of_x, modifier("increment", "X", 5), modifier("set", "X", 2), name="Mind")
    army = builder(entry("Seer", *changes, stat, pts=1), **root)
    army.add("Seer")
    assert (army.points, stats(army)) == (points, {"Mind": value})


def test_a_modifier_from_elsewhere_takes_its_place_in_that_order():
    gift = entry("Gift", modifier("set", "pts", 20, scope="parent"))
    army = builder(entry("Seer", modifier("increment", "pts", 5), gift, pts=1), **NEW)
    army.add("Seer", "Gift")
    assert army.points == 25


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        ("exponent", [4, 12, 36, 108]),
        ("power", [4, 64, 262144]),
        ("triangular", [4, 7, 13, 22]),
        ("cumulative-add", [4, 7, Decimal("8.5"), 10]),
        ("cumulative-multiply", [4, 12, 48, 156]),
        ("cumulative-power", [4, 4, 8]),
    ],
)
def test_repeated_arithmetic(kind, after):
    army = builder(entry("Pack", modifier(kind, "pts", 3, each("Wolf", "self")), entry("Wolf"), pts=4))
    pack = army.add("Pack")
    assert [evaluate(choose(army.roster, pack, "Wolf", n)).points for n in range(len(after))] == after


@pytest.mark.parametrize("kind", ["append", "prepend"])
def test_text_that_is_present_is_not_added_again(kind):
    changes = (
        modifier(kind, "name", "Old", skipIfPresent="Old"),
        modifier("append", "name", "II", skipIfPresent="II"),
    )
    army = builder(entry("Old Guard", *changes))
    assert evaluate(army.roster).diagnostics == ()
    unit = army.add("Old Guard")
    assert evaluate(army.roster).name_of(unit) == "Old Guard II"


@pytest.mark.parametrize(("cats", "dogs", "points"), [(0, 0, 1), (1, 0, 1), (1, 1, 0)])
def test_not_fails_only_when_all_pass(cats, dogs, points):
    assert zoo(combining("not", number_of("Cat"), number_of("Dog")), cats=cats, dogs=dogs) == points


@pytest.mark.parametrize(
    ("kind", "results"),
    [
        ("greater", [0, 0, 1]),
        ("greaterOrEqual", [0, 1, 1]),
        ("less", [1, 0, 0]),
        ("lessOrEqual", [1, 1, 0]),
        ("equal", [0, 1, 0]),
        ("notEqual", [1, 0, 1]),
    ],
)
def test_groups_that_compare(kind, results):
    compared = combining(kind, number_of("Cat"), number_of("Dog"))
    assert [zoo(compared, cats=cats, dogs=2) for cats in (1, 2, 3)] == results


@pytest.mark.parametrize(
    ("kind", "result"),
    [
        ("add", 6),
        ("subtract", 2),
        ("multiply", 8),
        ("divide", 2),
        ("modulo", 0),
        ("power", 16),
        ("min", 2),
        ("max", 4),
    ],
)
def test_groups_that_compute(kind, result):
    equal = combining(
        "equal", combining(kind, number_of("Cat"), number_of("Dog")), when("atLeast", 1, "Fish", "self")
    )
    army = builder(
        entry("Keeper", modifier("set", "pts", 1, equal), entry("Fish")), entry("Cat"), entry("Dog")
    )
    keeper, *_ = map(army.add, ["Keeper", *["Cat"] * 4, *["Dog"] * 2])
    assert [n for n in range(18) if evaluate(choose(army.roster, keeper, "Fish", n)).points] == [result]


def test_a_condition_is_the_first_operand_wherever_the_file_has_it():
    assert (
        zoo(
            combining("less", combining("add", number_of("Dog"), number_of("Dog")), number_of("Cat")),
            cats=1,
            dogs=1,
        )
        == 1
    )


def test_dividing_by_none_gives_none():
    assert zoo(combining("divide", number_of("Cat"), number_of("Dog")), cats=2) == 0


@pytest.mark.parametrize(("cats", "points"), [(0, 0), (1, 3)])
def test_a_groups_repeat_counts_while_the_group_passes(cats, points):
    either = combining("or", number_of("Dog"), combining("and", number_of("Cat"), each("Dog", "force")))
    assert zoo(either, cats=cats, dogs=3) == points


@pytest.mark.parametrize(("kind", "dogs", "points"), [("always", 0, 0), ("always", 3, 3), ("atLeast", 3, 1)])
def test_a_local_group_repeats_unless_it_compares(kind, dogs, points):
    local = tag(
        "localConditionGroup",
        when("instanceOf", 1, "Dog", "self"),
        type=kind,
        value=1,
        repeats=1,
        scope="force",
    )
    assert zoo(local, cats=1, dogs=dogs) == points


@pytest.mark.parametrize(
    ("scope", "found"),
    [
        ("upgrade", "Gun"),
        ("upgrade-self", "Sight"),
        ("model", "Rider"),
        ("model-or-unit-self", "Rider"),
        ("non-upgrade-entry", "Horse"),
        ("mount", "Horse"),
        ("unit-self", "Troop"),
        ("root-entry-self", "Troop"),
        ("crew", None),
    ],
)
def test_which_selection_a_type_scope_finds(scope, found):
    names = ["Sight", "Gun", "Horse", "Rider", "Troop"]
    marks = [
        modifier("increment", "pts", 2**n, when("instanceOf", 1, name, scope)) for n, name in enumerate(names)
    ]
    gun = entry("Gun", *exactly(1), entry("Sight", *exactly(1), *marks))
    rider = entry("Rider", *exactly(1), entry("Horse", *exactly(1), gun, type="mount"), type="model")
    army = builder(entry("Troop", rider, type="unit"))
    army.add("Troop")
    assert (army.points, evaluate(army.roster).diagnostics) == (2 ** names.index(found) if found else 0, ())


@pytest.mark.parametrize(("scope", "points"), [("self", 2), ("model-self", 3), ("model", 0)])
def test_a_scope_with_self_counts_itself(scope, points):
    army = builder(
        entry(
            "Chief",
            modifier("increment", "pts", 1, each("model", scope)),
            entry("Aide", *exactly(2), type="model"),
            type="model",
        )
    )
    army.add("Chief")
    assert army.points == points


@pytest.mark.parametrize(("root", "points"), [(NEW, 1), ({}, 0)])
def test_new_recruits_ancestors_start_with_the_selection_itself(root, points):
    army = builder(
        entry("Chief", modifier("set", "pts", 1, when("instanceOf", 1, "Chief", "ancestor"))), **root
    )
    army.add("Chief")
    assert army.points == points


def test_the_group_scope_counts_the_groups_members():
    axe = entry("Axe", modifier("increment", "pts", 1, each("any", "group")))
    army = builder(entry("Chief", group("Arms", axe, entry("Bow")), entry("Hat")))
    army.add("Chief", "Axe", (2, "Bow"), "Hat")
    assert army.points == 3


def test_a_modifier_on_all_parents():
    gem = entry("Gem", *exactly(1), modifier("increment", "pts", 1, scope="ancestor", affects="upgrade"))
    army = builder(entry("Chief", entry("Crown", *exactly(1), gem)))
    army.add("Chief")
    assert army.points == 2


def test_a_subtype_can_be_counted_and_harmless_attributes_are_silent():
    price = tag("cost", id="x", name="pts", typeId="pts", value=3, comment="old")
    saddle = modifier("increment", "pts", 4, when("atLeast", 1, "crew", "self"))
    cart = entry("Cart", price, saddle, entry("Boy", type="model", subType="crew"), alias="Wain", later=False)
    army = builder(cart, tag("categoryEntry", id="Slow", name="Slow", tracked=True))
    army.add("Cart", "Boy")
    assert (army.points, evaluate(army.roster).diagnostics) == (7, ())


@pytest.mark.parametrize(("hidden", "edge"), [(False, "5"), (True, "3")])
def test_a_linked_rule_changes_other_profiles_while_it_shows(hidden, edge):
    sharp = tag(
        "rule", modifier("increment", "X", 2, affects="entries.profiles.Weapon"), id="Sharp", name="Sharp"
    )
    blade = entry("Blade", *exactly(1), profile("Blade", "Weapon", X=3))
    holder = tag("infoLink", id="to Sharp", targetId="Sharp", hidden=hidden)
    army = builder(shared(sharp), entry("Chief", holder, profile("Fist", "Weapon", X=1), blade))
    army.add("Chief")
    assert stats(army) == {"Fist": "1", "Blade": edge}


def test_a_profile_comes_from_a_category_or_a_modifier():
    wings = tag("categoryEntry", profile("Flight", X=12), id="Winged", name="Winged")
    charm = entry("Charm", modifier("add", "add-info", "Luck", scope="parent"))
    army = builder(
        wings, shared(profile("Luck", X=7)), entry("Imp", category("Winged", primary=False), charm)
    )
    imp = army.add("Imp")
    assert stats(army) == {"Flight": "12"}
    army.pick(imp, "Charm")
    assert stats(army) == {"Flight": "12", "Luck": "7"}


def test_a_categorys_modifier_reaches_only_its_units():
    force = [category("Heroes"), category("Troops", modifier("decrement", "pts", 1, affects="entries"))]
    army = builder(
        entry("Chief", category("Heroes"), pts=100), entry("Mob", category("Troops"), pts=10), force=force
    )
    army.add("Chief")
    army.add("Mob")
    assert army.points == 109


def test_what_a_force_and_its_categories_cost_is_counted():
    rich = modifier("set", "pts", 1, when("atLeast", 30, "any", "roster", field="pts"))
    army = builder(entry("Clerk", rich), force=[cost(10), category("Heroes", cost(20))])
    assert army.points == 30
    army.add("Clerk")
    assert army.points == 31


def test_a_limit_on_one_kind_of_child():
    army = builder(
        entry(
            "Tank",
            limit("max", 2, "self", childId="Gun"),
            limit("min", 1, "self", childId="Gun"),
            entry("Gun"),
            entry("Lamp"),
        )
    )
    tank = army.add("Tank", (3, "Lamp"))
    assert army.errors == ["Tank needs at least 1 Gun."]
    army.pick(tank, (2, "Gun"))
    assert army.errors == []
    assert [bool(one.why_not) for one in option_tree(army.roster, tank)] == [True, False]
    assert offers(army.roster, army.force)[0].offers[0].why_not is None
    army.pick(tank, (3, "Gun"))
    assert army.errors == ["Tank: At most 2 Guns may be taken, not 3."]


def test_every_placeholder_of_a_message():
    text = (
        "**{of}**: {current} {field} in {scope}, {difference} over {value}{%} or {total}. Ask {Chief} {who}."
    )
    share = limit("max", 10, "roster", field="limit::pts", percentValue=True, message=text)
    army = builder(entry("Tank", share, pts=70), entry("Chief", name="the Chief"), points=500)
    army.add("Tank")
    assert army.errors == ["Tank: 70 pts in the list, 20 over 10% or 50. Ask the Chief {who}."]


def test_two_limits_that_say_the_same_are_one_error():
    relic = shared(entry("Relic", limit("max", 1, "roster", id="a", **DEEP)))
    army = builder(relic, entry("Chief", link("Relic", limit("max", 1, "force", id="b", **DEEP))))
    army.add("Chief", "Relic")
    army.add("Chief", "Relic")
    assert army.errors == ["At most 1 Relic may be taken in the list, not 2."]


def test_an_entry_with_a_step_changes_by_whole_steps():
    army = builder(entry("Mob", entry("Boy", limit("min", 5), step=5)))
    mob = army.add("Mob")
    assert option_tree(army.roster, mob)[0].step == 5
    assert [amount_of(choose(army.roster, mob, "Boy", n), mob, "Boy") for n in (4, 5, 6, 10, 11)] == [
        0,
        5,
        10,
        10,
        15,
    ]


@pytest.mark.parametrize(("automatic", "packs", "errors"), [(True, 1, 0), (False, 3, 1)])
def test_an_automatic_limit_is_kept_by_the_builder(automatic, packs, errors):
    pack = entry(
        "Pack", limit("max", 3, automatic=automatic), modifier("set", "max", 1, when("atLeast", 1, "Wings"))
    )
    army = builder(entry("Scout", pack, entry("Wings")))
    scout = army.add("Scout", (3, "Pack"), "Wings")
    assert (amount_of(army.roster, scout, "Pack"), len(army.errors)) == (packs, errors)


def test_a_header_leaves_the_offers_once_it_is_taken():
    once = modifier("set", "hidden", True, when("instanceOf", 1, "header", "self"))
    army = builder(entry("Doctrine", once), entry("Oath", once))

    def offered():
        return [one.name for shelf in offers(army.roster, army.force) for one in shelf.offers]

    doctrine = army.add("Doctrine")
    assert (offered(), army.errors) == (["Oath"], [])
    army.roster = edits.remove(army.roster, doctrine)
    assert offered() == ["Doctrine", "Oath"]


@pytest.mark.parametrize(
    ("part", "word"),
    [
        (tag("rule", modifier("set", "hidden", True, when("atLeast", 1, "any", "link")), id="r"), "link"),
        (tag("association", id="a", action="overwrite"), "overwrite"),
        (tag("association", modifier("set", "max", 2), id="a"), "max"),
    ],
)
def test_what_the_guide_leaves_undefined_is_a_diagnostic(part, word):
    [diagnostic] = evaluate(builder(entry("Chief", part)).roster).diagnostics
    assert f"“{word}”" in diagnostic.message
