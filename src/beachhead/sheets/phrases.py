"""Words that several sections need."""

from collections import Counter
from collections.abc import Iterable, Sequence

from beachhead.army import Model, Role
from beachhead.army.wording import counted, listed, model_name
from beachhead.scenario.setup import Setup, StrategyCard, Wave, Zone
from beachhead.scenario.shares import Posting, postings
from beachhead.scenario.ways_in import WaysIn
from beachhead.sheets.layout.kit import TICK_BOX, Span, muted, unbroken

WAVES = {
    Wave.FIRST: "First wave",
    Wave.SECOND: "Second wave",
    Wave.RESERVE: "Reserve",
    Wave.INFILTRATE: "Infiltrators",
}
ZONES = {Zone.BEACH: "Beach", Zone.FORWARD: "Forward", Zone.OBJECTIVE: "Objective zone"}
_MOST_BOXES = 10


def card_names(cards: Iterable[StrategyCard]) -> str:
    return listed(card.replace("_", " ").title() for card in cards)


def headcount(models: Iterable[Model]) -> str:
    return ", ".join(counted(map(model_name, models)))


def roll_call(models: Iterable[Model]) -> list[tuple[str, str, Model]]:
    """For each set of like models: a box to tick for each, what to call them, and one of them."""
    first: dict[object, Model] = {}
    alike = Counter(first.setdefault((m.name, m.kind, m.traits, m.wargear), m) for m in models)
    return [
        (TICK_BOX * min(amount, _MOST_BOXES), counted([model_name(model)] * amount)[0], model)
        for model, amount in alike.items()
    ]


def gear_beside_name(model: Model) -> Span:
    """Its wargear, less whatever its name already tells."""
    name = model_name(model).casefold()
    gear = counted(item for item in model.wargear if item.casefold() not in name)
    return muted(f" · {', '.join(gear)}" if gear else "")


def _way_in(ways: WaysIn, models: Sequence[Model]) -> str:
    """Such as "First wave: Boat 1 and Boat 2"."""
    attacker = ways.attacker
    waves = [WAVES[wave] for wave in dict.fromkeys(map(ways.wave_of, models)) if wave]
    used = {craft.id for craft in ways.craft_of(models)}
    carriers = [unbroken(attacker.label[craft.id]) for craft in attacker.craft if craft.id in used]
    vehicles = dict.fromkeys(way for way in map(ways.sound_way, models) if isinstance(way, Model))
    carriers += map(model_name, vehicles)
    if not waves:
        return "Not embarked" if models else ""
    return f"{listed(waves)}: {listed(carriers)}" if carriers else listed(waves)


def _post_of(setup: Setup, posting: Posting) -> str:
    """Such as "Beach: West bunker"."""
    zone, fort = ZONES[posting.deployment.zone], posting.deployment.fortification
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
