"""The files that the player opened last, and which side of each battle was shown."""

from pathlib import Path

from beachhead.gui.settings import read_setting, write_setting

_RECENT = "files/recent"
_VIEWS = "files/viewers"
_MOST_RECENT = 8


def recent() -> list[Path]:
    return [Path(name) for name in _lines(_RECENT)]


def remember(path: Path) -> None:
    _store([path.absolute(), *_others(path)])


def forget(path: Path) -> None:
    _store(_others(path))


def view_of(path: Path) -> str:
    """The document's view when the file was last open."""
    return next((view for view, other in _views() if _same_file(path, other)), "")


def remember_view(path: Path, view: str) -> None:
    views = [pair for pair in _views() if not _same_file(path, pair[1])] + [(view, path.absolute())]
    write_setting(_VIEWS, "\n".join(f"{view} {path}" for view, path in views if view))


def _views() -> list[tuple[str, Path]]:
    lines = (line.partition(" ") for line in _lines(_VIEWS))
    return [(view, Path(name)) for view, _, name in lines if name]


def _lines(key: str) -> list[str]:
    """A line that holds a null character is damaged: no path has one."""
    return [line for line in read_setting(key, "").split("\n") if line and "\0" not in line]


def _same_file(one: Path, other: Path) -> bool:
    """One file can have several paths: through a link, or in another letter case."""
    try:
        return one.samefile(other)
    except OSError:
        return str(one.absolute()).casefold() == str(other.absolute()).casefold()


def _others(path: Path) -> list[Path]:
    return [other for other in recent() if not _same_file(path, other)]


def _store(paths: list[Path]) -> None:
    write_setting(_RECENT, "\n".join(map(str, paths[:_MOST_RECENT])))
