"""Files that only say where game data is: BattleScribe's .bsi index, and the JSON of BSData's gallery."""

from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urljoin, urlsplit

from beachhead.army.wording import listed
from beachhead.catalogue.addresses import is_address
from beachhead.files.archive import Archive
from beachhead.files.errors import InputError, quoted
from beachhead.files.json_tree import parse_json
from beachhead.files.limits import MAX_DOCUMENT_BYTES, MAX_ZIP_MEMBERS
from beachhead.files.reading import Content, content_of
from beachhead.files.xml_tree import parse_xml

_MOST_UNASKED = 5
"""A gallery of more games than this is not installed whole."""
_MOST_NAMED = 12
_HEAD = 4096


class WhichGameError(InputError):
    """A gallery lists many games, and the player must choose one."""

    def __init__(self, gallery: str, games: dict[str, str], problem: str) -> None:
        likely = [name for name, title in games.items() if "40,000" in title or "40k" in name.lower()]
        some = listed((likely or list(games))[:_MOST_NAMED], "or")
        super().__init__(gallery, problem, f"Name one with --game, such as {some}.")
        self.games = games
        """The title of each game's name."""


def with_game(gallery: str, game: str) -> str:
    """A source that stands for one game of a gallery, and still does when the data is updated."""
    return f"{gallery.partition('#')[0]}#{quote(game)}" if is_address(gallery) else f"{gallery}#{game}"


def listed_in(data: bytes, location: str, game: str = "") -> list[str] | None:
    """The addresses or paths that an index leads to. None if the data is no index."""
    if content_of(data) is Content.ZIP:
        archive = Archive(data, location)
        if len(archive.names) != 1 or not archive.names[0].lower().endswith(".xml"):
            return None
        data = archive.read(archive.names[0], MAX_DOCUMENT_BYTES)
    if content_of(data) is Content.XML and b"<dataIndex" in data[:_HEAD].replace(b"\0", b""):
        found = _in_bsi(data, location)
    elif content_of(data) is Content.JSON and b'"repositor' in data[:_HEAD].replace(b"\0", b""):
        found = _in_json(parse_json(data, location), location, unquote(game))
    else:
        return None
    if not 0 < len(found) <= MAX_ZIP_MEMBERS:
        problem = f"The index lists {f'over {MAX_ZIP_MEMBERS:,}' if found else 'no'} files."
        raise InputError(location, problem, "Give the address of the game's repository instead.")
    return found


def _in_bsi(data: bytes, location: str) -> list[str]:
    """Its files lie beside it. For a copy saved on its own, that is beside the address that it names."""
    root = parse_xml(data, location)
    paths = [entry.get("filePath", "").replace("\\", "/") for entry in root.iter("{*}dataIndexEntry")]
    if not is_address(location):
        beside = [Path(location).with_name(Path(path).name or "?") for path in paths]
        if all(path.is_file() for path in beside) or not is_address(root.get("indexUrl", "")):
            return list(map(str, beside))
    base = location if is_address(location) else root.get("indexUrl", "")
    query = f"?{urlsplit(base).query}" if urlsplit(base).query else ""
    found = [_on_the_web(base, quote(path, safe="/%:") + query, location) for path in paths]
    return found or [_on_the_web(base, each.text, location) for each in root.iter("{*}repositoryUrl")]


def _in_json(tree: Any, location: str, game: str) -> list[str]:
    match tree:
        case {"repositories": list(repositories)}:
            chosen = _chosen([each for each in repositories if isinstance(each, dict)], location, game)
            return [address for each in chosen for address in _of_repository(each, location, in_gallery=True)]
        case dict():
            return _of_repository(tree, location, in_gallery=False)
    return []


def _chosen(repositories: list[dict[str, Any]], location: str, game: str) -> list[dict[str, Any]]:
    names = [
        (str(each.get("name")), str(each.get("description") or each.get("name"))) for each in repositories
    ]
    if not game:
        if len(repositories) > _MOST_UNASKED:
            raise WhichGameError(location, dict(names), f"This gallery lists {len(repositories):,} games.")
        return repositories
    for repository, its_names in zip(repositories, names, strict=True):
        if game.strip().casefold() in map(str.casefold, its_names):
            return [repository]
    raise WhichGameError(location, dict(names), f"This gallery has no game {quoted(game)}.")


def _of_repository(repository: dict[str, Any], location: str, *, in_gallery: bool) -> list[str]:
    """One zip of all its files if it has one, or else the files, or else another index of them."""
    match repository:
        case {"repositoryBsrUrl": str(packed)} if packed:
            given = [packed]
        case {"repositoryFiles": list(files)} if files:
            given = [each.get("fileUrl", "") for each in files if isinstance(each, dict)]
        case _:
            keys = ("repositoryUrl", "indexUrl", "githubUrl")[0 if in_gallery else 1 :]
            given = [repository[key] for key in keys if repository.get(key)][:1]
    return [_on_the_web(location if is_address(location) else "", each, location) for each in given]


def _on_the_web(base: str, link: object, location: str) -> str:
    """An index from elsewhere must never lead to a file on this computer."""
    try:
        if is_address(address := urljoin(base, str(link or "").strip())) and link:
            return address
    except ValueError:
        pass
    problem = f"The index lists {quoted(link or '')}, which is not a web address."
    raise InputError(location, problem, "Tell its maintainers, or add the game from its repository.")
