"""What is left of an army after a game, as a list for the next."""

from dataclasses import replace
from decimal import Decimal

from beachhead.army import Army, Role, Unit
from beachhead.army.editing import with_units
from beachhead.play.scoring import fell_in
from beachhead.play.situation import Situation


def survivors_of(now: Situation, side: Role, player: int = 0) -> Army:
    """Wounds heal. It is a typed list, since the roster that it came from would bring back the fallen."""
    army = now.setup.side(side).armies[player]
    units = (_without_the_fallen(now, side, unit) for unit in army.units)
    return replace(
        with_units(army, (unit for unit in units if unit)),
        name=f"{army.name.strip() or side.capitalize()} (survivors)",
        roster="",
        list_findings=(),
        removed=(),
        bench=(),
        id="",
        source=None,
        shares=None,
    )


def points_lost(now: Situation, side: Role, unit: Unit) -> Decimal:
    """Lists have whole and half points, so any other share of a unit's cost goes to the nearest whole."""
    fallen = [model for model in unit.models if fell_in(now, side, model.id)]
    if fallen and len(fallen) == len(unit.models):
        return unit.points
    lost = sum(unit.worth[model.id] for model in fallen)
    if lost.denominator <= 2:
        return Decimal(lost.numerator) / lost.denominator
    return min(Decimal(round(lost)), unit.points)


def _without_the_fallen(now: Situation, side: Role, unit: Unit) -> Unit | None:
    kept = tuple(replace(model, origin="") for model in unit.models if not fell_in(now, side, model.id))
    if unit.models and not kept:
        return None
    is_whole = len(kept) == len(unit.models)
    points = unit.points if is_whole else unit.points - points_lost(now, side, unit)
    return replace(unit, models=kept, points=points, origin="", split=unit.split and is_whole)
