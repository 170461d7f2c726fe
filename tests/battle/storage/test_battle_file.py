import copy
import hashlib
import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from beachhead.army import Role
from beachhead.battle.storage import battle_file
from beachhead.battle.storage.damage import DamagedError
from beachhead.battle.storage.side_file import differences, open_side, put_side, save_side
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError
from beachhead.files.formats import Format, TooNewError
from beachhead.files.reading import fingerprint
from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army
from beachhead.setup.values import Table
from tests.files.zips import zipped
from tools.schema import PUBLISHED, battle_schema

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAMPLES / "version-1.beachhead"
TREE = json.loads(SAMPLE.read_bytes())
BATTLE = battle_file.open_battle(SAMPLE).battle


def open_changed(path, value):
    tree = inner = copy.deepcopy(TREE)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return battle_file.battle_from_bytes(json.dumps(tree).encode(), "b")


def test_the_format_changes_only_with_a_migration_and_a_new_sample():
    shapes = json.loads((SAMPLES / "shapes.json").read_text())
    shape = hashlib.sha256(json.dumps(battle_schema(), sort_keys=True).encode()).hexdigest()
    assert shapes.get(str(battle_file.BATTLE_FORMAT.version)) == shape, (
        "see 'Changing the format' in docs/formats.md"
    )
    for version in range(1, battle_file.BATTLE_FORMAT.version + 1):
        battle, warnings, _ = battle_file.open_battle(SAMPLES / f"version-{version}.beachhead")
        army = read_army(SAMPLES / f"version-{version}.beachhead-army").army
        assert (battle.attacker.army, army.points, warnings) == (army, 1498, ())


def test_the_published_schema_is_current_and_fits():
    assert json.loads(PUBLISHED.read_text()) == battle_schema(), "run tools/schema.py"
    jsonschema.validate(json.loads(battle_file.battle_text(BATTLE)), battle_schema())


def test_saving_and_opening_changes_nothing(tmp_path):
    saved = battle_file.save_battle(BATTLE, path := tmp_path / "b")
    assert battle_file.open_battle(path) == (BATTLE, (), saved)
    assert saved == fingerprint(path)
    save_army(BATTLE.attacker.army, path := tmp_path / "a")
    assert read_army(path).army == BATTLE.attacker.army


def test_missing_keys_take_their_defaults_and_empty_lists_are_written():
    assert (
        battle_file.battle_from_bytes(b'{"format": "beachhead-battle", "version": 1}', "b").battle == Battle()
    )
    assert json.loads(battle_file.battle_text(Battle()))["attacker"]["riding"] == []


def test_a_battle_survives_utf16_and_a_zip():
    data = zipped({"b.txt": battle_file.battle_text(BATTLE).encode("utf-16")})
    assert battle_file.battle_from_bytes(data, "b").battle == BATTLE


def test_a_choice_may_be_typed_in_any_case():
    assert open_changed("attacker.craft.0.type", " BOAT").battle == BATTLE


def test_an_unknown_key_warns():
    (warning,) = open_changed("table.shoer", 60).warnings
    assert warning == 'b, table: The key "shoer" is not known, and is left out. Did you mean "shore"?'


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("attacker.army.units.0.models.0.kind", "elf", r'model 1 \(Master\), kind: "elf" .* "trooper"'),
        ("attacker.army.units.0.models.0.kind", None, '"kind" is missing'),
        ("attacker.army.units.0.points", "1e-999999999", "must be a number"),
        ("attacker.army.units.0.points", 1_000_001, "at most 1000000"),
        ("table.shore", True, "must be a number"),
        ("attacker.shots", [{}] * 10_001, "limit of 10,000"),
        ("version", 99, "newer Beachhead"),
        ("version", None, '"version" is missing'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_place(path, value, message):
    with pytest.raises(InputError, match=message):
        open_changed(path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("attacker.army.units.0.id", "m1"),
        ("attacker.army.units.0.attached_to", "gone"),
        ("attacker.army.units.0.models.0.crews", "gone"),
        ("attacker.craft.1.id", "B1"),
        ("attacker.craft.0.wave", "infiltrate"),
        ("attacker.craft.0.models.0", "gone"),
        ("attacker.combat_squads.0.halves.0.0", "gone"),
        ("attacker.riding", [{"vehicle": "gone"}]),
        ("attacker.arrivals", [{"unit": "gone"}]),
        ("defender.deployment.0.unit", "gone"),
        ("defender.deployment.0.fortification", "gone"),
    ],
)
def test_damage_comes_with_a_battle_that_is_whole(path, value):
    with pytest.raises(DamagedError) as damage:
        open_changed(path, value)
    fixed = damage.value.battle
    assert len(damage.value.fixes) == (2 if value == "m1" else 1)
    assert battle_file.battle_from_bytes(battle_file.battle_text(fixed).encode(), "b").battle == fixed


@pytest.mark.parametrize(
    ("path", "value"),
    [("attacker.craft.0.models.0", "m1"), ("attacker.combat_squads.0.halves", [[]]), ("table.water", 90)],
)
def test_breaking_a_rule_is_not_damage(path, value):
    assert open_changed(path, value).battle != BATTLE


def test_a_newer_file_is_never_replaced(tmp_path):
    (path := tmp_path / "b").write_text(newer := json.dumps(TREE | {"version": 99}))
    with pytest.raises(TooNewError):
        battle_file.save_battle(BATTLE, path)
    assert path.read_text() == newer


def test_an_older_file_migrates_in_steps_and_is_backed_up(tmp_path):
    later = Format("beachhead-battle", (lambda old: {"b": old["a"] + 1}, lambda old: {"c": old["b"] * 10}))
    assert later.body({"version": 1, "a": 1}, "b") == later.body({"version": 2, "b": 2}, "b") == {"c": 20}
    (path := tmp_path / "b").write_bytes(SAMPLE.read_bytes())
    later.save({"c": 20}, path)
    assert (tmp_path / "b.v1.bak").read_bytes() == SAMPLE.read_bytes()


def test_a_battle_is_not_taken_for_an_army_nor_an_army_for_a_battle():
    with pytest.raises(InputError, match="a whole battle"):
        read_army(SAMPLE)
    with pytest.raises(InputError, match="one army, not a battle"):
        battle_file.open_battle(SAMPLES / "version-1.beachhead-army")


@pytest.mark.parametrize("role", Role)
def test_a_side_goes_from_one_computer_to_another(tmp_path, role):
    save_side(BATTLE, role, path := tmp_path / "side", secrets=True)
    theirs = put_side(Battle(), sent := open_side(path))
    assert (theirs.side(role), theirs.side(role.other)) == (BATTLE.side(role), Battle().side(role.other))
    assert BATTLE.side(role.other).army.name not in path.read_text()
    assert (differences(theirs, sent), len(differences(replace(theirs, table=Table(48)), sent))) == ((), 1)
    save_side(BATTLE, role, path, secrets=False)
    tree = json.loads(path.read_text())[role]
    assert not any(tree.get(key) for key in ("cards", "craft", "arrivals", "riding", "shots", "deployment"))
    assert open_side(path).battle.side(role).army == BATTLE.side(role).army


def test_null_points_are_a_warning():
    side = {"army": {"units": [{"id": "u1", "name": "Guard", "points": None}]}}
    data = json.dumps({"format": "beachhead-battle", "version": 1, "defender": side}).encode()
    (warning,) = battle_file.battle_from_bytes(data, "b").warnings
    assert warning.startswith('b, defender, army, unit 1 (Guard): "points" is null, and is read as 0.')


@pytest.mark.parametrize(
    ("role", "part", "key"),
    [("defender", "deployment", "zone"), ("attacker", "craft", "wave"), ("attacker", "craft", "type")],
)
def test_a_battle_that_would_not_open_is_not_saved_over_one_that_does(tmp_path, role, part, key):
    battle_file.save_battle(BATTLE, path := tmp_path / "kept.beachhead")
    side = getattr(BATTLE, role)
    wrong = replace(side, **{part: (replace(getattr(side, part)[0], **{key: "moon"}),)})
    with pytest.raises(InputError, match=r'kept\.beachhead.*has no .*"moon". Nothing was saved'):
        battle_file.save_battle(replace(BATTLE, **{role: wrong}), path)
    assert battle_file.open_battle(path).battle == BATTLE
