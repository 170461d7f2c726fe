"""The game data that the player has installed.

Each set of data is a folder of untouched copies and a small record that names the folder. A new copy is
made in a new folder and the record is then swapped, so a failure at any point leaves the old copy whole.
"""

import contextlib
import hashlib
import shutil
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from pathlib import Path

from beachhead.army.wording import listed, plural
from beachhead.catalogue.copies import Copies, is_whole
from beachhead.catalogue.game import GameData, Scan, scan
from beachhead.catalogue.sources import Progress, data_files, locate
from beachhead.catalogue.trees import format_error
from beachhead.files.errors import InputError
from beachhead.files.json_tree import json_text, parse_json
from beachhead.files.reading import read_bytes
from beachhead.files.resources import resource, user_folder
from beachhead.files.writing import write_atomically

FORMAT, VERSION = "beachhead-data", 1
_ABANDONED_SECONDS = 24 * 3600


@dataclass(frozen=True)
class DataSet:
    """The files of one game system from one source."""

    name: str
    source: str
    system_id: str
    has_system: bool
    """False for further catalogues of a system that came from elsewhere."""
    folder: Path
    record: Path
    added: date
    changed: date | None = None
    """When the newest of its files was last changed, if its source said."""

    def age(self, today: date | None = None) -> str:
        """ "Changed 3 years ago", or "Added yesterday" if its source gave no dates."""
        ago = _ago(self.changed or self.added, today or date.today())
        return f"Changed {ago}" if self.changed else f"Added {ago}"

    @property
    def dates(self) -> str:
        """ "changed on 2 May 2023 (3 years ago) and added on 9 June 2026 (today)"."""
        days = {"changed": self.changed, "added": self.added}
        return listed(
            f"{what} on {day.day} {day:%B %Y} ({_ago(day, date.today())})"
            for what, day in days.items()
            if day
        )

    @property
    def catalogues(self) -> int:
        return sum(1 for _ in self.folder.iterdir()) - self.has_system


@dataclass(frozen=True)
class Added:
    sets: tuple[DataSet, ...]
    warnings: tuple[str, ...]


def _ago(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "yesterday" if days == 1 else "today"
    amount, unit = (
        (days // 365, "year") if days >= 730 else (days // 30, "month") if days >= 60 else (days, "day")
    )
    return f"{plural(amount, unit)} ago"


def _no_progress(done: int, total: int | None) -> None:
    pass


def data_sets() -> tuple[DataSet, ...]:
    """The installed sets, sorted by name. A record that cannot be used is reported by `damaged` instead."""
    return tuple(
        sorted((each for each in _records() if isinstance(each, DataSet)), key=lambda each: each.name)
    )


def damaged() -> tuple[InputError, ...]:
    return tuple(each for each in _records() if isinstance(each, InputError))


def games() -> tuple[GameData, ...]:
    """Every game that can be built with: the installed ones, then our own starter game."""
    folders = [*(each.folder for each in data_sets()), resource("starter")]
    headers = tuple(header for folder in folders for header in scan(folder).headers)
    return Scan(headers, ()).games()


def games_in(folder: str | PathLike[str] | None) -> tuple[tuple[GameData, ...], tuple[str, ...]]:
    """A folder's games, or else the installed ones, with warnings of files that could not be read."""
    if folder is None:
        return games(), tuple(map(str, damaged()))
    found = scan(folder)
    return found.games(), tuple(map(str, found.problems + found.outdated))


def find(name: str) -> DataSet:
    """Find a set by its name or the last part of its source, or by a part of either that is unique."""
    wanted = name.strip().casefold()
    names = {each: (each.name.casefold(), _stem(each.source).casefold()) for each in data_sets()}
    found = [each for each in names if wanted in (*names[each], each.source.casefold())]
    found = found or [each for each in names if wanted and any(wanted in one for one in names[each])]
    if len(found) == 1:
        return found[0]
    choices = listed((f"“{each.name}”" for each in found or names), "or")
    problem = (
        f"{len(found)} sets of data are named like this." if found else "No installed data has this name."
    )
    raise InputError(name, problem, f"Choose {choices}." if choices else "None is installed.")


def is_starter(game: GameData) -> bool:
    return Path(game.system.source).is_relative_to(resource("starter"))


def add(source: str, progress: Progress = _no_progress) -> Added:
    """Install data. It replaces any installed copy of the same game system."""
    return _install(locate(source), progress)


def update(data_set: DataSet, progress: Progress = _no_progress) -> Added:
    """Fetch it again from where it came."""
    if "://" not in data_set.source and not any(
        Path(each).exists() for each in (data_set.source, data_set.source.rpartition("#")[0]) if each
    ):
        problem = f"{data_set.name} came from here, and it is gone. The installed copy is kept."
        raise InputError(data_set.source, problem, "To update it, add the data from its new place.")
    return _install(data_set.source, progress, data_set)


def remove(data_set: DataSet) -> None:
    try:
        data_set.record.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(error) from None
    shutil.rmtree(data_set.folder, ignore_errors=True)


def _install(location: str, progress: Progress, updating: DataSet | None = None) -> Added:
    warnings: list[str] = []
    outdated: list[str] = []
    copies = Copies()
    sets: list[DataSet] = []
    try:
        for copy in data_files(location, progress, warnings.append):
            progress(0, None)
            if updating and copy.header.system_id != updating.system_id:
                continue
            if error := format_error(copy.header):
                outdated.append(str(error))
            elif is_whole(copy, warnings):
                copies.keep(copy)
        # An outdated file will stay so, and must not stop the rest from ever being updated.
        is_damaged = bool(warnings)
        warnings += outdated
        planned = _planned(location, copies.systems, copies.folders, warnings)
        planned = [replace(each, changed=copies.changed.get(each.system_id)) for each in planned]
        if is_damaged and any(each.record.exists() for each in planned):
            raise InputError(
                location, f"Part of it cannot be used: {warnings[0]}", "The installed copy is kept."
            )
        progress(0, None)
        for data_set in planned:
            warnings += _shortcomings(data_set)
            _swap_in(data_set)
            sets.append(data_set)
    except OSError as error:
        raise _unwritable(error) from None
    finally:
        for folder in set(copies.folders.values()) - {each.folder for each in sets}:
            shutil.rmtree(folder, ignore_errors=True)
    _sweep()
    return Added(tuple(sets), tuple(warnings))


def _planned(
    location: str, systems: dict[str, str], folders: dict[str, Path], warnings: list[str]
) -> list[DataSet]:
    """One set for each system's id in `folders`; `systems` names those whose system file is there too."""
    known = {each.system_id: each.name for each in data_sets() if each.has_system}
    planned = []
    for system_id, folder in folders.items():
        if system_id in systems:
            name, key = systems[system_id], system_id
        elif system_id in known:
            name, key = f"{_stem(location)} (for {known[system_id]})", f"{system_id} {location}"
        else:
            continue
        record = user_folder("data", hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16] + ".json")
        planned.append(DataSet(name, location, system_id, system_id in systems, folder, record, date.today()))
    if not planned:
        if warnings:
            raise InputError(location, f"None of it can be used: {warnings[0]}", "Nothing was changed.")
        problem = "It holds catalogues but not their game system." if folders else "It holds no game data."
        raise InputError(location, problem, "Add the folder or zip that has the .gst file.")
    if len(planned) < len(folders):
        warnings.append(f"{location}: Some catalogues were left out, since their game system is not there.")
    return planned


def _replaced_by(data_set: DataSet) -> DataSet | None:
    return next((each for each in data_sets() if each.record == data_set.record), None)


def _shortcomings(data_set: DataSet) -> Iterator[str]:
    """Warnings about factions that a player would expect the data to have."""
    factions, old = _factions(data_set), _replaced_by(data_set)
    if old and (lost := sorted(name for key, name in _factions(old).items() if key not in factions)):
        yield f"It takes the place of the copy from {old.source}, and lacks its {listed(lost)}."
    elif data_set.has_system and not factions and data_set.catalogues:
        yield f"{data_set.name} has only libraries, and no faction to build with. Add its other catalogues."


def _factions(data_set: DataSet) -> dict[str, str]:
    headers = scan(data_set.folder).headers
    return {one.id: one.name for one in headers if not (one.is_system or one.is_library)}


def _swap_in(data_set: DataSet) -> None:
    old = _replaced_by(data_set)
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "name": data_set.name,
        "source": data_set.source,
        "system_id": data_set.system_id,
        "has_system": data_set.has_system,
        "folder": data_set.folder.name,
        "added": data_set.added.isoformat(),
        "changed": data_set.changed and data_set.changed.isoformat(),
    }
    write_atomically(data_set.record, json_text(fields).encode(errors="replace"))
    if old:
        shutil.rmtree(old.folder, ignore_errors=True)


def _sweep() -> None:
    """Remove what a killed program left, once it is too old to be another window's unfinished install."""
    records = _records()
    if all(isinstance(each, DataSet) for each in records):
        in_use = {each.folder for each in records if isinstance(each, DataSet)}
        for folder in set(user_folder("data").glob("files-*")) - in_use:
            with contextlib.suppress(OSError):
                if time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(folder)


def _records() -> Sequence[DataSet | InputError]:
    found: list[DataSet | InputError] = []
    for path in sorted(user_folder("data").glob("*.json")):
        try:
            found.append(_read_record(path))
        except InputError as error:
            found.append(error)
    return found


def _read_record(path: Path) -> DataSet:
    match parse_json(read_bytes(path), str(path)):
        case {"format": "beachhead-data", "version": int(version)} if version > VERSION:
            raise InputError(
                path, "This data was installed by a newer Beachhead.", "Use that, or add it again."
            )
        case {
            "name": str(name),
            "source": str(source),
            "system_id": str(system_id),
            "has_system": bool(has_system),
            "folder": str(folder),
        } as fields if (
            folder.startswith("files-") and Path(folder).name == folder and (path.parent / folder).is_dir()
        ):
            # Older records have no dates, but were written on the day that their data was added.
            added = _day(fields.get("added")) or date.fromtimestamp(path.stat().st_mtime)
            changed = _day(fields.get("changed"))
            return DataSet(name, source, system_id, has_system, path.parent / folder, path, added, changed)
    raise InputError(path, "This record of installed data is damaged.", "Delete it, and add the data again.")


def _day(written: object) -> date | None:
    try:
        return date.fromisoformat(str(written))
    except ValueError:
        return None


def _stem(source: str) -> str:
    return Path(source.rstrip("/")).name.removesuffix(".zip").removesuffix(".bsr")


def _unwritable(error: OSError) -> InputError:
    problem = f"The installed data cannot be changed ({error.strerror}), and is as it was."
    return InputError(
        user_folder("data"), problem, "Check that the disk has room and the folder is writable."
    )
