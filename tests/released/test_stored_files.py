"""Battles, games in progress, side files and armies of version 0.1.0 open whole."""

import json
import shutil
from pathlib import Path

import pytest

import beachhead
from beachhead.battle.storage.side_file import open_side, put_side
from beachhead.play.plan_changes import change_of_plan, digest
from tests.released import games
from tests.released.records import NEWER_CODES, SAMPLES, assert_as_recorded, rebuilt, record
from tests.support import ROOT

GAMES = [SAMPLES / "every-field.beachhead", *sorted((SAMPLES / "games").iterdir())]
BATTLES = [ROOT / "tests" / "battle" / "storage" / "samples" / "version-1.beachhead", *GAMES]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def findings(battle):
    known = (each for each in beachhead.check(battle) if each.code not in NEWER_CODES)
    return [[each.code, each.severity, list(each.subjects), each.side] for each in known]


@each(BATTLES)
def test_a_battle_opens_whole_and_is_judged_as_before(path):
    opened, recorded = beachhead.open_battle(path), record(path.stem)
    assert (opened.warnings, opened.fingerprint) == ((), recorded["fingerprint"])
    assert_as_recorded(opened.battle, recorded["battle"])
    assert findings(opened.battle) == recorded["findings"]
    assert digest(opened.battle) == recorded["digest"]


@each(BATTLES)
def test_a_battle_loses_nothing_when_saved_over_itself(path):
    copy = shutil.copy(path, "mine.beachhead")
    beachhead.save_battle(beachhead.open_battle(copy).battle, copy)
    assert_as_recorded(beachhead.open_battle(copy).battle, record(path.stem)["battle"])


@each(BATTLES)
def test_a_program_may_replace_every_field_with_plain_values(path):
    recorded = record(path.stem)
    battle = rebuilt(beachhead.open_battle(path).battle, recorded["battle"])
    assert findings(battle) == recorded["findings"]
    beachhead.save_battle(battle, "mine.beachhead")
    assert_as_recorded(beachhead.open_battle("mine.beachhead").battle, recorded["battle"])


@each(GAMES)
def test_a_game_resumes_where_it_was_and_goes_on_as_it_would_have(path):
    battle, recorded = beachhead.open_battle(path).battle, record(path.stem)
    assert bool(change_of_plan(battle, battle.game)) == recorded["plan_changed"]
    assert json.loads(json.dumps(games.situation(battle))) == recorded["situation"]
    assert_as_recorded(games.played_on(battle), recorded["played_on"])


@each(GAMES)
def test_a_log_is_saved_with_its_old_keys_and_values(path):
    beachhead.save_battle(beachhead.open_battle(path).battle, "mine.beachhead")
    saved = json.loads(Path("mine.beachhead").read_bytes())["game"]["log"]
    for old, new in zip(json.loads(path.read_bytes())["game"]["log"], saved, strict=True):
        assert {key: new.get(key) for key in old} == old


@each(sorted(SAMPLES.glob("*.beachhead-side")))
def test_a_side_file_opens_whole_and_goes_into_a_battle(path):
    sent, recorded = open_side(path), record(path.stem)
    assert (sent.role, sent.secrets, sent.warnings) == (recorded["role"], recorded["secrets"], ())
    assert_as_recorded(sent.battle, recorded["battle"])
    battle = put_side(beachhead.open_battle(BATTLES[0]).battle, sent)
    assert_as_recorded(getattr(battle, sent.role), recorded["battle"][sent.role])


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (SAMPLES / "harbour-marines.beachhead-army", "harbour-marines"),
        (BATTLES[0].with_suffix(".beachhead-army"), "dark-angels"),
    ],
)
def test_a_saved_army_opens_whole(path, name):
    imported = beachhead.read_army(path)
    assert imported.warnings == ()
    assert_as_recorded(imported.army, record(name))


def test_the_roster_in_a_saved_army_still_matches_the_starter_data():
    army = beachhead.read_army(SAMPLES / "harbour-marines.beachhead-army").army
    Path("mine.ros").write_text(army.roster, encoding="utf-8")
    priced = beachhead.read_army("mine.ros", ROOT / "resources" / "starter")
    assert priced.warnings == ()
    assert [(unit.origin, unit.points) for unit in priced.army.units] == [
        (unit.origin, unit.points) for unit in army.units
    ]


@pytest.mark.parametrize(
    ("key", "other"),
    [
        ("title", "Another"),
        ("gone", 1),
        ("terrain", []),
        ("table", {"sea_edge": {"$enum": "W", "value": "west"}}),
    ],
)
def test_a_difference_from_the_record_would_be_noticed(key, other):
    with pytest.raises(AssertionError):
        assert_as_recorded(
            beachhead.open_battle(GAMES[0]).battle, record("every-field")["battle"] | {key: other}
        )
