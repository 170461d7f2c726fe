"""Small rosters of our own invention, and short ways to say what came of them."""

from collections import Counter
from decimal import Decimal
from itertools import count

from beachhead.army import Characteristic
from beachhead.importing.from_roster import army_from_roster
from beachhead.roster.saved import (
    SavedCategory,
    SavedCost,
    SavedForce,
    SavedProfile,
    SavedRoster,
    SavedRule,
    SavedSelection,
)

_serials = count(1)


def profile(name, heading, **values):
    pairs = (Characteristic(key.replace("_", " "), str(value)) for key, value in values.items())
    return SavedProfile(name, type_name=heading, characteristics=tuple(pairs))


def man(name, t=4, w=1, ld=7):
    return profile(name, "Unit", WS=3, T=t, W=w, I=3, Ld=ld)


def hull(name, **more):
    return profile(name, "Vehicle", Front_Armour=11, Side_Armour=10, Rear_Armour=10, **more)


def pick(name, *parts, n=1, type="upgrade", pts=0, keywords="", rules=(), **fields):
    """A selection, whose `parts` are profiles and child selections."""
    return SavedSelection(
        f"s{next(_serials)}",
        name,
        type=type,
        number=n,
        costs=(SavedCost("pts", "points", Decimal(pts)),),
        categories=tuple(SavedCategory(word) for word in keywords.split(", ") if word),
        rules=tuple(SavedRule(rule) for rule in rules),
        profiles=tuple(part for part in parts if isinstance(part, SavedProfile)),
        selections=tuple(part for part in parts if isinstance(part, SavedSelection)),
        **fields,
    )


def gun(name, shots="Assault 1", **fields):
    return pick(name, profile(name, "Weapon", Range='24"', S=4, AP=0, Type=shots), **fields)


def roster(*roots, catalogue="Harbour Watch", **fields):
    force = SavedForce("f", "Force", catalogue_name=catalogue, selections=roots)
    return SavedRoster("r", "Test list", forces=(force,), **fields)


def units(*roots, **fields):
    return army_from_roster(roster(*roots, **fields))[0].units


def kinds(*some_units):
    return dict(Counter(model.kind.value for unit in some_units for model in unit.models))


def bearers(unit, trait):
    return [model for model in unit.models if trait in model.traits]
