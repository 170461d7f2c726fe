"""The table itself, and where the attacker's things are on it."""

from collections.abc import Iterator

from beachhead.army.wording import inches, plural
from beachhead.checks.fixes import AimShots, MoveBack, PlaceCraft
from beachhead.checks.reporting import Fault, error, warning
from beachhead.checks.rule import ATTACKER, NO_SIDE, Context, rule
from beachhead.setup.geometry import (
    FORCED_MARCH_INCHES,
    SHOTS,
    Ground,
    furthest_start,
    ground_at,
    is_possible,
    may_aim_at,
    within,
)
from beachhead.setup.values import Table
from beachhead.setup.version_1 import Wave


@rule("table-impossible", sides=NO_SIDE, topic="table", step="table", planner_fixes=False)
def table_is_possible(context: Context) -> Iterator[Fault]:
    if reason := why_impossible(context.setup.table):
        yield error(reason)


def why_impossible(table: Table) -> str | None:
    if is_possible(table):
        return None
    if min(table.shore, table.depth) <= 0:
        return f"The table is {inches(table.shore)} by {inches(table.depth)}. Make both more than 0."
    if min(table.water, table.beach, table.objective) < 0:
        return "The water, the beach or the objective zone has a depth below 0. Make each 0 or more."
    zones = table.water + table.beach + table.objective
    return (
        f"{inches(table.water)} of water, {inches(table.beach)} of beach and a "
        f"{inches(table.objective)} objective zone need {inches(zones)}, and the table is "
        f"{inches(table.depth)} deep. Take {inches(zones - table.depth)} off them, or deepen the table."
    )


@rule("too-many-shots", sides=ATTACKER, topic="aiming", step="table")
def no_extra_shots(context: Context) -> Iterator[Fault]:
    table, shots = context.setup.table, context.setup.attacker.shots
    if (extra := len(shots) - SHOTS) > 0:
        on_target = all(may_aim_at(table, shot.x, shot.y) for shot in shots)
        yield error(
            f"The attacker has {SHOTS} supporting shots, not {len(shots)}. Remove {extra}.",
            fix=AimShots(f"Remove {plural(extra, 'shot')}") if on_target else AimShots(),
            item=len(shots) - 1,
        )


@rule("shots-unplanned", sides=ATTACKER, topic="aiming", step="table", unfinished=True)
def every_shot_is_aimed(context: Context) -> Iterator[Fault]:
    if (planned := len(context.setup.attacker.shots)) < SHOTS:
        aimed = f"only {planned} {'is' if planned == 1 else 'are'} aimed" if planned else "none is aimed yet"
        yield warning(
            f"The attacker has {SHOTS} supporting shots before the game, and {aimed}. "
            f"Aim {'the rest' if planned else 'them'} at the beach or the water.",
            fix=AimShots(),
        )


@rule("shot-off-limits", sides=ATTACKER, topic="aiming", step="table")
def shots_at_water_or_beach(context: Context) -> Iterator[Fault]:
    table = context.setup.table
    for index, shot in enumerate(context.setup.attacker.shots):
        if is_possible(table) and not may_aim_at(table, shot.x, shot.y):
            yield error(
                f"Shot {index + 1} is aimed {inches(shot.x or 0)} along the shore and {inches(shot.y or 0)} "
                f"in. Aim it at the water or the beach: 0 to {inches(table.shore)} along, and 0 to "
                f"{inches(table.water + table.beach)} in.",
                fix=AimShots(),
                item=index,
            )


@rule("craft-too-far-out", sides=ATTACKER, topic="strategy-cards", step="table")
def craft_start_at_the_edge(context: Context) -> Iterator[Fault]:
    table, attacker = context.setup.table, context.setup.attacker
    for craft in attacker.craft:
        if not within(craft.y, 0, furthest_start(attacker, craft)) and is_possible(table):
            yield error(
                f"{context.setup.craft_label[craft.id]} starts {inches(craft.y or 0)} "
                f"from the sea edge. Only the first "
                f"wave, with Forced March, may start up to {FORCED_MARCH_INCHES}″ out. Move it back.",
                craft,
                fix=MoveBack(craft),
            )


@rule("craft-off-table", sides=ATTACKER, topic="waves", step="table")
def craft_on_the_table(context: Context) -> Iterator[Fault]:
    table, attacker = context.setup.table, context.setup.attacker
    for craft in attacker.craft:
        if not within(craft.x, 0, table.shore) and is_possible(table):
            yield warning(
                f"{context.setup.craft_label[craft.id]} is {inches(craft.x or 0)} along a shore of "
                f"{inches(table.shore)}. Move it onto the table.",
                craft,
                fix=PlaceCraft((craft,), "Place it again"),
            )


@rule("infiltrators-not-on-land", sides=ATTACKER, topic="infiltrators", step="table")
def infiltrators_on_land(context: Context) -> Iterator[Fault]:
    table, attacker = context.setup.table, context.setup.attacker
    for arrival in attacker.arrivals if is_possible(table) else ():
        if arrival.wave != Wave.INFILTRATE or arrival.x is None or arrival.y is None:
            continue
        ground = ground_at(table, arrival.x, arrival.y)
        if ground not in (Ground.LAND, Ground.OBJECTIVE):
            yield error(
                f"{attacker.army.label[arrival.unit]} starts "
                f"{f'on the {ground}' if ground else 'off the table'}. Infiltrators start on land: move it "
                f"more than {inches(table.water + table.beach)} from the sea edge.",
                attacker.army.unit_by_id[arrival.unit],
            )
