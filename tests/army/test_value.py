"""A program may give any field as a plain word, list or number."""

from dataclasses import fields, replace
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import TypeAdapter

import beachhead
from beachhead.army import Kind, Model, Unit
from beachhead.army.value import Value
from beachhead.battle.storage.battle_file import battle_text
from beachhead.battle.values import Battle
from beachhead.odds.fire import Fire
from beachhead.play.game import Entry, Event, Game
from beachhead.setup.values import CombatSquads, Deployment, Shot
from beachhead.setup.version_1 import CraftType
from tests.support import army, tactical, unit


def plain(value):
    """The value as a script would build it, from words, lists and floats."""
    if isinstance(value, Value):
        return replace(value, **{field.name: plain(getattr(value, field.name)) for field in fields(value)})
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return float(value) if isinstance(value, Decimal) else value


@pytest.fixture
def battle():
    attacker = army(tactical("t"), unit("w", "tank"))
    planned = beachhead.plan(attacker, army(tactical("d"), unit("e", "trooper")), combat_squads=True)
    return replace(planned, incoming_fire=(Fire(at=CraftType.BOAT),), game=Game(log=(Entry(Event.TURN),)))


def test_a_battle_of_plain_values_is_the_same_battle(battle):
    assert battle_text(plain(battle)) == battle_text(battle)
    assert hash(plain(battle)) == hash(battle)
    assert plain(battle).game.log[0].event is Event.TURN


def test_a_zone_given_as_a_word_is_checked(battle):
    lines = [replace(line, zone="beach", fortification=None) for line in battle.defender.deployment]
    findings = beachhead.check(replace(battle, defender=replace(battle.defender, deployment=lines)))
    assert {finding.code for finding in findings if finding.is_error} == {
        "beach-unfortified",
        "beach-over-limit",
    }


def test_every_dataclass_of_a_battle_converts_its_fields():
    def classes(schema):
        if isinstance(schema, dict):
            yield from [schema["cls"]] if schema.get("type") == "dataclass" else []
            schema = list(schema.values())
        for part in schema if isinstance(schema, list) else ():
            yield from classes(part)

    found = set(classes(TypeAdapter(Battle).core_schema))
    assert {Model, Entry, Fire} <= found
    assert [
        each
        for each in found
        if not issubclass(each, Value) and not each.__module__.startswith("beachhead.scenario")
    ] == []


def test_numbers_and_nested_lists_are_converted_exactly():
    assert Unit("u", points=0.1).points == Decimal("0.1")
    assert type(Model("m", "bike", points=3).points) is Decimal
    assert type(Shot(Decimal("1.5")).x) is float
    assert CombatSquads("u", [["a"], ["b"]]).halves == (("a",), ("b",))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Shot(ammo="smok"), "Shot.ammo: 'smok' is not known. .* 'smoke'"),
        (lambda: Deployment("u", half=3), "Deployment.half: 3 is not known. Use one of 1, 2"),
        (lambda: Model("m", None), "Model.kind: None is not known"),
        (lambda: Model("m", Kind.BIKE, traits=["heavy", "fast"]), "Model.traits: 'fast' is not known"),
        (lambda: Unit("u", traits="tactical"), "Unit.traits: 'tactical' is not a list"),
        (lambda: Unit("u", points=float("nan")), "Unit.points: nan is not a number"),
        (lambda: Unit("u", points="many"), "Unit.points: 'many' is not a number"),
    ],
)
def test_what_is_no_value_is_refused_by_name(make, message):
    with pytest.raises(ValueError, match=message):
        make()
