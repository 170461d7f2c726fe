"""Moving and deleting the library's files and folders. None of these replaces a file."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from beachhead.files.errors import InputError
from beachhead.files.formats import HOUSE_RULES_SUFFIX
from beachhead.files.reading import fingerprint, read_bytes
from beachhead.files.writing import safe_file_name, write_atomically
from beachhead.library.folder import (
    COLLECTION,
    DELETED,
    HOUSE_RULES_FOLDER,
    Section,
    choose_folder,
    free_path,
    make_folder,
)
from beachhead.library.index import Entry
from beachhead.library.listing import list_library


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


def house_rule_files(root: Path) -> list[str]:
    """Their paths within the library."""
    with suppress(OSError):
        names = sorted(path.name for path in (root / HOUSE_RULES_FOLDER).iterdir() if path.is_file())
        return [f"{HOUSE_RULES_FOLDER}/{name}" for name in names if name.lower().endswith(HOUSE_RULES_SUFFIX)]
    return []


def move_library(root: Path, new_root: Path) -> None:
    """Copy every file, make the new folder the library, and only then remove the old files."""
    if root.resolve() == new_root.resolve():
        return
    listing = list_library(root)
    if any(new_root.resolve() == (root / folder).resolve() for folder in listing.folders):
        raise InputError(new_root, "This folder is part of the library.", "Choose one outside it.")
    copied = {}
    house_rules = house_rule_files(root)
    folders = [*listing.folders, *([HOUSE_RULES_FOLDER] if house_rules else [])]
    for folder in folders:
        make_folder(new_root, new_root / folder)
    collection = [name for name in (COLLECTION, f"{COLLECTION}.bak") if (root / name).is_file()]
    for file in (*listing.files, *house_rules, *collection):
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
    for folder in reversed(folders):
        with suppress(OSError):
            (root / folder).rmdir()


@contextmanager
def _explained(path: Path, done: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "Close it in any other program, and check that its folder may be changed."
        raise InputError(path, f"It could not be {done} ({error.strerror}).", fix) from None
