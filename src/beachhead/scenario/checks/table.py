"""The table itself, and where the attacker's things are on it."""

from collections.abc import Iterator

from beachhead.army import Finding
from beachhead.army.wording import number
from beachhead.scenario.checks.reporting import error, warning
from beachhead.scenario.geometry import (
    FORCED_MARCH_INCHES,
    SHOTS,
    Ground,
    ground_at,
    is_possible,
    may_aim_at,
    within,
)
from beachhead.scenario.setup import Attacker, Craft, Setup, StrategyCard, Table, Wave


def table_is_possible(table: Table) -> Iterator[Finding]:
    if is_possible(table):
        return
    zones = table.water + table.beach + table.objective
    if min(table.shore, table.depth) <= 0:
        fault = f"The table is {number(table.shore)}″ by {number(table.depth)}″. Make both more than 0."
    elif min(table.water, table.beach, table.objective) < 0:
        fault = "The water, the beach or the objective zone has a depth below 0. Make each 0 or more."
    else:
        fault = (
            f"{number(table.water)}″ of water, {number(table.beach)}″ of beach and a "
            f"{number(table.objective)}″ "
            f"objective zone need {number(zones)}″, and the table is {number(table.depth)}″ deep. "
            f"Take {number(zones - table.depth)}″ off them, or deepen the table."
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


def furthest_start(attacker: Attacker, craft: Craft) -> int:
    """How far out from the sea edge a craft may begin."""
    marching = craft.wave is Wave.FIRST and StrategyCard.FORCED_MARCH in attacker.cards
    return FORCED_MARCH_INCHES if marching else 0


def attackers_positions(setup: Setup) -> Iterator[Finding]:
    table, attacker = setup.table, setup.attacker
    if not is_possible(table):
        return
    for place, shot in enumerate(attacker.shots, 1):
        if not may_aim_at(table, shot.x, shot.y):
            yield error(
                "shot-off-limits",
                f"Shot {place} is aimed {number(shot.x or 0)}″ along the shore and "
                f"{number(shot.y or 0)}″ in. "
                f"Aim it at the water or the beach: 0 to {number(table.shore)}″ along, "
                f"and 0 to {number(table.water + table.beach)}″ in.",
            )
    for craft in attacker.craft:
        name = attacker.label[craft.id]
        if not within(craft.y, 0, furthest_start(attacker, craft)):
            yield error(
                "craft-too-far-out",
                f"{name} starts {number(craft.y or 0)}″ from the sea edge. Only the first wave, with Forced "
                f"March, may start up to {FORCED_MARCH_INCHES}″ out. Move it back.",
                craft,
            )
        if not within(craft.x, 0, table.shore):
            yield warning(
                "craft-off-table",
                f"{name} is {number(craft.x or 0)}″ along a shore of {number(table.shore)}″. "
                "Move it onto the table.",
                craft,
            )
    for arrival in attacker.arrivals:
        if arrival.wave is not Wave.INFILTRATE or arrival.x is None or arrival.y is None:
            continue
        ground = ground_at(table, arrival.x, arrival.y)
        if ground not in (Ground.LAND, Ground.OBJECTIVE):
            yield error(
                "infiltrators-not-on-land",
                f"{attacker.army.label[arrival.unit]} starts "
                f"{f'on the {ground}' if ground else 'off the table'}. "
                "Infiltrators start on land: "
                f"move it more than {number(table.water + table.beach)}″ from the sea edge.",
                attacker.army.unit_by_id[arrival.unit],
            )
