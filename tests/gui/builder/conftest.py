import pytest

from beachhead.battle.document import Battle
from tests.gui.builder.player import Player


@pytest.fixture
def window(open_window):
    return open_window(Battle())


@pytest.fixture
def player(window):
    return Player(window).start("Harbour Marines", 500)
