"""The scenarios that can be named: those that are shipped, and the player's own."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from beachhead.files.errors import InputError, nearest
from beachhead.library.listing import own_scenarios
from beachhead.scenario.shipped import shipped_files


def named_scenarios() -> dict[str, Path]:
    """The shipped ones come first. One of the player's that shares such a name has "own/" in front."""
    shipped = shipped_files()
    return shipped | {
        f"own/{name}" if name in shipped else name: path for name, path in own_scenarios().items()
    }


def scenario_path(scenario: str | PathLike[str]) -> Path:
    """The file of a scenario that is given by its name, in any case, or as a file."""
    if not isinstance(scenario, str):
        return Path(scenario)
    if scenario in (shipped := shipped_files()):
        return shipped[scenario]
    with suppress(OSError):
        if Path(scenario).is_file():
            return Path(scenario)
    named = named_scenarios()
    if found := named.get(scenario) or {name.casefold(): path for name, path in named.items()}.get(
        scenario.casefold()
    ):
        return found
    if Path(scenario).suffix or (Path(scenario).name != scenario and scenario):
        return Path(scenario)
    hint = f'Did you mean "{near}"? ' if (near := nearest(scenario, named)) else ""
    fix = f"{hint}`beachhead scenario list` shows the names."
    raise InputError(scenario, "No scenario has this name, and it is not a file.", fix)
