"""Runs the real program for test_recovery.py, makes an edit, and says when it is ready to be killed."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer

from beachhead.gui import app
from beachhead.gui.window.main_window import MainWindow
from beachhead.gui.window.recovery import recovery_copies

moment, path = sys.argv[1], Path(sys.argv[2])


def wait_to_be_killed(*_):
    print("ready", flush=True)
    time.sleep(60)
    os._exit(1)


def rename(window, title):
    window.document.apply("Rename", lambda battle: replace(battle, title=title))


def act():
    [window] = (widget for widget in application.topLevelWidgets() if isinstance(widget, MainWindow))
    if not window.document:
        return
    window.current.autosave.timer.setInterval(1)
    if not window.document.modified:
        rename(window, "Unsaved")
    elif any(len(list(copy.file.parent.glob("*.json"))) for copy, _ in recovery_copies()):
        clock.stop()
        os.fsync = wait_to_be_killed
        if moment == "saving":
            window.current.save()
        elif moment == "autosaving":
            rename(window, "Half written")
        else:
            wait_to_be_killed()


application = app.application()
clock = QTimer(interval=10, timeout=act)
clock.start()
QTimer.singleShot(60_000, lambda: os._exit(1))
app.run(path)
