"""The defender's deployment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from beachhead.army import Finding, Unit
from beachhead.army.wording import number, percent, plural
from beachhead.checks.fixes import units_to_withdraw
from beachhead.checks.reporting import error, some_of, warning
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.deployment import (
    Placement,
    is_in_inland_fortification,
    may_start_forward,
    on_the_beach,
    placements,
)
from beachhead.setup.geometry import GROUND_OF, ground_at, is_possible
from beachhead.setup.naming import ZONE_PHRASES
from beachhead.setup.shares import shares
from beachhead.setup.values import Measure, Setup, Zone


def deployment(setup: Setup) -> Iterator[Finding]:
    by_unit: dict[str, list[Placement]] = defaultdict(list)
    for placement in placements(setup.defender):
        by_unit[placement.unit.id].append(placement)
    for unit in setup.defender.army.units:
        if unit.models:
            its_placements = by_unit[unit.id]
            yield from _placed_once(setup, unit, its_placements)
            yield from _fortified(setup, unit, its_placements)
            yield from _where_it_says(setup, unit, its_placements)


def _placed_once(setup: Setup, unit: Unit, its_placements: Sequence[Placement]) -> Iterator[Finding]:
    name = setup.defender.army.label[unit.id]
    placed = sum(len(placement.models) for placement in its_placements)
    distinct = len({model.id for placement in its_placements for model in placement.models})
    zones = list(dict.fromkeys(placement.deployment.zone for placement in its_placements))
    if distinct < len(unit.models):
        fault = f"{name} has only one combat squad" if its_placements else f"{name} is not"
        fix = (
            "Put the other with it." if its_placements else "Put it in the objective zone or a fortification."
        )
        yield error("unit-not-deployed", f"{fault} deployed. {fix}", unit)
    if placed > distinct:
        yield error("unit-deployed-twice", f"{name} is deployed more than once. Keep one place for it.", unit)
    elif len(zones) > 1 and halves_of(setup.defender, unit):
        yield error(
            "combat-squads-apart",
            f"{name} has one combat squad {ZONE_PHRASES[zones[0]]} and one {ZONE_PHRASES[zones[1]]}. "
            "They stay within 6″ of each other, so put both in one zone.",
            unit,
        )
    if Zone.FORWARD in zones and not may_start_forward(setup.defender, unit):
        yield error("forward-not-allowed", _not_forward(setup, name, its_placements), unit)


def _not_forward(setup: Setup, name: str, its_placements: Sequence[Placement]) -> str:
    """A garrison is forward because its fortification is, which the player may not have meant."""
    fault = (
        f"{name} may not start forward: that takes infiltrators, or an Ambush, Flank March or Forced "
        "March card."
    )
    for line in (placement.deployment for placement in its_placements):
        if line.zone == Zone.FORWARD and line.fortification:
            return (
                f"{fault} Move {setup.defender.label[line.fortification]} onto the beach, "
                "or the unit to the objective zone."
            )
    return f"{fault} Move it to the objective zone."


def _fortified(setup: Setup, unit: Unit, its_placements: Sequence[Placement]) -> Iterator[Finding]:
    defender = setup.defender
    name = defender.army.label[unit.id]
    beach = [placement.deployment for placement in its_placements if placement.deployment.zone == Zone.BEACH]
    if any(each.fortification is None for each in beach):
        yield error(
            "beach-unfortified",
            f"{name} is on the open beach. Put it in a fortification, or move it to the objective zone.",
            unit,
        )
    elif inland := [each.fortification or "" for each in beach if is_in_inland_fortification(setup, each)]:
        yield error(
            "beach-unfortified",
            f"{name} is meant for the beach, but {defender.label[inland[0]]} does not stand on it. "
            "Move the fortification onto the beach, or the unit to the objective zone.",
            unit,
            defender.fortification_by_id[inland[0]],
        )


def _where_it_says(setup: Setup, unit: Unit, its_placements: Sequence[Placement]) -> Iterator[Finding]:
    """The map agrees with the zone, which is what the 85% is counted by."""
    table, defender = setup.table, setup.defender
    for placement in its_placements if is_possible(table) else ():
        line = placement.deployment
        spot = defender.fortification_by_id.get(line.fortification or "") or line
        if line.zone == Zone.BEACH or spot.x is None or spot.y is None:
            continue
        if ground_at(table, spot.x, spot.y) is not GROUND_OF[line.zone]:
            yield warning(
                "unit-outside-zone",
                f"{placement.name} is deployed {ZONE_PHRASES[line.zone]}, but the map has it elsewhere. "
                "Move it on the map, or change its zone.",
                unit,
            )
            return


def fortification_capacity(setup: Setup) -> Iterator[Finding]:
    defender = setup.defender
    garrisons: dict[str | None, list[Placement]] = defaultdict(list)
    for placement in placements(defender):
        garrisons[placement.deployment.fortification].append(placement)
    for fort in defender.fortifications:
        garrison = garrisons[fort.id]
        held = len({model.id for placement in garrison for model in placement.models})
        if fort.capacity is not None and held > fort.capacity:
            yield error(
                "fortification-over-capacity",
                f"{defender.label[fort.id]} holds {plural(held, 'model')} and has room for {fort.capacity}. "
                f"Move {garrison[-1].name} out, or raise its capacity.",
                fort,
                *(placement.unit for placement in garrison),
            )


def beach_share(setup: Setup) -> Iterator[Finding]:
    army = setup.defender.army
    by_points = setup.options.defence_measure in (Measure.POINTS, Measure.STRICT)
    if by_points and army.model_by_id and army.points <= 0:
        yield warning(
            "no-points",
            "The defender's list has no points, so the beach's 15% is measured in models. "
            "Give its units points, or choose another measure.",
        )
    if over := [share for share in shares(setup) if share.counts and share.is_over]:
        figures = " and ".join(
            f"{number(share.on_beach)} of {number(share.total)} {share.measure} ({percent(share.fraction)}; "
            f"15% allows {number(share.allowed)})"
            for share in over
        )
        leaving = units_to_withdraw(setup)
        yield error(
            "beach-over-limit",
            f"The beach holds {figures}. Move {some_of(army.label[unit.id] for unit in leaving)} "
            "to the objective zone.",
            *leaving,
            *(placement.unit for placement in on_the_beach(setup)),
        )
