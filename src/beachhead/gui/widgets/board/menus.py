"""Menus that do what a drag does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from beachhead.gui import plain, theme
from beachhead.gui.widgets.board.cards import Target

_LONGEST_MENU = 24
_LONGEST_NAME = 60


class Destination(NamedTuple):
    name: str
    target: Target
    icon: str
    note: str = ""


def menu_text(text: str) -> str:
    """A player's name as one short line, in which neither & nor a tab means anything."""
    text = " ".join(text.split())
    return plain.caption(text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…")


def add_command(menu: QMenu, text: str, icon: str, slot: Callable[[], object], keys: str = "") -> None:
    action = menu.addAction(theme.icon(icon), f"{menu_text(text)}\t{keys}" if keys else menu_text(text))
    action.triggered.connect(lambda: slot())


def add_submenu(menu: QMenu, text: str, icon: str, fill: Callable[[QMenu], object]) -> None:
    """It is filled when first opened, since it may list hundreds of craft."""
    submenu = QMenu(menu_text(text), menu)
    submenu.setIcon(theme.icon(icon))
    submenu.aboutToShow.connect(lambda: submenu.isEmpty() and fill(submenu))
    menu.addMenu(submenu)


def add_destinations(menu: QMenu, places: Sequence[Destination], go: Callable[[Target], object]) -> None:
    if len(places) > _LONGEST_MENU:
        for start in range(0, len(places), _LONGEST_MENU):
            page = places[start : start + _LONGEST_MENU]
            title = f"{page[0].name} to {page[-1].name}"
            add_submenu(menu, title, page[0].icon, partial(add_destinations, places=page, go=go))
        return
    for place in places:
        add_command(menu, place.name, place.icon, partial(go, place.target), place.note)
