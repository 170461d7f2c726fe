"""A button's menu that is filled afresh each time that it opens."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton


def give_menu(button: QPushButton, fill: Callable[[QMenu], object]) -> QPushButton:
    menu = QMenu(button)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    button.setMenu(menu)
    return button
