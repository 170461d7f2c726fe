"""The menus' shortcuts, and the entries that a form cannot hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from beachhead.gui import look, plain, recent_files, theme
from beachhead.gui.window import kinds
from beachhead.gui.window.examples import examples
from beachhead.gui.window.tabs import TABS

if TYPE_CHECKING:
    from beachhead.gui.window.main_window import MainWindow
    from beachhead.gui.window.open_document import OpenDocument
    from beachhead.gui.window.workspace import Workspace

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        ui, opener = window.ui, window.opener
        self._document_actions: list[QAction] = []
        self._battle_actions = [ui.viewer_menu.menuAction()]
        self.undo = ui.edit_menu.addAction(theme.icon("undo"), "&Undo")
        self.redo = ui.edit_menu.addAction(theme.icon("redo"), "&Redo")

        _bind(ui.new_action, lambda: opener.new(kinds.battles()), "Ctrl+N", Key.New)
        _bind(ui.new_list_action, window.library_jobs.new_list, "Ctrl+Shift+N")
        _bind(ui.new_scenario_action, lambda: opener.new(kinds.scenarios()))
        _bind(ui.open_action, opener.choose_and_open, "Ctrl+O", Key.Open)
        _bind(ui.import_action, opener.choose_list, "Ctrl+I")
        _bind(ui.take_action, opener.choose_side)
        _bind(ui.data_action, window.show_data)
        _bind(ui.quit_action, window.close, "Ctrl+Q", Key.Quit)
        _bind(ui.rules_action, window.show_help, "F1", Key.HelpContents)
        _bind(ui.about_action, window.show_about)

        self._for_document(ui.save_action, lambda current: current.save(), "Ctrl+S", Key.Save)
        self._for_document(ui.save_as_action, lambda current: current.save_as(), "Ctrl+Shift+S", Key.SaveAs)
        self._for_document(ui.close_action, lambda _: window.close_document(), "Ctrl+W")
        self._for_document(ui.print_action, lambda current: current.page.show_print(), "Ctrl+P", Key.Print)
        self._for_document(self.undo, lambda current: current.document.undo(), "Ctrl+Z", Key.Undo)
        self._for_document(self.redo, lambda current: current.document.redo(), "Ctrl+Shift+Z", Key.Redo)

        self._for_battle(ui.send_action, self._send_side)
        self._for_battle(ui.plan_action, lambda page: page.plan(), "Ctrl+Shift+P")
        self._for_battle(ui.swap_action, lambda page: page.armies().swap_sides())
        self._for_battle(ui.change_rules_action, lambda page: page.rules.open())
        self._for_battle(ui.switch_action, lambda page: page.rules.switch_scenario())
        self._for_battle(ui.findings_action, lambda page: page.panel.ui.findings.setFocus(), "F8")
        self._step_actions: dict[str, QAction] = {}
        for number, tab in enumerate(TABS, start=1):
            action = self._step_actions[tab.key] = QAction(tab.title, self)
            self._for_battle(action, methodcaller("enter", tab.key), f"Ctrl+{number}")
            ui.view_menu.insertAction(ui.viewer_menu.menuAction(), action)
        ui.view_menu.insertSeparator(ui.viewer_menu.menuAction())

        ui.recent_menu.aboutToShow.connect(self._list_recent)
        ui.examples_menu.aboutToShow.connect(self._list_examples)
        ui.viewer_menu.aboutToShow.connect(self._list_viewers)
        ui.appearance_menu.aboutToShow.connect(self._list_appearances)
        self.follow_document()

    def follow_document(self) -> None:
        """Enable the entries that apply to the open document."""
        ui, current = self._window.ui, self._window.current
        for action in self._document_actions:
            action.setEnabled(current is not None)
        for action in self._battle_actions:
            action.setEnabled(self._window.workspace is not None)
        ui.print_action.setEnabled(current is not None and current.page.prints)
        ui.close_action.setText(f"&Close {current.kind.name.title()}" if current else "&Close")
        if page := self._window.workspace:
            page.tabs_changed.connect(self._name_steps, Qt.ConnectionType.UniqueConnection)
        self._name_steps()
        self.name_undo()

    def name_undo(self) -> None:
        """Qt's own undo actions are not used, as they would read a unit's name as a shortcut or markup."""
        group, document = self._window.undo_group, self._window.document
        for action, verb, edit, possible in (
            (self.undo, "Undo", group.undoText(), group.canUndo()),
            (self.redo, "Redo", group.redoText(), group.canRedo()),
        ):
            # With one side hidden, the edit may be the other player's secret.
            what = f": {edit[:60]}" if edit and document and not document.view else ""
            action.setText(f"&{verb}{plain.caption(what)}")
            action.setToolTip(plain.tooltip(verb + what))
            action.setEnabled(possible)

    def _name_steps(self) -> None:
        page = self._window.workspace
        tabs = page.tabs if page else {tab.key: tab for tab in TABS}
        for key, action in self._step_actions.items():
            action.setVisible(key in tabs)
            if key in tabs:
                action.setText(tabs[key].title)

    def _for_document(
        self,
        action: QAction,
        command: Callable[[OpenDocument], object],
        keys: str,
        standard: Key | None = None,
    ) -> None:
        _bind(action, lambda: (current := self._window.current) and command(current), keys, standard)
        self._document_actions.append(action)

    def _for_battle(self, action: QAction, command: Callable[[Workspace], object], keys: str = "") -> None:
        _bind(action, lambda: (page := self._window.workspace) and command(page), keys)
        self._battle_actions.append(action)

    def _send_side(self, page: Workspace) -> None:
        from beachhead.gui.window.side_files import send_side

        if current := self._window.current:
            send_side(page, current.name)

    def _list_recent(self) -> None:
        entries = [(path.name, partial(self._window.opener.open, path)) for path in recent_files.recent()]
        _fill(self._window.ui.recent_menu, entries)

    def _list_examples(self) -> None:
        entries = [(each.title, partial(self._window.opener.open_example, each.path)) for each in examples()]
        _fill(self._window.ui.examples_menu, entries)

    def _list_viewers(self) -> None:
        from beachhead.gui.documents.battle import VIEWERS

        if page := self._window.workspace:
            entries = [(title, partial(page.document.show_only, role)) for role, title in VIEWERS.items()]
            _fill(self._window.ui.viewer_menu, entries, ticked=VIEWERS[page.document.viewer])

    def _list_appearances(self) -> None:
        entries = [(title, partial(look.choose, key)) for key, title in look.APPEARANCES.items()]
        _fill(self._window.ui.appearance_menu, entries, ticked=look.APPEARANCES[look.chosen()])


def _bind(action: QAction, slot: Callable[[], object], keys: str = "", standard: Key | None = None) -> None:
    """The action gets our keys, and the platform's own for the same command."""
    shortcuts = QKeySequence.keyBindings(standard) if standard else []
    if keys and QKeySequence(keys) not in shortcuts:
        shortcuts.insert(0, QKeySequence(keys))
    action.setShortcuts(shortcuts)
    action.triggered.connect(lambda: slot())


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], object]]], ticked: str = "") -> None:
    one_of = next((group for each in menu.actions() if (group := each.actionGroup())), None) or QActionGroup(
        menu
    )
    menu.clear()
    for title, slot in entries:
        action = menu.addAction(plain.caption(title))
        one_of.addAction(action)
        action.setCheckable(bool(ticked))
        action.setChecked(title == ticked)
        _bind(action, slot)
    if not entries:
        menu.addAction("None yet").setEnabled(False)
