"""The collection's file in the library, and the spare copy beside it."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from beachhead.collection.values import Collection, Holding, Sort
from beachhead.files.errors import InputError
from beachhead.files.formats import Format
from beachhead.files.json_tree import parse_json
from beachhead.files.reading import read_bytes
from beachhead.files.records import ShownKeys, from_tree, to_tree
from beachhead.files.writing import write_atomically

COLLECTION_FORMAT = Format("beachhead-collection")
_KEYS: ShownKeys = {Collection: ("holdings",), Holding: ("miniature", "count"), Sort: ("model",)}


def spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read_collection(path: Path) -> Collection:
    """No file is an empty collection. A key that is not known is refused, since saving would drop it."""
    if not os.path.lexists(path):
        return Collection()
    tree = parse_json(read_bytes(path), str(path), unique_keys=True)
    if not isinstance(tree, dict) or tree.get("format") != COLLECTION_FORMAT.name:
        raise InputError(path, "This is not a collection.", "Give the file another name.")
    collection, warnings = from_tree(Collection, COLLECTION_FORMAT.body(tree, str(path)), str(path))
    if warnings:
        raise InputError("", warnings[0], "Correct it, so that saving loses nothing.")
    return collection


def change_collection(path: Path, edit: Callable[[Collection], Collection]) -> Collection:
    """Edits what the file holds now, so another window's changes are kept. A damaged file is not replaced."""
    changed = edit(read_collection(path))
    body = to_tree(changed, _KEYS)
    if not os.path.lexists(path) and spare_of(path).is_file():
        # The file has been lost or deleted, so the spare copy is all that is left of it.
        names = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
        write_atomically(next(one for one in names if not one.exists()), read_bytes(spare_of(path)))
    COLLECTION_FORMAT.save(body, path)
    with suppress(InputError):
        write_atomically(spare_of(path), COLLECTION_FORMAT.text(body).encode(errors="replace"))
    return changed


def recover_collection(path: Path, aside: Path) -> None:
    """Keeps a damaged file as `aside`, and goes on from the spare copy, or else from nothing."""
    try:
        read_collection(path)
    except InputError:
        write_atomically(aside, read_bytes(path))
        write_atomically(path, COLLECTION_FORMAT.text(to_tree(_spare(path), _KEYS)).encode(errors="replace"))


def _spare(path: Path) -> Collection:
    try:
        return read_collection(spare_of(path))
    except InputError:
        return Collection()
