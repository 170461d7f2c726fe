"""Where each unit starts the battle, in a few words."""

from collections.abc import Sequence

from beachhead.army import Model, Role
from beachhead.army.wording import listed, model_name
from beachhead.setup.deployment import Placement, placements
from beachhead.setup.landing_only import WAVE_TITLES, ZONE_TITLES
from beachhead.setup.values import Setup
from beachhead.setup.ways_in import WaysIn
from beachhead.sheets.layout.kit import unbroken


class Whereabouts:
    """Where any of a battle's models start."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._ways, self._placements = setup, WaysIn(setup), placements(setup.defender)

    def of(self, role: Role, models: Sequence[Model]) -> str:
        if role is Role.ATTACKER:
            return _way_in(self._setup, self._ways, models)
        return _places_of(self._setup, models, self._placements)


def _way_in(setup: Setup, ways: WaysIn, models: Sequence[Model]) -> str:
    """Such as "First wave: Boat 1 and Boat 2"."""
    attacker = ways.attacker
    waves = [WAVE_TITLES[wave] for wave in dict.fromkeys(map(ways.place_of, models)) if wave]
    used = {craft.id for craft in ways.craft_of(models)}
    carriers = [unbroken(setup.craft_label[craft.id]) for craft in attacker.craft if craft.id in used]
    vehicles = dict.fromkeys(way for way in map(ways.sound_way, models) if isinstance(way, Model))
    carriers += map(model_name, vehicles)
    if not waves:
        return "Not embarked" if models else ""
    return f"{listed(waves)}: {listed(carriers)}" if carriers else listed(waves)


def _place_of(setup: Setup, placement: Placement) -> str:
    """Such as "Beach: West bunker"."""
    zone, fort = ZONE_TITLES[placement.deployment.zone], placement.deployment.fortification
    return f"{zone}: {setup.defender.label[fort]}" if fort else zone


def _places_of(setup: Setup, models: Sequence[Model], placed: Sequence[Placement]) -> str:
    ids = {model.id for model in models}
    places = (_place_of(setup, each) for each in placed if any(model.id in ids for model in each.models))
    return listed(dict.fromkeys(places)) or ("Not deployed" if models else "")
