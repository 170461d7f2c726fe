"""What to download for a web address: a repository's pages stand for zips of its files."""

from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from beachhead.catalogue.trees import SUFFIXES
from beachhead.files.errors import InputError

PACKED = (".zip", ".bsr")

_GITHUB = ("github.com", "www.github.com")
_FILES = (*PACKED, *SUFFIXES, ".bsi", ".xml")
_LONGEST_BRANCH = 4
"""The most steps of an address that are tried as a branch's name."""


class Download(NamedTuple):
    address: str
    inside: str = ""
    """The one folder or file of the repository that is wanted, if not all of it."""


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def is_latest_release(address: str) -> bool:
    """Such a page leads on to the page of a tag."""
    return _steps(address)[2:] in (["releases"], ["releases", "latest"])


def downloads_for(address: str) -> list[Download]:
    """In the order in which to try them. A tag, a commit or a branch never falls back on the newest files."""
    steps = _steps(address)
    parts = urlsplit(address)._replace(path="/" + "/".join(steps), fragment="")
    itself = Download(parts._replace(path=quote(urlsplit(address).path, safe="/%@:+,")).geturl())

    def archive(version: str, inside: str = "") -> Download:
        path = f"/{steps[0]}/{steps[1].removesuffix('.git')}/archive/{version}.zip"
        return Download(parts._replace(path=path, query="").geturl(), unquote(inside))

    match steps[2:]:
        case ["releases", "tag", *tag] if tag:
            return [archive(f"refs/tags/{'/'.join(tag)}"), archive("/".join(tag))]
        case ["commit" | "commits", *version] if version:
            return [archive("/".join(version))]
        case ["tree", *rest] if rest:
            # The address does not say where a branch's name ends and a folder's begins.
            ends = range(1, min(len(rest), _LONGEST_BRANCH) + 1)
            return [archive("/".join(rest[:end]), "/".join(rest[end:])) for end in ends]
        case ["blob", *rest] if rest[1:]:
            raw = parts._replace(path="/".join(["", *steps[:2], "raw", *rest]), query="")
            return [Download(raw.geturl())]
    if len(steps) < 2 or steps[-1].lower().endswith(_FILES):
        return [itself]
    if parts.hostname in _GITHUB:
        if steps[2:]:
            fix = "Give the address of the repository, or of one of its branches, releases or commits."
            raise InputError(address, "This page of the repository holds no game data.", fix)
        return [archive("HEAD")]
    # Other hosts may serve a zip at any address, or lay repositories out as GitHub does.
    whole = Download(parts._replace(path=f"{parts.path.removesuffix('.git')}/archive/HEAD.zip").geturl())
    return [whole, itself] if len(steps) == 2 else [itself, whole]


def _steps(address: str) -> list[str]:
    try:
        return [step for step in quote(urlsplit(address).path, safe="/%@:+,").split("/") if step]
    except ValueError:
        raise InputError(address, "This is not a web address.", "Check its spelling.") from None
