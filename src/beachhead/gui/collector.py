"""Keeps Python's collector of reference cycles on the window's thread.

Left alone, it runs on whichever thread is allocating. If that is a worker and the garbage holds a Qt object,
the object is destroyed there, under a Qt mutex that the window's thread may be waiting for with the GIL held.
"""

import gc

from PySide6.QtCore import QCoreApplication, QTimer

_EVERY_MILLISECONDS = 250


def collect_only_on_this_thread() -> None:
    if gc.isenabled():
        gc.disable()
        timer = QTimer(QCoreApplication.instance(), interval=_EVERY_MILLISECONDS)
        timer.timeout.connect(_collect_what_is_due)
        timer.start()


def _collect_what_is_due() -> None:
    counts, thresholds = gc.get_count(), gc.get_threshold()
    if counts[0] > thresholds[0]:
        gc.collect(max(age for age in range(len(counts)) if counts[age] > thresholds[age]))
