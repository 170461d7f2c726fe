"""The builder and its link bar, which an army's page loads only once the army has a roster."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QWidget

from beachhead.army import Army, Finding
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.exports import ExportMenu
from beachhead.gui.builder.linking import LinkBar
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.page import BuilderPage
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.army_handle import ArmyHandle


class RosterPages(QObject):
    changed = Signal()
    """The stack may need to show another page."""

    def __init__(
        self,
        stack: QStackedWidget,
        handle: ArmyHandle,
        installed: InstalledData,
        editor: ArmyEditor,
        army_menu: QMenu,
    ) -> None:
        super().__init__(stack)
        self._stack, self._editor = stack, editor
        self._wants_models = False
        self._awaited: Finding | None = None
        self.building = Building(handle, installed)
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
        """Redraw, and return the builder's page if it is the one to show."""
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

    def start_force(self, example: Army) -> None:
        dialog = NewForceDialog(self._stack, self.building, example=example)
        dialog.accepted.connect(self._show_builder)
        dialog.open()

    def reveal(self, finding: Finding) -> bool:
        """Show a finding in the builder, and say if that worked. While linking, it is shown later."""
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
        """Switch to the builder, unless the player has begun to type in the model editor."""
        field = self._editor.focusWidget()
        self._wants_models = isinstance(field, QLineEdit) and field.isModified()
        self.changed.emit()
        if self._awaited:
            self.reveal(self._awaited)
