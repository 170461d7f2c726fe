"""Starting Qt where it may find no screen."""

import os
import sys
from collections.abc import Callable

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication


def connect_to_display(instead: Callable[[str], int]) -> None:
    """Make the application. If Qt cannot, the process ends with what `instead` makes of Qt's complaint."""
    if QApplication.instance():
        return
    complaints: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        complaints.append(message)
        # Qt aborts the process as soon as this returns.
        if kind is QtMsgType.QtFatalMsg:
            os._exit(instead(complaints[0].partition("\n")[0].strip(" .")))

    previous = qInstallMessageHandler(hear)
    try:
        QApplication(sys.argv[:1])
    finally:
        qInstallMessageHandler(previous)
    if sys.stderr:
        sys.stderr.writelines(f"{complaint}\n" for complaint in complaints)
