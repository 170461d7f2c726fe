"""One side's army, to be changed by hand: the tree, the fields of what is chosen, and its stat lines."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QTextOption
from PySide6.QtWidgets import QMenu, QToolButton, QTreeWidget, QWidget

from beachhead.army import Army
from beachhead.army.wording import plural
from beachhead.battle.edits import armies as edits
from beachhead.battle.edits import army_models
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError
from beachhead.gui import dialogs, theme
from beachhead.gui.armies.editing import Editing
from beachhead.gui.armies.inspectors import ModelInspector, UnitInspector
from beachhead.gui.armies.stat_lines import stat_lines
from beachhead.gui.armies.unit_tree import Pick, groups_of
from beachhead.gui.forms.army_editor_form import Ui_ArmyEditor
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.fields import on_typed, show_number, show_text
from beachhead.gui.widgets.menus import hang_menu, key_command
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.importing.typed.export import tsv_text
from beachhead.importing.typed.reading import army_from_paste

_CHOOSE_A_MODEL = "Choose a model in the list to change its kind, number, traits or wargear."
_NO_UNITS = "This list has no units. Import another, click Add unit, or paste rows from a spreadsheet."


class ArmyEditor(QWidget):
    help_wanted = Signal(str)

    def __init__(self, editing: Editing, army_menu: QMenu) -> None:
        super().__init__()
        self._editing = editing
        self._stats = ""
        self.ui = ui = Ui_ArmyEditor()
        ui.setupUi(self)
        self.unit_fields, self.model_fields = UnitInspector(editing), ModelInspector(editing)
        self.model_fields.help_wanted.connect(self.help_wanted)
        ui.inspector_column.insertWidget(0, self.unit_fields)
        ui.inspector_column.insertWidget(1, self.model_fields)
        ScrollPastFields(self)
        ui.across.setStretchFactor(0, 1)
        ui.across.setSizes([620, 360])
        ui.down.setSizes([300, 200])
        ui.guesses_row.insertWidget(0, Emblem("help-circle", theme.Tone.WARNING, 1.3))
        hang_menu(ui.army_button, army_menu)
        ui.stats.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        ui.tree.picked.connect(self._show_pick)
        ui.tree.header().geometriesChanged.connect(self._show_stats)
        ui.tree.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        ui.tree.dropped.connect(self._move_to)
        ui.limit.valueChanged.connect(
            lambda: editing.apply("Set the points limit", edits.set_points_limit, ui.limit.points)
        )
        ui.tree.itemActivated.connect(self._rename)
        on_typed(ui.name, lambda text: editing.apply("Rename the army", edits.rename_army, text))
        ui.next_guess_button.clicked.connect(self._next_guess)
        ui.confirm_all_button.clicked.connect(
            lambda: editing.apply("Confirm every guess", army_models.confirm_guesses, self._guesses())
        )
        self._command("Add unit", "plus-box-outline", "Ctrl+U", self.add_unit, named=True)
        self._command("Add model", "account-plus-outline", "Ctrl+M", self._add_model, named=True)
        self._command("Duplicate", "content-duplicate", "Ctrl+D", self._duplicate)
        self._command("Move up", "arrow-up", "Ctrl+Up", lambda: self._move(-1))
        self._command("Move down", "arrow-down", "Ctrl+Down", lambda: self._move(1))
        self._command("Remove", "trash-can-outline", "Del", self._remove)
        self._command("Paste rows from a spreadsheet", "content-paste", "Ctrl+V", self.paste)
        self._command("Copy the unit as rows", "", "Ctrl+C", self._copy)
        self._command("Rename", "", "F2", self._rename)

    def refresh(self) -> None:
        army, ui = self._editing.army, self.ui
        show_text(ui.name, army.name)
        show_number(ui.limit, float(army.points_limit or 0))
        guesses = self._guesses()
        ui.guesses.setVisible(bool(guesses))
        ui.guesses_text.setText(
            f"The kind of {plural(len(guesses), 'model')} is a guess. Kinds decide who crosses how."
        )
        ui.tree.show_army(army)
        self._show_pick()

    def show_above(self, bar: QWidget) -> None:
        self.ui.column.insertWidget(0, bar)

    def reveal(self, its_id: str) -> None:
        army = self._editing.army
        self.refresh()
        if its_id in army.unit_by_id:
            self.ui.tree.select(Pick(its_id))
        elif its_id in army.unit_of:
            self.ui.tree.select(Pick(army.unit_of[its_id].id, (its_id,)))

    def add_unit(self) -> None:
        self._add("Add a unit", edits.add_unit)
        self._rename()

    def paste(self) -> None:
        try:
            pasted, warnings = army_from_paste(QGuiApplication.clipboard().text())
        except InputError as error:
            dialogs.tell(self, "Those rows could not be pasted", str(error))
            return
        self._add("Paste rows", edits.append_units, pasted.units)
        if warnings:
            self._editing.document.notice.emit("\n".join(warnings))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._show_pick()
        super().changeEvent(event)

    def _command(
        self, text: str, icon: str, keys: str, slot: Callable[[], object], named: bool = False
    ) -> None:
        """It is in the tree's menu and on a key, and with an icon also on the tool bar."""
        action = key_command(self, text, [keys], slot, self.ui.tree)
        action.setToolTip(f"{text} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        if icon:
            action.setIcon(theme.icon(icon))
            button = QToolButton()
            button.setDefaultAction(action)
            # Taking the focus ends whatever is being typed, before the selection moves on.
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            if named:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self.ui.tools.addWidget(button)

    def _show_pick(self) -> None:
        army, pick = self._editing.army, self.ui.tree.pick
        self.ui.models_hint.setText(_CHOOSE_A_MODEL if army.units else _NO_UNITS)
        if pick is None or pick.unit not in army.unit_by_id:
            for idle in (self.unit_fields, self.model_fields, self.ui.stats):
                idle.hide()
            self.ui.models_hint.show()
            return
        unit = army.unit_by_id[pick.unit]
        groups = groups_of(unit)
        models = tuple(army.model_by_id[its_id] for its_id in pick.models)
        if not models and len(groups) == 1:
            models = groups[0]
        self.unit_fields.setVisible(not pick.models)
        self.model_fields.setVisible(bool(models))
        self.ui.models_hint.setVisible(not models)
        self.unit_fields.show_unit(unit)
        if models:
            self.model_fields.show_models(unit, models, whole_group=models in groups)
        self._show_stats()

    def _show_stats(self) -> None:
        pick = self.ui.tree.pick
        if not (unit := pick and self._editing.army.unit_by_id.get(pick.unit)):
            return
        letters = self.ui.tree.width() // self.fontMetrics().horizontalAdvance("n") - 15
        stats = stat_lines(unit.profiles, unit.rules, max(40, letters))
        self.ui.stats.setVisible(any(other.profiles or other.rules for other in self._editing.army.units))
        if stats != self._stats:
            self._stats = stats
            self.ui.stats.setHtml(stats)

    def _guesses(self) -> tuple[str, ...]:
        return tuple(model.id for model in self._editing.army.model_by_id.values() if model.guessed)

    def _next_guess(self) -> None:
        picks = [
            Pick(unit.id, tuple(model.id for model in group))
            for unit in self._editing.army.units
            for group in groups_of(unit)
            if group[0].guessed
        ]
        current = self.ui.tree.pick
        self.ui.tree.select(picks[(picks.index(current) + 1) % len(picks) if current in picks else 0])

    def _add(self, text: str, edit: Callable[..., Battle], *arguments: object) -> None:
        """Make an edit, and choose the first thing that it adds."""
        before = self._editing.army
        self._editing.apply(text, edit, *arguments)
        after = self._editing.army
        units = (unit for unit in after.unit_by_id if unit not in before.unit_by_id)
        models = (model for model in after.model_by_id if model not in before.model_by_id)
        self.reveal(next(units, "") or next(models, ""))

    def _add_model(self) -> None:
        if pick := self.ui.tree.pick:
            self._add("Add a model", army_models.add_models, pick.unit)
            self._rename()

    def _duplicate(self) -> None:
        if (pick := self.ui.tree.pick) and pick.models:
            self._add("Duplicate a model", army_models.duplicate_models, pick.models[:1])
        elif pick:
            self._add("Duplicate a unit", edits.duplicate_unit, pick.unit)

    def _move(self, steps: int) -> None:
        army, pick = self._editing.army, self.ui.tree.pick
        if pick and pick.models:
            unit = army.unit_by_id[pick.unit]
            groups = [[model.id for model in group] for group in groups_of(unit)]
            place = next(n for n, group in enumerate(groups) if pick.models[0] in group)
            moving = groups.pop(place)
            if 0 <= place + steps <= len(groups):
                others = [model.id for model in unit.models if model.id not in moving]
                passed = groups[place + steps :]
                index = others.index(passed[0][0]) if passed else len(others)
                self._editing.apply("Move models", army_models.move_models, moving, index)
        elif pick:
            index = list(army.unit_by_id).index(pick.unit) + steps
            self._editing.apply("Move a unit", edits.move_unit, pick.unit, index)

    def _move_to(self, there: Pick, below: bool) -> None:
        army, pick = self._editing.army, self.ui.tree.pick
        if pick and not pick.models and there.unit != pick.unit:
            others = [unit for unit in army.unit_by_id if unit != pick.unit]
            index = others.index(there.unit) + (below or bool(there.models))
            self._editing.apply("Move a unit", edits.move_unit, pick.unit, index)
        elif pick and pick.models and there.unit == pick.unit:
            others = [model.id for model in army.unit_by_id[pick.unit].models if model.id not in pick.models]
            passed = [others.index(each) for each in there.models if each in others]
            if passed or not there.models:
                index = (max(passed) + 1 if below else min(passed)) if passed else 0
                self._editing.apply("Move models", army_models.move_models, pick.models, index)

    def _remove(self) -> None:
        if (pick := self.ui.tree.pick) and pick.models:
            self._editing.apply("Remove models", army_models.remove_models, pick.models)
        elif pick:
            self._editing.apply("Remove a unit", edits.remove_units, [pick.unit])

    def _copy(self) -> None:
        if pick := self.ui.tree.pick:
            QGuiApplication.clipboard().setText(
                tsv_text(Army(units=(self._editing.army.unit_by_id[pick.unit],)))
            )

    def _rename(self) -> None:
        if pick := self.ui.tree.pick:
            field = (self.model_fields if pick.models else self.unit_fields).ui.name
            field.setFocus()
            field.selectAll()
