"""Where game data can come from: a folder, a zip, one file, a repository, or a name that we know."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urlsplit

from beachhead.catalogue.download import NotFoundError, download
from beachhead.catalogue.game import scan
from beachhead.catalogue.nodes import Header
from beachhead.catalogue.trees import MISNAMED, SUFFIXES, is_worth_telling, read_header
from beachhead.files.archive import Archive
from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import (
    MAX_DATA_FILE_BYTES,
    MAX_DATA_SET_BYTES,
    MAX_DOWNLOAD_BYTES,
    MAX_ZIP_NESTING,
)
from beachhead.files.reading import Content, content_of, read_bytes

Progress = Callable[[int, int | None], None]
"""Is told how much is done, and of how much if that is known. It may raise to call the work off."""


@dataclass(frozen=True)
class KnownSource:
    title: str
    repository: str
    short_names: tuple[str, ...]


KNOWN_SOURCES = (
    KnownSource("Warhammer 40,000 2nd edition", "BSData/wh40k-2nd-edition", ("2nd", "2e", "2nd-edition")),
    KnownSource(
        "Warhammer 40,000 3rd edition", "ksnyder1986/Warhammer-40k-3rd-Edition", ("3rd", "3e", "3rd-edition")
    ),
)
BATTLESCRIBE = "battlescribe"
"""The name by which a player asks for the data that BattleScribe keeps on this computer."""

_REPOSITORY = re.compile(r"(?:(?:www\.)?github\.com/)?([A-Za-z0-9][\w-]*/[\w.-]+?)(?:\.git)?/?")
_PACKED = (".zip", ".bsr")
_SOURCES = "Give a folder, a zip or .bsr file, a repository's address, or one of the names 2nd and 3rd."


@dataclass(frozen=True)
class DataFileCopy:
    header: Header
    name: str
    """Its own name, without folders."""
    data: bytes
    changed: date | None = None
    """When it was last changed, if its folder or zip says."""


def battlescribe_folder() -> Path | None:
    """BattleScribe keeps its data in the player's home folder on every system."""
    homes = (Path.home(), Path.home() / "Documents", Path.home() / "Dropbox" / "Apps")
    folders = (home / name / "data" for home in homes for name in ("BattleScribe", "BattleScribe Data"))
    return next((folder for folder in folders if folder.is_dir()), None)


def locate(source: str) -> str:
    """A full path or a web address, which will mean the same on another day and from another folder."""
    source = source.strip()
    if is_address(source):
        return source
    if source and _exists(path := Path(source).expanduser()):
        return str(path.resolve())
    wanted = "-".join(source.casefold().split())
    if wanted == BATTLESCRIBE:
        if folder := battlescribe_folder():
            return str(folder)
        raise InputError(source, "No BattleScribe data folder was found.", "Give the folder's path instead.")
    for known in KNOWN_SOURCES:
        if wanted in (*known.short_names, known.repository.casefold().partition("/")[2]):
            source = known.repository
    repository = _REPOSITORY.fullmatch(source)
    # A mistyped path must not turn into a download.
    if repository and not source.lower().endswith(_PACKED + SUFFIXES) and not _exists(Path(source).parent):
        return f"https://github.com/{repository[1]}"
    raise InputError(source, "There is no such file or folder.", _SOURCES)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def addresses_to_try(address: str) -> list[str]:
    """A repository's page stands for the zip of its newest files."""
    parts = urlsplit(address)
    parts = parts._replace(path=quote(parts.path, safe="/%@:+,"), fragment="")
    steps = [step for step in parts.path.split("/") if step]
    if len(steps) < 2 or steps[-1].lower().endswith(_PACKED + SUFFIXES):
        return [parts.geturl()]
    branch = "/".join(steps[3:]) if steps[2:3] == ["tree"] and steps[3:] else "HEAD"
    if parts.hostname in ("github.com", "www.github.com"):
        repository = f"/{steps[0]}/{steps[1].removesuffix('.git')}"
        return [parts._replace(path=f"{repository}/archive/{branch}.zip", query="").geturl()]
    # Other hosts may serve a zip at any address, or lay repositories out as GitHub does.
    archive = parts._replace(path=f"/{'/'.join(steps).removesuffix('.git')}/archive/HEAD.zip").geturl()
    return [archive, parts.geturl()] if len(steps) == 2 else [parts.geturl(), archive]


def data_files(location: str, progress: Progress, warn: Callable[[str], None]) -> Iterator[DataFileCopy]:
    """Each game system and catalogue at a location. `warn` hears of those that cannot be read."""
    if is_address(location):
        yield from _unpacked(_downloaded(location, progress), location, warn)
    elif Path(location).is_dir():
        found = scan(location)
        for problem in found.problems:
            warn(str(problem))
        for header in found.headers:
            path, data = Path(header.source), read_bytes(header.source, MAX_DATA_FILE_BYTES)
            yield DataFileCopy(header, path.name, data, date.fromtimestamp(path.stat().st_mtime))
    else:
        yield from _unpacked(read_bytes(location, MAX_DOWNLOAD_BYTES), location, warn)


def _downloaded(address: str, progress: Progress) -> bytes:
    try:
        *guesses, last = addresses_to_try(address)
    except ValueError:
        raise InputError(address, "This is not a web address.", "Check its spelling.") from None
    for guess in guesses:
        try:
            if content_of(data := download(guess, progress)) is Content.ZIP:
                return data
        except NotFoundError:
            continue
    return download(last, progress)


def _unpacked(data: bytes, source: str, warn: Callable[[str], None]) -> Iterator[DataFileCopy]:
    if content_of(data) is not Content.ZIP:
        try:
            header = read_header(data, source)
        except InputError:
            if not (is_address(source) or source.lower().endswith(_PACKED)):
                raise
            raise InputError(source, "This is not a zip of game data.", _SOURCES) from None
        yield DataFileCopy(header, _own_name(source), data)
        return
    archive = Archive(data, source)
    for _ in range(MAX_ZIP_NESTING):
        if len(archive.names) == 1 and archive.names[0].lower().endswith(_PACKED):
            archive = Archive(archive.read(archive.names[0], MAX_DOWNLOAD_BYTES), source)
    for name in archive.names:
        if name.startswith("/") or ":" in name[:2] or ".." in name.split("/"):
            problem = f"The zip holds {quoted(name)}, a path that leaves its folder."
            raise InputError(source, problem, "Do not trust it; get the data from its makers.")
    wanted = [name for name in archive.names if name.lower().endswith(SUFFIXES + MISNAMED)]
    for name, content in archive.read_all(MAX_DATA_SET_BYTES, wanted, each=MAX_DATA_FILE_BYTES):
        try:
            header = read_header(content, f"{source}, {name}")
            yield DataFileCopy(header, _own_name(name), content, archive.day_of(name))
        except InputError as error:
            if is_worth_telling(error, name):
                warn(str(error))


def _own_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name
