"""Copying the files of one install into new folders."""

import tempfile
from datetime import date
from pathlib import Path

from beachhead.catalogue.game import precedence
from beachhead.catalogue.nodes import Header
from beachhead.catalogue.sources import DataFileCopy
from beachhead.catalogue.trees import SUFFIXES, tree_of
from beachhead.files.errors import InputError
from beachhead.files.resources import user_folder
from beachhead.files.writing import safe_file_name, write_atomically


def is_whole(copy: DataFileCopy, warnings: list[str]) -> bool:
    """Parse the whole file, since its header does not show whether it was cut short."""
    try:
        tree_of(copy.data, copy.header.source)
    except InputError as error:
        warnings.append(str(error))
        return False
    return True


def _new_folder() -> Path:
    user_folder("data").mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix="files-", dir=user_folder("data")))


class Copies:
    """The files of one install, in a new folder for each game system. Only one file is kept for each id."""

    def __init__(self) -> None:
        self.folders: dict[str, Path] = {}
        self.systems: dict[str, str] = {}
        self.changed: dict[str, date] = {}
        self._kept: dict[tuple[str, str], tuple[Header, Path]] = {}

    def keep(self, copy: DataFileCopy) -> None:
        header, system_id = copy.header, copy.header.system_id
        if earlier := self._kept.get((system_id, header.id)):
            if precedence(earlier[0]) >= precedence(header):
                return
            earlier[1].unlink()
        if system_id not in self.folders:
            self.folders[system_id] = _new_folder()
        self._kept[system_id, header.id] = header, _write(copy, self.folders[system_id])
        if header.is_system:
            self.systems[system_id] = header.name
        if copy.changed:
            self.changed[system_id] = max(copy.changed, self.changed.get(system_id, copy.changed))


def _write(copy: DataFileCopy, folder: Path) -> Path:
    name = Path(copy.name)
    suffix = (
        name.suffix.lower()
        if name.suffix.lower() in SUFFIXES
        else ".gst"
        if copy.header.is_system
        else ".cat"
    )
    stem = safe_file_name(name.stem, fallback="data")
    while (target := folder / f"{stem}{suffix}").exists():
        stem += "+"
    write_atomically(target, copy.data)
    return target
