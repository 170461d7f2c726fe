from dataclasses import replace
from itertools import combinations

import pytest

from beachhead.battle.values import Battle
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Attacker, Craft, Footprint, Footprints
from beachhead.sheets.options import Paper
from tests.sheets.printed import fought, layout_faults, opened, printed, text_of, typical


def inches(mark):
    return round(mark["width"] / 72, 3), round(mark["height"] / 72, 3)


def pieces_of(page):
    """The cut lines: the rectangles of craft, fortifications and counters, and the templates' circles."""
    circles = (curve for curve in page.curves if curve["fill"] and len(set(inches(curve))) == 1)
    return [*page.rects, *(circle for circle in circles if inches(circle)[0] > 1)]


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
    assert [sizes.count(size) for size in ((6, 6), (4, 4), (2, 2), (2.5, 4), (4, 6), (4, 2))] == [
        2,
        2,
        2,
        6,
        2,
        1,
    ]
    assert layout_faults(pack.pdf) == []
    assert b"/PrintScaling /None" in pack.pdf


def test_craft_are_named_and_every_template_and_marker_is_there():
    text = text_of(printed(typical(), cut_outs=True))
    templates = [f"{kind} Radius {radius}″" for kind in ("Blast", "Smoke") for radius in (1, 2, 3)]
    for expected in (
        *typical().craft_label.values(),
        *templates,
        "Overwatch",
        "Leak −2″",
        "Wading",
        "Broken",
    ):
        assert expected in text
    assert text.count("Smoke ☐1 ☐2 ☐3") == 8


def test_a_named_craft_keeps_the_number_that_the_map_gives_it():
    battle = Battle(attacker=Attacker(craft=(Craft("B7", name="Marsh Harrier"),)))
    assert all(
        each in text_of(printed(battle, cut_outs=True)) for each in ("Marsh Harrier", "B7 · First wave")
    )


def test_a_wide_craft_is_turned_and_one_larger_than_the_paper_is_reported():
    battle = replace(typical(), footprints=Footprints(boat=Footprint(9, 1), transport=Footprint(8, 12)))
    pack = printed(battle, cut_outs=True)
    with opened(pack.pdf) as document:
        assert [inches(rect) for page in document.pages for rect in page.rects].count((1, 9)) == 6
    assert pack.warnings[0].startswith("A transport of 8″ by 12″ does not fit on the paper")


def test_a_craft_has_its_wave_and_a_ring_of_a_bases_size_for_each_passenger():
    battle = typical()
    pack = printed(
        replace(battle, attacker=replace(battle.attacker, craft=battle.attacker.craft[:1])), cut_outs=True
    )
    with opened(pack.pdf) as document:
        rings = [c for page in document.pages for c in page.curves if 0.95 < inches(c)[0] == inches(c)[1] < 1]
    assert len(rings) == len(battle.attacker.craft[0].models) == 5
    assert "Boat 1 First wave · Move 10″ · Armour 12 Tactical Squad 1, half 1 Sergeant" in text_of(pack)


def test_a_battle_on_land_has_its_markers_and_no_templates():
    battle = fought("five-beacons")
    text = text_of(printed(battle, cut_outs=True))
    assert all(f"{marker.label} Held from within" in text for marker in battle.scenario.markers)
    assert not any(word in text for word in ("Blast", "Smoke", "Leak", "Wading"))
