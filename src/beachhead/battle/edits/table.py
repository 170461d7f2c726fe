"""The table, and where things stand on it. A move that breaks a rule is made, for the checker to report."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from beachhead.army import Role
from beachhead.battle.document import Battle, RefusedError, with_side
from beachhead.battle.edits import defence, landing
from beachhead.files.limits import MAX_INCHES
from beachhead.scenario.checks.table import furthest_start
from beachhead.scenario.geometry import SHOTS, Ground, Point, band, ground_at, is_possible, may_aim_at
from beachhead.scenario.picture.landing import squadron_of
from beachhead.scenario.picture.shapes import Box, Sort, Thing
from beachhead.scenario.picture.things import (
    GROUND_OF,
    Placing,
    fortification_at,
    free_spot,
    placings,
    terrain_of,
)
from beachhead.scenario.setup import (
    Ammo,
    Arrival,
    Deployment,
    Footprint,
    Fortification,
    Shot,
    Table,
    Terrain,
    TerrainType,
    Wave,
    Zone,
)
from beachhead.scenario.supporting_fire.shots import aims_of, fortification_boxes

SMALLEST_SIDE = 0.25
TERRAIN_SIZES = {
    TerrainType.BUILDING: (6, 4),
    TerrainType.RUIN: (6, 4),
    TerrainType.WOOD: (8, 6),
    TerrainType.HILL: (12, 8),
    TerrainType.ROCKS: (4, 3),
    TerrainType.OBSTACLE: (6, 1),
}

_ZONE_OF = {ground: zone for zone, ground in GROUND_OF.items()}
_NOT_IN_THE_SEA = "Defenders cannot stand in the sea. Put them in a fortification or on land."
_GONE = "That is no longer on the table."

Placed = TypeVar("Placed", Terrain, Fortification, Deployment, Arrival, Shot)


def set_table(battle: Battle, table: Table) -> Battle:
    """Everything keeps to its band, so that a wider sea drowns no bunker, and to a shorter shore."""
    for length in (table.shore, table.depth, table.water, table.beach, table.objective):
        _checked(length, -MAX_INCHES)
    before, battle = battle.table, replace(battle, table=table)
    if replace(before, sea_edge=table.sea_edge) == table:
        return battle
    if is_possible(before) and is_possible(table):
        farthest = max((each.position[0] for each in placings(battle).values() if each.position), default=0)
        squeeze = min(1, table.shore / before.shore) if farthest > table.shore else 1
        battle = _carried(battle, squeeze, lambda y: _in_same_band(y, before, table))
    return _rezoned(battle, battle.defender.fortifications)


def _in_same_band(y: float, before: Table, after: Table) -> float:
    if (ground := ground_at(before, 0, y)) is None:
        return y
    (low, high), (new_low, new_high) = band(before, ground), band(after, ground)
    if (low, high) == (new_low, new_high):
        return y
    moved = round(new_low + (new_high - new_low) * ((y - low) / (high - low) if high > low else 0), 2)
    return min(max(moved, new_low), new_high)


def _carried(battle: Battle, squeeze: float, inland: Callable[[float], float]) -> Battle:
    def along(x: float | None) -> Any:
        return x if x is None or squeeze == 1 else math.floor(x * squeeze * 100) / 100

    def carried(things: Iterable[Placed]) -> tuple[Placed, ...]:
        return tuple(replace(each, x=along(each.x), y=each.y and inland(each.y)) for each in things)

    attacker, defender = battle.attacker, battle.defender
    craft = tuple(replace(each, x=along(each.x)) for each in attacker.craft)
    return replace(
        battle,
        terrain=carried(battle.terrain),
        attacker=replace(
            attacker, craft=craft, arrivals=carried(attacker.arrivals), shots=carried(attacker.shots)
        ),
        defender=replace(
            defender, fortifications=carried(defender.fortifications), deployment=carried(defender.deployment)
        ),
    )


def set_footprint(battle: Battle, kind: str, width: float, depth: float) -> Battle:
    """`kind` is "boat", "transport" or "fortification"."""
    size = Footprint(_checked(width, SMALLEST_SIDE), _checked(depth, SMALLEST_SIDE))
    return replace(battle, footprints=replace(battle.footprints, **{kind: size}))


def add_terrain(battle: Battle, terrain_type: TerrainType, at: Point | None = None) -> Battle:
    """Last in the list."""
    width, depth = TERRAIN_SIZES[terrain_type]
    ground = {TerrainType.BUILDING: Ground.OBJECTIVE, TerrainType.OBSTACLE: Ground.BEACH}.get(
        terrain_type, Ground.LAND
    )
    return _with_new(
        battle, Terrain("new", terrain_type, width=width, depth=depth), at or free_spot(battle, ground)
    )


def copy_terrain(battle: Battle, thing: Thing) -> Battle:
    """Last in the list, and beside the first."""
    terrain = _terrain(battle, thing)
    step = terrain.width + 1
    return _with_new(
        battle, terrain, (terrain.x + (step if terrain.x + step <= battle.table.shore else -step), terrain.y)
    )


def _with_new(battle: Battle, terrain: Terrain, at: Point) -> Battle:
    taken = {each.id for each in battle.terrain}
    its_id = next(made for number in count(1) if (made := f"terrain{number}") not in taken)
    x, y = _on_table(battle.table, *at)
    return replace(battle, terrain=(*battle.terrain, replace(terrain, id=its_id, x=x, y=y)))


def add_fortification(battle: Battle, at: Point | None = None) -> Battle:
    return defence.add_fortification(
        battle, at=_on_table(battle.table, *(at or free_spot(battle, Ground.BEACH)))
    )


def add_shot(battle: Battle, ammo: Ammo, at: Point | None = None) -> Battle:
    """Last in the list."""
    if len(battle.attacker.shots) >= SHOTS:
        raise RefusedError(f"The attacker has only {SHOTS} supporting shots. Move or remove one.")
    x, y = _on_table(battle.table, *(at or _likely_aim(battle, ammo)))
    return set_shots(battle, (*battle.attacker.shots, Shot(x, y, ammo)))


def _likely_aim(battle: Battle, ammo: Ammo) -> Point:
    """For a normal shot, the fortification that the fewest shots are aimed at."""
    aims = aims_of(battle.attacker.shots)
    forts = [(box.x, box.y) for box in fortification_boxes(battle).values()]
    targets = [spot for spot in forts if ammo is Ammo.NORMAL and may_aim_at(battle.table, *spot)]
    return min(targets, key=aims.count) if targets else free_spot(battle, Ground.BEACH, Role.ATTACKER)


def set_shots(battle: Battle, shots: Iterable[Shot]) -> Battle:
    return with_side(battle, Role.ATTACKER, shots=tuple(shots))


def set_ammo(battle: Battle, thing: Thing, ammo: Ammo) -> Battle:
    return _change(battle, thing, ammo=ammo)


def set_terrain_type(battle: Battle, thing: Thing, terrain_type: TerrainType) -> Battle:
    _terrain(battle, thing)
    return _change(battle, thing, type=terrain_type)


def add_infiltrators(battle: Battle, unit_id: str, at: Point | None = None) -> Battle:
    """The unit leaves its craft and starts on land."""
    battle, thing = landing.to_wave(battle, [unit_id], Wave.INFILTRATE), Thing(Sort.INFILTRATORS, unit_id)
    return move(battle, thing, *at) if at else put_on_map(battle, thing)


def move(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """Nothing leaves the table, and a craft goes no farther out than it may start."""
    _placing(battle, thing)
    x, y = _on_table(battle.table, x, y)
    if thing.sort is Sort.DEFENDERS:
        return _deploy_at(battle, thing, x, y)
    if thing.sort is Sort.CRAFT:
        out = min(y, furthest_start(battle.attacker, battle.attacker.craft_by_id[thing.id]))
        return _change(battle, thing, x=x, y=out or None)
    battle = _change(battle, thing, x=x, y=y)
    is_fort = thing.sort is Sort.FORTIFICATION
    return _rezoned(battle, [battle.defender.fortification_by_id[thing.id]] if is_fort else [])


def move_squadron(battle: Battle, thing: Thing, x: float, y: float) -> Battle:
    """A craft, and with it all that lines of coherency join to it."""
    start = _placing(battle, thing).position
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
    return defence.deploy(battle, thing.id, zone, half=thing.half, at=(x, y))


def garrison(battle: Battle, thing: Thing, fort_id: str) -> Battle:
    _placing(battle, Thing(Sort.FORTIFICATION, fort_id))
    zone = defence.zone_of(battle.table, battle.defender.fortification_by_id[fort_id])
    return defence.deploy(battle, thing.id, zone, fort_id, half=thing.half)


def send_to(battle: Battle, thing: Thing, ground: Ground) -> Battle:
    """Defenders go to a free spot in the open."""
    if ground not in _ZONE_OF:
        raise RefusedError(_NOT_IN_THE_SEA)
    x, y = free_spot(battle, ground, Role.DEFENDER)
    return defence.deploy(
        battle, thing.id, _ZONE_OF[ground], half=thing.half, at=_on_table(battle.table, x, y)
    )


def put_on_map(battle: Battle, thing: Thing) -> Battle:
    """Something with no position is given a free one, where the rest of the plan says that it is."""
    placing = _placing(battle, thing)
    if placing.position:
        return battle
    if placing.inside:
        return put_on_map(battle, Thing(Sort.FORTIFICATION, placing.inside))
    match thing.sort:
        case Sort.CRAFT:
            from beachhead.scenario.planning.placing import space_craft

            return replace(battle, attacker=space_craft(battle, only_unplaced=True))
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
    from beachhead.scenario.planning.placing import space_craft

    if not battle.attacker.craft:
        raise RefusedError("There are no craft yet. Load them in the Landing step.")
    return replace(battle, attacker=space_craft(battle))


def march_out(battle: Battle) -> Battle:
    """Every craft starts as far out as it may."""
    attacker = battle.attacker
    craft = tuple(replace(each, y=furthest_start(attacker, each) or None) for each in attacker.craft)
    return with_side(battle, Role.ATTACKER, craft=craft)


def turn(battle: Battle, thing: Thing, angle: float) -> Battle:
    return _change(battle, thing, angle=round(_checked(angle, -MAX_INCHES), 1) % 360)


def reshape(battle: Battle, thing: Thing, box: Box) -> Battle:
    """Terrain takes the box's size and centre."""
    width, depth = (min(max(round(side, 2), SMALLEST_SIDE), MAX_INCHES) for side in (box.width, box.depth))
    _terrain(battle, thing)
    return move(_change(battle, thing, width=_checked(width), depth=_checked(depth)), thing, box.x, box.y)


def rename(battle: Battle, thing: Thing, name: str) -> Battle:
    return _change(battle, thing, name=name.strip())


def remove(battle: Battle, thing: Thing) -> Battle:
    """Terrain, fortifications and shots go for good. Craft and units only lose their place on the map."""
    placing = _placing(battle, thing)
    match thing.sort:
        case Sort.TERRAIN:
            return replace(battle, terrain=tuple(each for each in battle.terrain if each.id != thing.id))
        case Sort.FORTIFICATION:
            return defence.remove_fortification(battle, thing.id)
        case Sort.SHOT:
            return set_shots(
                battle, (shot for n, shot in enumerate(battle.attacker.shots) if str(n) != thing.id)
            )
        case Sort.DEFENDERS if placing.inside:
            return defence.deploy(battle, thing.id, Zone.OBJECTIVE, half=thing.half)
    return _change(battle, thing, x=None, y=None)


def _rezoned(battle: Battle, forts: Iterable[Fortification]) -> Battle:
    """A garrison counts as being wherever its fortification stands."""
    if not is_possible(battle.table):
        return battle
    zones: dict[str | None, Zone] = {
        fort.id: defence.zone_of(battle.table, fort) for fort in forts if fort.y is not None
    }
    lines = tuple(
        replace(line, zone=zones.get(line.fortification, line.zone)) for line in battle.defender.deployment
    )
    return (
        battle if lines == battle.defender.deployment else with_side(battle, Role.DEFENDER, deployment=lines)
    )


def _thing_of(line: Deployment) -> Thing:
    return Thing(Sort.DEFENDERS, line.unit, line.half)


def _change(battle: Battle, thing: Thing, **changes: Any) -> Battle:
    _placing(battle, thing)

    def changed(things: Iterable[Any], is_it: Callable[[Any], bool]) -> tuple[Any, ...]:
        return tuple(altered(each) if is_it(each) else each for each in things)

    def altered(piece: Any) -> Any:
        if missing := next((name for name in changes if not hasattr(piece, name)), None):
            raise RefusedError(f"This sort of piece has no {missing} to change.")
        return replace(piece, **changes)

    def has_id(each: Any) -> bool:
        return bool(each.id == thing.id)

    attacker, defender = battle.attacker, battle.defender
    match thing.sort:
        case Sort.TERRAIN:
            return replace(battle, terrain=changed(battle.terrain, has_id))
        case Sort.FORTIFICATION:
            return with_side(battle, Role.DEFENDER, fortifications=changed(defender.fortifications, has_id))
        case Sort.DEFENDERS:
            lines = changed(defender.deployment, lambda line: _thing_of(line) == thing)
            return with_side(battle, Role.DEFENDER, deployment=lines)
        case Sort.CRAFT:
            return with_side(battle, Role.ATTACKER, craft=changed(attacker.craft, has_id))
        case Sort.INFILTRATORS:
            arrivals = changed(attacker.arrivals, lambda each: each.unit == thing.id)
            return with_side(battle, Role.ATTACKER, arrivals=arrivals)
        case Sort.SHOT:
            shots = list(attacker.shots)
            shots[int(thing.id)] = altered(shots[int(thing.id)])
            return set_shots(battle, shots)


def _placing(battle: Battle, thing: Thing) -> Placing:
    if placing := placings(battle).get(thing):
        return placing
    raise RefusedError(_GONE)


def _terrain(battle: Battle, thing: Thing) -> Terrain:
    if terrain := terrain_of(battle, thing):
        return terrain
    raise RefusedError(_GONE)


def _on_table(table: Table, x: float, y: float) -> Point:
    if math.isnan(x) or math.isnan(y):
        raise RefusedError("A position is two numbers of inches.")
    return max(0.0, min(round(x, 2), table.shore)), max(0.0, min(round(y, 2), table.depth))


def _checked(length: float, least: float = 0) -> float:
    if not least <= length <= MAX_INCHES:
        raise RefusedError(f"A length here is between {least:,} and {MAX_INCHES:,} inches.")
    return length
