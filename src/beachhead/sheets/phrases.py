"""Words that several sections need."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from beachhead.army import Model, ModelTrait, Role, Unit
from beachhead.army.wording import counted, inches, listed, model_name, words
from beachhead.scenario.combat_squads import squads_by_model
from beachhead.scenario.naming import WAVE_TITLES, ZONE_TITLES
from beachhead.scenario.postings import Posting, postings
from beachhead.scenario.setup import Craft, Setup, Side
from beachhead.scenario.ways_in import WaysIn
from beachhead.sheets.layout.kit import TICK_BOX, Span, muted, unbroken

_MOST_BOXES = 10
_SHORT_LIST = 2
_JOBS = (ModelTrait.SERGEANT, ModelTrait.HEAVY, ModelTrait.SPECIAL, ModelTrait.COMM_LINK)


def headcount(models: Iterable[Model]) -> str:
    return ", ".join(counted(map(model_name, models)))


def telling_name(model: Model, unit: Unit) -> str:
    """With its job, such as "Marine (heavy)", where others of that name in the unit have another."""
    jobs = [trait for trait in model.traits if trait in _JOBS]
    if jobs and any(other.name == model.name and other.traits != model.traits for other in unit.models):
        return f"{model_name(model)} ({', '.join(map(words, jobs))})"
    return model_name(model)


def roll_call(models: Iterable[Model]) -> list[tuple[str, str, Model]]:
    """For each set of like models: a box to tick for each, what to call them, and one of them."""
    first: dict[object, Model] = {}
    alike = Counter(first.setdefault((m.name, m.kind, m.traits, m.wargear), m) for m in models)
    return [
        (TICK_BOX * min(amount, _MOST_BOXES), counted([model_name(model)] * amount)[0], model)
        for model, amount in alike.items()
    ]


def gear_beside_name(model: Model, unit: Unit) -> Span:
    """Its wargear, less whatever its name tells and, from a long list, whatever its whole squad has."""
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


def start_of(craft: Craft) -> str:
    """Along the sea edge, such as "30″" or "30″, 6″ out"."""
    return "" if craft.x is None else inches(craft.x) + (f", {inches(craft.y)} out" if craft.y else "")


def _way_in(ways: WaysIn, models: Sequence[Model]) -> str:
    """Such as "First wave: Boat 1 and Boat 2"."""
    attacker = ways.attacker
    waves = [WAVE_TITLES[wave] for wave in dict.fromkeys(map(ways.wave_of, models)) if wave]
    used = {craft.id for craft in ways.craft_of(models)}
    carriers = [unbroken(attacker.label[craft.id]) for craft in attacker.craft if craft.id in used]
    vehicles = dict.fromkeys(way for way in map(ways.sound_way, models) if isinstance(way, Model))
    carriers += map(model_name, vehicles)
    if not waves:
        return "Not embarked" if models else ""
    return f"{listed(waves)}: {listed(carriers)}" if carriers else listed(waves)


def _post_of(setup: Setup, posting: Posting) -> str:
    """Such as "Beach: West bunker"."""
    zone, fort = ZONE_TITLES[posting.deployment.zone], posting.deployment.fortification
    return f"{zone}: {setup.defender.label[fort]}" if fort else zone


def _posts_of(setup: Setup, models: Sequence[Model], placed: Sequence[Posting]) -> str:
    ids = {model.id for model in models}
    posts = (_post_of(setup, each) for each in placed if any(model.id in ids for model in each.models))
    return listed(dict.fromkeys(posts)) or ("Not deployed" if models else "")


class Whereabouts:
    """Where any of a battle's models start."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._ways, self._postings = setup, WaysIn(setup.attacker), postings(setup.defender)

    def of(self, role: Role, models: Sequence[Model]) -> str:
        if role is Role.ATTACKER:
            return _way_in(self._ways, models)
        return _posts_of(self._setup, models, self._postings)
