"""Scenarios written as text, for tests."""

from beachhead.scenario.file import scenario_from_bytes

HEAD = 'format = "beachhead-scenario"\nversion = 1\n'


def read(text, **how):
    return scenario_from_bytes((HEAD + text).encode(), "club.beachhead-scenario", **how)


def scenario(text, **how):
    made = read(text, **how)
    assert made.warnings == ()
    return made.scenario
