"""Notices, shown over the foot of the window for as long as it takes to read them."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QWidget

from beachhead.gui import dialogs, plain, theme
from beachhead.gui.widgets.styles import styled

_LONGEST = 500
_MOST_LINES = 5
_WIDEST_IN_LETTERS = 84
_MARGIN = 18


class Toast(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("toast")
        self._over = over
        self.label = plain.label(wrap=True)
        close = QToolButton()
        close.setIcon(theme.icon("close"))
        close.setAccessibleName("Close the notice")
        close.clicked.connect(self.hide)
        self._text = ""
        self._more = styled(QPushButton("Show all"), "link")
        self._more.clicked.connect(lambda: dialogs.tell(over, "Beachhead", self.label.text(), self._text))
        self._file: Path | None = None
        self._open = styled(QPushButton("Open it"), "link")
        self._open.clicked.connect(self._open_file)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 8, 8)
        row.addWidget(self.label, 1)
        row.addWidget(self._more)
        row.addWidget(self._open)
        row.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)
        over.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        self.offer(text, None)

    def offer(self, text: str, file: Path | None) -> None:
        """Show a notice, with a button that opens the file in the desktop's own viewer."""
        # PySide builds a class when it is first imported, and the launch needs neither.
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        self._file = file
        self._open.setVisible(file is not None)
        start = "\n".join(text[:_LONGEST].split("\n")[:_MOST_LINES])
        self._text = text
        self._more.setVisible(start != text)
        self.label.setText(text if start == text else f"{start} …")
        self._place()
        self.show()
        self.raise_()
        self._timer.start(4000 + 50 * len(self.label.text()))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _open_file(self) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        if self._file and not QDesktopServices.openUrl(QUrl.fromLocalFile(self._file)):
            self.say(f"This computer has no program to open it with. The file is {self._file}.")

    def _expire(self) -> None:
        if self.underMouse():
            self._timer.start(1000)
        else:
            self.hide()

    def _place(self) -> None:
        letters = self.fontMetrics()
        text_width = min(
            letters.size(0, self.label.text()).width(), letters.averageCharWidth() * _WIDEST_IN_LETTERS
        )
        links = sum(link.sizeHint().width() + 6 for link in (self._more, self._open) if not link.isHidden())
        width = min(text_width + 72 + links, self._over.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        self.setGeometry(
            (self._over.width() - width) // 2, self._over.height() - height - _MARGIN, width, height
        )
