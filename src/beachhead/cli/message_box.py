"""Saying why the window cannot open, where there is no terminal and Qt itself may be at fault."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "Beachhead cannot start"
_ERROR_ICON = 0x10


def is_unseen() -> bool:
    """Whether we were started from the desktop, where nobody reads what we print."""
    if sys.platform == "win32":
        return sys.stderr is None
    if sys.platform == "darwin":
        return bool(getattr(sys, "frozen", False)) and os.getppid() == 1
    # A menu or a file manager names the desktop entry that it starts, and the process that it made for it.
    return os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") == str(os.getpid()) or (
        "DESKTOP_STARTUP_ID" in os.environ and not os.isatty(2)
    )


def show(reason: str) -> None:
    text = f"{reason}\n\nInstall Beachhead again. Your lists, scenarios and battles are not affected."
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
        return
    alert = "display alert (item 1 of words_) message (item 2 of words_) as critical"
    commands = (
        ["osascript", "-e", "on run words_", "-e", alert, "-e", "end run", _TITLE, text],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", f"{_TITLE}. {text}"],
    )
    with suppress(OSError, StopIteration):
        subprocess.run(next(each for each in commands if shutil.which(each[0])), check=False)
