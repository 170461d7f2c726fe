"""Where craft and units stand on the map. None of this is checked on an impossible table."""

from collections.abc import Iterator
from math import dist

from beachhead.army import Role
from beachhead.army.wording import inches
from beachhead.checks.fixes import Gather, MoveBack, MoveInto, PlaceCraft
from beachhead.checks.reporting import Fault, error, warning
from beachhead.checks.rule import ATTACKER, BOTH_SIDES, Context, rule
from beachhead.scenario.parts import Ground, TableEdge
from beachhead.scenario.sentences import side_name
from beachhead.setup.course import edge_of, entry_of, head_start_of, length_of
from beachhead.setup.deployment import may_start_in
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES, HAIR, is_possible, lies_in, within
from beachhead.setup.half_gaps import half_gap
from beachhead.setup.naming import card_name, has_sea, in_place, the_edge, the_place
from beachhead.setup.starts import Start, starts
from beachhead.setup.values import Craft, Setup


@rule("craft-too-far-out", sides=ATTACKER, topic="strategy-cards", step="table")
def craft_start_at_the_edge(context: Context) -> Iterator[Fault]:
    setup, scenario = context.setup, context.scenario
    exceptions = "".join(
        f" Only {the_place(scenario, card.wave)}, with {card_name(scenario, card.id)}, may start up to "
        f"{inches(card.head_start)} out."
        for card in scenario.cards
        if card.wave and card.head_start and scenario.wave_by_id[card.wave].by_craft
    )
    for craft in setup.attacker.craft if is_possible(setup) else ():
        if (edge := edge_of(setup, craft)) and not within(craft.y, 0, head_start_of(setup, craft.wave)):
            yield error(
                f"{setup.craft_label[craft.id]} starts {inches(craft.y or 0)} from {the_edge(setup, edge)}."
                f"{exceptions} Move it back.",
                craft,
                fix=MoveBack(craft),
            )


@rule("craft-off-table", "craft-outside-zone", sides=ATTACKER, topic="waves", step="table")
def craft_at_their_entry(context: Context) -> Iterator[Fault]:
    setup = context.setup
    for craft in setup.attacker.craft if is_possible(setup) else ():
        name, fix = setup.craft_label[craft.id], PlaceCraft((craft,), "Place it again")
        if edge := edge_of(setup, craft):
            if not within(craft.x, 0, length := length_of(setup, edge)):
                along = "a shore" if edge is TableEdge.NEAR and has_sea(setup) else "an edge"
                message = f"{name} is {inches(craft.x or 0)} along {along} of {inches(length)}."
                yield warning(f"{message} Move it onto the table.", craft, fix=fix)
        elif not lies_in(setup.layout.areas[zone := entry_of(setup, craft)], craft.x, craft.y):
            message = f"{name} is put down {in_place(setup.scenario, zone)}, but the map has it elsewhere."
            yield warning(f"{message} Move it there.", craft, fix=fix, code="craft-outside-zone")


@rule("WAVE-wrong-ground", sides=BOTH_SIDES, topic="waves", step="table")
def set_up_on_the_right_ground(context: Context) -> Iterator[Fault]:
    setup, army = context.setup, context.side.army
    seen = set()
    for arrival in context.side.arrivals if is_possible(setup) else ():
        wave = setup.scenario.wave_by_id[arrival.wave]
        if not wave.on_table or arrival.x is None or arrival.y is None or arrival.unit in seen:
            continue
        ground = setup.layout.ground_at(arrival.x, arrival.y)
        if ground is None or wave.ground not in (None, ground):
            seen.add(arrival.unit)
            whom = wave.label if wave.label.endswith("s") else f"Units {in_place(setup.scenario, wave.id)}"
            yield error(
                f"{army.label[arrival.unit]} starts {_on(ground) if ground else 'off the table'}. "
                f"{whom} start {_on(wave.ground)}: move it {_where_that_is(setup, wave.ground)}.",
                army.unit_by_id[arrival.unit],
                part=wave.id,
            )


def _where_that_is(setup: Setup, ground: Ground | None) -> str:
    """Land that lies beyond a sea is told by its distance."""
    if ground is not Ground.LAND or not has_sea(setup):
        return "there"
    others = (zone for zone in setup.scenario.zones if zone.ground is not ground)
    return (
        f"more than {inches(max(setup.layout.areas[z.id].bounds[3] for z in others))} from {the_edge(setup)}"
    )


def _on(ground: Ground | None) -> str:
    return "on land" if ground is Ground.LAND else f"on the {ground or 'table'}"


@rule("unit-outside-zone", sides=BOTH_SIDES, topic="deployment", step="table")
def map_agrees_with_zone(context: Context) -> Iterator[Fault]:
    """Limits are counted by each unit's zone, so its position should lie in that zone."""
    setup = context.setup
    for placed in context.lines.values() if context.side.deployment and is_possible(setup) else ():
        for start in placed:
            zone = setup.scenario.zone_by_id.get(start.place)
            if not (zone and start.line and start.position) or zone.fortified:
                continue
            if not setup.layout.areas[zone.id].contains(*start.position):
                is_movable = not (start.fortification or setup.layout.areas[zone.id].is_empty)
                yield warning(
                    f"{start.name} is deployed {in_place(setup.scenario, zone.id)}, but the map has it "
                    "elsewhere. Move it on the map, or change its zone.",
                    start.unit,
                    fix=MoveInto(context.owner, start.line) if is_movable else None,
                )
                break


@rule("combat-squads-apart", sides=BOTH_SIDES, topic="combat-squads", step="table")
def halves_within_reach(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit_id in context.side.split_of if is_possible(context.setup) else ():
        unit = army.unit_by_id[unit_id]
        if not (gap := half_gap(ways, unit)) or gap.inches <= COMBAT_SQUAD_INCHES + HAIR:
            continue
        craft = ways.craft_of(unit.models)
        lines = [start.line for start in context.lines[unit_id] if start.line]
        fix = PlaceCraft(tuple(craft), "Place them again") if craft else Gather(context.owner, lines[0])
        yield error(
            f"{army.label[unit_id]} has its combat squads {inches(gap.inches)} apart, and they stay within "
            f"{inches(COMBAT_SQUAD_INCHES)} of each other. Move them closer.",
            *([gap.other] if isinstance(gap.other, Craft) else ()),
            unit,
            *craft,
            fix=fix,
        )


@rule("too-close", sides=BOTH_SIDES, topic="deployment", step="table", reads_both=True)
def far_enough_from_the_enemy(context: Context) -> Iterator[Fault]:
    """Two units that are too close to each other make one finding, which is the attacker's if it can be."""
    setup, role = context.setup, context.owner
    if not (any(zone.apart for zone in setup.scenario.zones_of(role)) and is_possible(setup)):
        return
    enemies = [(s, s.position, _apart(setup, s)) for s in starts(setup, role.other) if s.position]
    for placed in context.lines.values():
        too_near = [
            (gap, start, enemy)
            for start in placed
            if start.position and (apart := _apart(setup, start))
            if _is_at_home(setup, role, start)
            for enemy, position, its_apart in enemies
            if (gap := dist(start.position, position)) < apart - HAIR
            if role is Role.ATTACKER or gap >= its_apart - HAIR or not _is_at_home(setup, role.other, enemy)
        ]
        if too_near:
            gap, start, enemy = min(too_near, key=lambda each: each[0])
            enemy_name, apart = side_name(setup.scenario, role.other), _apart(setup, start)
            yield error(
                f"{start.name} is {inches(gap)} from {enemy.name} of {enemy_name}. Units "
                f"{in_place(setup.scenario, start.place)} start at least {inches(apart)} from any enemy, "
                "so move one of the two back.",
                start.unit,
            )


def _is_at_home(setup: Setup, role: Role, start: Start) -> bool:
    return may_start_in(setup, role, start.unit, start.place)


def _apart(setup: Setup, start: Start) -> float:
    zone = setup.scenario.zone_by_id.get(start.place)
    return setup.table.frame.reach(zone.apart) if zone and zone.apart else 0
