import csv
from dataclasses import replace
from decimal import Decimal

import pytest
from lxml import html

from beachhead.exporting.exports import exported
from beachhead.exporting.forms import Detail, Form
from beachhead.importing.reading import read_army
from tests.exporting.armies import built, read_back, shape, text_of, typed, with_house_rules
from tests.support import LISTS

READABLE = [form for form in Form if form is not Form.ROSZ]


@pytest.mark.parametrize("form", READABLE)
@pytest.mark.parametrize("short", [False, True])
def test_notes_go_only_if_asked(form, short):
    for army in (built(), typed(notes="Hold the ridge")):
        assert "ridge" not in text_of(army, form, short=short)
        assert "Hold the ridge" in text_of(army, form, short=short, notes=True)


@pytest.mark.parametrize("form", READABLE)
def test_every_form_shows_the_house_rules(form):
    army = with_house_rules(typed(), "Friday club")
    assert text_of(army, form, short=True).count("House rules: Friday club") == 1
    if form not in (Form.HTML, Form.BBCODE):
        back = read_back(army, form).army
        assert (back.name, shape(back)) == (army.name, shape(army))


@pytest.mark.parametrize("form", [Form.ROS, Form.ROSZ, Form.CSV])
@pytest.mark.parametrize("name", ["dark-angels", "imperial-guard"])
def test_an_army_with_no_roster_reads_back(form, name):
    army = read_army(LISTS / f"{name}.csv").army
    back = read_back(army, form).army
    assert (back.name, back.points, len(back.model_by_id)) == (army.name, army.points, len(army.model_by_id))


def test_a_roster_has_what_was_changed_by_hand():
    army = built()
    squad = replace(army.units[0], name="Blues", points=Decimal(70))
    army = replace(army, name="Mine", points_limit=None, units=(squad, replace(typed().units[1], id="new")))
    back, warnings = read_back(army, Form.ROS)
    assert (back.name, back.points_limit, shape(back), warnings) == ("Mine", None, shape(army), ())
    assert exported(army, Form.ROS, Detail()).warnings == (
        "Other list builders will not find Tank in their game data.",
    )


def test_an_unchanged_roster_is_exported_as_it_is():
    army = built()
    assert exported(army, Form.ROS, Detail(notes=True)) == (army.roster.encode(), ())


def test_no_cell_is_a_formula():
    rows = csv.reader(text_of(typed("=1+1"), Form.CSV, notes=True).splitlines())
    cells = [cell for row in rows for cell in row if "=1+1" in cell]
    assert len(cells) >= 5
    assert not any(cell.startswith("=") for cell in cells)


def test_the_phone_page_stands_alone_and_its_links_lead_to_rules():
    name = '<script>alert("x")</script><img src=a>'
    page = html.fromstring(text_of(typed(name), Form.HTML, notes=True))
    assert page.xpath("//script | //link | //*[@src]") == []
    assert page.xpath("//details/summary//b/text()") == [name, "Tank"]
    assert page.xpath("//td/a/text() | //p/a/text()") == ["Searing", "Searing"]
    (link,) = set(page.xpath("//@href"))
    assert page.get_element_by_id(link.removeprefix("#")).text_content() == f"Searing{name} burns."


def test_a_short_phone_page_has_no_stat_lines_or_rules():
    page = html.fromstring(text_of(typed(), Form.HTML, short=True))
    assert page.xpath("//table | //a") == []
    assert "3× Gulls: Gulls gun" in page.text_content()
