"""The Try it tab: two armies are planned in the scenario, and again after every change to it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from beachhead.army import Army, Role
from beachhead.army.wording import plural
from beachhead.battle.trial import Trial, example_armies, try_scenario
from beachhead.gui.background import Worker
from beachhead.gui.library.library import Library
from beachhead.gui.library.picker import ArmyPicker
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Card, Choice, Line, Note
from beachhead.gui.theme import SIGNS, Tone
from beachhead.scenario.editing.problems import problems_of
from beachhead.scenario.sentences import capital, side_name
from beachhead.scenario.values import Scenario

_ICONS = {Role.ATTACKER: "sword", Role.DEFENDER: "shield-half-full"}
_MOST_FINDINGS = 12
_ANOTHER = -1


class Trying(QObject):
    changed = Signal()

    def __init__(self, owner: QWidget, library: Library, own: dict[Role, Army]) -> None:
        super().__init__(owner)
        self._owner, self._library, self._worker = owner, library, Worker(self)
        self._armies: list[Army] = []
        self._chosen: dict[Role, int] = {}
        self._asked: tuple[Scenario, tuple[int, ...]] | None = None
        self.result: Trial | None = None
        self.own = own
        """The player's own lists that are being tried. Any other side has an example."""

    def follow(self, scenario: Scenario) -> None:
        """Start planning, unless this is what was planned last."""
        if not self._armies:
            self._armies = [*example_armies(), *self.own.values()]
            own = {role: self._armies.index(army) for role, army in self.own.items()}
            self._chosen = {role: own.get(role, index) for index, role in enumerate(Role)}
        if (asked := (scenario, tuple(self._chosen.values()))) == self._asked:
            return
        self._asked, self.result = asked, None
        self._worker.abandon()
        if not any(problem.is_error for problem in problems_of(scenario)):
            armies = (self._armies[self._chosen[role]] for role in Role)
            self._worker.run(partial(try_scenario, scenario, *armies), self._done)

    def _done(self, result: Trial) -> None:
        self.result = result
        self.changed.emit()

    def _choose(self, role: Role, index: int) -> None:
        if index != _ANOTHER:
            self._chosen[role] = index
            self.own.pop(role, None)
            if index >= len(example_armies()):
                self.own[role] = self._armies[index]
        else:
            title = f"Choose the {role}'s army"
            ArmyPicker(self._owner, self._library, title, partial(self._take, role)).open()
        self.changed.emit()

    def _take(self, role: Role, army: Army) -> None:
        self._armies.append(army)
        self._choose(role, len(self._armies) - 1)

    def cards(self, top: At) -> Iterator[Card]:
        yield self._verdict()
        options = [
            (f"{army.name or 'Your list'}, {plural(army.points, 'point')}", at)
            for at, army in enumerate(self._armies)
        ]
        options.append(("Another list…", _ANOTHER))
        for role in Role:
            lines: list[Line] = [
                [Note(capital(side_name(top.scenario, role)), "strong")],
                [
                    Choice(
                        f"{role.capitalize()}'s list",
                        partial(self._choose, role),
                        options,
                        self._chosen[role],
                    )
                ],
                *([Note(text, "")] for text in (self.result.summaries[role] if self.result else ())),
            ]
            yield Card((role.value,), lines, _ICONS[role], tone_of(role))

    def _verdict(self) -> Card:
        if self._worker.busy:
            return Card((), [[Note("Planning…", "strong")]], "timer-sand")
        if not self.result:
            lines = [
                [Note("It cannot be played yet", "strong")],
                [Note("Put right the faults under the map.", "")],
            ]
            return Card((), lines, SIGNS[Tone.ERROR], Tone.ERROR)
        errors, warnings = self.result.errors, self.result.warnings
        tone = Tone.ERROR if errors else Tone.GOOD
        notes = [*(Note(text, "error") for text in errors), *(Note(text, "warning") for text in warnings)]
        if len(notes) > _MOST_FINDINGS:
            notes[_MOST_FINDINGS:] = [Note(f"And {len(notes) - _MOST_FINDINGS} more.")]
        headline = "These armies have no legal set-up" if errors else "Both armies have a legal set-up"
        return Card((), [[Note(headline, "strong")], *([note] for note in notes)], SIGNS[tone], tone)
