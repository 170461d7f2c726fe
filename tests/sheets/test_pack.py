import os
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from statistics import mode

import pytest
from reportlab.pdfgen.canvas import Canvas

from beachhead.army import Characteristic, Profile, Role
from beachhead.battle.values import Battle, with_side
from beachhead.checks.checker import check
from beachhead.checks.rule_texts import Stage, needs_met_by, topics
from beachhead.odds.fire import Fire
from beachhead.setup.values import Edge, Fortification, Measure, Options, Shot, Table
from beachhead.sheets.options import DEFAULT_SECTIONS, Copy, Paper, Section
from tests.sheets.printed import (
    example,
    layout_faults,
    opened,
    outline_of,
    pages_of,
    planned,
    printed,
    renamed,
    repeated,
    text_of,
    typical,
)
from tests.support import ROOT, army, unit


@pytest.fixture(scope="module")
def pack():
    return printed(typical())


@pytest.mark.parametrize("paper", Paper)
def test_the_typical_pack_is_short_and_each_summary_is_one_page(paper):
    pages = pages_of(printed(typical(), paper=paper).pdf)
    assert len(pages) <= 10
    for heading, total in (
        ("Attacker: Dark Angels", "Total 31 1,498"),
        ("Defender: Imperial Guard", "Total 43 999"),
    ):
        assert total in next(page for page in pages if page.startswith(heading))


def test_every_unit_model_and_craft_is_there(pack):
    battle, text = typical(), text_of(pack)
    for role in Role:
        force = battle.side(role).army
        for name in (*force.label.values(), *(model.name for model in force.model_by_id.values())):
            assert name in text
    assert all(text.count(name) >= 3 for name in battle.craft_label.values())
    assert pack.warnings == ()


def test_nothing_overlaps_or_is_tiny_or_nears_an_edge(pack):
    assert layout_faults(pack.pdf) == []
    assert b"Helvetica" not in pack.pdf
    assert b"/FontFile2" in pack.pdf


def test_the_layout_check_finds_each_kind_of_fault():
    canvas = Canvas(bad := BytesIO())
    for x, size, letter in ((100, 10, "A"), (102, 10, "B"), (12, 10, "E"), (200, 6.5, "S")):
        canvas.setFontSize(size)
        canvas.drawString(x, 400, letter)
    canvas.save()
    faults = " | ".join(layout_faults(bad.getvalue()))
    assert all(each in faults for each in ("A is on B", "E is at the edge", "S is 6.5 points", "Helvetica"))


def test_pages_are_numbered_and_bookmarks_and_contents_point_at_their_sections(pack):
    pages = pages_of(pack.pdf)
    assert all(f"Page {number} of {pack.pages}" in page for number, page in enumerate(pages, 1))
    assert outline_of(pack.pdf) == list(pack.bookmarks)
    for name in ("Setting up", "Manifest", "Fire plan", "Craft cards", "Deployment"):
        assert name in pages[dict(pack.bookmarks)[name] - 1]
    assert f"Deployment {dict(pack.bookmarks)['Deployment']}" in pages[1]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_paper(paper, size):
    with opened(printed(typical(), Section.FIRE_PLAN, paper=paper).pdf) as document:
        assert (round(document.pages[0].width), round(document.pages[0].height)) == size


def test_the_same_battle_gives_the_same_bytes_in_another_process(pack):
    script = (
        "import hashlib; from tests.sheets.printed import printed, typical; "
        "print(hashlib.sha256(printed(typical()).pdf).hexdigest())"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=elsewhere, capture_output=True, text=True
    )
    assert done.stdout.strip() == sha256(pack.pdf).hexdigest()


def test_ink_saving_uses_no_colour():
    def colours(**options):
        with opened(printed(typical(), Section.DEFENCE, Section.COMBAT_SQUADS, **options).pdf) as document:
            marks = [mark for page in document.pages for kind in page.objects.values() for mark in kind]
        used = (mark.get(key) for mark in marks for key in ("stroking_color", "non_stroking_color"))
        return {colour for colour in used if isinstance(colour, tuple) and len(set(colour)) > 1}

    assert colours()
    assert not colours(ink_saving=True)


@pytest.mark.parametrize("sections", [(), (Section.CRAFT_CARDS,)])
def test_errors_are_on_the_first_page_whatever_is_ticked(sections):
    battle = with_side(
        with_side(typical(), Role.ATTACKER, craft=typical().attacker.craft[2:]), Role.DEFENDER, deployment=()
    )
    errors = [finding.message for finding in check(battle) if finding.is_error]
    first = pages_of(printed(battle, *sections).pdf)[0]
    assert len(errors) > 8
    assert f"Not legal. This set-up has {len(errors)} errors" in first
    assert all(message in first for message in errors)


def test_the_briefing_has_the_options_free_texts_and_rulings():
    battle = replace(
        typical(),
        options=Options(Measure.UNITS, one_character_per_boat=True, squadron_coherency=7.5),
        objective="Hold the <mill> & bridge",
        game_length="Six turns",
        house_rules="No virus bombs\nNo vortex",
    )
    text = text_of(printed(battle, Section.BRIEFING))
    for expected in (
        "Objective Hold the <mill> & bridge",
        "Game length Six turns",
        "Agreed rules No virus bombs No vortex",
        "15% of the army's units",
        "A boat takes 1 character at most",
        "no link over 7.5″",
        "1. Lay out the table The table is 72″ wide and 48″ deep. Its south edge is the sea edge",
        "Smoke or normal is chosen for each shot",
    ):
        assert expected in text


@pytest.mark.parametrize(
    ("edge", "corner"),
    [
        (Edge.SOUTH, "south-west"),
        (Edge.WEST, "north-west"),
        (Edge.NORTH, "north-east"),
        (Edge.EAST, "south-east"),
    ],
)
def test_the_map_has_the_sea_on_its_edge(edge, corner):
    pack = printed(replace(typical(), table=Table(sea_edge=edge)), Section.BRIEFING, Section.FIRE_PLAN)
    with opened(pack.pdf) as document:
        sea, land = (document.pages[0].search(name)[0] for name in (r"\bSea\b", "Objective zone"))
    seawards = {
        Edge.SOUTH: sea["top"] - land["top"],
        Edge.NORTH: land["top"] - sea["top"],
        Edge.EAST: sea["x0"] - land["x0"],
        Edge.WEST: land["x0"] - sea["x0"],
    }
    assert seawards[edge] > 50
    assert f"Measured from the {corner} corner" in text_of(pack)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("house_rules", ["", "A long house rule. " * 400], ids=["short", "long"])
def test_the_whole_quick_reference_is_the_front_and_back_of_one_sheet(paper, house_rules):
    battle = replace(typical(), house_rules=house_rules)
    pack = printed(battle, Section.BRIEFING, Section.REFERENCE, copy=Copy.DEFENDER, paper=paper)
    front = dict(pack.bookmarks)["Quick reference"]
    assert (front % 2, pack.pages) == (1, front + 1)
    sheet = " ".join(pages_of(pack.pdf)[-2:]).replace("- ", "-")
    for topic in topics(battle, on_paper=True).values():
        if topic.stage is Stage.IN_PLAY and topic.key not in ("scoring", "turns"):
            lines = (*topic.steps, *topic.notes, *topic.rulings)
            for words in (*lines, *(cell for row in topic.rows for cell in row)):
                assert words in sheet


@pytest.mark.parametrize("paper", Paper)
def test_both_sides_of_the_quick_reference_have_one_size_of_type(paper):
    with opened(printed(typical(), Section.REFERENCE, paper=paper).pdf) as document:
        sizes = [mode(round(char["size"], 1) for char in page.chars) for page in document.pages]
    assert len(sizes) == 2
    assert sizes[0] == sizes[1] >= 8.5


def test_no_rule_is_printed_twice_and_none_is_about_the_program(pack):
    text = text_of(pack)
    rules = topics(typical(), on_paper=True, met=needs_met_by(typical())).values()
    lines = [line for topic in rules for line in (*topic.steps, *topic.notes, *topic.rulings)]
    assert len(lines) > 40
    assert [line for line in lines if text.count(line) != 1] == []
    assert not any(words in text for words in ("on the map", "option", "warning", "automatic", "screen"))


def test_a_datasheet_is_printed_only_if_it_adds_to_the_summary():
    plain, noted = unit("plain", "2 trooper"), unit("noted", "trooper", notes="Hates orks.")
    battle = planned(army(plain, noted), army(plain))
    attacker, defender = pages_of(printed(battle, Section.SUMMARIES, Section.DATASHEETS).pdf)
    assert "Notes: Hates orks." in attacker
    assert "Plain" not in attacker.split("Datasheets")[1]
    assert "Datasheets" not in defender
    assert "Plain" in text_of(printed(battle, Section.DATASHEETS))


def test_the_quick_reference_leaves_out_what_the_armies_cannot_use():
    foot = army(unit("mob", "5 trooper", points=50))
    pack = printed(planned(foot, foot), Section.REFERENCE)
    assert pack.pages == 1
    assert "Assault boat 10″ 12" in text_of(pack)
    whole = text_of(printed(planned(foot, foot), Section.REFERENCE, copy=Copy.ATTACKER))
    for unused in ("Transport 8″", "overwatch", "Rapid Fire", "turret", "Bike", "Imperial Guard"):
        assert unused not in text_of(pack)
        assert unused in whole


SIGNS = {
    Section.BRIEFING: "Lay out the table",
    Section.REFERENCE: "When a craft sinks",
    Section.SCORE_SHEET: "Turn record",
    Section.SUMMARIES: "Made up of",
    Section.DATASHEETS: "marine · 354 points",
    Section.MANIFEST: "comes on in turn 2",
    Section.CRAFT_CARDS: "2 leaks",
    Section.COMBAT_SQUADS: "Two combat squads",
    Section.FIRE_PLAN: "Aim point",
    Section.DEFENCE: "may never enter",
}


@pytest.mark.parametrize("section", SIGNS)
def test_each_tick_governs_its_section(section):
    text = text_of(printed(typical(), section))
    assert SIGNS[section] in text
    assert all(other not in text for other in SIGNS.values() if other != SIGNS[section])


def test_names_print_as_typed():
    names = (
        "Squad <Alpha> & Co",
        "Da <b>Boyz &amp;",
        "Zażółć gęślą jaźń",
        "Φάλαγγα",
        "Гвардия",
        "暗黑天使たち",
        "검은 똠방 천사",
        "⚔ Elite ★",
    )
    pack = printed(planned(renamed(example("dark-angels"), *names), example("imperial-guard")))
    assert all(name in text_of(pack) for name in names)
    assert pack.warnings == ()


def test_a_character_that_no_font_has_is_reported():
    pack = printed(planned(army(unit("u", "trooper", name="Happy 😀 few ก")), army()), Section.SUMMARIES)
    assert "Happy □ few □" in text_of(pack)
    assert "U+1F600" in pack.warnings[0]


def test_long_names_wrap_without_loss():
    long, unbroken = "The Most Honourable and Venerable Company of the Watch " * 3, "W" * 150
    battle = planned(
        renamed(example("dark-angels"), long, "x", unbroken),
        army(unit("u", "trooper", name=long)),
        combat_squads=True,
    )
    craft = tuple(replace(each, name=long) for each in battle.attacker.craft[:2]) + battle.attacker.craft[2:]
    battle = replace(with_side(battle, Role.ATTACKER, craft=craft), title=long)
    pack = printed(battle, *DEFAULT_SECTIONS - {Section.REFERENCE})
    assert long.strip() in text_of(pack)
    assert unbroken in text_of(pack).replace(" ", "")
    assert layout_faults(pack.pdf) == []


@pytest.mark.parametrize("text", ["line\n" * 90, "a\x00\ud800\tb"], ids=["taller than a page", "unprintable"])
def test_freak_text_anywhere_still_prints(text):
    figures = (Characteristic(text, "1"), Characteristic("S", "2"))
    freak = unit("u", "trooper", name=text, profiles=(Profile("Gun", text, figures),), notes="LAST")
    battle = planned(army(freak, name=text), army(freak))
    battle = with_side(battle, Role.DEFENDER, fortifications=(Fortification("F1", text, x=9, y=25),))
    battle = with_side(battle, Role.ATTACKER, shots=(Shot(9, 25),))
    assert text_of(printed(replace(battle, title=text, objective=text))).count("Notes: LAST") == 2


def test_a_200_model_battle_keeps_its_summaries_to_a_page_and_its_cards_whole():
    battle = planned(
        repeated(example("orks-from-a-spreadsheet"), 4), repeated(example("imperial-guard"), 5), waves=2
    )
    pages = pages_of(printed(battle, paper=Paper.LETTER).pdf)
    assert "Total 220" in next(page for page in pages if page.startswith("Attacker:"))
    assert "Total 215" in next(page for page in pages if page.startswith("Defender:"))
    cards = [(page.count(" · Armour"), page.count("From aboard:")) for page in pages]
    assert all(tops == feet for tops, feet in cards)
    assert sum(tops for tops, _ in cards) == len(battle.attacker.craft) > 40


@pytest.mark.parametrize("table", [Table(), Table(0, 0), Table(10_000, 3, 1, 1, 1), Table(water=60)])
def test_an_empty_battle_prints_on_any_table(table):
    assert "Amphibious landing" in pages_of(printed(Battle(table=table)).pdf)[0]


def test_the_forecast_is_printed_only_when_asked_for():
    battle = replace(typical(), incoming_fire=(Fire("Krak", "D6+20"),))
    assert "Forecast" not in text_of(printed(battle))
    pack = printed(battle, Section.FORECAST)
    # One turn at sea, and a hit that strikes the craft 4 times in 6 and then sinks it half the time.
    assert "Turn 2: 33.3%" in text_of(pack)
    assert "Left out: rolls to hit" in text_of(pack)
    assert layout_faults(pack.pdf) == []


@pytest.mark.parametrize(
    ("fire", "why"),
    [
        ((), "Choose the incoming fire"),
        ((Fire("Krak", "lots"),), "Give the armour penetration of Krak"),
    ],
)
def test_a_forecast_without_figures_says_why_on_paper_and_in_a_warning(fire, why):
    pack = printed(replace(typical(), incoming_fire=fire), Section.FORECAST)
    assert f"Forecast No figures. {why}" in text_of(pack)
    assert pack.warnings[0].startswith(f"The forecast has no figures. {why}")


def test_the_forecast_never_rounds_a_chance_to_nothing():
    text = text_of(printed(replace(typical(), incoming_fire=(Fire("Gun", "2D6+8"),)), Section.FORECAST))
    assert "under 0.1%" in text
    assert " 0.0%" not in text
