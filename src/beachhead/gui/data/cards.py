"""The vehicle cards that the installed data offers for landing craft."""

from collections.abc import Iterable

from beachhead.army import Army
from beachhead.catalogue.cards import vehicle_cards
from beachhead.catalogue.game import GameData
from beachhead.catalogue.installed import is_starter
from beachhead.files.errors import InputError
from beachhead.setup.values import VehicleCard


def offered_cards(army: Army, games: Iterable[GameData]) -> tuple[VehicleCard, ...]:
    """The cards of the army's game. If it names no game, those of the first installed game that has any."""
    for game in games:
        if game.name.strip() == army.game_system if army.game_system else not is_starter(game):
            faction = next((one.id for one in game.factions if army.faction and army.faction in one.name), "")
            try:
                cards = vehicle_cards(game, faction)
            except InputError:
                # Cards can still be typed, and the builder reports data that cannot be read.
                continue
            if cards:
                return tuple(VehicleCard(card.name, card.points) for card in cards)
    return ()
