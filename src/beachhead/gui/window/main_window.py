"""The one window: the start page or a battle, and the commands that belong to no single step."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.main_window_form import Ui_MainWindow
from beachhead.gui.settings import settings
from beachhead.gui.widgets.fields import UndoOnceEntered
from beachhead.gui.window.autosave import Autosave
from beachhead.gui.window.battle_files import BattleFiles
from beachhead.gui.window.menus import Menus
from beachhead.gui.window.start_page import StartPage
from beachhead.gui.window.toast import Toast

if TYPE_CHECKING:
    from beachhead.battle.values import Battle
    from beachhead.gui.armies.step import ArmiesStep
    from beachhead.gui.help.rules import RulesViewer
    from beachhead.gui.step import Step
    from beachhead.gui.window.workspace import Workspace

_GEOMETRY = "window/geometry"
_FRAME = QMargins(8, 40, 8, 8)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        self.document = BattleDocument(parent=self)
        self.files = BattleFiles(self, self.document)
        self.autosave = Autosave(self, self.document, self.files)
        self.menus = Menus(self)
        self.start_page = StartPage(self.files, self.show_data)
        ui.pages.addWidget(self.start_page)
        self.toast = Toast(self)
        self.rules: RulesViewer | None = None
        self._workspace: Workspace | None = None
        self._faults: set[str] = set()
        UndoOnceEntered(self)

        self.document.notice.connect(self.toast.say)
        self.document.exported.connect(self.toast.offer)
        self.document.notices_outdated.connect(self.toast.hide)
        self.document.changed.connect(self._show_title)
        self.document.history_changed.connect(self._show_title)
        self.files.started.connect(self.toast.hide)
        self.files.started.connect(self._show_battle)
        self.files.lists_arrived.connect(self._take_lists)
        self.files.recent_files_changed.connect(self._show_title)
        self.files.recent_files_changed.connect(self.start_page.list_recent)
        self.menus.enable(False)
        if geometry := settings().value(_GEOMETRY):
            self.restoreGeometry(geometry)
        else:
            self._fit_screen()

    @property
    def workspace(self) -> Workspace:
        if self._workspace is None:
            from beachhead.gui.window.workspace import Workspace

            self._workspace = Workspace(self.document, self.menus.undo, self.menus.redo)
            self._workspace.help_wanted.connect(self.show_rules)
            self.ui.pages.addWidget(self._workspace)
        return self._workspace

    def start_on(self, battle: Battle, step: str = "armies") -> None:
        self.document.reset(battle)
        self.go_to(step)

    def go_to(self, key: str) -> Step:
        step = self.workspace.go_to(key)
        self.ui.pages.setCurrentWidget(self.workspace)
        self.menus.enable(True)
        self._show_title()
        return step

    def enter(self, key: str) -> None:
        """Go there, and take the keyboard along."""
        from beachhead.gui.widgets.tab_order import focus_into

        step = self.go_to(key)
        focus_into(step, step.first_stop())

    def close_battle(self) -> None:
        if self.files.may_discard():
            self.ui.pages.setCurrentWidget(self.start_page)
            self.document.reset(None)
            self.menus.enable(False)

    def plan_everything(self) -> None:
        self.workspace.plan()

    def swap_sides(self) -> None:
        self._armies().swap_sides()

    def focus_findings(self) -> None:
        self.workspace.panel.ui.findings.setFocus()

    def show_help(self) -> None:
        """The rules, opened at those of the step in view."""
        self.show_rules("" if self.ui.pages.currentWidget() is self.start_page else self.workspace.topic)

    def show_rules(self, topic: str = "") -> None:
        from beachhead.gui.help.rules import RulesViewer

        self.rules = self.rules or RulesViewer(self)
        self.rules.show_topic(topic)

    def show_data(self) -> None:
        from beachhead.gui.data.dialog import open_data_dialog
        from beachhead.gui.data.installed import installed_data_of

        open_data_dialog(self, installed_data_of(self.document))

    def show_about(self) -> None:
        from beachhead.gui.help.about import AboutDialog

        about = AboutDialog(self)
        about.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        about.open()

    def report_fault(self, error: BaseException) -> None:
        """Keep the work and show a report, once: a fault in a repaint comes back with every frame."""
        from beachhead.gui.window.crash import CrashDialog, report_of

        report = report_of(error)
        if report in self._faults:
            return
        self._faults.add(report)
        copy = None
        # Saving may be the very thing that is broken, and the report must still be shown.
        with suppress(Exception):
            copy = self.autosave.save_now() if self.document.modified else None
        QTimer.singleShot(0, self, lambda: CrashDialog(self, report, copy).show())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        from beachhead.gui.widgets.tab_order import tab_on

        return tab_on(self, forwards=forwards) or super().focusNextPrevChild(forwards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _files_in(event.mimeData()):
            # Never a move, after which a file manager would delete the player's list.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.files.receive(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_discard():
            event.ignore()
            return
        settings().setValue(_GEOMETRY, self.saveGeometry())
        self.autosave.discard()
        event.accept()

    def _fit_screen(self) -> None:
        """The title bar, whose height is not yet known, would push our foot off a small screen."""
        room = self.screen().availableSize().shrunkBy(_FRAME)
        if self.size().boundedTo(room) != self.size():
            self.resize(self.size().boundedTo(room))
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _armies(self) -> ArmiesStep:
        self.go_to("armies")
        return self.workspace.armies()

    def _show_battle(self) -> None:
        battle = self.document.battle
        is_planned = battle.attacker.craft and battle.defender.army.units
        plan = "defence" if self.document.viewer == "defender" else "landing"
        if battle.game and not self.document.viewer:
            self.go_to("play")
        else:
            self.go_to(plan if is_planned else "armies")

    def _take_lists(self, paths: list[Path]) -> None:
        self._armies().take_lists(paths)

    def _show_title(self) -> None:
        if self.ui.pages.currentWidget() is self.start_page:
            self.setWindowTitle("Beachhead[*]")
        else:
            self.setWindowTitle(f"{self.files.name[:80].replace('[*]', '[*][*]')}[*] – Beachhead")
        self.setWindowFilePath(str(self.document.path or ""))
        if self.isWindowModified() != self.document.modified:
            self.setWindowModified(self.document.modified)


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
