"""All that a side needs once its army has a roster. An evening with typed lists never loads it."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QWidget

from beachhead.army import Finding
from beachhead.gui.armies.editing import Editing
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.exports import ExportMenu
from beachhead.gui.builder.linking import LinkBar
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.page import BuilderPage


class RosterSide(QObject):
    changed = Signal()
    """Another page may be wanted."""

    def __init__(self, stack: QStackedWidget, editing: Editing, editor: ArmyEditor, army_menu: QMenu) -> None:
        super().__init__(stack)
        self._stack, self._editor = stack, editor
        self._wants_models = False
        self._awaited: Finding | None = None
        self.building = Building(editing.document, editing.role)
        self.export_menu = ExportMenu(stack, self.building)
        self.page = BuilderPage(stack, self.building, self.export_menu, army_menu)
        self.page.models_wanted.connect(self._show_models)
        stack.addWidget(self.page)
        army_menu.insertMenu(army_menu.actions()[1], self.export_menu)
        self.link_bar = LinkBar(self.building)
        self.link_bar.builder_wanted.connect(self._show_builder)
        self.link_bar.linked.connect(self._linked)
        editor.show_above(self.link_bar)

    def refresh(self) -> QWidget | None:
        """The builder's page, if that is the one to show."""
        army = self.building.army
        self.link_bar.setVisible(bool(army.roster))
        self.export_menu.menuAction().setVisible(bool(army.roster))
        if not army.roster:
            self._wants_models = False
            return None
        self.link_bar.refresh()
        if self._wants_models or not self.building.is_linked:
            return None
        self.page.refresh()
        return self.page

    def start_force(self) -> None:
        dialog = NewForceDialog(self._stack, self.building)
        dialog.accepted.connect(self._show_builder)
        dialog.open()

    def reveal(self, finding: Finding) -> bool:
        """Whether the builder could show it. One that comes before the link is shown when that is made."""
        self._awaited = finding if self.link_bar.is_looking else None
        if not self.building.is_linked:
            return False
        self._show_builder()
        self.page.reveal_finding(finding)
        return True

    def show_models(self) -> None:
        self._wants_models = self.building.is_linked
        self.changed.emit()

    def _show_models(self, origin: str) -> None:
        self.show_models()
        self._editor.reveal(next((unit.id for unit in self.building.army.units if unit.origin == origin), ""))
        self._editor.ui.tree.setFocus()

    def _show_builder(self) -> None:
        self._wants_models = False
        self.changed.emit()
        self.page.ui.search.setFocus()

    def _linked(self) -> None:
        """Someone who has begun to type among the models is left there."""
        field = self._editor.focusWidget()
        self._wants_models = isinstance(field, QLineEdit) and field.isModified()
        self.changed.emit()
        if self._awaited:
            self.reveal(self._awaited)
