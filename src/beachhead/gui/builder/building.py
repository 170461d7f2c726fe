"""Edits of one side's roster, each of which is one step of the window's undo."""

from collections.abc import Callable
from dataclasses import replace

from beachhead.army import Army, Finding, Role
from beachhead.battle.edits.armies import clear_army, replace_army
from beachhead.battle.losses import what_was_lost
from beachhead.battle.values import Battle, with_side
from beachhead.checks.checker import said_of
from beachhead.files.errors import InputError
from beachhead.gui.data.library import Live, library_of
from beachhead.gui.documents.battle import BattleDocument
from beachhead.importing.linked import army_of, finding_of, with_findings
from beachhead.importing.overrides import HandChange, caught_up, hand_changes, without_overrides
from beachhead.roster import choosing
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import Problem
from beachhead.roster.explaining.reasons import Fix
from beachhead.roster.values import Roster

RosterEdit = Callable[[Roster], Roster | tuple[Roster, str]]
"""May also give the id of what it made, which is then chosen."""


class Building:
    def __init__(self, document: BattleDocument, role: Role) -> None:
        self.document, self.role = document, role
        self.library = library_of(document)
        self.chosen = ""
        """The unit or force in hand."""
        self._seen: tuple[Army, Live, Roster] | None = None

    @property
    def army(self) -> Army:
        return self.document.battle.side(self.role).army

    @property
    def is_linked(self) -> bool:
        return self.library.live(self.army) is not None

    @property
    def roster(self) -> Roster:
        """Only while it `is_linked`."""
        army, live = self.army, self.library.live(self.army)
        assert live is not None
        if not (self._seen and self._seen[0] is army and self._seen[1] is live):
            self._seen = army, live, caught_up(live.roster, live.as_listed, army)
        return self._seen[2]

    def hand_changes(self) -> tuple[HandChange, ...]:
        live, roster = self.library.live(self.army), self.roster
        as_listed = live.as_listed if live and live.roster is roster else army_of(roster).army
        return tuple(hand_changes(as_listed, self.army))

    def problem_behind(self, finding: Finding) -> Problem | None:
        problems = evaluate(self.roster).problems if self.is_linked else ()
        for problem in (one for one in problems if finding.message.endswith(one.message.partition(" ")[2])):
            own = finding_of(problem, self.army)
            if own and replace(said_of(self.role, own), side=finding.side) == finding:
                return problem
        return None

    def take_in_findings(self) -> None:
        """For a list that has just met its data, and is otherwise left as it is."""
        army = with_findings(self.army, self.roster)
        if not self.document.apply(
            "Check the list against the data", lambda b: with_side(b, self.role, army=army)
        ):
            # They are the same findings, but can now offer their fixes.
            self.document.changed.emit()

    def change(self, text: str, edit: RosterEdit, *, merge: str = "") -> None:
        if not self.is_linked:
            return
        try:
            made = edit(self.roster)
        except InputError as error:
            self._refuse(error)
            return
        roster, self.chosen = made if isinstance(made, tuple) else (made, self.chosen)
        self.put(text, roster, merge=merge)

    def fix(self, fix: Fix) -> None:
        self.change(fix.label, lambda roster: choosing.apply_fix(roster, fix))

    def start(self, roster: Roster) -> None:
        self.chosen = ""
        self.put("Start a force", roster, first=lambda battle: clear_army(battle, self.role))

    def follow_the_list(self, unit_id: str) -> None:
        freed = without_overrides(self.army, unit_id)
        self.put(
            "Go back to the list's values", self.roster, first=lambda b: with_side(b, self.role, army=freed)
        )

    def put(
        self,
        text: str,
        roster: Roster,
        *,
        merge: str = "",
        first: Callable[[Battle], Battle] = lambda same: same,
    ) -> None:
        """Makes the roster's army the side's, and says what that cost the plan."""
        before = self.document.battle
        try:
            army = army_of(roster).army
        except InputError as error:
            self._refuse(error)
            return
        self.library.keep(Live(roster, army))
        if not self.document.apply(
            text, lambda battle: replace_army(first(battle), self.role, army, from_builder=True), merge=merge
        ):
            self.document.changed.emit()
        elif losses := what_was_lost(before, self.document.battle, self.role):
            self.document.notice.emit("\n".join(losses))

    def _refuse(self, error: InputError) -> None:
        self.document.notice.emit(str(error))
        # The field that asked for it may be showing the value that was refused.
        self.document.changed.emit()


def list_fix(document: BattleDocument, finding: Finding) -> tuple[str, Callable[[], object]]:
    """The caption and the action of the button beside one of a list's own findings. No caption, no button."""
    building = Building(document, finding.side or Role.ATTACKER)
    problem = building.problem_behind(finding)
    fix = problem.fix if problem else None
    return (fix.label, lambda: building.fix(fix)) if fix else ("", lambda: None)
