"""Where the library is, and what its folders and files are called."""

import os
from contextlib import suppress
from enum import Enum
from itertools import count
from pathlib import Path

from beachhead.files.errors import InputError
from beachhead.files.resources import user_folder

DELETED = "Deleted"
"""The folder of deleted files, in which each keeps the path that it had."""
HOUSE_RULES_FOLDER = "House rules"
COLLECTION = "Collection.beachhead-collection"
_SETTING = "library-folder.txt"


class Section(Enum):
    """Each value is a folder of the library, and the suffix of the files that belong in it."""

    ARMIES = ("Armies", ".beachhead-army")
    SCENARIOS = ("Scenarios", ".beachhead-scenario")
    BATTLES = ("Battles", ".beachhead")

    def __init__(self, folder: str, suffix: str) -> None:
        self.folder, self.suffix = folder, suffix


SECTION_OF_SUFFIX = {section.suffix: section for section in Section}


def usual_folder() -> Path:
    if os.environ.get("BEACHHEAD_HOME"):
        return user_folder("library")
    from platformdirs import user_documents_path

    return user_documents_path() / "Beachhead"


def library_folder() -> Path:
    with suppress(OSError, ValueError):
        chosen = user_folder(_SETTING).read_text(encoding="utf-8-sig").strip("\r\n")
        if "\0" not in chosen and Path(chosen).is_absolute():
            return Path(chosen)
    return usual_folder().absolute()


def choose_folder(root: Path) -> None:
    """Make `root` the library from now on, if files can be saved there."""
    from beachhead.files.writing import write_atomically

    trial = root / f".beachhead-{os.urandom(6).hex()}.tmp"
    try:
        write_atomically(trial, b"", make_folders=True)
    except InputError as error:
        raise InputError(root, error.problem, "Choose another folder. The library has not moved.") from None
    with suppress(OSError):
        trial.unlink()
    chosen = b"" if root.absolute() == usual_folder().absolute() else os.fsencode(root.absolute())
    write_atomically(user_folder(_SETTING), chosen, make_folders=True)


def is_missing(root: Path) -> bool:
    """Whether a folder that the player chose has gone. The usual one is made when it is first needed."""
    return not os.access(root, os.R_OK) and root != usual_folder().absolute()


def make_folder(root: Path, folder: Path) -> Path:
    """Make a folder of the library. A missing library is not made again: its disk may only be unplugged."""
    if is_missing(root):
        fix = "Connect its disk, or choose another folder on the start page."
        raise InputError(root, "The library's folder cannot be found.", fix)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fix = "Allow the library's folder to be changed, or choose another on the start page."
        raise InputError(folder, f"The folder could not be made ({error.strerror}).", fix) from None
    return folder


def file_in(root: Path, path: Path | None) -> str:
    """The path within the library, with forward slashes, or "" if the library does not list it."""
    real, real_root = Path(os.path.realpath(path or "")), os.path.realpath(root)
    if not path or not real.is_relative_to(real_root) or real.suffix.lower() not in SECTION_OF_SUFFIX:
        return ""
    parts = real.relative_to(real_root).parts
    is_listed = len(parts) == 1 or parts[0].casefold() in (each.folder.casefold() for each in Section)
    return "/".join(parts) if is_listed else ""


def free_path(folder: Path, title: str, suffix: str, own: Path | None = None) -> Path:
    """A safe name for the title that no other file has, even on a disk that ignores letter case.

    `own` is the file being renamed, whose name counts as free.
    """
    from beachhead.files.writing import safe_file_name

    taken: set[str] = set()
    with suppress(OSError):
        taken = {_plain(path.name) for path in folder.iterdir() if path != own}
    stem = safe_file_name(title)
    names = (f"{stem}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
    return folder / next(name for name in names if _plain(name) not in taken)


def new_id() -> str:
    return os.urandom(8).hex()


def _plain(name: str) -> str:
    import unicodedata

    return unicodedata.normalize("NFC", name).casefold()
