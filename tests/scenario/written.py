"""Scenarios written as text, for tests."""

from functools import cache
from pathlib import Path

from beachhead.scenario.file import open_scenario, scenario_from_bytes

HEAD = 'format = "beachhead-scenario"\nversion = 1\n'
KINDS = {path.stem: path for path in sorted(Path(__file__).with_name("kinds").iterdir())}


def read(text, **how):
    return scenario_from_bytes((HEAD + text).encode(), "club.beachhead-scenario", **how)


def scenario(text, **how):
    made = read(text, **how)
    assert made.warnings == ()
    return made.scenario


@cache
def kind(name):
    """One of the ten kinds of published scenario, each of which the format must express."""
    made = open_scenario(KINDS[name])
    assert made.warnings == ()
    return made.scenario
