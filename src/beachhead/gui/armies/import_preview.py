"""Shows how a list will be read, and lets the player choose its columns or correct its lines."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QDialog, QTableWidgetItem, QWidget

from beachhead.army import Army
from beachhead.army.wording import plural
from beachhead.files.errors import InputError
from beachhead.gui import theme
from beachhead.gui.background import Worker
from beachhead.gui.forms.import_preview_form import Ui_ImportPreview
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.styles import Look, styled
from beachhead.gui.widgets.tab_order import tab_as_laid_out
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.importing.imported import Imported
from beachhead.importing.reading import army_from_text, on_data, read_army, written_list
from beachhead.importing.text.reading import Reading, TextList, read_text
from beachhead.importing.typed.columns import Column, Layout, guess_layout
from beachhead.importing.typed.reading import army_from_sheet, best_sheet
from beachhead.importing.typed.sheet import Sheet, column_letters

if TYPE_CHECKING:
    from beachhead.catalogue.game import GameData

_ROWS_SHOWN = 60
_COLUMNS_SHOWN = 40
_MEANINGS = (None, *Column)
_ENCODINGS = {
    "Western": "cp1252",
    "Central European": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Baltic": "cp1257",
    "Hebrew": "cp1255",
    "Arabic": "cp1256",
    "Japanese": "cp932",
    "Simplified Chinese": "gb18030",
    "Traditional Chinese": "cp950",
    "Korean": "cp949",
    "Western, old Mac": "mac-roman",
    "Western, MS-DOS": "cp850",
    "Cyrillic, MS-DOS": "cp866",
    "Cyrillic, KOI8": "koi8-r",
    "Unicode": "utf-8",
}

Source = Sequence[Sheet] | TextList | Imported | Path
"""A typed list's sheets, a text, an army that has been read, or a file whose encoding is in doubt."""
Games = Callable[[], Sequence["GameData"]]
"""Gives the installed games. It is called from a background job."""


def summary_of(army: Army) -> str:
    units, models = plural(len(army.units), "unit"), plural(len(army.model_by_id), "model")
    return f"{plural(army.points, 'point')}, {units}, {models}"


class ImportPreview(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        source: Source,
        losses_of: Callable[[Army], Sequence[str]],
        games: Games = tuple,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_ImportPreview()
        ui.setupUi(self)
        self.setWindowTitle(title)
        self.imported: Imported | None = None
        self.choosers: dict[int, QComboBox] = {}
        """A box for each column of the sheet that holds anything."""
        self.adds = False
        """Whether the player chose to add the units to the army, and not to replace it."""
        self._losses_of, self._games = losses_of, games
        self._sheets: Sequence[Sheet] = ()
        self._header_shown = 0
        for widget in (ui.sheet, ui.sheet_label, ui.lines_part, ui.add_button):
            widget.hide()
        self._worker = Worker(self)
        self._wheel = ScrollPastFields(self)
        ui.import_button.clicked.connect(self.accept)
        ui.add_button.clicked.connect(self._add)
        ui.lines_part.changed.connect(self._read_lines)
        ui.match_box.toggled.connect(lambda: self._read() if self._sheets else self._read_lines())
        ui.cancel_button.clicked.connect(self.reject)
        ui.sheet.currentIndexChanged.connect(self._show_sheet)
        ui.header_row.valueChanged.connect(self._header_moved)
        ui.encoding_part.setVisible(isinstance(source, Path))
        if isinstance(source, Path):
            ui.encoding.addItem("Automatic")
            for name, page in _ENCODINGS.items():
                ui.encoding.addItem(f"{name} ({page})", page)
            ui.encoding.currentIndexChanged.connect(partial(self._decode, source))
            self._decode(source)
        else:
            self._take(source)

    def offer_adding(self) -> None:
        self.ui.add_button.show()
        self.ui.import_button.setText("Replace the army")

    def _add(self) -> None:
        self.adds = True
        self.accept()

    def _allow(self, is_ready: bool) -> None:
        for button in (self.ui.import_button, self.ui.add_button):
            button.setEnabled(is_ready)

    def _decode(self, path: Path, _index: int = 0) -> None:
        page = self.ui.encoding.currentData()
        self._allow(False)
        self.ui.columns_part.setEnabled(False)
        self._worker.run(
            lambda: written_list(path, page) or read_army(path, encoding=page), self._take, self._refuse
        )

    def _take(self, source: Sequence[Sheet] | TextList | Imported) -> None:
        ui = self.ui
        ui.columns_part.setEnabled(True)
        if isinstance(source, Imported):
            ui.columns_part.hide()
            ui.match_box.hide()
            self._show((source, self._losses_of(source.army)))
            return
        ui.lines_part.setVisible(isinstance(source, TextList))
        ui.columns_part.setVisible(not isinstance(source, TextList))
        if isinstance(source, TextList):
            self._sheets = ()
            ui.lines_part.show_text(source)
            tab_as_laid_out(self)
            self._read_lines()
            return
        # Another encoding changes only the letters, so the player's choice of columns is kept.
        chosen, self._sheets = self._meanings(), source
        with QSignalBlocker(ui.sheet):
            ui.sheet.clear()
            ui.sheet.addItems([sheet.name for sheet in source])
            ui.sheet.setCurrentIndex(source.index(best_sheet(source)))
        for widget in (ui.sheet, ui.sheet_label):
            widget.setVisible(len(source) > 1)
        if chosen:
            self._fill_cells(chosen)
        else:
            self._show_sheet()

    @property
    def _sheet(self) -> Sheet:
        return self._sheets[self.ui.sheet.currentIndex()]

    def _show_sheet(self) -> None:
        layout = guess_layout(self._sheet)
        with QSignalBlocker(self.ui.header_row):
            self.ui.header_row.setMaximum(len(self._sheet.rows))
            self.ui.header_row.setValue(0 if layout.header_row is None else layout.header_row + 1)
        self._fill_cells(dict(enumerate(layout.columns)))

    def _header_moved(self) -> None:
        # A spin box also reports a change when Return is pressed in it.
        if self.ui.header_row.value() != self._header_shown:
            self._fill_cells(self._meanings())

    def _meanings(self) -> dict[int, Column | None]:
        return {column: _MEANINGS[chooser.currentIndex()] for column, chooser in self.choosers.items()}

    def _fill_cells(self, meanings: dict[int, Column | None]) -> None:
        cells, header = self.ui.cells, self.ui.header_row.value() - 1
        self._header_shown = header + 1
        first = max(header, 0)
        rows = [(n, row) for n, row in enumerate(self._sheet.rows[first:], first) if any(row)][:_ROWS_SHOWN]
        used = sorted({column for _, row in rows for column, cell in enumerate(row) if cell})
        columns = sorted(
            {*used[:_COLUMNS_SHOWN], *(column for column, meaning in meanings.items() if meaning)}
        )
        cells.setRowCount(0)
        cells.setRowCount(len(rows) + 1)
        cells.setColumnCount(len(columns))
        cells.setHorizontalHeaderLabels(list(map(column_letters, columns)))
        cells.setVerticalHeaderLabels(["Holds", *(str(n + 1) for n, _ in rows)])
        self.choosers = {}
        for place, column in enumerate(columns):
            chooser = self.choosers[column] = QComboBox()
            chooser.setAccessibleName(f"What column {column_letters(column)} holds")
            chooser.addItems([meaning or "Not read" for meaning in _MEANINGS])
            chooser.setCurrentIndex(_MEANINGS.index(meanings.get(column)))
            chooser.activated.connect(partial(self._chosen, chooser))
            self._wheel.guard(chooser)
            cells.setCellWidget(0, place, chooser)
            for line, (n, row) in enumerate(rows, 1):
                item = QTableWidgetItem(row[column][:40] if column < len(row) else "")
                if n == header:
                    item.setBackground(theme.wash(Tone.ACCENT))
                cells.setItem(line, place, item)
        cells.resizeColumnsToContents()
        cells.resizeRowToContents(0)
        cells.setCurrentCell(1, 0)
        cells.setTabKeyNavigation(False)
        tab_as_laid_out(self)
        self._read()

    def _chosen(self, chooser: QComboBox, index: int) -> None:
        for other in self.choosers.values():
            if other is not chooser and other.currentIndex() == index:
                other.setCurrentIndex(0)
        self._read()

    def _read(self) -> None:
        sheet, meanings, header = self._sheet, self._meanings(), self.ui.header_row.value()
        width = max(map(len, sheet.rows), default=0)
        layout = Layout(header - 1 if header else None, tuple(map(meanings.get, range(width))))

        games = self._games_wanted()

        def read() -> tuple[Imported, Sequence[str]]:
            imported = on_data(army_from_sheet(sheet, layout), sheet.source, games())
            return imported, self._losses_of(imported.army)

        self._allow(False)
        self._worker.run(read, self._show, self._refuse)

    def _games_wanted(self) -> Games:
        return self._games if self.ui.match_box.isChecked() else tuple

    def _read_lines(self) -> None:
        text, games = self.ui.lines_part.text, self._games_wanted()

        def read() -> tuple[Reading, Imported, Sequence[str]]:
            reading = read_text(text)
            imported = army_from_text(reading, text.source, games())
            return reading, imported, self._losses_of(imported.army)

        def show(outcome: tuple[Reading, Imported, Sequence[str]]) -> None:
            self.ui.lines_part.show_roles(outcome[0].roles)
            self._show(outcome[1:])

        self._allow(False)
        self._worker.run(read, show, self._refuse)

    def _show(self, outcome: tuple[Imported, Sequence[str]]) -> None:
        self.imported, losses = outcome
        army, ui = self.imported.army, self.ui
        ui.summary.setText(f"{army.name or 'Unnamed army'}: {summary_of(army)}")
        ui.army.show_army(army)
        notes = [f"Warning: {warning}" for warning in self.imported.warnings]
        self._note([*notes, *losses], "warning")
        self._allow(True)

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.imported = None
        self.ui.lines_part.show_roles(self.ui.lines_part.text.corrections)
        self.ui.summary.setText("This cannot be read as it stands")
        self.ui.army.show_army(Army())
        self._note([str(error)], "error")

    def _note(self, lines: Sequence[str], look: Look) -> None:
        self.ui.notes.setText("\n".join(lines))
        styled(self.ui.notes, look)
        self.ui.notes_area.setVisible(bool(lines))
