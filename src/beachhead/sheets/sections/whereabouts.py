"""Where each unit starts the battle, in a few words."""

from collections.abc import Sequence

from beachhead.army import Model, Role
from beachhead.army.wording import listed, model_name
from beachhead.setup.deployment import fortification_of
from beachhead.setup.values import Craft, Deployment, Setup
from beachhead.setup.ways_in import WaysIn
from beachhead.sheets.layout.kit import unbroken


class Whereabouts:
    """Where any of one side's models start."""

    def __init__(self, setup: Setup, role: Role) -> None:
        self._setup, self._ways = setup, WaysIn(setup, role)
        self._order = {craft.id: index for index, craft in enumerate(setup.attacker.craft)}

    def of(self, models: Sequence[Model]) -> str:
        """Such as "First wave: Raft 1 and Raft 2", or "Bank: West bunker"."""
        setup, ways = self._setup, self._ways
        places = [setup.scenario.place_by_id[p].label for p in dict.fromkeys(map(ways.place_of, models)) if p]
        if not places:
            return ("Not embarked" if ways.has_craft else "Not deployed") if models else ""
        fleet = sorted(ways.craft_of(models), key=lambda craft: self._order[craft.id])
        holders = [unbroken(setup.craft_label[craft.id]) for craft in fleet]
        for way in dict.fromkeys(way for way in map(ways.sound_way, models) if not isinstance(way, Craft)):
            if isinstance(way, Model):
                holders.append(model_name(way))
            elif isinstance(way, Deployment) and (fort := fortification_of(ways.side, way)):
                holders.append(ways.side.label[fort.id])
        return f"{listed(places)}: {listed(dict.fromkeys(holders))}" if holders else listed(places)
