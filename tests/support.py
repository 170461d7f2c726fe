"""Places and small builders that many tests use."""

from decimal import Decimal
from pathlib import Path

from beachhead.army import Army, Kind, Model, ModelTrait, Unit, UnitTrait
from beachhead.checks.checker import check

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
LISTS = ROOT / "resources" / "examples" / "lists"


def unit(unit_id, *models, name=None, points=0, traits="", **fields):
    """unit("u1", "trooper sergeant", "9 trooper"): each is "[count] kind [trait...]"; ids are u1.1 on."""
    made = []
    for spec in models:
        parts = spec.split()
        count = int(parts.pop(0)) if parts[0].isdigit() else 1
        kind, model_traits = Kind(parts[0]), tuple(map(ModelTrait, parts[1:]))
        for _ in range(count):
            guns = [model.id for model in made if model.kind is Kind.SUPPORT_WEAPON]
            crews = guns[-1] if guns and ModelTrait.CREW in model_traits else None
            made.append(
                Model(f"{unit_id}.{len(made) + 1}", kind, parts[-1].title(), model_traits, crews=crews)
            )
    unit_traits = tuple(map(UnitTrait, traits.split()))
    return Unit(unit_id, name or unit_id.title(), Decimal(points), unit_traits, tuple(made), **fields)


def tactical(unit_id, points=300, **fields):
    """Ten men: .1 is the sergeant, .9 has the heavy weapon and .10 the special one."""
    men = ("trooper sergeant", "7 trooper", "trooper heavy", "trooper special")
    return unit(unit_id, *men, points=points, traits="tactical marine", **fields)


def army(*units, name="Test army"):
    return Army(name, tuple(units))


def ids(a_unit, *numbers):
    """The ids of a unit's models, or of those with the given numbers."""
    return tuple(model.id for n, model in enumerate(a_unit.models, 1) if not numbers or n in numbers)


def errors(battle):
    """The codes of its errors."""
    return {finding.code for finding in check(battle) if finding.is_error}
