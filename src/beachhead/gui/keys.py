"""Keys that differ between platforms. Qt's "Ctrl" is the Command key on macOS."""

import sys

from PySide6.QtGui import QKeySequence

IS_MAC = sys.platform == "darwin"
CONTROL = "Cmd" if IS_MAC else "Ctrl"
"""What a hint calls the key that Qt calls Ctrl."""
REMOVE = ["Del", "Backspace"]
"""The key that a Mac labels "delete" is Backspace."""
REMOVE_NAME = "⌫" if IS_MAC else "Del"


def named(keys: str) -> str:
    """A shortcut as the platform writes it."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
