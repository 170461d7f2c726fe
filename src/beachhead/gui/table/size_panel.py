"""The table's size, its sea edge, and the footprints."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from beachhead.army.wording import inches
from beachhead.battle.edits import table
from beachhead.checks.table import why_impossible
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.table_size_form import Ui_TableSize
from beachhead.gui.widgets.fields import show_number
from beachhead.gui.widgets.styles import styled
from beachhead.setup.landing_only import Ground, band
from beachhead.setup.plane import Projection
from beachhead.setup.values import Edge, Setup, Table

PRESETS = {
    "6 × 4 feet": Table(),
    "8 × 4 feet": Table(shore=96),
    "4 × 4 feet": Table(shore=48),
    "4 × 6 feet, sea at one end": Table(shore=48, depth=72, objective=18),
    "4 × 8 feet, sea at one end": Table(shore=48, depth=96, objective=24),
    "60 × 44 inches": Table(shore=60, depth=44, objective=10),
    "44 × 30 inches, short run": Table(shore=44, depth=30, water=12, beach=7, objective=8),
}


class SizePanel(QWidget):
    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._document = document
        ui = self.ui = Ui_TableSize()
        ui.setupUi(self)
        self._lengths = {
            "shore": ui.shore_box,
            "depth": ui.depth_box,
            "water": ui.water_box,
            "beach": ui.beach_box,
            "objective": ui.objective_box,
        }
        self._footprints = {
            "boat": (ui.boat_width_box, ui.boat_depth_box),
            "transport": (ui.transport_width_box, ui.transport_depth_box),
            "fortification": (ui.fortification_width_box, ui.fortification_depth_box),
        }
        ui.preset_box.setPlaceholderText("Your own")
        ui.preset_box.addItems(list(PRESETS))
        ui.preset_box.textActivated.connect(self._use_preset)
        ui.edge_box.addItems([f"{edge.capitalize()} edge" for edge in Edge])
        ui.edge_box.activated.connect(
            lambda index: self._set("Change the sea edge", replace(self._table, sea_edge=list(Edge)[index]))
        )
        for name, box in self._lengths.items():
            box.valueChanged.connect(partial(self._set_length, name))
        for kind, boxes in self._footprints.items():
            for box in boxes:
                box.valueChanged.connect(partial(self._set_footprint, kind))

    @property
    def _table(self) -> Table:
        return self._document.battle.table

    def refresh(self) -> None:
        ui, now = self.ui, self._table
        presets = [replace(preset, sea_edge=now.sea_edge) for preset in PRESETS.values()]
        ui.preset_box.setCurrentIndex(presets.index(now) if now in presets else -1)
        ui.edge_box.setCurrentIndex(list(Edge).index(now.sea_edge))
        for name, box in self._lengths.items():
            show_number(box, getattr(now, name))
        for kind, (width, depth) in self._footprints.items():
            size = getattr(self._document.battle.footprints, kind)
            show_number(width, size.width)
            show_number(depth, size.depth)
        fault, (low, high) = why_impossible(Setup(table=now)), band(now, Ground.LAND)
        corner = Projection.of(now).corner
        fine = f"That leaves {inches(high - low)} of open land. Positions are from the {corner} corner."
        styled(ui.verdict, "error" if fault else "hint").setText(fault or fine)

    def _use_preset(self, name: str) -> None:
        self._set("Change the table", replace(PRESETS[name], sea_edge=self._table.sea_edge))

    def _set_length(self, name: str, length: float) -> None:
        self._set("Resize the table", replace(self._table, **{name: length}), merge=f"table {name}")  # type: ignore[arg-type]

    def _set(self, text: str, wanted: Table, merge: str = "") -> None:
        self._document.apply(text, lambda battle: table.set_table(battle, wanted), merge=merge)

    def _set_footprint(self, kind: str, _: float) -> None:
        width, depth = (box.value() for box in self._footprints[kind])
        self._document.apply(
            f"Resize every {kind}",
            lambda battle: table.set_footprint(
                battle, None if kind == "fortification" else kind, width, depth
            ),
            merge=f"footprint {kind}",
        )
