"""What the Table step's panels share: the selected thing, and the way to edit it."""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from beachhead.army import Role
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import Battle, Edit
from beachhead.gui.documents.battle import BattleDocument
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import Placing, placings

Arguments = ParamSpec("Arguments")


class Selection(QObject):
    changed = Signal()

    def __init__(self, document: BattleDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self._thing: Thing | None = None
        self._seen: tuple[Battle, Role | None, Battle] | None = None

    @property
    def battle(self) -> Battle:
        """The battle as the viewer may know it. Edits are applied to the document's own."""
        battle, viewer = self.document.battle, self.document.viewer
        if not self._seen or self._seen[0] is not battle or self._seen[1] is not viewer:
            self._seen = battle, viewer, as_known_to(battle, viewer)
        return self._seen[2]

    def may_name(self, thing: Thing) -> bool:
        """Only its own side may see or change a fortification's name and capacity."""
        return thing.sort is not Sort.FORTIFICATION or self.document.shows(thing.side or Role.DEFENDER)

    def known(self) -> Mapping[Thing, Placing]:
        return placings(self.battle, self.document.viewer)

    @property
    def placing(self) -> Placing | None:
        """A unit stays selected when its combat squads part or meet."""
        if self._thing is None:
            return None
        known = self.known()
        same_unit = (
            each for thing, each in known.items() if thing._replace(half=self._thing.half) == self._thing
        )
        return known.get(self._thing) or next(same_unit, None)

    @property
    def thing(self) -> Thing | None:
        return placing.thing if (placing := self.placing) else None

    def select(self, thing: Thing | None) -> None:
        if thing != self._thing:
            self._thing = thing
            self.changed.emit()

    def apply(self, verb: str, edit: Edit, *, merge: bool = False) -> None:
        """With `merge`, a run of the same edit to the same thing is undone as one."""
        if placing := self.placing:
            self.document.apply(
                f"{verb} {placing.name}", edit, merge=f"{verb} {placing.thing}" if merge else ""
            )

    def edit(
        self,
        verb: str,
        change: Callable[Concatenate[Battle, Thing, Arguments], Battle],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        if thing := self.thing:
            self.apply(verb, lambda battle: change(battle, thing, *arguments, **named))

    def add(self, text: str, edit: Edit) -> None:
        """Make an edit, and select what it brings."""
        before = self.known()
        if self.document.apply(text, edit):
            brought = (
                thing
                for thing, each in self.known().items()
                if thing not in before or (each.position and not before[thing].position)
            )
            self.select(next(brought, self._thing))
