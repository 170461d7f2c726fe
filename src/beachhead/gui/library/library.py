"""The window's view of the library, kept current while something shows it."""

import time
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from beachhead.gui import recent_files
from beachhead.gui.background import Worker
from beachhead.gui.library.maps import DrawMap, Maps
from beachhead.gui.library.other_windows import LOOK_EVERY_MILLISECONDS
from beachhead.library.folder import Section, library_folder
from beachhead.library.index import Entry, Index, newest_first

_BATCH_SECONDS = 0.25


class Library(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, draw_map: DrawMap) -> None:
        super().__init__(parent)
        self.maps = Maps(self, draw_map)
        self._index = Index(library_folder())
        self._sorted: dict[Section, list[Entry]] = {}
        self._worker = Worker(self)
        # Reading waits a moment, so that the rows are painted first.
        self._reading = QTimer(self, singleShot=True, interval=20)
        self._reading.timeout.connect(self._read)

    @property
    def root(self) -> Path:
        return self._index.root

    @property
    def is_reading(self) -> bool:
        return self._worker.busy or self._reading.isActive()

    def path_of(self, entry: Entry) -> Path:
        return self.root / entry.file

    def entries(self, section: Section) -> list[Entry]:
        """Newest first, with the deleted ones. The shipped scenarios come last."""
        if section not in self._sorted:
            entries = self._index.entries.values()
            self._sorted[section] = newest_first(entry for entry in entries if entry.section is section)
        own = self._sorted[section]
        if section is Section.BATTLES:
            return [self._without_secrets(entry) for entry in own]
        if section is Section.ARMIES:
            return own
        from beachhead.library.shipped import shipped_entries

        return [*own, *shipped_entries()]

    def folders(self, section: Section) -> list[str]:
        parts = (folder.partition("/") for folder in self._index.folders)
        return [rest for top, _, rest in parts if rest and top.casefold() == section.folder.casefold()]

    def refresh(self) -> None:
        """Look at the folder now. Files that have changed are read in the background."""
        if has_moved := (root := library_folder()) != self.root:
            self._worker.abandon()
            self._index = Index(root)
        if self._index.scan() or has_moved:
            self._sorted.clear()
            self.changed.emit()
        if not self.is_reading and self._index.unread():
            self._reading.start()

    def keep_current_for(self, widget: QWidget) -> QTimer:
        timer = QTimer(widget, interval=LOOK_EVERY_MILLISECONDS)
        timer.timeout.connect(lambda: self.refresh() if widget.isVisible() else None)
        timer.start()
        return timer

    def _without_secrets(self, entry: Entry) -> Entry:
        """A battle that was left with one side hidden goes by its file's name, and shows neither army."""
        if not recent_files.view_of(self.path_of(entry)):
            return entry
        return entry._replace(summary=entry.summary._replace(name="", detail="One side is hidden", points=""))

    def _read(self) -> None:
        root, unread = self.root, self._index.unread()

        def batch() -> list[Entry]:
            from beachhead.library.summaries import summarised

            read, until = [], time.monotonic() + _BATCH_SECONDS
            for entry in summarised(root, unread):
                read.append(entry)
                if time.monotonic() > until:
                    break
            return read

        self._worker.run(batch, self._take)

    def _take(self, read: list[Entry]) -> None:
        self._index.take(read)
        self._sorted.clear()
        if self._index.unread():
            self._reading.start()
        else:
            self._index.store()
        self.changed.emit()
