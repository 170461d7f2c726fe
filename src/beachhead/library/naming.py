"""Duplicating and renaming, which change the name inside a file as well as the file's own."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.files.errors import InputError
from beachhead.files.reading import read_bytes
from beachhead.files.writing import write_atomically
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import Section, free_path, make_folder, new_id
from beachhead.library.index import Entry
from beachhead.library.lists import open_list
from beachhead.library.tidying import move_file
from beachhead.scenario.file import open_scenario
from beachhead.scenario.writing import save_scenario


def unused_name(name: str, word: str, taken: set[str]) -> str:
    """Such as "Orks (copy)", or else "Orks (copy 2)"."""
    names = (f"{name} ({word}{f' {n}' if n > 1 else ''})" for n in count(1))
    return next(each for each in names if each not in taken)


def duplicate(root: Path, section: Section, original: Path, name: str, folder: Path | None = None) -> Path:
    """Copy any file of ours into the library, under a new name and a new id."""
    path = free_path(make_folder(root, folder or root / section.folder), name, section.suffix)
    try:
        if section is Section.SCENARIOS:
            # A scenario keeps the comments of the file that it is saved over.
            write_atomically(path, read_bytes(original))
        _save_named(section, original, path, name)
    except InputError:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def rename(root: Path, entry: Entry, name: str) -> Path:
    """Change the name in the file, and the file's own name to match."""
    path = root / entry.file
    _save_named(entry.section, path, path, name)
    return move_file(root, path, path.parent, name)


def _save_named(section: Section, original: Path, path: Path, name: str) -> None:
    def id_for(old: str) -> str:
        return old if old and path == original else new_id()

    if section is Section.ARMIES:
        army = open_list(original)[0]
        save_army(replace(army, name=name, id=id_for(army.id)), path)
    elif section is Section.SCENARIOS:
        scenario = open_scenario(original, unfinished=True).scenario
        save_scenario(replace(scenario, title=name, id=id_for(scenario.id)), path)
    else:
        save_battle(replace(open_battle(original).battle, title=name), path)
