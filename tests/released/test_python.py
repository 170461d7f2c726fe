"""Everything in version 0.1.0's docs/python.md, and the example in its docs/engine.md."""

from dataclasses import FrozenInstanceError, replace
from decimal import Decimal
from pathlib import Path

import pytest

import beachhead
from tests.released.inputs import (
    A4,
    GAME_DATA,
    GUARD,
    LETTER,
    MARINES,
    ROSTER_POINTS,
    read_pdf,
    underpriced_roster,
)
from tests.released.records import NEWER_CODES, SAMPLES, assert_as_recorded, record
from tests.support import SHARED


@pytest.fixture
def marines():
    return beachhead.read_army(MARINES).army


@pytest.fixture
def guard():
    return beachhead.read_army(path=Path(GUARD)).army


@pytest.fixture
def battle(marines, guard):
    return beachhead.plan(marines, guard)


def errors(battle):
    return {finding.code for finding in beachhead.check(battle) if finding.severity == "error"}


def changed(battle, role, key, **changes):
    """The battle with these changes to each item of one list of one side."""
    side = getattr(battle, role)
    items = tuple(replace(item, **changes) for item in getattr(side, key))
    return replace(battle, **{role: replace(side, **{key: items})})


def test_the_example():
    attacker = beachhead.read_army("resources/examples/lists/dark-angels.csv").army
    defender = beachhead.read_army("resources/examples/lists/imperial-guard.csv").army
    battle = beachhead.plan(attacker, defender, combat_squads=True)
    for finding in beachhead.check(battle):
        print(finding.severity, finding.code, finding.message)
    beachhead.save_battle(battle, "landing.beachhead")
    beachhead.print_pack(battle, "landing.pdf")

    assert not errors(battle)
    assert beachhead.open_battle("landing.beachhead").battle == battle
    assert "Deathwing Squad" in read_pdf("landing.pdf")[0]


def test_read_army_gives_an_army_and_warnings():
    army, warnings = beachhead.read_army(MARINES)
    assert (army.points, type(army.points), warnings) == (1498, Decimal, ())
    assert_as_recorded(army.units, record("dark-angels")["units"])
    Path("odd.csv").write_text("Unit,Points,Traits\nScouts,50,amphibian\n")
    (warning,) = beachhead.read_army("odd.csv").warnings
    assert "amphibian" in warning


def test_a_roster_is_priced_by_a_folder_or_by_the_installed_data(released_home):
    roster = underpriced_roster()
    assert beachhead.read_army(roster).army.points == ROSTER_POINTS - 10
    for priced in (
        beachhead.read_army(roster, GAME_DATA),
        beachhead.read_army(roster, data=str(GAME_DATA)),
        beachhead.read_army(roster, installed=True),
    ):
        assert priced.army.points == ROSTER_POINTS
        assert priced.warnings


def test_the_defaults_of_plan(marines, guard):
    battle = beachhead.plan(attacker=marines, defender=guard)
    assert (battle.attacker.army, battle.defender.army) == (marines, guard)
    assert (battle.title, battle.options.defence_measure, battle.attacker.combat_squads) == ("", "points", ())
    assert {craft.wave for craft in battle.attacker.craft} == {"first"}
    assert not errors(battle)


def test_the_options_of_plan(marines, guard):
    battle = beachhead.plan(guard, marines, combat_squads=True, waves=2, infiltrate=True, title="Dawn")
    assert (battle.title, len(battle.defender.combat_squads)) == ("Dawn", 2)
    assert {craft.wave.value for craft in battle.attacker.craft} == {"first", "second"}
    assert [arrival.wave.name for arrival in battle.attacker.arrivals] == ["INFILTRATE"]
    assert not errors(battle)


@pytest.mark.parametrize("measure", ["points", "models", "units", "strict"])
def test_each_measure(marines, guard, measure):
    battle = beachhead.plan(marines, guard, measure=measure)
    assert battle.options.defence_measure.value == measure
    assert not errors(battle)


@pytest.mark.parametrize("wrong", [{"waves": 3}, {"measure": "weight"}])
def test_plan_refuses_a_value_that_it_does_not_have(marines, guard, wrong):
    with pytest.raises(ValueError, match=r"waves|weight"):
        beachhead.plan(marines, guard, **wrong)


def test_check_gives_errors_first():
    findings = beachhead.check(beachhead.open_battle(path=SAMPLES / "every-field.beachhead").battle)
    findings = [finding for finding in findings if finding.code not in NEWER_CODES]
    assert [finding.severity.name for finding in findings] == ["ERROR"] * 2 + ["WARNING"] * 3
    assert (f"{findings[0].severity}", findings[0].side.value) == ("error", "defender")
    assert all(finding.message for finding in findings)


@pytest.mark.parametrize(
    ("role", "key", "changes", "code"),
    [
        ("defender", "deployment", {"zone": "beach"}, "beach-over-limit"),
        ("attacker", "craft", {"type": "boat"}, "wrong-craft"),
        ("attacker", "craft", {"wave": "reserve"}, "reserve-not-allowed"),
        ("attacker", "craft", {"y": 3}, "craft-too-far-out"),
        ("attacker", "shots", {"y": 31}, "shot-off-limits"),
    ],
)
def test_a_replaced_field_is_checked_saved_and_printed(battle, role, key, changes, code):
    battle = changed(battle, role, key, **changes)
    assert code in errors(battle)
    beachhead.save_battle(battle, "changed.beachhead")
    assert beachhead.open_battle("changed.beachhead").battle == battle
    beachhead.print_pack(battle, "changed.pdf", cut_outs=True)
    assert read_pdf("changed.pdf")[1] == A4


def test_the_table_the_options_and_what_is_owned_can_be_replaced(battle):
    assert "table-impossible" in errors(replace(battle, table=replace(battle.table, depth=30)))
    assert "shot-off-limits" in errors(replace(battle, table=replace(battle.table, water=5)))
    few = replace(battle.attacker, owned=replace(battle.attacker.owned, boats=1))
    assert set(beachhead.check(replace(battle, attacker=few))) > set(beachhead.check(battle))
    by_models = replace(battle, options=replace(battle.options, defence_measure="models"))
    assert errors(by_models) == {"beach-over-limit"}


def test_values_are_frozen(battle):
    with pytest.raises(FrozenInstanceError):
        battle.title = "Another"
    with pytest.raises(FrozenInstanceError):
        battle.attacker.army.name = "Another"


def test_the_fingerprint_is_of_the_content(battle):
    fingerprint = beachhead.save_battle(battle=battle, path=Path("a.beachhead"))
    assert tuple(beachhead.open_battle("a.beachhead")) == (battle, (), fingerprint)
    assert beachhead.save_battle(battle, "b.beachhead") == fingerprint
    assert beachhead.save_battle(replace(battle, title="Another"), "b.beachhead") != fingerprint


@pytest.mark.parametrize(
    ("options", "size", "shown"),
    [
        ({}, A4, {"Gannet", "Deathwing"}),
        ({"copy": "both", "paper": "letter"}, LETTER, {"Gannet", "Deathwing"}),
        ({"copy": "attacker", "paper": "a4"}, A4, {"Gannet"}),
        ({"copy": "defender"}, A4, {"Deathwing"}),
        ({"cut_outs": True}, A4, {"Gannet"}),
    ],
)
def test_print_pack(options, size, shown):
    battle = beachhead.open_battle(SAMPLES / "every-field.beachhead").battle
    assert beachhead.print_pack(battle=battle, path=Path("pack.pdf"), **options) == ()
    text, printed_size = read_pdf("pack.pdf")
    assert (printed_size, {name for name in ("Gannet", "Deathwing") if name in text}) == (size, shown)


def test_print_pack_gives_warnings(battle):
    (warning,) = beachhead.print_pack(replace(battle, title="ก"), "pack.pdf")
    assert "ก" in warning


def test_an_input_error_has_its_four_parts():
    Path("bad.csv").write_text("Unit,Count\nScouts,some\n")
    with pytest.raises(beachhead.InputError) as raised:
        beachhead.read_army("bad.csv")
    error = raised.value
    assert (error.source, "2" in error.place, "some" in error.problem) == ("bad.csv", True, True)
    assert error.mend
    assert error.mend in str(error)


def test_a_file_that_cannot_be_read_or_written_is_an_input_error(battle):
    path = Path(MARINES, "inside-a-file")
    for attempt in (
        lambda: beachhead.read_army(path),
        lambda: beachhead.open_battle(path),
        lambda: beachhead.save_battle(battle, path),
        lambda: beachhead.print_pack(battle, path, cut_outs=True),
    ):
        with pytest.raises(beachhead.InputError, match="inside-a-file"):
            attempt()


def engine_example(folder, faction, unit_name):
    from beachhead.catalogue.game import open_game
    from beachhead.roster import edits
    from beachhead.roster.engine.evaluation import evaluate
    from beachhead.roster.views.offers import offers

    data = open_game(folder)
    roster = edits.start_roster(data, data.find(faction).id, points=1000)
    force = roster.forces[0].id
    shelves = offers(roster, force)
    offer = next(one for shelf in shelves for one in shelf.offers if one.name == unit_name)
    roster, _ = edits.select(roster, force, offer.key)
    return offer.why_not and offer.why_not.text, evaluate(roster).points


def test_the_engine_example_on_our_own_data():
    assert engine_example(str(GAME_DATA), "Ebb Marines", "Commodore") == (None, 85)


@pytest.mark.shared
def test_the_engine_example():
    assert engine_example(str(SHARED / "data/wh40k-2nd-edition"), "Orks", "Ork Dreadnought") == (
        "Ork Dreadnought needs a Mekaniak and a Painboy.",
        120,
    )
