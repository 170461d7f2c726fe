"""The `beachhead` command: the window or the command line, without loading the one for the other."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

COMMAND_NAMES = frozenset({"army", "scenario", "compare", "plan", "check", "print", "odds", "data"})


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not _wants_window(arguments):
        from beachhead.cli.app import run

        return run(arguments)
    path = Path(arguments[0]) if arguments else None

    def without_window(reason: str) -> int:
        from beachhead.cli.without_window import run_without_window

        return run_without_window(reason, path)

    if not _has_display():
        return without_window("There is no display, so the window cannot open.")
    try:
        from beachhead.gui.app import run as run_window
        from beachhead.gui.display import connect_to_display
    except ImportError as error:
        return without_window(f"The window cannot open, as a part of Qt is missing ({error}).")
    connect_to_display(lambda why: without_window(f"There is no display that the window can use ({why})."))
    return run_window(path)


def _wants_window(arguments: Sequence[str]) -> bool:
    if "_BEACHHEAD_COMPLETE" in os.environ or len(arguments) > 1:
        return False
    if not arguments:
        return True
    word = arguments[0]
    if word.startswith("-") or word in COMMAND_NAMES:
        return False
    # A bare word that is no file is a mistyped command.
    return not word.isalpha() or os.path.lexists(word)


def _has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    own_screen = os.environ.get("QT_QPA_PLATFORM", "") not in ("", "xcb", "wayland", "wayland;xcb")
    return own_screen or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
