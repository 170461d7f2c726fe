"""The page of one army: the ways to start it, and then the builder or the model editor."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QStackedWidget, QVBoxLayout, QWidget

from beachhead.army import Army, Finding
from beachhead.army.unit_edits import clear_army
from beachhead.gui.armies.drawer import Drawer
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.armies.findings import ListFindings
from beachhead.gui.armies.header import ArmyHeader
from beachhead.gui.armies.house_button import HouseButton
from beachhead.gui.armies.importer import Importer
from beachhead.gui.armies.reference_pages import ReferencePages
from beachhead.gui.builder.building import Building
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.house.commands import give_commands
from beachhead.gui.widgets.empty import EmptyState
from beachhead.gui.widgets.menus import hang_menu

if TYPE_CHECKING:
    from beachhead.gui.armies.roster_pages import RosterPages

_LEAST_LETTERS = 40


class ArmyPage(QWidget):
    """A header, a drawer, and a stack with each way of working on an army. `refresh` chooses among them."""

    share_wanted = Signal()
    help_wanted = Signal(str)

    def __init__(
        self,
        handle: ArmyHandle,
        installed: InstalledData,
        parent: QWidget | None = None,
        *,
        player: str = "",
        example: Callable[[], Army] = Army,
    ) -> None:
        """`player` says whose army it is, such as "the attacker".

        A new force starts with the game and the points limit of the army that `example` gives.
        """
        super().__init__(parent)
        self._handle, self._installed, self._example = handle, installed, example
        self._is_stale, self._wants_models = True, False
        self.building = Building(handle, installed)
        self.header, self.stack, self.drawer = (
            ArmyHeader(self.building, self),
            QStackedWidget(self),
            Drawer(self),
        )
        self.importer = Importer(self, handle, player, installed.games)
        self._roster_pages: RosterPages | None = None
        self.army_menu = QMenu(self)
        for text, slot in (
            ("Replace with a newer list…", self.importer.choose),
            ("Build another force instead…", self.start_force),
            ("Remove the army", self._clear),
        ):
            self.army_menu.addAction(text, slot)
        self.editor = ArmyEditor(self.building)
        self.empty = EmptyState(
            "account-group",
            f"{player.capitalize()} has no army yet" if player else "This army has no units yet",
            "Build a force from game data, or import a list as text, a BattleScribe or New Recruit roster, "
            "a spreadsheet or a saved army.\nYou can also drop the file on this window.",
        )
        self.empty.add_button("Build a force…", self.start_force)
        self.empty.add_button("Import a list…", self.importer.choose)
        self.empty.add_button("Type it in", self.editor.add_unit, main=False)
        self.empty.add_button("Paste a list", self.editor.pane.paste, main=False)
        self.stack.addWidget(self.empty)
        self.stack.addWidget(self.editor)
        self._lay_out()
        top = self.header.ui
        top.share_button.clicked.connect(self.share_wanted)
        hang_menu(top.more_button, self.army_menu)
        top.models_button.clicked.connect(self._toggle_models)
        self.editor.models_wanted.connect(self.show_models)
        self.editor.pane.text_pasted.connect(self.editor.paste)
        self.drawer.add_page("findings", "Findings", top.verdict_button, self._findings)
        self.house = HouseButton(self, self.building, self.header, self.drawer)
        self.reference = ReferencePages(self, self.building, self.header, self.drawer)
        self.reference.mark_units_in(self.editor.pane)
        self.reference.owned.changed.connect(self._army_changed)
        self.editor.list_pasted.connect(self.importer.paste)
        # Ctrl+V works wherever the focus is while this page shows, except in a field.
        QShortcut(QKeySequence.StandardKey.Paste, self, self.editor.pane.paste)
        self.editor.help_wanted.connect(self.help_wanted)
        handle.changed.connect(self._army_changed)
        self.drawer.turned.connect(self._make_room)

    @property
    def roster_pages(self) -> "RosterPages":
        if self._roster_pages is None:
            from beachhead.gui.armies.roster_pages import RosterPages

            pages = self._roster_pages = RosterPages(self.stack, self.building, self.editor)
            pages.builder_wanted.connect(lambda: self.show_models(False))
            pages.models_wanted.connect(self.show_models)
            pages.page.pane.text_pasted.connect(self.editor.paste)
            for view in (pages.page.offers.list, pages.page.units, pages.page.details.ui.options):
                give_commands(view, self.house.ruling)
            self.reference.mark_units_in(pages.page.pane)
            self.reference.narrow(pages.page.offers)
            first = self.army_menu.actions()[0]
            self.army_menu.insertActions(first, pages.page.commands)
            self.army_menu.insertSeparator(first)
            self._make_room()
        return self._roster_pages

    def refresh(self) -> None:
        army, self._is_stale = self._handle.army, False
        has_list = bool(army.units or army.kept_roster or army.bench)
        self._wants_models = self._wants_models and has_list
        if (army.kept_roster or self._roster_pages) and self.roster_pages.refresh(
            wanted=not self._wants_models
        ):
            self.stack.setCurrentWidget(self.roster_pages.page)
        else:
            self.editor.refresh(by_model=self._wants_models)
            self.stack.setCurrentWidget(self.editor if has_list else self.empty)
        self.header.setVisible(has_list)
        self.house.refresh()
        self.header.refresh(self.building.verdict())
        self.header.ui.models_button.setChecked(self._wants_models)

    def show_models(self, wanted: bool = True) -> None:
        """Show the army model by model, or else as a list."""
        self._wants_models = wanted
        self.refresh()

    def focus_list(self) -> None:
        """Put the keyboard in the list, where a stray key changes nothing."""
        self.refresh()
        if self.stack.currentWidget() is not self.empty:
            is_built = self.stack.currentWidget() is not self.editor
            (self.roster_pages.page if is_built else self.editor.pane).units.setFocus()

    def start_force(self) -> None:
        self.roster_pages.start_force(self._example())

    def look_for_data(self) -> None:
        """Link the list to its data without drawing it, so that its findings are current and offer fixes."""
        if self._handle.army.kept_roster:
            self.roster_pages.link_bar.refresh()

    def reveal(self, finding: Finding) -> None:
        """Show one of the army's `list_findings` in the builder, and any other in the model editor."""
        is_own = finding in self._handle.army.list_findings
        if self._handle.army.kept_roster and is_own and self.roster_pages.reveal(finding):
            return
        self.show_models(not is_own)
        if finding.subjects:
            self.editor.reveal(finding.subjects[0])

    def heightForWidth(self, width: int) -> int:
        """The minimum height of the page in view. Qt would give the preferred height of the tallest page."""
        page = self.stack.currentWidget()
        layout = page.layout() if page else None
        return layout.totalMinimumHeightForWidth(width) + self.header.sizeHint().height() if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.refresh()
        super().showEvent(event)

    def _findings(self, parent: QWidget) -> ListFindings:
        findings = ListFindings(self.building, self.reveal, parent)
        give_commands(findings, self.house.ruling)
        return findings

    def _army_changed(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self.refresh()

    def _lay_out(self) -> None:
        body = QHBoxLayout()
        body.setSpacing(10)
        body.addWidget(self.stack, 1)
        body.addWidget(self.drawer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(self.header)
        column.addLayout(body, 1)

    def _make_room(self) -> None:
        """Beside an open drawer, the builder may give up panes. The wide codex goes with the options."""
        shown = self.drawer.shown
        self.stack.setMinimumWidth(_LEAST_LETTERS * self.fontMetrics().horizontalAdvance("0") if shown else 0)
        if self._roster_pages:
            page = self._roster_pages.page
            sides = (page.offers, page.details) if shown == "codex" else (page.details, page.offers)
            page.spare(sides if shown else (), readily=shown == "codex")

    def _toggle_models(self, wanted: bool) -> None:
        origin = self.building.selected if self.stack.currentWidget() is not self.editor else ""
        self.show_models(wanted)
        if wanted:
            self.editor.reveal(
                next((one.id for one in self._handle.army.units if origin and one.origin == origin), "")
            )
            self.editor.ui.tree.setFocus()

    def _clear(self) -> None:
        self._handle.apply("Remove the army", clear_army)
