"""Slow work off the window's thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from beachhead.gui.collector import collect_only_on_this_thread

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Result = TypeVar("Result")

_POLL_MILLISECONDS = 10


class Worker(QObject):
    """Runs one job at a time and hands its result back on the window's thread. The newest job wins.

    A job may paint a picture of its own, but must touch nothing of the window's. The window's thread polls
    for its end, so that no signal crosses threads and the owner may be destroyed at any time.
    """

    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: (
            tuple[Future[Any], Callable[[Any], object], Callable[[Exception], object] | None] | None
        ) = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @cached_property
    def _pool(self) -> ThreadPoolExecutor:
        from concurrent.futures import ThreadPoolExecutor

        collect_only_on_this_thread()
        return ThreadPoolExecutor(max_workers=1)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Without `failed`, the job's exception is raised on the window's thread."""
        if self._job:
            self._job[0].cancel()
        self._job = (self._pool.submit(work), done, failed)
        self._timer.start()
        self.busy_changed.emit(True)

    def abandon(self) -> None:
        """Forget the job: its result will not be delivered."""
        if self._job:
            self._job[0].cancel()
            self._job = None
            self._timer.stop()
            self.busy_changed.emit(False)

    def _poll(self) -> None:
        if not self._job or not self._job[0].done():
            return
        future, done, failed = self._job
        self.abandon()
        error = future.exception()
        if failed and isinstance(error, Exception):
            failed(error)
        else:
            done(future.result())
