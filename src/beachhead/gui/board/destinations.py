"""Menus that do what a drag does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from beachhead.gui.board.cards import Target
from beachhead.gui.widgets.menus import add_command, add_submenu

_LONGEST_MENU = 24


class Destination(NamedTuple):
    name: str
    target: Target
    icon: str
    note: str = ""


def add_destinations(menu: QMenu, places: Sequence[Destination], go: Callable[[Target], object]) -> None:
    if len(places) > _LONGEST_MENU:
        for start in range(0, len(places), _LONGEST_MENU):
            page = places[start : start + _LONGEST_MENU]
            title = f"{page[0].name} to {page[-1].name}"
            add_submenu(menu, title, page[0].icon, partial(add_destinations, places=page, go=go))
        return
    for place in places:
        add_command(menu, place.name, partial(go, place.target), place.icon, place.note)
