"""Our own files, each of which names its format and its version."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError, quoted
from beachhead.files.json_tree import json_text, parse_json
from beachhead.files.limits import MAX_DOCUMENT_BYTES
from beachhead.files.reading import Content, content_of, fingerprint_of, read_bytes, too_large
from beachhead.files.records import check_limits
from beachhead.files.text import decode
from beachhead.files.writing import write_atomically

Tree = dict[str, Any]
Migration = Callable[[Tree], Tree]

BATTLE, ARMY, SIDE, SCENARIO = "beachhead-battle", "beachhead-army", "beachhead-side", "beachhead-scenario"
BATTLE_SUFFIX, ARMY_SUFFIX, SIDE_SUFFIX = ".beachhead", ".beachhead-army", ".beachhead-side"
SCENARIO_SUFFIX = ".beachhead-scenario"
HOUSE_RULES, HOUSE_RULES_SUFFIX = "beachhead-house-rules", ".beachhead-rules"
OUR_SUFFIXES = (BATTLE_SUFFIX, ARMY_SUFFIX, SIDE_SUFFIX, SCENARIO_SUFFIX, HOUSE_RULES_SUFFIX)

_NAMES_ITS_FORMAT = re.compile(r'"format"\s*:\s*"(beachhead-[a-z-]+)"')
_TOML_FORMAT = re.compile(
    rb"""^(?:\xef\xbb\xbf)?[ \t]*["']?format["']?[ \t]*=[ \t]*["'](beachhead-[a-z]+)["']""", re.M
)


class TooNewError(InputError):
    """The file is from a later Beachhead. It is neither read nor replaced."""


def only_adds_keys(body: Tree) -> Tree:
    """The migration to a version whose new keys are all optional."""
    return body


@dataclass(frozen=True)
class Format:
    name: str
    migrations: tuple[Migration, ...] = ()
    """The first takes version 1 to version 2, and so on. Add to them; never change one."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def text(self, body: Tree) -> str:
        return json_text({"format": self.name, "version": self.version, **body})

    def body(self, tree: Tree, source: str) -> Tree:
        """What the file holds besides its format and version, brought up to date a step at a time."""
        version = _version_of(tree, source)
        if version > self.version:
            raise TooNewError(
                source,
                f"The file is from a newer Beachhead (format version {version}, not {self.version}).",
                "Update Beachhead to open it.",
            )
        body = {key: value for key, value in tree.items() if key not in ("format", "version")}
        try:
            for migrate in self.migrations[version - 1 :]:
                body = migrate(body)
        except (LookupError, TypeError, AttributeError, ValueError):
            problem = f"The file is from an older Beachhead (version {version}), and is damaged."
            raise InputError(source, problem, "Use another copy of it.") from None
        return body

    def save(self, body: Tree, path: str | PathLike[str]) -> str:
        """Write the file, and return its fingerprint."""
        check_limits(body, str(path), "Nothing was saved. Remove some units or wargear.")
        data = self.text(body).encode(errors="replace")
        if len(data) > MAX_DOCUMENT_BYTES:
            raise too_large(path, MAX_DOCUMENT_BYTES)
        self._protect(Path(path))
        write_atomically(path, data)
        return fingerprint_of(data)

    def _protect(self, path: Path) -> None:
        """Refuse to replace another kind of our files or a newer version, and back up an older version."""
        refuse_to_replace(path, unless=self.name)
        try:
            old = read_bytes(path) if path.is_file() else b""
            if not format_named_in(old, str(path)):
                return
            tree = parse_json(unwrap(old, str(path), suffixes=OUR_SUFFIXES), str(path))
            version = _version_of(tree, str(path))
        except (InputError, OSError):
            return
        if version > self.version:
            raise TooNewError(
                path,
                "The file there is from a newer Beachhead, and is not replaced.",
                "Save under another name.",
            )
        if version < self.version:
            names = (f"{path.name}.v{version}{f'-{n}' if n else ''}.bak" for n in count())
            write_atomically(next(copy for name in names if not (copy := path.with_name(name)).exists()), old)


def _version_of(tree: Any, source: str) -> int:
    version = tree.get("version") if isinstance(tree, dict) else None
    if isinstance(version, bool) or not re.fullmatch(r"[1-9][0-9]{0,30}(\.0*)?", str(version)):
        problem = '"version" is missing.' if version is None else f"{quoted(version)} is not a version."
        raise InputError(source, problem, 'Write "version": 1 next to "format".')
    return int(str(version).partition(".")[0])


def format_named_in(data: bytes, source: str) -> str | None:
    """Which of our formats the data claims to be, even if the rest of it is damaged."""
    try:
        data = unwrap(data, source, suffixes=OUR_SUFFIXES)
        if content_of(data) is not Content.JSON:
            return line[1].decode() if (line := _TOML_FORMAT.search(data)) else None
        found = _NAMES_ITS_FORMAT.search(decode(data, source).text)
    except InputError:
        return None
    return found[1] if found else None


def claims_to_be(path: str | PathLike[str], name: str, suffix: str) -> bool:
    """Whether the file's content, or else its suffix, says that it has this format. It may be damaged."""
    claimed = format_of(path)
    return claimed == name if claimed else str(path).lower().endswith(suffix)


def format_of(path: str | PathLike[str]) -> str | None:
    """Which of our formats the file claims to be, whatever it is called. None if it cannot be read."""
    try:
        return format_named_in(read_bytes(path), str(path))
    except InputError:
        return None


def write_export(path: str | PathLike[str], data: bytes) -> None:
    """Write a PDF, a list or a picture, unless that would replace one of our own files."""
    refuse_to_replace(path)
    write_atomically(path, data)


def refuse_to_replace(path: str | PathLike[str], unless: str | None = None) -> None:
    with suppress(OSError, ValueError):
        # Reading a pipe or a device could wait for ever.
        if Path(path).is_file() and (found := format_of(path)) and found != unless:
            what = "set of house rules" if found == HOUSE_RULES else found.removeprefix("beachhead-")
            problem = f"This is a saved {what}, and would be lost."
            raise InputError(path, problem, "Give the output another name.")
