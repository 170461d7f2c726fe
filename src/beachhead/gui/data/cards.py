"""The vehicle cards that the installed data offers for landing craft."""

from beachhead.army import Army
from beachhead.catalogue.cards import vehicle_cards
from beachhead.catalogue.library import is_starter
from beachhead.files.errors import InputError
from beachhead.gui.data.library import Games
from beachhead.setup.values import VehicleCard


def offered_cards(army: Army, games: Games) -> tuple[VehicleCard, ...]:
    """Those of the army's own game; for a list that names none, of the first installed game that has any."""
    for game in games():
        if game.name.strip() == army.game_system if army.game_system else not is_starter(game):
            faction = next((one.id for one in game.factions if army.faction and army.faction in one.name), "")
            try:
                cards = vehicle_cards(game, faction)
            except InputError:
                # Cards can still be typed, and the builder tells of data that cannot be read.
                continue
            if cards:
                return tuple(VehicleCard(card.name, card.points) for card in cards)
    return ()
