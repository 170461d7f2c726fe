"""The page of a scenario that is open on its own."""

from PySide6.QtWidgets import QVBoxLayout

from beachhead.battle.values import new_battle
from beachhead.gui.documents.document import Document
from beachhead.gui.page import Page, Services
from beachhead.gui.scenario_editor.editor import ScenarioEditor
from beachhead.gui.scenario_editor.handle import DocumentHandle
from beachhead.scenario.editing.problems import problems_of
from beachhead.scenario.values import Scenario


class ScenarioPage(Page):
    def __init__(self, document: Document[Scenario], services: Services) -> None:
        super().__init__()
        self.document = document
        self.editor = ScenarioEditor(DocumentHandle(document), services)
        self.editor.add_command("Start a battle", "", self._start_a_battle, main=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.editor)

    def begin(self) -> None:
        self.editor.map.canvas.setFocus()

    def _is_playable(self) -> bool:
        """If it is not, say why and go there."""
        error = next((problem for problem in problems_of(self.document.value) if problem.is_error), None)
        if error:
            self.document.notice.emit(f"The scenario is not ready. {error.text}")
            self.editor.reveal(error.path)
        return not error

    def _start_a_battle(self) -> None:
        if self._is_playable():
            self.battle_wanted.emit(new_battle(self.document.value))
