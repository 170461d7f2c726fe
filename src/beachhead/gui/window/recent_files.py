"""The battles that can be opened with one click: the player's recent ones, and our examples."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from beachhead.files.resources import resource
from beachhead.gui.settings import settings

_RECENT = "files/recent"
_VIEWERS = "files/viewers"
_MOST_RECENT = 8


class Example(NamedTuple):
    path: Path
    title: str
    objective: str


def examples() -> list[Example]:
    """Smallest first. They are our own files, so plain JSON will do and the start page stays quick."""
    battles = [(path, json.loads(path.read_bytes())) for path in resource("examples").glob("*.beachhead")]
    battles.sort(key=lambda pair: _models_in(pair[1]))
    return [
        Example(path, keys.get("title") or path.stem, keys.get("objective", "")) for path, keys in battles
    ]


def _models_in(battle: Any) -> int:
    units = (unit for side in ("attacker", "defender") for unit in battle[side]["army"]["units"])
    return sum(len(unit.get("models", ())) for unit in units)


def recent() -> list[Path]:
    return [Path(name) for name in str(settings().value(_RECENT, "")).split("\n") if name]


def remember(path: Path) -> None:
    _store([path.absolute(), *(other for other in recent() if other != path.absolute())])


def forget(path: Path) -> None:
    _store([other for other in recent() if other != path.absolute()])


def viewer_of(path: Path) -> str:
    """The one side that was shown when the battle was last open, if it was only one."""
    return _viewers().get(str(path.absolute()), "")


def remember_viewer(path: Path, side: str) -> None:
    viewers = _viewers() | {str(path.absolute()): side}
    settings().setValue(_VIEWERS, "\n".join(f"{side} {name}" for name, side in viewers.items() if side))


def _viewers() -> dict[str, str]:
    lines = (line.partition(" ") for line in str(settings().value(_VIEWERS, "")).split("\n"))
    return {name: side for side, _, name in lines if side in ("attacker", "defender")}


def _store(paths: list[Path]) -> None:
    settings().setValue(_RECENT, "\n".join(map(str, paths[:_MOST_RECENT])))
