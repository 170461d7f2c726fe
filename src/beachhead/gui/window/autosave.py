"""Keeps a recovery copy of one document while it has unsaved changes."""

import os
import threading
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer

from beachhead.files.errors import InputError
from beachhead.gui.background import Worker
from beachhead.gui.documents.document import Document
from beachhead.gui.window.kinds import Kind
from beachhead.gui.window.recovery import RecoveryCopy, Work

_DELAY_MILLISECONDS = 2000


class Autosave(QObject):
    def __init__(self, document: Document[Any], kind: Kind[Any]) -> None:
        super().__init__(document)
        self._document, self._kind = document, kind
        self._copy = RecoveryCopy(os.urandom(8).hex(), kind.suffix)
        self._lock: QLockFile | None = None
        self._writing = threading.Lock()
        self._request = 0
        """Counts writes and discards, so that a delayed write never undoes a later one."""
        self._complained = False
        self._worker = Worker(self)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self.timer.timeout.connect(self._save_in_background)
        document.history_changed.connect(self._follow_document)
        document.view_changed.connect(self._follow_document)

    def save_now(self) -> Path | None:
        """The copy's file, or None if it could not be written."""
        try:
            self._write(*self._next_work())
        except InputError:
            return None
        return self._copy.file

    def discard(self) -> None:
        self.timer.stop()
        self._request += 1
        if self._lock:
            with self._writing:
                self._copy.discard()
            self._lock.unlock()
            self._lock = None

    def _follow_document(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self.timer.isActive():
            # An edit does not restart the timer, so that steady editing is saved too.
            self.timer.start()

    def _save_in_background(self) -> None:
        if self._document.modified:
            work, request = self._next_work()
            self._worker.run(lambda: self._write(work, request), lambda _: None, self._complain)

    def _next_work(self) -> tuple[Work, int]:
        self._lock = self._lock or self._copy.lock()
        self._request += 1
        document = self._document
        return Work(
            self._kind, document.value, document.path, document.fingerprint, document.view
        ), self._request

    def _write(self, work: Work, request: int) -> None:
        with self._writing:
            if request == self._request:
                self._copy.write(work)

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        if not self._complained:
            self._complained = True
            self._document.notice.emit(f"No recovery copy can be kept, so save often. {error}")
