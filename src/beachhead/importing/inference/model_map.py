"""Model maps, which say what a game system's entries are where its data does not. See docs/inference.md."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from beachhead.army import Kind, ModelTrait, UnitTrait
from beachhead.files.resources import resource
from beachhead.importing.inference import names
from beachhead.roster.saved import SavedSelection


class Part(Enum):
    """What a selection is to its unit."""

    MODEL = auto()
    SQUAD = auto()
    """No model itself, but it holds some."""
    RANK = auto()
    """It says which sort of model its parent is."""
    MOUNT = auto()
    WARGEAR = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Mapped:
    """What a model map says about one entry."""

    part: Part | None = None
    kind: Kind | None = None
    model_traits: tuple[ModelTrait, ...] = ()
    unit_traits: tuple[UnitTrait, ...] = ()
    is_outsider: bool = False
    """It lacks the traits that its catalogue gives to the rest."""
    is_own_unit: bool = False
    strength: int = 0
    """How many models it has, where some have no selection."""
    rank_and_file: str = ""
    crewman: str = ""
    """Who crews each gun that `strength` adds."""
    most: int = 0
    """How many models it may have, where some replace others and the data adds them instead."""


@dataclass(frozen=True, eq=False)
class ModelMap:
    """The map for one catalogue."""

    title: str = ""
    entries: Mapping[tuple[str | None, str], Mapped] = field(default_factory=dict)
    """By the keys of the parent's name (empty for a root entry, None for any parent) and the entry's own."""
    traits: tuple[UnitTrait, ...] | None = None
    """Of all its units. None if the map does not know the catalogue."""
    weapon_groups: Mapping[str, ModelTrait] = field(default_factory=dict)
    """By group id, for rosters that do not name their groups."""
    names_by_id: Mapping[str, str] = field(default_factory=dict)
    """What its entries were called when the map was written."""

    def name_of(self, selection: SavedSelection) -> str:
        """The name to look a selection up by: the one that goes with its entry's id, or else its own."""
        return self.names_by_id.get(selection.entry_id.rpartition("::")[2]) or names.tidy(selection.name)

    def about(self, parent: str, name: str) -> Mapped:
        own = names.key(name)
        return self.entries.get((names.key(parent), own)) or self.entries.get((None, own)) or _UNMAPPED


_UNMAPPED = Mapped()
_NO_MAP = ModelMap()
_WITH_KINDS = {"models": Part.MODEL, "squads": Part.SQUAD, "mounts": Part.MOUNT}
_WITHOUT_KINDS = {"ranks": Part.RANK, "wargear": Part.WARGEAR, "switches": Part.NOTHING}


@lru_cache(maxsize=64)
def model_map(system_id: str, system_name: str, catalogue_id: str, catalogue_name: str) -> ModelMap:
    system = next((found for found in _systems() if _is(found, system_id, system_name)), None)
    if system is None:
        return _NO_MAP
    catalogue: dict[str, Any] = next(
        (found for found in system["catalogue"] if _is(found, catalogue_id, catalogue_name)), {}
    )
    entries: dict[tuple[str | None, str], Mapped] = {}
    shared = (system["shared"][name] for name in catalogue.get("uses", ()))
    for section in (system["shared"]["everywhere"], *shared, catalogue):
        for path, changes in _statements(section):
            parent, mark, name = path.rpartition("> ")
            at = (names.key(parent) if mark else None, names.key(name))
            entries[at] = _with(entries.get(at, _UNMAPPED), changes)
    return ModelMap(
        title=system["name"],
        entries=entries,
        traits=tuple(map(UnitTrait, catalogue.get("traits", ()))) if catalogue else None,
        weapon_groups={
            group: ModelTrait(trait) for trait, groups in system["weapon_groups"].items() for group in groups
        },
        names_by_id=system["ids"].get(catalogue.get("id"), {}),
    )


@cache
def _systems() -> tuple[dict[str, Any], ...]:
    paths = sorted(resource("model_maps").glob("*.toml"))
    return tuple(tomllib.loads(path.read_text(encoding="utf-8")) | {"ids": _ids(path)} for path in paths)


def ids_file(map_file: Path) -> Path:
    return map_file.with_suffix(".ids.json")


def _ids(map_file: Path) -> dict[str, dict[str, str]]:
    """The names of a map's entries, by catalogue id and then by entry id."""
    path = ids_file(map_file)
    return json.loads(path.read_bytes()) if path.is_file() else {}


def _is(described: Mapping[str, Any], its_id: str, its_name: str) -> bool:
    return bool(described["id"] == its_id) or names.key(described["name"]) == names.key(its_name)


def _statements(section: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for heading, part in _WITH_KINDS.items():
        for kind, paths in section.get(heading, {}).items():
            yield from ((path, {"part": part, "kind": Kind(kind)}) for path in paths)
    for heading, part in _WITHOUT_KINDS.items():
        yield from ((path, {"part": part, "kind": None}) for path in section.get(heading, ()))
    for heading, traits in (("model_traits", ModelTrait), ("unit_traits", UnitTrait)):
        for trait, paths in section.get(heading, {}).items():
            yield from ((path, {heading: (traits(trait),)}) for path in paths)
    yield from ((path, {"is_outsider": True}) for path in section.get("outsiders", ()))
    yield from ((path, {"is_own_unit": True}) for path in section.get("own_units", ()))
    for path, (strength, name, *crewman) in section.get("strengths", {}).items():
        yield path, {"strength": strength, "rank_and_file": name, "crewman": "".join(crewman)}
    yield from ((path, {"most": most}) for path, most in section.get("most", {}).items())


def _with(mapped: Mapped, changes: dict[str, Any]) -> Mapped:
    """Traits add up; anything else replaces what a wider section said."""
    for traits in ("model_traits", "unit_traits"):
        if traits in changes:
            changes = {traits: getattr(mapped, traits) + changes[traits]}
    return replace(mapped, **changes)
