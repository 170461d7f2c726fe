"""Duplicating, renaming, moving and deleting in the window, with their questions and refusals."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from beachhead.files.errors import InputError
from beachhead.gui import dialogs
from beachhead.gui.library.library import Library
from beachhead.gui.library.other_windows import one_window_at_a_time
from beachhead.library import tidying
from beachhead.library.folder import Section
from beachhead.library.index import Entry

_Item = TypeVar("_Item")
_Made = TypeVar("_Made")


class Housekeeping:
    def __init__(
        self, owner: QWidget, library: Library, section: Section, reveal: Callable[[Sequence[Path]], None]
    ) -> None:
        """`reveal` is called after each change, with the files to select."""
        self._owner, self._library, self._section, self._reveal = owner, library, section, reveal

    def duplicate(self, entry: Entry) -> Path | None:
        from beachhead.library.naming import duplicate, unused_name

        library = self._library
        name = unused_name(entry.name, "copy", {each.name for each in library.entries(self._section)})
        path = library.path_of(entry)
        folder = None if entry.is_shipped else path.parent
        made = self._each([path], lambda root, path: duplicate(root, self._section, path, name, folder))
        self._reveal(made)
        return made[0] if made else None

    def rename(self, entry: Entry) -> None:
        from beachhead.library.naming import rename

        name = dialogs.ask_text(self._owner, "Rename", "New name:", entry.name)
        if name and name != entry.name:
            self._reveal(self._each([entry], lambda root, entry: rename(root, entry, name)))

    def move(self, entries: Sequence[Entry], folder: str) -> None:
        self._reveal(self._each(entries, lambda root, entry: tidying.move_to_folder(root, entry, folder)))

    def delete(self, entries: Sequence[Entry]) -> list[Path]:
        deleted = self._each(entries, tidying.delete)
        self._reveal([])
        return deleted

    def restore(self, deleted: Sequence[Path]) -> None:
        self._reveal(self._each(deleted, tidying.restore))

    def erase(self, entries: Sequence[Entry]) -> None:
        what = f"“{entries[0].name}”" if len(entries) == 1 else f"these {len(entries)} files"
        if dialogs.ask(self._owner, "Erase for good?", f"Erase {what}? This cannot be undone.", "Erase"):
            self._each(entries, lambda root, entry: tidying.erase(root / entry.file))
            self._reveal([])

    def add_folder(self) -> str:
        name = dialogs.ask_text(self._owner, "New folder", "Its name:")
        made = self._each(
            [name] if name else [], lambda root, name: tidying.add_folder(root, self._section, name)
        )
        self._reveal([])
        return made[0] if made else ""

    def rename_folder(self, folder: str) -> None:
        if name := dialogs.ask_text(self._owner, "Rename the folder", "New name:", folder.rpartition("/")[2]):
            self._each(
                [folder], lambda root, folder: tidying.rename_folder(root, self._section, folder, name)
            )
            self._reveal([])

    def remove_folder(self, folder: str) -> None:
        self._each([folder], lambda root, folder: tidying.remove_folder(root, self._section, folder))
        self._reveal([])

    def _each(self, items: Iterable[_Item], change: Callable[[Path, _Item], _Made]) -> list[_Made]:
        """Change one after another, and stop at the first that fails."""
        made = []
        try:
            for item in items:
                with one_window_at_a_time():
                    made.append(change(self._library.root, item))
        except InputError as error:
            dialogs.tell(self._owner, "That could not be done", dialogs.explained(error))
        return made


def change_folder(owner: QWidget, library: Library) -> None:
    """Let the player move the library, or switch to one that is already somewhere else."""
    from beachhead.library.folder import choose_folder

    if not (new_root := dialogs.open_folder(owner, "Choose a folder for the library")):
        return
    answer: str | None = "Leave them"
    if any(not entry.is_shipped for section in Section for entry in library.entries(section)):
        text = f"Your armies, scenarios and battles are in {library.root}. Move them to {new_root}?"
        answer = dialogs.ask(owner, "Move the library?", text, "Move them", "Leave them")
    try:
        if answer == "Move them":
            tidying.move_library(library.root, new_root)
        elif answer:
            choose_folder(new_root)
    except InputError as error:
        dialogs.tell(owner, "The library has not moved", dialogs.explained(error))
    library.refresh()


def show_folder(owner: QWidget, library: Library) -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    from beachhead.library.folder import make_folder

    try:
        make_folder(library.root, library.root)
    except InputError as error:
        dialogs.refuse(owner, error)
        return
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(library.root)):
        dialogs.tell(owner, "The library", f"No file manager could be started. The folder is {library.root}.")
