"""Where things stand on the table. A move that breaks a rule is made, for the checker to report."""

from dataclasses import replace

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import fortifications, places
from beachhead.battle.edits.craft import place_again
from beachhead.battle.edits.shots import set_shots
from beachhead.battle.edits.things import checked_length, on_table, placing_in, with_changed
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_INCHES
from beachhead.setup.deployment import zone_of
from beachhead.setup.geometry import Point
from beachhead.setup.landing_only import GROUND_OF, Ground, furthest_start, ground_at
from beachhead.setup.version_1 import Wave, Zone
from beachhead.table_map.landing import squadron_of
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import fortification_at, free_spot, placings

_ZONE_OF = {ground: zone for zone, ground in GROUND_OF.items()}
_NOT_IN_THE_SEA = "Defenders cannot stand in the sea. Put them in a fortification or on land."


def add_fortification(battle: Battle, at: Point | None = None) -> Battle:
    return fortifications.add(
        battle, Role.DEFENDER, at=on_table(battle.table, *(at or free_spot(battle, Ground.BEACH)))
    )


def add_infiltrators(battle: Battle, unit_id: str, at: Point | None = None) -> Battle:
    """The unit leaves its craft and starts on land."""
    battle, thing = (
        places.to_place(battle, Role.ATTACKER, [unit_id], Wave.INFILTRATE),
        Thing(Sort.INFILTRATORS, unit_id),
    )
    return move(battle, thing, *at) if at else put_on_map(battle, thing)


def move(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """Nothing leaves the table, and a craft goes no farther out than it may start."""
    placing_in(battle, thing)
    x, y = on_table(battle.table, x, y)
    if thing.sort is Sort.DEFENDERS:
        return _deploy_at(battle, thing, x, y)
    if thing.sort is Sort.CRAFT:
        out = min(y, furthest_start(battle.attacker, battle.attacker.craft_by_id[thing.id]))
        return with_changed(battle, thing, x=x, y=out or None)
    battle = with_changed(battle, thing, x=x, y=y)
    is_fort = thing.sort is Sort.FORTIFICATION
    return fortifications.rezoned(
        battle, Role.DEFENDER, [battle.defender.fortification_by_id[thing.id]] if is_fort else []
    )


def move_squadron(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """A craft, and with it all that lines of coherency join to it."""
    start = placing_in(battle, thing).position
    if thing.sort is not Sort.CRAFT or start is None:
        return move(battle, thing, x, y)
    squadron = {craft.id: (craft.x or 0, craft.y or 0) for craft in squadron_of(battle, thing.id)}
    alongs = [along for along, _ in squadron.values()]
    shift = max(min(x - start[0], battle.table.shore - max(alongs)), -min(alongs))
    for craft_id, (along, out) in squadron.items():
        battle = move(battle, Thing(Sort.CRAFT, craft_id), along + shift, out + y - start[1])
    return battle


def _deploy_at(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    if fort_id := fortification_at(battle, x, y):
        return garrison(battle, thing, fort_id)
    zone = _ZONE_OF.get(ground_at(battle.table, x, y) or Ground.WATER)
    if zone is None:
        raise RefusedError(_NOT_IN_THE_SEA)
    return places.put(battle, Role.DEFENDER, thing.id, zone, half=thing.half, at=(x, y))


def garrison(battle: Battle, thing: Thing, fort_id: str) -> Battle:
    placing_in(battle, Thing(Sort.FORTIFICATION, fort_id))
    zone = zone_of(battle, Role.DEFENDER, battle.defender.fortification_by_id[fort_id]) or ""
    return places.put(battle, Role.DEFENDER, thing.id, zone, fort_id, half=thing.half)


def send_to(battle: Battle, thing: Thing, ground: Ground) -> Battle:
    """Defenders go to a free spot in the open."""
    if ground not in _ZONE_OF:
        raise RefusedError(_NOT_IN_THE_SEA)
    x, y = free_spot(battle, ground, Role.DEFENDER)
    return places.put(
        battle, Role.DEFENDER, thing.id, _ZONE_OF[ground], half=thing.half, at=on_table(battle.table, x, y)
    )


def put_on_map(battle: Battle, thing: Thing) -> Battle:
    """Something with no position is given a free one, where the rest of the plan says that it is."""
    placing = placing_in(battle, thing)
    if placing.position:
        return battle
    if placing.inside:
        return put_on_map(battle, Thing(Sort.FORTIFICATION, placing.inside))
    match thing.sort:
        case Sort.CRAFT:
            return place_again(battle)
        case Sort.DEFENDERS:
            return send_to(battle, thing, placing.somewhere_in or Ground.OBJECTIVE)
        case Sort.FORTIFICATION:
            zones = [line.zone for line in battle.defender.deployment if line.fortification == thing.id]
            ground = next((ground for ground, zone in _ZONE_OF.items() if zone in zones), Ground.BEACH)
            return move(battle, thing, *free_spot(battle, ground))
    ground = Ground.LAND if thing.sort is Sort.INFILTRATORS else Ground.BEACH
    return move(battle, thing, *free_spot(battle, ground, Role.ATTACKER))


def put_all_on_map(battle: Battle, viewer: Role | None) -> Battle:
    for thing in placings(battle, viewer):
        if thing in placings(battle, viewer):
            battle = put_on_map(battle, thing)
    return battle


def space_out_craft(battle: Battle) -> Battle:
    from beachhead.planning.squadrons import space_craft

    if not battle.attacker.craft:
        raise RefusedError("There are no craft yet. Load them in the Landing step.")
    return replace(battle, attacker=space_craft(battle))


def march_out(battle: Battle) -> Battle:
    """Every craft starts as far out as it may."""
    attacker = battle.attacker
    craft = tuple(replace(each, y=furthest_start(attacker, each) or None) for each in attacker.craft)
    return with_side(battle, Role.ATTACKER, craft=craft)


def turn(battle: Battle, thing: Thing, angle: float) -> Battle:
    return with_changed(battle, thing, angle=round(checked_length(angle, -MAX_INCHES), 1) % 360)


def rename(battle: Battle, thing: Thing, name: str) -> Battle:
    return with_changed(battle, thing, name=name.strip())


def remove(battle: Battle, thing: Thing) -> Battle:
    """Terrain, fortifications and shots go for good. Craft and units only lose their place on the map."""
    placing = placing_in(battle, thing)
    match thing.sort:
        case Sort.TERRAIN:
            return replace(battle, terrain=tuple(each for each in battle.terrain if each.id != thing.id))
        case Sort.FORTIFICATION:
            return places.remove_fortification(battle, Role.DEFENDER, thing.id)
        case Sort.SHOT:
            return set_shots(
                battle, (shot for n, shot in enumerate(battle.attacker.shots) if str(n) != thing.id)
            )
        case Sort.DEFENDERS if placing.inside:
            return places.put(battle, Role.DEFENDER, thing.id, Zone.OBJECTIVE, half=thing.half)
    return with_changed(battle, thing, x=None, y=None)
