"""The attacker's supporting shots. They are moved and removed in `positions`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import dist, inf

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import plural
from beachhead.battle.edits.things import on_table, with_changed
from beachhead.battle.values import Battle, with_side
from beachhead.odds.supporting_fire.shots import aims_of, fortification_boxes
from beachhead.scenario.parts import Ground
from beachhead.setup.course import course_of
from beachhead.setup.geometry import Point, may_aim_at, point_of
from beachhead.setup.values import Ammo, Shot
from beachhead.table_map.shapes import Thing
from beachhead.table_map.things import free_spot

_BESIDE = 3
_APART = 8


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


def spread_out(battle: Battle, count: int = 0) -> Battle:
    """Moves each shot that shares an earlier one's aim point, but for the first `count` shots.

    A target's second shot falls just beside it. Any more become smoke where the first craft land, or with no
    such craft go round it.
    """
    shots, landings = list(battle.attacker.shots), _landing_points(battle)
    repeats: Counter[Point] = Counter()
    for index, shot in enumerate(shots):
        if not (target := point_of(shot.x, shot.y)):
            continue
        repeats[target] += 1
        if index < count or repeats[target] == 1:
            continue
        aims = aims_of(shots)
        free = [spot for spot in landings if _gap(spot, aims) >= _APART] if repeats[target] > 2 else []
        if free:
            shots[index] = Shot(
                *max(free, key=lambda spot: sum(_gap(spot, [at]) < _APART for at in free)), Ammo.SMOKE
            )
        else:
            near = (
                spot for spot in _around(target) if may_aim_at(battle, *spot) and _gap(spot, aims) >= _BESIDE
            )
            shots[index] = Shot(*next(near, target), shot.ammo)
    return set_shots(battle, shots)


def _gap(spot: Point, others: Iterable[Point]) -> float:
    return min((dist(spot, other) for other in others), default=inf)


def _around(target: Point) -> Iterator[Point]:
    for reach in (_BESIDE, 2 * _BESIDE, 3 * _BESIDE):
        for across, deep in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            yield target[0] + across * reach, target[1] + deep * reach


def _landing_points(battle: Battle) -> list[Point]:
    """Just ahead of where the earliest wave's craft land, if smoke may be aimed there."""
    courses = [course for craft in battle.attacker.craft if (course := course_of(battle, craft)).distance]
    first = min((course.first_turn or inf for course in courses), default=inf)
    stops = (
        course.after(course.distance + _BESIDE) for course in courses if (course.first_turn or inf) == first
    )
    return [spot for spot in stops if spot and may_aim_at(battle, *spot)]


def set_shots(battle: Battle, shots: Iterable[Shot]) -> Battle:
    return with_side(battle, Role.ATTACKER, shots=tuple(shots))


def set_ammo(battle: Battle, thing: Thing, ammo: Ammo) -> Battle:
    return with_changed(battle, thing, ammo=ammo)
