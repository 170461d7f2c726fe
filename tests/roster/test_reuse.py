"""What is reused from earlier edits must be what a fresh evaluation gives."""

import random
from dataclasses import replace

import pytest

from beachhead.catalogue.game import open_game
from beachhead.files.resources import resource
from beachhead.roster import choosing, edits
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.saving import to_saved
from beachhead.roster.views.offers import offers
from beachhead.roster.views.spending import spending
from tests.support import SHARED


def results(roster):
    forces = [(offers(roster, one.id), spending(roster, one.id)) for one in roster.forces]
    return problems_of(roster), forces, to_saved(roster)


def edited(roster, dice):
    force = dice.choice(roster.forces)
    unit, roll = dice.choice(force.selections or [None]), dice.random()
    if roll < 0.05 and len(roster.forces) < 3:
        return edits.add_force(roster, force.option.book.id)[0]
    if roll < 0.08 and len(roster.forces) > 1:
        return edits.remove_force(roster, roster.forces[-1].id)
    if unit and roll < 0.2:
        return edits.remove(roster, unit.id)
    holders = [one for one in unit.walk() if one.option.menu.entries] if unit else []
    if holders and roll < 0.7:
        holder = dice.choice(holders)
        key = dice.choice(holder.option.menu.entries).key
        return choosing.choose(roster, holder.id, key, dice.randrange(3))
    return edits.select(roster, force.id, dice.choice(force.option.menu.entries).key)[0]


@pytest.mark.parametrize(
    ("folder", "faction"),
    [
        (resource("starter"), "Harbour Marines"),
        pytest.param(SHARED / "data" / "wh40k-2nd-edition", "Orks", marks=pytest.mark.shared),
    ],
)
def test_a_long_list_reads_the_same_after_any_edits_and_undos(folder, faction):
    game, dice = open_game(folder), random.Random(4)
    roster = edits.start_roster(game, game.find(faction).id, 1000)
    force = roster.forces[0]
    for _ in range(16):
        roster = edits.select(roster, force.id, dice.choice(force.option.menu.entries).key)[0]
    states = [roster]
    for _ in range(40):
        roster = dice.choice(states) if dice.random() < 0.1 else edited(roster, dice)
        states.append(roster)
        assert results(roster) == results(replace(roster, memo={}))
