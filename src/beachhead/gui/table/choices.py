"""The one choice that each sort of thing has, for both its menu and its panel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from beachhead.battle.edits import craft, positions
from beachhead.battle.edits.shots import set_ammo
from beachhead.battle.edits.terrain import set_terrain_type
from beachhead.battle.values import Battle, Edit
from beachhead.scenario.parts import TerrainType
from beachhead.setup.landing_only import CRAFT_WAVES, GROUND_OF, WAVE_TITLES
from beachhead.setup.values import Ammo
from beachhead.setup.version_1 import Zone
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import terrain_of

WAVES = {wave: WAVE_TITLES[wave] for wave in CRAFT_WAVES}
ZONES: dict[str, str] = {Zone.OBJECTIVE: "Objective zone", Zone.FORWARD: "Forward", Zone.BEACH: "Open beach"}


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
            now = battle.attacker.craft_by_id[thing.id].wave
            return "Wave", [
                Option(text, wave == now, partial(craft.set_wave, craft_ids=[thing.id], wave=wave))
                for wave, text in WAVES.items()
            ]
        case Sort.DEFENDERS:
            defender = battle.defender
            places = [
                line.fortification or line.zone
                for line in defender.deployment
                if (line.unit, line.half) == (thing.id, thing.half)
            ]
            # The open beach breaks the rules, so it is listed only for a unit that is there.
            zones = [zone for zone in ZONES if zone != Zone.BEACH or zone in places]
            return "Deploy in", [
                *(option(ZONES[zone], zone in places, positions.send_to, GROUND_OF[zone]) for zone in zones),
                *(
                    option(name, fort in places, positions.garrison, fort)
                    for fort, name in defender.label.items()
                ),
            ]
    return "", []
