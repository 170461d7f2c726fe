"""The Show and Export menus: what the map shows, and saving that as a picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import Battle
from beachhead.files.formats import write_export
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import VIEWERS, BattleDocument
from beachhead.gui.table.heat import Heat
from beachhead.gui.widgets.menus import add_command, add_tick
from beachhead.gui.widgets.task import Task
from beachhead.scenario.values import Scenario
from beachhead.table_map.table import ALL_LAYERS, Layer


def _layers_of(scenario: Scenario) -> dict[Layer, str]:
    """Those that the scenario has a use for."""
    stands = scenario.zones_of(Role.ATTACKER) or any(
        wave.on_table for wave in scenario.waves_of(Role.ATTACKER)
    )
    layers = (
        (Layer.GRID, "Grid", True),
        (Layer.DEFENDERS, "Defenders", True),
        (Layer.ATTACKERS, "Attackers on the table", stands),
        (Layer.CRAFT, "Craft", scenario.craft_waves),
        (Layer.RUNS, "Runs of the craft", scenario.craft_waves),
        (Layer.SHOTS, "Supporting shots", scenario.shots),
        (Layer.SCATTER, "Reach of scatter", scenario.shots),
        (Layer.NAMES, "Names", True),
    )
    return {layer: title for layer, title, is_used in layers if is_used}


class Showing(QObject):
    changed = Signal()

    def __init__(
        self, document: BattleDocument, heat: Callable[[Battle], Heat | None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.document, self.layers = document, ALL_LAYERS
        self._heat, self._parent, self._task = heat, parent, Task(parent)

    def fill_show(self, menu: QMenu) -> None:
        for role, title in VIEWERS.items():
            add_tick(menu, title, partial(self.document.show_only, role), ticked=role is self.document.viewer)
        menu.addSeparator()
        for layer, title in _layers_of(self.document.battle.scenario).items():
            add_tick(menu, title, partial(self._toggle, layer), ticked=layer in self.layers)

    def _toggle(self, layer: Layer) -> None:
        self.layers ^= layer
        self.changed.emit()

    def fill_export(self, menu: QMenu) -> None:
        for kind in ("PNG", "SVG"):
            add_command(menu, f"As {kind}…", partial(self._export, kind))

    def _export(self, kind: str) -> None:
        from beachhead.gui.table.export import Picture

        battle, suffix = as_known_to(self.document.battle, self.document.viewer), kind.lower()
        path = dialogs.save_file(
            self._parent,
            "Export the map",
            f"{battle.title or 'Battle'} map.{suffix}",
            f"{kind} picture (*.{suffix})",
        )
        if path is None:
            return
        picture = Picture(battle, self.document.viewer, self.layers, self._heat(battle))
        self._task.run(
            f"Drawing {path.name}…",
            lambda: write_export(path, picture.png() if kind == "PNG" else picture.svg()),
            lambda _: self.document.exported.emit(f"The map is saved as {path.name}.", path),
        )
