"""Linked forces, and what belongs to one kind of force or one catalogue."""

from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import relink
from beachhead.roster.saving import to_saved
from tests.roster.armies import Builder
from tests.roster.small_data import builder, category, cost, entry, files, game_of, limit, shared, tag


def force(name, *parts):
    return tag("forceEntry", *parts, id=name, name=name)


def force_link(target, *parts):
    return tag("forceEntryLink", *parts, id=f"to {target}", targetId=target, type="forceEntry")


def test_a_linked_force_is_required_priced_limited_and_read_back():
    wing = shared(force("Wing", category("Troops"), cost(5), force_link("Wing")))
    limits = limit("min", 1, field="forces"), limit("max", 1, field="forces")
    units = entry("Mob", category("Troops"), pts=10), entry("Chief", category("Heroes"), pts=100)
    army = builder(wing, *units, force=[force_link("Wing", *limits, cost(7), category("Heroes"))])
    assert army.errors == ["The list needs at least 1 Wing force."]
    [offered] = edits.force_options(army.roster, "host", army.force)
    top = army.force
    army.roster, army.force = edits.add_force(army.roster, "host", offered.key, top)
    army.add("Mob")
    army.add("Chief")
    assert (army.points, army.errors) == (117, [])
    linked = relink(read_roster(ros_text(to_saved(army.roster)).encode(), "export"), army.roster.data)
    assert (linked.roster.forces, linked.differences) == (army.roster.forces, ())
    army.roster = edits.add_force(army.roster, "host", "Wing", top)[0]
    assert army.errors == ["At most 1 Wing force may be taken in the Army force, not 2."]


def test_a_force_link_to_something_else_is_a_diagnostic():
    army = builder(entry("Mob"), force=[force_link("Mob")])
    assert edits.force_options(army.roster, "host", army.force) == []
    assert "leads to no entry" in evaluate(army.roster).diagnostics[0].message


def test_another_forces_minimum_does_not_bind():
    boats = tag("categoryEntry", limit("min", 1), id="Boats", name="Boats")
    own = tag("categoryEntry", limit("min", 2), id="Oars", name="Oars")
    army = builder(boats, force("Fleet", category("Boats"), own), force("Camp"))
    errors = {}
    for name in ("Camp", "Fleet"):
        army.roster = edits.start_roster(army.roster.data, "host", force_entry_id=name)
        errors[name] = army.errors
    assert errors == {
        "Camp": [],
        "Fleet": ["The list needs at least 1 Boats choice.", "The list needs at least 2 Oars choices."],
    }


def test_a_linked_catalogue_gives_its_rules_but_not_the_default_force():
    other = tag(
        "catalogue",
        force("Horde"),
        tag("rule", id="r", name="Fury"),
        id="other",
        name="Other",
        gameSystemId="game",
    )
    contents = files(tag("catalogueLink", id="l", targetId="other")) | {"other.cat": other[1].encode()}
    [saved] = to_saved(Builder("Host", data=game_of(contents)).roster).forces
    assert (saved.name, [rule.name for rule in saved.rules]) == ("Army", ["Fury"])


def test_the_default_force_is_one_that_the_faction_can_fill():
    kinds = [
        force(name, category(needed, limit("min", 1)))
        for name, needed in (("Line", "Troops"), ("Court", "Heroes"))
    ]
    army = builder(*kinds, entry("Chief", category("Heroes")))
    assert [one.name for one in edits.force_options(army.roster, "host")] == ["Court", "Army", "Line"]
