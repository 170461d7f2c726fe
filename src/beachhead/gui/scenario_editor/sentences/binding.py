"""Makes the fields for a value of the scenario, with the range that the file allows."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.files.errors import quoted
from beachhead.files.numbers import plain
from beachhead.gui.scenario_editor.editing import Editing
from beachhead.gui.scenario_editor.sentences.parts import (
    Button,
    Choice,
    Entry,
    Line,
    Menu,
    Number,
    Options,
    Prose,
    Several,
    Tick,
)
from beachhead.gui.theme import Tone
from beachhead.scenario.editing.paths import Edit, Path, get, put, range_at
from beachhead.scenario.lengths import Length, sum_of
from beachhead.scenario.parts import words_of
from beachhead.scenario.sentences import NEVER, capital, side_name
from beachhead.scenario.values import Scenario

Setter = Callable[[Scenario, Any], Scenario]

ROLLS: Options = (("no roll", 1), *((f"{roll}+", roll) for roll in range(2, 6)), ("a 6", 6), ("never", NEVER))
_LENGTH_TIP = "Inches, or a part of the table such as 50% or 100% - 12, which fits a table of any size."
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}\b)")


def tone_of(role: Role | None) -> Tone:
    return Tone[role.name] if role else Tone.ACCENT


def typed_number(text: str) -> str:
    """With a point for a decimal comma, and without marks between thousands."""
    return _DECIMAL_COMMA.sub(".", text).replace(",", "").strip()


@dataclass(frozen=True)
class At:
    editing: Editing
    path: Path = ()

    def __call__(self, *steps: str | int) -> "At":
        return At(self.editing, (*self.path, *steps))

    @property
    def scenario(self) -> Scenario:
        return self.editing.scenario

    @property
    def value(self) -> Any:
        return get(self.scenario, self.path)

    def items(self) -> list["At"]:
        return [self(index) for index in range(len(self.value))]

    def set(self, name: str, value: Any, setter: Setter | None = None, *, merge: bool = False) -> None:
        """`setter` makes the edit, if it is more than putting the value here."""

        def edit(scenario: Scenario) -> Scenario:
            return setter(scenario, value) if setter else put(scenario, self.path, value)

        self.editing.apply(f"Change “{name}”", edit, merge=f"{self.path} {name}" * merge)

    def choice(self, name: str, options: Options, setter: Setter | None = None, value: Any = ...) -> Choice:
        """`value` is what is chosen now, if that is not the value here."""
        value = self.value if value is ... else value
        if all(each != value for _, each in options):
            options = (*options, (words_of(str(value)), value))
        return Choice(name, lambda new: self.set(name, new, setter), options, value, path=self.path)

    def side(self, nobody: str = "", setter: Setter | None = None, *, starts: bool = False) -> Choice:
        """`nobody` is the caption for no side in particular. `starts` is for the start of a sentence."""
        options = [(side_name(self.scenario, role), role) for role in Role]
        every = [*options, (nobody, None)] if nobody else options
        return self.choice(
            "Side", [(capital(text) if starts else text, role) for text, role in every], setter
        )

    def several(self, name: str, options: Options, nothing: str, joiner: str = "and") -> Several:
        known = {value: caption for caption, value in options}
        captions = known | {each: f"{words_of(each)} (missing)" for each in self.value if each not in known}
        caption = listed((captions[each] for each in self.value), joiner) or nothing
        options = [(capital(text), value) for value, text in captions.items()]
        return Several(name, partial(self.set, name), options, self.value, caption, path=self.path)

    def number(
        self,
        name: str,
        kind: type = int,
        *,
        suffix: str = "",
        none: str = "",
        least: float | None = None,
        setter: Setter | None = None,
    ) -> Number:
        """`kind` is int, float or Decimal."""

        def changed(value: float | None) -> None:
            exact = Decimal(plain(value)) if value is not None and kind is Decimal else value
            self.set(name, exact if exact is None else kind(exact), setter, merge=True)

        allowed, value = range_at(self.scenario, self.path), self.value
        least = allowed.least if least is None else least
        shown = None if value is None else float(value)
        return Number(
            name, changed, shown, least, allowed.most, 2 * (kind is not int), suffix, none, path=self.path
        )

    def inches(self, name: str) -> Number:
        return self.number(name, float, suffix="″")

    def length(self, name: str, setter: Setter | None = None, *, none: str = "") -> Entry:
        def changed(text: str) -> None:
            if total := sum_of(typed_number(text)):
                self.set(name, total.written(), setter)
            elif none and not text:
                self.set(name, None, setter)
            else:
                self.editing.refuse(f"{quoted(text)} is not a length. Type inches, or a sum such as 50% + 6.")

        value: Length | None = self.value
        text = "" if value is None else value if isinstance(value, str) else plain(round(value, 4))
        return Entry(name, changed, text, none, 4, path=self.path, tip=_LENGTH_TIP)

    def entry(self, name: str, placeholder: str = "", letters: int = 0) -> Entry:
        longest = range_at(self.scenario, self.path).longest or Entry.longest
        return Entry(name, partial(self.set, name), self.value, placeholder, letters, longest, path=self.path)

    def name(self) -> Entry:
        """For a part that has an id."""
        renamed = partial(self.editing.rename, self.path)
        return Entry("Name", renamed, self.value.name, self.editing.name_of(self.path), path=self.path)

    def prose(self, name: str, placeholder: str, lines: int = 3, setter: Setter | None = None) -> Prose:
        changed = partial(self.set, name, setter=setter, merge=True)
        return Prose(name, changed, self.value, placeholder, lines, path=self.path)

    def tick(self, name: str, tip: str = "") -> Tick:
        return Tick(name, partial(self.set, name), self.value, path=self.path, tip=tip)

    def remover(self, what: str = "") -> Button:
        """`what` names an item that is only part of a card."""
        name, icon = (f"Remove {what}", "close") if what else ("Remove", "trash-can-outline")
        return Button(name, partial(self.editing.remove, self.path, what), icon, icon_only=True)

    def movers(self, earlier: str = "Move up", later: str = "Move down", *, upwards: int = -1) -> Line:
        """Buttons that change its place among its kind, if there are others."""
        index, count = int(self.path[-1]), len(get(self.scenario, self.path[:-1]))
        return [
            Button(
                name, partial(self.editing.reorder, self.path, by), icon, "", True, 0 <= index + by < count
            )
            for name, by, icon in ((earlier, upwards, "arrow-up"), (later, -upwards, "arrow-down"))
            if count > 1
        ]

    def adder(self, name: str, edit: Edit, icon: str = "plus") -> Button:
        """A button that adds to the group that is here."""
        return Button(name, partial(self.editing.add, name, edit, self.path), icon, path=self.path)

    def link(self, name: str, edit: Edit) -> Button:
        return Button(name, partial(self.editing.apply, name, edit), look="link")

    def menu(self, name: str, edits: Options) -> Menu:
        """A menu of edits that add to the group that is here."""
        return Menu(name, lambda edit: self.editing.add(name, edit, self.path), edits, "plus", path=self.path)

    @property
    def is_open(self) -> bool:
        return self.path in self.editing.opened

    def unfolder(self, more: str = "More…", less: str = "Less") -> Button:
        return Button(less if self.is_open else more, partial(self.editing.toggle, self.path), look="link")
