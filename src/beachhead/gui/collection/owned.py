"""The collection as one list's page sees it, kept current with its file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from beachhead.army import Army, Unit
from beachhead.collection.needs import needs_of
from beachhead.collection.sharing_out import SharedOut
from beachhead.collection.storing import change_collection, read_collection, recover_collection
from beachhead.collection.values import Collection
from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.library.other_windows import LOOK_EVERY_MILLISECONDS, one_window_at_a_time
from beachhead.library.folder import COLLECTION, free_path, library_folder, make_folder


class Owned(QObject):
    changed = Signal()

    def __init__(self, handle: ArmyHandle, page: QWidget) -> None:
        super().__init__(page)
        self._handle = handle
        self.collection = Collection()
        self.problem: InputError | None = None
        """Why the file cannot be read. The collection is then as it was last read."""
        self._fingerprint: str | None = None
        self._shared: tuple[Army, SharedOut] | None = None
        timer = QTimer(self, interval=LOOK_EVERY_MILLISECONDS)
        timer.timeout.connect(lambda: self.look() if page.isVisible() else None)
        timer.start()
        self.look()

    @property
    def path(self) -> Path:
        return library_folder() / COLLECTION

    @property
    def shared_out(self) -> SharedOut:
        army, last = self._handle.army, self._shared
        if not (last and last[0] is army and last[1].collection is self.collection):
            last = self._shared = army, SharedOut(self.collection, needs_of(army, self.collection))
        return last[1]

    def remarks(self) -> Callable[[Sequence[Unit]], str] | None:
        """Nothing is said of a faction that the player has never recorded."""
        if self.collection.holdings and self.shared_out.missing and self.shared_out.is_recorded:
            return self._remark_on
        return None

    def _remark_on(self, units: Sequence[Unit]) -> str:
        missing = self.shared_out.missing_from(unit.id for unit in units)
        return missing and f"Not on the shelf: {missing}"

    def look(self) -> None:
        """Read the file again if it has changed."""
        if (found := fingerprint(path := self.path)) == self._fingerprint:
            return
        self._fingerprint = found
        try:
            self.collection, self.problem = read_collection(path), None
        except InputError as error:
            self.problem = error
        self.changed.emit()

    def change(self, edit: Callable[[Collection], Collection]) -> None:
        self._write(lambda path: change_collection(path, edit))

    def recover(self) -> None:
        def job(path: Path) -> None:
            recover_collection(path, aside := free_path(path.parent, f"{path.stem} damaged", path.suffix))
            self._handle.notice.emit(f"The damaged file is kept in the library, as {aside.name}.")

        self._write(job)

    def _write(self, job: Callable[[Path], object]) -> None:
        path = self.path
        try:
            with one_window_at_a_time():
                make_folder(path.parent, path.parent)
                job(path)
        except InputError as error:
            self._handle.notice.emit(str(error))
        self.look()
