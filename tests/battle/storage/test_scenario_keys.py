"""A battle file's scenario, and what depends on it."""

import json
import tomllib
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from beachhead.army import Role
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text, open_battle
from beachhead.battle.storage.damage import DamagedError
from beachhead.battle.storage.side_file import differences, open_side, put_side, save_side
from beachhead.battle.values import Battle
from beachhead.checks.checker import check
from beachhead.files.errors import InputError
from beachhead.scenario.shipped import shipped_files
from beachhead.setup.values import Footprints, Waiver
from tests.checks.scenario_cases import at, crossing, ids, mob, raft, tank
from tests.scenario.written import KINDS
from tools.schema import PUBLISHED_SCENARIO, scenario_schema

SAMPLE = Path(__file__).parent / "samples" / "version-2-scenario.beachhead"
MORE = """
[table]
width = 60
[attacker]
briefing = "Cross by night."
[defender]
briefing = "Burn the ferry."
[[terrain]]
id = "mill"
x = "50%"
notes = "Hard cover."
[[mission]]
id = "burn"
"""
BATTLE = replace(
    crossing([mob, tank], raft(1, ids(mob)), at("tank", "bank"), more=MORE, mission="burn"),
    waived=[Waiver("too-close", "A small table.")],
)


def opened(change):
    tree = json.loads(battle_text(BATTLE))
    change(tree)
    return battle_from_bytes(json.dumps(tree).encode(), "b").battle


def test_keys_that_are_left_out_are_the_scenarios():
    def leave_out(tree):
        del tree["table"], tree["terrain"], tree["attacker"]["deployment"][0]["zone"]
        del tree["attacker"]["craft"][0]["type"], tree["attacker"]["craft"][0]["wave"]

    assert opened(leave_out) == BATTLE


def test_the_battles_own_table_wins_and_moves_the_scenarios_terrain():
    battle = opened(lambda tree: tree.update(table={"shore": 40}, terrain=None))
    assert (battle.table.shore, battle.terrain[0].x, battle.terrain[0].notes) == (40, 20, "Hard cover.")


def test_terrain_that_was_cleared_and_a_usual_footprint_stay_so():
    linked = replace(BATTLE.scenario, craft=(replace(BATTLE.scenario.craft[0], linked="boat"),))
    battle = replace(BATTLE, scenario=linked, terrain=(), footprints=Footprints())
    assert battle_from_bytes(battle_text(battle).encode(), "b").battle == battle


@pytest.mark.parametrize(
    ("key", "field", "word"),
    [
        ("craft", "type", "boat"),
        ("craft", "wave", "first"),
        ("craft", "enters", "far"),
        ("deployment", "zone", "ferry"),
    ],
)
def test_an_id_that_the_scenario_lacks_is_damage(key, field, word):
    with pytest.raises(DamagedError, match=f'{field}: The scenario has no .*"{word}"') as damage:
        opened(lambda tree: tree["attacker"][key][0].update({field: word}))
    assert {finding.code for finding in check(damage.value.battle)} <= {"model-not-embarked"}


def test_a_fault_in_the_scenario_names_its_key():
    with pytest.raises(InputError, match=r"^b, scenario, wave 1 \(ferry\), enters: .*nowhere"):
        opened(lambda tree: tree["scenario"]["wave"][0].update(enters=["nowhere"]))


@pytest.mark.parametrize("secrets", [True, False])
def test_a_side_file_has_the_scenario_but_not_what_is_secret(tmp_path, secrets):
    save_side(BATTLE, Role.ATTACKER, path := tmp_path / "side", secrets=secrets)
    text, sent = path.read_text(), open_side(path)
    assert ("Burn the ferry" in text, "Cross by night" in text) == (False, secrets)
    assert sent.battle.attacker.mission == ("burn" if secrets else None)
    assert differences(BATTLE, sent) == ()


def test_a_side_of_another_scenario_is_reported_and_keeps_only_what_fits(tmp_path):
    save_side(BATTLE, Role.ATTACKER, path := tmp_path / "side", secrets=True)
    sent = open_side(path)
    assert "another scenario" in differences(Battle(), sent)[0]
    attacker = put_side(Battle(), sent).attacker
    assert (attacker.army, attacker.craft, attacker.lines, attacker.mission) == (
        BATTLE.attacker.army,
        (),
        (),
        None,
    )


def test_the_frozen_sample_with_a_scenario_opens_whole():
    battle, warnings, _ = open_battle(SAMPLE)
    attacker, defender = battle.attacker, battle.defender
    assert (warnings, battle.scenario.craft[0].most, battle.waived[0].reason) == ((), 2, "A small table.")
    assert (attacker.craft[0].enters, attacker.mission, battle.owned_of("raft")) == ("left", "burn", 1)
    assert (attacker.deployment[0].fortification, [each.half for each in defender.arrivals]) == ("F1", [1, 2])
    assert battle.terrain[0].notes == "Hard cover."


def test_the_published_scenario_schema_is_current_and_fits():
    schema = json.loads(PUBLISHED_SCENARIO.read_text())
    assert schema == scenario_schema(), "run tools/schema.py"
    for path in (*shipped_files().values(), *KINDS.values()):
        jsonschema.validate(tree := tomllib.loads(path.read_text(encoding="utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(tree | {"limit": [{"id": "x", "in": "camp"}]}, schema)
