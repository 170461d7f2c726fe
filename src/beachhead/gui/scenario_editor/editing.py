"""What the editor's map and panels share: the scenario, the selection, and the tool in use."""

from collections.abc import Hashable
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from beachhead.gui.scenario_editor.handle import ScenarioHandle
from beachhead.scenario.editing import placing, references
from beachhead.scenario.editing.paths import Edit, Path, get, reorder
from beachhead.scenario.editing.problems import name_at
from beachhead.scenario.editing.shaping import things_of
from beachhead.scenario.parts import TerrainType
from beachhead.scenario.values import Scenario


class Draws(StrEnum):
    RECTANGLE = "rectangle"
    CIRCLE = "circle"
    POLYGON = "polygon"
    MARKER = "marker"


class Tool(NamedTuple):
    draws: Draws | TerrainType
    cuts: Path = ()
    """The zone out of which the shape is cut, if it is not a new zone."""


class Editing(QObject):
    changed = Signal()
    """Something here has changed, or a field must show the scenario's value again."""
    reveal_wanted = Signal(object)
    """The `Path` of something to bring into view."""

    def __init__(self, handle: ScenarioHandle, parent: QObject) -> None:
        super().__init__(parent)
        self.handle = handle
        self.selected: Path = ()
        self.tool: Tool | None = None
        self.opened: set[Hashable] = set()
        """The details that the author has unfolded."""
        handle.document.changed.connect(self._follow)

    @property
    def scenario(self) -> Scenario:
        return self.handle.scenario

    def _follow(self) -> None:
        """An undo may have taken away what was selected."""
        if get(self.scenario, self.selected) is None:
            self.selected = ()
        if self.tool and get(self.scenario, self.tool.cuts) is None:
            self.tool = None
        self.changed.emit()

    def select(self, path: Path) -> None:
        self.selected, self.tool = path, None
        self.changed.emit()

    def use(self, tool: Tool | None) -> None:
        self.tool = tool
        self.changed.emit()

    def toggle(self, detail: Hashable) -> None:
        self.opened ^= {detail}
        self.changed.emit()

    def refuse(self, reason: str) -> None:
        self.handle.document.notice.emit(reason)
        self.changed.emit()

    def apply(self, text: str, edit: Edit, *, merge: str = "") -> bool:
        if not (has_changed := self.handle.apply(text, edit, merge=merge)):
            self.changed.emit()
        return has_changed

    def add(self, text: str, edit: Edit, group: Path) -> None:
        """Make an edit that adds to a group, and go to the new item."""
        if self.apply(text, edit):
            items = get(self.scenario, group)
            self.reveal_wanted.emit((*group, len(items) - 1) if isinstance(items, tuple) and items else group)

    def name_of(self, path: Path) -> str:
        name = name_at(self.scenario, path)
        return f"{name}: cut-out {int(path[3]) + 1}" if path[2:3] == ("minus",) else name

    def rename(self, path: Path, name: str) -> None:
        is_new = self.handle.is_new(str(path[0]), get(self.scenario, path).id)
        self.apply("Rename", lambda scenario: references.rename(scenario, path, name, with_id=is_new))

    def remove(self, path: Path, name: str = "") -> None:
        notes, was_selected = references.removed_with(self.scenario, path), path == self.selected
        text = f"Remove {name or self.name_of(path)}"
        if (
            self.handle.apply(text, lambda scenario: references.remove(scenario, path), notes=notes)
            and was_selected
        ):
            self.select(path[:-2])

    def reorder(self, path: Path, by: int) -> None:
        was_selected = path == self.selected
        if self.apply("Change the order", lambda scenario: reorder(scenario, path, by)) and was_selected:
            self.select((*path[:-1], int(path[-1]) + by))

    def copy(self, path: Path, flip: placing.Flip) -> None:
        self.add(
            f"Copy {self.name_of(path)}", lambda scenario: placing.copied(scenario, path, flip), path[:-1]
        )

    def select_next(self, by: int) -> None:
        things = [(), *things_of(self.scenario)]
        self.reveal_wanted.emit(things[(things.index(self.selected) + by) % len(things)])
