"""The builder and its link bar, which an army's page loads only once the army has a roster."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from beachhead.army import Army, Finding
from beachhead.gui.armies.editor import ArmyEditor
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.linking import LinkBar
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.page import BuilderPage


class RosterPages(QObject):
    builder_wanted = Signal()
    models_wanted = Signal()

    def __init__(self, stack: QStackedWidget, building: Building, editor: ArmyEditor) -> None:
        super().__init__(stack)
        self._stack, self._editor, self.building = stack, editor, building
        self._awaited: Finding | None = None
        self.page = BuilderPage(stack, building)
        stack.addWidget(self.page)
        self.link_bar = LinkBar(building)
        self.link_bar.builder_wanted.connect(self._show_builder)
        self.link_bar.linked.connect(self._linked)
        editor.show_above(self.link_bar)

    def refresh(self, *, wanted: bool) -> bool:
        """Redraw, and say whether the builder is to be shown."""
        has_roster = bool(self.building.army.kept_roster)
        self.link_bar.setVisible(has_roster)
        if has_roster:
            self.link_bar.refresh()
        if is_shown := wanted and self.building.is_linked:
            self.page.refresh()
        else:
            for command in self.page.commands:
                command.setVisible(False)
        return is_shown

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

    def _show_builder(self) -> None:
        self.builder_wanted.emit()
        self.page.offers.search.setFocus()

    def _linked(self) -> None:
        """Switch to the builder, unless the player has begun to type in the model editor."""
        field = self._editor.focusWidget()
        is_typing = isinstance(field, QLineEdit) and field.isModified()
        had_focus = field is not None and field.hasFocus()
        (self.models_wanted if is_typing else self.builder_wanted).emit()
        if had_focus and not is_typing:
            self.page.units.setFocus()
        if self._awaited:
            self.reveal(self._awaited)
