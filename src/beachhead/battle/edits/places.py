"""Giving either side's units their zone or wave. `ids` name models, whole units, or both.

An edit that breaks a rule is made all the same: the checker then says what is wrong.
"""

from collections.abc import Iterable
from dataclasses import replace

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import craft, fortifications, landing
from beachhead.battle.edits.lines import lines_without, parties_of, unseated, with_lines
from beachhead.battle.edits.lookup import fortification_in, place_in, unit_in
from beachhead.battle.edits.things import on_table
from beachhead.battle.values import Battle
from beachhead.scenario.parts import Wave, Zone
from beachhead.scenario.sentences import side_name
from beachhead.setup.deployment import is_by_craft, models_of_half, stands_in, zone_of
from beachhead.setup.gauges import gauges
from beachhead.setup.geometry import Point, zone_at
from beachhead.setup.open_places import best_place
from beachhead.setup.values import Arrival, Deployment, Half, Line
from beachhead.setup.ways_in import WaysIn


def put(
    battle: Battle,
    role: Role,
    unit_id: str,
    place: str,
    fortification: str | None = None,
    *,
    half: Half | None = None,
    at: Point | None = None,
) -> Battle:
    """Puts a unit or one of its combat squads in a zone or a wave, with no craft.

    Changing its place or its fortification clears its position.
    """
    side, unit = battle.side(role), unit_in(battle, role, unit_id)
    x, y = at or (None, None)
    line: Line
    if isinstance(place_in(battle, place), Zone):
        fort = None if fortification is None else fortification_in(battle, role, fortification).id
        line = Deployment(unit_id, half, place, fort, x, y)
    else:
        line = Arrival(unit_id, place, x, y, half)
    occupied = [each.id for each in battle.attacker.craft if each.models and role is Role.ATTACKER]
    battle = unseated(battle, role, [model.id for model in models_of_half(side, unit, half)])
    battle = craft.remove_spare(battle, occupied) if occupied else battle
    own = [each for each in side.lines if each.unit == unit_id]
    is_there = len(own) == 1 and replace(own[0], x=None, y=None, half=half) == line
    if is_there and own[0].half in (None, half):
        return battle
    others = lines_without(side, unit_id, half)
    if half and replace(line, half=2 if half == 1 else 1) in others:
        return with_lines(battle, role, unit_id, [replace(line, half=None)])
    return with_lines(battle, role, unit_id, [*others, line])


def to_place(battle: Battle, role: Role, ids: Iterable[str], place: str) -> Battle:
    """In a wave of craft they are given seats, and in a fortified zone a fortification."""
    if is_by_craft(battle, role, (part := place_in(battle, place)).id):
        return landing.to_wave(battle, ids, place)
    for unit_id, half in parties_of(battle.side(role), ids):
        if isinstance(part, Zone) and part.fortified and part.side == role:
            battle = _fortify(battle, role, unit_id, half, place)
        else:
            battle = put(battle, role, unit_id, place, half=half)
    return battle


def to_fortification(battle: Battle, role: Role, ids: Iterable[str], fort_id: str) -> Battle:
    zone = zone_of(battle, role, fortification_in(battle, role, fort_id))
    if zone is None:
        raise RefusedError(f"The scenario has no zone for {side_name(battle.scenario, role)} to start in.")
    for unit_id, half in parties_of(battle.side(role), ids):
        battle = put(battle, role, unit_id, zone, fort_id, half=half)
    return battle


def put_at(
    battle: Battle, role: Role, unit_id: str, x: float, y: float, *, half: Half | None = None
) -> Battle:
    """Stands a unit or a combat squad in the open there, in whichever of its side's zones that is.

    One that is set up with a wave stays in that wave. Outside every zone, a unit keeps the zone that it has.
    """
    at, unit = on_table(battle.table, x, y), unit_in(battle, role, unit_id)
    own = (each for each in battle.side(role).lines if each.unit == unit_id)
    known = next(
        (place_in(battle, each.place) for each in own if half is None or each.half != 3 - half), None
    )
    if isinstance(known, Wave) and known.on_table:
        return put(battle, role, unit_id, known.id, half=half, at=at)
    zone = zone_at(battle, role, *at, unit) or (known if isinstance(known, Zone) else None)
    if zone is None:
        raise RefusedError(f"That is in no zone in which {side_name(battle.scenario, role)} may deploy.")
    return put(battle, role, unit_id, zone.id, half=half, at=at)


def place_the_rest(battle: Battle, role: Role) -> Battle:
    """Whoever has no place joins the rest of their unit, or else goes where there is room."""
    ways = WaysIn(battle, role)
    for unit in battle.side(role).army.units:
        if waiting := ways.left_behind(unit):
            best = best_place(battle, role, unit, gauges(battle, role))
            if place := next(filter(None, map(ways.place_of, unit.models)), best.id if best else None):
                battle = to_place(battle, role, [model.id for model in waiting], place)
    return battle


def remove_fortification(battle: Battle, role: Role, fort_id: str) -> Battle:
    """Its garrison stays in its zone, or goes to its best other place if that zone is fortified."""
    for line in (line for line in battle.side(role).deployment if line.fortification == fort_id):
        battle = leave_fortification(battle, role, line.unit, half=line.half)
    return fortifications.without(battle, role, fort_id)


def leave_fortification(battle: Battle, role: Role, unit_id: str, *, half: Half | None = None) -> Battle:
    unit, zones = unit_in(battle, role, unit_id), battle.scenario.zone_by_id
    own = (line for line in battle.side(role).deployment if line.unit == unit_id and line.fortification)
    for line in (line for line in own if half is None or line.half in (None, half)):
        closed = [zone.id for zone in zones.values() if zone.fortified]
        closed += (wave.id for wave in battle.scenario.craft_waves)
        best = best_place(battle, role, unit, gauges(battle, role), closed) if line.zone in closed else None
        battle = put(battle, role, unit_id, best.id if best else line.zone, half=half or line.half)
    return battle


def _fortify(battle: Battle, role: Role, unit_id: str, half: Half | None, zone: str) -> Battle:
    """It joins its other half if there is room, or takes an empty fortification, or else a new one."""
    side, unit = battle.side(role), battle.side(role).army.unit_by_id[unit_id]
    own = [
        line for line in side.deployment if line.unit == unit_id and line.zone == zone and line.fortification
    ]
    if len(own) == 1 and own[0].half in (None, half):
        return battle
    others = {line.fortification for line in side.deployment if line.unit != unit_id}
    shared = {line.fortification for line in own}
    for fort in sorted(side.fortifications, key=lambda fort: fort.id not in shared):
        size = len(unit.models if fort.id in shared else models_of_half(side, unit, half))
        is_free = fort.id not in others and stands_in(battle, fort, zone)
        if is_free and (fort.capacity is None or fort.capacity >= size):
            return put(battle, role, unit_id, zone, fort.id, half=half)
    battle = fortifications.with_unplaced(battle, role)
    battle = put(battle, role, unit_id, zone, battle.side(role).fortifications[-1].id, half=half)
    return fortifications.place_all(battle, role)
