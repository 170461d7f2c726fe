"""A battle's copies of the library's lists, and their newer versions."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from beachhead.army import Army, Model, Role, Unit
from beachhead.army.corrections import ADDED
from beachhead.army.source import LibrarySource
from beachhead.battle.edits.armies import edit_list, placed_in
from beachhead.battle.values import Battle, new_battle
from beachhead.importing.saved_army import save_army
from beachhead.importing.versions import next_version
from beachhead.library.folder import Section, file_in, new_id
from beachhead.library.index import Entry, newest_first
from beachhead.library.lists import add_list, open_list
from beachhead.scenario.file import open_scenario
from beachhead.scenario.values import Scenario

_Part = TypeVar("_Part", Unit, Model)


def copy_of_list(root: Path, path: Path) -> Army:
    """The list as a battle holds it. It has a source if it is in the library."""
    army, _, fingerprint = open_list(path)
    return replace(army, id="", source=source_of(root, path, army.id, fingerprint))


def copy_of_scenario(root: Path, path: Path) -> Scenario:
    scenario, _, fingerprint = open_scenario(path)
    return replace(scenario, id="", source=source_of(root, path, scenario.id, fingerprint))


def battle_from(root: Path, scenario_file: Path, armies: Mapping[Role, Army]) -> Battle:
    battle = new_battle(copy_of_scenario(root, scenario_file))
    for role, army in armies.items():
        battle = take_list(battle, role, army)
    return battle


def save_copy(root: Path, army: Army, over: Entry | None) -> LibrarySource:
    """Save a battle's army over a list of the library, or else as a new one, and return its new source."""
    if over:
        path = root / over.file
        its_id = over.summary.id or (army.source and army.source.id) or new_id()
        save_army(replace(army, id=its_id, source=None), path)
    else:
        path = add_list(root, army)
    saved, _, fingerprint = open_list(path)
    return LibrarySource(saved.id, fingerprint, file_in(root, path))


def source_of(root: Path, path: Path, its_id: str, fingerprint: str) -> LibrarySource | None:
    return LibrarySource(its_id, fingerprint, file) if (file := file_in(root, path)) else None


def entry_of(source: LibrarySource | None, section: Section, entries: Iterable[Entry]) -> Entry | None:
    """The file that a copy came from. A file copied outside shares its id, so the same path counts first."""
    if source is None:
        return None
    usable = newest_first(entry for entry in entries if entry.section is section and not entry.is_deleted)
    at_path = next((entry for entry in usable if entry.file == source.file), None)
    # A file that is unread or damaged shows no id, and may well be the one.
    if at_path and (source.id in ("", at_path.summary.id) or not at_path.summary.id):
        return at_path
    return next((entry for entry in usable if source.id and entry.summary.id == source.id), None)


def newer_version(source: LibrarySource | None, section: Section, entries: Iterable[Entry]) -> Entry | None:
    entry = entry_of(source, section, entries)
    return entry if entry and source and entry.summary.fingerprint not in ("", source.fingerprint) else None


def take_list(battle: Battle, role: Role, army: Army, player: int = 0) -> Battle:
    """Give a player a saved list. What it shares with their old army keeps its place in the plan.

    A saved list has corrections of its own, and they win. Those made in the battle stay where it has none.
    """
    placed = placed_in(battle, role)

    def edit(old: Army) -> Army:
        plain = next_version(_with_marks(old, None), army, placed)
        return next_version(_with_marks(old, plain), army, placed)

    return edit_list(battle, role, player, edit)


def _with_marks(old: Army, newer: Army | None) -> Army:
    """`old` with only those marks of correction that `newer` lacks; without `newer`, with none."""

    def marked(part: _Part, later: Unit | Model | None) -> _Part:
        outdated = later.corrected if later else part.corrected
        kept = tuple(each for each in part.corrected if each != ADDED and each not in outdated)
        return replace(part, corrected=kept) if kept != part.corrected else part

    units, models = (newer.unit_by_id, newer.model_by_id) if newer else ({}, {})
    return replace(
        old,
        units=tuple(
            replace(
                marked(unit, units.get(unit.id)),
                models=tuple(marked(model, models.get(model.id)) for model in unit.models),
            )
            for unit in old.units
        ),
    )
