import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

import pytest
from markdown_it import MarkdownIt

from beachhead.catalogue.installed import games_in
from beachhead.exporting.forms import Form
from beachhead.files.resources import resource
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.linked import catalogue_army
from beachhead.importing.reading import army_from_bytes, read_army
from beachhead.roster.saved import SavedForce, SavedRoster, SavedSelection
from tests.exporting.armies import built, read_back, shape, text_of, typed
from tests.support import LISTS, SHARED

WAYS = [(form, short) for form in (Form.TEXT, Form.MARKDOWN) for short in (False, True)]
ODD_NAMES = [
    *("Total", "10 Boyz", "Squad (5)", "Created with love", "Fortification", "Configuration", "Note: run"),
    *("Orks 1000 pts", "[WIP] Orks", "{x}", "Unit, Name, Points", "A - B - C", "Who? Me?", "Leading: Boyz"),
    *("Guard (3 models): 5", "Captain with power sword, bolter", "1.", "Łódź 兵"),
]


def assert_reads_back(army):
    for form, short in WAYS if army.units else ():
        back = read_back(army, form, short=short, notes=True).army
        assert [(unit.name, unit.points, len(unit.models)) for unit in back.units] == shape(army), (
            form,
            short,
        )


def test_plain_text():
    assert text_of(built(), Form.TEXT, short=True).splitlines() == [
        "Reds (95 of 500 points)",
        "Faction: Host",
        "Game: Game",
        "",
        "Troops (75)",
        "- Reds (4 models): 75",
        "",
        "Heroes (20)",
        "- Medic (0 models): 20",
    ]


@pytest.mark.parametrize("form", [Form.TEXT, Form.MARKDOWN])
def test_the_full_form_keeps_the_heading_the_models_and_their_wargear(form):
    army = replace(typed("Tide *watch*", split=True), points_limit=Decimal(1500))
    back, warnings = read_back(army, form)
    assert (back.name, back.faction, back.points_limit, warnings) == (army.name, army.faction, 1500, ())
    assert [(m.name, m.wargear) for m in back.units[0].models] == [(army.name, (f"{army.name} gun",))] * 3
    assert [unit.split for unit in back.units] == [True, False]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_reads_back(name):
    assert_reads_back(typed(name))


@pytest.mark.parametrize(("size", "points"), [(0, 25), (1, 0), (2, -15), (40, 1498), (3, "44.125")])
def test_any_size_and_price_reads_back(size, points):
    army = typed(size=size, points=points)
    assert_reads_back(army)
    assert_reads_back(replace(army, units=army.units[:1]))


def test_a_unit_added_to_an_export_by_hand_is_read():
    text = text_of(built(), Form.TEXT) + "\n5x Scouts - 100 pts\n"
    assert shape(army_from_bytes(text.encode(), "list.txt").army)[-1] == ("Scouts", 100, 5)


@pytest.mark.parametrize("path", sorted(LISTS.glob("*.csv")), ids=lambda path: path.name)
def test_the_example_lists_read_back(path):
    assert_reads_back(read_army(path).army)


@cache
def games(folder):
    return games_in(folder)[0]


def test_every_unit_of_the_starter_game_reads_back():
    (game,) = games(resource("starter"))
    for catalogue in game.catalogues:
        assert_reads_back(catalogue_army(game, catalogue).army)


@pytest.mark.shared
def test_real_rosters_and_typed_lists_read_back():
    paths = [
        *(SHARED / "lists").glob("*.csv"),
        *(p for p in (SHARED / "rosters").iterdir() if p.suffix != ".tsv"),
    ]
    assert len(paths) > 15
    for army in (read_army(path).army for path in paths):
        assert_reads_back(army)
        assert read_back(army, Form.ROSZ).army.points == army.points
        assert read_back(replace(army, roster=""), Form.ROS).army.points == army.points


@pytest.mark.shared
@pytest.mark.parametrize(
    ("folder", "name"),
    [
        *(
            ("wh40k-2nd-edition", name)
            for name in ("Dark Angels", "Orks", "Eldar", "Imperial Guard", "Tyranids")
        ),
        ("wh40k-10e-f7d9351a", "Space Marines"),
    ],
)
def test_every_unit_of_a_real_catalogue_reads_back(folder, name):
    (game,) = games(SHARED / "data" / folder)
    army = catalogue_army(game, next(key for key, each in game.catalogues.items() if name in each.name)).army
    assert len(army.units) > 10
    assert_reads_back(army)


def test_a_name_is_never_markdown():
    name = "1. *A* <b> [x](y) `z` &amp; # _q_"
    tokens = MarkdownIt().parse(text_of(typed(name), Form.MARKDOWN, notes=True))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    assert name in [child.content for child in inline]


def test_a_name_is_never_bbcode():
    text = text_of(typed("[url=x]A[/url] [/b]"), Form.BBCODE, notes=True)
    assert set(re.findall(r"\[/?([a-z*]+)", text)) == {"b", "u", "list", "*"}
    assert text.count("[b]") == text.count("[/b]")
    assert "[url=x]A[/url]" in text.replace("\N{ZERO WIDTH SPACE}", "")


def test_the_choices_under_a_switch_are_not_exported():
    def choice(name, chosen):
        return SavedSelection(name, name, selections=(SavedSelection(chosen, chosen),))

    choices = choice("Show/Hide Options", "Legends are visible"), choice("Detachment", "Spearhead")
    army, _ = army_from_roster(
        SavedRoster("r", "Host", forces=(SavedForce("f", "Force", selections=choices),))
    )
    assert text_of(army, Form.TEXT).splitlines() == ["Host (0 points)", "Detachment: Spearhead"]
