"""Edits of a list's house rules. Each is one step of undo, and the library's file follows it."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from beachhead.army.house_rules import HouseRule, HouseRules
from beachhead.army.wording import number
from beachhead.files.errors import InputError, at_most
from beachhead.gui import dialogs
from beachhead.gui.builder.building import Building
from beachhead.house import edits
from beachhead.house.layer import are_for, under
from beachhead.library import house_rules as shelf
from beachhead.library.folder import library_folder

_FIRST_NAME, _NEW_SET, _SETS_OFFERED = "My house rules", "Start a new set", 3


class Ruling(QObject):
    changed = Signal()
    """The list's house rules, or those in the library, are different."""
    added = Signal()

    def __init__(self, building: Building, owner: QWidget) -> None:
        super().__init__(owner)
        self.building, self.owner = building, owner
        self._seen = self.rules
        self._edits: set[frozenset[HouseRules | None]] = set()
        """The versions before and after each edit made here, by which its undo and redo are recognised."""
        building.handle.changed.connect(self._follow)

    @property
    def rules(self) -> HouseRules | None:
        return self.building.army.house_rules

    def in_library(self) -> tuple[list[HouseRules], list[InputError]]:
        """The latest version of each set for the list's game, newest first, and the unreadable files."""
        kept, problems = shelf.kept_rules(library_folder())
        latest = {one.id: one for one in sorted(kept.values(), key=lambda one: one.changed)}
        usable = (one for one in latest.values() if self.can_use(one))
        return sorted(usable, key=lambda one: one.changed, reverse=True), problems

    def other_version(self) -> HouseRules | None:
        """The library's version of the list's set, if it differs."""
        kept = shelf.kept_version(library_folder(), self.rules.id) if self.rules else None
        return kept[1] if kept and kept[1] != self.rules else None

    def can_use(self, rules: HouseRules) -> bool:
        return self.building.is_linked and are_for(rules, self.building.roster.data)

    def use(self, rules: HouseRules | None, text: str = "") -> None:
        """Put the list under these rules, and say what that has done to it."""
        building, before = self.building, self.building.army.points
        if not building.is_linked:
            return
        try:
            linked = under(building.roster, rules)
        except InputError as error:
            building.handle.notice.emit(str(error))
            return
        building.put(text or (f"Use {rules.name}" if rules else "Use no house rules"), linked.roster)
        said = [one.message for one in linked.differences if one.kind == "vanished"]
        said += ["Undo brings it back."] if said else []
        if (now := building.army.points) != before:
            said.insert(0, f"The list cost {number(before)} points, and now costs {number(now)}.")
        if said:
            building.handle.notice.emit("\n".join(at_most(said)))

    def edit(self, text: str, edit: Callable[[HouseRules], HouseRules]) -> None:
        if not self.building.is_linked or (start := self.rules or self._first_set()) is None:
            return
        try:
            after = edit(start)
        except InputError as error:
            self.building.handle.notice.emit(str(error))
            return
        if self.rules is None and start.rules:
            self.use(start)
        self._edits.add(frozenset((self.rules, after)))
        self.use(after, text)

    def put(self, rule: HouseRule) -> None:
        is_known = self.rules is not None and any(one.id == rule.id for one in self.rules.rules)
        self.edit(f"{'Change' if is_known else 'Add'} a house rule", lambda old: edits.with_rule(old, rule))
        if self.rules and not is_known:
            self.added.emit()

    def _first_set(self) -> HouseRules | None:
        """The set that a list's first rule goes into, or None if the player cancels."""
        kept = self.in_library()[0]
        offered = {f"Add to “{one.name}”": one for one in kept[:_SETS_OFFERED] if one.rules}
        if offered:
            text = "This list has no house rules yet. If you add to a set, the list takes all of its rules."
            answer = dialogs.ask(self.owner, "Which house rules?", text, *offered, _NEW_SET)
            if answer != _NEW_SET:
                return offered.get(answer or "")
        names = (f"{_FIRST_NAME} {n}" if n > 1 else _FIRST_NAME for n in count(1))
        taken = {one.name for one in kept}
        return edits.new_rules(self.building.roster.data, next(one for one in names if one not in taken))

    def _follow(self) -> None:
        before, now = self._seen, self.rules
        if before is now or before == now:
            return
        self._seen = now
        if frozenset((before, now)) in self._edits:
            try:
                _follow_in_library(before, now)
            except InputError as error:
                self.building.handle.notice.emit(f"The house rules are saved only with this list. {error}")
        self.changed.emit()


def _follow_in_library(before: HouseRules | None, now: HouseRules | None) -> None:
    """A version that came from elsewhere is never saved over."""
    root, either = library_folder(), now or before
    kept = shelf.kept_version(root, either.id) if either else None
    if now and (kept is None or kept[1] == before):
        shelf.keep(root, now)
    elif before and not now and kept and kept[1] == before:
        shelf.set_aside(root, before.id)
