"""Opening a saved list, and adding one to the library."""

from dataclasses import replace
from pathlib import Path

from beachhead.army import Army
from beachhead.files.reading import fingerprint_of, read_bytes
from beachhead.importing.reading import army_from_bytes
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import Section, free_path, make_folder, new_id


def open_list(path: Path) -> tuple[Army, tuple[str, ...], str]:
    """The army, any warnings, and the fingerprint of the bytes read."""
    data = read_bytes(path)
    imported = army_from_bytes(data, str(path))
    return imported.army, imported.warnings, fingerprint_of(data)


def add_list(root: Path, army: Army, folder: Path | None = None) -> Path:
    """Save it as a new list with an id of its own, and replace nothing."""
    folder = make_folder(root, folder or root / Section.ARMIES.folder)
    path = free_path(folder, army.name or "Untitled list", Section.ARMIES.suffix)
    save_army(replace(army, id=new_id(), source=None), path)
    return path
