"""Loads the whole attack around what the player has pinned."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from beachhead.army import Model
from beachhead.planning.packing import Cargo, contingents_of, pack
from beachhead.planning.placing import space_craft
from beachhead.planning.waves import Block, two_waves
from beachhead.setup.connected import connected
from beachhead.setup.identifiers import new_ids
from beachhead.setup.landing_only import CRAFT_WAVES, craft_type_for, may_infiltrate
from beachhead.setup.seating import why_not_riding
from beachhead.setup.values import Arrival, Attacker, Craft, Options, Riding, Setup
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.setup.ways_in import WaysIn, is_skimmers


def loads_for(attacker: Attacker, models: Sequence[Model], options: Options) -> list[Cargo]:
    """The fewest new craft for just these models."""
    cargoes = pack(contingents_of(attacker, models), options.one_character_per_boat)
    return _in_list_order(attacker, cargoes)


def load_craft(setup: Setup, *, waves: int = 1, infiltrate: bool = False) -> Attacker:
    """Pinned craft and legal riders stay as they are; everyone else is seated afresh and put on the shore."""
    attacker, army = setup.attacker, setup.attacker.army
    one_character = setup.options.one_character_per_boat
    pinned = [craft for craft in attacker.craft if craft.pinned]
    seated = {model_id for craft in pinned for model_id in craft.models}
    infiltrating = {
        unit.id
        for unit in army.units
        if infiltrate
        and unit.models
        and may_infiltrate(unit)
        and seated.isdisjoint(m.id for m in unit.models)
    }
    riding = _legal_riders(attacker, setup.options, seated, infiltrating)
    seated.update(model_id for each in riding for model_id in each.models)

    blocks = _blocks(attacker, pinned, riding, seated, infiltrating, keep_attached=True)
    second: set[Block] = set()
    if waves > 1:
        second, craft_used, costs_craft = two_waves(blocks, one_character)
        attachments = [(unit.id, unit.attached_to) for unit in army.units if unit.attached_to]
        # A character leaves his squad's wave only so that neither wave is empty, or to save craft.
        if attachments and (len(blocks) == 1 or costs_craft):
            detached = _blocks(attacker, pinned, riding, seated, infiltrating, keep_attached=False)
            parted = two_waves(detached, one_character, attachments)
            if len(blocks) == 1 or parted.craft < craft_used:
                blocks, second = detached, parted.second
    wave_of = {block: block.wave or (Wave.SECOND if block in second else Wave.FIRST) for block in blocks}

    cargoes = []
    for wave in CRAFT_WAVES:
        contingents = [each for block in blocks if wave_of[block] == wave for each in block.contingents]
        cargoes += [(wave, cargo) for cargo in _in_list_order(attacker, pack(contingents, one_character))]
    arriving = dict.fromkeys(infiltrating, Wave.INFILTRATE) | {
        unit_id: wave_of[block]
        for block in blocks
        for unit_id in block.unit_ids
        if is_skimmers(army.unit_by_id[unit_id])
    }
    earlier = {(arrival.unit, arrival.wave): arrival for arrival in attacker.arrivals}
    arrivals = tuple(
        earlier.get((unit.id, arriving[unit.id]), Arrival(unit.id, arriving[unit.id]))
        for unit in army.units
        if unit.id in arriving
    )
    loaded = replace(attacker, craft=_fleet(attacker, cargoes), riding=riding, arrivals=arrivals)
    return space_craft(replace(setup, attacker=loaded), only_unplaced=True)


def _legal_riders(
    attacker: Attacker, options: Options, seated: set[str], infiltrating: set[str]
) -> tuple[Riding, ...]:
    army, ways = attacker.army, WaysIn(Setup(attacker=attacker))
    kept = []
    for vehicle_id, aboard in ways.riders.items():
        riders = [
            rider
            for rider in aboard
            if rider.id not in seated
            and len(ways.of[rider.id]) == 1
            and infiltrating.isdisjoint((army.unit_of[rider.id].id, army.unit_of[vehicle_id].id))
            and not rider.crews
        ]
        if riders and why_not_riding(army.model_by_id[vehicle_id], riders, options) is None:
            kept.append(Riding(vehicle_id, tuple(rider.id for rider in riders)))
    return tuple(kept)


def _blocks(
    attacker: Attacker,
    pinned: Sequence[Craft],
    riding: Iterable[Riding],
    seated: set[str],
    infiltrating: set[str],
    *,
    keep_attached: bool,
) -> list[Block]:
    army = attacker.army
    units = [unit for unit in army.units if unit.models and unit.id not in infiltrating]
    waiting = [
        model for unit in units for model in unit.models if model.id not in seated and craft_type_for(model)
    ]
    contingent_of = {each.unit.id: each for each in contingents_of(attacker, waiting)}
    together = [(each.vehicle, *each.models) for each in riding]
    together += [(model.id, model.crews) for model in waiting if model.crews]
    ties = [[army.unit_of[model_id].id for model_id in tie] for tie in together]
    pinned_wave = {army.unit_of[model_id].id: craft.wave for craft in pinned for model_id in craft.models}
    ties += [
        [unit.id, unit.attached_to]
        for unit in units
        if keep_attached
        and unit.attached_to
        and unit.id not in pinned_wave
        and pinned_wave.get(unit.attached_to) != Wave.RESERVE
    ]
    return [
        Block(
            tuple(group),
            tuple(contingent_of[unit_id] for unit_id in group if unit_id in contingent_of),
            sum((army.unit_by_id[unit_id].points for unit_id in group), Decimal(0)),
            next((pinned_wave[unit_id] for unit_id in group if unit_id in pinned_wave), None),
        )
        for group in connected((unit.id for unit in units), ties)
    ]


def _in_list_order(attacker: Attacker, cargoes: Iterable[Cargo]) -> list[Cargo]:
    """Craft in the order of their main units, so that a squad's craft get neighbouring numbers."""
    army = attacker.army
    place = {model_id: at for at, model_id in enumerate(army.model_by_id)}

    def rank(cargo: Cargo) -> int:
        main_unit = Counter(army.unit_of[model.id].id for model in reversed(cargo[1])).most_common(1)[0][0]
        return next(place[model.id] for model in cargo[1] if army.unit_of[model.id].id == main_unit)

    ordered = [(kind, tuple(sorted(models, key=lambda model: place[model.id]))) for kind, models in cargoes]
    return sorted(ordered, key=rank)


def _fleet(attacker: Attacker, cargoes: Sequence[tuple[str, Cargo]]) -> tuple[Craft, ...]:
    """A craft for each cargo. One that the player named or fitted out keeps its passengers if it can."""
    pinned = [craft for craft in attacker.craft if craft.pinned]
    fitted = {
        craft.id: craft
        for craft in attacker.craft
        if not craft.pinned and (craft.name or craft.cards or craft.armour or craft.speed)
    }
    free_ids = {
        craft_type: new_ids(replace(attacker, craft=(*pinned, *fitted.values())), craft_type[0].upper())
        for craft_type in CraftType
    }
    hulls: dict[int, Craft] = {}
    for craft in fitted.values():
        kept_aboard = {
            at: sum(model.id in craft.models for model in models)
            for at, (_, (craft_type, models)) in enumerate(cargoes)
            if craft_type == craft.type and at not in hulls
        }
        if kept_aboard:
            hulls[max(kept_aboard, key=kept_aboard.__getitem__)] = craft
    fleet = [
        replace(
            hulls.get(at) or Craft(next(free_ids[craft_type]), craft_type),
            wave=wave,
            models=tuple(model.id for model in models),
            x=None,
            y=None,
        )
        for at, (wave, (craft_type, models)) in enumerate(cargoes)
    ]
    return tuple(sorted([*pinned, *fleet], key=lambda craft: (craft.type, len(craft.id), craft.id)))
