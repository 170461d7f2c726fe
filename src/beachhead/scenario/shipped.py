"""The scenarios that come with Beachhead. They are read as anyone's are."""

from functools import cache
from pathlib import Path

from beachhead.files.formats import SCENARIO_SUFFIX
from beachhead.files.resources import resource
from beachhead.scenario.file import open_scenario
from beachhead.scenario.values import Scenario

DEFAULT = "amphibious"
"""The scenario of every battle that names none."""


def shipped_files() -> dict[str, Path]:
    """The file of each name, with the default first."""
    paths = sorted(
        resource("scenarios").glob(f"*{SCENARIO_SUFFIX}"), key=lambda p: (p.stem != DEFAULT, p.stem)
    )
    return {path.stem: path for path in paths}


@cache
def shipped(name: str = DEFAULT) -> Scenario:
    return open_scenario(shipped_files()[name]).scenario
