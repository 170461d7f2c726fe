"""Turns cargoes into the attacker's craft, around those that the player has pinned."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from beachhead.army import Model
from beachhead.planning.arranging import fewest_cargoes
from beachhead.planning.contingents import Cargo, contingents_of
from beachhead.setup.fleet import fleet_of
from beachhead.setup.identifiers import new_ids
from beachhead.setup.values import Attacker, Craft, Setup


def loads_for(setup: Setup, models: Sequence[Model]) -> list[Cargo]:
    """The fewest new craft for just these models, from those of each type that are left if they will do."""
    attacker, fleet = setup.attacker, fleet_of(setup.scenario, setup.options)
    moving = {model.id for model in models}
    in_use = Counter(craft.type for craft in attacker.craft if not moving.issuperset(craft.models))
    stock = tuple(None if each.most is None else max(each.most - in_use[each.id], 0) for each in fleet.types)
    (cargoes,) = fewest_cargoes(fleet, stock, {"": contingents_of(attacker, models, fleet)}).values()
    return _in_list_order(attacker, cargoes)


def craft_carrying(setup: Setup, cargoes: Mapping[str, Sequence[Cargo]]) -> tuple[Craft, ...]:
    """The pinned craft, and one without a position for each cargo of each wave."""
    waves = (wave.id for wave in setup.scenario.craft_waves)
    return _fleet(
        setup,
        [(wave, cargo) for wave in waves for cargo in _in_list_order(setup.attacker, cargoes.get(wave, ()))],
    )


def _in_list_order(attacker: Attacker, cargoes: Iterable[Cargo]) -> list[Cargo]:
    """Craft in the order of their main units, so that a squad's craft get neighbouring numbers."""
    army = attacker.army
    place = {model_id: at for at, model_id in enumerate(army.model_by_id)}

    def rank(cargo: Cargo) -> int:
        main_unit = Counter(army.unit_of[model.id].id for model in reversed(cargo[1])).most_common(1)[0][0]
        return next(place[model.id] for model in cargo[1] if army.unit_of[model.id].id == main_unit)

    ordered = [(kind, tuple(sorted(models, key=lambda model: place[model.id]))) for kind, models in cargoes]
    return sorted(ordered, key=rank)


def _fleet(setup: Setup, cargoes: Sequence[tuple[str, Cargo]]) -> tuple[Craft, ...]:
    """A craft for each cargo. One that the player named or fitted out keeps its passengers if it can."""
    attacker, types = setup.attacker, list(setup.scenario.craft_by_id)
    pinned = [craft for craft in attacker.craft if craft.pinned]
    fitted = {
        craft.id: craft
        for craft in attacker.craft
        if not craft.pinned and (craft.name or craft.cards or craft.armour or craft.speed)
    }
    letter = {each.id: each.noun[0].upper() for each in setup.scenario.craft}
    staying = replace(attacker, craft=(*pinned, *fitted.values()))
    free_ids = {each: new_ids(staying, each) for each in letter.values()}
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
            hulls.get(at) or Craft(next(free_ids[letter[craft_type]]), craft_type),
            wave=wave,
            models=tuple(model.id for model in models),
            x=None,
            y=None,
            enters=None,
        )
        for at, (wave, (craft_type, models)) in enumerate(cargoes)
    ]
    return tuple(
        sorted([*pinned, *fleet], key=lambda craft: (types.index(craft.type), len(craft.id), craft.id))
    )
