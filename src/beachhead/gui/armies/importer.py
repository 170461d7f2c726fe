"""From a file or the clipboard to a side's army."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from beachhead.army import Army, Role
from beachhead.battle.edits.armies import replace_army
from beachhead.battle.losses import what_was_lost
from beachhead.files.errors import InputError
from beachhead.gui import dialogs
from beachhead.gui.armies.import_preview import ImportPreview, Source
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.documents.side_handle import SideHandle
from beachhead.gui.widgets.task import Task
from beachhead.importing.imported import Imported
from beachhead.importing.reading import needs_code_page, read_army, typed_sheets
from beachhead.importing.versions import next_version


class Importer(QObject):
    imported = Signal(object)
    """The side that has just been given an army."""

    def __init__(self, owner: QWidget, document: BattleDocument) -> None:
        super().__init__(owner)
        self._owner, self._document = owner, document
        self._task = Task(owner)

    def choose(self, role: Role) -> None:
        if path := dialogs.open_file(self._owner, f"Import the {role}'s list", dialogs.ARMY_LISTS):
            self._task.run(
                f"Reading {path.name}…",
                lambda: path if needs_code_page(path) else typed_sheets(path) or read_army(path),
                lambda source: self._preview(role, path, source, lambda: None),
            )

    def take(self, paths: Sequence[Path]) -> None:
        """Each list goes to a side that has none. It is only previewed if there is something to decide."""
        if not paths:
            return
        path = paths[0]

        def deliver(source: Source) -> None:
            if not (role := self._side_for(path)):
                return
            if isinstance(source, Imported) and not self._document.battle.side(role).army.units:
                self._set(role, source.army)
                if source.warnings:
                    self._document.notice.emit("\n".join(source.warnings))
                self.take(paths[1:])
            else:
                self._preview(role, path, source, lambda: self.take(paths[1:]))

        self._task.run(f"Reading {path.name}…", lambda: _army_or_its_cells(path), deliver)

    def _side_for(self, path: Path) -> Role | None:
        shown = [role for role in Role if self._document.shows(role)]
        if free := [role for role in shown if not self._document.battle.side(role).army.units]:
            return free[0]
        choices = {f"The {role}'s": role for role in shown}
        answer = dialogs.ask(
            self._owner, "Import a list", f"Whose army should {path.name} replace?", *choices
        )
        return choices.get(answer or "")

    def _preview(self, role: Role, path: Path, source: Source, then: Callable[[], object]) -> None:
        battle = self._document.battle
        dialog = ImportPreview(
            self._owner,
            f"Import {path.name} as the {role}",
            source,
            lambda army: what_was_lost(battle, replace_army(battle, role, army), role),
        )

        def accepted() -> None:
            if dialog.imported:
                self._set(role, dialog.imported.army)
                then()

        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(accepted)
        dialog.open()

    def _set(self, role: Role, army: Army) -> None:
        handle = SideHandle(self._document, role)
        handle.apply(f"Import the {role}'s list", lambda old: next_version(old, army, handle.placed))
        self.imported.emit(role)


def _army_or_its_cells(path: Path) -> Source:
    """The army, or else what the preview needs to let the player choose its encoding or its columns."""
    if needs_code_page(path):
        return path
    try:
        return read_army(path)
    except InputError:
        sheets = typed_sheets(path)
        if any(len(row) > 1 for sheet in sheets for row in sheet.rows):
            return sheets
        raise
