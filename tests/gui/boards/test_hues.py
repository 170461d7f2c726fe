import pytest

from beachhead.army import Role
from beachhead.army.unit_edits import remove_units
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.edits.squads import split_all
from beachhead.battle.values import Battle, with_side
from beachhead.gui.board.hues import Hues
from tests.support import army, tactical


@pytest.mark.parametrize(("role", "key"), [(Role.ATTACKER, "landing"), (Role.DEFENDER, "defence")])
def test_squads_keep_their_colours_when_one_is_removed(open_window, role, key):
    battle = split_all(with_side(Battle(), role, army=army(*map(tactical, "abc"))), role)
    step = open_window(battle, key).go_to(key)

    def hues():
        return {(panel.card.key, spot.row.hue) for panel, spot in step.waiting.places() if spot.row.hue}

    before = hues()
    assert len({hue for _, hue in before}) == 3
    step.document.apply(
        "Remove", lambda battle: edit_army(battle, role, lambda army: remove_units(army, ["a"]))
    )
    assert hues() == {(unit, hue) for unit, hue in before if unit != "a"}


def test_a_new_squad_takes_a_colour_that_is_free():
    hues = Hues()
    hues.of(army(*map(tactical, "abc")))
    assert len(set(hues.of(army(*map(tactical, "bcd"))).values())) == 3
