"""Opening a saved list, and saving one in the library."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from beachhead.army import Army
from beachhead.files.reading import fingerprint, fingerprint_of, read_bytes
from beachhead.importing.reading import army_from_bytes
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import Section, free_path, make_folder, new_id

_UNTITLED = "Untitled list"


def open_list(path: Path) -> tuple[Army, tuple[str, ...], str]:
    """The army, any warnings, and the fingerprint of the bytes read."""
    data = read_bytes(path)
    imported = army_from_bytes(data, str(path))
    return imported.army, imported.warnings, fingerprint_of(data)


def add_list(root: Path, army: Army, folder: Path | None = None) -> Path:
    """Save it as a new list with an id of its own, and replace nothing."""
    folder = make_folder(root, folder or root / Section.ARMIES.folder)
    path = free_path(folder, army.name or _UNTITLED, Section.ARMIES.suffix)
    save_army(replace(army, id=new_id(), source=None), path)
    return path


class Kept(NamedTuple):
    """What a window knows of the file that its list is kept in."""

    path: Path | None
    fingerprint: str | None
    id: str
    name: str
    """The list's name when the file was read or written."""


def keep_list(root: Path, army: Army, kept: Kept) -> tuple[Kept, bool]:
    """Save an open list in the library, and say whether it had to be saved beside a version from elsewhere.

    The file's name follows the list's, when that changes.
    """
    path = kept.path
    in_conflict = bool(path and os.path.lexists(path) and fingerprint(path) != kept.fingerprint)
    its_id = new_id() if in_conflict or not kept.id else kept.id
    folder = make_folder(root, path.parent if path else root / Section.ARMIES.folder)
    named = free_path(folder, army.name or _UNTITLED, Section.ARMIES.suffix, None if in_conflict else path)
    if in_conflict or not path:
        path = named
    written = save_army(replace(army, id=its_id, source=None), path)
    if army.name != kept.name and path != named:
        # The list is safe under its old name if the file cannot be renamed.
        with suppress(OSError):
            path = path.rename(named)
    return Kept(path, written, its_id, army.name), in_conflict
