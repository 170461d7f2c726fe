"""The example battles that come with the program."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from beachhead.files.resources import resource


class Example(NamedTuple):
    path: Path
    title: str
    objective: str


def examples() -> list[Example]:
    """Smallest first. They are read as plain JSON, so that the start page stays quick."""
    battles = [(path, json.loads(path.read_bytes())) for path in resource("examples").glob("*.beachhead")]
    battles.sort(key=lambda pair: _models_in(pair[1]))
    return [
        Example(path, keys.get("title") or path.stem, keys.get("objective", "")) for path, keys in battles
    ]


def _models_in(battle: Any) -> int:
    units = (unit for side in ("attacker", "defender") for unit in battle[side]["army"]["units"])
    return sum(len(unit.get("models", ())) for unit in units)
