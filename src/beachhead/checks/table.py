"""The table itself, and where the attacker's things are on it."""

from collections.abc import Iterator

from beachhead.army import Finding
from beachhead.army.wording import inches
from beachhead.checks.reporting import error, warning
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
from beachhead.setup.values import Setup, Table, Wave


def table_is_possible(table: Table) -> Iterator[Finding]:
    if is_possible(table):
        return
    zones = table.water + table.beach + table.objective
    if min(table.shore, table.depth) <= 0:
        fault = f"The table is {inches(table.shore)} by {inches(table.depth)}. Make both more than 0."
    elif min(table.water, table.beach, table.objective) < 0:
        fault = "The water, the beach or the objective zone has a depth below 0. Make each 0 or more."
    else:
        fault = (
            f"{inches(table.water)} of water, {inches(table.beach)} of beach and a "
            f"{inches(table.objective)} objective zone need {inches(zones)}, and the table is "
            f"{inches(table.depth)} deep. Take {inches(zones - table.depth)} off them, or deepen the table."
        )
    yield error("table-impossible", fault)


def number_of_shots(setup: Setup) -> Iterator[Finding]:
    planned = len(setup.attacker.shots)
    if planned > SHOTS:
        yield error(
            "too-many-shots",
            f"The attacker has {SHOTS} supporting shots, not {planned}. Remove {planned - SHOTS}.",
        )
    elif planned < SHOTS:
        aimed = f"only {planned} {'is' if planned == 1 else 'are'} aimed" if planned else "none is aimed yet"
        yield warning(
            "shots-unplanned",
            f"The attacker has {SHOTS} supporting shots before the game, and {aimed}. "
            f"Aim {'the rest' if planned else 'them'} at the beach or the water.",
        )


def attackers_positions(setup: Setup) -> Iterator[Finding]:
    table, attacker = setup.table, setup.attacker
    if not is_possible(table):
        return
    for place, shot in enumerate(attacker.shots, 1):
        if not may_aim_at(table, shot.x, shot.y):
            yield error(
                "shot-off-limits",
                f"Shot {place} is aimed {inches(shot.x or 0)} along the shore and {inches(shot.y or 0)} in. "
                f"Aim it at the water or the beach: 0 to {inches(table.shore)} along, and 0 to "
                f"{inches(table.water + table.beach)} in.",
            )
    for craft in attacker.craft:
        name = attacker.label[craft.id]
        if not within(craft.y, 0, furthest_start(attacker, craft)):
            yield error(
                "craft-too-far-out",
                f"{name} starts {inches(craft.y or 0)} from the sea edge. Only the first wave, with Forced "
                f"March, may start up to {FORCED_MARCH_INCHES}″ out. Move it back.",
                craft,
            )
        if not within(craft.x, 0, table.shore):
            yield warning(
                "craft-off-table",
                f"{name} is {inches(craft.x or 0)} along a shore of {inches(table.shore)}. "
                "Move it onto the table.",
                craft,
            )
    for arrival in attacker.arrivals:
        if arrival.wave != Wave.INFILTRATE or arrival.x is None or arrival.y is None:
            continue
        ground = ground_at(table, arrival.x, arrival.y)
        if ground not in (Ground.LAND, Ground.OBJECTIVE):
            yield error(
                "infiltrators-not-on-land",
                f"{attacker.army.label[arrival.unit]} starts "
                f"{f'on the {ground}' if ground else 'off the table'}. Infiltrators start on land: move it "
                f"more than {inches(table.water + table.beach)} from the sea edge.",
                attacker.army.unit_by_id[arrival.unit],
            )
