"""Giving a battle another scenario, or other rules. `losses.lost_with_scenario` says what that cost."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import TypeVar

from beachhead.army import Model, Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits.table import set_table
from beachhead.battle.values import Battle, with_side
from beachhead.scenario.faults import faults_of, with_corners_in_order
from beachhead.scenario.values import Scenario
from beachhead.setup.course import edge_of, entry_of, head_start_of
from beachhead.setup.deployment import is_by_craft, is_on_table, stands_in, zone_of
from beachhead.setup.geometry import is_possible, lies_in, may_aim_at
from beachhead.setup.new_setup import footprints_of, table_of, terrain_of
from beachhead.setup.values import Arrival, Craft, Deployment, Footprints, Fortification, Line, Table, Terrain
from beachhead.setup.ways_in import WaysIn, is_skimmers

_Record = TypeVar("_Record", Table, Footprints)


def change_scenario(battle: Battle, scenario: Scenario) -> Battle:
    """Keeps all of the plan that has a place in the scenario. What now breaks a rule is left to the checker.

    The table, the footprints and the terrain change only where the two scenarios differ.
    """
    old, scenario = battle.scenario, with_corners_in_order(scenario)
    if fault := next(faults_of(scenario), None):
        raise RefusedError(f"The scenario cannot be used yet. {fault.problem} {fault.fix}")
    if scenario == old:
        return battle
    table = _merged(battle.table, table_of(old), table_of(scenario))
    # Where the zones are the same, a new table carries the plan along as it does in the Table step.
    before = set_table(battle, table) if scenario.zones == old.zones else battle
    after = replace(
        before,
        table=table,
        footprints=_merged(battle.footprints, footprints_of(old), footprints_of(scenario)),
        terrain=tuple(_terrain(before, scenario, table)),
    )
    return with_plan_kept(before, replace(after, scenario=scenario))


def _merged(own: _Record, old: _Record, new: _Record) -> _Record:
    names = (field.name for field in fields(own))
    return replace(
        own, **{name: getattr(new, name) for name in names if getattr(new, name) != getattr(old, name)}
    )


def _terrain(battle: Battle, scenario: Scenario, table: Table) -> Iterator[Terrain]:
    """The new scenario's pieces, and then those that the players added and that are still on the table."""
    own = {piece.id: piece for piece in battle.terrain}
    old = {feature.id: feature for feature in battle.scenario.terrain}
    for feature, piece in zip(scenario.terrain, terrain_of(scenario, table.frame), strict=True):
        if feature != old.get(feature.id) or table.frame != battle.table.frame:
            yield piece
        elif feature.id in own:
            yield own[feature.id]
    taken = {*old, *(feature.id for feature in scenario.terrain)}
    for piece in battle.terrain:
        is_left_out = table.frame != battle.table.frame and (piece.x > table.width or piece.y > table.depth)
        if piece.id not in taken and not is_left_out:
            yield piece


def with_plan_kept(before: Battle, after: Battle) -> Battle:
    """`after`, with as much of the plans of `before` as its scenario has a place for."""
    scenario, attacker = after.scenario, before.attacker
    for role in Role:
        side = before.side(role)
        forts = {fort.id: fort for fort in _fortifications(before, after, role)}
        lines = [kept for line in side.lines if (kept := _line(before, after, role, line, forts))]
        after = with_side(
            after,
            role,
            army=side.army,
            allies=side.allies,
            combat_squads=side.combat_squads,
            cards=tuple(card for card in side.cards if card in scenario.card_by_id),
            mission=side.mission if any(m.id == side.mission for m in scenario.missions_of(role)) else None,
            fortifications=tuple(forts.values()),
            deployment=tuple(line for line in lines if isinstance(line, Deployment)),
            arrivals=tuple(line for line in lines if isinstance(line, Arrival)),
        )
    shots = [s for s in attacker.shots if may_aim_at(after, s.x, s.y) or not may_aim_at(before, s.x, s.y)]
    owned = tuple(each for each in attacker.owned.others if each.type in scenario.craft_by_id)
    after = with_side(
        after,
        Role.ATTACKER,
        owned=replace(attacker.owned, others=owned),
        craft=tuple(filter(None, (_craft(before, after, craft) for craft in attacker.craft))),
        riding=attacker.riding if scenario.craft_waves else (),
        arrivals=(*after.attacker.arrivals, *_on_foot(before, after)),
        shots=tuple(shots[: scenario.shots]),
    )
    fire = (each for each in after.incoming_fire if each.at is None or each.at in scenario.craft_by_id)
    return replace(after, incoming_fire=tuple(fire) if scenario.craft else ())


def _is_own(battle: Battle, role: Role, place_id: str | None) -> bool:
    place = battle.scenario.place_by_id.get(place_id or "")
    return place is not None and place.side == role


def _fortifications(before: Battle, after: Battle, role: Role) -> Iterator[Fortification]:
    """One goes with its zone. If the zone has moved from under it, it comes off the map."""
    for fort in before.side(role).fortifications:
        zone = zone_of(before, role, fort)
        if zone in after.scenario.zone_by_id and zone and _is_own(after, role, zone):
            is_left = stands_in(before, fort, zone) and not stands_in(after, fort, zone)
            yield replace(fort, x=None, y=None) if is_left else fort


def _line(
    before: Battle, after: Battle, role: Role, line: Line, forts: dict[str, Fortification]
) -> Line | None:
    known = after.scenario.zone_by_id if isinstance(line, Deployment) else after.scenario.wave_by_id
    if line.place not in known or (
        _is_own(before, role, line.place) and not _is_own(after, role, line.place)
    ):
        return None
    if isinstance(line, Arrival):
        unit = before.side(role).army.unit_by_id[line.unit]
        if is_by_craft(after, role, line.wave) and not (
            is_skimmers(unit) or is_by_craft(before, role, line.wave)
        ):
            return None
        stands = is_on_table(after, line.wave) and after.layout.is_on_table(line.x or 0, line.y or 0)
        return line if stands else replace(line, x=None, y=None)
    if line.fortification not in forts:
        line = replace(line, fortification=None)
    return replace(line, x=None, y=None) if _is_left_outside(before, after, line.zone, line) else line


def _is_left_outside(before: Battle, after: Battle, zone: str, thing: Deployment | Craft) -> bool:
    was_inside = lies_in(before.layout.areas[zone], thing.x, thing.y)
    return was_inside and is_possible(after) and not lies_in(after.layout.areas[zone], thing.x, thing.y)


def _craft(before: Battle, after: Battle, craft: Craft) -> Craft | None:
    wave = after.scenario.wave_by_id.get(craft.wave)
    if craft.type not in after.scenario.craft_by_id or not (wave and wave.by_craft):
        return None
    entry, edge = entry_of(before, craft), edge_of(before, craft)
    if entry not in wave.entries:
        return replace(craft, x=None, y=None, enters=None)
    craft = replace(craft, enters=entry if entry != wave.entries[0] else None)
    if edge != edge_of(after, craft) or (edge is None and _is_left_outside(before, after, entry, craft)):
        return replace(craft, x=None, y=None)
    if edge and (most := head_start_of(after, wave.id)) < head_start_of(before, wave.id):
        return replace(craft, y=min(craft.y or 0, most) or None)
    return craft


def _on_foot(before: Battle, after: Battle) -> Iterator[Arrival]:
    """The units that were carried in a wave which now has no craft stay in that wave."""
    ways, placed = WaysIn(before), {line.unit for line in after.attacker.lines}
    for unit in before.attacker.army.units if ways.has_craft else ():
        wave = after.scenario.wave_by_id.get(next(filter(None, map(ways.place_of, unit.models)), ""))
        is_seated = after.scenario.craft_waves and any(
            isinstance(ways.sound_way(m), Model) for m in unit.models
        )
        if (
            wave
            and wave.side is Role.ATTACKER
            and not wave.by_craft
            and unit.id not in placed
            and not is_seated
        ):
            yield Arrival(unit.id, wave.id)
