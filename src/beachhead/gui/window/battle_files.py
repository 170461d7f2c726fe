"""Opening, saving and sending battles. Whatever goes wrong, the work in hand and the old file are kept."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from beachhead.files.errors import InputError
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.task import Task
from beachhead.gui.window import recent_files

if TYPE_CHECKING:
    from beachhead.battle.storage.battle_file import Opened
    from beachhead.battle.values import Battle

_BATTLES = "Battles (*.beachhead)"
_FIXES_SHOWN = 8


class BattleFiles(QObject):
    started = Signal()
    """Another battle is in the document, and should be shown."""
    lists_arrived = Signal(list)
    """Paths of army lists, for the Armies step."""
    recent_files_changed = Signal()

    def __init__(self, window: QWidget, document: BattleDocument) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.task = Task(window)
        self.fingerprint: str | None = None
        """Of the battle's file when we last read or wrote it."""
        document.viewer_changed.connect(self._remember_viewer)

    @property
    def name(self) -> str:
        battle, path = self._document.battle, self._document.path
        if given := " ".join(battle.title.split()) or (path and path.stem):
            return given
        armies = (battle.attacker.army.name, battle.defender.army.name)
        return " against ".join(armies) if all(armies) and not self._document.viewer else "Untitled battle"

    def start_on(
        self,
        battle: Battle | None,
        path: Path | None = None,
        fingerprint: str | None = None,
        viewer: str = "",
    ) -> None:
        self.fingerprint = fingerprint
        self._document.reset(battle, path)
        if viewer := viewer or (recent_files.viewer_of(path) if path else ""):
            from beachhead.army import Role

            self._document.show_only(Role(viewer))
        self.started.emit()

    def may_discard(self) -> bool:
        self._finish_typing()
        if not self._document.modified:
            return True
        text = f"“{self.name}” has changes that are not saved."
        answer = dialogs.ask(self._window, "Save your work?", text, "Save", "Don't save")
        return self.save() if answer == "Save" else answer is not None

    def new(self) -> None:
        if self.may_discard():
            self.start_on(None)

    def start_from_lists(self) -> None:
        paths = []
        for role in ("attacker", "defender"):
            if not (path := dialogs.open_file(self._window, f"Choose the {role}'s list", dialogs.ARMY_LISTS)):
                break
            paths.append(path)
        if paths:
            self.lists_arrived.emit(paths)

    def choose_list(self) -> None:
        if path := dialogs.open_file(self._window, "Import an army list", dialogs.ARMY_LISTS):
            self.open(path)

    def choose_and_open(self) -> None:
        if path := dialogs.open_file(
            self._window, "Open", f"{_BATTLES};;{dialogs.ARMY_LISTS};;{dialogs.SIDES}"
        ):
            self.open(path)

    def open(self, path: Path) -> None:
        self.receive([path])

    def receive(self, paths: Sequence[Path]) -> None:
        """Battles, sides, game data and lists, told apart by what is in them."""

        def sort() -> tuple[list[Path], list[Path], list[Path]]:
            from beachhead.battle.storage.battle_file import is_battle_file
            from beachhead.battle.storage.side_file import is_side_file
            from beachhead.gui.data.dropped import is_game_data

            data = [path for path in paths if is_game_data(path)]
            sides = [path for path in paths if path not in data and is_side_file(path)]
            rest = [path for path in paths if path not in (*data, *sides)]
            return [path for path in rest if is_battle_file(path)], sides, data

        def deliver(sorted_paths: tuple[list[Path], list[Path], list[Path]]) -> None:
            battles, sides, data = sorted_paths
            if battles:
                self._open_battle(battles[0], as_copy=False)
            elif sides:
                self._take_side(sides[0])
            elif lists := [path for path in paths if path not in data]:
                self.lists_arrived.emit(lists)
            if data:
                from beachhead.gui.data.dialog import offer_to_install
                from beachhead.gui.data.installed import installed_data_of

                offer_to_install(self._window, installed_data_of(self._document), data)

        self.task.run(f"Reading {paths[0].name}…", sort, deliver)

    def open_example(self, path: Path) -> None:
        self._open_battle(path, as_copy=True)

    def save(self) -> bool:
        from beachhead.files.reading import fingerprint

        self._finish_typing()
        path = self._document.path
        if path is None:
            return self.save_as()
        if fingerprint(path) not in (None, self.fingerprint):
            text = f"{path.name} has been changed by another program or window since it was opened here."
            answer = dialogs.ask(self._window, "The file has changed", text, "Save as a copy", "Overwrite it")
            if answer != "Overwrite it":
                return answer is not None and self.save_as(f"{path.stem} copy")
        return self._write(path)

    def save_as(self, name: str = "") -> bool:
        self._finish_typing()
        path = self._document.path
        suggestion = f"{name or (path.stem if path else self.name)}.beachhead"
        chosen = dialogs.save_file(self._window, "Save the battle", suggestion, _BATTLES)
        return chosen is not None and self._write(chosen)

    def send_side(self) -> None:
        from beachhead.gui.window.side_files import send_side

        send_side(self._window, self._document, self.task, self.name)

    def choose_side(self) -> None:
        if path := dialogs.open_file(self._window, "Take in a side", dialogs.SIDES):
            self._take_side(path)

    def _finish_typing(self) -> None:
        """Many fields only make their edit when the player leaves them."""
        if (field := self._window.focusWidget()) and field.hasFocus():
            field.clearFocus()
            field.setFocus()

    def _take_side(self, path: Path) -> None:
        from beachhead.gui.window.side_files import take_side

        take_side(self._window, self._document, self.task, path, self.started.emit)

    def _open_battle(self, path: Path, *, as_copy: bool) -> None:
        def read() -> Opened:
            from beachhead.battle.storage.battle_file import open_battle

            return open_battle(path)

        def show(opened: Opened) -> None:
            if not self.may_discard():
                return
            if as_copy:
                self.start_on(opened.battle)
            else:
                self.start_on(opened.battle, path, opened.fingerprint)
                self._remember(path)
            if opened.warnings:
                self._document.notice.emit("\n".join(opened.warnings))

        self.task.run(f"Opening {path.name}…", read, show, lambda error: self._cannot_open(path, error))

    def _cannot_open(self, path: Path, error: Exception) -> None:
        from beachhead.battle.storage.damage import DamagedError

        if not isinstance(error, DamagedError):
            if not path.exists():
                recent_files.forget(path)
                self.recent_files_changed.emit()
            dialogs.refuse(self._window, error)
            return
        fixes = [f"• {fix}" for fix in error.fixes[:_FIXES_SHOWN]]
        if error.fixes[_FIXES_SHOWN:]:
            fixes.append(f"• and {len(error.fixes) - _FIXES_SHOWN} more")
        text = "\n".join(
            [
                f"{path.name} is damaged, but a copy can be fixed:",
                "",
                *fixes,
                "",
                "The file itself stays as it is.",
            ]
        )
        if dialogs.ask(self._window, "Fix this battle?", text, "Open a fixed copy") and self.may_discard():
            self.start_on(error.battle)
            self._document.undo_stack.resetClean()

    def _write(self, path: Path) -> bool:
        from beachhead.battle.storage.battle_file import save_battle

        try:
            self.fingerprint = save_battle(self._document.battle, path)
        except InputError as error:
            kept = "Your work is still open here, and any older file is as it was."
            text = f"{dialogs.explained(error)}\n\n{kept}"
            return (
                bool(dialogs.ask(self._window, "Not saved", text, "Save somewhere else")) and self.save_as()
            )
        self._document.path = path
        self._document.undo_stack.setClean()
        self._remember(path)
        return True

    def _remember(self, path: Path) -> None:
        recent_files.remember(path)
        self._remember_viewer()
        self.recent_files_changed.emit()

    def _remember_viewer(self) -> None:
        """So that opening the battle again does not lay the other player's plan bare."""
        if self._document.path:
            recent_files.remember_viewer(self._document.path, self._document.viewer or "")
