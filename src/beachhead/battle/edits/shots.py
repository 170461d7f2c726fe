"""The attacker's supporting shots. They are moved and removed in `positions`."""

from collections.abc import Iterable

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import plural
from beachhead.battle.edits.things import on_table, with_changed
from beachhead.battle.values import Battle, with_side
from beachhead.odds.supporting_fire.shots import aims_of, fortification_boxes
from beachhead.scenario.parts import Ground
from beachhead.setup.geometry import Point, may_aim_at
from beachhead.setup.values import Ammo, Shot
from beachhead.table_map.shapes import Thing
from beachhead.table_map.things import free_spot


def add_shot(battle: Battle, ammo: Ammo, at: Point | None = None) -> Battle:
    """Adds a shot at the end of the list."""
    if not (most := battle.scenario.shots):
        raise RefusedError("This scenario has no bombardment.")
    if len(battle.attacker.shots) >= most:
        raise RefusedError(f"The attacker has only {plural(most, 'supporting shot')}. Move or remove one.")
    x, y = on_table(battle.table, *(at or likely_aim(battle, ammo)))
    return set_shots(battle, (*battle.attacker.shots, Shot(x, y, ammo)))


def likely_aim(battle: Battle, ammo: Ammo) -> Point:
    """The fortification with the fewest shots on it. Smoke, or a shot with no target, gets a free spot."""
    aims = aims_of(battle.attacker.shots)
    forts = [(box.x, box.y) for box in fortification_boxes(battle).values()]
    targets = [spot for spot in forts if ammo is Ammo.NORMAL and may_aim_at(battle, *spot)]
    return min(targets, key=aims.count) if targets else _open_ground(battle)


def _open_ground(battle: Battle) -> Point:
    """The roomiest spot in a zone that may be fired on, best of all one in which the defender deploys."""
    scenario, allowed = (
        battle.scenario,
        battle.scenario.bombardment.zones if battle.scenario.bombardment else (),
    )
    zones = [scenario.zone_by_id[each] for each in allowed] or scenario.zones_of(Role.DEFENDER)
    zone = min(zones, key=lambda it: (it.side is not Role.DEFENDER, it.ground is Ground.WATER), default=None)
    return free_spot(battle, battle.layout.areas[zone.id] if zone else None, Role.ATTACKER)


def set_shots(battle: Battle, shots: Iterable[Shot]) -> Battle:
    return with_side(battle, Role.ATTACKER, shots=tuple(shots))


def set_ammo(battle: Battle, thing: Thing, ammo: Ammo) -> Battle:
    return with_changed(battle, thing, ammo=ammo)
