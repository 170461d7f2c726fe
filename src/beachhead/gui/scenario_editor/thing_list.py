"""The list of what is on the map. Higher zones are listed first."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from beachhead.gui import theme
from beachhead.gui.scenario_editor.editing import Editing
from beachhead.gui.scenario_editor.panels.table import look_of
from beachhead.scenario.editing.paths import Path, get
from beachhead.scenario.editing.shaping import things_of

_MOST_ROWS = 6
_ORDER = ("zones", "markers", "terrain")


class ThingList(QListWidget):
    def __init__(self, editing: Editing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._editing = editing
        self._paths: list[Path] = []
        self._rows: list[tuple[str, str, theme.Tone]] = []
        self.setAccessibleName("On the map")
        self.setIconSize(QSize(1, 1) * round(self.fontMetrics().height() * 1.3))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._chosen)

    def _chosen(self, row: int) -> None:
        if row >= 0:
            self._editing.select(self._paths[row])

    def refresh(self) -> None:
        editing, scenario = self._editing, self._editing.scenario

        def place(path: Path) -> tuple[int, int]:
            return _ORDER.index(str(path[0])), int(path[1]) * (-1 if path[0] == "zones" else 1)

        self._paths = [(), *sorted(things_of(scenario), key=place)]
        rows = [("The table", "table-furniture", theme.Tone.ACCENT)]
        rows += [(editing.name_of(path), *look_of(get(scenario, path))) for path in self._paths[1:]]
        with QSignalBlocker(self):
            if rows != self._rows:
                self._rows = rows
                self.clear()
                for text, icon, tone in rows:
                    self.addItem(QListWidgetItem(theme.icon(icon, tone), text))
            self.setCurrentRow(self._paths.index(editing.selected))
        self.setFixedHeight(self.sizeHintForRow(0) * _MOST_ROWS + 2 * self.frameWidth() + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._editing.selected:
            self._editing.remove(self._editing.selected)
        else:
            super().keyPressEvent(event)
