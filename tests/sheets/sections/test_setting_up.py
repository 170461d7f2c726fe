"""The pack's first pages are enough to lay out the table and start the game."""

from dataclasses import replace

import pytest

from beachhead.battle.values import Battle
from beachhead.scenario.parts import TerrainType
from beachhead.setup.values import Defender, Fortification, Measure, Options, Terrain
from beachhead.sheets.options import Copy, Section
from tests.sheets.printed import pages_of, printed, text_of, typical
from tests.support import army, unit


def test_each_piece_of_terrain_has_its_place_size_and_turn():
    terrain = (
        Terrain("a", TerrainType.WOOD, "Alder carr", 12, 38.5, 10, 6, 345, "Blocks <all> sight."),
        Terrain("b", TerrainType.HILL, "", 50, 40, angle=30),
    )
    forts = (Fortification("F1", "Pillbox", x=30, y=25), Fortification("F2"))
    text = text_of(
        printed(Battle(terrain=terrain, defender=Defender(fortifications=forts)), Section.BRIEFING)
    )
    for expected in (
        "Alder carr (wood) 10″ by 6″, with its middle 12″ from the left edge and 9.5″ from the far edge, "
        "turned 15° anticlockwise. Blocks <all> sight.",
        "Hill 6″ by 4″, with its middle 22″ from the right edge and 8″ from the far edge, turned 30° clock",
        "Pillbox (fortification) Its middle is 30″ from the left edge and 23″ from the far edge.",
        "Fortification 2 Placed at the table",
        "Beach Everything between 20″ and 30″ from the attacker's edge.",
    ):
        assert expected in text


def test_rulings_and_the_quick_reference_give_the_options_as_they_stand():
    options = Options(one_character_per_boat=True, passengers_in_tanks=True, squadron_coherency=7.5)
    text = text_of(printed(replace(typical(), options=options), Section.BRIEFING, Section.REFERENCE))
    assert "no link over 7.5″" in text
    assert "Troops may ride in a tank" in text
    assert "A boat takes 1 character at most." in text
    assert not any(words in text.lower() for words in ("unless", "is empty", "ordinary places"))


@pytest.mark.parametrize(
    ("measure", "points", "expected"),
    [
        (Measure.POINTS, 0, "A share of an army that has no points is reckoned in models."),
        (Measure.STRICT, 9, "on the beach. That holds in points, models and units alike."),
        (Measure.UNITS, 9, "at most 15% of the army's units on the beach."),
    ],
)
def test_the_checklist_gives_the_measure_that_is_really_used(measure, points, expected):
    battle = Battle(Options(measure), defender=Defender(army(unit("u", "trooper", points=points))))
    text = text_of(printed(battle, Section.BRIEFING))
    assert expected in text
    assert ("no points" in text) is (points == 0)


@pytest.mark.parametrize(("copy", "is_listed"), [(Copy.BOTH, False), (Copy.DEFENDER, True)])
def test_combat_squads_are_a_step_only_where_someone_might_have_them(copy, is_listed):
    assert ("which squads are split" in text_of(printed(Battle(), Section.BRIEFING, copy=copy))) is is_listed


@pytest.mark.parametrize(("lines", "score_page", "reference_page"), [(0, 5, 3), (45, 4, 5)])
def test_the_score_sheet_fills_a_bare_back_before_the_quick_reference(lines, score_page, reference_page):
    battle = replace(typical(), house_rules="A house rule.\n" * lines)
    pack = printed(battle, Section.BRIEFING, Section.REFERENCE, Section.SCORE_SHEET)
    pages, marks = pages_of(pack.pdf), dict(pack.bookmarks)
    assert (marks["Score sheet"], marks["Quick reference"], pack.pages) == (
        score_page,
        reference_page,
        6 - (not lines),
    )
    assert " ".join(pages).count("Fill it in") == 1
    assert (pages[1].index("Score sheet") < pages[1].index("Quick reference")) is bool(lines)


def test_the_pack_says_how_craft_are_loaded():
    text = text_of(printed(typical(), Section.BRIEFING))
    assert "5 places for troopers or characters (1 each) or support weapons (2 each). Berth: 1 place" in text
    assert "A support weapon and its crew share a craft." in text


def test_a_briefing_alone_has_no_empty_list_of_contents():
    assert "In this pack" not in text_of(printed(typical(), Section.BRIEFING))
    assert "In this pack" in text_of(printed(typical(), Section.BRIEFING, Section.DEFENCE))


def test_the_checklist_says_where_the_defender_may_deploy():
    text = text_of(printed(typical(), Section.BRIEFING))
    assert "may deploy on the beach, in fortifications." in text
    assert "may deploy forward, but only infiltrator units, or units of a side that holds Ambush" in text
