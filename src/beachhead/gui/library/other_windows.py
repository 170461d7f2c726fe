"""Using the library's files while other windows use them too."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QLockFile

from beachhead.files.resources import user_folder

LOOK_EVERY_MILLISECONDS = 2000
"""The folder is polled, because on Windows a watched folder cannot be renamed or its disk ejected."""
_LOCK_MILLISECONDS = 3000


@contextmanager
def one_window_at_a_time() -> Iterator[None]:
    """Keeps another window from saving between this one's look at a file and its writing."""
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(user_folder("saving.lock")))
    # Saving goes ahead without the lock, as when the user folder is read-only.
    lock.tryLock(_LOCK_MILLISECONDS)
    try:
        yield
    finally:
        lock.unlock()
