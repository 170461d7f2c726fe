"""Starts the window."""

import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from beachhead import __version__
from beachhead.files.resources import resource
from beachhead.gui import look
from beachhead.gui.display import new_application
from beachhead.gui.window.main_window import MainWindow


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = new_application()
    app.setApplicationName("Beachhead")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("beachhead")
    look.apply(app, look.chosen())
    return app


def run(path: Path | None = None) -> int:
    """Open the window, on a file if one is given, until the player closes it."""
    app = application()
    app.styleHints().colorSchemeChanged.connect(lambda: look.apply(app, look.chosen()))
    app.setWindowIcon(_icon())
    window = MainWindow()
    if sys.platform == "darwin":
        app.installEventFilter(FinderOpens(window))

    def unexpected(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        window.report_fault(error)

    def begin() -> None:
        recovered = window.opener.offer_recovery()
        # If the recovered work belongs to the file asked for, it is the newer of the two.
        if path and not (recovered and window.document and window.document.path == path.absolute()):
            window.opener.open(path.absolute())

    sys.excepthook = unexpected
    # Ctrl+C in the terminal ends the program at once; the recovery copy stays.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    QTimer.singleShot(0, window, begin)
    return app.exec()


def _icon() -> QIcon:
    icon = QIcon()
    for path in resource("icons").glob("beachhead-*.png"):
        icon.addFile(str(path))
    return icon


class FinderOpens(QObject):
    """macOS passes a double-clicked file as an event to the application, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._window.opener.open(Path(event.file()))
            return True
        return False
