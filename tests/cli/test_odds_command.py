import json
from decimal import Decimal
from fractions import Fraction

import pytest

from beachhead.cli.app import run


def odds(capsys, *arguments):
    status = run(["odds", "--craft", *arguments])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["boat", "--penetration", "3D6+9"], ("1/3", "1/3", "1/3")),
        (["boat", "--penetration", "3d6 + 9", "--hits", "2"], ("1/9", "7/27", "17/27")),
        (["boat", "--penetration", "D6+6"], ("8/9", "1/18", "1/18")),
        (["transport", "--penetration", "D20-1"], ("1/1", "0/1", "0/1")),
        (["transport", "--penetration", "D20-1", "--armour", "19"], ("29/30", "1/60", "1/60")),
        (["boat", "--penetration", "Auto", "--hits", "0"], ("1/1", "0/1", "0/1")),
    ],
)
def test_json_holds_reduced_fractions(capsys, arguments, expected):
    status, out, err = odds(capsys, *arguments, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == dict(zip(("intact", "leaking", "sunk"), expected, strict=True))


def test_a_fraction_of_thousands_of_digits_is_printed_whole(capsys):
    _, out, _ = odds(capsys, "transport", "--penetration", "5D20", "--hits", "1000", "--json")
    parts = [[int(Decimal(part)) for part in chance.split("/")] for chance in json.loads(out).values()]
    assert len(out) > 6 * 4300
    assert sum(Fraction(*pair) for pair in parts) == 1


def test_people_get_percentages_too(capsys):
    assert "sunk      63.0%  17/27" in odds(capsys, "boat", "--penetration", "3D6+9", "--hits", "2")[1]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["boat", "--penetration", "D6+?"], "--penetration"),
        (["boat", "--penetration", "-"], "--penetration"),
        (["boat", "--penetration", "1000000D1000000"], "at most 100 dice"),
        (["boat", "--penetration", "D6", "--hits", "-1"], "--hits"),
        (["boat", "--penetration", "D6", "--hits", "1001"], "0 to 1,000"),
        (["boat", "--penetration", "D6", "--armour", "0"], "--armour"),
        (["canoe", "--penetration", "D6"], "--craft"),
    ],
)
def test_bad_input_is_refused_by_name(capsys, arguments, named):
    status, out, err = odds(capsys, *arguments, "--json")
    assert (status, out) == (2, "")
    assert named in err


def test_another_scenarios_craft_is_found_by_its_name(capsys):
    status, out, _ = odds(capsys, "Raft", "--penetration", "D6+6", "--scenario", "river-crossing", "--json")
    assert (status, json.loads(out)["intact"]) == (0, "2/3")
