"""Telling the player why the planner could find no legal set-up."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from beachhead.army import Role
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.task import Task
from beachhead.scenario.sentences import side_name


def tell_obstacles(owner: QWidget, task: Task, document: BattleDocument, planned: Iterable[Role]) -> None:
    """Call it after planning. It says nothing of a side that has no errors."""
    from beachhead.planning.reasons import obstacles

    battle, choice = document.battle, document.plan_choices.infiltrate
    faulty = {finding.side for finding in document.findings if finding.is_error}
    roles = [role for role in planned if role in faulty and battle.side(role).army.units]
    infiltrate, tick = choice.isChecked() or not choice.isVisible(), choice.text()

    def reasons(role: Role) -> str:
        if not (found := obstacles(battle, role, infiltrate=infiltrate)):
            return ""
        if not infiltrate and not obstacles(battle, role):
            found.append(f"There is one if you tick “{tick}” and plan again.")
        name = side_name(battle.scenario, role)
        return "\n".join((f"There is no legal set-up for {name}, so this is the nearest.", *found))

    def tell(texts: dict[Role, str]) -> None:
        if shown := [text for role, text in texts.items() if text and document.shows(role)]:
            advice = "Change the list or the rules, or waive the error as an agreed exception."
            dialogs.tell(owner, "No legal set-up", "\n\n".join((*shown, advice)))

    if roles:
        task.run("Checking the limits…", lambda: {role: reasons(role) for role in roles}, tell)
