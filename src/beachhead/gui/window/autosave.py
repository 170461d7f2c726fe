"""Keeps a recovery copy of unsaved work, and offers the copies of windows that did not close properly."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDateTime, QLockFile, QObject, QTimer
from PySide6.QtWidgets import QWidget

from beachhead.battle.storage.recovery import RecoveryCopy, Work, recovery_copies
from beachhead.files.errors import InputError
from beachhead.gui import dialogs
from beachhead.gui.background import Worker
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.window.battle_files import BattleFiles

_DELAY_MILLISECONDS = 2000


class Autosave(QObject):
    def __init__(self, window: QWidget, document: BattleDocument, files: BattleFiles) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, document, files
        self._copy = RecoveryCopy(os.urandom(8).hex())
        self._claim: QLockFile | None = None
        self._writing = threading.Lock()
        self._turn = 0
        """Counts requests, so that a write which waited its turn never undoes a later one."""
        self._complained = False
        self._worker = Worker(self)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self.timer.timeout.connect(self._save_in_background)
        document.history_changed.connect(self._follow_document)
        document.viewer_changed.connect(self._follow_document)

    def save_now(self) -> Path | None:
        """The copy's file, or None if it could not be written."""
        try:
            self._write(*self._next_work())
        except InputError:
            return None
        return self._copy.file

    def discard(self) -> None:
        self.timer.stop()
        self._turn += 1
        if self._claim:
            with self._writing:
                self._copy.discard()
            self._claim.unlock()
            self._claim = None

    def offer_recovery(self) -> bool:
        """Ask about each copy that no open window owns, until one is recovered."""
        for copy, written in recovery_copies():
            if claim := _claim(copy):
                recovered = self._offer(copy, written)
                claim.unlock()
                if recovered:
                    return True
        return False

    def _offer(self, copy: RecoveryCopy, written: float) -> bool:
        when = QDateTime.fromSecsSinceEpoch(int(written)).toString("d MMMM 'at' HH:mm")
        try:
            work = copy.read()
        except InputError as error:
            text = f"A recovery copy from {when} cannot be read.\n\n{error}"
            if dialogs.ask(self._window, "Recover your work?", text, "Keep it", "Discard it") == "Discard it":
                copy.discard()
            return False
        name = work.battle.title or (work.path.stem if work.path else "Untitled battle")
        text = f"Beachhead did not close properly. It kept your unsaved work on “{name}” from {when}."
        answer = dialogs.ask(
            self._window, "Recover your work?", text, "Recover", "Discard it", cancel="Ask me next time"
        )
        if answer == "Recover":
            self._files.start_on(work.battle, work.path, work.fingerprint, work.viewer)
            self._document.undo_stack.resetClean()
        if answer == "Discard it" or (answer == "Recover" and self.save_now()):
            copy.discard()
        return answer == "Recover"

    def _follow_document(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self.timer.isActive():
            # Not restarted by each edit, or a busy player would never be saved.
            self.timer.start()

    def _save_in_background(self) -> None:
        if self._document.modified:
            work, turn = self._next_work()
            self._worker.run(lambda: self._write(work, turn), lambda _: None, self._complain)

    def _next_work(self) -> tuple[Work, int]:
        self._claim = self._claim or _claim(self._copy)
        self._turn += 1
        document = self._document
        return Work(
            document.battle, document.path, self._files.fingerprint, document.viewer or ""
        ), self._turn

    def _write(self, work: Work, turn: int) -> None:
        with self._writing:
            if turn == self._turn:
                self._copy.write(work)

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        if not self._complained:
            self._complained = True
            self._document.notice.emit(f"No recovery copy can be kept, so save often. {error}")


def _claim(copy: RecoveryCopy) -> QLockFile | None:
    """A copy belongs to whoever holds its lock, until they let go or their process is gone."""
    with suppress(OSError):
        copy.lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(copy.lock_file))
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None
