"""Beachhead: army lists and scenarios for Warhammer 40,000.

The names in `__all__` are the public interface; every submodule is private.
"""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

# Each is imported on first use, so that starting the program costs nothing for them.
_HOMES = {
    "InputError": "files.errors",
    "check": "api",
    "open_battle": "battle.storage.battle_file",
    "plan": "api",
    "print_pack": "api",
    "read_army": "importing.reading",
    "read_scenario": "api",
    "save_battle": "battle.storage.battle_file",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
