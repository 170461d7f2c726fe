import json
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from beachhead.army.house_rules import MAX_RULES, NewCost
from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.house.edits import new_rule, renamed, with_rule
from beachhead.house.file import read_rules, save_rules
from beachhead.house.layer import layered
from beachhead.house.sentences import sentence
from beachhead.importing.linked import army_of
from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army
from beachhead.library import house_rules as shelf
from beachhead.library.tidying import move_library
from tests.house.data import game, roster, spot

SAMPLE = Path(__file__).with_name("version-1.beachhead-rules")


@pytest.fixture
def club():
    return read_rules(SAMPLE)[0]


@pytest.fixture
def army(club, tmp_path):
    return army_of(roster(layered(game(tmp_path / "data"), club), ("Wader", "Pike"), "Toad Riders")).army


def test_the_frozen_sample_is_read_whole(club, army, tmp_path):
    assert read_rules(SAMPLE)[1] == ()
    assert [(sentence(one), one.off) for one in club.rules] == [
        ("Pike costs 2.5 points wherever it is offered.", False),
        ("For the force “Patrol”, at most 75% of the points may be spent on Line in the list.", False),
        ("There is no upper limit on the number of Wader in a force.", True),
        ("Diver is banned.", False),
        ("Toad Riders is a new unit in Line, from 54 points.", False),
    ]
    assert (army.points, army.list_findings) == (Decimal("76.5"), ())
    save_rules(club, path := tmp_path / "Again.beachhead-rules")
    assert read_rules(path) == (club, ())


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda tree: tree.update(version=2), "newer Beachhead"),
        (lambda tree: tree.update(format="beachhead-army"), "not a file of house rules"),
        (lambda tree: tree["rules"][0].update(change={"cost": "lots"}), "rule 1.*cost.*must be a number"),
        (lambda tree: tree["rules"][0].update(change={}), "rule 1.*is missing"),
        (lambda tree: tree["rules"][1]["change"].update(amount=-1), "rule 2.*at least 0"),
        (
            lambda tree: tree["rules"][4]["change"]["models"][0].update(kind="toad"),
            "rule 5.*model 1.*trooper",
        ),
        (lambda tree: tree["rules"][4]["change"]["models"][0].update(least=10**6), "at most 200"),
        (lambda tree: tree["rules"].append(tree["rules"][0]), "same id"),
        (lambda tree: tree.update(rules=tree["rules"] * 101), "the limit is 500"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_place(tmp_path, spoil, words):
    spoil(tree := json.loads(SAMPLE.read_text(encoding="utf-8")))
    (path := tmp_path / "Bad.beachhead-rules").write_text(json.dumps(tree))
    with pytest.raises(InputError, match=f"Bad.beachhead-rules.*{words}"):
        read_rules(path)


def test_a_set_cannot_grow_past_what_its_file_may_hold(club, tmp_path):
    full = replace(club, rules=tuple(replace(club.rules[-1], id=str(n)) for n in range(MAX_RULES)))
    with pytest.raises(InputError, match="limit of 500"):
        with_rule(full, new_rule(spot(game(tmp_path / "data"), "Wader"), NewCost(1)))


def test_nothing_else_is_saved_over_the_file_and_it_is_no_army(club, army, tmp_path):
    save_rules(club, path := tmp_path / "Club.txt")
    for write in (lambda: write_export(path, b"text"), lambda: save_army(army, path)):
        with pytest.raises(InputError, match="saved set of house rules"):
            write()
    with pytest.raises(InputError, match="house rules, not an army list"):
        read_army(path)
    assert read_rules(path)[0] == club


def test_a_saved_list_holds_its_rules_and_a_roster_keeps_their_prices(army, tmp_path):
    save_army(army, path := tmp_path / "List.beachhead-army")
    assert read_army(path, tmp_path / "data") == (army, ())
    (path := tmp_path / "List.ros").write_text(army.roster, encoding="utf-8")
    read, (warning,) = read_army(path, tmp_path / "data")
    assert (read.units, read.settings) == (army.units, ("House rules: Club",))
    assert "taken as saved" in warning


def test_the_library_has_one_file_for_a_set_and_takes_it_along_when_it_moves(club, tmp_path):
    (root := tmp_path / "old").mkdir()
    shelf.keep(root, club)
    shelf.keep(root, newer := renamed(club, "Friday"))
    (root / "House rules" / "Torn.beachhead-rules").write_text("{")
    (new_root := tmp_path / "new").mkdir()
    move_library(root, new_root)
    kept, (problem,) = shelf.kept_rules(new_root)
    assert kept == {new_root / "House rules" / "Friday.beachhead-rules": newer}
    assert "Torn" in problem.source
