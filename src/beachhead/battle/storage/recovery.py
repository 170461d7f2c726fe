"""Copies of unsaved work, each belonging to one window, from which a battle can be had back after a crash."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from beachhead.files.resources import user_folder

if TYPE_CHECKING:
    from beachhead.battle.values import Battle

_FILE_NAME = "recovered.beachhead"


class Work(NamedTuple):
    battle: Battle
    path: Path | None = None
    """The player's own file, if the battle has one."""
    fingerprint: str | None = None
    """Of that file, so that a change made to it since is still noticed."""
    viewer: str = ""
    """The one side that was shown, if the other was hidden."""


class RecoveryCopy(NamedTuple):
    """A folder that holds an ordinary battle file, and a note of where that belongs."""

    name: str

    @property
    def file(self) -> Path:
        return user_folder("recovery", self.name, _FILE_NAME)

    @property
    def lock_file(self) -> Path:
        return user_folder("recovery", f"{self.name}.lock")

    @property
    def _note(self) -> Path:
        return self.file.with_suffix(".json")

    def write(self, work: Work) -> None:
        from beachhead.battle.storage.battle_file import battle_text
        from beachhead.files.reading import fingerprint_of
        from beachhead.files.writing import write_atomically

        data = battle_text(work.battle).encode()
        note = {
            "copy": fingerprint_of(data),
            "path": str(work.path or ""),
            "fingerprint": work.fingerprint,
            "viewer": work.viewer,
        }
        write_atomically(self.file, data, make_folders=True)
        write_atomically(self._note, json.dumps(note).encode())

    def read(self) -> Work:
        from beachhead.battle.storage.battle_file import open_battle

        opened = open_battle(self.file)
        work = Work(opened.battle)
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            note = json.loads(self._note.read_bytes())
            if note.get("viewer") in ("attacker", "defender"):
                work = work._replace(viewer=note["viewer"])
            # A note left from an earlier copy may name another battle's file: then the battle has none.
            if note["copy"] == opened.fingerprint and note["path"]:
                work = work._replace(path=Path(note["path"]), fingerprint=note["fingerprint"])
        return work

    def discard(self) -> None:
        import shutil

        shutil.rmtree(self.file.parent, ignore_errors=True)


def recovery_copies() -> list[tuple[RecoveryCopy, float]]:
    """Every copy and when it was written, newest first. Some may belong to windows that are still open."""
    found = []
    for path in user_folder("recovery").glob(f"*/{_FILE_NAME}"):
        with suppress(OSError):
            found.append((RecoveryCopy(path.parent.name), path.stat().st_mtime))
    return sorted(found, key=lambda pair: pair[1], reverse=True)
