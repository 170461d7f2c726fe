"""The one choice that each sort of thing has, for both its menu and its panel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from beachhead.battle.edits import craft, positions
from beachhead.battle.edits.shots import set_ammo
from beachhead.battle.edits.terrain import set_terrain_type
from beachhead.battle.values import Battle, Edit
from beachhead.scenario.parts import TerrainType, Zone
from beachhead.scenario.sentences import place_name
from beachhead.setup.course import entry_of
from beachhead.setup.deployment import is_by_craft, may_start_in
from beachhead.setup.values import Ammo
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import fortification_thing, placings, terrain_of


@dataclass(frozen=True)
class Option:
    text: str
    selected: bool
    edit: Edit


def options_of(battle: Battle, thing: Thing) -> tuple[str, list[Option]]:
    """A heading and its options, or nothing."""

    def option(text: str, selected: bool, change: Callable[..., Battle], value: object) -> Option:
        return Option(text, selected, lambda battle: change(battle, thing, value))

    if terrain := terrain_of(battle, thing):
        return "Type", [
            option(each.capitalize(), each is terrain.type, set_terrain_type, each) for each in TerrainType
        ]
    match thing.sort:
        case Sort.SHOT:
            ammo = battle.attacker.shots[int(thing.id)].ammo
            return "Fires", [option(each.capitalize(), each is ammo, set_ammo, each) for each in Ammo]
        case Sort.CRAFT:
            return "Wave", _waves(battle, thing.id)
        case Sort.UNIT if thing.side and (unit := placings(battle).get(thing)):
            role, side = thing.side, battle.side(thing.side)
            options = []
            for place in battle.scenario.places_of(role):
                is_there = place.id == unit.place and not unit.inside
                # The open ground of a fortified zone breaks the rules, so it is listed only for a unit on it.
                is_fortified = isinstance(place, Zone) and place.fortified
                is_open = (
                    may_start_in(battle, role, side.army.unit_by_id[thing.id], place.id) and not is_fortified
                )
                if is_there or (is_open and not is_by_craft(battle, role, place.id)):
                    text = f"{place.label}, in the open" if is_fortified else place.label
                    options.append(option(text, is_there, positions.send_to, place.id))
            for fort, name in side.label.items():
                options.append(
                    option(name, fortification_thing(role, fort) == unit.inside, positions.garrison, fort)
                )
            return "Starts in", options
    return "", []


def _waves(battle: Battle, craft_id: str) -> list[Option]:
    """A wave that has several entries is listed once for each."""
    its, options = battle.attacker.craft_by_id[craft_id], []
    for wave in battle.scenario.craft_waves:
        for entry in wave.entries:
            text = (
                f"{wave.label}: {place_name(battle.scenario, entry)}" if len(wave.entries) > 1 else wave.label
            )
            is_now = (wave.id, entry) == (its.wave, entry_of(battle, its))
            options.append(
                Option(text, is_now, partial(_enter, craft_id=craft_id, wave=wave.id, entry=entry))
            )
    return options


def _enter(battle: Battle, craft_id: str, wave: str, entry: str) -> Battle:
    return craft.set_entry(craft.set_wave(battle, [craft_id], wave), [craft_id], entry)
