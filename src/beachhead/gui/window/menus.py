"""The menus' shortcuts, and the entries that a form cannot hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from beachhead.gui import look, plain, theme
from beachhead.gui.window import recent_files
from beachhead.gui.window.tabs import TABS

if TYPE_CHECKING:
    from beachhead.gui.window.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        ui, files = window.ui, window.files
        self.undo = ui.edit_menu.addAction(theme.icon("undo"), "&Undo")
        self.redo = ui.edit_menu.addAction(theme.icon("redo"), "&Redo")
        commands: tuple[tuple[QAction, Callable[[], object], Key | None, str], ...] = (
            (ui.new_action, files.new, Key.New, "Ctrl+N"),
            (ui.open_action, files.choose_and_open, Key.Open, "Ctrl+O"),
            (ui.import_action, files.choose_list, None, "Ctrl+I"),
            (ui.save_action, files.save, Key.Save, "Ctrl+S"),
            (ui.save_as_action, files.save_as, Key.SaveAs, "Ctrl+Shift+S"),
            (ui.send_action, files.send_side, None, ""),
            (ui.take_action, files.choose_side, None, ""),
            (ui.print_action, partial(window.enter, "print"), Key.Print, "Ctrl+P"),
            (ui.data_action, window.show_data, None, ""),
            (ui.close_action, window.close_battle, None, "Ctrl+W"),
            (ui.quit_action, window.close, Key.Quit, "Ctrl+Q"),
            (self.undo, window.document.undo, Key.Undo, "Ctrl+Z"),
            (self.redo, window.document.redo, Key.Redo, "Ctrl+Shift+Z"),
            (ui.plan_action, window.plan_everything, None, "Ctrl+Shift+P"),
            (ui.swap_action, window.swap_sides, None, ""),
            (ui.findings_action, window.focus_findings, None, "F8"),
            (ui.rules_action, window.show_help, Key.HelpContents, "F1"),
            (ui.about_action, window.show_about, None, ""),
        )
        for action, slot, standard, usual in commands:
            keys = QKeySequence.keyBindings(standard) if standard else []
            action.setShortcuts(
                keys if not usual or QKeySequence(usual) in keys else [QKeySequence(usual), *keys]
            )
            _on(action, slot)
        self._steps = [self._step_action(number) for number in range(len(TABS))]
        ui.view_menu.insertActions(ui.viewer_menu.menuAction(), self._steps)
        ui.view_menu.insertSeparator(ui.viewer_menu.menuAction())
        ui.recent_menu.aboutToShow.connect(self._list_recent)
        ui.examples_menu.aboutToShow.connect(self._list_examples)
        ui.viewer_menu.aboutToShow.connect(self._list_viewers)
        ui.appearance_menu.aboutToShow.connect(self._list_appearances)
        window.document.history_changed.connect(self._name_undo)
        window.document.viewer_changed.connect(self._name_undo)
        self._name_undo()

    def enable(self, battle_is_open: bool) -> None:
        ui = self._window.ui
        needing_a_battle = (
            ui.save_action,
            ui.save_as_action,
            ui.send_action,
            ui.print_action,
            ui.close_action,
        )
        for action in (
            *needing_a_battle,
            *ui.battle_menu.actions(),
            *self._steps,
            ui.viewer_menu.menuAction(),
        ):
            action.setEnabled(battle_is_open)

    def _step_action(self, number: int) -> QAction:
        tab = TABS[number]
        action = QAction(tab.title, self, shortcut=QKeySequence(f"Ctrl+{number + 1}"))
        _on(action, partial(self._window.enter, tab.key))
        return action

    def _name_undo(self) -> None:
        """Qt's own undo actions would read a unit's name as a shortcut or as markup."""
        stack = self._window.document.undo_stack
        for action, verb, edit, possible in (
            (self.undo, "Undo", stack.undoText(), stack.canUndo()),
            (self.redo, "Redo", stack.redoText(), stack.canRedo()),
        ):
            # With one side hidden, the edit may be the other player's secret.
            what = f": {edit[:60]}" if edit and not self._window.document.viewer else ""
            action.setText(f"&{verb}{plain.caption(what)}")
            action.setToolTip(plain.tooltip(verb + what))
            action.setEnabled(possible)

    def _list_recent(self) -> None:
        entries = [(path.name, partial(self._window.files.open, path)) for path in recent_files.recent()]
        _fill(self._window.ui.recent_menu, entries)

    def _list_examples(self) -> None:
        files = self._window.files
        entries = [
            (example.title, partial(files.open_example, example.path)) for example in recent_files.examples()
        ]
        _fill(self._window.ui.examples_menu, entries)

    def _list_viewers(self) -> None:
        from beachhead.gui.window.steps import VIEWERS

        document = self._window.document
        entries = [(title, partial(document.show_only, role)) for role, title in VIEWERS.items()]
        _fill(self._window.ui.viewer_menu, entries, ticked=VIEWERS[document.viewer])

    def _list_appearances(self) -> None:
        entries = [(title, partial(look.choose, key)) for key, title in look.APPEARANCES.items()]
        _fill(self._window.ui.appearance_menu, entries, ticked=look.APPEARANCES[look.chosen()])


def _on(action: QAction, slot: Callable[[], object]) -> None:
    action.triggered.connect(lambda: slot())


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], object]]], ticked: str = "") -> None:
    menu.clear()
    one_of = menu.findChild(QActionGroup) or QActionGroup(menu)
    for title, slot in entries:
        action = menu.addAction(plain.caption(title))
        one_of.addAction(action)
        action.setCheckable(bool(ticked))
        action.setChecked(title == ticked)
        _on(action, slot)
    if not entries:
        menu.addAction("None yet").setEnabled(False)
