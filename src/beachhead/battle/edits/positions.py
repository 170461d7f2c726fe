"""Where things stand on the table. A move that breaks a rule is made, for the checker to report."""

from contextlib import suppress
from dataclasses import replace

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import craft, fortifications, places
from beachhead.battle.edits.lines import lines_without, with_lines
from beachhead.battle.edits.lookup import place_in
from beachhead.battle.edits.shots import likely_aim, set_shots
from beachhead.battle.edits.things import checked_length, on_table, placing_in, with_changed
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.geometry import Area
from beachhead.scenario.parts import Ground, Wave
from beachhead.scenario.sentences import side_name
from beachhead.setup.course import edge_of, head_start_of
from beachhead.setup.deployment import is_on_table, zone_of
from beachhead.setup.gauges import gauges
from beachhead.setup.geometry import Point, zone_at
from beachhead.setup.open_places import best_place
from beachhead.table_map.fleet import squadron_of
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import Placing, fortification_at, fortification_thing, free_spot, placings

_BESIDE_ITS_OTHER_HALF = 4.5


def _role(thing: Thing) -> Role:
    return thing.side or Role.DEFENDER


def add_fortification(battle: Battle, role: Role = Role.DEFENDER, at: Point | None = None) -> Battle:
    zones = sorted(battle.scenario.zones_of(role), key=lambda zone: not zone.fortified)
    area = battle.layout.areas[zones[0].id] if zones else None
    return fortifications.add(battle, role, at=at or free_spot(battle, area))


def set_up_with(battle: Battle, role: Role, unit_id: str, wave: str, at: Point | None = None) -> Battle:
    """The unit leaves wherever it was, and joins a wave that is set up on the table."""
    spot = at or _free_spot_in(battle, role, wave)
    return places.put(battle, role, unit_id, wave, at=on_table(battle.table, *spot))


def move(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """Nothing leaves the table, and a craft goes no farther out than it may start."""
    placing = placing_in(battle, thing)
    x, y = on_table(battle.table, x, y)
    match thing.sort:
        case Sort.UNIT:
            return _deploy_at(battle, placing, x, y)
        case Sort.CRAFT:
            return craft.move(battle, thing.id, x, y)
        case Sort.FORTIFICATION:
            return fortifications.move(battle, _role(thing), thing.id, x, y)
    return with_changed(battle, thing, x=x, y=y)


def move_squadron(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """A craft, and with it all that lines of coherency join to it."""
    start = placing_in(battle, thing).position
    if thing.sort is not Sort.CRAFT or start is None:
        return move(battle, thing, x, y)
    things = (Thing(Sort.CRAFT, each.id) for each in squadron_of(battle, thing.id))
    spots = {each: spot for each in things if (spot := placing_in(battle, each).position)}
    shift = [x - start[0], y - start[1]]
    for axis, length in enumerate((battle.table.width, battle.table.depth)):
        known = [spot[axis] for spot in spots.values()]
        shift[axis] = max(min(shift[axis], length - max(known)), -min(known))
    for each, (across, deep) in spots.items():
        battle = craft.move(battle, each.id, across + shift[0], deep + shift[1])
    return battle


def _deploy_at(battle: Battle, unit: Placing, x: float, y: float) -> Battle:
    thing, role = unit.thing, _role(unit.thing)
    wave = battle.scenario.wave_by_id.get(unit.place or "")
    if not (wave and wave.on_table):
        if fort_id := fortification_at(battle, role, x, y):
            return garrison(battle, thing, fort_id)
        if battle.layout.ground_at(x, y) is Ground.WATER and not zone_at(battle, role, x, y):
            raise RefusedError("A unit cannot stand in the water. Put it in a fortification or on land.")
    return places.put_at(battle, role, thing.id, x, y, half=thing.half)


def garrison(battle: Battle, thing: Thing, fort_id: str) -> Battle:
    role = _role(thing)
    placing_in(battle, fortification_thing(role, fort_id))
    if not (zone := zone_of(battle, role, battle.side(role).fortification_by_id[fort_id])):
        raise RefusedError(f"The scenario has no zone for {side_name(battle.scenario, role)} to start in.")
    return places.put(battle, role, thing.id, zone, fort_id, half=thing.half)


def send_to(battle: Battle, thing: Thing, place: str) -> Battle:
    """A unit goes to a free spot in the open in that zone or wave, or waits with a wave that comes later."""
    role, spot = _role(thing), None
    if is_on_table(battle, place_in(battle, place).id):
        spot = on_table(
            battle.table, *(_by_other_half(battle, thing, place) or _free_spot_in(battle, role, place))
        )
    return places.put(battle, role, thing.id, place, half=thing.half, at=spot)


def _by_other_half(battle: Battle, thing: Thing, place: str) -> Point | None:
    other = placings(battle).get(thing._replace(half=2 if thing.half == 1 else 1)) if thing.half else None
    if not (other and other.position and other.place == place):
        return None
    (x, y), step, area = other.position, _BESIDE_ITS_OTHER_HALF, battle.layout.areas.get(place)
    spots = ((x + step, y), (x - step, y), (x, y + step), (x, y - step))
    return next((at for at in spots if (area.contains if area else battle.layout.is_on_table)(*at)), None)


def _free_spot_in(battle: Battle, role: Role, place: str) -> Point:
    """A wave that is set up on the table keeps to its ground, and out of the enemy's open zones if it can."""
    part, layout = place_in(battle, place), battle.layout
    if not isinstance(part, Wave):
        return free_spot(battle, layout.areas[place], role)
    enemy = [layout.areas[zone.id] for zone in battle.scenario.zones_of(role.other) if not zone.who]

    def suits(x: float, y: float) -> int:
        return 2 * (layout.ground_at(x, y) is (part.ground or Ground.LAND)) + all(
            not each.contains(x, y) for each in enemy
        )

    named: list[Area | None] = [layout.areas[entry] for entry in part.enters if entry in layout.areas]
    choices = named or [*layout.areas.values(), None]
    return max((free_spot(battle, area, role) for area in choices), key=lambda spot: suits(*spot))


def can_go_on_map(battle: Battle, placing: Placing) -> bool:
    """Whether it lacks a position that it could have. A unit that comes on later has none to lack."""
    return not placing.position and (placing.place is None or is_on_table(battle, placing.place))


def put_on_map(battle: Battle, thing: Thing) -> Battle:
    """Something with no position is given a free one, where the rest of the plan says that it is."""
    placing, role = placing_in(battle, thing), _role(thing)
    if not can_go_on_map(battle, placing):
        return battle
    if placing.inside:
        return put_on_map(battle, placing.inside)
    match thing.sort:
        case Sort.CRAFT:
            return craft.place_again(battle)
        case Sort.UNIT:
            return send_to(battle, thing, placing.place or _best_zone(battle, role, thing.id))
        case Sort.FORTIFICATION:
            zone = zone_of(battle, role, battle.side(role).fortification_by_id[thing.id])
            return move(battle, thing, *free_spot(battle, battle.layout.areas.get(zone or "")))
    return move(battle, thing, *likely_aim(battle, battle.attacker.shots[int(thing.id)].ammo))


def _best_zone(battle: Battle, role: Role, unit_id: str) -> str:
    """Or a wave without craft, if no zone has room."""
    unit, with_craft = (
        battle.side(role).army.unit_by_id[unit_id],
        [wave.id for wave in battle.scenario.craft_waves],
    )
    if best := best_place(battle, role, unit, gauges(battle, role), with_craft):
        return best.id
    raise RefusedError(
        f"The scenario has no zone in which {battle.side(role).army.label[unit_id]} may start."
    )


def put_all_on_map(battle: Battle, viewer: Role | None) -> Battle:
    """A unit that no zone admits is left as it is."""
    for thing in list(placings(battle, viewer)):
        if thing in placings(battle):
            with suppress(RefusedError):
                battle = put_on_map(battle, thing)
    return battle


def space_out_craft(battle: Battle) -> Battle:
    from beachhead.planning.squadrons import space_craft

    if not battle.attacker.craft:
        raise RefusedError("There are no craft yet. Load some first.")
    return replace(battle, attacker=space_craft(battle))


def march_out(battle: Battle) -> Battle:
    """Every craft that enters by an edge starts as far out as it may."""
    fleet = (
        replace(each, y=head_start_of(battle, each.wave) or None) if edge_of(battle, each) else each
        for each in battle.attacker.craft
    )
    return with_side(battle, Role.ATTACKER, craft=tuple(fleet))


def turn(battle: Battle, thing: Thing, angle: float) -> Battle:
    return with_changed(battle, thing, angle=round(checked_length(angle, -MAX_INCHES), 1) % 360)


def rename(battle: Battle, thing: Thing, name: str) -> Battle:
    return with_changed(battle, thing, name=name.strip())


def remove(battle: Battle, thing: Thing) -> Battle:
    """Terrain, fortifications and shots go for good. Craft and units only lose their place on the map."""
    placing, role = placing_in(battle, thing), _role(thing)
    match thing.sort:
        case Sort.TERRAIN:
            return replace(battle, terrain=tuple(each for each in battle.terrain if each.id != thing.id))
        case Sort.FORTIFICATION:
            return places.remove_fortification(battle, role, thing.id)
        case Sort.SHOT:
            return set_shots(
                battle, (shot for n, shot in enumerate(battle.attacker.shots) if str(n) != thing.id)
            )
        case Sort.UNIT if placing.inside:
            return places.leave_fortification(battle, role, thing.id, half=thing.half)
        case Sort.UNIT if placing.position and placing.place:
            lifted = with_lines(
                battle, role, thing.id, lines_without(battle.side(role), thing.id, thing.half)
            )
            return places.put(lifted, role, thing.id, placing.place, half=thing.half)
        case Sort.UNIT:
            return battle
    return with_changed(battle, thing, x=None, y=None)
