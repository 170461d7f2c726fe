"""What the start page shows of each file. It is kept between runs, but only as a cache."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from beachhead import __version__
from beachhead.files.errors import InputError
from beachhead.files.resources import user_folder
from beachhead.library.folder import SECTION_OF_SUFFIX, Section
from beachhead.library.listing import Stamp, is_deleted, list_library

_CACHE = ("cache", "library.json")


class Summary(NamedTuple):
    """All are text, so that a cached one is easy to check."""

    name: str = ""
    id: str = ""
    fingerprint: str = ""
    detail: str = ""
    """An army's faction, a scenario's story, or a battle's two armies."""
    game: str = ""
    """An army's game, a scenario's author, or a battle's scenario."""
    points: str = ""
    limit: str = ""
    size: str = ""
    verdict: str = ""
    """One of "legal", "illegal", "unchecked" and "damaged". It is empty until the file has been read."""
    reason: str = ""
    """Why it has that verdict."""


class Entry(NamedTuple):
    file: str
    """The path within the library, with forward slashes."""
    stamp: Stamp
    summary: Summary = Summary()
    is_shipped: bool = False
    """A scenario that comes with Beachhead is listed beside the player's. Its `file` is a whole path."""

    @property
    def section(self) -> Section:
        return SECTION_OF_SUFFIX[self.file[self.file.rfind(".") :].lower()]

    @property
    def stem(self) -> str:
        return self.file.rpartition("/")[2].rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.summary.name or self.stem

    @property
    def folder(self) -> str:
        """The player's folder within the section, such as "Orks/Tournament"."""
        return "" if self.is_shipped else "/".join(self.file.split("/")[1 + self.is_deleted : -1])

    @property
    def is_deleted(self) -> bool:
        return is_deleted(self.file)

    @property
    def is_usable(self) -> bool:
        return self.summary.verdict != "damaged" and not self.is_deleted

    def matches(self, query: str) -> bool:
        """Whether every word of the query is somewhere in what is shown."""
        about = self.summary
        text = f"{about.name} {about.detail} {about.game} {about.points} {self.folder} {self.stem}"
        return all(word in _searchable(text) for word in _searchable(query).split())


class Index:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.entries = _cached(root)
        self.folders: list[str] = []

    def scan(self) -> bool:
        """Look at the folder, and say whether anything has changed. New and changed files become unread."""
        files, folders = list_library(self.root)
        entries = {
            file: known if (known := self.entries.get(file)) and known.stamp == stamp else Entry(file, stamp)
            for file, stamp in files.items()
        }
        changed = (entries, folders) != (self.entries, self.folders)
        self.entries, self.folders = entries, folders
        return changed

    def unread(self) -> list[Entry]:
        """Newest first."""
        return newest_first(entry for entry in self.entries.values() if not entry.summary.verdict)

    def take(self, read: Iterable[Entry]) -> None:
        """Keep the summaries of those files that have not changed again since."""
        for entry in read:
            if (known := self.entries.get(entry.file)) and known.stamp == entry.stamp:
                self.entries[entry.file] = entry

    def store(self) -> None:
        from beachhead.files.writing import write_atomically

        # A file that could not be read is tried again at the next launch: it may only have been locked.
        rows = [each[:3] for each in self.entries.values() if each.summary.verdict not in ("", "damaged")]
        with suppress(InputError):
            data = json.dumps({"key": _key(self.root), "rows": rows}).encode()
            write_atomically(user_folder(*_CACHE), data, make_folders=True)


def newest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (-entry.stamp[0], entry.file))


def _key(root: Path) -> list[str]:
    return [__version__, str(root), *Summary._fields]


def _cached(root: Path) -> dict[str, Entry]:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        cache = json.loads(user_folder(*_CACHE).read_bytes())
        if cache["key"] == _key(root):
            # Joining fails on anything but text.
            rows = (row for row in cache["rows"] if "".join(row[2]))
            return {file: Entry(file, tuple(stamp), Summary(*summary)) for file, stamp, summary in rows}
    return {}


def _searchable(text: str) -> str:
    return text.casefold().replace(",", "")
