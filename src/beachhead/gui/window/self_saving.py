"""Saves a list of the library a moment after each edit, and takes in changes made to its file elsewhere."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from beachhead.army import Army
from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint
from beachhead.gui import recent_files
from beachhead.gui.documents.document import Document
from beachhead.gui.library.library import Library
from beachhead.gui.library.other_windows import LOOK_EVERY_MILLISECONDS, one_window_at_a_time
from beachhead.library.folder import Section, file_in
from beachhead.library.listing import is_deleted, list_library, section_of
from beachhead.library.lists import Kept, keep_list, open_list

_PAUSE_MILLISECONDS = 1000


class SelfSaving(QObject):
    def __init__(self, document: Document[Army], library: Library) -> None:
        super().__init__(document)
        self._document, self._library = document, library
        self.id, self._name = document.value.id, document.value.name
        self.problem = ""
        """Why the last save failed, if it did."""
        self.timer = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.timer.timeout.connect(self._save_changes)
        self.watch = QTimer(self, interval=LOOK_EVERY_MILLISECONDS)
        self.watch.timeout.connect(self._look_at_file)
        self.watch.start()
        self._applies_to: tuple[Path | None, bool] = (None, True)
        document.history_changed.connect(self._follow_document)

    @property
    def applies(self) -> bool:
        """A list saves itself unless its file is outside the library."""
        if (path := self._document.path) != self._applies_to[0]:
            self._applies_to = path, path is None or bool(file_in(self._library.root, path))
        return self._applies_to[1]

    def stop(self) -> None:
        self.timer.stop()
        self.watch.stop()

    def save(self) -> None:
        """Raises InputError if the library cannot be written."""
        document = self._document
        try:
            with one_window_at_a_time():
                self._follow_move()
                before = Kept(document.path, document.fingerprint, self.id, self._name)
                kept, in_conflict = keep_list(self._library.root, document.value, before)
        except InputError as error:
            self.problem = str(error)
            document.history_changed.emit()
            raise
        finally:
            self.timer.stop()
        assert kept.path
        document.path, document.fingerprint, self.id, self._name = kept
        if kept.path != before.path:
            if before.path and not in_conflict:
                recent_files.forget(before.path)
            recent_files.remember(kept.path)
        self._now_saved()
        if in_conflict:
            document.notice.emit(
                "This list was changed in another window or program, so both versions are kept. "
                f"Yours is now {kept.path.name}."
            )

    def _now_saved(self) -> None:
        self.problem = ""
        self._document.undo_stack.setClean()
        self._document.history_changed.emit()

    def _follow_document(self) -> None:
        if not self._document.modified:
            self.problem = ""
        elif self.applies:
            self.timer.start()

    def _save_changes(self) -> None:
        if not (self._document.modified and self.applies):
            return
        was_known = bool(self.problem)
        try:
            self.save()
        except InputError as error:
            if not was_known:
                self._document.notice.emit(f"The list is not saved yet, but it is safe here. {error}")

    def _look_at_file(self) -> None:
        document = self._document
        if self.problem and not self.timer.isActive():
            self._save_changes()
        if document.modified or not self.applies or not document.path:
            return
        if fingerprint(document.path) in (None, document.fingerprint):
            return
        # A damaged file is left as it is. The next edit is saved beside it.
        with suppress(InputError):
            army, _, document.fingerprint = open_list(document.path)
            self.id, self._name = army.id or self.id, army.name
            if document.apply("Take in changes made elsewhere", lambda old: replace(army, id=old.id)):
                document.notice.emit(
                    "This list was changed in another window or program, and now shows that."
                )
            self._now_saved()

    def _follow_move(self) -> None:
        """If the file has been renamed or moved within the library, go on saving to it there."""
        document, root = self._document, self._library.root
        if document.path and fingerprint(document.path) is None:
            files = (file for file in list_library(root).files if section_of(file) is Section.ARMIES)
            paths = (root / file for file in files if not is_deleted(file))
            document.path = next((p for p in paths if fingerprint(p) == document.fingerprint), document.path)
