"""The example in version 1's engine manual. Programs were written from it, so it must run unchanged."""

import pytest

from tests.support import SHARED

EXAMPLE = """\
from beachhead.catalogue.game import open_game
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.views.offers import offers

data = open_game("wh40k-2nd-edition")
roster = edits.start_roster(data, data.find("Orks").id, points=1000)
force = roster.forces[0].id
shelves = offers(roster, force)
offer = next(one for shelf in shelves for one in shelf.offers if one.name == "Ork Dreadnought")
print(offer.why_not.text)  # Ork Dreadnought needs a Mekaniak and a Painboy.
roster, unit = edits.select(roster, force, offer.key)
print(evaluate(roster).points)  # 120
"""


@pytest.mark.shared
def test_the_released_example_prints_what_its_comments_say(monkeypatch, capsys):
    monkeypatch.chdir(SHARED / "data")
    exec(EXAMPLE, {})
    assert capsys.readouterr().out == "Ork Dreadnought needs a Mekaniak and a Painboy.\n120\n"
