"""Copies of unsaved work, from which a document can be recovered after a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QLockFile

from beachhead.files.resources import user_folder
from beachhead.gui.window.kinds import Kind, kind_of


class Work(NamedTuple):
    """All that is needed to open a document."""

    kind: Kind[Any]
    value: Any
    path: Path | None = None
    """The player's own file, if the document has one."""
    fingerprint: str | None = None
    """That file's fingerprint, so that a change made to it since is still noticed."""
    view: str = ""

    @property
    def name(self) -> str:
        return self.kind.name_of(self.value, self.path, self.view)


class RecoveryCopy(NamedTuple):
    """A folder that holds an ordinary file of the document's kind, and a note of where that belongs."""

    name: str
    suffix: str

    @property
    def file(self) -> Path:
        return user_folder("recovery", self.name, f"recovered{self.suffix}")

    @property
    def _note(self) -> Path:
        return self.file.with_suffix(".json")

    def lock(self) -> QLockFile | None:
        """A copy belongs to whoever holds its lock, until they unlock it or their process ends."""
        with suppress(OSError):
            user_folder("recovery").mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(user_folder("recovery", f"{self.name}.lock")))
        lock.setStaleLockTime(0)
        return lock if lock.tryLock(0) else None

    def write(self, work: Work) -> None:
        from beachhead.files.writing import write_atomically

        # If the folder cannot be made, the write below says so.
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        note = {
            "copy": work.kind.write(work.value, self.file),
            "path": str(work.path or ""),
            "fingerprint": work.fingerprint,
            "viewer": work.view,
        }
        write_atomically(self._note, json.dumps(note).encode())

    def read(self) -> Work:
        from beachhead.files.errors import InputError

        if not (kind := kind_of(self.file)):
            raise InputError(self.file, "The copy is from a newer Beachhead.", "Update Beachhead to open it.")
        value, _, fingerprint = kind.read(self.file)
        work = Work(kind, value)
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            note = json.loads(self._note.read_bytes())
            work = work._replace(view=str(note.get("viewer") or ""))
            # A crash between the two writes leaves an older note, whose path and fingerprint may be wrong.
            if note["copy"] == fingerprint and note["path"]:
                work = work._replace(path=Path(note["path"]), fingerprint=note["fingerprint"])
        return work

    def discard(self) -> None:
        import shutil

        shutil.rmtree(self.file.parent, ignore_errors=True)


def recovery_copies() -> list[tuple[RecoveryCopy, float]]:
    """Every copy and when it was written, newest first. Some may belong to windows that are still open."""
    found = []
    for path in user_folder("recovery").glob("*/recovered.beachhead*"):
        if path.stem == "recovered":
            with suppress(OSError):
                found.append((RecoveryCopy(path.parent.name, path.suffix), path.stat().st_mtime))
    return sorted(found, key=lambda pair: pair[1], reverse=True)
