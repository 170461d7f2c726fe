from dataclasses import replace
from itertools import combinations

import pytest

from beachhead.battle.values import Battle
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Attacker, Craft, Footprint, Footprints
from beachhead.sheets.options import Paper
from tests.sheets.printed import layout_faults, opened, printed, text_of, typical


def inches(mark):
    return round(mark["width"] / 72, 3), round(mark["height"] / 72, 3)


def pieces_of(page):
    """The cut lines: craft's rectangles, and filled circles."""
    return [*page.rects, *(curve for curve in page.curves if curve["fill"] and len(set(inches(curve))) == 1)]


@pytest.mark.parametrize("paper", Paper)
def test_everything_is_at_true_scale_and_clear_of_its_neighbours(paper):
    pack = printed(typical(), cut_outs=True, paper=paper)
    sizes = []
    with opened(pack.pdf) as document:
        for page in document.pages:
            assert (6, 0) in map(inches, page.lines)
            sizes += map(inches, pieces_of(page))
            boxes = [Bounds(p["x0"], p["top"], p["x1"], p["bottom"]).grown(-0.01) for p in pieces_of(page)]
            assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert [sizes.count(size) for size in ((6, 6), (4, 4), (2, 2), (2.5, 4), (4, 6))] == [2, 2, 2, 6, 2]
    assert layout_faults(pack.pdf) == []
    assert b"/PrintScaling /None" in pack.pdf


def test_craft_are_named_and_every_template_and_marker_is_there():
    text = text_of(printed(typical(), cut_outs=True))
    templates = [f"{kind} Radius {radius}″" for kind in ("Blast", "Smoke") for radius in (1, 2, 3)]
    for expected in (
        *typical().attacker.label.values(),
        *templates,
        "Overwatch",
        "Leak −2″",
        "Wading",
        "Broken",
    ):
        assert expected in text
    assert text.count("Smoke ☐1 ☐2 ☐3") == 4


def test_a_named_craft_keeps_the_number_that_the_map_gives_it():
    battle = Battle(attacker=Attacker(craft=(Craft("B7", name="Marsh Harrier"),)))
    assert all(each in text_of(printed(battle, cut_outs=True)) for each in ("Marsh Harrier", "Boat B7"))


def test_a_wide_craft_is_turned_and_one_larger_than_the_paper_is_reported():
    battle = replace(typical(), footprints=Footprints(boat=Footprint(9, 1), transport=Footprint(8, 12)))
    pack = printed(battle, cut_outs=True)
    with opened(pack.pdf) as document:
        assert [inches(rect) for page in document.pages for rect in page.rects] == [(1, 9)] * 6
    assert pack.warnings[0].startswith("A transport of 8″ by 12″ does not fit on the paper")
