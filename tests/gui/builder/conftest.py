import pytest

from beachhead.battle.values import Battle
from beachhead.catalogue.game import open_game
from beachhead.files.resources import resource
from beachhead.roster import edits
from tests.gui.builder.player import Player


@pytest.fixture
def window(open_window):
    return open_window(Battle())


@pytest.fixture(scope="session")
def starter_game():
    return open_game(resource("starter"))


@pytest.fixture
def player(window, starter_game):
    """With an empty force. Tests of the dialog that starts one call `Player.start`."""
    player, faction = Player(window), starter_game.find("Harbour Marines")
    player.page.building.start(edits.start_roster(starter_game, faction.id, 500, faction.name))
    return player
