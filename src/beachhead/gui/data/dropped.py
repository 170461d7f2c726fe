"""Telling game data from army lists and battles."""

from pathlib import Path

from beachhead.catalogue.game import scan
from beachhead.catalogue.trees import read_header
from beachhead.files.archive import Archive
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DATA_FILE_BYTES, MAX_DOWNLOAD_BYTES
from beachhead.files.reading import read_bytes

_SURELY_DATA = (".gst", ".gstz", ".cat", ".catz", ".bsr", ".bsi")


def is_game_data(path: Path) -> bool:
    suffix = path.suffix.lower()
    try:
        if path.is_dir():
            return bool(scan(path).headers)
        if suffix == ".zip":
            archive = Archive(read_bytes(path, MAX_DOWNLOAD_BYTES), str(path))
            return any(
                name.lower().endswith(_SURELY_DATA)
                or (name.lower().endswith(".json") and _is_data(archive.read(name, MAX_DATA_FILE_BYTES)))
                for name in archive.names
            )
        return (
            _is_data(read_bytes(path, MAX_DATA_FILE_BYTES)) if suffix == ".json" else suffix in _SURELY_DATA
        )
    except (InputError, OSError):
        # Whatever reads it as a list will say what is wrong with it.
        return False


def _is_data(content: bytes) -> bool:
    try:
        read_header(content, "")
    except InputError:
        return False
    return True
