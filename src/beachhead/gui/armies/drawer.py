"""A panel at the side of an army's page. It shows one of its pages at a time, and folds away."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QHBoxLayout,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from beachhead.gui import theme
from beachhead.gui.widgets.styles import heading, styled


class _Page(NamedTuple):
    title: str
    button: QAbstractButton
    make: Callable[[QWidget], QWidget]
    letters: int


class Drawer(QFrame):
    turned = Signal()
    """It has opened, folded away or changed its page."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "card")
        self.shown = ""
        """The key of the page in view, or nothing while the drawer is folded away."""
        self._pages: dict[str, _Page] = {}
        self._made: dict[str, QWidget] = {}
        self._title, self._stack = heading(), QStackedWidget(self)
        fold = QToolButton(self)
        fold.setIcon(theme.icon("chevron-double-right"))
        fold.setToolTip("Fold away")
        fold.setAccessibleName("Fold away")
        fold.clicked.connect(self.fold)
        top = QHBoxLayout()
        top.addWidget(self._title, 1)
        top.addWidget(fold)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 6, 8)
        column.addLayout(top)
        column.addWidget(self._stack)
        self.hide()

    def add_page(
        self,
        key: str,
        title: str,
        button: QAbstractButton,
        make: Callable[[QWidget], QWidget],
        letters: int = 42,
    ) -> None:
        """The button opens and folds the page, which is made when first opened. Its width is in letters."""
        self._pages[key] = _Page(title, button, make, letters)
        button.setCheckable(True)
        button.clicked.connect(lambda: self.fold() if self.shown == key else self.open(key))

    def open(self, key: str) -> QWidget:
        page = self._pages[key]
        if key not in self._made:
            self._made[key] = page.make(self._stack)
            self._stack.addWidget(self._made[key])
        self._title.setText(page.title)
        self._stack.setCurrentWidget(self._made[key])
        self.setFixedWidth(page.letters * self.fontMetrics().horizontalAdvance("0"))
        self._set_shown(key)
        return self._made[key]

    def fold(self) -> None:
        self._set_shown("")

    def _set_shown(self, key: str) -> None:
        self.shown = key
        self.setVisible(bool(key))
        for its_key, page in self._pages.items():
            page.button.setChecked(its_key == key)
        self.turned.emit()
