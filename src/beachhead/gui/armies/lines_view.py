"""The lines of a list that is written as text, each with the role that it was given."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableWidgetItem, QWidget

from beachhead.gui import theme
from beachhead.gui.forms.lines_view_form import Ui_LinesView
from beachhead.gui.theme import Tone
from beachhead.importing.text.lines import Role
from beachhead.importing.text.reading import TextList

_CHOICES = (Role.UNIT, Role.MODELS, Role.WARGEAR, Role.HEADING, Role.NOTE, Role.IGNORED)
_TONES = {Role.UNIT: Tone.ACCENT, Role.MODELS: Tone.GOOD, Role.IGNORED: Tone.WARNING}


class LinesView(QWidget):
    changed = Signal()
    """The player has changed a line or its role."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_LinesView()
        ui.setupUi(self)
        self.text = TextList("", ())
        self._numbers: list[int] = []
        """The line number of each row."""
        self.buttons: dict[Role | None, QPushButton] = {}
        for role in (*_CHOICES, None):
            button = self.buttons[role] = QPushButton(role or "Automatic", autoDefault=False)
            button.clicked.connect(partial(self._correct, role))
            ui.choices.insertWidget(ui.choices.count() - 1, button)
        ui.lines.setColumnCount(2)
        ui.lines.setHorizontalHeaderLabels(["Read as", "Line"])
        ui.lines.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        ui.lines.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        ui.lines.setColumnWidth(0, self.fontMetrics().horizontalAdvance("Wargear (chosen)") + 24)
        ui.lines.itemChanged.connect(self._edited)

    def show_text(self, text: TextList) -> None:
        """Keeps the player's choice of roles, as when only the encoding has changed."""
        self.text, table = replace(text, corrections=self.text.corrections), self.ui.lines
        self._numbers = [number for number, line in enumerate(text.lines, 1) if line.strip()]
        with QSignalBlocker(table):
            table.setRowCount(len(self._numbers))
            table.setVerticalHeaderLabels(list(map(str, self._numbers)))
            for row, number in enumerate(self._numbers):
                role = QTableWidgetItem()
                role.setFlags(role.flags() & ~Qt.ItemFlag.ItemIsEditable)
                table.setItem(row, 0, role)
                table.setItem(row, 1, QTableWidgetItem(text.lines[number - 1].expandtabs(4)))
        table.setCurrentCell(0, 1)

    def show_roles(self, roles: Mapping[int, Role]) -> None:
        with QSignalBlocker(self.ui.lines):
            for row, number in enumerate(self._numbers):
                role, item = roles.get(number), self.ui.lines.item(row, 0)
                assert item
                item.setText(f"{role} (chosen)" if role and number in self.text.corrections else role or "")
                wash = theme.wash(_TONES[role]) if role in _TONES else None
                item.setData(Qt.ItemDataRole.BackgroundRole, wash)
        self.ui.lines.viewport().update()

    def _correct(self, role: Role | None, _checked: bool = False) -> None:
        chosen = {self._numbers[index.row()] for index in self.ui.lines.selectionModel().selectedRows()}
        kept = {number: its for number, its in self.text.corrections.items() if number not in chosen}
        self.text = replace(self.text, corrections=kept | (dict.fromkeys(chosen, role) if role else {}))
        self.changed.emit()

    def _edited(self, item: QTableWidgetItem) -> None:
        lines = list(self.text.lines)
        lines[self._numbers[item.row()] - 1] = item.text()
        self.text = replace(self.text, lines=tuple(lines))
        self.changed.emit()
