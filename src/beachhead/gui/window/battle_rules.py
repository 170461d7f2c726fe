"""Changing a battle's rules. The scenario editor takes the place of the steps until the player is done."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QToolButton, QWidget

from beachhead.gui import theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.page import Services

if TYPE_CHECKING:
    from beachhead.gui.scenario_editor.in_battle import RulesEditor


class BattleRules(QObject):
    def __init__(
        self, page: QWidget, document: BattleDocument, services: Services, steps: Sequence[QWidget]
    ) -> None:
        """`steps` are the widgets of the page that the editor hides."""
        super().__init__(page)
        self._page, self._document, self._services, self._steps = page, document, services, steps
        self.editor: RulesEditor | None = None
        self.button = QToolButton()
        self.button.setText("Change the rules")
        self.button.setIcon(theme.icon("pencil-ruler"))
        self.button.setToolTip("Change the rules of this battle's scenario")
        self.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.clicked.connect(self.open)
        # The editor may hold the army of a side that is now hidden.
        document.view_changed.connect(self.close)

    def open(self) -> None:
        from beachhead.gui.scenario_editor.in_battle import RulesEditor

        if not self.editor:
            self.editor = RulesEditor(self._document, self._services)
            self.editor.done.connect(self.close)
            for widget in self._steps:
                widget.hide()
            cast("QBoxLayout", self._page.layout()).addWidget(self.editor, 1)
            self.editor.show()
            self.editor.tabs.setFocus()

    def close(self) -> None:
        if editor := self.editor:
            self.editor = None
            editor.hide()
            editor.deleteLater()
            for widget in self._steps:
                widget.show()
            self.button.setFocus()

    def switch_scenario(self) -> None:
        from beachhead.gui.scenario_editor.switching import ScenarioSwitch

        ScenarioSwitch(self._page, self._document, self._services.library).open()
