"""An army as a tree: units, their groups of like models, and each model of a group."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDropEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from beachhead.army import Army, Model, Unit
from beachhead.army.wording import counted, model_name, number, plural, words
from beachhead.gui import plain, theme
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.styles import styled

NAME, KIND, POINTS, DETAILS = range(4)


class Selected(NamedTuple):
    """A unit or, with `models`, some of its models."""

    unit: str
    models: tuple[str, ...] = ()


def groups_of(unit: Unit) -> list[tuple[Model, ...]]:
    """Models that differ in nothing that the editor shows."""
    groups: dict[Model, list[Model]] = {}
    for model in unit.models:
        groups.setdefault(replace(model, id="", origin="", corrected=(), reason=""), []).append(model)
    return [tuple(group) for group in groups.values()]


class _Row(QTreeWidgetItem):
    def __init__(
        self, selected: Selected, name: str, models: tuple[Model, ...], points: str, details: list[str]
    ) -> None:
        guessed = any(model.guessed for model in models)
        kinds = [words(model.kind) for model in models]
        kind = ", ".join(dict.fromkeys(kinds)) or "no models"
        super().__init__([name, f"{kind}?" if guessed else kind, points, ", ".join(details)])
        self.selected = selected
        self.setTextAlignment(POINTS, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setForeground(DETAILS, theme.colour(Tone.MUTED))
        self.setToolTip(NAME, plain.tooltip(name))
        self.setToolTip(DETAILS, plain.tooltip(self.text(DETAILS)))
        self.setToolTip(KIND, plain.tooltip("\n".join(dict.fromkeys(model.reason for model in models))))
        if guessed:
            self.setIcon(KIND, theme.icon("help-circle", Tone.WARNING))
            self.setForeground(KIND, theme.colour(Tone.WARNING))

    def rows(self) -> Iterator["_Row"]:
        yield self
        for child in map(self.child, range(self.childCount())):
            if isinstance(child, _Row):
                yield from child.rows()


class UnitTree(QTreeWidget):
    selection_changed = Signal()
    dropped = Signal(object, bool)
    """The selected row was dropped on this row. The flag is true for the row's lower half."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        styled(self, "roomy")
        self._army = Army()
        self._shown: dict[str, tuple[tuple[Unit, str, str], _Row]] = {}
        self.setHeaderLabels(["Unit or model", "Kind", "Points", "Details"])
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionResizeMode(DETAILS, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionsMovable(False)
        self.currentItemChanged.connect(self.selection_changed)

    @property
    def selected(self) -> Selected | None:
        row = self.currentItem()
        return row.selected if isinstance(row, _Row) else None

    def show_army(self, army: Army) -> None:
        if army is not self._army:
            self._draw(army)

    def _draw(self, army: Army) -> None:
        """Only the rows of units that changed are made again."""
        selected, scroll = self.selected, self.verticalScrollBar().value()
        position = list(self._shown).index(selected.unit) if selected else 0
        opened = {(unit.id, unit.name): row.isExpanded() for (unit, _, _), row in self._shown.values()}
        known = self._army.model_by_id
        before, self._shown, self._army = self._shown, {}, army
        with QSignalBlocker(self):
            self.invisibleRootItem().takeChildren()
            for unit in army.units:
                state = (unit, army.label[unit.id], army.label.get(unit.attached_to or "", ""))
                old = before.get(unit.id)
                row = old[1] if old and old[0] == state else self._unit_row(*state)
                self._shown[unit.id] = (state, row)
                self.addTopLevelItem(row)
                row.setExpanded(opened.get((unit.id, unit.name), len(unit.models) > 1))
            if selected and selected.unit in self._shown:
                self.select(_with_copies(selected, army.unit_by_id[selected.unit], known))
            elif army.units:
                self.select(Selected(army.units[min(position, len(army.units) - 1)].id))
        self.verticalScrollBar().setValue(scroll)

    def select(self, selected: Selected) -> None:
        """The row of exactly those models, or else the group that holds one of them, or else their unit."""
        rows = list(self._shown[selected.unit][1].rows())
        exact = (row for row in rows if row.selected == selected)
        holding = (row for row in rows if not set(selected.models).isdisjoint(row.selected.models))
        self.setCurrentItem(next(exact, None) or next(holding, rows[0]))

    def startDrag(self, supported_actions: Qt.DropAction) -> None:
        """A unit moves among the units, and models within their unit."""
        selected = self.selected
        home = self._shown[selected.unit][1] if selected and selected.models else self.invisibleRootItem()
        rows = (row for _, unit_row in self._shown.values() for row in unit_row.rows())
        for row in (self.invisibleRootItem(), *rows):
            flags = row.flags() & ~Qt.ItemFlag.ItemIsDropEnabled
            row.setFlags(flags | Qt.ItemFlag.ItemIsDropEnabled if row is home else flags)
        super().startDrag(supported_actions)

    def dropEvent(self, event: QDropEvent) -> None:
        """The army is edited and drawn again, so Qt must not move or remove the row as well."""
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.stopAutoScroll()
        self.setState(QTreeWidget.State.NoState)
        self.viewport().update()
        point = event.position().toPoint()
        row = self.itemAt(point) or self.topLevelItem(self.topLevelItemCount() - 1)
        if isinstance(row, _Row):
            self.dropped.emit(row.selected, point.y() > self.visualItemRect(row).center().y())

    def resizeEvent(self, event: QResizeEvent) -> None:
        letter, width = self.fontMetrics().horizontalAdvance("0"), self.width()
        for column, letters, share in ((NAME, 36, 0.38), (KIND, 17, 0.22), (POINTS, 7, 0.15)):
            self.setColumnWidth(column, min(letter * letters, int(width * share)))
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.topLevelItemCount():
            # With their labels forgotten, every row counts as changed and gets the new colours.
            self._shown = {key: ((state[0], "", ""), row) for key, (state, row) in self._shown.items()}
            self._draw(self._army)
        super().changeEvent(event)

    def _unit_row(self, unit: Unit, label: str, joins: str) -> _Row:
        groups = groups_of(unit)
        details = [*([f"with {joins}"] if joins else []), *map(words, unit.traits), *counted(unit.wargear)]
        if len(groups) == 1:
            details += _details(groups[0][0])
        row = _Row(Selected(unit.id), label, unit.models, number(unit.points), details)
        if unit.size_guessed:
            row.setText(DETAILS, ", ".join([f"{plural(len(unit.models), 'model')}?", *details]))
            row.setIcon(DETAILS, theme.icon("help-circle", Tone.WARNING))
            row.setForeground(DETAILS, theme.colour(Tone.WARNING))
            row.setToolTip(DETAILS, "The list does not say how many models it has, so the number is a guess.")
        bold = self.font()
        bold.setBold(True)
        for column in (NAME, POINTS):
            row.setFont(column, bold)
        for group in groups:
            group_row = _models_row(unit, group)
            row.addChild(group_row)
            if len(group) > 1:
                group_row.addChildren([_models_row(unit, (model,)) for model in group])
        return row


def _with_copies(selected: Selected, unit: Unit, known: Container[str]) -> Selected:
    """Select the whole group when a lone model gains copies, so that "How many" stays in view."""
    for group in groups_of(unit):
        ids = tuple(model.id for model in group)
        if selected.models and tuple(one for one in ids if one in known) == selected.models:
            return Selected(unit.id, ids)
    return selected


def _models_row(unit: Unit, models: tuple[Model, ...]) -> _Row:
    first = models[0]
    points = "" if first.points is None else number(first.points * len(models))
    name = counted(map(model_name, models))[0]
    return _Row(Selected(unit.id, tuple(model.id for model in models)), name, models, points, _details(first))


def _details(model: Model) -> list[str]:
    capacity = [f"carries {model.capacity}"] if model.capacity else []
    return [*map(words, model.traits), *capacity, *counted(model.wargear)]
