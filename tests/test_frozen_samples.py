"""Files of today's formats, frozen. Whatever they hold must be read, and written again."""

import json
import tomllib
from decimal import Decimal

from beachhead.battle.storage.battle_file import battle_body, open_battle
from beachhead.battle.storage.side_file import open_side
from beachhead.scenario.file import open_scenario, scenario_tree
from beachhead.scenario.shipped import shipped
from tests.support import ROOT

BATTLES, SCENARIOS = ROOT / "tests/battle/storage/samples", ROOT / "tests/scenario/samples"


def values(tree, path=()):
    if isinstance(tree, dict | list):
        steps = tree.items() if isinstance(tree, dict) else enumerate(tree)
        return {pair for step, branch in steps for pair in values(branch, (*path, step))}
    return {(path, Decimal(str(tree)) if isinstance(tree, float) else tree)}


def stored(path, *envelope):
    return values({key: part for key, part in json.loads(path.read_bytes()).items() if key not in envelope})


def test_a_scenario_with_every_key_opens_whole():
    path = SCENARIOS / "version-1.beachhead-scenario"
    opened, written = open_scenario(path), tomllib.loads(path.read_text(encoding="utf-8"))
    del written["version"]
    assert opened.warnings == ()
    assert values(written) <= values(scenario_tree(opened.scenario))


def test_the_landing_never_changes():
    assert open_scenario(SCENARIOS / "amphibious.beachhead-scenario").scenario == shipped()


def test_a_battle_with_allies_and_house_rules_opens_whole():
    opened = open_battle(path := BATTLES / "version-2-allies.beachhead")
    assert opened.warnings == ()
    assert stored(path, "format", "version") <= values(battle_body(opened.battle))


def test_its_side_file_opens_whole():
    sent = open_side(path := BATTLES / "version-2.beachhead-side")
    assert sent.warnings == ()
    assert stored(path, "format", "version", "role", "secrets") <= values(battle_body(sent.battle))
