"""Where game data can come from: a folder, a zip, one file, a repository, or a name that we know."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from beachhead.catalogue.addresses import PACKED, downloads_for, is_address, is_latest_release
from beachhead.catalogue.download import NotFoundError, download, leads_to
from beachhead.catalogue.game import scan
from beachhead.catalogue.indexes import listed_in, with_game
from beachhead.catalogue.nodes import Header
from beachhead.catalogue.trees import MISNAMED, SUFFIXES, is_worth_telling, read_header
from beachhead.files.archive import Archive
from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import (
    MAX_DATA_FILE_BYTES,
    MAX_DATA_SET_BYTES,
    MAX_DOWNLOAD_BYTES,
    MAX_ZIP_MEMBERS,
    MAX_ZIP_NESTING,
)
from beachhead.files.reading import Content, content_of, read_bytes, too_large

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
_SOURCES = "Give a folder, a zip, .bsr or .bsi file, a repository's address, or one of the names 2nd and 3rd."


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
    name, game = _without_game(source)
    if name and _exists(path := Path(name).expanduser()):
        return with_game(str(path.resolve()), game) if game else str(path.resolve())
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
    if (
        repository
        and not source.lower().endswith((*PACKED, *SUFFIXES, ".bsi"))
        and not _exists(Path(source).parent)
    ):
        return f"https://github.com/{repository[1]}"
    raise InputError(source, "There is no such file or folder.", _SOURCES)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def data_files(location: str, progress: Progress, warn: Callable[[str], None]) -> Iterator[DataFileCopy]:
    """Each game system and catalogue at a location. `warn` hears of those that cannot be read."""
    if not is_address(location) and Path(location).is_dir():
        found = scan(location)
        for problem in found.problems:
            warn(str(problem))
        for header in found.headers:
            path, data = Path(header.source), read_bytes(header.source, MAX_DATA_FILE_BYTES)
            yield DataFileCopy(header, path.name, data, date.fromtimestamp(path.stat().st_mtime))
        return
    waiting, seen, size = deque([location]), {location}, 0
    while waiting:
        source, game = _without_game(waiting.popleft())
        data, inside = _fetched(source, progress)
        if (size := size + len(data)) > MAX_DATA_SET_BYTES or len(seen) > MAX_ZIP_MEMBERS:
            raise too_large(location, MAX_DATA_SET_BYTES)
        if (further := listed_in(data, source, game)) is None:
            yield from _unpacked(data, source, inside, warn)
        else:
            waiting += (each for each in dict.fromkeys(further) if each not in seen)
            seen.update(further)


def _without_game(location: str) -> tuple[str, str]:
    """A gallery's address or path, and the game that is named after its #."""
    source, mark, game = location.rpartition("#")
    return (
        (source, game) if mark and (is_address(location) or not _exists(Path(location))) else (location, "")
    )


def _fetched(source: str, progress: Progress) -> tuple[bytes, str]:
    """Its bytes, and the one folder in them that is wanted, if any."""
    if not is_address(source):
        return read_bytes(source, MAX_DOWNLOAD_BYTES), ""
    if is_latest_release(source):
        source = _tag_of_latest_release(source)
    *guesses, last = downloads_for(source)
    for guess in guesses:
        try:
            if content_of(data := download(guess.address, progress)) in (Content.ZIP, Content.JSON):
                return data, guess.inside
        except NotFoundError:
            continue
    return download(last.address, progress), last.inside


def _tag_of_latest_release(releases: str) -> str:
    tag = leads_to(f"{releases.partition('/releases')[0]}/releases/latest")
    if is_latest_release(tag):
        raise InputError(releases, "The repository has no release.", "Give the repository's own address.")
    return tag


def _unpacked(data: bytes, source: str, inside: str, warn: Callable[[str], None]) -> Iterator[DataFileCopy]:
    if content_of(data) is not Content.ZIP:
        try:
            header = read_header(data, source)
        except InputError:
            if not (is_address(source) or source.lower().endswith(PACKED)):
                raise
            raise InputError(source, "This is not a zip of game data.", _SOURCES) from None
        yield DataFileCopy(header, _own_name(source), data)
        return
    archive = Archive(data, source)
    for _ in range(MAX_ZIP_NESTING):
        if len(archive.names) == 1 and archive.names[0].lower().endswith(PACKED):
            archive = Archive(archive.read(archive.names[0], MAX_DOWNLOAD_BYTES), source)
    for name in archive.names:
        if name.startswith("/") or ":" in name[:2] or ".." in name.split("/"):
            problem = f"The zip holds {quoted(name)}, a path that leaves its folder."
            raise InputError(source, problem, "Do not trust it; get the data from its makers.")
    wanted = [name for name in archive.names if name.lower().endswith(SUFFIXES + MISNAMED)]
    if inside:
        # A repository's zip holds one folder, which holds its files.
        wanted = [name for name in wanted if name.partition("/")[2].startswith(f"{inside}/")]
    for name, content in archive.read_all(MAX_DATA_SET_BYTES, wanted, each=MAX_DATA_FILE_BYTES):
        try:
            header = read_header(content, f"{source}, {name}")
            yield DataFileCopy(header, _own_name(name), content, archive.day_of(name))
        except InputError as error:
            if is_worth_telling(error, name):
                warn(str(error))


def _own_name(path: str) -> str:
    return PurePosixPath((unquote(urlsplit(path).path) if is_address(path) else path).replace("\\", "/")).name
