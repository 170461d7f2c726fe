"""Limits on costs other than points, such as power levels."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from beachhead.gui import plain
from beachhead.gui.builder.building import Building
from beachhead.gui.widgets.points_box import PointsBox
from beachhead.roster import edits
from beachhead.roster.values import Roster
from beachhead.roster.views.spending import other_cost_types


class CostLimitsDialog(QDialog):
    def __init__(self, parent: QWidget, building: Building) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Limits on other costs")
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 50)
        self.boxes: dict[str, PointsBox] = {}
        form, roster = QFormLayout(self), building.roster
        for cost_type in other_cost_types(roster):
            box = self.boxes[cost_type.id] = PointsBox()
            box.setSpecialValueText("no limit")
            box.show_points(roster.cost_limits.get(cost_type.id))
            box.setAccessibleName(f"Limit on {cost_type.name.strip()}")
            form.addRow(plain.label(cost_type.name.strip()), box)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self.accepted.connect(lambda: building.change("Change the limits", self._limited))
        next(iter(self.boxes.values())).selectAll()

    def _limited(self, roster: Roster) -> Roster:
        for type_id, box in self.boxes.items():
            box.interpretText()
            roster = edits.set_cost_limit(roster, type_id, box.points)
        return roster
