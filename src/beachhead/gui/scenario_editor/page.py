"""The page of a scenario that is open on its own."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout

from beachhead.army import Army, Role
from beachhead.battle.values import new_battle
from beachhead.gui.documents.document import Document
from beachhead.gui.page import Page, Services
from beachhead.gui.scenario_editor.editor import ScenarioEditor
from beachhead.gui.scenario_editor.handle import DocumentHandle
from beachhead.library.folder import Section
from beachhead.library.sources import source_of
from beachhead.scenario.editing.problems import problems_of
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Attacker, Defender


class ScenarioPage(Page):
    prints = True

    def __init__(self, document: Document[Scenario], services: Services) -> None:
        super().__init__()
        self.document, self._library = document, services.library
        self.editor = ScenarioEditor(DocumentHandle(document), services)
        self.editor.add_command("Print the handout", "printer", self.show_print)
        self.editor.add_command("Start a battle", "", self._start_a_battle, main=True)
        for index in range(self.editor.tabs.count()):
            QShortcut(QKeySequence(f"Ctrl+{index + 1}"), self, partial(self.editor.enter, index))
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

    def show_print(self) -> None:
        if self._is_playable():
            from beachhead.gui.printing.handout import show_handout

            show_handout(self, self.document.value)

    def _start_a_battle(self) -> None:
        """The battle gets any lists that the player picked in Try it."""
        if self._is_playable():
            attacker, defender = (self.editor.trying.own.get(role, Army()) for role in Role)
            sides = {"attacker": Attacker(attacker), "defender": Defender(defender)}
            self.battle_wanted.emit(new_battle(self._copy(), **sides))

    def _copy(self) -> Scenario:
        """As a battle holds it. If it is saved in the library, the battle will hear of newer versions."""
        document, source = self.document, None
        if document.path and document.fingerprint and not document.modified:
            library = self._library
            entries = (
                each for each in library.entries(Section.SCENARIOS) if library.path_of(each) == document.path
            )
            its_id = next((entry.summary.id for entry in entries), "")
            source = source_of(library.root, document.path, its_id, document.fingerprint)
        return replace(document.value, id="", source=source)
