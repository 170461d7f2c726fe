"""Looking things up by id. An open menu or a drag may name something that is gone, which is refused."""

from collections.abc import Iterable

from beachhead.army import Army, Model, Role, Unit, editing
from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle
from beachhead.scenario.values import Place
from beachhead.setup.values import Craft, Fortification


def unit_in(battle: Battle, role: Role, unit_id: str) -> Unit:
    return editing.unit_in(battle.side(role).army, unit_id)


def models_in(army: Army, ids: Iterable[str]) -> list[Model]:
    """`ids` name models, whole units, or both. Each model comes once."""
    found: dict[str, Model] = {}
    for each in ids:
        models = army.unit_by_id[each].models if each in army.unit_by_id else (editing.model_in(army, each),)
        found |= {model.id: model for model in models}
    return list(found.values())


def place_in(battle: Battle, place_id: str) -> Place:
    if place := battle.scenario.place_by_id.get(place_id):
        return place
    raise RefusedError("That zone or wave is no longer in the scenario.")


def craft_in(battle: Battle, craft_id: str) -> Craft:
    if craft := battle.attacker.craft_by_id.get(craft_id):
        return craft
    raise RefusedError("That craft is no longer in the plan.")


def fortification_in(battle: Battle, role: Role, fort_id: str) -> Fortification:
    if fort := battle.side(role).fortification_by_id.get(fort_id):
        return fort
    raise RefusedError("That fortification is no longer in the plan.")
