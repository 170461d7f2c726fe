"""Editing a battle's own copy of its scenario, as it stands on the battle's table."""

from dataclasses import replace

from beachhead.army.errors import RefusedError
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.values import Battle
from beachhead.scenario.editing.paths import Edit
from beachhead.scenario.editing.problems import faults_in_words
from beachhead.scenario.faults import faults_of
from beachhead.scenario.lengths import BANDS
from beachhead.scenario.parts import Feature, TableSize
from beachhead.scenario.sizes import MAX_NAME, MAX_TERRAIN, MAX_TEXT
from beachhead.scenario.values import Scenario
from beachhead.setup.geometry import is_possible
from beachhead.setup.new_setup import terrain_of
from beachhead.setup.values import Terrain


def as_played(battle: Battle) -> Scenario:
    """The scenario with the battle's terrain and footprints, and its table unless that empties a zone."""
    scenario, table = battle.scenario, battle.table
    as_written = dict(zip(terrain_of(scenario, table.frame), scenario.terrain, strict=True))
    terrain = tuple(as_written.get(piece) or _feature(piece) for piece in battle.terrain[:MAX_TERRAIN])
    sizes = {each.id: battle.footprint_of(each.id) for each in scenario.craft}
    craft = tuple(
        replace(each, footprint=(sizes[each.id].width, sizes[each.id].depth)) for each in scenario.craft
    )
    scenario = replace(scenario, terrain=terrain, craft=craft)
    size = TableSize(table.width, table.depth, *(max(getattr(table, band), 0) for band in BANDS))
    on_its_table = replace(scenario, table=size)
    return on_its_table if is_possible(battle) and not any(faults_of(on_its_table)) else scenario


def _feature(piece: Terrain) -> Feature:
    place = (piece.x, piece.y, piece.width, piece.depth)
    return Feature(
        piece.id, piece.name[:MAX_NAME], piece.type, *place, piece.angle % 360, piece.notes[:MAX_TEXT]
    )


def edit_rules(battle: Battle, edit: Edit) -> Battle:
    """Keeps all of the plan that still applies. A battle cannot hold a scenario that has faults."""
    before = as_played(battle)
    if (after := edit(before)) == before:
        return battle
    if fault := next(faults_in_words(after), None):
        raise RefusedError(f"That change was not made. {fault.text}")
    return change_scenario(replace(battle, scenario=before), after)
