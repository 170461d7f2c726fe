"""The editor that needs no game data: the list or a tree of its models, and the selected one's fields."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QResizeEvent, QTextOption
from PySide6.QtWidgets import QToolButton, QTreeWidget, QWidget

from beachhead.army import Army, model_edits, sizes, unit_edits
from beachhead.army.editing import ArmyEdit
from beachhead.army.wording import plural
from beachhead.files.errors import InputError
from beachhead.gui import dialogs, theme
from beachhead.gui.armies.inspectors import ModelInspector, UnitInspector
from beachhead.gui.armies.unit_tree import Selected, groups_of
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.list_pane import ListPane
from beachhead.gui.forms.army_editor_form import Ui_ArmyEditor
from beachhead.gui.keys import REMOVE
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.menus import key_command
from beachhead.gui.widgets.stat_lines import stat_lines
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.importing.typed.cells import is_table
from beachhead.importing.typed.export import tsv_text
from beachhead.importing.typed.reading import army_from_paste

_SELECT_A_MODEL = "Select a model in the list to change its kind, number, traits or wargear."
_OPEN_MODELS = "Press Models, or double-click the unit, to change its models one by one."
_NO_UNITS = "This list has no units. Import another, click Add unit, or paste a list."


class ArmyEditor(QWidget):
    help_wanted = Signal(str)
    list_pasted = Signal(str)
    """The player has pasted text that is not rows from a spreadsheet."""
    models_wanted = Signal()

    def __init__(self, building: Building) -> None:
        super().__init__()
        self._handle = handle = building.handle
        self._by_model = False
        self._stats = ""
        self.ui = ui = Ui_ArmyEditor()
        ui.setupUi(self)
        self.unit_fields, self.model_fields = UnitInspector(handle), ModelInspector(handle)
        self.model_fields.help_wanted.connect(self.help_wanted)
        ui.inspector_column.insertWidget(0, self.unit_fields)
        ui.inspector_column.insertWidget(1, self.model_fields)
        ui.inspector_column.addStretch()
        self.pane = ListPane(building, ui.views)
        ui.views.addWidget(self.pane)
        self.pane.units.visited.connect(lambda row: self.reveal(row.key))
        self.pane.units.opened.connect(lambda _: self.models_wanted.emit())
        add = key_command(self, "Add unit", ["Ctrl+U"], self.add_unit, self.pane.units)
        add.setIcon(theme.icon("plus-box-outline"))
        self.pane.add_tool(add)
        ScrollPastFields(self)
        ui.across.setStretchFactor(0, 1)
        ui.across.setSizes([560, 440])
        ui.down.setSizes([280, 300])
        ui.guesses_row.insertWidget(0, Emblem("help-circle", theme.Tone.WARNING, 1.3))
        ui.stats.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        ui.tree.selection_changed.connect(self._show_selected)
        ui.across.splitterMoved.connect(self._show_stats)
        ui.tree.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        ui.tree.dropped.connect(self._move_to)
        ui.tree.itemActivated.connect(self._rename)
        ui.next_guess_button.clicked.connect(self._next_guess)
        ui.confirm_all_button.clicked.connect(lambda: handle.apply("Confirm every guess", self._confirmed))
        self._command("Add unit", "plus-box-outline", "Ctrl+U", self.add_unit, named=True)
        self._command("Add model", "account-plus-outline", "Ctrl+Shift+U", self._add_model, named=True)
        self._command("Duplicate", "content-duplicate", "Ctrl+D", self._duplicate)
        self._command("Move up", "arrow-up", "Ctrl+Up", lambda: self._move(-1))
        self._command("Move down", "arrow-down", "Ctrl+Down", lambda: self._move(1))
        self._command("Remove", "trash-can-outline", "Del", self._remove)
        self._command("Paste a list or rows", "content-paste", "", self.pane.paste)
        self._command("Copy the unit as rows", "", "Ctrl+C", self._copy)
        self._command("Rename", "", "F2", self._rename)

    def refresh(self, *, by_model: bool) -> None:
        army, ui, self._by_model = self._handle.army, self.ui, by_model
        ui.views.setCurrentWidget(ui.models_page if by_model else self.pane)
        if not by_model:
            self.pane.show_rows(list(self.pane.rows.without_data()))
        guesses = self._guesses()
        unsized = sum(unit.size_guessed for unit in army.units)
        ui.guesses.setVisible(bool(guesses or unsized))
        of_kinds = f"The kind of {plural(len(guesses), 'model')} is a guess. Kinds decide who crosses how."
        of_sizes = f"The size of {plural(unsized, 'unit')} is a guess."
        ui.guesses_text.setText(" ".join([of_sizes] * bool(unsized) + [of_kinds] * bool(guesses)))
        ui.tree.show_army(army)
        if not by_model and (selected := ui.tree.selected) and selected.models:
            ui.tree.select(Selected(selected.unit))
        self._show_selected()

    def show_above(self, bar: QWidget) -> None:
        self.ui.column.insertWidget(0, bar)

    def reveal(self, its_id: str) -> None:
        army = self._handle.army
        self.refresh(by_model=self._by_model)
        if its_id in army.unit_by_id:
            self.ui.tree.select(Selected(its_id))
        elif its_id in army.unit_of:
            self.ui.tree.select(Selected(army.unit_of[its_id].id, (its_id,)))

    def add_unit(self) -> None:
        self._add("Add a unit", unit_edits.add_unit)
        self.models_wanted.emit()
        self._rename()

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not is_table(text):
            self.list_pasted.emit(text)
            return
        try:
            pasted, warnings = army_from_paste(text)
        except InputError as error:
            dialogs.tell(self, "Those rows could not be pasted", str(error))
            return
        self._add("Paste rows", lambda army: unit_edits.append_units(army, pasted.units))
        if warnings:
            self._handle.notice.emit("\n".join(warnings))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_stats()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._show_selected()
        super().changeEvent(event)

    def _command(
        self, text: str, icon: str, keys: str, slot: Callable[[], object], named: bool = False
    ) -> None:
        """Add a command to the tree's menu and to a key. One with an icon also gets a tool button."""
        action = key_command(self, text, REMOVE if keys in REMOVE else [keys], slot, self.ui.tree)
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{text} ({shortcut})" if shortcut else text)
        if icon:
            action.setIcon(theme.icon(icon))
            button = QToolButton()
            button.setDefaultAction(action)
            # Taking the focus ends whatever is being typed, before the selection moves on.
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            if named:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self.ui.tools.addWidget(button)

    def _show_selected(self) -> None:
        army, selected = self._handle.army, self.ui.tree.selected
        self.ui.models_hint.setText(
            (_SELECT_A_MODEL if self._by_model else _OPEN_MODELS) if army.units else _NO_UNITS
        )
        if selected is None or selected.unit not in army.unit_by_id:
            for idle in (self.unit_fields, self.model_fields, self.ui.stats):
                idle.hide()
            self.ui.models_hint.show()
            return
        unit = army.unit_by_id[selected.unit]
        if unit.id not in self.pane.units.marked:
            self.pane.units.select(unit.id)
            self.pane.units.go_to(unit.id)
        groups = groups_of(unit)
        models = tuple(army.model_by_id[its_id] for its_id in selected.models)
        if not models and len(groups) == 1:
            models = groups[0]
        self.unit_fields.setVisible(not selected.models)
        self.model_fields.setVisible(bool(models))
        self.ui.models_hint.setVisible(not models)
        self.unit_fields.show_unit(unit)
        if models:
            self.model_fields.show_models(unit, models, whole_group=models in groups)
        self._show_stats()

    def _show_stats(self) -> None:
        selected = self.ui.tree.selected
        if not (unit := selected and self._handle.army.unit_by_id.get(selected.unit)):
            return
        letters = self.ui.down.width() // self.fontMetrics().horizontalAdvance("n")
        stats = stat_lines(unit.profiles, unit.rules, max(40, letters))
        self.ui.stats.setVisible(any(other.profiles or other.rules for other in self._handle.army.units))
        if stats != self._stats:
            self._stats = stats
            self.ui.stats.setHtml(stats)

    def _guesses(self) -> tuple[str, ...]:
        return tuple(model.id for model in self._handle.army.model_by_id.values() if model.guessed)

    def _confirmed(self, army: Army) -> Army:
        return sizes.confirm_sizes(model_edits.confirm_guesses(army, self._guesses()))

    def _next_guess(self) -> None:
        guesses = [Selected(unit.id) for unit in self._handle.army.units if unit.size_guessed]
        guesses += [
            Selected(unit.id, tuple(model.id for model in group))
            for unit in self._handle.army.units
            for group in groups_of(unit)
            if group[0].guessed
        ]
        self.models_wanted.emit()
        current = self.ui.tree.selected
        self.ui.tree.select(guesses[(guesses.index(current) + 1) % len(guesses) if current in guesses else 0])

    def _add(self, text: str, edit: ArmyEdit) -> None:
        """Make an edit, and select the first thing that it adds."""
        before = self._handle.army
        self._handle.apply(text, edit)
        after = self._handle.army
        units = (unit for unit in after.unit_by_id if unit not in before.unit_by_id)
        models = (model for model in after.model_by_id if model not in before.model_by_id)
        self.reveal(next(units, "") or next(models, ""))

    def _add_model(self) -> None:
        if selected := self.ui.tree.selected:
            self._add("Add a model", lambda army: model_edits.add_models(army, selected.unit))
            self._rename()

    def _duplicate(self) -> None:
        if (selected := self.ui.tree.selected) and selected.models:
            self._add(
                "Duplicate a model", lambda army: model_edits.duplicate_models(army, selected.models[:1])
            )
        elif selected:
            self._add("Duplicate a unit", lambda army: unit_edits.duplicate_unit(army, selected.unit))

    def _move(self, steps: int) -> None:
        army, selected = self._handle.army, self.ui.tree.selected
        if selected and selected.models:
            unit = army.unit_by_id[selected.unit]
            groups = [[model.id for model in group] for group in groups_of(unit)]
            place = next(n for n, group in enumerate(groups) if selected.models[0] in group)
            moving = groups.pop(place)
            if 0 <= place + steps <= len(groups):
                others = [model.id for model in unit.models if model.id not in moving]
                passed = groups[place + steps :]
                index = others.index(passed[0][0]) if passed else len(others)
                self._handle.apply("Move models", lambda army: model_edits.move_models(army, moving, index))
        elif selected:
            index = list(army.unit_by_id).index(selected.unit) + steps
            self._handle.apply("Move a unit", lambda army: unit_edits.move_unit(army, selected.unit, index))

    def _move_to(self, there: Selected, below: bool) -> None:
        army, selected = self._handle.army, self.ui.tree.selected
        if selected and not selected.models and there.unit != selected.unit:
            others = [unit for unit in army.unit_by_id if unit != selected.unit]
            index = others.index(there.unit) + (below or bool(there.models))
            self._handle.apply("Move a unit", lambda army: unit_edits.move_unit(army, selected.unit, index))
        elif selected and selected.models and there.unit == selected.unit:
            others = [
                model.id for model in army.unit_by_id[selected.unit].models if model.id not in selected.models
            ]
            passed = [others.index(each) for each in there.models if each in others]
            if passed or not there.models:
                index = (max(passed) + 1 if below else min(passed)) if passed else 0
                self._handle.apply(
                    "Move models", lambda army: model_edits.move_models(army, selected.models, index)
                )

    def _remove(self) -> None:
        if (selected := self.ui.tree.selected) and selected.models:
            self._handle.apply("Remove models", lambda army: model_edits.remove_models(army, selected.models))
        elif selected:
            self._handle.apply("Remove a unit", lambda army: unit_edits.remove_units(army, [selected.unit]))

    def _copy(self) -> None:
        if selected := self.ui.tree.selected:
            QGuiApplication.clipboard().setText(
                tsv_text(Army(units=(self._handle.army.unit_by_id[selected.unit],)))
            )

    def _rename(self) -> None:
        if selected := self.ui.tree.selected:
            field = (self.model_fields if selected.models else self.unit_fields).ui.name
            field.setFocus()
            field.selectAll()
