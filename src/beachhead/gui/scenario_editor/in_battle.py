"""The editor on a battle's own copy of its scenario."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from beachhead.army import Army, Role
from beachhead.battle.edits.rules import as_played, edit_rules
from beachhead.battle.losses import lost_with_scenario
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError
from beachhead.files.formats import SCENARIO_SUFFIX
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.page import Services
from beachhead.gui.scenario_editor.editor import ScenarioEditor
from beachhead.gui.scenario_editor.handle import ScenarioHandle
from beachhead.library.folder import Section, make_folder
from beachhead.scenario.editing.paths import Edit, put
from beachhead.scenario.values import Scenario
from beachhead.scenario.writing import save_scenario


class BattleHandle(ScenarioHandle):
    def __init__(self, document: BattleDocument) -> None:
        super().__init__(document)
        self._document = document
        self._known: tuple[Battle, Scenario] | None = None

    @property
    def scenario(self) -> Scenario:
        battle = self._document.battle
        if not self._known or self._known[0] is not battle:
            self._known = battle, as_played(battle)
        return self._known[1]

    @property
    def armies(self) -> dict[Role, Army]:
        sides = {role: self._document.battle.side(role).army for role in Role if self.shows(role)}
        return {role: army for role, army in sides.items() if army.units}

    def shows(self, role: Role) -> bool:
        return self._document.shows(role)

    def _apply(self, text: str, edit: Edit, merge: str) -> Sequence[str] | None:
        document, before = self._document, self._document.battle
        if document.apply(text, lambda battle: edit_rules(battle, edit), merge=merge):
            return lost_with_scenario(before, document.battle, document.viewer)
        return None


class RulesEditor(ScenarioEditor):
    done = Signal()

    def __init__(self, document: BattleDocument, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(BattleHandle(document), services, parent)
        self._document, self._library = document, services.library
        self.add_command("Save as a scenario", "content-save-outline", self._save)
        self.add_command("Done", "", self.done.emit, main=True)

    def _save(self) -> None:
        """The briefing of a side that is hidden is left out."""
        scenario = replace(self.editing.scenario, id="", source=None)
        if viewer := self._document.viewer:
            scenario = put(scenario, (viewer.other.value, "briefing"), "")
        name, kinds = scenario.label + SCENARIO_SUFFIX, f"Scenarios (*{SCENARIO_SUFFIX})"
        root, folder = self._library.root, None
        with suppress(InputError):
            folder = make_folder(root, root / Section.SCENARIOS.folder)
        if not (path := dialogs.save_file(self, "Save as a scenario", name, kinds, folder)):
            return
        try:
            save_scenario(scenario, path)
        except InputError as error:
            dialogs.tell(self, "Not saved", dialogs.explained(error))
        else:
            self._document.notice.emit(f"Saved these rules as {path.name}.")
