"""The defender's deployment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from beachhead.army import Model, Role, Unit
from beachhead.army.wording import number, percent, plural
from beachhead.checks.fixes import Deploy, Fortify, Rejoin
from beachhead.checks.reporting import Fault, error, some_of, warning
from beachhead.checks.rule import DEFENDER, Context, rule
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
from beachhead.setup.shares import amounts, shares
from beachhead.setup.values import Measure, Setup
from beachhead.setup.version_1 import Zone


@rule("unit-not-deployed", sides=DEFENDER, topic="defence", step="defence", unfinished=True)
def every_unit_is_deployed(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for unit_id, placed in context.placements.items():
        unit, name = army.unit_by_id[unit_id], army.label[unit_id]
        if not placed:
            message = f"{name} is not deployed. Put it in the objective zone or a fortification."
            yield error(message, unit, fix=_to_objective(unit))
        elif _distinct_models(placed) < len(unit.models):
            message = f"{name} has only one combat squad deployed. Put the other with it."
            yield error(message, unit, fix=_gather(placed))


@rule("unit-deployed-twice", sides=DEFENDER, topic="defence", step="defence")
def no_unit_in_two_places(context: Context) -> Iterator[Fault]:
    for unit_id, placed in context.placements.items():
        if _is_repeated(placed):
            message = f"{context.side.army.label[unit_id]} is deployed more than once. Keep one place for it."
            yield error(message, placed[0].unit, fix=_gather(placed))


@rule("combat-squads-apart", sides=DEFENDER, topic="combat-squads", step="defence")
def halves_in_one_zone(context: Context) -> Iterator[Fault]:
    for unit_id, placed in context.placements.items():
        zones = list(dict.fromkeys(placement.deployment.zone for placement in placed))
        if len(zones) > 1 and not _is_repeated(placed) and halves_of(context.side, placed[0].unit):
            yield error(
                f"{context.side.army.label[unit_id]} has one combat squad {ZONE_PHRASES[zones[0]]} and one "
                f"{ZONE_PHRASES[zones[1]]}. They stay within 6″ of each other, so put both in one zone.",
                placed[0].unit,
                fix=_gather(placed),
            )


@rule("half-without-split", sides=DEFENDER, topic="combat-squads", step="defence")
def halves_only_of_split_units(context: Context) -> Iterator[Fault]:
    defender = context.setup.defender
    for unit_id in dict.fromkeys(line.unit for line in defender.deployment if line.half):
        if unit_id not in defender.split_of:
            unit = defender.army.unit_by_id[unit_id]
            yield warning(
                f"{defender.army.label[unit_id]} is deployed by halves, but it is not split into combat "
                "squads, so the whole unit stands in one place. Deploy it whole.",
                unit,
                fix=Rejoin(Role.DEFENDER, unit, "Deploy it whole"),
            )


def _distinct_models(placed: Sequence[Placement]) -> int:
    return len({model.id for placement in placed for model in placement.models})


def _is_repeated(placed: Sequence[Placement]) -> bool:
    return len(placed) > 1 and sum(len(placement.models) for placement in placed) > _distinct_models(placed)


def _to_objective(unit: Unit) -> Deploy:
    return Deploy((unit,), Zone.OBJECTIVE, "Put it in the objective")


def _gather(placed: Sequence[Placement]) -> Deploy:
    first = placed[0].deployment
    return Deploy((placed[0].unit,), first.zone, "Put it all in one place", first.fortification)


@rule("forward-not-allowed", sides=DEFENDER, topic="forward", step="defence")
def who_may_start_forward(context: Context) -> Iterator[Fault]:
    defender = context.setup.defender
    for unit_id, placed in context.placements.items():
        forward = [each.deployment for each in placed if each.deployment.zone == Zone.FORWARD]
        if not forward or may_start_forward(defender, unit := placed[0].unit):
            continue
        advice = "Move it to the objective zone."
        if fort := next((line.fortification for line in forward if line.fortification), None):
            # The unit is forward because its fortification is, which the player may not have meant.
            advice = f"Move {defender.label[fort]} onto the beach, or the unit to the objective zone."
        yield error(
            f"{defender.army.label[unit_id]} may not start forward: that takes infiltrators, or an Ambush, "
            f"Flank March or Forced March card. {advice}",
            unit,
            fix=_to_objective(unit),
        )


@rule("beach-unfortified", sides=DEFENDER, topic="defence", step="defence")
def beach_is_fortified(context: Context) -> Iterator[Fault]:
    setup, defender = context.setup, context.setup.defender
    for unit_id, placed in context.placements.items():
        unit, name = defender.army.unit_by_id[unit_id], defender.army.label[unit_id]
        beach = [placement.deployment for placement in placed if placement.deployment.zone == Zone.BEACH]
        if any(line.fortification is None for line in beach):
            yield error(
                f"{name} is on the open beach. Put it in a fortification, or move it to the objective zone.",
                unit,
                fix=Fortify(unit),
            )
        elif inland := [line for line in beach if is_in_inland_fortification(setup, line)]:
            fort = defender.fortification_by_id[inland[0].fortification or ""]
            yield error(
                f"{name} is meant for the beach, but {defender.label[fort.id]} does not stand on it. "
                "Move the fortification onto the beach, or the unit to the objective zone.",
                unit,
                fort,
                fix=Fortify(unit),
            )


@rule("unit-outside-zone", sides=DEFENDER, topic="defence", step="table")
def map_agrees_with_zone(context: Context) -> Iterator[Fault]:
    """The beach's share is counted by each unit's zone, so its position should lie in that zone."""
    table, defender = context.setup.table, context.setup.defender
    for placed in context.placements.values() if is_possible(table) else ():
        for placement in placed:
            line = placement.deployment
            spot = defender.fortification_by_id.get(line.fortification or "") or line
            if line.zone == Zone.BEACH or spot.x is None or spot.y is None:
                continue
            if ground_at(table, spot.x, spot.y) is not GROUND_OF[line.zone]:
                yield warning(
                    f"{placement.name} is deployed {ZONE_PHRASES[line.zone]}, but the map has it elsewhere. "
                    "Move it on the map, or change its zone.",
                    placement.unit,
                )
                break


@rule("fortification-over-capacity", sides=DEFENDER, topic="defence", step="defence")
def fortification_capacity(context: Context) -> Iterator[Fault]:
    defender = context.setup.defender
    garrisons: dict[str | None, list[Placement]] = defaultdict(list)
    for placement in placements(defender):
        garrisons[placement.deployment.fortification].append(placement)
    for fort in defender.fortifications:
        garrison = garrisons[fort.id]
        held = _distinct_models(garrison)
        if fort.capacity is not None and held > fort.capacity:
            yield error(
                f"{defender.label[fort.id]} holds {plural(held, 'model')} and has room for {fort.capacity}. "
                f"Move {garrison[-1].name} out, or raise its capacity.",
                fort,
                *(placement.unit for placement in garrison),
            )


@rule("no-points", sides=DEFENDER, topic="defence", step="armies")
def defence_has_points(context: Context) -> Iterator[Fault]:
    army = context.side.army
    by_points = context.setup.options.defence_measure in (Measure.POINTS, Measure.STRICT)
    if by_points and army.model_by_id and army.points <= 0:
        yield warning(
            "The defender's list has no points, so the beach's 15% is measured in models. "
            "Give its units points, or choose another measure.",
        )


@rule("beach-over-limit", sides=DEFENDER, topic="defence", step="defence")
def beach_within_limit(context: Context) -> Iterator[Fault]:
    setup, army = context.setup, context.side.army
    if over := [share for share in shares(setup) if share.counts and share.is_over]:
        figures = " and ".join(
            f"{number(share.on_beach)} of {number(share.total)} {share.measure} ({percent(share.fraction)}; "
            f"15% allows {number(share.allowed)})"
            for share in over
        )
        leaving = _units_to_withdraw(setup)
        yield error(
            f"The beach holds {figures}. Move {some_of(army.label[unit.id] for unit in leaving)} "
            "to the objective zone.",
            *leaving,
            *(placement.unit for placement in on_the_beach(setup)),
            fix=Deploy(tuple(leaving), Zone.OBJECTIVE, "Move to the objective"),
        )


def _units_to_withdraw(setup: Setup) -> list[Unit]:
    """The smallest unit whose leaving makes the beach legal, or else the largest ones until it is."""
    army = setup.defender.army
    there: dict[str, list[Model]] = {}
    for placement in on_the_beach(setup):
        there.setdefault(placement.unit.id, []).extend(placement.models)
    excess = {share.measure: -share.room for share in shares(setup) if share.counts and share.is_over}
    sizes = {unit_id: amounts(army, models) for unit_id, models in there.items()}
    by_size = sorted(sizes, key=lambda unit_id: [sizes[unit_id][measure] for measure in excess])
    leaving = []
    while by_size and any(amount > 0 for amount in excess.values()):
        enough = (each for each in by_size if all(sizes[each][m] >= amount for m, amount in excess.items()))
        chosen = next(enough, by_size[-1])
        by_size.remove(chosen)
        leaving.append(army.unit_by_id[chosen])
        excess = {measure: amount - sizes[chosen][measure] for measure, amount in excess.items()}
    return leaving
