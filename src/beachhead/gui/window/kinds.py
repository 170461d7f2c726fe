"""The kinds of document. Opening, saving, recovery and the menus work from these records alone.

Each record is made when it is first needed, so that the start page loads none of their code.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from PySide6.QtGui import QAction

    from beachhead.battle.values import Battle
    from beachhead.gui.data.installed import InstalledData
    from beachhead.gui.documents.battle import BattleDocument
    from beachhead.gui.documents.document import Document
    from beachhead.gui.page import Page

T = TypeVar("T")


class Services(NamedTuple):
    """What the window lends to every page."""

    undo: QAction
    redo: QAction
    installed_data: InstalledData


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    """As the player reads it, such as "battle"."""
    format: str
    suffix: str
    blank: Callable[[], T]
    read: Callable[[Path], tuple[T, tuple[str, ...], str]]
    """Gives the value, any warnings, and the fingerprint of the bytes read."""
    write: Callable[[T, Path], str]
    """Gives the new file's fingerprint."""
    title: Callable[[T, str], str]
    """The value's own title, as far as a view may show it."""
    document: Callable[[T], Document[T]]
    page: Callable[[Any, Services], Page]
    """Makes the page for what `document` made."""
    describe: Callable[[T], str] = lambda _: ""
    """A name for a value that has neither a title nor a file."""

    @property
    def filter(self) -> str:
        return f"{self.name.capitalize()}s (*{self.suffix})"

    def name_of(self, value: T, path: Path | None, view: str) -> str:
        """While a part is hidden, the name does not describe the content."""
        given = " ".join(self.title(value, view).split()) or (path and path.stem)
        return given or (not view and self.describe(value)) or f"Untitled {self.name}"


@cache
def battles() -> Kind[Battle]:
    from beachhead.battle.secrecy import as_known_to
    from beachhead.battle.storage.battle_file import open_battle, save_battle
    from beachhead.battle.values import Battle
    from beachhead.files.formats import BATTLE, BATTLE_SUFFIX
    from beachhead.gui.documents.battle import BattleDocument, viewer_of

    def page(document: BattleDocument, services: Services) -> Page:
        from beachhead.gui.window.workspace import Workspace

        return Workspace(document, services)

    def title(battle: Battle, view: str) -> str:
        return battle.title and as_known_to(battle, viewer_of(view)).title

    def describe(battle: Battle) -> str:
        names = (battle.attacker.army.name, battle.defender.army.name)
        return " against ".join(names) if all(names) else ""

    return Kind(
        name="battle",
        format=BATTLE,
        suffix=BATTLE_SUFFIX,
        blank=Battle,
        read=open_battle,
        write=save_battle,
        title=title,
        document=BattleDocument,
        page=page,
        describe=describe,
    )


def all_kinds() -> tuple[Kind[Any], ...]:
    return (battles(),)


def kind_of(path: Path) -> Kind[Any] | None:
    """Judged by the file's content, or else by its name. The file may still be damaged."""
    from beachhead.files.formats import format_of

    if claimed := format_of(path):
        return next((kind for kind in all_kinds() if kind.format == claimed), None)
    return next((kind for kind in all_kinds() if path.name.lower().endswith(kind.suffix)), None)
