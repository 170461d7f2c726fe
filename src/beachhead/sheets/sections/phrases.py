"""Words that several sections need."""

from collections import Counter
from collections.abc import Iterable, Mapping

from beachhead.army import Model, ModelTrait, Role, Unit
from beachhead.army.wording import counted, model_name, one_line, words
from beachhead.scenario.values import Scenario
from beachhead.setup.combat_squads import squads_by_model
from beachhead.setup.values import Side
from beachhead.sheets.layout.kit import TICK_BOX, Span, muted

_MOST_BOXES = 10
_SHORT_LIST = 2
_JOBS = (ModelTrait.SERGEANT, ModelTrait.HEAVY, ModelTrait.SPECIAL, ModelTrait.COMM_LINK)


def side_title(scenario: Scenario, role: Role) -> str:
    """Such as "Attacker", or "The ferry force (attacker)"."""
    name = one_line(scenario.side(role).name)
    return f"{name} ({role})" if name else role.capitalize()


def headcount(models: Iterable[Model]) -> str:
    return ", ".join(counted(map(model_name, models)))


def name_with_job(model: Model, unit: Unit) -> str:
    """The name, with a job such as "(heavy)" if others of that name in the unit have other traits."""
    jobs = [trait for trait in model.traits if trait in _JOBS]
    if jobs and any(other.name == model.name and other.traits != model.traits for other in unit.models):
        return f"{model_name(model)} ({', '.join(map(words, jobs))})"
    return model_name(model)


def tick_rows(models: Iterable[Model]) -> list[tuple[str, str, Model]]:
    """For each group of identical models: their tick boxes, their count and name, and the first of them."""
    first: dict[object, Model] = {}
    alike = Counter(first.setdefault((m.name, m.kind, m.traits, m.wargear), m) for m in models)
    return [
        (TICK_BOX * min(amount, _MOST_BOXES), counted([model_name(model)] * amount)[0], model)
        for model, amount in alike.items()
    ]


def gear_beside_name(model: Model, unit: Unit) -> Span:
    """The wargear that is not in the model's name. A long list also omits what the whole unit has."""
    name = model_name(model).casefold()
    items = [item for item in model.wargear if item.casefold() not in name]
    if len(items) > _SHORT_LIST and len(unit.models) > 1:
        items = [item for item in items if not all(item in other.wargear for other in unit.models)]
    gear = counted(items)
    return muted(f" · {', '.join(gear)}" if gear else "")


def squad_names(side: Side) -> dict[str, str]:
    """For each model id, the name of its unit or its combat squad."""
    return {model_id: squad.name for model_id, squad in squads_by_model(side, side.army.units).items()}


def by_squad(models: Iterable[Model], squad_of: Mapping[str, str]) -> dict[str, list[Model]]:
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(squad_of[model.id], []).append(model)
    return groups
