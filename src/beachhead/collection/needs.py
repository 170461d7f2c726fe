"""The miniatures that a list needs: one for each model."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from beachhead.army import Army, Kind, Model, ModelTrait, Unit
from beachhead.army.wording import model_name, one_line
from beachhead.catalogue.game import GameData
from beachhead.collection.values import Collection, Sort, key
from beachhead.files.errors import InputError
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.inference import names, vocabulary
from beachhead.importing.kept_rosters import roster_of
from beachhead.importing.order import units_in_order
from beachhead.roster import edits
from beachhead.roster.saved_costs import all_forces, all_selections
from beachhead.roster.saving import to_saved
from beachhead.roster.views.offers import preview

_BEARERS = {ModelTrait.HEAVY, ModelTrait.SPECIAL}
_VEHICLES = (Kind.TANK, Kind.DREADNOUGHT, Kind.SKIMMER)
_sort = lru_cache(maxsize=4096)(Sort)


class Need(NamedTuple):
    sort: Sort
    unit_id: str
    wargear: tuple[str, ...]
    """All that the model carries."""


def needs_of(army: Army, collection: Collection) -> list[Need]:
    """In the order of the list. The bench needs nothing."""
    factions = _factions(army)
    return [
        need
        for unit in units_in_order(army)
        for need in needs_of_unit(unit, factions.get(unit.origin, army.faction), army.game_system, collection)
    ]


def needs_of_unit(unit: Unit, faction: str, game: str, collection: Collection) -> Iterator[Need]:
    ordinary = {item for one in unit.models if _BEARERS.isdisjoint(one.traits) for item in one.wargear}
    for model in unit.models:
        name = one_line(model_name(model))
        carrying = tuple(
            item
            for item in model.wargear
            if collection.choices.get(key(item), _usually_tells(model, item, ordinary))
            and key(item) not in key(name)
        )
        yield Need(_sort(name, carrying, faction, game), unit.id, model.wargear)


def _usually_tells(model: Model, item: str, ordinary: set[str]) -> bool:
    """A heavy or special weapon does, except on a vehicle. `ordinary` is what the unit's other men carry."""
    if model.kind in _VEHICLES:
        return False
    if any(map(_is_known_weapon, model.wargear)):
        return _is_known_weapon(item)
    return bool(_BEARERS.intersection(model.traits) and ordinary) and item not in ordinary


@lru_cache(maxsize=4096)
def _is_known_weapon(item: str) -> bool:
    return bool(vocabulary.HEAVY_WEAPONS.search(key(item)) or vocabulary.SPECIAL_WEAPONS.search(key(item)))


def _factions(army: Army) -> Mapping[str, str]:
    """The faction of each selection, if the list has allies."""
    is_alone = isinstance(text := army.kept_roster.value, str) and text.count("<force ") < 2
    with suppress(InputError):
        if not is_alone and len(forces := list(all_forces(roster_of(army)))) > 1:
            return {
                one.id: names.tidy(force.catalogue_name) for force in forces for one in all_selections(force)
            }
    return {}


def default_units(game: GameData, catalogue_id: str) -> Mapping[str, Sequence[Unit]]:
    """What each of a faction's offers adds to a list, by the offer's key. It is slow."""
    roster, found = edits.start_roster(game, catalogue_id), {}
    saved, force = to_saved(roster), roster.forces[0]
    for option in force.option.menu.entries:
        with suppress(InputError):
            alone = replace(saved.forces[0], selections=(preview(roster, force.id, option.key),))
            found[option.key] = army_from_roster(replace(saved, costs=(), forces=(alone,)))[0].units
    return found
