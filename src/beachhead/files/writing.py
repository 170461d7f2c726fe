"""Writing a file so that it is either wholly the new one or still the old one."""

import contextlib
import errno
import os
import re
import shutil
import time
import unicodedata
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from beachhead.files.errors import InputError

_ELSEWHERE = "save somewhere else"
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_LONGEST_NAME_BYTES = 120
_PAUSES = (0.05, 0.15)


def write_atomically(path: str | PathLike[str], data: bytes, *, make_folders: bool = False) -> None:
    """Write beside the file, then swap. A symbolic link is followed, and the old permissions are kept."""
    try:
        if Path(path).is_dir():
            raise InputError(path, "This is a folder.", "Give the name of a file.")
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device cannot be swapped, and has no old content to lose.
            Path(path).write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(path, "The file is read-only.", f"Allow it to be changed, or {_ELSEWHERE}.")
        _write_and_swap(target, data)
    except OSError as error:
        raise _refusal(path, error) from None
    except ValueError:
        raise InputError(path, "A file cannot have this name.", "Choose a plainer one.") from None


def _write_and_swap(target: Path, data: bytes) -> None:
    draft = target.with_name(f".beachhead-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            # There may be no old file, and some disks have no permissions.
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _swap(draft, target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _swap(draft: Path, target: Path) -> None:
    # On Windows a virus scanner or a sync client may hold either file for a moment.
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    try:
        draft.replace(target)
    except PermissionError:
        raise OSError(errno.EBUSY, "held") from None


def _refusal(path: str | PathLike[str], error: OSError) -> InputError:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            problem, fix = "The disk is full", "Make some room"
        case errno.EBUSY | errno.ETXTBSY:
            problem, fix = "Another program has the file open", "Close it there"
        case errno.EACCES | errno.EPERM | errno.EROFS:
            problem, fix = "The folder is read-only", "Allow it to be changed"
        case errno.ENOENT | errno.ENOTDIR:
            problem, fix = "The folder does not exist", "Make it"
        case _:
            problem, fix = f"The file could not be written ({error.strerror})", "Check its name and its disk"
    return InputError(path, f"{problem}, so nothing was saved.", f"{fix}, or {_ELSEWHERE}.")


def refuse_to_overwrite(output: str | PathLike[str], inputs: Iterable[str | PathLike[str]]) -> None:
    """Raise if `output` is one of the inputs, under any name."""
    for source in inputs:
        with contextlib.suppress(OSError, ValueError):
            if Path(output).samefile(source):
                raise InputError(
                    output, "This file is also an input, and would be lost.", "Give the output another name."
                )


def safe_file_name(title: str, suffix: str = "", fallback: str = "Untitled") -> str:
    """A name that Windows, macOS and Linux all accept, as close to the title as possible."""
    kept = (" " if unicodedata.category(ch)[0] == "C" or ch in '<>:"/\\|?*' else ch for ch in title[:1000])
    name = " ".join("".join(kept).split()).lstrip(".- ")
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").rstrip(". ") or fallback
    return ("_" if _RESERVED_ON_WINDOWS.fullmatch(name) else "") + name + suffix
