"""Giving attackers their seats in craft and vehicles. `ids` name models, whole units, or both.

An edit that breaks a rule is made all the same: the checker then says what is wrong.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from beachhead.army import Kind, Model, Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import model_name, words
from beachhead.battle.edits import craft as craft_edits
from beachhead.battle.edits.lines import unseated, with_lines, withdraw
from beachhead.battle.edits.lookup import craft_in, models_in
from beachhead.battle.values import Battle, with_side
from beachhead.setup.players import may_board
from beachhead.setup.seating import RIDER_KINDS, VEHICLE_KINDS, craft_type_for, fits, why_not_riding
from beachhead.setup.values import Arrival, Craft, Deployment, Riding
from beachhead.setup.ways_in import WaysIn, is_skimmers


def to_craft(battle: Battle, ids: Iterable[str], craft_id: str) -> Battle:
    """Adds the models to the craft's load. A new craft is put on the map with its first passengers."""
    craft = craft_in(battle, craft_id)
    battle = _seat(battle, models_in(battle.attacker.army, ids), craft_id)
    if craft.models or craft.x is not None:
        return battle
    return _with_craft(battle, craft_in(craft_edits.place_again(battle), craft_id))


def reseat(battle: Battle, successor: Mapping[str, str]) -> Battle:
    """Gives each model's seat, in a craft or a vehicle, to the model that it maps to."""

    def seated(models: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(successor.get(each, each) for each in models)

    attacker = battle.attacker
    return with_side(
        battle,
        Role.ATTACKER,
        craft=tuple(replace(craft, models=seated(craft.models)) for craft in attacker.craft),
        riding=tuple(replace(riding, models=seated(riding.models)) for riding in attacker.riding),
    )


def to_vehicle(battle: Battle, ids: Iterable[str], vehicle_id: str) -> Battle:
    """Seats the models in the vehicle. If the vehicle itself is among them, it stays where it is."""
    attacker = battle.attacker
    (vehicle,) = models_in(attacker.army, (vehicle_id,))
    riders = [model for model in models_in(attacker.army, ids) if model is not vehicle]
    if not battle.scenario.craft_waves:
        raise RefusedError(
            "In this scenario each unit has a place of its own, so passengers are not planned."
        )
    if vehicle.kind not in VEHICLE_KINDS or any(rider.kind not in RIDER_KINDS for rider in riders):
        raise RefusedError(why_not_riding(vehicle, riders, battle.options))
    if not riders:
        return battle
    inside = [each for riding in attacker.riding if riding.vehicle == vehicle_id for each in riding.models]
    loaded = Riding(vehicle_id, tuple(dict.fromkeys((*inside, *(rider.id for rider in riders)))))
    lifted = withdraw(battle, Role.ATTACKER, (rider.id for rider in riders))
    order = dict.fromkeys((*(riding.vehicle for riding in attacker.riding), vehicle_id))
    left = [*(riding for riding in lifted.attacker.riding if riding.vehicle != vehicle_id), loaded]
    riding = tuple(each for carrier in order for each in left if each.vehicle == carrier)
    return with_side(lifted, Role.ATTACKER, riding=riding)


def to_wave(battle: Battle, ids: Iterable[str], wave: str) -> Battle:
    """Finds room in the wave's craft, or adds the fewest. Plain craft that this empties are removed."""
    army = battle.attacker.army
    models = models_in(army, ids)
    craft_edits.must_have_craft(battle, wave)
    units = {army.unit_of[model.id].id: army.unit_of[model.id] for model in models}
    craftless = [unit.id for unit in units.values() if is_skimmers(unit)]
    sailing = [m for m in models if army.unit_of[m.id].id not in craftless and m.kind is not Kind.SKIMMER]
    if models and not craftless and not sailing:
        raise RefusedError(f"{model_name(models[0])} comes on with the rest of its unit. Move them instead.")
    if stranded := next((m for m in sailing if not craft_type_for(battle.scenario, m)), None):
        raise RefusedError(f"{model_name(stranded)} is a {words(stranded.kind)}, which no craft takes.")
    occupied = {craft.id for craft in battle.attacker.craft if craft.models}
    for unit_id in craftless:
        battle = unseated(battle, Role.ATTACKER, [model.id for model in units[unit_id].models])
        battle = with_lines(battle, Role.ATTACKER, unit_id, [Arrival(unit_id, wave)])
    if sailing:
        battle = _embark(battle, sailing, wave)
    return craft_edits.remove_spare(battle, occupied)


def unload(battle: Battle) -> Battle:
    """Unloads every craft that is not pinned, and removes those that the player has not named or equipped."""
    attacker = battle.attacker
    staying = {each for craft in attacker.craft if craft.pinned for each in craft.models}
    staying |= {each for riding in attacker.riding if riding.vehicle in staying for each in riding.models}
    ways = WaysIn(battle)
    leaving = (
        model_id
        for model_id, its_ways in ways.of.items()
        if model_id not in staying and not any(isinstance(way, Deployment) for way in its_ways)
    )
    battle = withdraw(battle, Role.ATTACKER, leaving)
    return craft_edits.remove_spare(battle, attacker.craft_by_id)


def load_everything(battle: Battle, *, waves: int = 1, infiltrate: bool = False) -> Battle:
    from beachhead.planning.plan import plan_side

    return plan_side(battle, Role.ATTACKER, waves=waves, infiltrate=infiltrate)


def _seat(battle: Battle, models: Iterable[Model], craft_id: str) -> Battle:
    coming, craft = [model.id for model in models], battle.attacker.craft_by_id[craft_id]
    return _with_craft(
        withdraw(battle, Role.ATTACKER, coming),
        replace(craft, models=tuple(dict.fromkeys((*craft.models, *coming)))),
    )


def _with_craft(battle: Battle, craft: Craft) -> Battle:
    fleet = tuple(craft if each.id == craft.id else each for each in battle.attacker.craft)
    return with_side(battle, Role.ATTACKER, craft=fleet)


def _embark(battle: Battle, models: Sequence[Model], wave: str) -> Battle:
    from beachhead.planning.loading import loads_for

    moving = {model.id for model in models}
    # A craft whose passengers all move can change wave with them, and so keep its name and cards.
    own = {each.id: each for each in battle.attacker.craft if each.models and moving.issuperset(each.models)}
    battle = withdraw(battle, Role.ATTACKER, moving)
    for craft_type, load in loads_for(battle, models):
        craft = _best_craft(battle, craft_type, load, wave, own)
        if craft is None:
            battle = craft_edits.add(battle, craft_type, wave)
            craft = battle.attacker.craft[-1]
        elif not craft.models:
            before = own.get(craft.id)
            is_as_before = before and before.wave == wave and {*before.models} == {m.id for m in load}
            battle = (
                battle
                if is_as_before
                else _with_craft(battle, replace(craft, wave=wave, x=None, y=None, enters=None))
            )
        battle = _seat(battle, load, craft.id)
    return craft_edits.place_again(battle)


def _best_craft(
    battle: Battle, craft_type: str, load: Sequence[Model], wave: str, own: Mapping[str, Craft]
) -> Craft | None:
    """A craft with room that holds their unit or the squad they are attached to, or else the fullest."""
    army, ids = battle.attacker.army, {model.id for model in load}
    units = [army.unit_of[each] for each in ids]
    kin = {unit.id for unit in units} | {unit.attached_to for unit in units}
    # Part of a squad never joins another unit's craft, which may be far from the rest of the squad.
    is_whole = all(model.id in ids for unit in units for model in unit.models)

    def holds_kin(craft: Craft) -> bool:
        return any(army.unit_of[each].id in kin for each in craft.models)

    def merit(craft: Craft) -> tuple[bool, int, int]:
        former_passengers = ids.intersection(own[craft.id].models) if craft.id in own else ()
        return holds_kin(craft), len(craft.models), len(former_passengers)

    roomy = (
        craft
        for craft in battle.attacker.craft
        if craft.type == craft_type and (craft.id in own or not craft.pinned)
        if craft.wave == wave or (craft.id in own and not craft.models)
        if is_whole or not craft.models or holds_kin(craft)
        if may_board(battle.attacker, craft, load)
        if fits(battle.type_of(craft), [*models_in(army, craft.models), *load], battle.options)
    )
    return max(roomy, key=merit, default=None)
