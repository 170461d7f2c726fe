"""Each unit of either side has one place, in a zone or a wave that is open to it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from beachhead.army import Model, Role, Unit
from beachhead.army.wording import model_name, plural, words
from beachhead.checks.fixes import Fortify, Gather, Put, Rejoin
from beachhead.checks.reporting import Fault, error, some_of, verb, warning
from beachhead.checks.rule import BOTH_SIDES, OWN_BOARD, Context, rule
from beachhead.scenario.parts import Ground, Wave, Who, Zone
from beachhead.scenario.values import Place
from beachhead.scenario.who import described
from beachhead.setup.deployment import is_by_craft, is_in_stray_fortification, may_start_in
from beachhead.setup.naming import either_place, in_place, the_place, whose
from beachhead.setup.open_places import best_place, open_places
from beachhead.setup.starts import Start


def put_elsewhere(context: Context, units: Sequence[Unit], outside: Collection[str] = ()) -> Put | None:
    """The fix that moves the units to the first one's best place, if that is open to them all."""
    setup, role = context.setup, context.owner
    place = best_place(setup, role, units[0], context.gauges, outside)
    if place is None or any(place not in open_places(setup, role, unit) for unit in units):
        return None
    return put_in(context, units, place.id)


def put_in(context: Context, units: Sequence[Unit], place: str) -> Put:
    label = f"Put {verb(units, 'it', 'them')} {in_place(context.scenario, place)}"
    return Put(context.owner, tuple(units), place, label)


def nowhere_for_it(context: Context) -> str:
    whom = whose(context.scenario, context.owner)
    return f"No zone or wave of {whom} takes it, so change the list or the scenario."


@rule("unit-not-deployed", sides=BOTH_SIDES, topic="deployment", step=OWN_BOARD, unfinished=True)
def every_unit_is_deployed(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for unit_id, placed in () if context.ways.has_craft else context.lines.items():
        unit, name = army.unit_by_id[unit_id], army.label[unit_id]
        if not placed:
            fix = put_elsewhere(context, [unit])
            zones = (p for p in open_places(context.setup, context.owner, unit) if isinstance(p, Zone))
            otherwise = " or a fortification" if any(zone.fortified for zone in zones) else ""
            advice = f"{fix.label}{otherwise}." if fix else nowhere_for_it(context)
            yield error(f"{name} is not deployed. {advice}", unit, fix=fix)
        elif _distinct_models(placed) < len(unit.models):
            message = f"{name} has only one combat squad deployed. Put the other with it."
            yield error(message, unit, fix=gather(context, placed))


@rule("unit-deployed-twice", sides=BOTH_SIDES, topic="deployment", step=OWN_BOARD)
def no_unit_in_two_places(context: Context) -> Iterator[Fault]:
    for unit_id, placed in () if context.ways.has_craft else context.lines.items():
        if len(placed) > 1 and sum(len(start.models) for start in placed) > _distinct_models(placed):
            message = f"{context.side.army.label[unit_id]} is deployed more than once. Keep one place for it."
            yield error(message, placed[0].unit, fix=gather(context, placed))


def _distinct_models(placed: Sequence[Start]) -> int:
    return len({model.id for start in placed for model in start.models})


def gather(context: Context, placed: Sequence[Start]) -> Gather | None:
    return next((Gather(context.owner, start.line) for start in placed if start.line), None)


@rule("half-without-split", sides=BOTH_SIDES, topic="combat-squads", step=OWN_BOARD)
def halves_only_of_split_units(context: Context) -> Iterator[Fault]:
    side = context.side
    for unit_id in dict.fromkeys(line.unit for line in side.lines if line.half):
        if unit_id not in side.split_of:
            unit = side.army.unit_by_id[unit_id]
            yield warning(
                f"{side.army.label[unit_id]} is deployed by halves, but it is not split into combat "
                "squads, so the whole unit stands in one place. Deploy it whole.",
                unit,
                fix=Rejoin(context.owner, unit, "Deploy it whole"),
            )


@rule("ZONE-not-allowed", sides=BOTH_SIDES, topic="deployment", step=OWN_BOARD)
def zone_admits_the_unit(context: Context) -> Iterator[Fault]:
    side, scenario = context.side, context.scenario
    for unit_id, zone_id in dict.fromkeys((line.unit, line.zone) for line in side.deployment):
        unit = side.army.unit_by_id[unit_id]
        if not unit.models or may_start_in(context.setup, context.owner, unit, zone_id):
            continue
        fix = put_elsewhere(context, [unit])
        advice = f"Move it to {the_place(scenario, fix.place)}." if fix else nowhere_for_it(context)
        forts = [s.fortification for s in context.lines[unit_id] if s.place == zone_id and s.fortification]
        fortified = next((zone for zone in scenario.zones_of(context.owner) if zone.fortified), None)
        if fix and forts and fortified and fortified.id != zone_id:
            # The unit is there because its fortification is, which the player may not have meant.
            advice = (
                f"Move {side.label[forts[0].id]} to {the_place(scenario, fortified.id)}, "
                f"or the unit to {the_place(scenario, fix.place)}."
            )
        why = _why_closed(context, scenario.zone_by_id[zone_id])
        message = f"{side.army.label[unit_id]} may not start {in_place(scenario, zone_id)}: {why}. {advice}"
        yield error(message, unit, fix=fix, part=zone_id)
    yield from _carried_in(context, Zone)


@rule("WAVE-not-allowed", sides=BOTH_SIDES, topic="waves", step=OWN_BOARD)
def wave_admits_the_unit(context: Context) -> Iterator[Fault]:
    setup, role, ways, army = context.setup, context.owner, context.ways, context.side.army
    closed = [wave for wave in context.side.waves if _is_closed_to_any(context, wave)]
    # Units that share the same craft get one finding between them.
    barred: dict[tuple[str, tuple[str, ...]], dict[str, Unit]] = defaultdict(dict)
    for arrival in context.side.arrivals:
        unit = army.unit_by_id[arrival.unit]
        is_there = unit.models and not is_by_craft(setup, role, arrival.wave)
        if is_there and not may_start_in(setup, role, unit, arrival.wave):
            barred[arrival.wave, (unit.id,)][unit.id] = unit
    for wave in (wave.id for wave in context.scenario.craft_waves if wave.id in closed and ways.has_craft):
        for unit in (unit for unit in army.units if not may_start_in(setup, role, unit, wave)):
            if there := [model for model in unit.models if ways.place_of(model) == wave]:
                barred[wave, tuple(each.id for each in ways.craft_of(there)) or (unit.id,)][unit.id] = unit
    for (wave, carriers), units in barred.items():
        yield _barred_from_wave(context, wave, carriers, list(units.values()))
    yield from _carried_in(context, Wave)


def _is_closed_to_any(context: Context, wave_id: str) -> bool:
    wave = context.scenario.wave_by_id[wave_id]
    return bool(wave.who) or wave.side != context.role


def _barred_from_wave(context: Context, wave_id: str, carriers: Sequence[str], units: list[Unit]) -> Fault:
    setup, scenario = context.setup, context.scenario
    fleet = setup.attacker.craft_by_id if context.role is Role.ATTACKER else {}
    craft = [fleet[each] for each in carriers if each in fleet]
    fix = _next_wave(context, wave_id, units) or put_elsewhere(context, units)
    what = some_of(setup.craft_label[each.id] for each in craft) or "it"
    advice = nowhere_for_it(context)
    if fix:
        waves = [wave.id for wave in scenario.craft_waves if wave.turn and craft]
        waves = [each for each in waves if all(may_start_in(setup, context.owner, u, each) for u in units)]
        advice = f"Move {what} to {either_place(scenario, waves or [fix.place])}."
    names = some_of(context.side.army.label[unit.id] for unit in units)
    wave = scenario.wave_by_id[wave_id]
    if wave.side == context.role:
        why = f"where only {_admitted(wave)} may {'be' if wave.turn or wave.on_table else 'wait'}"
    else:
        why = f"which is {whose(scenario, wave.side)}"
    message = f"{names} {verb(units, 'is', 'are')} {in_place(scenario, wave_id)}, {why}. {advice}"
    return error(message, *craft, *units, fix=fix, part=wave_id)


def _next_wave(context: Context, wave_id: str, units: list[Unit]) -> Put | None:
    """Those in a wave of craft join the rest of their unit, or else the last such wave that has a turn."""
    setup, role = context.setup, context.owner
    if not is_by_craft(setup, role, wave_id):
        return None
    timed = [wave.id for wave in reversed(context.scenario.craft_waves) if wave.turn]
    for place in (*filter(None, map(context.ways.place_of, units[0].models)), *timed):
        if all(may_start_in(setup, role, unit, place) for unit in units):
            return put_in(context, units, place)
    return None


def _carried_in(context: Context, sort: type[Place]) -> Iterator[Fault]:
    """The passengers of a vehicle start where it does, so that place must admit them too."""
    setup, role, ways, army = context.setup, context.owner, context.ways, context.side.army
    carried: dict[tuple[str, str], Model] = {}
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        place = ways.place_of(vehicle)
        if not place or not isinstance(setup.scenario.place_by_id[place], sort):
            continue
        if not is_by_craft(setup, role, place) and may_start_in(setup, role, army.unit_of[vehicle_id], place):
            for rider in filter(ways.sound_way, riders):
                carried.setdefault((army.unit_of[rider.id].id, place), vehicle)
    for (unit_id, place), vehicle in carried.items():
        if not may_start_in(setup, role, unit := army.unit_by_id[unit_id], place):
            why = _why_closed(context, setup.scenario.place_by_id[place])
            yield error(
                f"{army.label[unit_id]} may not be {in_place(setup.scenario, place)}, riding in "
                f"{model_name(vehicle)}: {why}. Take it out.",
                unit,
                vehicle,
                fix=put_elsewhere(context, [unit]),
                part=place,
            )


def _admitted(place: Place) -> str:
    """A trait that is an army's name stands for its units."""
    traits = place.who[0].traits if place.who else ()
    is_army = len(traits) == 1 and place.who == (Who(traits=traits),) and words(traits[0]).istitle()
    return f"the {words(traits[0])}" if is_army else described(place.who)


def _why_closed(context: Context, place: Place) -> str:
    if place.side is None:
        return "nobody deploys there"
    if place.side != context.role:
        return f"that is {whose(context.scenario, place.side)}"
    return f"that is only for {described(place.who)}"


@rule("ZONE-unfortified", sides=BOTH_SIDES, topic="deployment", step=OWN_BOARD)
def garrisons_are_fortified(context: Context) -> Iterator[Fault]:
    setup, role, side = context.setup, context.owner, context.side
    for zone in (zone for zone in context.scenario.zones_of(role) if zone.fortified):
        where, is_on = the_place(context.scenario, zone.id), zone.ground is Ground.BEACH
        in_the_open = (
            f"on the open {zone.ground}" if is_on else f"in the open {in_place(context.scenario, zone.id)}"
        )
        for unit_id, placed in context.lines.items():
            there = [start for start in placed if start.place == zone.id]
            unit, name = side.army.unit_by_id[unit_id], side.army.label[unit_id]
            if not there or not may_start_in(setup, role, unit, zone.id):
                continue
            fix, other = Fortify(role, unit, zone.id), best_place(setup, role, unit, (), [zone.id])
            elsewhere = f"to {the_place(context.scenario, other.id)}" if other else ""
            stray = (s.fortification for s in there if is_in_stray_fortification(setup, role, s.line))
            if any(start.fortification is None for start in there):
                message = f"{name} is {in_the_open}. Put it in a fortification"
                yield error(
                    f"{message}{elsewhere and f', or move it {elsewhere}'}.", unit, fix=fix, part=zone.id
                )
            elif fort := next(stray, None):
                yield error(
                    f"{name} is meant for {where}, but {side.label[fort.id]} does not stand "
                    f"{'on' if is_on else 'in'} it. Move the fortification {'onto' if is_on else 'into'} "
                    f"{where}{elsewhere and f', or the unit {elsewhere}'}.",
                    unit,
                    fort,
                    fix=fix,
                    part=zone.id,
                )


@rule("fortification-over-capacity", sides=BOTH_SIDES, topic="deployment", step=OWN_BOARD)
def fortification_capacity(context: Context) -> Iterator[Fault]:
    side = context.side
    garrisons: dict[str, list[Start]] = defaultdict(list)
    for start in context.starts if side.fortifications else ():
        if start.fortification:
            garrisons[start.fortification.id].append(start)
    for fort in side.fortifications:
        garrison = garrisons[fort.id]
        held = _distinct_models(garrison)
        if fort.capacity is not None and held > fort.capacity:
            yield error(
                f"{side.label[fort.id]} holds {plural(held, 'model')} and has room for {fort.capacity}. "
                f"Move {garrison[-1].name} out, or raise its capacity.",
                fort,
                *(start.unit for start in garrison),
            )
