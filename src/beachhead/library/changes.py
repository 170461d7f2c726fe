"""Duplicating, renaming, moving and deleting the library's files. None of these replaces a file."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint, read_bytes
from beachhead.files.writing import safe_file_name, write_atomically
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import DELETED, Section, choose_folder, free_path, make_folder, new_id
from beachhead.library.index import Entry
from beachhead.library.listing import list_library
from beachhead.library.lists import open_list
from beachhead.scenario.file import open_scenario
from beachhead.scenario.writing import save_scenario


def unused_name(name: str, word: str, taken: set[str]) -> str:
    """ "Orks (copy)", or else "Orks (copy 2)"."""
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


def move_file(root: Path, path: Path, folder: Path, name: str = "") -> Path:
    target = free_path(make_folder(root, folder), name or path.stem, path.suffix, own=path)
    with _explained(path, "moved"):
        return path.rename(target)


def move_to_folder(root: Path, entry: Entry, folder: str) -> Path:
    """`folder` is the player's folder within the section, or "" for none."""
    return move_file(root, root / entry.file, root / entry.section.folder / folder)


def add_folder(root: Path, section: Section, name: str) -> str:
    """Make a folder, and return the name that it got. Slashes make one folder inside another."""
    folder = "/".join(safe_file_name(part) for part in name.split("/") if part.strip())
    make_folder(root, root / section.folder / folder)
    return folder


def rename_folder(root: Path, section: Section, folder: str, name: str) -> str:
    path = root / section.folder / folder
    with _explained(path, "renamed"):
        renamed = path.rename(free_path(path.parent, name, "", own=path))
    return renamed.relative_to(root / section.folder).as_posix()


def remove_folder(root: Path, section: Section, folder: str) -> None:
    path = root / section.folder / folder
    with _explained(path, "removed"):
        if any(path.iterdir()):
            raise InputError(path, "The folder is not empty.", "Move or delete what is in it first.")
        path.rmdir()


def delete(root: Path, entry: Entry) -> Path:
    """Move it among the deleted files, where it stays until the player erases it."""
    return move_file(root, root / entry.file, (root / DELETED / entry.file).parent)


def restore(root: Path, deleted: Path) -> Path:
    """Put a deleted file back in the folder that it came from."""
    return move_file(root, deleted, root.joinpath(*deleted.relative_to(root).parts[1:-1]))


def erase(path: Path) -> None:
    with _explained(path, "erased"):
        path.unlink(missing_ok=True)


def move_library(root: Path, new_root: Path) -> None:
    """Copy every file, make the new folder the library, and only then remove the old files."""
    if root.resolve() == new_root.resolve():
        return
    listing = list_library(root)
    if any(new_root.resolve() == (root / folder).resolve() for folder in listing.folders):
        raise InputError(new_root, "This folder is part of the library.", "Choose one outside it.")
    copied = {}
    for folder in listing.folders:
        make_folder(new_root, new_root / folder)
    for file in listing.files:
        old, new = root / file, new_root / file
        copied[old] = fingerprint(old)
        if copied[old] is None or fingerprint(new) != copied[old]:
            new = free_path(new.parent, new.stem, new.suffix) if new.exists() else new
            write_atomically(new, read_bytes(old))
            with suppress(OSError):
                shutil.copystat(old, new)
    choose_folder(new_root)
    for old, as_copied in copied.items():
        if fingerprint(old) == as_copied:
            with suppress(OSError):
                old.unlink()
    for folder in reversed(listing.folders):
        with suppress(OSError):
            (root / folder).rmdir()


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


@contextmanager
def _explained(path: Path, done: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "Close it in any other program, and check that its folder may be changed."
        raise InputError(path, f"It could not be {done} ({error.strerror}).", fix) from None
