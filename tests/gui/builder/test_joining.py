from tests.gui.builder.player import Player, place_of, press
from tests.roster.test_joining import leading, war_band


def test_a_click_attaches_a_character_and_another_parts_him(window):
    army, player = war_band(leading()), Player(window)
    player.page.building.start(army.roster)
    for name in ("Squad", "Squad", "Captain"):
        player.add(name)
    press(player.options, place_of(player.options, "Squad 2"))
    assert [unit.attached_to for unit in player.army.units] == [player.army.units[2].id, None, None]
    press(player.options, place_of(player.options, "None"))
    assert [unit.attached_to for unit in player.army.units] == [None, None, None]
