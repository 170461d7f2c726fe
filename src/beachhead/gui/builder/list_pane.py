"""The list in the middle of the page, with the commands for its selected units."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from beachhead.army import Army, Unit
from beachhead.army.wording import number, plural
from beachhead.files.errors import InputError
from beachhead.gui import theme
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.list_edits import ListEdits
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.builder.unit_list import UnitList
from beachhead.gui.builder.unit_rows import UnitRows, total
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.captions import show_captions
from beachhead.gui.widgets.menus import key_command
from beachhead.gui.widgets.status import StatusLabel
from beachhead.gui.widgets.styles import styled
from beachhead.importing.excerpts import clipboard_bytes, from_clipboard_bytes
from beachhead.importing.typed.export import tsv_text
from beachhead.setup.combat_squads import why_not_split

UNITS_TYPE = "application/x-beachhead-units"


class ListPane(QWidget):
    text_pasted = Signal()
    """Paste was asked for, and the clipboard holds no units of ours."""

    def __init__(self, building: Building, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._handle, self.edits = building.handle, ListEdits(building)
        self.rows = UnitRows(
            building.handle, partial(self._try, self.edits.bring_back), partial(self._try, self.edits.forget)
        )
        self.remarks: Callable[[], Callable[[Sequence[Unit]], str] | None] = lambda: None
        """Gives what to say under a row's units, if there is anything to say under any."""
        self.units = UnitList(self)
        self.units.setObjectName("units")
        self.units.setAccessibleName("The list")
        self.units.reordered.connect(self.edits.reorder)
        self.units.selection_changed.connect(self._show_selection)
        self._count = styled(StatusLabel(self), "hint")
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 32)
        self._tools = QHBoxLayout()
        self._tools.setSpacing(2)
        self._tools.addWidget(self._count, 1, Qt.AlignmentFlag.AlignVCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addLayout(self._tools)
        column.addWidget(self.units)
        self._for_units: list[QAction] = []
        self._split = self._command("Combat squads", "Ctrl+K", self._toggle_split, "call-split")
        self._split.setCheckable(True)
        self._command("Duplicate", "Ctrl+D", self.edits.duplicate, "plus-box-multiple-outline")
        self._command("Bench", "Ctrl+B", self.edits.bench, "tray-arrow-down")
        self._command("Remove", "Del", self.edits.remove, "trash-can-outline").setShortcuts(
            [QKeySequence("Del"), QKeySequence("Backspace")]
        )
        self._command("Cut", "Ctrl+X", self._cut)
        self._command("Copy", "Ctrl+C", self._copy)
        key_command(self, "Paste", [], self.paste, self.units)
        key_command(self, "Move up", ["Ctrl+Up"], partial(self.units.move_selected, -1), self.units)
        key_command(self, "Move down", ["Ctrl+Down"], partial(self.units.move_selected, 1), self.units)

    def show_rows(self, rows: Sequence[Row]) -> None:
        remark_on = self.remarks()
        self.units.show_rows(list(self._with_remarks(rows, remark_on)) if remark_on else rows)
        self._show_selection()

    def _with_remarks(self, rows: Sequence[Row], remark_on: Callable[[Sequence[Unit]], str]) -> Iterator[Row]:
        for row in rows:
            text = remark_on(self.edits.units([row.key])) if row.form is Form.UNIT and row.subject else ""
            if not text:
                yield row
                continue
            remark = Row(f"{row.key} shelf", text, Form.REMARK, tone=Tone.WARNING, icon="package-variant")
            yield replace(row, children=[*(row.children() if row.children else ()), remark].copy)

    def add_tool(self, action: QAction) -> None:
        button = QToolButton(self)
        button.setDefaultAction(action)
        # Taking the focus ends whatever is being typed, before the selection moves on.
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._tools.addWidget(button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow pane the tools lose their captions."""
        show_captions(
            self.findChildren(QToolButton), self.width() - self.fontMetrics().horizontalAdvance("000 models")
        )

    def paste(self) -> None:
        held = QGuiApplication.clipboard().mimeData()
        if held and held.hasFormat(UNITS_TYPE):
            data = bytes(held.data(UNITS_TYPE).data())
            self._try(lambda: self.edits.paste(from_clipboard_bytes(data)))
        else:
            self.text_pasted.emit()

    def _command(self, text: str, keys: str, edit: Callable[[list[str]], object], icon: str = "") -> QAction:
        action = key_command(self, text, [keys], lambda: self._try(edit, self.units.selected), self.units)
        action.setToolTip(f"{text} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        self._for_units.append(action)
        if icon:
            action.setIcon(theme.icon(icon))
            self.add_tool(action)
        return action

    def _try(self, edit: Callable[..., object], *arguments: object) -> None:
        try:
            edit(*arguments)
        except InputError as error:
            self._handle.notice.emit(str(error))

    def _show_selection(self) -> None:
        army, keys = self._handle.army, self.units.selected
        units = self.edits.units(keys)
        if len(keys) > 1:
            self._count.setText(f"{len(keys)} selected: {number(total(units))} pts")
        else:
            self._count.setText(plural(len(army.model_by_id), "model"))
        squads = [unit for unit in units if self._handle.is_split(unit) or why_not_split(unit) is None]
        for action in self._for_units:
            action.setEnabled(bool(squads if action is self._split else keys))
        self._split.setChecked(bool(squads) and all(map(self._handle.is_split, squads)))

    def _toggle_split(self, keys: list[str]) -> None:
        wanted = self._split.isChecked()
        units = (unit for unit in self.edits.units(keys) if not wanted or why_not_split(unit) is None)
        self._handle.set_split([unit.id for unit in units], wanted)

    def _copy(self, keys: list[str]) -> None:
        excerpt, held = self.edits.excerpt(keys), QMimeData()
        held.setData(UNITS_TYPE, clipboard_bytes(excerpt))
        held.setText(tsv_text(Army(units=excerpt.units)))
        QGuiApplication.clipboard().setMimeData(held)

    def _cut(self, keys: list[str]) -> None:
        self._copy(keys)
        self.edits.remove(keys)
