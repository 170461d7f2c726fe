"""The fields of the selected unit, and of the selected models."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QGroupBox,
    QPushButton,
    QWidget,
)

from beachhead.army import Army, Kind, Model, ModelTrait, Unit, UnitTrait, model_edits, sizes, unit_edits
from beachhead.army.values import numbered
from beachhead.army.wording import model_name, words
from beachhead.files.limits import MAX_MODELS
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.forms.model_inspector_form import Ui_ModelInspector
from beachhead.gui.forms.unit_inspector_form import Ui_UnitInspector
from beachhead.gui.widgets.fields import on_typed, show_number, show_text
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.styles import styled
from beachhead.importing.typed.words import wargear_named

Value = TypeVar("Value")
Choice = TypeVar("Choice", bound=str)


class UnitInspector(QGroupBox):
    def __init__(self, handle: ArmyHandle) -> None:
        super().__init__()
        self._handle = handle
        self._unit = Unit("none")
        self.ui = ui = Ui_UnitInspector()
        ui.setupUi(self)
        self._traits = _buttons(ui.traits, UnitTrait, QCheckBox, self._tick)
        on_typed(ui.name, lambda text: self._set("Rename a unit", unit_edits.rename_unit, text))
        on_typed(ui.notes, lambda text: self._set("Change a unit's notes", unit_edits.set_unit_notes, text))
        on_typed(
            ui.wargear,
            lambda text: self._set("Change wargear", unit_edits.set_unit_wargear, wargear_named(text)),
        )
        ui.points.valueChanged.connect(
            lambda: self._set("Change points", unit_edits.set_unit_points, ui.points.points or 0)
        )
        ui.size_box.setMaximum(MAX_MODELS)
        ui.size_box.valueChanged.connect(self._set_size)
        ui.size_button.clicked.connect(lambda: self._set_size(ui.size_box.value()))
        ui.attached.activated.connect(
            lambda: self._set("Attach a character", unit_edits.attach, ui.attached.currentData())
        )

    def show_unit(self, unit: Unit) -> None:
        self._unit, ui, army = unit, self.ui, self._handle.army
        show_text(ui.name, unit.name)
        show_text(ui.notes, unit.notes)
        show_text(ui.wargear, ", ".join(unit.wargear))
        ui.points.show_points(unit.points)
        for trait, tick in self._traits.items():
            tick.setChecked(trait in unit.traits)
        show_number(ui.size_box, len(unit.models))
        ui.rows.setRowVisible(ui.size_row, sizes.has_open_size(unit))
        ui.size_hint.setVisible(unit.size_guessed)
        ui.size_button.setVisible(unit.size_guessed)
        may_join = bool(unit.attached_to) or unit_edits.may_attach(unit)
        ui.rows.setRowVisible(ui.attached, may_join)
        ui.rows.setRowVisible(ui.wargear, bool(unit.wargear) or not unit.models)
        if may_join:
            squads = (squad.id for squad in unit_edits.squads_to_join(army, unit.id))
            _offer(ui.attached, "No squad", {squad: army.label[squad] for squad in squads}, unit.attached_to)

    def _set_size(self, size: int) -> None:
        placed = self._handle.placed
        self._handle.apply(
            "Set a unit's size", lambda army: sizes.set_size(army, self._unit.id, size, placed)
        )

    def _tick(self, trait: UnitTrait) -> None:
        self._set("Change a unit's traits", unit_edits.set_unit_traits, _toggled(self._unit.traits, trait))

    def _set(self, text: str, edit: Callable[[Army, str, Value], Army], value: Value) -> None:
        self._handle.apply(text, lambda army: edit(army, self._unit.id, value))


class ModelInspector(QGroupBox):
    help_wanted = Signal(str)

    def __init__(self, handle: ArmyHandle) -> None:
        super().__init__()
        self._handle = handle
        self._models: tuple[Model, ...] = ()
        self.ui = ui = Ui_ModelInspector()
        ui.setupUi(self)
        self._kinds = _buttons(ui.kinds, Kind, QPushButton, self._choose_kind)
        self._traits = _buttons(ui.traits, ModelTrait, QCheckBox, self._tick)
        on_typed(ui.name, lambda text: self._set("Rename models", model_edits.rename_models, text))
        on_typed(
            ui.wargear, lambda text: self._set("Change wargear", model_edits.set_wargear, wargear_named(text))
        )
        ui.count.setMaximum(MAX_MODELS)
        ui.capacity.setMaximum(MAX_MODELS)
        ui.count.valueChanged.connect(
            lambda count: handle.apply(
                "Change the number of models",
                lambda army: model_edits.set_count(army, self._ids, count, handle.placed),
            )
        )
        ui.points.valueChanged.connect(
            lambda: self._set("Change points", model_edits.set_model_points, ui.points.points)
        )
        ui.capacity.valueChanged.connect(
            lambda places: self._set("Change capacity", model_edits.set_capacity, places or None)
        )
        ui.crews.activated.connect(
            lambda: self._set("Change a crew", model_edits.set_crews, ui.crews.currentData())
        )
        ui.confirm_button.clicked.connect(
            lambda: handle.apply("Confirm a guess", lambda army: model_edits.confirm_guesses(army, self._ids))
        )
        ui.rule_button.clicked.connect(lambda: self.help_wanted.emit("models"))

    @property
    def _ids(self) -> tuple[str, ...]:
        return tuple(model.id for model in self._models)

    def show_models(self, unit: Unit, models: tuple[Model, ...], *, whole_group: bool) -> None:
        self._models, ui, first = models, self.ui, models[0]
        self.setTitle(f"{len(models)} models alike" if models[1:] else "Model")
        for kind, button in self._kinds.items():
            button.setChecked(kind is first.kind)
        for trait, tick in self._traits.items():
            tick.setChecked(trait in first.traits)
        ui.reason.setText(f"A guess. {first.reason}" if first.guessed else first.reason)
        styled(ui.reason, "warning" if first.guessed else "hint")
        ui.confirm_button.setVisible(first.guessed)
        show_text(ui.name, first.name)
        show_text(ui.wargear, ", ".join(first.wargear))
        show_number(ui.count, len(models))
        show_number(ui.capacity, first.capacity or 0)
        ui.points.show_points(first.points)
        guns = unit.of_kind(Kind.SUPPORT_WEAPON)
        ui.rows.setRowVisible(ui.count, whole_group)
        ui.rows.setRowVisible(ui.capacity, first.kind in (Kind.TANK, Kind.SKIMMER) or bool(first.capacity))
        ui.rows.setRowVisible(ui.crews, bool(guns) and first.kind in (Kind.TROOPER, Kind.CHARACTER))
        names = dict(zip((gun.id for gun in guns), numbered(map(model_name, guns)), strict=True))
        _offer(ui.crews, "No weapon", names, first.crews)

    def _choose_kind(self, kind: Kind) -> None:
        if kind is self._models[0].kind:
            self._kinds[kind].setChecked(True)
            self._handle.apply("Confirm a guess", lambda army: model_edits.confirm_guesses(army, self._ids))
        else:
            self._set("Change kind", model_edits.set_kind, kind)

    def _tick(self, trait: ModelTrait) -> None:
        self._set("Change traits", model_edits.set_traits, _toggled(self._models[0].traits, trait))

    def _set(self, text: str, edit: Callable[[Army, Sequence[str], Value], Army], value: Value) -> None:
        self._handle.apply(text, lambda army: edit(army, self._ids, value))


def _buttons(
    holder: QWidget,
    choices: Iterable[Choice],
    sort: type[QCheckBox] | type[QPushButton],
    clicked: Callable[[Choice], None],
) -> dict[Choice, QAbstractButton]:
    flow = FlowLayout(holder, spacing=6)
    buttons: dict[Choice, QAbstractButton] = {}
    for choice in choices:
        name = words(choice)
        button = buttons[choice] = sort(name[0].upper() + name[1:])
        button.setCheckable(True)
        button.clicked.connect(lambda _=False, choice=choice: clicked(choice))
        flow.addWidget(styled(button, "chip"))
    return buttons


def _toggled(traits: tuple[Choice, ...], trait: Choice) -> tuple[Choice, ...]:
    return tuple(other for other in traits if other is not trait) if trait in traits else (*traits, trait)


def _offer(box: QComboBox, nothing: str, names: dict[str, str], current: str | None) -> None:
    box.clear()
    box.addItem(nothing, None)
    for its_id, name in names.items():
        box.addItem(name, its_id)
    box.setCurrentIndex(max(0, box.findData(current)))
