"""Armies to export."""

from dataclasses import replace
from decimal import Decimal

from beachhead.army import Army, Characteristic, Kind, Model, Profile, Rule, Unit
from beachhead.army.house_rules import Ban, HouseRule, HouseRules, Named, Place
from beachhead.exporting.exports import exported
from beachhead.exporting.forms import Detail
from beachhead.importing.linked import army_of
from beachhead.importing.order import units_in_order
from beachhead.importing.reading import army_from_bytes
from beachhead.roster import edits
from tests.roster.small_data import host


def built(name="Reds", note="Hold the ridge"):
    army = host(500)
    squad = army.add("Squad", "Trooper / Rifle", "Veteran / Sword", "Cannon")
    army.add("Medic")
    roster = edits.set_notes(edits.rename(army.roster, squad, name), squad, note)
    roster = edits.set_notes(roster, roster.id, f"{note} all day")
    return army_of(edits.rename(roster, roster.id, name)).army


def with_house_rules(army, name):
    ban = HouseRule("r", Named("host", "Host"), next(iter(Place)), (Named("x", "Cannon"),), Ban(True))
    return replace(army, house_rules=HouseRules("h", name, Named("g", "Game"), rules=(ban,)))


def profile(name, kind, **values):
    return Profile(name, kind, tuple(Characteristic(*pair) for pair in values.items()))


def typed(name="Gulls", size=3, points=60, **changes):
    models = tuple(Model(f"m{n}", Kind.TROOPER, name, wargear=(f"{name} gun",)) for n in range(size))
    unit = Unit(
        "u1",
        name,
        Decimal(points),
        models=models,
        category=name,
        notes=name,
        profiles=(profile(f"{name} gun", "Weapon", Range="24", Damage="D3", Special="Searing"),),
        rules=(Rule("Searing", f"{name} burns."),),
    )
    other = Unit("u2", "Tank", Decimal(90), models=(Model("t", Kind.TANK, "Tank"),))
    return Army(name, (replace(unit, **changes), other), faction=name)


def text_of(army, form, **detail):
    return exported(army, form, Detail(**detail)).content.decode("utf-8-sig")


def read_back(army, form, **detail):
    return army_from_bytes(exported(army, form, Detail(**detail)).content, f"list{form}")


def shape(army):
    return [(" ".join(unit.name.split()), unit.points, len(unit.models)) for unit in units_in_order(army)]
