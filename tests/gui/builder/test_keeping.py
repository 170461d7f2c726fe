import gc
import weakref

from beachhead.army.roster_text import KeptRoster
from beachhead.gui.builder.rows import Form
from tests.gui.builder.player import wait


def first_offer(player):
    return next(line.row.text for line in player.page.offers.list.lines if line.row.form is Form.OFFER)


def test_clicks_and_undo_write_no_xml(player, window, monkeypatch):
    written = []
    monkeypatch.setattr(KeptRoster, "text", lambda kept: written.append(kept) or "")
    name = first_offer(player)
    player.add(name)
    player.add(name)
    player.rename("Vanguard")
    window.document.undo()
    window.document.redo()
    assert player.army.units[-1].name == "Vanguard"
    assert not any(written)


def test_a_link_goes_with_the_last_army_that_has_its_roster(player, window):
    name = first_offer(player)
    player.add(name)
    listed = weakref.ref(window.installed_data.live(player.army))
    window.document.undo()
    assert listed()
    for _ in range(3):
        player.add(name)
    window.document.undo_stack.setClean()
    window.close_document()
    del player.step, player.side
    wait(window)
    gc.collect()
    assert listed() is None
