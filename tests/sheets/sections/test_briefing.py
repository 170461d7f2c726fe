"""The briefing is enough to lay out the table and start the game."""

from dataclasses import replace

import pytest

from beachhead.battle.values import Battle
from beachhead.scenario.parts import TerrainType
from beachhead.setup.values import Attacker, Craft, Defender, Fortification, Measure, Options, Terrain
from beachhead.sheets.options import Copy, Section
from tests.sheets.printed import layout_faults, opened, pages_of, printed, text_of, typical
from tests.support import army, unit


def test_each_piece_of_terrain_has_its_place_size_and_turn():
    terrain = (
        Terrain("a", TerrainType.WOOD, "Alder carr", 12, 38.5, 10, 6, 345),
        Terrain("b", TerrainType.HILL, "", 50, 40, angle=30),
    )
    forts = (Fortification("F1", "Pillbox", x=30, y=25), Fortification("F2"))
    text = text_of(
        printed(Battle(terrain=terrain, defender=Defender(fortifications=forts)), Section.BRIEFING)
    )
    for expected in (
        "Terrain Measured from the south-west corner",
        "Alder carr (wood) 12″ east, 38.5″ north 10″ × 6″ 15° anticlockwise",
        "Hill 50″ east, 40″ north 6″ × 4″ 30° clockwise",
        "Pillbox (fortification) 30″ east, 25″ north 4″ × 2″",
        "Fortification 2 Placed at the table",
    ):
        assert expected in text


def test_rulings_and_the_quick_reference_give_the_options_as_they_stand():
    options = Options(one_character_per_boat=True, passengers_in_tanks=True, squadron_coherency=7.5)
    text = text_of(printed(replace(typical(), options=options), Section.BRIEFING, Section.REFERENCE))
    assert "no link over 7.5″" in text
    assert "troops may ride in a tank" in text
    assert not any(words in text.lower() for words in ("unless", "crosses empty", "ordinary places"))


@pytest.mark.parametrize(
    ("measure", "copy", "expected"),
    [
        (Measure.POINTS, Copy.BOTH, "Models, since the defender's list has no points"),
        (Measure.STRICT, Copy.BOTH, "Models and units, since"),
        (Measure.UNITS, Copy.BOTH, "Units One character"),
        (Measure.POINTS, Copy.ATTACKER, "Points One character"),
    ],
)
def test_the_terms_give_the_measure_that_is_really_used(measure, copy, expected):
    battle = Battle(Options(measure), defender=Defender(army(unit("u", "trooper"))))
    assert f"measured in {expected}" in text_of(printed(battle, Section.BRIEFING, copy=copy))


@pytest.mark.parametrize(("copy", "is_listed"), [(Copy.BOTH, False), (Copy.DEFENDER, True)])
def test_combat_squads_are_a_step_only_where_someone_might_have_them(copy, is_listed):
    assert ("Declare combat squads" in text_of(printed(Battle(), Section.BRIEFING, copy=copy))) is is_listed


def test_a_bare_back_before_the_quick_reference_gets_a_large_map():
    battle = replace(typical(), house_rules="A house rule.\n" * 45)
    pages = pages_of(printed(battle, Section.BRIEFING, Section.REFERENCE).pdf)
    assert [page.split()[:2] for page in pages[3:5]] == [["The", "map"], ["Quick", "reference"]]
    assert " ".join(pages).count("Turn record") == 1


def test_the_turn_record_says_what_is_due():
    record = text_of(printed(typical(), Section.BRIEFING)).split("Turn record")[1]
    assert "1 First wave comes on." in record
    assert "2 Second wave comes on. Due to land: Boat 1, Boat 2 and Boat 3." in record


def test_the_turn_record_counts_craft_too_many_to_name():
    fleet = Attacker(craft=tuple(Craft(f"B{n}") for n in range(20)))
    assert "2 Due to land: 20 boats." in text_of(printed(Battle(attacker=fleet), Section.BRIEFING))


def test_a_turn_record_has_all_eight_turns_however_short_the_room():
    records = []
    for lines in range(12, 28, 2):
        pack = printed(replace(typical(), house_rules="A house rule.\n" * lines), Section.BRIEFING)
        records += [(pack, record) for record in text_of(pack).split("Turn record")[1:]]
    assert records
    assert all(" 5 6 7 8 " in record for _, record in records)
    assert layout_faults(records[-1][0].pdf) == []


def test_a_briefing_alone_has_no_empty_list_of_contents():
    assert "In this pack" not in text_of(printed(typical(), Section.BRIEFING))
    assert "In this pack" in text_of(printed(typical(), Section.BRIEFING, Section.DEFENCE))


def test_the_checklist_says_where_the_defender_may_deploy():
    text = text_of(printed(typical(), Section.BRIEFING))
    assert "At most 15% in fortifications on the beach (here, Blue Squad), and the rest in" in text
    assert "Infiltrators may start forward, on land; with Ambush, Flank March or Forced March, any" in text


def test_the_edges_of_the_beach_are_dark_enough_to_see_in_grey():
    with opened(printed(Battle(), Section.BRIEFING).pdf) as document:
        page = document.pages[0]
        outlines = [
            mark
            for mark in (*page.rects, *page.curves)
            if mark["stroke"] and mark["width"] > 400 and max(mark["stroking_color"]) < 0.5
        ]
    depths = {round(72 * mark["height"] / mark["width"]) for mark in outlines}
    assert {10, 20} <= depths
