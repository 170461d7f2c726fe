from dataclasses import replace
from math import cos, sin, tau

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beachhead.files.errors import InputError
from beachhead.files.formats import TooNewError
from beachhead.scenario.file import open_scenario, scenario_from_bytes
from beachhead.scenario.parts import ClubRule, Marker, Zone
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.scenario.values import Scenario
from beachhead.scenario.writing import save_scenario, scenario_text
from tests.scenario.written import HEAD, read, scenario

FIELD = '[[zone]]\nid = "field"\nrect = [0, 0, 10, 10]\n'


def test_the_format_and_the_version_are_enough():
    assert scenario("") == Scenario()


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("title = Ferry Lane\n", "line 3", "not TOML"),
        ('[[zone]]\nid = "a"', "zone 1 (a)", "no shape"),
        (FIELD + "circle = [1, 1, 1]", "zone 1 (field)", "both rect and circle"),
        (FIELD + '[[marker]]\nid = "field"', "marker 1 (field), id", "already the id of a zone"),
        ('[[zone]]\nid = "a"\nrect = [0, 0, "half", 9]', "zone 1 (a), rect", '"half" is not a length'),
        ('[[zone]]\nid = "a"\nrect = [0, 5, 9, 5]', "zone 1 (a), rect", "no area"),
        ('[[zone]]\nid = "a"\ncircle = [90, 5, 9]', "zone 1 (a), circle", "no area"),
        ('[[zone]]\nid = "a"\npolygon = [[0,0],[4,4],[8,8]]', "zone 1 (a), polygon", "no area"),
        ('[[zone]]\nid = "a"\npolygon = [[0,0],[9,9],[9,0],[0,9]]', "zone 1 (a), polygon", "crosses itself"),
        (FIELD + "minus = [{ circle = [5, 5, 8] }]", "zone 1 (field), rect", "no area"),
        (FIELD + 'who = [{ traits = ["sneaky"] }]', "zone 1 (field), who", 'no trait "sneaky"'),
        (FIELD + '[[limit]]\nid = "l"\nin = ["feld"]', "limit 1 (l), in", 'Use "field"'),
        ('[[limit]]\nid = "l"\nat_least = "51%"\nat_most = "1/2"', "limit 1 (l), at_least", "above the most"),
        ('[[limit]]\nid = "l"\nat_most = "lots"', "limit 1 (l), at_most", "not an amount"),
        ('[[wave]]\nid = "w"\nenters = ["north"]', "wave 1 (w), enters", '"near"'),
        (
            '[[wave]]\nid = "w"\nside = "defender"\nby_craft = true',
            "wave 1 (w), by_craft",
            "Only the attacker",
        ),
        ('[[craft]]\nid = "raft"', "craft 1 (raft)", "no holds"),
        ('[[score]]\nfor = "win"', "score 1, for", '"hold"'),
        ('[[score]]\nmission = "raid"', "score 1, mission", 'no mission "raid"'),
        (FIELD + '[[score]]\nfor = "exit"\nwhere = ["field"]', "score 1, where", 'no edge "field"'),
        ("title = 2020-01-01", "title", "The date or time 2020-01-01"),
        ("turns =\N{NO-BREAK SPACE}6", "line 3", "Character 8 is a no-break space"),
        ("turns = [", "the end", "not TOML"),
        ("turns = true", "turns", "whole number"),
        ('[[marker]]\nid = "m"\nat = [nan, 1]', "marker 1 (m), at", ""),
        ("a" + ".a" * 200 + " = 1", "", "nests"),
        ("a = " + "[" * 5000, "", "nests"),
    ],
)
def test_a_refusal_names_the_file_the_key_and_the_fix(text, place, words):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.source == "club.beachhead-scenario"
    assert refusal.value.place.startswith(place)
    assert words in str(refusal.value)


def zones(count, corners=0, cut_outs=0, cut_corners=0):
    def shape(sides, radius):
        points = [
            [24 + radius * cos(tau * n / sides), 24 + radius * sin(tau * n / sides)] for n in range(sides)
        ]
        return f"polygon = {points}" if sides else f"circle = [24, 24, {radius}]"

    cuts = ", ".join([f"{{ {shape(cut_corners, 2)} }}"] * cut_outs)
    return "".join(f'[[zone]]\nid = "z{n}"\n{shape(corners, 20)}\nminus = [{cuts}]\n' for n in range(count))


@pytest.mark.parametrize(
    ("at_the_limit", "past_it", "words"),
    [
        (zones(100), zones(101), "101 items, and the limit is 100"),
        (zones(1, 100), zones(1, 101), "101 items, and the limit is 100"),
        (zones(10, 100), zones(11, 91), "1,001 corners, and the limit is 1,000"),
        (zones(5, 0, 10), zones(3, 0, 17), "51 cut-outs, and the limit is 50"),
        (zones(2, 0, 2, 25), zones(2, 0, 3, 17), "102 corners in their cut-outs, and the limit is 100"),
        (f'title = "{"x" * 200}"', f'title = "{"x" * 201}"', "201 characters, and the limit is 200"),
    ],
    ids=["zones", "corners", "all corners", "cut-outs", "corners cut out", "title"],
)
def test_a_scenario_past_a_limit_is_refused_with_that_limit_even_by_the_editor(at_the_limit, past_it, words):
    scenario(at_the_limit)
    with pytest.raises(InputError, match=words):
        read(past_it, unfinished=True)


def test_a_limit_may_have_equal_bounds_or_bounds_of_two_sorts():
    limits = '[[limit]]\nid = "a"\nat_least = "50%"\nat_most = "1/2"\n'
    limits += '[[limit]]\nid = "b"\nat_least = 900\nat_most = "5%"'
    assert len(scenario(limits).limits) == 2


def test_an_unknown_key_is_a_warning_with_the_nearest_known_one():
    (warning,) = read(FIELD + "fortifed = true").warnings
    assert '"fortifed"' in warning
    assert '"fortified"' in warning


def test_a_word_from_a_fixed_choice_may_be_typed_in_any_case():
    made = scenario('first_turn = "Roll"\n' + FIELD + 'side = "Defender"')
    assert (made.first_turn, made.zones[0].side) == ("roll", "defender")


def test_a_rectangle_may_be_written_from_any_corner():
    assert scenario('[[zone]]\nid = "a"\nrect = ["100%", 9, 0, 3]').zones[0].rect == (0, 3, "100%", 9)


@pytest.mark.parametrize("saved_as", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_as_windows_saves_it(saved_as):
    text = f'{HEAD}title = "Côte"\nstory = """\nOne.\nTwo."""\n'.replace("\n", "\r\n")
    assert scenario_from_bytes(text.encode(saved_as), "").scenario == Scenario("Côte", story="One.\nTwo.")


def test_a_newer_file_is_neither_read_nor_replaced(tmp_path):
    (path := tmp_path / "new.beachhead-scenario").write_text(HEAD.replace("1", "2"))
    with pytest.raises(TooNewError):
        open_scenario(path)
    with pytest.raises(TooNewError):
        save_scenario(Scenario(), path)


def test_an_unfinished_scenario_is_saved_and_opens_in_the_editor_alone(tmp_path):
    unfinished = Scenario(zones=(Zone("bow", polygon=((0, 0), (9, 9), (9, 0), (0, 9))),))
    save_scenario(unfinished, path := tmp_path / "work.beachhead-scenario")
    assert open_scenario(path, unfinished=True).scenario == unfinished
    with pytest.raises(InputError, match="crosses itself"):
        open_scenario(path)


@pytest.mark.parametrize("name", shipped_files())
def test_a_shipped_scenario_has_no_warning_and_is_written_back_whole(name):
    assert open_scenario(shipped_files()[name]).warnings == ()
    assert scenario_from_bytes(scenario_text(shipped(name)).encode(), "").scenario == shipped(name)


def test_saving_keeps_the_comments_and_unknown_keys_of_a_file_written_by_hand(tmp_path):
    path = tmp_path / "club.beachhead-scenario"
    path.write_text(
        f'# For Tuesday.\n{HEAD}title = "Ford"  # working title\nbeer = 2\n\n'
        '[[zone]]\nid = "north"\nrect = [0, 0, 9, 9]\n\n'
        '[[zone]]\nid = "south"  # by the door\nrect = [0, 9, 9, 20]\n'
    )
    before = open_scenario(path).scenario
    after = replace(
        before, turns=5, zones=(replace(before.zones[1], fortified=True),), markers=(Marker("m"),)
    )
    save_scenario(after, path)
    assert open_scenario(path).scenario == after
    for kept in ("# For Tuesday.", "# working title", "beer = 2", "# by the door"):
        assert kept in path.read_text()


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=30))
def test_any_text_comes_back_as_it_was(text):
    written = Scenario(text, story=f"{text}\n{text}", steps=(text,), rules=(ClubRule(text, text),))
    assert scenario_from_bytes(scenario_text(written).encode(), "").scenario == written
